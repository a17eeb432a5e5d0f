"""The main screen: its buttons, results, boards, records and settings."""

import pytest
from playwright.sync_api import expect

from pegsolitaire import Game, Goal, Position, solve, to_link
from tests.browser.harness import PHONE, wait_until_offline_ready
from tests.browser.player import (
    DEAD_END,
    ENGLISH,
    SCREENS,
    TRIANGLE,
    TRIANGLE_LOSS,
    TRIANGLE_WIN,
    button,
    change_board,
    choose,
    counts,
    hears,
    hole,
    open_link,
    open_screen,
    press,
    sees,
    status,
    switch_on,
    tap,
)

BUTTONS = ["Undo", "Redo", "Restart", "Hint", "Solve", "Copy link"]
BOARDS = {
    "european": "European 37",
    "triangle": "Triangle 15",
    "triangle21": "Triangle 21",
    "wiegleb": "Wiegleb 45",
    "diamond": "Diamond 41",
    "english": "English 33",
}


@pytest.fixture
def page(open_page):
    return open_page(solver=False)


def english(pegs, goal):
    return to_link(Game(Position(ENGLISH.start.board, pegs.split()), goal))


def test_every_board_and_the_main_buttons_fit_a_small_phone(open_page):
    page = open_page(solver=False, **PHONE)
    for name, title in BOARDS.items():
        change_board(page, title)
        sees(page, Game.named(name))
        expect(page.get_by_role("group", name="Board")).to_be_in_viewport(ratio=1)
        assert hole(page, next(iter(Game.named(name).start.pegs))).bounding_box()["width"] >= 24
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    for name in BUTTONS:
        expect(button(page, name)).to_be_in_viewport(ratio=1)
    expect(status(page)).to_have_count(1)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_undo_redo_and_restart_keep_the_counts_and_survive_a_reload(page):
    expect(button(page, "Undo")).to_be_disabled()
    line = ["d2-d4", "f3-d3", "e1-e3", "e4-e2", "c1-e1", "e1-e3"]
    tap(page, *line)
    assert counts(page) == [26, 6, 5]
    press(page, "Undo", "Undo")
    page.reload()
    press(page, "Redo")
    sees(page, ENGLISH.play(*line[:5]))
    press(page, "Restart", "Restart")
    assert counts(page) == [32, 0, 0]
    page.reload()
    press(page, "Undo")
    sees(page, ENGLISH.play(*line[:5]))
    press(page, "Redo")
    sees(page, ENGLISH)
    press(page, "Undo", "Undo")
    tap(page, "e6-e4")
    expect(button(page, "Redo")).to_be_disabled()


def test_each_board_keeps_its_game_and_a_change_can_be_taken_back(page):
    tap(page, "d2-d4")
    change_board(page, "Triangle 15")
    tap(page, "4-1", "6-4")
    press(page, "Undo")
    change_board(page, "English 33")
    sees(page, ENGLISH.play("d2-d4"))
    press(page, "Previous game")
    sees(page, TRIANGLE.play("4-1"))
    change_board(page, "Wiegleb 45")
    page.reload()
    change_board(page, "Triangle 15")
    press(page, "Redo")
    sees(page, TRIANGLE.play("4-1", "6-4"))


def test_the_end_of_a_game_gives_its_result(page):
    tap(page, *DEAD_END)
    hears(page, "26 pegs left")
    hears(page, "No peg can jump any more")
    endings = [
        ("b4 c4", Goal.on("d4"), "Perfect!", "right in the centre"),
        ("b4 c4", Goal.at_most(1), "Solved!", "You did it in 1 move"),
        ("b4 c4", Goal.on("a4"), "So close!", "not where it should be"),
        ("b4 c4 c1 e7", Goal.at_most(1), "Respectable.", "with 3 pegs on the board"),
        ("b4 c4 d3", Goal.on("d3", "d4"), "Goal met!", "You can play on"),
    ]
    for pegs, goal, headline, outcome in endings:
        open_link(page, english(pegs, goal))
        tap(page, "b4-d4")
        hears(page, headline)
        hears(page, outcome)
    open_link(page, english("c1 e1 c7 e7", Goal.at_most(1)))
    hears(page, "No peg can jump, even at the start")


def test_two_pegs_wins_the_traditional_european_start(page):
    change_board(page, "Traditional start")
    start = Game.named("european", empty="d4")
    sees(page, start)
    expect(page.get_by_text("2 pegs is the best there is")).to_be_visible()
    tap(page, *map(str, solve(Game(start.start, Goal.at_most(2))).jumps))
    hears(page, "the best there is")
    open_screen(page, "Your progress")
    expect(page.locator(".bests li")).to_contain_text(["Won"])


def test_personal_bests_keep_helped_games_apart(page):
    change_board(page, "Triangle 15")
    tap(page, *TRIANGLE_LOSS)
    press(page, "Restart")
    tap(page, *TRIANGLE_LOSS[:2])
    press(page, "Hint", "Undo", "Undo")
    tap(page, *TRIANGLE_WIN)
    open_screen(page, "Your progress")
    page.reload()
    bests = page.locator(".best")
    moves = TRIANGLE.play(*TRIANGLE_WIN).moves
    expect(bests).to_contain_text(["8 pegs · ", f"1 peg · {moves} moves · 0:"])
    assert ["helped" in text for text in bests.all_inner_texts()] == [False, True]
    choose(page, "Triangle 15")
    tap(page, *TRIANGLE_WIN)
    expect(page.get_by_text("New personal best")).to_be_visible()
    hears(page, "First win without help!")


