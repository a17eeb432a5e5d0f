"""Hint, Solve, the coach and their reasons, through the real worker."""

import re

from playwright.sync_api import expect

from pegsolitaire import Game, Goal, Position, check, from_link, solve, to_link
from tests.browser.harness import PHONE
from tests.browser.player import (
    ENGLISH,
    TRIANGLE,
    TRIANGLE_LOSS,
    TRIANGLE_WIN,
    button,
    centre,
    change_board,
    copied_link,
    drag,
    hears,
    hole,
    holes_with,
    labels,
    open_link,
    open_screen,
    press,
    sees,
    solution,
    status,
    switch_on,
    tap,
)


def hinted_jump(page):
    press(page, "Hint")
    hears(page, "Try ")
    return re.search(r"\w+-\w+", status(page).inner_text())[0]


def verdict(game):
    return check(game).verdict


def test_hints_win_a_game_and_lead_to_the_fewest_pegs_once_it_is_lost(page):
    jump = hinted_jump(page)
    assert verdict(ENGLISH.play(jump)) == "reachable"
    assert holes_with(page, "suggested") == {jump.split("-")[0]}
    expect(page.locator(".board .arrow")).to_be_visible()
    for name in ["Undo", "Redo", "Restart", "Hint", "Solve", "Copy link"]:
        expect(button(page, name)).to_have_count(1)
    assert verdict(ENGLISH.play(hinted_jump(page))) == "reachable"

    change_board(page, "Triangle 15")
    assert holes_with(page, "suggested") == set()
    for _ in range(13):
        tap(page, hinted_jump(page))
    hears(page, "Solved!")
    press(page, "Hint")
    hears(page, "Solved!")

    press(page, "Restart")
    game = TRIANGLE.play(*TRIANGLE_LOSS[:5])
    tap(page, *TRIANGLE_LOSS[:5])
    assert verdict(game) == "impossible"
    expect(page.locator(".badge")).to_have_count(0)
    game = game.play(hinted_jump(page))
    hears(page, "The goal cannot be reached from here")
    hears(page, "to leave no more than that")
    best = int(re.search(r"Best now: (\d+) pegs", status(page).inner_text())[1])
    assert verdict(Game(game.position, Goal.at_most(best))) == "reachable"
    assert verdict(Game(game.positions[-2], Goal.at_most(best - 1))) == "impossible"

    press(page, "Undo")
    tap(page, TRIANGLE_LOSS[4])
    hears(page, "The goal cannot be reached")


def test_a_solution_is_stepped_through_without_touching_the_players_game(open_page):
    page = open_page(**PHONE)
    tap(page, "d2-d4", "f3-d3")
    press(page, "Undo", "Solve")
    hears(page, "Here is a way to win")
    line, own = solution(page).all_inner_texts(), ENGLISH.play("d2-d4")
    assert own.play(*line).position.pegs == {"d4"}
    moves = Game(own.position).play(*line).moves
    expect(page.get_by_text(f"30 jumps, {moves} moves")).to_be_in_viewport()
    expect(page.locator("li.starts-move")).to_have_count(moves)

    place = button(page, "Step forward").bounding_box()
    press(page, "Step forward", "Step forward", "Step forward", "Step back")
    assert button(page, "Step forward").bounding_box() == place
    press(page, "Undo", "Redo")
    sees(page, own.play(*line[:2]))
    solution(page).nth(27).click()
    page.reload()
    sees(page, own.play(*line[:28]))
    press(page, "Play")
    page.get_by_label("Pace").select_option("Quick")
    sees(page, own.play(*line))
    expect(button(page, "Play")).to_be_visible()
    press(page, "Close solution")
    sees(page, own)
    press(page, "Redo")
    sees(page, own.play("f3-d3"))

    press(page, "Solve")
    hears(page, "Here is a way to win")
    line = solution(page).all_inner_texts()
    press(page, "Step forward", "Step forward", "Continue from here")
    expect(solution(page)).to_have_count(0)
    page.reload()
    sees(page, own.play("f3-d3", *line[:2]))


def test_fewest_moves_says_when_its_line_is_proved_least(open_page):
    page = open_page(to_link(TRIANGLE))
    press(page, "Solve", "Fewest moves")
    hears(page, "10 moves, proved to be the fewest")
    assert TRIANGLE.play(*solution(page).all_inner_texts()).moves == 10


