"""Every claim of the solver, and of each method alone, is compared with brute force."""

from collections import Counter
from itertools import count

import pytest

from pegsolitaire import Game, Goal, Position, check, solve
from pegsolitaire.solver.memory import Memory
from pegsolitaire.solver.questions.solve import Solve
from pegsolitaire.solver.steps import run_to_end, within
from pegsolitaire.solver.verdict import decide, front, last_jumps, sweep
from pegsolitaire.solver.verdict.beam import Beam
from pegsolitaire.solver.verdict.task import Longest, Lost, Task, Won
from tests.model import count_moves
from tests.solver.small_games import meets, small_game, wide_game


@pytest.fixture(scope="module")
def games():
    return [small_game(seed) for seed in range(1200)] + [wide_game(seed) for seed in range(30)]


def assert_true_answer(answer, game, model, reached):
    wins = [moves for pegs, moves in reached.items() if meets(game.goal, pegs)]
    end, fewest_pegs = model.replay(answer.jumps), min(map(len, reached))
    assert answer.verdict == ("reachable" if wins else "impossible"), game
    assert (answer.pegs_left, answer.moves) == (len(end), count_moves(answer.jumps)), game
    assert not answer.best_proven or len(end) == fewest_pegs, game
    assert not answer.fewest_moves_proven or answer.moves == min(wins), game
    if wins:
        assert meets(game.goal, end), game
        assert len(end) == min(game.goal.pegs, len(model.start)), game
    else:
        assert answer.best_proven, game


def test_the_sample_holds_every_awkward_kind_of_game(games):
    kinds = Counter()
    for game, model, reached in games:
        in_a_jump = {hole for ends, over in model.over.items() for hole in (*ends, over)}
        holes = len(model.names)
        kinds.update(
            {
                "no pegs": not model.start,
                "one peg": len(model.start) == 1,
                "no empty hole": len(model.start) == holes,
                "isolated hole": 0 < len(in_a_jump) < holes,
                "in pieces": "--/" in game.start.rows() and len(in_a_jump) < holes,
                "already met": meets(game.goal, model.start),
                "large tree": len(reached) > 500,
                "over 255 jumps": len(model.over) > 255,
                game.start.board.grid: True,
            }
        )
    assert len(kinds) == 11
    assert min(kinds.values()) >= 10, kinds


def test_verdicts_best_results_and_flags_are_true(games):
    for game, model, reached in games:
        answer = solve(game)
        assert_true_answer(answer, game, model, reached)
        assert check(game).verdict == answer.verdict


def test_they_are_as_true_when_the_first_beams_are_left_out(games, monkeypatch):
    monkeypatch.setattr(decide, "_FIRST_WIDTHS", (1,))
    for game, model, reached in games:
        assert_true_answer(solve(game), game, model, reached)


def test_they_are_as_true_when_every_level_is_sifted_by_pockets(games, monkeypatch):
    monkeypatch.setattr(decide, "_FIRST_WIDTHS", (1,))
    monkeypatch.setattr(front, "WORTH_POCKETS", 0)
    for game, model, reached in games[::3]:
        assert_true_answer(solve(game), game, model, reached)


def test_the_fewest_moves_are_found_and_proved(games):
    for game, model, reached in games:
        answer = solve(game, fewest_moves=True)
        assert_true_answer(answer, game, model, reached)
        assert answer.fewest_moves_proven == (answer.verdict == "reachable"), game


def test_searches_cut_off_and_rerun_with_the_same_memory_stay_true(games, monkeypatch):
    monkeypatch.setattr(decide, "_FIRST_WIDTHS", (1,))
    memory, cut_off = Memory(), 0
    for game, model, reached in games[::4]:
        fewest_pegs = min(map(len, reached))
        for looks_at_the_clock in (3, 10, 40, 150, 86_400):
            clock = count().__next__
            answer = run_to_end(Solve(game, memory).run(looks_at_the_clock, clock=clock))
            if not answer.stopped:
                break
            cut_off += 1
            assert answer.verdict != "impossible" or not any(meets(game.goal, p) for p in reached)
            assert answer.best_proven <= (len(model.replay(answer.jumps)) == fewest_pegs), game
        assert_true_answer(answer, game, model, reached)
    assert cut_off > 100


def test_a_diagonal_jump_is_not_barred_by_a_colouring_of_the_square_grid():
    game = Game(Position.from_rows("..o/.o./...", "diagonal"), Goal.on("a3"))
    assert list(map(str, solve(game).jumps)) == ["c1-a3"]


