"""A page that cannot run says so, in the visitor's language."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from sitebuild.oldest import OLDEST_BROWSERS
from sitebuild.project import SITE
from tests.browser.harness import axe_violations
from tests.browser.player import hole, press, store

LANGUAGES = sorted(path.parent.name for path in SITE.glob("messages/*/pages.json"))


def message(key, language="en"):
    path = SITE / "messages" / language / "pages.json"
    return json.loads(path.read_text("utf-8")).get(key) or message(key)


@pytest.mark.parametrize("files", ["*/main.js", "*/messages-*", "*/assets/app-*"])
def test_a_page_whose_script_is_gone_says_so_and_can_be_tried_again(browser, server, files):
    server.fail(files)
    with browser.new_context() as profile:
        page = profile.new_page()
        page.goto(server.url)
        expect(page.get_by_role("alert")).to_have_text(message("notStarted"))
        server.mend()
        press(page, message("reload"))
        expect(hole(page, "d4")).to_be_visible()
        expect(page.get_by_text(message("notStarted"))).to_have_count(0)


def test_a_script_that_throws_is_reported_in_each_language(browser, server, dist, tmp_path):
    broken = shutil.copytree(dist, tmp_path / "dist", ignore=shutil.ignore_patterns("pyodide-*"))
    next(broken.glob("assets/app-*/main.js")).write_text("throw new Error('a bug')")
    server.deploy(broken)
    with browser.new_context() as profile:
        page = profile.new_page()
        page.goto(server.url)
        for language in LANGUAGES:
            settings = json.dumps({"version": 1, "language": language})
            store(page, {"pegsolitaire:settings:all": settings})
            page.reload()
            expect(page.get_by_role("alert")).to_have_text(message("notStarted", language))
        assert axe_violations(page) == []


def test_an_older_browser_is_told_which_versions_it_needs(new_profile, server):
    page = new_profile(solver=False).new_page()
    page.add_init_script("delete HTMLElement.prototype.inert")
    page.goto(server.url)
    for version in OLDEST_BROWSERS.values():
        expect(page.get_by_role("alert").first).to_contain_text(version)


def test_without_javascript_the_page_leads_to_the_guide(open_page):
    page = open_page(java_script_enabled=False)
    page.get_by_role("link", name=message("readGuide")).first.click()
    assert page.url.endswith("/guide.html")
