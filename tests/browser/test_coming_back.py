"""Three weeks of visits with a moved clock: what the page opens on, and what it suggests."""

import json
import re
from datetime import date, datetime, time, timedelta

import pytest
from playwright.sync_api import expect

from pegsolitaire import Game, Goal, daily_puzzle, solve, to_link
from pegsolitaire.lessons.curriculum import easy_steps
from pegsolitaire.solver.bits.symmetry import images
from sitebuild.catalogues import read_catalogues
from sitebuild.project import SITE
from tests.browser.harness import PHONE, axe_violations
from tests.browser.player import (
    TRIANGLE,
    TRIANGLE_LOSS,
    button,
    game_on_view,
    hears,
    open_screen,
    press,
    stored,
    tap,
)

CATALOGUES = read_catalogues(SITE)
FIRST_DAY = date(2027, 3, 1)
MISTAKE = Game(TRIANGLE.play(*TRIANGLE_LOSS[:5]).position, Goal.at_most(4))


def visit(page, url, day):
    """A new arrival, as when the browser is opened that morning."""
    page.goto("about:blank")
    page.clock.set_fixed_time(datetime.combine(FIRST_DAY + timedelta(day), time(9)))
    page.goto(url)
    page.locator("[data-hole]").first.wait_for()


def offer(page):
    return page.locator(".offer .primary")


def win(page, game):
    expect(page.locator(".play .hole.filled")).to_have_count(len(game.start.pegs))
    tap(page, *map(str, solve(game).jumps))


@pytest.mark.parametrize("language", CATALOGUES)
def test_each_of_21_days_opens_on_the_right_thing(language, new_profile, server):
    words = CATALOGUES[language]
    page = new_profile(locale=language, timezone_id="UTC", **PHONE).new_page()
    daily = words["puzzles.playToday"]
    mistake = re.compile(re.escape(words["help.mistake.offer"].partition("{")[0].strip()))

    visit(page, server.url + to_link(TRIANGLE), 0)
    tap(page, *TRIANGLE_LOSS)
    press(page, words["help.review"])
    expect(page.locator(".mistakes li")).to_have_count(2)
    page.go_back()

    # Both mistakes come back. The first is missed and comes again, and each goes once it is solved.
    solved = []
    for day in (1, 2, 3):
        visit(page, server.url, day)
        expect(page.locator(".headline")).to_have_count(0)
        expect(offer(page)).to_have_text(mistake)
        expect(offer(page)).to_be_in_viewport(ratio=1)
        offer(page).click()
        expect(offer(page)).to_have_count(0)
        puzzle = game_on_view(page)
        if day > 1:
            win(page, puzzle)
            solved.append(puzzle)
    [puzzle] = [each for each in solved if each.goal == MISTAKE.goal]
    ways = [{image[peg] for peg in MISTAKE.start.pegs} for image in images(TRIANGLE.start.board)]
    assert puzzle.start.pegs in ways
    assert puzzle.start != MISTAKE.start

    # Today's puzzle is played once. Dismissed again and again, it is then suggested less often.
    visit(page, server.url, 4)
    expect(page.locator(".way.marked")).to_have_text(words["home.daily"])
    offer(page).filter(has_text=daily).click()
    win(page, daily_puzzle(FIRST_DAY + timedelta(4)))
    expect(page.locator(".way.marked")).to_have_count(0)
    suggested_on = []
    for day in range(5, 21):
        visit(page, server.url, day)
        expect(page.locator(".headline")).to_have_count(0)
        expect(page.locator(".way.marked")).to_have_count(1)
        if offer(page).count():
            expect(offer(page)).to_have_text(daily)
            press(page, words["app.dismiss"])
            suggested_on.append(day)
    assert suggested_on == [5, 6, 9, 16]


@pytest.mark.parametrize("days", [3, 39])
def test_a_learner_who_left_on_a_win_is_offered_a_refresher_in_view(days, new_profile, server):
    page = new_profile(solver=False, timezone_id="UTC", **PHONE).new_page()
    visit(page, server.url + to_link(TRIANGLE), 0)
    open_screen(page, "Lessons")
    page.get_by_role("button", name="From memory").click()
    tap(page, *(str(jump) for step in easy_steps(TRIANGLE) for jump in step.game.jumps))
    hears(page, "You won by heart")
    visit(page, server.url, days)
    refresher = button(page, "Refresher: can you still win?")
    expect(refresher).to_be_in_viewport(ratio=1)
    assert axe_violations(page) == []
    refresher.click()
    expect(page.get_by_role("heading", name="From memory")).to_be_visible()


def test_the_progress_page_draws_the_trend_and_shows_no_zeros(open_page):
    page = open_page(to_link(TRIANGLE), solver=False, **PHONE)
    open_screen(page, "Your progress")
    expect(page.get_by_role("definition")).to_have_count(0)
    press(page, "Close")
    tap(page, *TRIANGLE_LOSS)
    press(page, "Play again")
    tap(page, *TRIANGLE_LOSS[:5], "3-8", "12-5", "14-12", "11-13", "4-6")
    open_screen(page, "Your progress")
    expect(page.get_by_role("definition")).to_have_text(["4", "6", "2"])
    expect(page.get_by_role("img", name="Pegs left in your latest games: 8, 4")).to_be_visible()
    assert axe_violations(page) == []
    [month] = [json.loads(text) for key, text in stored(page).items() if ":results:" in key]
    assert len(month["entries"]) == 2
