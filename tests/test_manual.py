"""The README and the docs are true where a test can tell."""

import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/notations.md"])
def test_the_python_examples_run(page):
    failed, attempted = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


def test_every_link_between_pages_leads_to_a_file():
    targets = [
        page.parent / target
        for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
        for target in re.findall(r'(?:\]\(|src=")(?!http)([\w./-]+)', page.read_text("utf-8"))
    ]
    assert len(targets) > 20
    assert [target for target in targets if not target.exists()] == []


def test_every_link_to_a_section_leads_to_its_heading():
    def sections(page):
        headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}

    links = [
        (page.parent / file if file else page, section)
        for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
        for file, section in re.findall(r"\]\(([\w./-]*)#([\w-]+)\)", page.read_text("utf-8"))
    ]
    assert len(links) > 10
    assert [(page.name, each) for page, each in links if each not in sections(page)] == []
