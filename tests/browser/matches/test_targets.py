from playwright.sync_api import expect

from tests.browser.matches.table import MARKUP, STUCK_AT_FOUR, TO_ONE, Table


def take_turn(table, player, jumps):
    table.press("Start turn")
    table.play(player, jumps)
    table.press("End turn")
    table.wait(1)


def test_alone_a_missed_round_is_tried_again_and_a_reload_keeps_the_turn(table):
    table.set_up_targets(first_target=2)
    take_turn(table, "You", STUCK_AT_FOUR)
    table.press("Start turn")
    table.play("You", TO_ONE[:4])
    table.double_tap("End turn")
    table.wait(5)
    table.confirm("End turn")
    table.press("Start turn")
    table.play("You", TO_ONE[:2])
    table.page.reload()
    expect(table.page.get_by_role("heading", name="Round 2 of 2")).to_be_visible()
    expect(table.button("Undo")).to_have_count(0)
    table.play("You", TO_ONE[2:])
    table.hears("You get a point")
    table.press("End turn")
    table.sees_scorecard("You 2 scored ×2 2 tries 1 scored 2 3")  # noqa: RUF001


def test_undo_to_the_start_of_a_reopened_turn_leaves_its_board_open(table):
    table.open_from_menu("Beat the target")
    table.page.get_by_label("Allow undo").check()
    table.press("Continue", "Start turn")
    table.play("You", TO_ONE[:1])
    table.press("Back")
    table.page.get_by_role("button", name="Not finished").click()
    table.press("Undo")
    table.has_pegs("You", 6)


def test_a_second_tab_follows_the_same_match(table, server):
    table.set_up_targets("Ann", MARKUP, first_target=1)
    other = Table(table.page.context.new_page())
    other.page.goto(server.url)
    other.open_match(f"Ann and {MARKUP}")
    take_turn(table, "Ann", STUCK_AT_FOUR)
    other.hears(f"{MARKUP} to play")
    take_turn(other, MARKUP, TO_ONE)
    table.sees_scorecard(f"{MARKUP} 1 scored 1 1", "Ann 4 missed 0 4")


def test_on_a_phone_each_round_stands_under_its_target_and_totals_are_labelled(table):
    table.page.set_viewport_size({"width": 320, "height": 568})
    table.set_up_targets("Ann", "Bartholomew", first_target=3)
    expect(table.page.locator("tr")).to_have_count(3)
    edges = """(rows) => rows.map((row) => [...row.querySelectorAll(
      ":scope > :not(:first-child, .total)")].map((cell) => [cell.offsetLeft, cell.offsetWidth]))"""
    head, *rows = table.page.locator("tr").evaluate_all(edges)
    assert rows == [head, head]
    assert sum(width for _, width in head) > 280
    label = "(cell) => getComputedStyle(cell, '::before').content"
    assert "Points" in table.page.locator("td.total").first.evaluate(label)
