"""Text in and out: the paste box, the export, the diagrams and the problem report."""

import re

from playwright.sync_api import expect

import pegsolitaire
from pegsolitaire import Game, Position, from_link, to_link
from pegsolitaire.rules.link import write_link
from pegsolitaire.text import write_game
from tests.browser.harness import PHONE
from tests.browser.player import (
    ENGLISH,
    TRIANGLE,
    button,
    copied_link,
    hears,
    open_screen,
    press,
    sees,
    solution,
    tap,
)

BOOK = "Problem 7\n  1\n 1 1\n1 0 1\n1 1 1 1\n1 1 1 1 1\n"


def paste(page, text):
    page.get_by_role("textbox").fill(text)


def test_pasted_text_is_previewed_before_it_replaces_anything(open_page):
    page = open_page(**PHONE)
    open_screen(page, "Paste a game")
    paste(page, "d2-d4 f3-d3 a3-a5")
    hears(page, re.compile(r"Jump 3 \(a3-a5\) cannot be made"))
    expect(button(page, "Open game")).to_have_count(0)
    paste(page, "o" * 70_000)
    hears(page, "The most that can be read is 64 KB")
    paste(page, "1. D2 → D4\r\n2. F3 → D3")
    hears(page, "Read 2 jumps, leaving 30 pegs")
    press(page, "Close")
    sees(page, ENGLISH)

    open_screen(page, "Paste a game")
    paste(page, "3,1-3,3")
    hears(page, "more than one way")
    page.get_by_role("button", name="its column, then its row").click()
    preview = page.get_by_role("region", name="Preview")
    expect(preview.get_by_role("figure")).to_have_text(
        [re.compile("32 pegs"), re.compile("31 pegs")]
    )
    press(page, "Step through", "Redo")
    sees(page, ENGLISH.play("d2-d4"))
    open_screen(page, "Text and print")
    expect(page.get_by_role("list", name="Diagrams")).to_contain_text("1. d2-d4")
    press(page, "Close")

    open_screen(page, "Paste a game")
    file = {"name": "book.txt", "mimeType": "text/plain", "buffer": BOOK.encode("utf-16")}
    page.get_by_label("Open a file").set_input_files(file)
    expect(preview).to_contain_text("Triangle 15")
    page.reload()
    press(page, "Open game")
    sees(page, Game.named("triangle", "5"))

    open_screen(page, "Paste a game")
    paste(page, page.url + to_link(TRIANGLE.play("4-1"))[:-2])
    hears(page, "cut short or altered")
    paste(page, page.url + to_link(TRIANGLE.play("4-1")))
    press(page, "Open game")
    sees(page, TRIANGLE.play("4-1"))


def test_a_game_with_its_solution_prints_and_exports_as_text_that_reads_back(page):
    tap(page, "d2-d4")
    press(page, "Solve")
    expect(solution(page)).to_have_count(30)
    line = ["d2-d4", *solution(page).all_inner_texts()]
    open_screen(page, "Text and print")
    with page.expect_download() as download:
        press(page, "Save as a file")

    page.evaluate("window.print = () => { document.title = 'printed' }; null")
    press(page, "Print the diagrams")
    expect(page).to_have_title("printed")
    page.emulate_media(media="print")
    steps = page.get_by_role("list", name="Diagrams").get_by_role("listitem")
    captions = [*(f"{n}. {jump}" for n, jump in enumerate(line, 1)), "1 peg left"]
    expect(steps.locator("span")).to_have_text(captions)
    # One path holds all the pegs, and each begins with a move.
    assert steps.nth(1).locator(".filled").get_attribute("d").count("M") == 31
    expect(page.get_by_role("button")).to_have_count(0)
    page.emulate_media(media="screen")

    press(page, "Close")
    open_screen(page, "Paste a game")
    page.get_by_label("Open a file").set_input_files(download.value.path())
    press(page, "Open game")
    assert from_link(copied_link(page)) == ENGLISH.play(*line)


def test_a_name_and_diagonal_jumps_come_in_with_a_link_and_go_out_as_text(page):
    game = Game(Position.from_rows("o../.o./...", "diagonal")).play("a1-c3")
    open_screen(page, "Paste a game")
    paste(page, f"Try mine (https://example.org/{write_link(game, 'Kite')}). It is easy!")
    press(page, "Open game")
    sees(page, game)
    open_screen(page, "Text and print")
    expect(page.get_by_role("textbox")).to_have_value(write_game(game, name="Kite"))


def test_a_problem_report_holds_the_position_and_the_version(open_page, server):
    page = open_page(solver=False, permissions=["clipboard-read", "clipboard-write"])
    tap(page, "d2-d4")
    page.goto(server.url + "?problem")
    page.get_by_label("What happened").fill("A peg fell off")
    page.reload()
    press(page, "Copy report")
    hears(page, "copied")
    report = page.evaluate("navigator.clipboard.readText()")
    assert report.startswith("A peg fell off")
    assert server.url + to_link(ENGLISH.play("d2-d4")) in report
    assert f"Version: {pegsolitaire.__version__}" in report
