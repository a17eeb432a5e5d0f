"""Lessons, played on a phone with no solver."""

import re

from playwright.sync_api import expect

from pegsolitaire import Game
from pegsolitaire.lessons import LESSONS, METHODS
from tests.browser.harness import PHONE
from tests.browser.player import (
    ENGLISH,
    button,
    change_board,
    choose,
    hears,
    holes_with,
    open_screen,
    press,
    sees,
    solution,
    tap,
)

LINE = [str(jump) for jump in METHODS[0].game.jumps]


def test_a_lesson_is_played_step_by_step_and_survives_a_reload(open_page):
    page = open_page(solver=False, **PHONE)
    open_screen(page, "Lessons")
    choose(page, "Three in a line")
    for step in LESSONS["three"]:
        page.reload()
        expect(page.get_by_role("list", name="Words to say")).to_be_in_viewport(ratio=1)
        assert holes_with(page, "in the block") == set(step.block)
        assert holes_with(page, "helper") == set(step.helpers)
        assert holes_with(page, "goal") == set()
        tap(page, *map(str, step.game.jumps))
        if step != LESSONS["three"][-1]:
            press(page, "Next step")
    hears(page, "Lesson finished")
    press(page, "Learn")
    expect(page.get_by_role("button", name=re.compile(r"steps? done"))).to_have_count(1)
    expect(page.get_by_role("heading", name="Two by three")).to_be_in_viewport()


def test_help_keeps_to_a_lessons_line_and_a_wrong_jump_is_taken_back(open_page):
    page = open_page(solver=False, **PHONE)
    open_screen(page, "Lessons")
    choose(page, "Three in a line")
    hears(page, "The helper jumps out")
    tap(page, "d4-d2")
    hears(page, "taken back")
    press(page, "Hint")
    hears(page, "From c3 to e3")
    tap(page, "c3-e3")
    page.keyboard.press("s")
    expect(solution(page)).to_contain_text(["d5-d3", "e3-c3"])


def test_a_slip_is_drilled_across_a_reload_and_the_game_is_then_won_by_heart(open_page):
    page = open_page(solver=False, **PHONE)
    open_screen(page, "Lessons")
    choose(page, "From memory")
    hears(page, "If you slip")
    tap(page, *LINE[:6], "d3-f3")
    hears(page, "taken back")
    button(page, "Practise this part").dblclick()
    hears(page, "Your turn")
    page.go_back()
    press(page, "Practise this part")
    page.reload()
    hears(page, "Your turn")
    tap(page, *LINE[6:11])
    press(page, "Back to my game")
    sees(page, ENGLISH.play(LINE[:6]))
    press(page, "Restart")
    tap(page, *LINE)
    hears(page, "You won by heart")
    open_screen(page, "Your progress")
    expect(page.get_by_text("You know it by heart")).to_be_visible()


def test_each_cheat_sheet_prints_on_one_page(open_page):
    page = open_page(solver=False)
    open_screen(page, "Lessons")
    for board, pictures in [("English board", 33), ("European board", 37), ("Triangle", 23)]:
        page.get_by_label(board).check()
        choose(page, "Cheat sheet")
        expect(page.locator(".cheat-sheet .picture")).to_have_count(pictures)
        for paper in ["A4", "Letter"]:
            margin = dict.fromkeys(["top", "bottom", "left", "right"], "13mm")
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper, margin=margin))) == 1
        press(page, "Back")


def test_the_triangles_ending_leads_to_a_whole_game_from_the_players_own_start(open_page):
    page = open_page(solver=False, **PHONE)
    inside = next(method.game for method in METHODS if method.id == "inside")
    for way in [["Play a whole game", "Inside"], ["Play a whole game"]]:
        open_screen(page, "Lessons")
        page.get_by_label("Triangle").check()
        if "Inside" not in way:
            choose(page, "Inside")
        page.locator(".rows").first.get_by_role("button").first.click()
        for step in LESSONS["ending"]:
            sees(page, Game(step.game.start))
            tap(page, *map(str, step.game.jumps))
            onward = way if step == LESSONS["ending"][-1] else ["Next step"]
            expect(button(page, "Hint")).to_have_count(0)
            for name in onward:
                expect(button(page, name)).to_be_in_viewport(ratio=1)
                press(page, name)
        sees(page, Game(inside.start))


def test_the_european_board_is_won_by_following_its_lesson_and_solve_agrees(open_page):
    page = open_page(solver=False, **PHONE | {"viewport": {"width": 320, "height": 568}})
    line = [str(j) for j in next(m for m in METHODS if m.id == "european").game.jumps]
    change_board(page, "European 37")
    press(page, "Solve")
    expect(solution(page)).to_have_text(line)
    press(page, "Close solution", "Show me how to win")
    expect(page.get_by_text("This is the map")).to_be_visible()
    widths = set()
    for jump in line[:-1]:
        tap(page, jump)
        widths.add(page.evaluate("document.querySelector('.board').offsetWidth"))
    # Only now does the board give way, to the end card.
    tap(page, line[-1])
    hears(page, "You won!")
    assert len(widths) == 1