def test_the_board_stays_alive_during_a_search_and_a_stale_answer_is_never_shown(page):
    assert verdict(ENGLISH.play(hinted_jump(page))) == "reachable"
    # Wiegleb's fewest moves cannot be proved, so this search runs until it is stopped.
    game = Game.named("wiegleb").play("e3-e5", "c4-e4")
    open_link(page, to_link(game))
    press(page, "Solve", "Fewest moves")
    expect(solution(page)).to_have_count(41)
    press(page, "Cancel")
    hears(page, "cancelled")
    expect(solution(page)).to_have_count(41)
    press(page, "Close solution")

    def by_keyboard(page, jump):
        for name in jump.split("-"):
            hole(page, name).press("Enter")

    for make in [tap, by_keyboard, lambda page, jump: drag(page, *jump.split("-"))]:
        press(page, "Solve", "Fewest moves")
        expect(button(page, "Cancel")).to_be_visible()
        # Stepping keeps the line on view, whatever the search finds meanwhile.
        press(page, "Step forward")
        first, second = solution(page).all_inner_texts()[:2]
        other = next(j for j in map(str, game.play(first).position.legal_jumps()) if j != second)
        expect(button(page, "Cancel")).to_be_in_viewport()
        make(page, other)
        sees(page, game.play(first, other))
        expect(button(page, "Cancel")).to_have_count(0)
        expect(solution(page)).to_have_count(0)
        press(page, "Undo", "Undo")


def test_a_search_that_runs_out_of_time_is_undecided_and_not_impossible(new_profile, server):
    profile = new_profile()
    profile.add_init_script(
        """{
          const post = Worker.prototype.postMessage;
          Worker.prototype.postMessage = function (request) {
            post.call(this, request.seconds ? {...request, seconds: 0.001} : request);
          };
        }"""
    )
    page = profile.new_page()
    diamond = Game.named("diamond")
    last_two = diamond.play(*solve(diamond).jumps[:-1]).position.pegs
    page.goto(server.url + to_link(Game(diamond.start, Goal.on(*last_two))))
    for name in ["Hint", "Solve"]:
        press(page, name)
        hears(page, "Undecided")
        expect(page.get_by_text(re.compile("impossible|lost", re.IGNORECASE))).to_have_count(0)


def test_an_impossible_start_is_explained_and_its_proven_best_wins(open_page):
    game = Game(ENGLISH.start, Goal.on("c4"))
    page = open_page(to_link(game))
    open_screen(page, "Analyse")
    page.get_by_role("table").wait_for()
    colours = {name: label[-1] for name, label in labels(page).items()}
    for jump in game.start.board.jumps:
        assert {colours[name] for name in jump} == set("ABC")
    on_each = [sum(colours[peg] == colour for peg in game.start.pegs) for colour in "ABC"]
    cells = page.get_by_role("row", name="Now").get_by_role("cell")
    expect(cells).to_contain_text([f"{number}," for number in on_each])

    weighed = Position.from_rows("--oo.--/--oo.--/.o.o.oo/.o...o./.oo.ooo/--..o--/--o.o--")
    open_link(page, to_link(Game(weighed, Goal.on("d4"))))
    open_screen(page, "Analyse")
    expect(page.get_by_text("Each hole has a weight")).to_be_visible()
    weights = {name: int(label.rpartition(" ")[2]) for name, label in labels(page).items()}
    assert all(weights[a] + weights[b] >= weights[c] for a, b, c in weighed.board.jumps)
    assert sum(weights[peg] for peg in weighed.pegs) < weights["d4"]

    open_link(page, to_link(Game(Position(game.start.board, {"b4", "c4", "c1", "e7"}))))
    expect(page.get_by_text("3 pegs is the best there is, and counts as a win")).to_be_visible()
    tap(page, "b4-d4")
    hears(page, "that is a win")


def test_the_coach_judges_each_jump(open_page):
    page = open_page(to_link(TRIANGLE), **PHONE)
    switch_on(page, "Coach")
    page.reload()
    game, seen = TRIANGLE, set()
    for played in TRIANGLE_LOSS[:5]:
        for jump in game.position.legal_jumps():
            word = "safe" if verdict(game.play(jump)) == "reachable" else "losing"
            if jump.origin not in holes_with(page, "selected"):
                tap(page, jump.origin)
            expect(hole(page, jump.landing)).to_have_accessible_name(re.compile(f", {word}$"))
            seen.add((word, hole(page, jump.landing).locator("path").get_attribute("d")))
        page.keyboard.press("Escape")
        tap(page, played)
        game = game.play(played)
        hears(page, "can still win" if verdict(game) == "reachable" else "cannot be reached")
    assert len(seen) == len({shape for _, shape in seen}) == 2


def test_the_coach_names_the_best_of_an_impossible_start_and_counts_as_help(open_page):
    game = Game(TRIANGLE.start, Goal.on("2"))
    page = open_page(to_link(game))
    tap(page, *TRIANGLE_WIN[:2])
    switch_on(page, "Coach")
    expect(page.get_by_text("1 peg still in reach")).to_be_visible()
    expect(page.get_by_text("Still winnable")).to_have_count(0)
    press(page, "Menu")
    page.get_by_label("Coach").uncheck()
    press(page, "Back")
    tap(page, *TRIANGLE_WIN[2:])
    hears(page, "Nobody can leave fewer than one peg")
    open_screen(page, "Your progress")
    expect(page.locator(".bests li")).to_contain_text("the fewest pegs that this start allows")
    expect(page.locator(".bests li")).to_contain_text("Won with help")


