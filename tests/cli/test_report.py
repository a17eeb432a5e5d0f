"""What a person sees in the terminal."""

import pytest

from pegsolitaire import Answer, Game, Goal, Verdict
from pegsolitaire.cli.progress import Progress
from pegsolitaire.cli.reasons import reason_lines
from pegsolitaire.cli.report import answer_report
from pegsolitaire.solver.answer import Explanation


def words(text):
    return " ".join(text.split())


def test_show_draws_the_board_with_its_labels(run):
    assert run("show", "--position", "-oo/oo.").out.startswith(
        "4 pegs on a drawn board of 5 holes\n\n     a b c\n  1    o o\n  2  o o .\n\n"
        "Goal: one peg anywhere\nLegal jumps: a2-c2\nLink: #1."
    )


def test_a_triangle_has_its_hole_numbers_beside_it(run):
    assert "o o o o o 11 12 13 14 15" in words(run("show", "--board", "triangle").out)


def test_a_start_with_no_jump_is_declared_over(run):
    assert "the game is over" in run("show", "--position", "o.o").out


def test_runs_are_grouped_into_moves(run):
    out = run("solve", "--position", "oo.o.", "--finish", "e1").out
    assert "2 jumps in 1 move" in out
    assert out.endswith("  1. a1-c1-e1\n")


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        (["--position", "o.o"], "no jump is left"),
        (["--position", "..."], "no pegs"),
        (["--position", "oo.", "--finish", "a1,c1"], "needs 2 pegs and the board has only 2"),
        (["--board", "european", "--empty", "d4"], "12 on A (even), 12 on B (even) and 12 on C"),
        (["--finish", "c4"], "The goal has 0 on A (even), 0 on B (even) and 1 on C (odd)"),
    ],
)
def test_an_impossible_verdict_gives_a_reason_to_follow(run, flags, reason):
    assert reason in words(run("check", *flags).out)


def test_a_pagoda_is_drawn_with_its_totals():
    game = Game.named("triangle")
    proof = {"weights": {"1": 13, "2": -1}, "total": -1, "needed": 13}
    lines = reason_lines(game, Answer(Verdict.IMPOSSIBLE, "pagoda", proof=proof))
    assert [line.split() for line in lines[2:4]] == [["13"], ["-1", "0"]]
    assert "It is -1, and the goal needs 13." in words(" ".join(lines))


def test_undecided_is_never_called_impossible():
    game = Game.named()
    answer = Answer(jumps=game.play("d2-d4").jumps, pegs_left=31)
    report = answer_report("solve", game, answer, fewest_moves=False)
    assert "Undecided" in report
    assert "a better one may exist" in report
    assert "mpossible" not in report


@pytest.mark.parametrize("verdict", [Verdict.UNDECIDED, Verdict.IMPOSSIBLE])
def test_more_seconds_are_suggested_only_when_time_ran_out(verdict):
    def report(stopped):
        return words(answer_report("solve", Game.named(), Answer(verdict, stopped=stopped), False))

    assert "Time ran out. More --seconds may" in report("time")
    assert "gave up" in report("caps")
    assert "--seconds may" not in report("caps") + report(None)


def test_progress_is_silent_at_first_and_then_logs_now_and_then(capsys):
    times = iter([0, 0.5, 1.2, 1.5, 3.4])
    progress = Progress(False, lambda: next(times))
    for searched in (10, 2000, 3000, 4000):
        progress(Answer(pegs_left=3), searched)
    assert capsys.readouterr().err.splitlines() == [
        "1 s, 2,000 positions: searching, best so far 3 pegs",
        "3 s, 4,000 positions: searching, best so far 3 pegs",
    ]


def test_moves_that_are_not_proved_the_fewest_read_as_a_range():
    game = Game("oo./.../oo.", Goal.at_most(2))
    answer = Answer(Verdict.REACHABLE, jumps=game.play("a1-c1 a3-c3").jumps, fewest_moves_bound=1)
    assert "2 moves; the fewest is 1 to 2:" in answer_report("solve", game, answer, True)


def test_one_peg_that_is_left_behind_is_not_spoken_of_as_several(run):
    out = run("explain", "--position", "oo.oo.", "--finish", "c1,d1").out
    assert "however you play on" not in out
    game = Game("oo.", goal="a1")
    answer = Explanation(verdict=Verdict.IMPOSSIBLE, reason="exhausted", left_behind=("a1",))
    assert "never takes the peg on a1." in " ".join(reason_lines(game, answer))
