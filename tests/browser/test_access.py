"""WCAG 2.2 AA on every screen: axe in both themes, zoom, and forced colours."""

from playwright.sync_api import expect

from pegsolitaire import Game, Goal, to_link
from tests.browser.harness import PHONE, axe_violations
from tests.browser.player import (
    DEAD_END,
    ENGLISH,
    SCREENS,
    button,
    change_board,
    choose,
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

OVERFLOWS = "document.documentElement.scrollWidth > document.documentElement.clientWidth"
CONTRAST = """async () => (await axe.run({runOnly: ["color-contrast", "link-in-text-block"]}))
  .violations.flatMap((rule) => rule.nodes.map((node) => node.failureSummary + node.target))"""


def audit(page, screen):
    """Only colours differ between the themes, so only their rules are run again in the dark."""
    expect(status(page)).to_have_count(1)
    assert not page.evaluate(OVERFLOWS), screen
    assert axe_violations(page) == [], screen
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(CONTRAST) == [], f"{screen}, dark"
    page.emulate_media(color_scheme="light")


def test_axe_finds_nothing_on_any_secondary_screen_in_either_theme(open_page):
    # 320 px is the width at which WCAG asks for no sideways scrolling.
    page = open_page(viewport={"width": 320, "height": 900}, reduced_motion="reduce")
    tap(page, *DEAD_END)
    press(page, "Menu")
    expect(page.get_by_role("heading", name="Menu")).to_be_focused()
    audit(page, "Menu")
    press(page, "Back")
    for title in SCREENS:
        open_screen(page, title)
        expect(page.get_by_role("heading", name=title, level=1)).to_be_focused()
        if title == "Paste a game":
            page.get_by_role("textbox").fill("./oo/ooo/oooo/ooooo")
            hears(page, "Read a position")
        if title == "Text and print":
            button(page, "Copy text").wait_for()
        audit(page, title)
        page.go_back()
        expect(page.locator("[data-hole]:focus")).to_have_count(1)


def test_axe_finds_nothing_in_any_state_of_the_main_screen_in_either_theme(open_page):
    page = open_page("#1.cut", reduced_motion="reduce", **PHONE)
    expect(page.get_by_role("alert")).to_be_visible()
    audit(page, "an alert")
    press(page, "Dismiss", "Solve", "Step forward")
    audit(page, "a solution")
    page.set_viewport_size({"width": 1280, "height": 800})
    audit(page, "a solution on a desktop")
    press(page, "Close solution")
    switch_on(page, "Coach")
    tap(page, *DEAD_END)
    audit(page, "the end")
    open_link(page, to_link(Game(ENGLISH.start, Goal.on("c4"))))
    tap(page, "d2")
    page.get_by_text("still in reach").wait_for()
    audit(page, "the coach")
    open_screen(page, "Analyse")
    expect(page.get_by_role("table")).to_be_visible()
    audit(page, "a proof")
    press(page, "Close")
    open_screen(page, "Lessons")
    choose(page, "Three in a line")
    audit(page, "a lesson")


def test_the_game_is_whole_at_200_percent_zoom(open_page):
    # A 1280 by 720 window at 200%.
    page = open_page(solver=False, viewport={"width": 640, "height": 360}, device_scale_factor=2)
    tap(page, "d2-d4")
    sees(page, ENGLISH.play("d2-d4"))
    assert not page.evaluate(OVERFLOWS)
    assert hole(page, "d4").bounding_box()["width"] >= 24
    for part in [page.get_by_role("group", name="Board"), status(page), button(page, "Copy link")]:
        expect(part).to_be_in_viewport(ratio=1)


def test_pegs_holes_and_marks_differ_in_forced_colours(open_page):
    page = open_page(solver=False, forced_colors="active", reduced_motion="reduce")
    tap(page, "d2-d4", "b3")
    for name, text_colour in [("c1", True), ("b3", False)]:
        paint = hole(page, name).locator(".peg")
        colour = page.locator("h1").evaluate("(h1) => getComputedStyle(h1).color")
        fill = paint.evaluate("(peg) => getComputedStyle(peg).backgroundColor")
        assert (fill == colour) is text_colour
    expect(hole(page, "d2").locator(".cup")).to_have_css("border-top-style", "solid")
    outline = "(hole) => getComputedStyle(hole, '::before').borderTopStyle"
    assert [hole(page, name).evaluate(outline) for name in ("d3", "d2")] == ["dashed", "none"]


def test_the_focus_stays_in_a_row_that_is_deleted_and_put_back(open_page):
    page = open_page(solver=False)
    tap(page, "d2-d4")
    change_board(page, "Triangle 15")
    open_screen(page, "Your games")
    bin_ = page.get_by_role("button", name="Delete")
    bin_.press("Enter")
    expect(page.locator(".removed button")).to_be_focused()
    page.keyboard.press("Enter")
    expect(bin_).to_be_focused()
