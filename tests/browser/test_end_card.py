"""The card at a game's end: whole on a small phone, with one leading button."""

import pytest
from playwright.sync_api import expect

from pegsolitaire import daily_puzzle, from_link, solve, to_link
from pegsolitaire.lessons import LESSONS, METHODS
from pegsolitaire.wire import game_from_data
from sitebuild.catalogues import read_catalogues
from sitebuild.project import SITE
from tests.browser.harness import PHONE, axe_violations
from tests.browser.player import (
    DEAD_END,
    TRIANGLE,
    TRIANGLE_LOSS,
    TRIANGLE_WIN,
    button,
    choose,
    hears,
    open_link,
    press,
    sees,
    tap,
)
from tests.browser.test_puzzles import CATALOGUE, SET_DATE

WORDS = read_catalogues(SITE)
CHAPTER = [each for each in CATALOGUE["course"] if each["chapter"] == "straggler"]

FAULTS = """async () => {
  scrollTo(0, 0);
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const parts = [...document.querySelectorAll(".end, .end .button, .status, .tools, .board")];
  const faults = parts.filter((each) => {
    const { top, left, right, bottom } = each.getBoundingClientRect();
    return Math.min(top, left, innerWidth - right, innerHeight - bottom) < -0.5;
  }).map((each) => `out of view: ${each.className}`);
  if (document.querySelectorAll(".primary").length !== 1) faults.push("not one leading button");
  return faults;
}"""


def each_ending(page, words):
    """Ends a game of each kind, and yields its name."""

    def enter(door, title):
        press(page, words[door])
        choose(page, words[title])

    def play(game, jumps):
        expect(page.locator("[data-hole].filled")).to_have_count(len(game.start.pegs))
        tap(page, *map(str, jumps))

    tap(page, *DEAD_END)
    page.locator(".leading button").click()
    tap(page, *DEAD_END)
    yield "aim missed"
    open_link(page, to_link(TRIANGLE))
    play(TRIANGLE, TRIANGLE_WIN)
    yield "first win"
    enter("puzzles.title", "puzzles.name.cross")
    play(game_from_data(CATALOGUE["figures"][0]["game"]), ["d3-d1", "d5-d3", "d3-b3"])
    yield "puzzle lost"
    enter("puzzles.title", "puzzles.nextUp")
    for puzzle in CHAPTER:
        play(game := game_from_data(puzzle["game"]), solve(game).jumps)
        expect(page.locator(".medal")).to_have_count(int(puzzle == CHAPTER[-1]))
        if puzzle != CHAPTER[-1]:
            press(page, words["puzzles.next"])
    yield "chapter"
    page.evaluate(SET_DATE, "2027-03-01T12:00Z")
    press(page, words["home.daily"])
    play(daily := daily_puzzle("2027-03-01"), solve(daily).jumps)
    yield "daily"
    enter("home.learn", "learn.lesson.three")
    play(step := LESSONS["three"][0].game, step.jumps)
    yield "lesson step"
    enter("home.learn", "learn.round.memory")
    play(METHODS[0].game, METHODS[0].game.jumps)
    yield "by heart"


@pytest.mark.parametrize("language", WORDS)
def test_the_whole_card_is_in_view_on_a_small_phone(open_page, language):
    page = open_page(solver=False, locale=language, reduced_motion="reduce", **PHONE)
    page.evaluate("void (navigator.share = async () => {})")
    faults = {}
    for name in each_ending(page, WORDS[language]):
        page.locator(".leading").wait_for()
        for width, height in [(375, 667), (360, 640)]:
            page.set_viewport_size({"width": width, "height": height})
            faults[name, width] = page.evaluate(FAULTS)
    assert {where: found for where, found in faults.items() if found} == {}


def test_a_loss_leads_to_an_aim_and_the_first_win_is_shared_as_its_start(open_page):
    page = open_page(to_link(TRIANGLE), solver=False, **PHONE)
    page.evaluate("void (navigator.share = async (data) => { window.shared = data; })")
    tap(page, *TRIANGLE_LOSS)
    expect(button(page, "Share")).to_have_count(0)
    press(page, "Try for seven")
    sees(page, TRIANGLE)
    expect(page.locator(".task")).to_have_text("Your aim: leave at most 7 pegs")
    tap(page, *TRIANGLE_WIN)
    hears(page, "You met your aim!")
    expect(page.get_by_text("New personal best! Your last game left 8 pegs.")).to_be_visible()
    assert axe_violations(page) == []
    press(page, "Share")
    shared = page.evaluate("shared")
    assert shared["text"].startswith("First win on this board!")
    assert from_link(shared["url"]) == TRIANGLE
