"""Older browsers, what people do to a page, and files that come late or not at all."""

import re

import pytest
from playwright.sync_api import expect

from pegsolitaire import solve
from pegsolitaire.puzzles.catalogue import catalogue
from pegsolitaire.wire import game_from_data
from sitebuild.catalogues import read_catalogues
from sitebuild.project import SITE
from tests.browser.harness import PHONE
from tests.browser.player import (
    DEAD_END,
    ENGLISH,
    button,
    centre,
    choose,
    counts,
    hears,
    hole,
    open_screen,
    press,
    sees,
    solution,
    status,
    store,
    tap,
)

WORDS = read_catalogues(SITE)["en"]
SAFARI_15 = """delete window.DecompressionStream;
for (const name of ["toSorted", "toSpliced", "toReversed", "with"]) delete Array.prototype[name];
for (const name of ["timeout", "any"]) delete AbortSignal[name];
delete Object.groupBy; delete Map.groupBy; delete Promise.withResolvers;"""
NO_CONTAINER_UNITS = """{ const { supports } = CSS;
CSS.supports = (...parts) => !/cq|container/.test(parts.join()) && supports(...parts); }"""
# As Chrome does it, now and whenever new text appears. The new language is English in capitals.
TRANSLATE = """() => {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((t) => t.data.trim() && !t.parentElement.closest("font"))) {
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).append(text.data.toUpperCase());
      text.before(font);
      text.remove();
    }
  };
  translate();
  new MutationObserver(() => setTimeout(translate)).observe(
    document.body, {childList: true, characterData: true, subtree: true});
}"""


def without_containers(route):
    styles = route.fetch().text()
    styles = re.sub(r"(?<=\d)cq|(?<=[@{;])container", "unknown", styles)
    route.fulfill(body=styles, content_type="text/css")


@pytest.mark.parametrize(
    ("lack", "why"), [(SAFARI_15, "oldBrowser"), ("delete window.WebAssembly", "noWasm")]
)
@pytest.mark.pyodide
def test_all_but_the_solver_works_where_it_cannot_run(new_profile, server, lack, why):
    profile = new_profile(service_workers="block", **PHONE)
    profile.add_init_script(lack)
    page = profile.new_page()
    page.goto(server.url)
    press(page, "Solve")
    expect(solution(page)).to_have_count(31)
    press(page, "Close solution")
    open_screen(page, "Lessons")
    choose(page, "Three in a line")
    hears(page, "The helper jumps out")
    expect(page.get_by_role("alert")).to_have_count(0)

    figure = catalogue()["figures"][0]
    open_screen(page, "Puzzles")
    choose(page, WORDS[f"puzzles.name.{figure['id']}"])
    sees(page, game := game_from_data(figure["game"]))
    tap(page, *map(str, solve(game).jumps))
    hears(page, "You did it in")
    expect(page.get_by_role("alert")).to_have_count(0)

    press(page, "Boards")
    choose(page, WORDS["game.board.english"])
    sees(page, ENGLISH)
    tap(page, *DEAD_END[:4])
    press(page, "Hint")
    expect(page.get_by_role("alert")).to_have_text(WORDS[f"app.cannotRun.{why}"])
    expect(button(page, "Retry")).to_have_count(0)
    assert [path for path in server.sent if "pyodide" in path] == []


def test_the_board_has_the_same_size_without_container_units(new_profile, server):
    page = new_profile(solver=False, **PHONE).new_page()
    pitches = []
    for _ in range(2):
        page.goto(server.url)
        pitches.append(centre(page, "g4")[0] - centre(page, "a4")[0])
        page.route("**/main.css", without_containers)
        page.add_init_script(NO_CONTAINER_UNITS)
    assert page.evaluate("getComputedStyle(document.querySelector('#page')).containerType") == (
        "normal"
    )
    assert pitches[1] == pytest.approx(pitches[0], abs=1)


def test_a_translated_page_goes_on_changing(open_page):
    plain, page = open_page(solver=False), open_page(solver=False)
    sees(page, ENGLISH)
    page.evaluate(TRANSLATE)
    undo = page.get_by_role("button", name="Undo").locator("font").first.element_handle()
    for jump in DEAD_END:
        for each in (plain, page):
            tap(each, jump)
        expect(status(page)).to_have_text(status(plain).text_content().upper())
        assert counts(page) == counts(plain)
        if jump == DEAD_END[0]:
            assert undo.evaluate("(font) => font.isConnected"), "the same words were replaced"
    expect(page.locator("main")).to_have_text(plain.locator("main").text_content().upper())
    hole(page, "d4").focus()
    page.keyboard.press("u")
    sees(page, ENGLISH.play(*DEAD_END[:-1]))
    expect(hole(page, "d4")).to_be_focused()


def test_the_light_theme_is_not_recoloured_by_a_forced_dark_mode(open_page):
    page = open_page(solver=False, color_scheme="dark")
    store(page, {"pegsolitaire:settings:all": '{"version": 1, "theme": "light"}'})
    page.reload()
    sees(page, ENGLISH)
    corner = {"x": 0, "y": 0, "width": 2, "height": 2}
    before = page.screenshot(clip=corner)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.screenshot(clip=corner) == before


@pytest.mark.parametrize("files", ["*/tutor-*", "*/chunk-*"])
def test_a_lesson_gets_its_words_once_they_can_be_fetched(open_page, files):
    page = open_page(solver=False)
    open_screen(page, "Lessons")
    choose(page, "Three in a line")
    hears(page, "The helper jumps out")
    first_load = set(page.eval_on_selector_all("link", "(all) => all.map(({href}) => href)"))
    page.route(
        f"*{files}",
        lambda route: route.continue_() if route.request.url in first_load else route.abort(),
    )
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text(WORDS["app.lessonNotFetched"])
    page.unroute(f"*{files}")
    hears(page, "The helper jumps out")
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("files", ["classics-*.js", "late-messages-*"])
def test_a_stalled_file_is_asked_for_again(new_profile, server, files):
    page = new_profile(solver=False).new_page()
    page.clock.install()
    page.route(f"**/{files}", lambda route: None, times=1)
    with page.expect_request(f"**/{files}"):
        page.goto(server.url)
        press(page, "Solve", "Menu")
    page.clock.run_for(6_000)
    press(page, "Back")
    expect(solution(page)).to_have_count(31)
