"""The JSON that each command prints."""

import io

import pytest

from pegsolitaire import Game
from tests.model import read_cases
from tests.text.samples import CONVENTIONS, ENGLISH, JUMPS, MIDGAME, diagram

DEAD_END = "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5"
FULL_NINE = "/".join(["o" * 9] * 4 + ["oooo.oooo"] + ["o" * 9] * 4)
COMMON = {"grid", "position", "goal"}
VERDICT = COMMON | {"verdict", "reason", "proof"}
HINT = VERDICT | {"jumps", "pegs_left", "best_proven"}


def subset(answer, **expected):
    return {field: answer[field] for field in expected} == expected


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("show", COMMON | {"pegs", "legal", "link"}),
        ("export", COMMON | {"text"}),
        ("check", VERDICT),
        ("hint", HINT),
        ("solve", HINT | {"moves", "fewest_moves_proven", "fewest_moves_bound"}),
    ],
)
def test_each_command_has_its_fields(ask, command, fields):
    answer = ask(command)
    assert set(answer) == fields
    assert subset(answer, grid="square", position=ENGLISH, goal={"finish": ["d4"]})


def test_solve_gives_a_line_to_the_centre(ask):
    answer = ask("solve")
    game = Game.named().play(*answer["jumps"])
    assert game.position.pegs == {"d4"}
    assert subset(answer, verdict="reachable", reason=None, pegs_left=1, moves=game.moves)


def test_a_hint_is_one_jump_that_keeps_the_goal_in_reach(ask):
    (jump,) = ask("hint", "--jumps", "d2-d4 f3-d3")["jumps"]
    assert ask("check", "--jumps", "d2-d4 f3-d3", "--jumps", jump)["verdict"] == "reachable"


def test_an_impossible_goal_comes_with_the_best_result_left(ask):
    answer = ask("solve", "--board", "french", "--empty", "D4")
    assert subset(answer, verdict="impossible", reason="class", pegs_left=2, best_proven=True)
    assert len(answer["jumps"]) == 34


@pytest.mark.parametrize("command", ["solve", "hint"])
@pytest.mark.parametrize(
    ("flags", "verdict", "pegs_left"),
    [
        (["--jumps", " ".join(JUMPS)], "reachable", 1),
        (["--pegs", 32], "reachable", 32),
        (["--jumps", DEAD_END], "impossible", 26),
        (["--position", "..."], "impossible", 0),
    ],
)
def test_a_finished_game_has_no_jumps(ask, command, flags, verdict, pegs_left):
    assert subset(ask(command, *flags), verdict=verdict, jumps=[], pegs_left=pegs_left)


def test_a_line_for_at_most_n_pegs_stops_at_n(ask):
    answer = ask("solve", "--pegs", 5)
    assert (len(answer["jumps"]), answer["goal"]) == (27, {"pegs": 5})


def test_an_undecided_hint_gives_no_jump(ask):
    answer = ask("hint", "--position", FULL_NINE, "--finish", "e5", "--seconds", 1e-6)
    assert subset(answer, verdict="undecided", reason=None, jumps=[], pegs_left=None)


def test_fewest_moves_are_proved_on_the_triangle_and_each_improvement_is_shown(run, ask):
    flags = ["solve", "--board", "triangle", "--finish", 1, "--fewest-moves"]
    assert subset(ask(*flags), moves=10, fewest_moves_proven=True)
    assert "Found a line of 10 moves" in run(*flags).err


@pytest.mark.parametrize(
    ("flags", "goal"),
    [
        (["--board", "wiegleb"], {"finish": ["e5"]}),
        (["--board", "triangle"], {"pegs": 1}),
        (["--empty", "d4"], {"pegs": 1}),
        (["--position", ENGLISH], {"pegs": 1}),
        ([f"--position={ENGLISH}", "--finish", "E5,c3"], {"finish": ["c3", "e5"]}),
        (["--finish", "any"], {"pegs": 1}),
    ],
)
def test_the_goal_follows_the_start_unless_given(ask, flags, goal):
    assert ask("show", *flags)["goal"] == goal


def test_the_grid_is_read_from_the_rows_unless_given(ask):
    assert subset(ask("show", "--position", "./oo/ooo"), grid="triangle", legal=["4-1", "6-1"])
    assert ask("show", "--position", "o", "--grid", "triangle")["grid"] == "triangle"


