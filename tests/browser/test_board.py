"""Playing on the board: by tap, drag and keyboard."""

import re

import pytest
from playwright.sync_api import expect

from pegsolitaire import Game, Position, to_link
from tests.browser.harness import PHONE
from tests.browser.player import (
    ENGLISH,
    ENGLISH_WIN,
    TRIANGLE,
    centre,
    change_board,
    counts,
    drag,
    hears,
    hole,
    holes_with,
    open_link,
    press,
    sees,
    switch_on,
    tap,
)

pytestmark = pytest.mark.motion

ARROWS = {(1, 0): "ArrowRight", (-1, 0): "ArrowLeft", (0, 1): "ArrowDown", (0, -1): "ArrowUp"}


@pytest.fixture
def page(open_page):
    return open_page(solver=False)


def test_a_whole_game_is_played_by_taps_before_python_has_loaded(open_page):
    page = open_page(solver=False, **PHONE)
    expect(page.get_by_role("progressbar", name="Loading the solver")).to_be_hidden()
    for jump in ENGLISH_WIN:
        for name in jump.split("-"):
            page.touchscreen.tap(*centre(page, name))
    won = ENGLISH.play(*ENGLISH_WIN)
    sees(page, won)
    assert counts(page) == [1, 31, won.moves]
    hears(page, "Perfect")
    hears(page, f"You did it in {won.moves} moves")


def test_landing_holes_and_the_last_jump_are_marked(page):
    tap(page, "d2")
    assert (holes_with(page, "selected"), holes_with(page, "landing hole")) == ({"d2"}, {"d4"})
    tap(page, "d4")
    hears(page, "d2-d4")
    assert (holes_with(page, "just landed"), holes_with(page, "selected")) == ({"d4"}, set())


def test_illegal_attempts_are_refused_with_a_reason(page):
    tap(page, "d4")
    hears(page, "Choose a peg first")
    tap(page, "a3")
    hears(page, "has no jump")
    tap(page, "d2-d4", "b3-d2")
    hears(page, "It cannot land there")
    tap(page, "a3")
    drag(page, "f3", "d2")
    hears(page, "It cannot land there")
    sees(page, ENGLISH.play("d2-d4"))


def test_a_peg_is_dragged_by_mouse_and_put_back_if_let_go_off_the_board(page):
    page.mouse.move(*centre(page, "d2"))
    page.mouse.down()
    page.mouse.move(2, 2, steps=3)
    page.mouse.up()
    hears(page, "back in its hole")
    drag(page, "d2", "f3", "d4")
    sees(page, ENGLISH.play("d2-d4"))


def test_a_peg_is_dragged_by_pen(page):
    device = page.context.new_cdp_session(page)
    for kind, name in [("mousePressed", "f4"), ("mouseMoved", "d4"), ("mouseReleased", "d4")]:
        x, y = centre(page, name)
        event = {"type": kind, "x": x, "y": y, "button": "left", "pointerType": "pen"}
        device.send("Input.dispatchMouseEvent", event)
    sees(page, ENGLISH.play("f4-d4"))


def test_a_finger_drags_a_peg_and_not_the_page(open_page):
    page = open_page(solver=False, **PHONE | {"viewport": {"width": 360, "height": 400}})
    assert page.evaluate("document.documentElement.scrollHeight > innerHeight")
    screen = page.context.new_cdp_session(page)

    def touch(kind, *names):
        points = [dict(zip("xy", centre(page, name), strict=True)) for name in names]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    for ending, game in [("touchCancel", ENGLISH), ("touchEnd", ENGLISH.play("d6-d4"))]:
        touch("touchStart", "d6")
        scrolled = page.evaluate("scrollY")
        touch("touchMove", "d5")
        touch("touchMove", "d4")
        touch(ending)
        sees(page, game)
        assert page.evaluate("scrollY") == scrolled


