"""The site uses nothing that the oldest supported browsers lack."""

import re

import pytest

from sitebuild.bundle import bundle_script
from sitebuild.project import SITE, BuildError

STYLES = "".join(path.read_text("utf-8") for path in sorted(SITE.glob("css/**/*.css")))
STYLES = re.sub(r"/\*.*?\*/", "", STYLES, flags=re.DOTALL)


def test_newer_syntax_is_rewritten_and_a_newer_pattern_is_refused(tmp_path):
    (tmp_path / "new.js").write_text("globalThis.A = class { static { console.info(this); } };")
    assert b"static" not in bundle_script(tmp_path, "new.js", {})
    (tmp_path / "new.js").write_text("console.info(/(?<!a)b/);")
    with pytest.raises(BuildError, match="Lookbehind"):
        bundle_script(tmp_path, "new.js", {})


def test_the_styles_use_no_function_or_unit_that_safari_15_lacks():
    newer = r"color-mix\(|light-dark\(|\(from |subgrid|\dr?lh\b|\b(?:round|mod)\(|@scope"
    assert re.findall(newer, STYLES) == []


def test_each_rule_with_a_container_unit_has_a_stand_in():
    def blocks(opening):
        return rf"(?ms)^( *){opening}[^{{]*\{{$(.*?)^\1\}}"

    def rules(text):
        return [(name.strip(), body) for name, body in re.findall(r"([^{};]+)\{([^{}]*)\}", text)]

    stand_ins = "".join(body for _, body in re.findall(blocks("@supports not"), STYLES))
    outside_queries = re.sub(blocks("@container"), "", STYLES)
    needed = {name for name, body in rules(outside_queries) if re.search(r"\dcq", body)}
    assert ".board" in needed
    assert [name for name in needed - dict(rules(stand_ins)).keys() if "-moz-" not in name] == []
