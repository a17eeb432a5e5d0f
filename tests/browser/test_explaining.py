"""Wins as plans, losses as stories, and the solution pages that lead into them."""

import re

from playwright.sync_api import expect

from pegsolitaire import Game, Position, explain, to_link
from tests.browser.harness import PHONE, axe_violations
from tests.browser.player import (
    ENGLISH,
    button,
    hears,
    holes_with,
    open_link,
    open_screen,
    press,
    sees,
    solution,
    tap,
)

CROSS = Game(Position.from_rows("--...--/--.o.--/..ooo../...o.../...o.../--...--/--...--"), "d4")


def test_any_position_gets_a_plan_with_a_map_and_a_hint_marks_its_block(open_page):
    game = Game.named("english", "c2", "c2")
    page = open_page(to_link(game), **PHONE)
    press(page, "Solve", "Easy to remember")
    hears(page, re.compile(r"It has \d+ parts"))
    line = solution(page).all_inner_texts()
    assert game.play(line).position.pegs == {"c2"}
    first_block = page.locator("[data-part]:not([data-part*=run])").first
    step = first_block.evaluate("(item) => [...item.parentNode.children].indexOf(item)")
    press(page, *["Step forward"] * step)
    page.reload()
    assert len(holes_with(page, "in the block")) in (3, 6)
    assert holes_with(page, "helper")
    assert axe_violations(page) == []
    parts = page.locator("[data-part]").count()
    press(page, "Print")
    expect(page.locator(".diagrams .number")).to_have_text([str(n + 1) for n in range(parts)])

    open_link(page, to_link(Game(Position(ENGLISH.start.board, ["c3", "d3", "d4", "d5"]), "c3")))
    press(page, "Hint")
    hears(page, "Clear this line of three")
    tap(page, "c3-e3")
    assert holes_with(page, "in the block") == {"d3", "d4", "d5"}


def test_a_puzzles_review_gives_a_trap_as_the_cause_and_analyse_the_safe_jumps(open_page):
    page = open_page(to_link(CROSS), **PHONE)
    tap(page, "d3-d1", "d5-d3", "d3-f3")
    press(page, "Review")
    page.get_by_role("list", name="Mistakes").get_by_role("button", name="d3-d1").click()
    press(page, "Show me")
    page.reload()
    assert len(explain(CROSS.play("d3-d1")).trap) == 1
    expect(page.get_by_text("a peg is left in the marked hole")).to_be_visible()
    assert axe_violations(page) == []
    press(page, "Play again")
    sees(page, CROSS)
    open_screen(page, "Analyse")
    safe = page.get_by_role("group", name="Safe").get_by_role("button")
    expect(safe).to_have_text(["d3-b3", "d3-f3"])


def test_a_solution_page_steps_on_its_first_screen_and_opens_that_line_in_the_game(open_page):
    page = open_page("solutions/english.html", solver=False, **PHONE)
    for board in ("english", "european", "triangle"):
        page.goto(
            page.url.partition("?")[0].removesuffix("solutions/english.html")
            + f"solutions/{board}.html"
        )
        line = page.locator("[data-line]").first.get_attribute("data-line").split()
        for part in (page.locator(".now svg").first, button(page, "Next").first):
            expect(part).to_be_in_viewport(ratio=1)
        button(page, "Next").first.click()
        expect(page.locator(".now").first).to_contain_text(line[1])
        expect(page.locator(".steps").first).to_be_hidden()
        page.get_by_role("link").first.click()
        expect(solution(page)).to_have_text(line)
        expect(page.locator("[data-part]").first).to_be_visible()
        sees(page, Game.named(board))
