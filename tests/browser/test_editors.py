"""Choosing a board and making a start: the boards screen and the screens that it leads to."""

import json
import re
from itertools import pairwise

from playwright.sync_api import expect

from pegsolitaire import Game, Goal, Position, from_link, problems, solve, to_link
from tests.browser.harness import PHONE
from tests.browser.player import (
    ENGLISH,
    TRIANGLE,
    button,
    centre,
    change_board,
    choose,
    copied_link,
    drag,
    hears,
    hole,
    holes_with,
    labels,
    open_backup,
    open_link,
    open_screen,
    press,
    sees,
    switch_on,
    tap,
)

DRAWN = Game(Position.from_rows(".ooo/oooo/oooo"))

MARKUP = '<img src=x onerror="alert(1)">&amp;'


def bins(page):
    return page.get_by_role("button", name=re.compile("^Delete"))


def tab(page, name):
    page.get_by_role("radio", name=name, exact=True).check()


def counts(page, pegs):
    expect(page.locator(".side > .note").last).to_contain_text(f"{pegs} pegs")


def open_goal(page):
    open_screen(page, "Solve my board")
    tab(page, "Goal")


def choose_sheet(page, grid, rows, columns=None):
    page.get_by_label("Grid").select_option(grid)
    page.get_by_label("Rows").select_option(str(rows))
    if columns:
        page.get_by_label("Columns").select_option(str(columns))


def test_one_tap_on_a_full_board_starts_the_game_without_the_solver(open_page):
    page = open_page(to_link(TRIANGLE), solver=False, **PHONE)
    press(page, "Pick empty hole")
    hears(page, "Tap a peg to take it out")
    assert list(labels(page).values()) == [f"{number}, peg" for number in range(1, 16)]
    page.evaluate("addEventListener('click', () => { window.isClicked = true; }, true)")
    page.touchscreen.tap(*centre(page, "5"))
    sees(page, Game.named("triangle", "5"))
    assert not page.evaluate("window.isClicked")
    assert from_link(copied_link(page)) == Game.named("triangle", "5")

    press(page, "Pick empty hole")
    page.get_by_role("combobox").select_option("english")
    hole(page, "d4").press("Enter")
    assert from_link(copied_link(page)) == ENGLISH


def test_the_chooser_shows_which_finishes_and_complements_are_possible(open_page):
    page = open_page(to_link(TRIANGLE), **PHONE)
    open_goal(page)
    page.get_by_label("A hole").check()
    expect(page.get_by_text("11 impossible")).to_be_visible()
    expect(page.get_by_text("4 possible")).to_be_visible()
    assert holes_with(page, "possible") == {"1", "7", "10", "13"}
    expect(button(page, "Play")).to_be_disabled()
    tab(page, "Pegs")
    assert holes_with(page, "impossible") == set()
    tap(page, "1", "5")
    tab(page, "Goal")
    tap(page, "1")
    hears(page, "one peg, but not in the ringed hole")
    tap(page, "13")
    hears(page, "You can finish in the ringed hole")
    press(page, "Play")
    assert from_link(copied_link(page)) == Game(Game.named("triangle", "5").start, Goal.on("13"))

    open_screen(page, "Classic problems")
    expect(page.get_by_text("12 possible")).to_be_visible()
    expect(page.get_by_text("3 impossible")).to_be_visible()
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    assert holes_with(page, "impossible") == {"5", "8", "9"}
    page.get_by_role("combobox").select_option("european")
    expect(page.get_by_text("33 impossible")).to_be_visible()
    page.get_by_role("combobox").select_option("english")
    hole(page, "c1").press("Enter")
    page.reload()
    expect(page.get_by_role("button", name="End in c1")).to_contain_text("par 16")
    page.get_by_role("button", name="End in c1").click()
    assert from_link(copied_link(page)) == Game(Game.named("english", "c1").start, Goal.on("c1"))


def test_the_classic_problems_need_no_solver_and_show_the_ones_that_were_won(open_page):
    page = open_page(solver=False)
    change_board(page, "Triangle 15")
    open_screen(page, "Classic problems")
    tap(page, "1")
    hears(page, "the last peg can end in these 4 holes")
    expect(page.get_by_text("beforehand")).to_be_visible()
    expect(hole(page, "13").locator(".mark")).to_have_attribute("data-text", "13")
    page.get_by_role("button", name=re.compile(r"End in 1\b")).click()
    tap(page, *map(str, solve(Game(TRIANGLE.start, Goal.on("1"))).jumps))
    press(page, "Try another hole")
    expect(page.get_by_text("1 won")).to_be_visible()
    assert holes_with(page, "won") == {"1"}


