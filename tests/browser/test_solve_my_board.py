"""Copying in a wooden board: the verdict as it is tapped in, and both ways on from a lost one."""

import pytest
from playwright.sync_api import expect

from pegsolitaire import Game, Position, put_back, solve
from tests.browser.harness import PHONE, axe_violations
from tests.browser.player import ENGLISH, button, hears, hole, press, sees, solution, status, tap

STUCK = ["c3", "f3", "g4", "a5", "d5"]


def copy_in(open_page, pegs):
    page = open_page(**PHONE)
    press(page, "Solve my board", "Clear")
    tap(page, *pegs)
    return page


def game_of(pegs):
    return Game(Position(ENGLISH.start.board, pegs), "d4")


def test_a_position_of_n_pegs_is_solved_in_n_and_three_taps(open_page):
    pegs = ["d2", "c3", "d3", "e3", "d4", "d5"]
    page = copy_in(open_page, pegs)
    hears(page, "You can finish in the centre.")
    assert axe_violations(page) == []
    press(page, "Solve")
    expect(solution(page)).to_have_count(5)
    assert game_of(pegs).play(solution(page).all_inner_texts()).position.pegs == {"d4"}


def test_the_verdict_follows_each_tap_and_moves_nothing(open_page):
    page = copy_in(open_page, [])
    hears(page, "The board is empty")
    for name in ("Solve", "Play"):
        expect(button(page, name)).to_be_disabled()
    parts = [hole(page, "d4"), button(page, "Clear"), button(page, "Solve")]
    places = [part.bounding_box() for part in parts]
    for taps, words in [
        (["b4", "c4"], "You can finish in the centre."),
        (["b4", "c3"], "You can finish with one peg, but not in the centre."),
        (["g5"], "The best from here is 2 pegs. A peg may be copied wrongly, or the game begun"),
    ]:
        tap(page, *taps)
        hears(page, words)
        assert [part.bounding_box() for part in parts] == places
        expect(button(page, "Solve")).to_be_in_viewport(ratio=1)


def test_an_answer_for_an_earlier_position_is_never_shown(open_page):
    page = copy_in(open_page, ["b4", "c4"])
    hears(page, "You can finish")
    page.evaluate("void (Worker.prototype.postMessage = () => {})")
    tap(page, "g5")
    expect(status(page)).to_have_text("Checking if this can be won.")


@pytest.mark.parametrize("pegs", [STUCK, ["a3", "c3", "d3", "f3", "g4", "a5", "b5", "c5"]])
def test_a_lost_position_offers_its_best_result_and_pegs_to_put_back(open_page, pegs):
    page, game = copy_in(open_page, pegs), game_of(pegs)
    mended = put_back(game)
    hears(page, f"The best from here is {solve(game).pegs_left} pegs.")
    expect(button(page, "Solve")).to_be_enabled(enabled=pegs != STUCK)
    if pegs != STUCK:
        press(page, "Solve", "Put pegs back and win")
    press(page, f"Put {len(mended.back)} pegs back and win")
    sees(page, game)
    expect(solution(page)).to_have_count(len(mended.back) + len(mended.jumps))
    page.keyboard.press("End")
    sees(page, game_of(["d4"]))
    press(page, "Close solution")
    sees(page, Game(mended.position))


def test_another_classic_board_is_one_tap_away_and_the_view_can_be_turned(open_page):
    page = open_page(**PHONE)
    press(page, "Solve my board", "Triangle 15")
    tap(page, "2", "4")
    hears(page, "You can finish with one peg.")
    upright = hole(page, "1").bounding_box()
    press(page, "Turn the board")
    assert hole(page, "1").bounding_box() != upright
    press(page, "Solve")
    expect(solution(page)).to_have_count(1)
    expect(hole(page, "1")).to_be_visible()
    assert hole(page, "1").bounding_box()["y"] > hole(page, "5").bounding_box()["y"]