def test_a_whole_game_is_played_by_keyboard_alone(page):
    hole(page, "d4").wait_for()
    for _ in ["Learn", "Puzzles", "Daily", "Boards", "Menu", "the mute", "the board"]:
        page.keyboard.press("Tab")
    board, here = ENGLISH.start.board, "d4"
    for number, there in enumerate(name for jump in ENGLISH_WIN for name in jump.split("-")):
        while here != there:
            (x, y), (to_x, to_y) = board.holes[here], board.holes[there]
            dx, dy = next(
                (dx, dy)
                for dx, dy in ARROWS
                if dx * (to_x - x) + dy * (to_y - y) > 0 and (x + dx, y + dy) in board.hole_at
            )
            page.keyboard.press(ARROWS[dx, dy])
            here = board.hole_at[x + dx, y + dy]
        page.keyboard.press("Enter" if number % 3 else "Space")
    hears(page, "Perfect")
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Undo")).to_be_focused()


def test_arrow_keys_cross_a_triangle_and_escape_puts_a_peg_back(page):
    change_board(page, "Triangle 15")
    hole(page, "1").focus()
    for key in ["ArrowDown", "ArrowDown", "End", "Enter", "Escape", "Home", "Enter"]:
        page.keyboard.press(key)
    assert holes_with(page, "selected") == {"4"}
    for key in ["ArrowUp", "ArrowUp", "Enter"]:
        page.keyboard.press(key)
    sees(page, TRIANGLE.play("4-1"))


def test_a_screen_readers_click_plays_without_a_pointer(page):
    for name in ["d2", "d4"]:
        hole(page, name).dispatch_event("click")
    sees(page, ENGLISH.play("d2-d4"))


def test_undo_drops_a_peg_that_is_selected_or_being_dragged(page):
    tap(page, "d2-d4", "b3")
    press(page, "Undo")
    assert holes_with(page, "selected") == set()
    press(page, "Redo")
    page.mouse.move(*centre(page, "b3"))
    page.mouse.down()
    page.mouse.move(*centre(page, "d3"), steps=2)
    page.keyboard.press("Control+z")
    page.mouse.up()
    sees(page, ENGLISH)
    assert holes_with(page, "selected") == set()


def test_quick_play_needs_one_tap_only_where_there_is_no_choice(page):
    switch_on(page, "Quick play")
    page.reload()
    tap(page, "d2")
    sees(page, ENGLISH.play("d2-d4"))
    open_link(page, to_link(Game(Position(ENGLISH.start.board, {"c4", "d4", "d3", "e4"}))))
    tap(page, "d4")
    assert holes_with(page, "landing hole") == {"b4", "d2", "f4"}


def test_pegs_hop_unless_motion_is_reduced(page):
    moving = """() => new Promise((resolve) => {
      for (const name of ["d2", "d4"]) document.querySelector(`[data-hole=${name}]`).click();
      setTimeout(() => resolve(document.getAnimations().length));
    })"""
    sees(page, ENGLISH)
    assert page.evaluate(moving) > 0
    page.emulate_media(reduced_motion="reduce")
    press(page, "Undo")
    page.reload()
    sees(page, ENGLISH)
    assert page.evaluate(moving) == 0


def test_a_plans_map_turns_with_the_board_and_its_parts_are_named_in_print(open_page):
    page = open_page(solver=False, reduced_motion="reduce")
    press(page, "Solve")
    # The first part is above the centre, which a quarter turn brings to its right.
    first = page.locator(".map .number").first
    expect(first).to_have_attribute("transform", "translate(3 1.2) scale(0.025)")
    press(page, "Turn the board")
    expect(first).to_have_attribute("transform", "translate(-1 3.2) scale(0.025)")
    titles = page.locator("[data-part]").evaluate_all("(all) => all.map((li) => li.dataset.part)")
    press(page, "Print")
    expect(page.locator(".diagrams li b")).to_have_text(titles)
    # WebKit draws no text that is set at a fraction of a pixel.
    sizes = "(all) => all.map((text) => parseFloat(getComputedStyle(text).fontSize))"
    assert min(page.locator("svg text").evaluate_all(sizes)) >= 12
    margin = dict.fromkeys(["top", "bottom", "left", "right"], "13mm")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter", margin=margin))) == 1
