"""Review: the staircase, each mistake as a task, and its two endings."""

import re

from playwright.sync_api import expect

from pegsolitaire import Game, Goal, Position, check, review, to_link
from tests.browser.harness import PHONE, axe_violations
from tests.browser.player import (
    ENGLISH,
    TRIANGLE,
    TRIANGLE_LOSS,
    button,
    choose,
    hears,
    holes_with,
    open_screen,
    press,
    sees,
    switch_on,
    tap,
)

OPENING = ["d2-d4", "d5-d3", "b4-d4", "d3-d5"]
LOST = TRIANGLE.play(*TRIANGLE_LOSS)


def mistakes(page):
    return page.get_by_role("list", name="Mistakes").get_by_role("listitem")


def test_a_lost_game_is_reviewed_from_its_last_mistake_back_to_a_win(open_page):
    page = open_page(to_link(TRIANGLE), **PHONE)
    tap(page, *TRIANGLE_LOSS)
    for name in ("Review", "Play again"):
        expect(button(page, name)).to_be_in_viewport(ratio=1)
    expect(button(page, "Hint")).not_to_have_class(re.compile("accent"))
    press(page, "Review")
    found = review(LOST)
    hears(page, re.compile(r"You left 8 pegs. \w+ jumps cost you 7 of them."))
    expect(mistakes(page)).to_contain_text([str(each.played) for each in found.mistakes])
    assert axe_violations(page) == []
    page.keyboard.press("ArrowLeft")
    sees(page, TRIANGLE.play(*TRIANGLE_LOSS[:-1]))
    page.keyboard.press("End")

    press(page, "Find a better jump")
    for mistake in reversed(found.mistakes):
        before = TRIANGLE.play(*TRIANGLE_LOSS[: mistake.jump - 1])
        best = found.best_results[mistake.jump - 1]
        hears(page, f"could have left {best} pegs" if best > 1 else "could still have won")
        sees(page, before)
        tap(page, str(mistake.played))
        hears(page, "the jump that you played")
        press(page, "Try again")
        aim = Game(before.position, Goal.at_most(best))
        good = [j for j in aim.position.legal_jumps() if check(aim.play(j)).verdict == "reachable"]
        tap(page, str(good[-1]))
        hears(page, re.compile("Right|Well done"))
        if mistake is not found.mistakes[0]:
            press(page, "Earlier mistake")
    page.reload()
    tap(page, *map(str, check(aim.play(good[-1])).jumps))
    hears(page, "That wins the game")
    press(page, "Back")
    sees(page, LOST)


def test_a_mistake_is_shown_by_its_two_endings_and_either_can_be_watched(open_page):
    lost = ENGLISH.play(*OPENING)
    page = open_page(to_link(lost), **PHONE)
    press(page, "Hint", "Review")
    mistake = review(lost).mistakes[0]
    mistakes(page).filter(has_text=str(mistake.played)).click()
    hears(page, "too early to see")
    press(page, "Show me")
    assert holes_with(page, "suggested") == {mistake.line[0].origin}
    assert holes_with(page, "start of a losing jump") == {mistake.played.origin}
    expect(page.get_by_role("link")).to_have_count(0)
    assert axe_violations(page) == []
    before = ENGLISH.play(*OPENING[: mistake.jump - 1])
    choose(page, "Better jump")
    sees(page, before.play(mistake.line[0]))
    page.keyboard.press("End")
    sees(page, before.play(mistake.line))
    choose(page, "Your jump")
    page.keyboard.press("End")
    end = before.play(mistake.played, *mistake.after)
    sees(page, end)
    assert holes_with(page, "stays to the end") == end.position.pegs


def test_a_proved_cause_is_given_with_its_tip(open_page):
    game = Game(Position(ENGLISH.start.board, ["c4", "d4", "f4"])).play("d4-b4")
    page = open_page(to_link(game))
    press(page, "Review", "Find a better jump", "Show me")
    expect(page.get_by_text("these two groups can never meet")).to_be_visible()
    page.get_by_role("link", name="Tip: never leave a peg all alone").click()
    expect(page.locator(":target")).to_contain_text("Never leave a peg all alone")


def test_once_the_goal_is_lost_the_coach_judges_against_the_best_result(open_page):
    game = TRIANGLE.play(*TRIANGLE_LOSS[:5])
    page = open_page(to_link(TRIANGLE))
    tap(page, *TRIANGLE_LOSS[:5])
    expect(button(page, "Review")).to_have_count(0)
    switch_on(page, "Coach")
    best = review(game).best_results[-1]
    expect(page.locator(".badge")).to_have_text(f"Best now: {best} pegs")
    aim = Game(game.position, Goal.at_most(best))
    for jump in game.position.legal_jumps():
        is_kept = check(aim.play(jump)).verdict == "reachable"
        word = "keeps the best result" if is_kept else "costs a peg"
        tap(page, jump.origin)
        landing = page.locator(f'[data-hole="{jump.landing}"]')
        expect(landing).to_have_accessible_name(re.compile(f", {word}$"))
        page.keyboard.press("Escape")
    press(page, "Review")
    hears(page, f"Best now: {best} pegs.")


def test_a_win_over_par_is_shown_pars_line(open_page):
    page = open_page()
    open_screen(page, "Puzzles")
    choose(page, "Plus")
    game = Game(Position.from_rows("--...--/--.o.--/...o.../.ooooo./...o.../--.o.--/--...--"), "d4")
    lines = [game]
    while lines[0].position.legal_jumps():
        later = (each.play(jump) for each in lines for jump in each.position.legal_jumps())
        lines = [each for each in later if check(each).verdict == "reachable"]
    longest, par = max(lines, key=lambda each: each.moves), min(each.moves for each in lines)
    tap(page, *map(str, longest.jumps))
    press(page, "Review")
    hears(page, f"You won in {longest.moves} moves. It can be done in {par}.")
    press(page, "Watch the shortest way")
    hears(page, "Step 1 of 8")


def test_a_start_that_cannot_be_won_is_never_said_to_have_been_winnable(open_page):
    page = open_page(to_link(Game(TRIANGLE.start, Goal.on("2"))))
    expect(page.get_by_text("counts as a win")).to_be_visible()
    tap(page, *TRIANGLE_LOSS)
    press(page, "Review")
    mistakes(page).filter(has_text="6-13").click()
    hears(page, "From here you could have left 1 peg.")
