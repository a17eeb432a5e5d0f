"""Every screen in a longer pseudo-language, and the main journey in German."""

import gzip
import json
import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from pegsolitaire import Game, Goal, to_link
from sitebuild.catalogues import read_catalogues
from sitebuild.project import SITE
from tests.browser import pseudo
from tests.browser.harness import wait_until_offline_ready
from tests.browser.player import (
    DEAD_END,
    ENGLISH,
    SCREENS,
    button,
    choose,
    hears,
    hole,
    holes_with,
    open_link,
    open_screen,
    press,
    status,
    tap,
)
from tests.browser.server import SUB_PATH

CATALOGUES = read_catalogues(SITE)
NARROW = {"viewport": {"width": 320, "height": 568}, "reduced_motion": "reduce"}

# Fields hold the player's text or the wheel's notation, and a language's name is in that language.
FAULTS = """() => {
  const faults = [];
  const check = (text, where) => {
    if (/[A-Za-z]{3}|undefined|NaN/.test(text)) faults.push(`untranslated ${where}: ${text}`);
  };
  check(document.title, "title");
  for (const element of document.querySelectorAll("#page *:not(textarea, [lang], svg *)")) {
    for (const name of ["aria-label", "aria-description", "aria-valuetext", "title", "alt"]) {
      check(element.getAttribute(name) ?? "", name);
    }
    const texts = [...element.childNodes].filter((node) => node.nodeType === 3 && node.data.trim());
    for (const text of texts) check(text.data, "text");
    if (element.closest(".unseen, .icon-only, option") || !element.checkVisibility()) continue;
    const holder = element.closest("button, a.button, label, td, th, .card, main");
    for (const text of texts) {
      const range = document.createRange();
      range.selectNode(text);
      const [words, box] = [range.getBoundingClientRect(), holder.getBoundingClientRect()];
      const [left, right] = [Math.max(box.left, 0), Math.min(box.right, innerWidth)];
      if (words.left < left - 1 || words.right > right + 1) faults.push(`cut off: ${text.data}`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("scrolls sideways");
  return faults;
}"""


@pytest.fixture
def pseudo_page(open_page, server, pseudo_dist):
    server.deploy(pseudo_dist)
    return open_page(locale=pseudo.CODE, **NARROW)


def test_no_screen_is_untranslated_or_cut_off_in_a_longer_language(pseudo_page):
    page, faults, say = pseudo_page, {}, pseudo.pseudo

    def look(name):
        faults[name] = page.evaluate(FAULTS)

    def push(*names):
        press(page, *map(say, names))

    hole(page, "d4").wait_for()
    look("the first screen")
    push("Solve", "Step forward")
    look("a solution")
    push("Close solution")
    tap(page, *DEAD_END)
    look("a lost game")
    push("Review")
    page.get_by_role("list", name=say("Mistakes")).get_by_role("listitem").first.wait_for()
    look("the review")
    push("Find a better jump", "Show me")
    look("a mistake")
    open_link(page, to_link(Game(ENGLISH.start, Goal.on("c4"))))
    open_screen(page, "Analyse", say)
    page.get_by_role("table").wait_for()
    look("a proof")
    open_link(page, "#1.cut")
    push("Close")
    look("an alert")
    push("Dismiss", "Daily", "Calendar")
    page.get_by_role("table").wait_for()
    look("the calendar")
    push("Back", "Learn")
    choose(page, say("Two by three"))
    button(page, say("Hint")).wait_for()
    look("a lesson")
    push("Learn")
    choose(page, say("With marks"))
    tap(page, "d2-d4", "d5-d3")
    look("a slip")
    push("Menu")
    page.get_by_role("combobox").wait_for()
    look("the menu")
    push("Back")
    for title in SCREENS:
        open_screen(page, title, say)
        look(title)
        page.go_back()
    for match, start in [("Beat the target", "Start turn"), ("Race", "Start")]:
        open_screen(page, match, say)
        push("Continue")
        button(page, say(start)).wait_for()
        look(f"{match}, before it starts")
        # A click this soon, where Continue was, would count as half of a double tap.
        button(page, say(start)).press("Enter")
        page.locator(".arena").wait_for()
        look(f"{match}, under way")
        page.go_back()
    assert not any(faults.values()), "\n".join(
        f"{name}: {found}" for name, found in faults.items() if found
    )