def test_a_link_brings_its_game_and_jumps_go_on_from_there(ask):
    link = ask("show", "--jumps", "d2-d4", "--pegs", 3)["link"]
    whole = ask("show", "--jumps", "d2-d4 f3-d3", "--pegs", 3)
    assert ask("show", "--link", f"https://example.org/pegs/{link}", "--jumps", "f3-d3") == whole
    assert ask("show", "--link", link, "--finish", "d1")["goal"] == {"finish": ["d1"]}


def test_a_file_in_another_notation_gives_the_same_answer_with_a_note(run, ask, tmp_path):
    path = tmp_path / "puzzle.txt"
    path.write_bytes(diagram(MIDGAME, CONVENTIONS["go"]).replace("\n", "\r\n").encode("utf-16"))
    assert ask("show", "--file", path) == ask("show", "--position", MIDGAME)
    assert "'●' is a peg" in run("show", "--file", path).err


@pytest.mark.parametrize("board", ["english", "triangle"])
def test_what_the_commands_print_reads_back_from_standard_input(run, ask, monkeypatch, board):
    def shown(*argv):
        printed = run(*argv, "--board", board).out
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(printed.encode())))
        return ask("show", "--file", "-")

    jump = ask("show", "--board", board)["legal"][0]
    expected = ask("show", "--board", board, "--jumps", jump)
    assert shown("export", "--jumps", jump) == shown("show", "--jumps", jump) == expected
    assert shown("solve")["pegs"] == 1


def test_an_option_picks_one_of_two_readings(run, ask):
    refusal = run("show", "--jumps", "3,1-3,3")
    assert refusal.status == 2
    assert "--reading jumps=xy" in refusal.err
    assert "--reading jumps=rc" in refusal.err
    picked = ask("show", "--jumps", "3,1-3,3", "--reading", "jumps=rc")
    assert picked == ask("show", "--jumps", "b4-d4")


def test_a_named_board_can_be_played_with_diagonal_jumps(ask):
    shown = ask("show", "--board", "european", "--empty", "d4", "--grid", "diagonal")
    assert (shown["grid"], len(shown["legal"])) == ("diagonal", 8)
    assert ask("show", "--link", shown["link"]) == shown


def test_a_diagonal_jump_can_win(ask):
    answer = ask("solve", "--position", "..o/.o./...", "--grid", "diagonal", "--finish", "a3")
    assert (answer["verdict"], answer["jumps"]) == ("reachable", ["c1-a3"])


def test_export_draws_the_jumps_played_or_else_a_solution(run, ask):
    flags = ["export", "--svg", "--position", "oo.o."]
    assert "1. a1-c1-e1" in run(*flags, "--finish", "e1").out
    played = ask(*flags, "--jumps", "a1-c1")["svg"]
    assert "1. a1-c1<" in played
    assert "the goal is not met" in played


def test_count_gives_the_number_as_text_or_null(ask, run):
    assert ask("count", "--board", "triangle", "--empty", "5")["solutions"] == "1550"
    assert ask("count", "--board", "european", "--empty", "d4")["solutions"] == "0"
    assert run("count", "--board", "triangle", "--empty", "5").out.endswith("1,550 solutions.\n")
    assert subset(ask("count", "--seconds", "1e-9"), solutions=None, stopped="time")
    assert "not counted. Time ran out" in run("count", "--seconds", "1e-9").out


def test_finishes_gives_a_verdict_for_every_hole(ask, run):
    verdicts = ask("finishes", "--board", "triangle")["finishes"]
    won = {"1", "7", "10", "13"}
    assert verdicts == {
        str(hole): "reachable" if str(hole) in won else "impossible" for hole in range(1, 16)
    }
    assert "can end on 1, 7, 10, 13." in run("finishes", "--board", "triangle").out
    assert "cannot end on any hole" in run("finishes", "--position", "o.o").out


def test_finishes_that_run_out_of_time_are_undecided(ask):
    answer = ask("finishes", "--board", "wiegleb", "--seconds", "1e-9")
    assert (answer["finishes"]["e5"], answer["stopped"]) == ("undecided", "time")


