"""The service worker, on the real page: offline play, and new deployments."""

import json
import re
import struct
from collections import Counter
from functools import partial
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from sitebuild.cache import read_files
from tests.browser.harness import wait_until_offline_ready
from tests.browser.player import button, hears, labels, open_screen, press, solution, tap
from tests.browser.server import SUB_PATH
from tests.build.source import build_changed

pytestmark = pytest.mark.pyodide

SOLVER = "assets/(pyodide|wheel|tables)-"
# Made up, so that no real translation is in their way. Each has a word for Hint, and no other.
OTHER_LANGUAGES = {"qaa": "Tip", "qab-BR": "Dica"}
NO_PYTHON = """
export const compile = () => {};
export const unpackAll = () => {};
export const resumePython = () => ({ exchange: () => '{"replies": []}', addTables() {} });
export const startPython = () => ({ python: resumePython() });
"""


@pytest.fixture(scope="session")
def releases(tmp_path_factory):
    """Two builds that say which they are: in the HTML, in the script and in a lazy chunk."""

    def change(name, source):
        (source / "js/lazy.js").write_text(f"export default '{name}';")
        # The solver's files are downloaded as ever; starting Python would only cost time.
        (source / "js/solver/python.js").write_text(NO_PYTHON)
        worker = source / "js/solver/worker.js"
        worker.write_text(re.sub(r"(TABLES_WAIT_MS =) \d+", r"\1 0", worker.read_text()))
        with (source / "js/main.js").open("a") as main:
            main.write(f"window.script = '{name}'; window.lazy = () => import('./lazy.js');")
        for code, words in OTHER_LANGUAGES.items():
            (source / "messages" / code).mkdir()
            (source / "messages" / code / "pages.json").write_text(json.dumps({"ownName": code}))
            (source / "messages" / code / "home.json").write_text(json.dumps({"hint": words}))
        index = source / "index.html"
        index.write_text(index.read_text().replace("<html", f'<html data-release="{name}"'))

    return {
        name: build_changed(tmp_path_factory, name, partial(change, name))
        for name in ("old", "new")
    }


def release_of(page):
    parts = "[document.documentElement.dataset.release, script, (await lazy()).default]"
    return set(page.evaluate(f"async () => {parts}"))


def visit(profile, url):
    page = profile.new_page()
    page.goto(url)
    wait_until_offline_ready(page)
    return page


def jump(page, origin, landing):
    tap(page, origin, landing)
    expect(page.get_by_label(f"{landing}, peg")).to_be_visible()


def apply_update(page):
    with page.expect_navigation():
        press(page, "Update")


def wait_for_caches(page, condition):
    page.evaluate(
        f"""async () => {{
          for (let tries = 0; tries < 600; tries++) {{
            const names = await caches.keys();
            if (await ({condition})) return;
            await new Promise((resolve) => setTimeout(resolve, 50));
          }}
          throw new Error(`the caches are ${{await caches.keys()}}`);
        }}"""
    )


def wait_until_stored(page, files):
    wait_for_caches(
        page, f"(await Promise.all({files}.map((f) => caches.match(f)))).every(Boolean)"
    )


def app_cache(dist, sub_path=SUB_PATH):
    return f"pegsolitaire {sub_path} {next(dist.glob('assets/app-*')).name}"


def test_one_visit_fetches_the_solver_once_and_then_all_works_offline(new_profile, server, dist):
    profile = new_profile()
    visit(profile, server.url).close()
    server.stop()
    solver_files = [SUB_PATH + name for name in read_files(dist) if re.search(SOLVER, name)]
    counts = Counter(server.sent)
    assert {counts[name] for name in solver_files} == {1}

    page = profile.new_page()
    page.goto(server.url + "?from=home-screen")
    jump(page, "d2", "d4")
    jump(page, "d5", "d3")
    press(page, "Solve")
    expect(solution(page)).to_have_count(29)
    open_screen(page, "Race")
    press(page, "Continue", "Start")
    expect(page.get_by_role("timer")).to_be_visible()
    page.goto(server.url + "guide.html")
    expect(page.get_by_role("heading", level=1)).to_be_visible()


