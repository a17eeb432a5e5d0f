"""Puzzles, played on the board."""

import re

import pytest
from playwright.sync_api import expect

from pegsolitaire import Game, daily_puzzle, from_link, solve
from pegsolitaire.puzzles.catalogue import catalogue
from pegsolitaire.puzzles.daily import read, rows
from pegsolitaire.wire import game_from_data
from sitebuild.catalogues import read_catalogues
from sitebuild.project import SITE
from tests.browser.harness import PHONE, axe_violations
from tests.browser.player import (
    button,
    choose,
    counts,
    game_on_view,
    hears,
    open_screen,
    press,
    sees,
    tap,
)

CATALOGUE = catalogue()
# Playwright's own clock takes over the timers too, and the solver's watchdog counts on those.
SET_DATE = """(now) => {
  window.Date = class extends Date {
    static now() { return new Date(now).getTime(); }
  };
}"""


def title(puzzle):
    return read_catalogues(SITE)["en"][f"puzzles.name.{puzzle['id']}"]


def win(page, game):
    sees(page, game)
    tap(page, *map(str, solve(game).jumps))
    hears(page, "You did it in")


def test_a_later_chapter_unfolds_and_stays_so_on_coming_back(open_page):
    page = open_page(solver=False, **PHONE)
    last = CATALOGUE["course"][-1]
    open_screen(page, "Puzzles")
    unfolded = page.get_by_role("button", expanded=True)
    expect(unfolded).to_have_text([re.compile("Fetch the straggler")])
    expect(page.get_by_text(title(last), exact=True)).to_have_count(0)
    choose(page, "Towards the full board")
    expect(page.locator(".idea").last).to_be_in_viewport(ratio=0.9)
    choose(page, title(last))
    sees(page, game_from_data(last["game"]))
    page.go_back()
    expect(unfolded).to_have_count(2)
    expect(page.locator(":focus")).to_contain_text(title(last))
    choose(page, "Fetch the straggler")
    expect(unfolded).to_have_text([re.compile("Towards the full board")])


def test_figures_and_the_course_are_played_in_turn_and_ticked_off(open_page):
    page = open_page(solver=False, **PHONE)
    for first, second, *_ in [CATALOGUE["figures"], CATALOGUE["course"]]:
        open_screen(page, "Puzzles")
        choose(page, title(first))
        assert counts(page) == [0, first["par"]]
        win(page, game_from_data(first["game"]))
        page.reload()
        press(page, "Next puzzle")
        sees(page, game_from_data(second["game"]))

    begun = game_from_data(second["game"])
    tap(page, jump := str(solve(begun).jumps[0]))
    press(page, "Boards")
    choose(page, "Diamond 41")
    open_screen(page, "Puzzles")
    expect(page.get_by_text(f"1 of {len(CATALOGUE['course'])} won")).to_be_visible()
    expect(page.get_by_role("img", name=re.compile("^[23] of 3 stars"))).to_have_count(2)
    expect(page.get_by_role("button", name="Next in the course")).to_contain_text(title(second))
    choose(page, title(second))
    sees(page, begun.play(jump))
    page.go_back()
    expect(page.get_by_role("heading", name="Puzzles", level=1)).to_be_visible()


def test_new_puzzles_are_solvable_and_the_daily_one_is_the_same_for_everyone(open_page):
    def daily(page, day):
        page.evaluate(SET_DATE, f"2027-03-0{day}T12:00Z")
        press(page, "Daily")
        expect(page.get_by_role("heading", name=f"Daily puzzle, Mar {day}")).to_be_visible()
        return game_on_view(page)

    page = open_page(solver=False, timezone_id="Europe/Berlin")
    assert daily(page, 5) != (todays := daily(page, 4))
    assert todays == daily_puzzle("2027-03-04")
    expect(page.get_by_text("No. 60 · The 37 holes")).to_be_visible()
    open_screen(page, "Puzzles")
    choose(page, "One more")
    expect(page.get_by_role("heading", name="Easy puzzle")).to_be_visible()
    win(page, first := game_on_view(page))
    press(page, "One more")
    hears(page, "Par is the fewest moves")
    assert game_on_view(page) != first
    page.close()
    assert daily(open_page(solver=False, timezone_id="America/Lima"), 4) == todays


def test_a_puzzle_of_a_chosen_grade_is_resumed_and_once_lost_offers_an_easier_one(open_page):
    page = open_page(solver=False, **PHONE)
    open_screen(page, "Puzzles")
    page.get_by_role("radio", name="Hard").check()
    choose(page, "One more")
    expect(page.get_by_role("heading", name="Hard puzzle")).to_be_visible()
    game = game_on_view(page)
    tap(page, jump := str(game.position.legal_jumps()[-1]))
    open_screen(page, "Puzzles")
    page.reload()
    choose(page, "One more")
    sees(page, game := game.play(jump))
    while jumps := game.position.legal_jumps():
        tap(page, str(jumps[-1]))
        game = game.play(jumps[-1])
    press(page, "An easier puzzle")
    expect(page.get_by_role("heading", name="Medium puzzle")).to_be_visible()