def test_a_triangles_holes_may_be_given_by_letter_and_row_in_every_flag(ask):
    lettered = ask("show", "--board=triangle", "--empty=c5", "--finish=C5", "--jumps=a3-c5")
    assert lettered == ask("show", "--board=triangle", "--empty=13", "--finish=13", "--jumps=4-13")


@pytest.mark.parametrize("command", ["show", "solve", "hint", "check"])
def test_a_full_board_is_told_to_remove_a_peg(run, command):
    assert "Remove a peg to start." in run(command, "--position=ooo/ooo/ooo").out


def test_one_cell_is_not_plural(run):
    assert "row 2 has 1 cell but" in run("show", "--position=ooo/o").err


def test_plan_gives_solves_fields_and_the_line_in_parts(ask, run):
    answer = ask("plan")
    assert answer.keys() == ask("solve").keys() | {"parts"}
    assert [jump for part in answer["parts"] for jump in part["jumps"]] == answer["jumps"]
    assert "three in a line: " in run("plan").out
    assert "Map of the" in run("export", "--svg").out


def test_explain_gives_solves_fields_and_a_trap_or_groups(ask, run):
    answer = ask("explain", "--position=oo...o", "--finish=c1")
    assert answer.keys() > ask("solve").keys()
    assert (answer["trap"], ask("explain")["trap"]) == (["f1"], None)
    assert "a peg is left on f1" in run("explain", "--position=oo...o", "--finish=c1").out
    assert ask("explain", "--position=oo...o")["groups"] == [["f1"], ["a1", "b1"]]


def test_problems_come_from_the_table_and_say_so_unless_they_are_searched_for(ask, run):
    for flags, is_stored in [((), True), (("--search",), False)]:
        rows = ask("problems", "--board=triangle", *flags)["problems"]
        assert rows[0].keys() >= {
            "empty",
            "finish",
            "verdict",
            "jumps",
            "moves",
            "fewest_moves_proven",
        }
        assert sum(row["verdict"] == "reachable" for row in rows) == 12
        assert ("beforehand" in run("problems", "--board=triangle", *flags).out) == is_stored


def test_daily_gives_shows_fields_for_the_days_puzzle_and_its_par(ask, run):
    answer = ask("daily", "--date=2027-01-05")
    assert answer.items() > ask("show", "--link", answer["link"]).items()
    assert answer["par"] == ask("solve", "--link", answer["link"], "--fewest-moves")["moves"]
    for bad in (
        ["daily", "--date=soon"],
        ["daily", "--board=european"],
        ["show", "--date=2027-01-05"],
    ):
        assert run(*bad).status == 2


def test_a_review_names_each_mistake_and_the_jump_that_hint_and_solve_give(ask, run):
    case = read_cases("games.jsonl")[0]
    jumps, answer = case["jumps"].split(), ask("review", "--jumps", case["jumps"])
    assert answer["best_results"] == case["fewest"]
    assert [each["jump"] for each in answer["mistakes"]] == [15, 19, 22, 25]
    for each in answer["mistakes"]:
        before = " ".join(jumps[: each["jump"] - 1])
        assert ask("hint", "--jumps", before)["jumps"] == each["line"][:1]
        assert ask("solve", "--jumps", before)["jumps"] == each["line"]
    text = run("review", "--jumps", case["jumps"]).out
    assert "Jump 15, e4-e2, lost the goal and took the best result from 1 to 2." in text


def test_a_review_that_runs_out_of_time_says_which_positions_are_open(ask, run):
    flags = ("review", "--board", "wiegleb", "--jumps", "e3-e5", "--seconds", 1e-9)
    answer = ask(*flags)
    assert (answer["best_results"], answer["stopped"]) == ([None, None], "time")
    assert "Not settled: the positions after 0, 1 jumps." in " ".join(run(*flags).out.split())


def test_put_back_says_which_peg_goes_back_and_which_hole_is_filled(ask, run):
    flags = ("put-back", "--position", "..o", "--finish", "a1,b1")
    answer = ask(*flags)
    assert (answer["back"], answer["jumps"], answer["fewest_back_proven"]) == (["a1-c1"], [], True)
    assert "1. Move the peg on c1 back to a1, and fill b1." in run(*flags).out
    assert "copied wrongly" in run("put-back", "--board", "european", "--empty", "d4").out
