"""The board as a thing in the hand: its rim, its sounds, turning it, and large ones on a phone."""

import pytest
from playwright.sync_api import expect

from pegsolitaire import Game, Position, to_link
from tests.browser.harness import PHONE
from tests.browser.player import (
    ENGLISH,
    ENGLISH_WIN,
    TRIANGLE,
    TRIANGLE_WIN,
    button,
    centre,
    drag,
    hole,
    holes_with,
    open_link,
    open_screen,
    press,
    sees,
    solution,
    tap,
)

pytestmark = pytest.mark.motion

UPRIGHT = "Put the board back as it was"
WIDE = Game(Position.from_rows("/".join([".".ljust(16, "o"), *["o" * 16] * 7]), "diagonal"))

# A sound card that is always ready, and notes the pitch of each wave.
_LISTEN = """window.heard = []; window.buzzes = 0;
  Object.defineProperty(AudioContext.prototype, "state", {value: "running"});
  OscillatorNode.prototype.start = function () { heard.push(this.frequency.value); };
  OscillatorNode.prototype.stop = () => {};
  navigator.vibrate = () => ++buzzes;"""
_COVERED = """() => [...document.querySelectorAll(".board-tools button")].flatMap((tool) => {
  const a = tool.getBoundingClientRect();
  if (a.width < 44 || a.height < 44) return [`${tool.title} is small`];
  return [...document.querySelectorAll("[data-hole]")].filter((hole) => {
    const b = hole.getBoundingClientRect();
    const apart = Math.hypot(a.x + a.right - b.x - b.right, a.y + a.bottom - b.y - b.bottom);
    return apart < a.width + b.width;
  }).map((hole) => `${tool.title} covers ${hole.dataset.hole}`);
})"""


def listening(new_profile, server, game):
    profile = new_profile(solver=False)
    profile.add_init_script(_LISTEN)
    page = profile.new_page()
    page.goto(server.url + to_link(game))
    sees(page, game)
    return page


def heard(page):
    """The pitches since this was last asked, once there are some."""
    page.wait_for_function("() => heard.length > 0")
    return page.evaluate("heard.splice(0)")


def test_captured_pegs_lie_in_the_rim_after_a_reload_and_leave_it_on_undo(open_page):
    page = open_page(solver=False)
    tap(page, *ENGLISH_WIN[:3])
    expect(page.locator(".captured")).to_have_count(3)
    page.reload()
    expect(page.locator(".captured")).to_have_count(3)
    press(page, "Undo")
    expect(page.locator(".captured")).to_have_count(2)
    press(page, "Restart")
    expect(page.locator(".captured")).to_have_count(0)


def test_only_jumps_sound_and_a_run_rises_until_the_mute_is_pressed(new_profile, server):
    page = listening(new_profile, server, ENGLISH.play(*ENGLISH_WIN[:3]))
    tap(page, "a3")
    another = ENGLISH.play(*ENGLISH_WIN[:4])
    open_link(page, to_link(another))
    sees(page, another)
    tap(page, "e1-c1")
    first = heard(page)
    tap(page, "c1-c3")
    second = heard(page)
    assert len(first) == len(second)
    assert min(first) < min(second)
    assert page.evaluate("buzzes") == 2
    press(page, "Turn sound off")
    tap(page, "c6-c4")
    sees(page, ENGLISH.play(*ENGLISH_WIN[:7]))
    assert page.evaluate("[heard, buzzes]") == [[], 2]
    page.reload()
    expect(button(page, "Turn sound on")).to_be_visible()


def test_a_win_chimes_and_throws_sparks_unless_motion_is_reduced(new_profile, server):
    page = listening(new_profile, server, TRIANGLE.play(*TRIANGLE_WIN[:-2]))
    win = """async () => {
      for (const name of [11, 13]) document.querySelector(`[data-hole="${name}"]`).click();
      await new Promise((resolve) => setTimeout(resolve));
      return [document.querySelectorAll(".sparks").length, document.getAnimations().length > 0];
    }"""
    tap(page, TRIANGLE_WIN[-2])
    knock = heard(page)
    assert page.evaluate(win) == [1, True]
    assert len(heard(page)) > 2 * len(knock)
    page.emulate_media(reduced_motion="reduce")
    press(page, "Undo")
    page.wait_for_function("() => document.getAnimations().length === 0")
    assert page.evaluate(win) == [0, False]
    assert page.evaluate("buzzes") == 2


def test_the_view_turns_under_any_input_and_a_large_board_suits_a_phone(open_page):
    """One test, since a solution and a drawn board both need the solver."""
    page = open_page(reduced_motion="reduce", **PHONE)
    for game in [TRIANGLE, Game.named("square36"), Game.named("hexagon"), ENGLISH]:
        open_link(page, to_link(game))
        sees(page, game)
        assert page.evaluate(_COVERED) == []
        press(page, "Solve")
        solution(page).first.wait_for()
        press(page, "Turn the board")
        assert page.evaluate(_COVERED) == []
    (x, y), (middle_x, middle_y) = centre(page, "d1"), centre(page, "d4")
    assert (x > middle_x, round(y - middle_y)) == (True, 0)
    press(page, "Mirror the board", "Close solution")
    hole(page, "d4").focus()
    for key in ["ArrowLeft", "ArrowLeft", "Enter", "ArrowRight", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    drag(page, "b3", "d3")
    tap(page, "c1-c3")
    sees(page, ENGLISH.play(*ENGLISH_WIN[:3]))
    press(page, UPRIGHT)
    assert centre(page, "d1")[1] < centre(page, "d2")[1]
    expect(button(page, "Turn the board")).to_have_count(0)

    open_link(page, to_link(WIDE))
    sees(page, WIDE)
    expect(page.locator(".board .diagonals")).to_have_count(1)
    expect(hole(page, "a1")).to_be_in_viewport()
    assert hole(page, "a1").bounding_box()["width"] >= 24
    tap(page, "c3-a1")
    sees(page, WIDE.play("c3-a1"))
    expect(hole(page, "p1")).not_to_be_in_viewport()
    hole(page, "a1").focus()
    page.keyboard.press("End")
    expect(hole(page, "p1")).to_be_in_viewport(ratio=0.99)
    press(page, "Show the whole board")
    for name in ["a1", "p8"]:
        expect(hole(page, name)).to_be_in_viewport(ratio=0.99)
    assert page.evaluate(_COVERED) == []


def test_a_finger_slides_the_largest_sheet_and_paints_on_it_by_taps(open_page):
    page = open_page(solver=False, **PHONE)
    open_screen(page, "Draw board")
    for side in ["Columns", "Rows"]:
        page.get_by_label(side).select_option("16")
    expect(button(page, "Show the whole board")).to_be_visible()
    painted = holes_with(page, "empty")
    page.touchscreen.tap(*centre(page, "i9"))
    assert holes_with(page, "empty") ^ painted == {"i9"}
    assert hole(page, "i9").bounding_box()["width"] >= 24
    x, y = centre(page, "i9")
    screen = page.context.new_cdp_session(page)
    for kind, moved in [("touchStart", 0), *[("touchMove", n) for n in (8, 12, 30, 60, 90)]]:
        points = [{"x": x - moved, "y": y}]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(hole(page, "p9")).to_be_in_viewport()
    assert holes_with(page, "empty") ^ painted == {"i9"}
