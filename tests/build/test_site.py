import json
import re
import shutil
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest

from sitebuild.assemble import build_site
from sitebuild.cache import read_files, write_files
from sitebuild.oldest import OLDEST_BROWSERS
from sitebuild.project import CACHE, NODE_MODULES, PYPKG, ROOT, SITE, VENV, BuildError, output_of
from tests.build.source import copy_source


def folders(dist):
    return {path.name.split("-")[0]: path.name for path in (dist / "assets").iterdir()}


def test_builds_that_run_at_once_give_the_same_bytes(tmp_path):
    outs = [tmp_path / "one", tmp_path / "two", tmp_path / "two"]
    with ThreadPoolExecutor() as pool:
        list(pool.map(build_site, outs))
    assert read_files(outs[0]) == read_files(outs[1])
    assert "index.html" in read_files(outs[0])


def test_a_change_to_the_page_renames_only_the_app_folder(tmp_path):
    source, out = copy_source(tmp_path), tmp_path / "dist"
    build_site(out, source)
    before = folders(out)
    with (source / "js/main.js").open("a") as script:
        script.write("console.info('changed');")
    build_site(out, source)
    assert {kind for kind, name in folders(out).items() if name != before[kind]} == {"app"}
    assert len(list((out / "assets").iterdir())) == len(before)


@pytest.mark.parametrize("name", ["index.html", "guide.html", "manifest.webmanifest"])
def test_every_local_reference_is_relative_and_exists(dist, name):
    found = re.findall(r'(?:src=|href=|src": )"([^"#?]+)', (dist / name).read_text("utf-8"))
    local = [address for address in found if ":" not in address]
    assert local
    assert [a for a in local if a.startswith("/") or not (dist / a).exists()] == []


def test_the_wheel_holds_the_package_and_nothing_of_the_build(dist):
    with zipfile.ZipFile(next(dist.glob("assets/wheel-*/*.whl"))) as wheel:
        code = {name for name in wheel.namelist() if ".dist-info/" not in name}
    tables = set(read_files(next(dist.glob("assets/tables-*"))))
    assert tables
    assert not code & tables
    assert code | tables == {f"pegsolitaire/{name}" for name in read_files(PYPKG / "pegsolitaire")}


def test_the_notices_name_the_versions_that_are_shipped(dist):
    notices = (dist / "notices.txt").read_text("utf-8")
    pyodide = json.loads((SITE / "package.json").read_bytes())["dependencies"]["pyodide"]
    micropip = next(dist.glob("assets/pyodide-*/micropip-*.whl")).name.split("-")[1]
    assert f"Pyodide {pyodide} " in notices
    assert f"micropip {micropip} " in notices


def test_a_folder_of_other_files_is_not_built_over(tmp_path):
    (tmp_path / "thesis.txt").write_text("years of work")
    with pytest.raises(BuildError, match="left alone"):
        build_site(tmp_path)
    assert read_files(tmp_path) == {"thesis.txt": b"years of work"}


def test_a_build_removes_what_the_last_one_wrote_and_nothing_else(dist, tmp_path, monkeypatch):
    monkeypatch.setenv("PEG_SITE_URL", "https://pegs.example/play")
    source, out = copy_source(tmp_path), tmp_path / "dist"
    (source / "dropped.html").write_text("<p>Only the first build has this page.</p>")
    build_site(out, source)
    app = f"assets/{folders(out)['app']}"
    names = ("CNAME", "blog/index.html", "de/impressum.html", "assets/logo.png", f"{app}/mine.js")
    write_files(out, added := dict.fromkeys(names, b"the owner's"))
    monkeypatch.undo()
    build_site(out)
    assert read_files(out) == read_files(dist) | added


def test_a_file_that_the_owner_added_is_not_written_over(tmp_path, monkeypatch):
    monkeypatch.setattr("sitebuild.generated.issues_url", lambda: None)
    monkeypatch.delenv("PEG_SITE_URL", raising=False)
    build_site(tmp_path)
    (tmp_path / "sitemap.xml").write_text("the owner's")
    build_site(tmp_path)
    monkeypatch.setenv("PEG_SITE_URL", "https://pegs.example/play")
    with pytest.raises(BuildError, match=r"no build wrote .*sitemap\.xml"):
        build_site(tmp_path)
    assert (tmp_path / "sitemap.xml").read_text() == "the owner's"


def test_a_failed_build_names_the_cause_and_keeps_the_last_site(dist, tmp_path):
    source, out = copy_source(tmp_path), shutil.copytree(dist, tmp_path / "dist")
    (source / "extra.html").write_text('<img src="icons/missing.svg">')
    with pytest.raises(BuildError, match=r"extra\.html refers to icons/missing\.svg"):
        build_site(out, source)
    assert read_files(out) == read_files(dist)


def test_the_docs_name_the_browsers_that_the_site_is_built_for():
    manual = (ROOT / "docs/hosting.md").read_text("utf-8")
    sentence = "Chrome and Edge {chrome}, Safari {safari} and Firefox {firefox}"
    assert sentence.format(**OLDEST_BROWSERS) in manual


def test_a_link_preview_has_words_and_a_picture_with_a_whole_address(tmp_path, monkeypatch):
    monkeypatch.setenv("PEG_SITE_URL", "https://pegs.example/play")
    build_site(tmp_path)
    text = (tmp_path / "index.html").read_text("utf-8")
    tags = dict(re.findall(r'property="og:(\w+)" content="([^"]+)"', text))
    assert "Peg Solitaire" in tags["title"]
    assert "pegs" in tags["description"]
    site, _, path = tags["image"].partition("/play/")
    assert site == "https://pegs.example"
    assert (tmp_path / path).read_bytes().startswith(b"\xff\xd8")
    assert "preview.jpg" not in (tmp_path / "sw.js").read_text("utf-8")


def test_pages_have_a_canonical_address_and_a_preview_that_never_moves(tmp_path, monkeypatch):
    monkeypatch.setenv("PEG_SITE_URL", site := "https://pegs.example/play/")
    build_site(tmp_path)
    listed = [url[0].text for url in ElementTree.parse(tmp_path / "sitemap.xml").getroot()]
    pages = {name: text.decode() for name, text in read_files(tmp_path).items() if ".html" in name}
    assert len(listed) == len(pages)
    for name, text in pages.items():
        assert (address := site + name.removesuffix("index.html")) in listed
        assert f'rel="canonical" href="{address}"' in text
        assert f'"og:url" content="{address}"' in text
        assert f'"og:image" content="{site}preview.jpg"' in text


def test_a_commit_that_changes_only_the_readme_builds_the_same_site(tmp_path, monkeypatch):
    """The checkout's path has brackets, which Pyodide drops from a path that it works out."""
    checkout = tmp_path / "peg (1)"
    for name in output_of("git", "ls-files", "--cached", "--others", "--exclude-standard").split():
        (checkout / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, checkout / name)
    (checkout / ".venv").symlink_to(VENV)
    shutil.copytree(NODE_MODULES, checkout / "site/node_modules", symlinks=True)
    shutil.copytree(CACHE, checkout / ".cache", ignore=shutil.ignore_patterns("stdlib*", "gen*"))
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org")
    output_of(*git, "init", cwd=checkout)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    built = []
    for text in ("One.", "Two."):
        (checkout / "README.md").write_text(text)
        output_of(*git, "commit", "--allow-empty", "--no-gpg-sign", "-m", text, cwd=checkout)
        output_of(sys.executable, "build.py", cwd=checkout)
        built.append(read_files(checkout / "dist"))
    assert built[0] == built[1]