def test_a_drawn_boards_problems_are_searched(open_page):
    first = next(row for row in problems(DRAWN.start.board) if row.verdict == "reachable")
    page = open_page(to_link(DRAWN))
    sees(page, DRAWN)
    open_screen(page, "Classic problems")
    tap(page, first.empty)
    row = page.get_by_role("button", name=f"End in {first.finish}")
    expect(row).to_contain_text(f"par {first.moves}", ignore_case=True)
    expect(page.get_by_text("beforehand")).to_have_count(0)


def test_a_drawn_boards_problems_stay_not_known_if_their_search_cannot_go_on(open_page):
    page = open_page(to_link(DRAWN))
    sees(page, DRAWN)
    page.evaluate("void (Worker.prototype.postMessage = function () { window.silent = this; })")
    open_screen(page, "Classic problems")
    holes = set(DRAWN.start.board.holes)
    expect(page.get_by_text(f"Still checking {len(holes)}")).to_be_visible()
    assert holes_with(page, "still checking") == holes
    page.evaluate("silent.onmessage({data: {type: 'failed', detail: 'out of memory'}})")
    expect(page.get_by_text(f"{len(holes)} not known")).to_be_visible()
    assert holes_with(page, "not known") == holes
    tap(page, min(holes))
    hears(page, "It is not known whether this can be won")


def test_every_kind_of_goal_can_be_chosen_without_the_solver(open_page):
    page = open_page(solver=False)
    open_goal(page)
    expect(page.get_by_text("5 possible")).to_be_visible()
    page.get_by_label("Pattern").check()
    tap(page, "c3", "e3", "d4")
    page.reload()
    press(page, "Play")
    assert from_link(copied_link(page)).goal == Goal.on("c3", "e3")
    for kind, buttons, goal in [("At most", ["More", "More", "Fewer"], 3), ("Anywhere", [], 1)]:
        open_goal(page)
        page.get_by_label(kind).check()
        press(page, *buttons, "Play")
        assert from_link(copied_link(page)).goal == Goal.at_most(goal)
    change_board(page, "English 33")
    assert from_link(copied_link(page)) == ENGLISH


def test_set_pegs_can_be_undone_or_left_and_keeps_the_game_it_replaces(open_page):
    page = open_page(solver=False, **PHONE)
    tap(page, "d2-d4")
    open_screen(page, "Solve my board")
    press(page, "Fill")
    hears(page, "The board is full.")
    press(page, "Close")
    sees(page, ENGLISH.play("d2-d4"))

    open_screen(page, "Solve my board")
    press(page, "Clear")
    drag(page, "a4", "g4")
    drag(page, "e4", "g4")
    hole(page, "d3").press("Space")
    press(page, "Invert")
    assert len(holes_with(page, "peg")) == 28
    page.reload()
    press(page, "Undo")
    tab(page, "Goal")
    page.get_by_label("A hole").check()
    tap(page, "d5")
    press(page, "Play")
    game = Game(Position(ENGLISH.start.board, {"a4", "b4", "c4", "d4", "d3"}), Goal.on("d5"))
    assert from_link(copied_link(page)) == game
    press(page, "Undo")
    sees(page, ENGLISH.play("d2-d4"))


def test_no_tap_in_start_and_goal_loses_a_set_position(open_page):
    start = Position(ENGLISH.start.board, {"c4", "d4", "d3"})
    page = open_page(to_link(Game(start)), solver=False)
    open_goal(page)
    tap(page, "e4")
    press(page, "Triangle 15")
    tab(page, "Pegs")
    press(page, "Undo", "Play")
    assert from_link(copied_link(page)) == Game(start, Goal.on("e4"))