def test_a_daily_win_starts_a_streak_and_is_shared_as_the_unsolved_puzzle(open_page):
    page = open_page(solver=False, **PHONE)
    page.evaluate(SET_DATE, "2027-03-04T12:00Z")
    page.evaluate("void (navigator.share = async (data) => { window.shared = data; })")
    press(page, "Daily")
    button(page, "Calendar").wait_for()
    win(page, game := game_on_view(page))
    expect(button(page, "One more")).to_be_in_viewport(ratio=1)
    assert axe_violations(page) == []
    press(page, "Share")
    shared = page.evaluate("shared")
    assert from_link(shared["url"]) == game
    assert "★★" in shared["text"]
    assert not re.search(r"[a-g]\d", shared["text"])

    press(page, "A streak of 1 day")
    expect(page.get_by_role("definition")).to_have_text(["1", "1", "1"])
    expect(page.get_by_role("button", name=re.compile("March 4, 2027: . of 3"))).to_be_visible()
    assert axe_violations(page) == []
    page.evaluate("shared = null")
    press(page, "Share")
    assert page.evaluate("shared")["text"] == shared["text"]
    expect(button(page, "Copy result")).to_be_visible()
    press(page, "March 3, 2027")
    expect(page.get_by_role("heading", name="Daily puzzle, Mar 3")).to_be_visible()


@pytest.mark.pyodide
def test_making_a_puzzle_is_no_longer_claimed_once_the_solver_has_failed(open_page, server):
    server.fail("*.wasm")
    server.fail("*dailies*")
    page = open_page()
    page.evaluate(SET_DATE, "2025-03-04T12:00Z")
    press(page, "Daily")
    expect(page.get_by_role("heading", name="Daily puzzle", level=1)).to_be_visible()
    expect(button(page, "Retry")).to_be_visible()
    expect(page.get_by_text("Opening the puzzle")).to_have_count(0)
    server.mend()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(button(page, "Calendar")).to_be_visible()


def test_a_date_outside_the_list_opens_without_python_and_the_calendar_has_a_start(open_page):
    page = open_page(solver=False)
    for day in ("2023-05-02", "2026-11-29", "2029-01-08", "2033-07-16", "2026-12-01"):
        page.evaluate(SET_DATE, f"{day}T12:00")
        press(page, "Daily")
        sees(page, daily_puzzle(day))
    press(page, "Calendar")
    expect(button(page, "Earlier month")).to_be_disabled()


def test_a_streak_outlasts_a_change_of_time_zone(new_profile, server):
    west = new_profile(solver=False, timezone_id="America/Los_Angeles").new_page()
    west.goto(server.url)
    for day in (4, 5):
        west.evaluate(SET_DATE, f"2027-03-0{day}T21:30-08:00")
        press(west, "Daily")
        expect(west.get_by_role("heading", name=f"Daily puzzle, Mar {day}")).to_be_visible()
        win(west, game_on_view(west))
    state = west.context.storage_state()
    east = new_profile(solver=False, timezone_id="America/New_York", storage_state=state).new_page()
    east.add_init_script(f"({SET_DATE})('2027-03-06T09:00-05:00')")
    east.goto(server.url)
    press(east, "A streak of 2 days")
    expect(east.get_by_role("definition")).to_have_text(["2", "2", "2"])


def test_a_share_sheet_that_is_closed_does_nothing_and_one_that_fails_copies(open_page):
    page = open_page(solver=False, permissions=["clipboard-read", "clipboard-write"])
    first = CATALOGUE["course"][0]
    open_screen(page, "Puzzles")
    choose(page, title(first))
    win(page, game_from_data(first["game"]))
    refuse = "(name) => { navigator.share = () => Promise.reject(new DOMException('', name)); }"
    page.evaluate("navigator.clipboard.writeText('mine')")
    page.evaluate(refuse, "AbortError")
    press(page, "Share")
    assert page.evaluate("navigator.clipboard.readText()") == "mine"
    page.evaluate(refuse, "NotAllowedError")
    press(page, "Share")
    hears(page, "copied")
    assert "★★★" in page.evaluate("navigator.clipboard.readText()")


def test_a_worksheet_prints_six_puzzles_with_their_goals_and_then_answers_that_win(open_page):
    page = open_page(solver=False)
    open_screen(page, "Worksheet")
    page.get_by_label("Hard").check()
    expect(page.locator(".worksheet .goal")).to_have_count(6)
    hard = [p.play(p.line) for p in (read(rows()[f"spare-{n}"]) for n in range(48, 54))]
    answers = page.locator(".answers li").all_inner_texts()
    assert [Game(g.start).play(a).position for g, a in zip(hard, answers, strict=True)] == [
        g.position for g in hard
    ]
    pars = re.findall(r"Par is (\d+)", page.locator(".worksheet").inner_text())
    assert [str(len(answer.split(","))) for answer in answers] == pars
    title = "Peg Solitaire · Hard · Sheet 1"
    expect(page.get_by_role("heading", level=2)).to_have_text([title, f"{title} · Answers"])
    margin = dict.fromkeys(["top", "bottom", "left", "right"], "13mm")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter", margin=margin))) == 2
