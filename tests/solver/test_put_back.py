"""Putting pegs back is compared with brute force, both when it ends and when it is cut off."""

import random
from collections import Counter
from functools import cache
from itertools import count

import pytest

from pegsolitaire import Game, Goal, Position, put_back
from pegsolitaire.solver.questions import put_back as putting
from pegsolitaire.solver.steps import run_to_end
from pegsolitaire.solver.verdict import front
from tests.bench.random_games import random_game
from tests.model import Model, read_cases, replayed
from tests.solver.small_games import meets, small_game


def fewest_back(model, goal):
    @cache
    def wins(pegs):
        return meets(goal, pegs) or any(map(wins, model.options(pegs).values()))

    level, depth = {model.start}, 0
    while level and not any(map(wins, level)):
        level = {before for pegs in level for before in model.undoings(pegs).values()}
        depth += 1
    return depth if level else None


@pytest.fixture(scope="module")
def games():
    """Small games at their start and, since few of those can be mended, played out at random."""
    found = []
    for seed in range(700):
        start, rng = small_game(seed)[0], random.Random(seed)
        if len(start.start.board.holes) <= 16:
            for game in {start, random_game(rng, start, 0)}:
                model = Model(game.position.rows(), game.position.board.grid)
                found.append((game, fewest_back(model, game.goal)))
    return found


def assert_true(said, game, fewest):
    if said.back is None:
        assert (said.jumps, said.position, said.fewest_back_proven) == ((), None, False), game
        assert fewest is None or not said.reason, game
        return
    model = Model(game.position.rows(), game.position.board.grid)
    assert model.undo(said.back) == said.position.pegs, game
    assert meets(game.goal, replayed(Game(said.position), said.jumps)), game
    assert not said.reason, game
    assert len(said.back) == fewest or not said.fewest_back_proven, game


@pytest.mark.parametrize(("alone", "sifting"), [(10**9, 0), (0, 300)])
def test_the_backward_jumps_agree_with_brute_force(games, monkeypatch, alone, sifting):
    monkeypatch.setattr(putting, "_PROOF_ALONE", alone)
    monkeypatch.setattr(putting, "_WORTH_SIFTING", sifting)
    kinds = Counter()
    for game, fewest in games:
        said = put_back(game)
        assert_true(said, game, fewest)
        assert not said.stopped, game
        assert said.reason if fewest is None else said.fewest_back_proven, game
        kinds[said.reason or min(fewest, 2)] += 1
    assert min(kinds[kind] for kind in ("class", "exhausted", 0, 1, 2)) >= 10, kinds


def test_a_search_that_is_cut_off_says_nothing_false(games, monkeypatch):
    monkeypatch.setattr(putting, "_PROOF_ALONE", 0)
    monkeypatch.setattr(putting, "_MOST_STARTS", 6)
    monkeypatch.setattr(front, "MOST_IN_LEVEL", 6)
    stops = Counter()
    for game, fewest in games:
        for steps in (2, 12, 30, 1000):
            said = run_to_end(putting.PuttingBack(game).run(steps, count().__next__))
            assert_true(said, game, fewest)
            assert bool(said.stopped) != bool(said.reason or said.fewest_back_proven), game
            stops[said.stopped, said.back is None] += 1
    assert len(stops) == 6, stops


@pytest.mark.parametrize("case", read_cases("putbacks.jsonl"), ids=lambda case: case["position"])
def test_the_fewest_backward_jumps_are_those_of_an_exhaustive_search(case):
    game = Game(Position.from_rows(case["position"], case["grid"]))
    said = put_back(game)
    assert_true(said, game, case["back"])
    assert said.fewest_back_proven


def test_the_class_rule_answers_without_a_search():
    said = put_back(Game.named("european", empty="d4"))
    assert (repr(said), said.searched) == ("<PutBack: none can help (class)>", 0)


def test_a_goal_with_more_pegs_is_met_by_backward_jumps_alone():
    said = put_back(Game("..o", Goal.on("a1", "b1")))
    assert repr(said) == "<PutBack: 1 peg back, the fewest: a1-c1; then the goal is met>"
    assert "Move the peg on c1 back to a1, and fill b1" in said._repr_svg_()


def test_a_goal_far_back_in_the_game_is_found():
    game = random_game(random.Random(1), Game.named(), 0)
    far_back = Game(game.position, Goal.on(*game.positions[2].pegs))
    said = put_back(far_back, seconds=600)
    assert_true(said, far_back, len(game.jumps) - 2)
    assert said.fewest_back_proven