def can_be_split(task):
    return task.depth > last_jumps._LAST_JUMPS and len(task.endings() or range(9999)) < 600


METHODS = {
    "sweep": lambda task: sweep.sweep(task, sweep.Outlook()),
    "last jumps": last_jumps.by_last_jumps,
    "beam": lambda task: Beam(task).search(10**6),
    "wider beams": lambda task: decide._wider_beams(task, Beam(task), Longest()),
}


@pytest.mark.parametrize("method", METHODS)
def test_each_method_alone_agrees_with_brute_force(games, method, monkeypatch):
    monkeypatch.setattr(sweep, "_WORTH_SIFTING", 0)
    monkeypatch.setattr(last_jumps, "_MOST_TARGETS", 10**6)
    monkeypatch.setattr(decide, "_FIRST_WIDER", 1)
    monkeypatch.setattr(decide, "_WORTH_A_FORWARD_SIEVE", 4)
    monkeypatch.setattr(decide, "_HUDDLING_HOLES", 0)
    outcomes = Counter()
    for game, model, reached in games:
        task = Task.of(game.position, game.goal)
        if decide.at_a_glance(task) or (method == "last jumps" and not can_be_split(task)):
            continue
        outcome = run_to_end(METHODS[method](task))
        outcomes[type(outcome)] += 1
        assert isinstance(outcome, Won) == any(meets(game.goal, pegs) for pegs in reached), game
        if isinstance(outcome, Won):
            line = [game.start.board.jumps[jump] for jump in outcome.line]
            assert meets(game.goal, model.replay(line)), game
    assert set(outcomes) == {Won, Lost}
    assert min(outcomes.values()) > 80


def test_pegs_that_must_huddle_away_from_the_middle_are_won_with_little_work(monkeypatch):
    game = Game(
        Position.from_rows(
            "oo...ooo/..o.oooo/o...oooo/o..o...o/oo.....o/o..ooo.o/o....ooo/oo...ooo"
        )
    )
    task = Task.of(game.position, game.goal)

    def outcome():
        return run_to_end(within(decide._wider_beams(task, Beam(task), Longest()), 600_000))

    assert len(game.play(*(game.start.board.jumps[j] for j in outcome().line)).position.pegs) == 1
    monkeypatch.setattr(decide, "_HUDDLING_HOLES", 999)
    assert outcome() is None


def test_a_sweep_at_its_cap_is_followed_by_one_for_each_way_to_end(monkeypatch):
    monkeypatch.setattr(decide, "sweep", lambda *_: iter(()))
    monkeypatch.setattr(decide, "_wider_beams", lambda *_: iter(()))
    monkeypatch.setattr(decide, "_FIRST_WIDTHS", (1,))
    game = Game.named("triangle", "5", "5")
    assert check(game).verdict == "impossible"
    monkeypatch.setattr(last_jumps, "_MOST_TARGETS", 0)
    assert check(game).stopped == "caps"


def test_every_proof_that_is_shown_holds_on_the_model(games, monkeypatch):
    monkeypatch.setattr(decide, "_FIRST_WIDTHS", (1,))
    shown = Counter()
    for game, model, _ in games:
        answer = check(game)
        if not answer.proof:
            continue
        shown[answer.reason] += 1
        if answer.reason == "pagoda":
            weight = answer.proof["weights"]
            assert all(weight[a] + weight[over] >= weight[b] for (a, b), over in model.over.items())
            lightest = game.goal.finish or sorted(weight, key=weight.get)[: game.goal.pegs]
            assert answer.proof["needed"] == sum(map(weight.get, lightest))
            assert answer.proof["total"] == sum(map(weight.get, model.start))
            assert answer.proof["total"] < answer.proof["needed"]
        else:
            colour = answer.proof["colours"]
            assert all(
                len({colour[a], colour[o], colour[b]}) == 3 for (a, b), o in model.over.items()
            )
            counts = [sum(colour[hole] == n for hole in model.start) for n in range(3)]
            assert answer.proof["counts"] == counts
            goals = (
                [answer.proof["goal_counts"]]
                if game.goal.finish
                else [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
            )
            for goal in goals:
                assert len({(a - b) % 2 for a, b in zip(counts, goal, strict=True)}) == 2
    assert min(shown["class"], shown["pagoda"]) > 5