def test_the_manifest_has_all_that_a_home_screen_needs(open_page, server, dist):
    page = open_page(solver=False)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    manifest = json.loads(found["data"])
    assert urljoin(found["url"], manifest["start_url"]) == server.url
    assert (manifest["name"], manifest["display"]) == ("Peg Solitaire", "standalone")
    pictures = [icon for icon in manifest["icons"] if icon["type"] == "image/png"]
    assert {icon["sizes"] for icon in pictures} >= {"192x192", "512x512"}
    for icon in pictures:
        width, height = struct.unpack_from(">II", (dist / icon["src"]).read_bytes(), 16)
        assert icon["sizes"] == f"{width}x{height}"


def test_a_new_deployment_waits_to_be_asked_and_spares_old_tabs(new_profile, server, releases):
    server.deploy(releases["old"])
    profile = new_profile()
    page = visit(profile, server.url)
    jump(page, "d2", "d4")
    old_tab = visit(profile, server.url)

    server.deploy(releases["new"])
    server.sent.clear()
    page.reload()
    expect(button(page, "Update")).to_be_visible()
    assert release_of(page) == {"old"}
    jump(page, "f3", "d3")
    assert [path for path in server.sent if re.search(SOLVER, path)] == []

    server.stop()
    apply_update(page)
    assert release_of(page) == {"new"}
    expect(page.get_by_label("f3, empty")).to_be_visible()

    expect(button(old_tab, "Update")).to_be_visible()
    assert release_of(old_tab) == {"old"}


def test_an_update_deletes_this_copys_old_caches_and_no_others(new_profile, server, releases):
    inner = SUB_PATH + "beta/"
    server.deploy(releases["old"])
    server.deploy(releases["old"], inner)
    profile = new_profile()
    visit(profile, server.origin + inner).close()
    page = visit(profile, server.url)
    page.evaluate("caches.open('another project')")
    others = {name for name in page.evaluate("caches.keys()") if f" {SUB_PATH} " not in name}
    assert app_cache(releases["old"], inner) in others

    server.deploy(releases["new"])
    page.reload()
    apply_update(page)
    wait_for_caches(page, f"names.length === {len(others) + 6}")
    names = set(page.evaluate("caches.keys()"))
    assert names >= {*others, app_cache(releases["new"])}
    assert app_cache(releases["old"]) not in names


def test_half_a_deployment_is_never_installed(new_profile, server, releases):
    server.deploy(releases["old"])
    page = visit(new_profile(), server.url)
    server.deploy(releases["new"])
    server.damage("*/index.html")
    outcome = page.evaluate(
        """async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          await new Promise((resolve) => installing.addEventListener("statechange", resolve));
          return installing.state;
        }"""
    )
    assert outcome == "redundant"
    server.stop()
    page.reload()
    assert release_of(page) == {"old"}


def test_caches_that_another_site_emptied_are_filled_again(new_profile, server, releases):
    dist = releases["old"]
    server.deploy(dist)
    page = visit(new_profile(), server.url)
    stored = page.evaluate(
        """async (files) => {
          const found = await Promise.all(files.map((file) => caches.match(file)));
          return files.filter((_, n) => found[n]);
        }""",
        list(read_files(dist)),
    )
    assert {"index.html", "guide.html"} < set(stored)
    page.evaluate("async () => Promise.all((await caches.keys()).map((n) => caches.delete(n)))")
    page.reload()
    wait_until_stored(page, stored)
    server.stop()
    page.reload()
    jump(page, "d2", "d4")


def test_to_save_data_nothing_fetches_the_solver_before_its_first_need(
    new_profile, server, releases
):
    server.deploy(releases["old"])
    profile = new_profile()
    profile.add_init_script(
        "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
    )
    page = visit(profile, server.url)
    jump(page, "d2", "d4")
    server.deploy(releases["new"])
    page.reload()
    apply_update(page)
    assert [path for path in server.sent if re.search(SOLVER, path)] == []

    jump(page, "d5", "d3")
    press(page, "Solve")
    files = [name for name in read_files(releases["new"]) if re.search(SOLVER, name)]
    wait_until_stored(page, files)