def test_a_drawn_board_is_named_kept_edited_and_shared_and_its_name_stays_text(page, open_page):
    open_screen(page, "Draw board")
    press(page, "Next: set pegs")
    hears(page, "A board needs holes")
    assert len(labels(page)) == 49
    drag(page, "b2", "e2", "e4")
    choose_sheet(page, "square", 9, 9)
    hole(page, "i9").press("Enter")
    tap(page, "a1")
    press(page, "Undo")
    page.get_by_label("Name of the board").fill(MARKUP)
    page.reload()
    assert len(labels(page)) == 81
    press(page, "Next: set pegs")
    counts(page, 6)
    press(page, "Fill")
    tap(page, "b2")
    press(page, "Play")
    tap(page, "d2-b2")
    game = from_link(link := copied_link(page))
    assert list(game.start.board.holes) == ["b2", "c2", "d2", "e2", "e3", "e4", "i9"]

    friend = open_page(link)
    sees(friend, game)
    change_board(friend, "English 33")
    press(friend, "Previous game", "Boards")
    choose(friend, "Keep this board")
    choose(friend, MARKUP)
    expect(friend.get_by_role("heading", name=MARKUP)).to_be_visible()
    expect(friend.locator("img")).to_have_count(0)
    friend.close()

    press(page, "Boards", f"Delete {MARKUP}", "Put it back", f"Edit {MARKUP}")
    choose_sheet(page, "square", 7, 7)
    press(page, "Next: set pegs")
    counts(page, 5)
    assert holes_with(page, "empty") == {"b2"}
    press(page, "Clear")
    expect(button(page, "Play")).to_be_disabled()
    press(page, "Undo", "Play")
    assert len(labels(page)) == 6
    press(page, "Boards")
    expect(bins(page)).to_have_count(1)


def test_a_new_name_changes_nothing_else_and_a_double_tap_deletes_one_board(open_page):
    page = open_page(solver=False, **PHONE)
    for name in ["Ann", "Bo", "Cy"]:
        open_screen(page, "Draw board")
        choose_sheet(page, "triangle", 5)
        press(page, "Fill")
        page.get_by_label("Name of the board").fill(name)
        page.keyboard.press("Enter")
        counts(page, 14)
        tap(page, "11")
        tab(page, "Goal")
        tap(page, "13")
        press(page, "Play")
        expect(page.get_by_role("heading", name=name)).to_be_visible()
    game = from_link(copied_link(page))
    assert (len(game.start.pegs), game.goal) == (13, Goal.on("13"))

    press(page, "Boards", "Edit Cy")
    page.get_by_label("Name of the board").fill("Di")
    for name in ("Pegs", "Shape", "Pegs"):
        tab(page, name)
    press(page, "Play")
    assert from_link(copied_link(page)) == game

    press(page, "Boards")
    button(page, "Delete Ann").dblclick(delay=75)
    expect(button(page, "Put it back")).to_have_count(1)
    press(page, "Back", "Boards")
    expect(bins(page)).to_have_text(["Delete Bo", "Delete Di"])


def test_a_diagonal_board_and_one_of_128_holes_get_links_hints_and_the_coach(open_page):
    page = open_page(**PHONE)
    switch_on(page, "Coach")
    open_screen(page, "Draw board")
    choose_sheet(page, "diagonal", 16, 16)
    press(page, "Fill", "Next: set pegs")
    hears(page, "256 holes. A board can have at most 128, so take 128 away.")
    page.get_by_label("Rows").select_option("8")
    hears(page, "128 holes. That is the most a board can have.")
    press(page, "Next: set pegs")
    counts(page, 127)
    press(page, "Clear")
    for name in ["p8", "o7", "m5", "k3"]:
        hole(page, name).press("Enter")
    press(page, "Play")
    expect(page.get_by_role("heading", name="Drawn board (diagonal)")).to_be_visible()
    hole(page, "p8").press("Enter")
    hole(page, "n6").press("Enter")
    hears(page, "You can still win")
    game = from_link(copied_link(page))
    assert (game.start.board.grid, len(game.start.board.holes)) == ("diagonal", 128)
    page.reload()
    sees(page, game)
    press(page, "Hint")
    expect(hole(page, "n6")).to_have_accessible_name(re.compile("suggested"))

    press(page, "Boards", "Edit Drawn board (diagonal)")
    expect(page.get_by_label("Grid")).to_have_value("diagonal")
    assert len(holes_with(page, "empty")) == 128


def test_an_imported_board_has_its_picture_and_edit_and_tick_before_it_is_opened(page):
    board = Position.from_rows("oo.").board
    link = to_link(Game(Position(board, {"a1", "b1"})))
    best = {"won": True, "pegs": 1, "moves": 1, "milliseconds": 1}
    record = {"link": link, "name": "", "mode": {"kind": "free"}, "unaided": best, "helped": None}
    shelves = {"board": {"row": {"link": link}}, "record": {link[1:]: record}}
    text = json.dumps({"format": "pegsolitaire-export", "version": 1, "shelves": shelves})
    open_backup(page)
    file = {"name": "boards.json", "mimeType": "application/json", "buffer": text.encode()}
    page.get_by_label("Import a file").set_input_files(file)
    hears(page, "1 board")
    press(page, "Close", "Boards")
    row = page.get_by_role("listitem").filter(has=button(page, "Edit Drawn board"))
    expect(row.locator(".picture")).to_be_visible()
    expect(row.get_by_title("Won", exact=True)).to_be_visible()


