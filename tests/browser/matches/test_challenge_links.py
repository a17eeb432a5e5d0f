import zlib

from playwright.sync_api import expect

from pegsolitaire import Game, Position, from_link, to_link
from tests.browser.matches.table import CROSS, MARKUP, TO_ONE
from tests.browser.player import tap


def with_fields(game, *fields):
    """A link whose check is right, whatever its fields say."""
    body = ".".join([to_link(game)[1:].rpartition(".")[0], *fields])
    check = zlib.crc32(body.encode())
    digits = ("0123456789abcdefghijklmnopqrstuvwxyz"[check // 36**i % 36] for i in range(6, -1, -1))
    return f"#{body}.{''.join(digits)}"


def test_two_devices_swap_links_and_agree_on_the_standings(new_table):
    ann = new_table()
    ann.set_up_race("By link", MARKUP, undo=True)
    challenge = ann.copy("challenge")
    ann.start()
    ann.wait(12.3)
    ann.play(MARKUP, TO_ONE)
    ann.wait(2)
    anns_result = ann.copy("result")
    assert from_link(anns_result) == CROSS.play(*TO_ONE)

    bo = new_table(challenge)
    expect(bo.page.locator("dd")).to_have_text(
        ["English 33 · 6 pegs to start", "1:00", "Allowed", "Off"]
    )
    bo.page.get_by_label("Your name").press_sequentially("Bo Éa")
    bo.page.goto(anns_result)
    bo.sees_standings(f"{MARKUP} 1 peg in 0:12.3 · their own timing")
    bo.start()
    bo.wait(8)
    bo.page.goto(challenge)
    expect(bo.clock).to_have_text("0:52")
    bo.play("Bo Éa", TO_ONE)
    bo.wait(2)
    bo.hears("Bo Éa wins")
    expect(bo.page.locator("img")).to_have_count(0)

    ann.page.goto(bo.copy("result"))
    ann.hears("Bo Éa wins")
    ann.sees_standings("Bo Éa 1 peg in 0:08.0 · their own timing", f"{MARKUP} 1 peg in 0:12.3")


def test_a_friends_game_opens_under_their_name_until_it_is_played_on(new_table, server):
    table = new_table(server.url + with_fields(CROSS.play(TO_ONE[0]), "cabc-60-0.rbo-900.pQm8"))
    expect(table.page.get_by_role("heading", name="Race 1")).to_be_visible()
    expect(table.page.get_by_text("Without a name, the others see you as Player")).to_be_visible()
    table.start()
    table.wait(65)
    table.press("Go over this game: Bo")
    table.page.reload()
    expect(table.page.get_by_role("heading", name="Bo\u2019s game")).to_be_visible()
    expect(table.status).to_have_text("Bo’s game. This game already has 1 jump. 5 pegs left.")  # noqa: RUF001
    tap(table.page, TO_ONE[1])
    expect(table.page.get_by_role("heading", name="English 33")).to_be_visible()


def test_a_link_with_unsound_terms_gives_a_message_and_keeps_the_game(table, server):
    table.page.goto(server.url + with_fields(CROSS.play(*TO_ONE), "rann-900"))
    expect(table.page.get_by_role("alert")).to_contain_text("Your game is as you left it")
    expect(table.page.get_by_label("d5, peg")).to_be_visible()


def test_a_challenge_on_a_drawn_diagonal_board_opens_with_its_name(new_table, server):
    strip = Game(Position.from_rows("o.../.o../..../...o", "diagonal"))
    table = new_table(server.url + with_fields(strip, "nU3RyaXA", "cabc-60-0"), solver=True)
    expect(table.page.locator("dd").first).to_have_text("Strip (diagonal)")
    table.start()
    table.play("You", ["a1-c3", "d4-b2"])
    table.wait(2)
    table.hears("Solved in")


def test_where_the_clipboard_is_refused_the_link_is_shown(table):
    table.page.evaluate("void (navigator.clipboard.writeText = () => Promise.reject())")
    table.set_up_race("By link", "Ann")
    table.press("Copy challenge link")
    assert (
        from_link(table.page.get_by_role("textbox", name="Challenge link").input_value()) == CROSS
    )