def test_the_solvers_verdict_outlasts_news_of_a_peg_in_hand(open_page):
    page = open_page(to_link(ENGLISH.play("d2-d4", "d5-d3", "b4-d4", "d3-d5")))
    switch_on(page, "Coach")
    tap(page, "d6")
    hears(page, "keeps the best result")
    press(page, "Solve")
    expect(solution(page)).to_have_count(26)
    hears(page, "The goal cannot be reached from here")


def test_analyse_gives_the_finishes_the_count_and_the_fewest_moves(open_page):
    page = open_page(to_link(TRIANGLE), **PHONE)
    open_screen(page, "Analyse")
    hears(page, "You can still win")
    expect(page.get_by_text("29,760")).to_be_visible()
    expect(page.get_by_text("10 moves, proved to be the fewest")).to_be_visible()
    page.get_by_role("radio", name="The last peg").check()
    expect(page.get_by_text("Wherever there is a tick: 1, 7, 10, or 13.")).to_be_visible()
    assert holes_with(page, "the last peg can end here") == {"1", "7", "10", "13"}
    press(page, "Fewest moves")
    expect(page.get_by_text("13 jumps, 10 moves")).to_be_visible()


def test_analyse_sorts_the_jumps_and_draws_only_the_one_that_is_tapped(open_page):
    game = TRIANGLE.play(*TRIANGLE_WIN[:4])
    page = open_page(to_link(game), **PHONE)
    open_screen(page, "Analyse")
    expect(page.locator(".board .arrow")).to_have_count(0)
    for name, kind, look in [("Safe", "reachable", "arrow"), ("Losing", "impossible", "mistake")]:
        jumps = [
            str(each) for each in game.position.legal_jumps() if verdict(game.play(each)) == kind
        ]
        buttons = page.get_by_role("group", name=name).get_by_role("button")
        expect(buttons).to_have_text(jumps)
        buttons.last.click()
        expect(page.locator(".board .arrow")).to_have_class([re.compile(look)])
        expect(page.locator(".board")).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".hole-name")).to_have_count(15)


def test_a_solution_opens_on_step_forward_and_keys_step_through_it_off_the_board(open_page):
    page = open_page(to_link(TRIANGLE))
    hole(page, "1").press("s")
    expect(button(page, "Step forward")).to_be_focused()
    line = solution(page).all_inner_texts()
    right, left = "ArrowRight", "ArrowLeft"
    for key, step in [(left, 0), (right, 1), ("End", 13), (right, 13), (left, 12), ("Home", 0)]:
        page.keyboard.press(key)
        sees(page, TRIANGLE.play(line[:step]))
    hole(page, "4").press(right)
    expect(hole(page, "5")).to_be_focused()
    sees(page, TRIANGLE)


def test_the_fewest_moves_go_on_with_the_move_under_way(open_page):
    jumps = "070q041400041x1t1k0t1t1d1z0z170e0n231z1y1j0u"
    page = open_page(f"#1.english.3y26pdr.f1ekg.j{jumps}.1ceje50")
    press(page, "Solve", "Fewest moves")
    hears(page, "proved to be the fewest. The whole game then takes 25 moves.")
    expect(solution(page).first).to_have_text("c4-c2")
    expect(page.get_by_text("25 moves in all")).to_be_visible()


def test_the_screen_stays_awake_for_as_long_as_a_solution_is_open(new_profile, server):
    profile = new_profile()
    profile.add_init_script(
        """window.locks = 0;
        const request = async () => (locks++, { release: () => locks-- });
        Object.defineProperty(navigator, "wakeLock", { value: { request } });"""
    )
    page = profile.new_page()
    page.goto(server.url + to_link(TRIANGLE))
    press(page, "Solve", "Step forward")
    assert page.evaluate("locks") == 1
    press(page, "Close solution")
    assert page.evaluate("locks") == 0


def test_a_refused_wake_lock_is_asked_for_again_at_the_next_tap(new_profile, server):
    profile = new_profile()
    profile.add_init_script(
        """window.locks = 0;
        const request = async () => {
          if (!window.isAllowed) throw new DOMException("no recent tap", "NotAllowedError");
          return locks++, { release: () => locks-- };
        };
        Object.defineProperty(navigator, "wakeLock", { value: { request } });"""
    )
    page = profile.new_page()
    page.goto(server.url + to_link(TRIANGLE))
    press(page, "Solve", "Step forward")
    page.reload()
    hears(page, "Step 1")
    assert page.evaluate("(window.isAllowed = true, locks)") == 0
    press(page, "Step forward")
    assert page.evaluate("locks") == 1


def test_a_wooden_board_can_be_followed_through_a_reload_and_a_slip(page):
    tap(page, "d2-d4")
    press(page, "Solve", "Step forward", "Turn the board")
    expect(page.get_by_label("Pace")).to_be_visible()
    assert from_link(copied_link(page)) == ENGLISH.play("d2-d4")
    line = solution(page).all_inner_texts()
    press(page, "Close solution")
    page.reload()
    press(page, "Undo")
    hears(page, "Step 1")
    assert solution(page).all_inner_texts() == line
    assert centre(page, "d1")[0] > centre(page, "d4")[0] + 50