def test_the_content_security_policy_stops_an_inline_script(open_page):
    page = open_page(solver=False)
    refused = page.evaluate(
        """() => new Promise((resolve) => {
          addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
          window.ran = resolve;
          const script = document.createElement("script");
          script.text = "ran('it ran')";
          document.head.append(script);
        })"""
    )
    assert refused.startswith("script-src")


def test_a_draft_closed_by_back_is_offered_and_not_imposed(open_page):
    page = open_page(solver=False)
    for editor, drafted in [("Draw board", "3 holes"), ("Solve my board", "29 pegs")]:
        open_screen(page, editor)
        fresh = labels(page)
        tap(page, "c1", "d1", "e1")
        expect(page.get_by_text(drafted)).to_be_visible()
        before = labels(page)
        page.go_back()
        expect(button(page, "Menu")).to_be_visible()
        page.reload()
        open_screen(page, editor)
        assert labels(page) == fresh
        button(page, "Bring it back").dblclick(delay=75)
        assert labels(page) == before
        press(page, "Close")


def test_copy_my_board_keeps_the_goal(open_page):
    page = open_page(solver=False)
    press(page, "Solve my board")
    tap(page, "c1")
    press(page, "Play")
    assert from_link(copied_link(page)).goal == Goal.on("d4")


def test_no_editor_opens_a_game_of_several_pegs_that_is_won_already(open_page):
    two = Position(ENGLISH.start.board, {"c4", "d4"})
    page = open_page(to_link(Game(two)), solver=False)
    open_goal(page)
    page.get_by_label("At most").check()
    expect(button(page, "More")).to_be_disabled()
    press(page, "Play")
    assert from_link(copied_link(page)).goal == Goal.at_most(1)

    open_link(page, to_link(Game(Position(two.board, {"c4", "d4", "d3"}), Goal.at_most(2))))
    press(page, "Solve my board")
    tap(page, "d3")
    for name in ("Pegs", "Goal"):
        tab(page, name)
        hears(page, "This meets the goal already")
        expect(button(page, "Play")).to_be_disabled()


def test_a_named_drawing_outlasts_a_reload_and_back_and_forward_make_no_second_one(open_page):
    page = open_page(solver=False)
    open_screen(page, "Draw board")
    choose_sheet(page, "triangle", 5)
    page.get_by_label("Name of the board").fill("Oak")
    press(page, "Fill")
    tab(page, "Goal")
    page.get_by_label("A hole").check()
    tap(page, "7")
    page.reload()
    tab(page, "Pegs")
    assert holes_with(page, "goal") == {"7"}
    page.go_back()
    page.go_forward()
    press(page, "Play")
    assert from_link(copied_link(page)).goal == Goal.on("7")

    press(page, "Boards", "Edit Oak")
    page.get_by_label("Name of the board").fill("Elm")
    page.go_back()
    expect(page.get_by_role("heading", name="Elm")).to_be_visible()
    press(page, "Boards")
    expect(bins(page)).to_have_text(["Delete Elm"])


def test_nothing_covers_the_choosers_controls_on_a_phone(open_page):
    page = open_page(solver=False, **PHONE)
    open_goal(page)
    controls = [page.get_by_label("A hole"), button(page, "Play"), page.get_by_role("combobox")]
    boxes = [control.bounding_box() for control in controls]
    assert all(above["y"] + above["height"] <= below["y"] for above, below in pairwise(boxes))


def test_a_problem_from_a_table_has_its_par_and_the_european_ones_open_on_a_start(open_page):
    page = open_page("problems/triangle.html", solver=False)
    page.get_by_role("table").get_by_role("link").first.click()
    press(page, "Close solution")
    expect(page.locator(".task")).to_contain_text(f"par {problems('triangle')[0].moves}")
    change_board(page, "European 37")
    open_screen(page, "Classic problems")
    expect(hole(page, "c1")).to_have_accessible_name(re.compile("^c1, empty"))
    expect(page.get_by_role("listitem")).to_have_count(4)