@pytest.mark.parametrize("language", CATALOGUES)
def test_each_language_fits_a_narrow_phone_and_jumps_within_85_kb(
    language, open_page, server, dist
):
    page = open_page(solver=False, locale=language, **NARROW)
    expect(page.locator("html")).to_have_attribute("lang", language)
    sent = {path.removeprefix(SUB_PATH) or "index.html" for path in server.sent}
    # Only some browsers fetch the tab's icon and the manifest, so both are always counted.
    sent = {name for name in sent if "/icons/" not in name and "webmanifest" not in name}
    sent.add("manifest.webmanifest")
    sent.add(next(dist.glob("assets/app-*/icons/icon.svg")).relative_to(dist).as_posix())
    tap(page, "d2-d4")
    assert "d4" in holes_with(page, CATALOGUES[language]["board.hole.filled"])
    assert sum(len(gzip.compress((dist / name).read_bytes())) for name in sent) <= 85_000
    assert [fault for fault in page.evaluate(FAULTS) if "untranslated" not in fault] == []


@pytest.mark.pyodide
def test_the_main_journey_works_in_german(open_page, server):
    de = CATALOGUES["de"]
    page = open_page(locale="de-AT", permissions=["clipboard-read", "clipboard-write"])
    expect(page.locator("html")).to_have_attribute("lang", "de")
    tap(page, "d2-d4")
    expect(hole(page, "d4")).to_have_accessible_name(re.compile(f"^d4, {de['board.hole.filled']}"))
    press(page, de["home.hint"])
    hears(page, de["help.safeJump"])
    tap(page, jump := re.search(r"[a-g]\d-[a-g]\d", status(page).text_content())[0])
    game = ENGLISH.play("d2-d4", jump)
    press(page, de["home.copyLink"])
    hears(page, de["home.linkCopied"])
    assert page.evaluate("navigator.clipboard.readText()") == server.url + to_link(game)

    wait_until_offline_ready(page)
    server.stop()
    page.reload()
    assert holes_with(page, de["board.hole.filled"]) == game.position.pegs
    press(page, de["home.solve"])
    button(page, de["help.stepForward"]).wait_for()
    line = page.get_by_role("list", name=de["help.solution"]).get_by_role("listitem")
    assert game.play(*line.all_inner_texts()).position.pegs == {"d4"}


def test_a_chosen_language_is_kept_whatever_the_browsers(open_page):
    page = open_page(solver=False, locale="de")
    press(page, CATALOGUES["de"]["home.menu"])
    page.get_by_role("combobox").select_option("Français")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    page.reload()
    expect(page.get_by_role("heading", name=CATALOGUES["fr"]["home.group.game"])).to_be_visible()
    expect(page.locator('a[href="fr/guide.html"]')).to_be_visible()


def test_a_german_page_leads_to_a_german_game_and_app_in_an_english_browser(open_page, server):
    page = open_page("de/solutions/english.html", solver=False)
    page.locator('a[href*="#1."]').first.click()
    page.reload()
    expect(button(page, CATALOGUES["de"]["home.menu"])).to_be_visible()
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert manifest["name"] == CATALOGUES["de"]["pages.gameName"] != "Peg Solitaire"
    assert urljoin(found["url"], manifest["start_url"]) == server.url + "?lang=de"
    page.goto(server.url + "de/guide.html")
    page.get_by_role("link", name=CATALOGUES["de"]["pages.problem"]).click()
    expect(page.get_by_role("heading")).to_have_text(CATALOGUES["de"]["settings.report.title"])