def test_the_service_worker_waits_until_the_solver_has_all_its_files(new_profile, server, releases):
    server.deploy(releases["old"])
    server.hold("*/assets/tables-*")
    page = new_profile().new_page()
    with page.expect_request("**/assets/tables-*/**"):
        page.goto(server.url)
    assert page.evaluate("navigator.serviceWorker.getRegistration()") is None
    server.mend()
    wait_until_offline_ready(page)


def choose_language(page, code):
    press(page, "Menu")
    page.get_by_label("Language").select_option(code)
    page.keyboard.press("Escape")


def catalogue(dist, code):
    return [name for name in read_files(dist) if f"messages-{code}-" in name]


def languages_sent(server):
    """Of catalogues, and of static pages."""
    pattern = rf"messages-(.+)-\w+\.js$|^{SUB_PATH}(?:([\w-]+)/)?guide\.html"
    matches = filter(None, (re.search(pattern, path) for path in server.sent))
    return {match[1] or match[2] or "en" for match in matches}


def test_only_the_language_in_use_is_fetched_and_it_works_offline_after_an_update(
    new_profile, server, releases
):
    server.deploy(releases["old"])
    page = visit(new_profile(locale="qab-PT"), server.url)
    expect(button(page, "Dica")).to_be_visible()
    assert languages_sent(server) == {"qab-BR"}
    choose_language(page, "en")
    wait_until_stored(page, ["guide.html", *catalogue(releases["old"], "en")])

    server.deploy(releases["new"])
    page.reload()
    expect(button(page, "Update")).to_be_visible()
    # The deployment has deleted the running release's files, so this has to wait for the update.
    choose_language(page, "qaa")
    wait_until_stored(page, catalogue(releases["new"], "qaa"))
    assert languages_sent(server) == {"qab-BR", "en", "qaa"}

    server.stop()
    apply_update(page)
    expect(button(page, "Tip")).to_be_visible()
    assert release_of(page) == {"new"}


def test_the_catalogue_is_asked_for_before_the_pages_script_has_come(new_profile, server):
    server.hold("*/main.js")
    page = new_profile(solver=False).new_page()
    with page.expect_request("**/messages-en-*"):
        page.goto(server.url, wait_until="commit")


def test_the_page_says_once_that_it_works_offline(new_profile, server, releases):
    server.deploy(releases["old"])
    page = visit(new_profile(), server.url)
    news = page.get_by_text("works without the internet")
    expect(news).to_be_visible()
    page.add_init_script(
        """window.isStored = new Promise((resolve) =>
          navigator.serviceWorker.addEventListener("message", () => setTimeout(resolve)))"""
    )
    page.reload()
    page.evaluate("isStored")
    assert news.count() == 0


def test_a_language_that_has_been_shown_is_already_stored(new_profile, server, releases):
    server.deploy(releases["old"])
    page = visit(new_profile(), server.url)
    page.evaluate("void (ServiceWorker.prototype.postMessage = () => {})")
    choose_language(page, "qaa")
    expect(button(page, "Tip")).to_be_visible()
    server.stop()
    page.reload()
    expect(button(page, "Tip")).to_be_visible()


def test_an_update_leaves_an_open_solution_at_its_step(new_profile, server, releases):
    server.deploy(releases["old"])
    page = visit(new_profile(), server.url)
    press(page, "Solve", "Step forward", "Step forward")
    before = solution(page).all_inner_texts(), labels(page)
    server.deploy(releases["new"])
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(button(page, "Update")).to_be_visible()
    assert release_of(page) == {"old"}
    apply_update(page)
    hears(page, "Step 2")
    assert release_of(page) == {"new"}
    assert (solution(page).all_inner_texts(), labels(page)) == before
