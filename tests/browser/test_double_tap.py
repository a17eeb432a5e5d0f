"""The second tap of a double tap lands on nothing, and quick input that is meant goes through."""

import pytest
from playwright.sync_api import expect

from pegsolitaire import Game
from tests.browser.harness import PHONE
from tests.browser.player import (
    ENGLISH,
    button,
    choose,
    double_tap,
    hole,
    open_screen,
    press,
    sees,
    tap,
)

pytestmark = pytest.mark.motion

# Counts what reaches the page, so that the test does not depend on what lies under the finger.
_COUNT_TAPS = """() => {
  window.taps = 0;
  document.getElementById("page").addEventListener("pointerdown", () => window.taps++, true);
}"""


@pytest.mark.parametrize("by_touch", [False, True])
def test_the_second_tap_does_not_land_on_the_next_screen_or_scene(open_page, by_touch):
    page = open_page(solver=False, **PHONE)
    page.evaluate(_COUNT_TAPS)

    def leads_to(control, title):
        before = page.evaluate("taps")
        double_tap(page, control, by_touch=by_touch)
        expect(page.get_by_role("heading", name=title, exact=True)).to_be_visible()
        assert page.evaluate("taps") == before + 1

    leads_to(button(page, "Pick empty hole"), "Pick empty hole")
    leads_to(hole(page, "c1"), "English 33")
    press(page, "Boards")
    leads_to(page.get_by_role("button", name="Solve my board"), "Solve my board")
    leads_to(button(page, "Play"), "English 33")
    sees(page, Game.named("english", "c1"))

    open_screen(page, "Play together")
    choose(page, "Beat the target")
    leads_to(button(page, "Continue"), "Beat the target")
    leads_to(button(page, "Start turn"), "Round 1 of 5")
    leads_to(button(page, "Back"), "Play together")


def test_quick_input_that_is_meant_goes_through(open_page):
    page = open_page(solver=False, **PHONE)
    press(page, "Pick empty hole")
    hole(page, "d4").click()
    jumps = ["b4-d4", "c2-c4", "a3-c3", "d3-b3"]
    tap(page, *jumps)
    sees(page, ENGLISH.play(*jumps))
    double_tap(page, button(page, "Undo"))
    double_tap(page, button(page, "Undo"), by_touch=True)
    sees(page, ENGLISH)

    press(page, "Menu")
    page.keyboard.press("Escape")
    press(page, "Menu")
    expect(page.get_by_role("heading", name="Menu")).to_be_visible()