def test_settings_apply_at_once_and_survive_a_reload(page):
    switch_on(page, "Hole names")
    open_screen(page, "Settings")
    page.get_by_label("Dark").check()
    page.get_by_label("Letter shortcuts").uncheck()
    page.reload()
    press(page, "Close")
    expect(page.locator("body")).to_have_css("background-color", "rgb(27, 22, 18)")
    name = "(name) => getComputedStyle(name, '::before').content"
    assert page.locator(".hole-name").first.evaluate(name) == '"c"'
    tap(page, "d2-d4")
    page.keyboard.press("u")
    sees(page, ENGLISH.play("d2-d4"))
    switch_on(page, "Letter shortcuts")
    page.keyboard.press("u")
    sees(page, ENGLISH)


def test_the_browsers_back_button_closes_a_screen(page):
    tap(page, "d2-d4")
    open_screen(page, "Your games")
    expect(page).to_have_title("Your games · Peg Solitaire")
    page.go_back()
    sees(page, ENGLISH.play("d2-d4"))
    press(page, "Restart")
    open_screen(page, "Your games")
    page.get_by_role("button", name="31 pegs left").click()
    sees(page, ENGLISH.play("d2-d4"))


def test_a_screen_that_is_slow_or_fails_to_arrive_leaves_the_game_playable(page, server):
    tap(page, "d2-d4")
    server.hold("*.js")
    press(page, "Boards")
    expect(page.get_by_role("heading", name="Loading")).to_be_visible()
    press(page, "Back")
    server.mend()
    server.fail("*.js")
    press(page, "Menu")
    expect(page.get_by_role("alert")).to_contain_text("could not be fetched")
    tap(page, "f3-d3")
    sees(page, ENGLISH.play("d2-d4", "f3-d3"))
    server.mend()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_role("alert")).to_have_count(0)
    open_screen(page, "Settings")


@pytest.mark.pyodide
def test_every_screen_and_a_new_puzzle_open_for_the_first_time_offline(open_page, server):
    page = open_page()
    wait_until_offline_ready(page)
    server.stop()
    page.reload()
    for title in SCREENS:
        open_screen(page, title)
        expect(page.get_by_role("heading", name=title, level=1)).to_be_visible()
        page.go_back()
    press(page, "Daily")
    expect(page.get_by_role("heading", name="Daily")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_long_line_that_is_left_stays_in_saved_games(open_page):
    page = open_page(solver=False)
    tap(page, *DEAD_END)
    press(page, *["Undo"] * 5)
    tap(page, "f3-d3")
    hears(page, "The jumps you left behind are kept in Your games")
    press(page, "Undo")
    tap(page, "b3-d3")
    change_board(page, "Triangle 15")
    change_board(page, "English 33")
    sees(page, ENGLISH.play("d2-d4", "b3-d3"))
    open_screen(page, "Your games")
    expect(page.get_by_role("listitem")).to_have_count(2)
    page.get_by_text("26 pegs left after 6 jumps").click()
    sees(page, ENGLISH.play(*DEAD_END))


def test_the_first_screen_is_the_board_in_plain_words_and_the_menu_is_short(open_page):
    page = open_page(solver=False, **PHONE)
    expect(page.get_by_text("Leave one peg in the centre")).to_be_in_viewport(ratio=1)
    for name in ["Learn", "Puzzles", "Daily", "Menu", *BUTTONS]:
        expect(button(page, name)).to_be_in_viewport(ratio=1)
        box = button(page, name).bounding_box()
        assert min(box["width"], box["height"]) >= 44, name
    expect(page.locator(".hole-name")).to_have_count(0)
    press(page, "Menu")
    expect(page.get_by_role("listitem")).to_have_count(8)


def test_an_alert_with_the_coach_on_fits_a_small_phone(open_page):
    page = open_page(solver=False, **PHONE)
    switch_on(page, "Coach")
    tap(page, "d2-d4")
    open_link(page, "#1.cut")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("group", name="Board")).to_be_in_viewport(ratio=1)


def test_escape_and_back_return_the_focus_to_the_entry_that_was_used(page):
    open_screen(page, "Your progress")
    press(page, "Back")
    expect(page.locator(":focus")).to_contain_text("Your progress")
    page.keyboard.press("Escape")
    expect(page.locator(":focus")).to_contain_text("Your games")
    page.keyboard.press("Escape")
    expect(button(page, "Menu")).to_be_focused()


def test_thinking_time_survives_a_reload_and_time_in_settings_does_not_count(new_profile, server):
    page = new_profile(solver=False).new_page()
    page.clock.install()
    page.goto(server.url + english("b4 c4 d5", Goal.at_most(1)))
    tap(page, "b4-d4")
    page.clock.fast_forward("10:00")
    page.reload()
    open_screen(page, "Settings")
    page.clock.fast_forward("30:00")
    press(page, "Close")
    tap(page, "d5-d3")
    open_screen(page, "Your progress")
    expect(page.locator(".best")).to_contain_text("· 10:")
