from collections import Counter
from itertools import combinations

import pytest

from pegsolitaire import Game, explain
from pegsolitaire.solver.traps import traps
from tests.bench.case import game_of
from tests.model import read_cases
from tests.solver.small_games import meets, small_game


def is_trap(holes, endings):
    return all(not ending.isdisjoint(holes) for ending in endings)


@pytest.mark.parametrize("is_sampled", [False, True])
def test_traps_and_groups_equal_brute_force_on_small_games(is_sampled, monkeypatch):
    if is_sampled:
        monkeypatch.setattr(traps, "_WORTH_SAMPLING", 0)
        monkeypatch.setattr(traps, "_SAMPLE_WIDTHS", (1, 3))
    seen = Counter()
    for seed in range(600):
        game, model, reached = small_game(seed)
        answer, finish = explain(game), game.goal.finish
        if any(meets(game.goal, pegs) for pegs in reached):
            assert (answer.trap, answer.groups, answer.left_behind) == (None, None, ()), seed
            continue
        endings = [pegs for pegs in reached if not model.options(pegs)]
        assert len(answer.left_behind) == answer.pegs_left
        assert set(answer.left_behind) <= model.start
        if finish and model.options(finish):
            assert answer.trap is None, seed
            seen["the goal is no ending"] += 1
        elif finish:
            holes = sorted(frozenset().union(*endings) - finish)
            sizes = (n for n in (1, 2, 3) for t in combinations(holes, n) if is_trap(t, endings))
            assert len(answer.trap or ()) == next(sizes, 0), seed
            assert not answer.trap or (
                is_trap(answer.trap, endings) and finish.isdisjoint(answer.trap)
            )
            seen[len(answer.trap or ())] += 1
        elif answer.groups:
            assert all({*a}.isdisjoint(b) for a, b in combinations(answer.groups, 2))
            assert min(map(len, reached)) >= len(answer.groups) > game.goal.pegs, seed
            assert (
                never_meet(answer.groups, model)
                if answer.apart
                else all(is_trap(each, endings) for each in answer.groups)
            )
            seen["apart" if answer.apart else "two traps"] += 1
    kinds = (0, 1, 2, 3, "apart", "two traps", "the goal is no ending")
    assert all(seen[kind] for kind in kinds), seen


def test_every_reason_implies_its_verdict():
    """Were the goal met on the way, what the reason says of the endings would be false."""
    given = 0
    for seed in range(600, 1000):
        game, model, _ = small_game(seed)
        answer, finish = explain(game), game.goal.finish
        if answer.trap:
            assert not model.options(finish), seed
            assert not is_trap(answer.trap, [finish]), seed
        if answer.groups:
            assert finish is None, seed
            assert len(answer.groups) > game.goal.pegs, seed
            # Two traps speak of endings, and only a lone peg is always one.
            assert answer.apart or game.goal.pegs == 1, seed
        given += bool(answer.trap or answer.groups)
    assert given > 40
    assert explain(Game("oo.oo.", goal="c1,d1")).trap is None


def never_meet(groups, model):
    """No peg ever jumps over one of another group."""
    waiting = [frozenset((hole, n) for n, group in enumerate(groups) for hole in group)]
    seen = set(waiting)
    while waiting:
        pegs = dict(waiting.pop())
        for (origin, landing), after in model.options(frozenset(pegs)).items():
            if pegs[origin] != pegs[model.over[origin, landing]]:
                return False
            following = frozenset((hole, pegs.get(hole, pegs[origin])) for hole in after)
            waiting += {following} - seen
            seen.add(following)
    return True


def test_the_smallest_trap_is_found_in_positions_from_real_games():
    for case in read_cases("traps.jsonl"):
        assert len(explain(game_of(case), seconds=600).trap or ()) == (case["trap_size"] or 0)


def test_no_trap_is_claimed_from_a_list_of_endings_that_was_cut_short(monkeypatch):
    case = next(each for each in read_cases("traps.jsonl") if each["trap_size"] == 3)
    monkeypatch.setattr(traps, "_MOST_IN_A_LEVEL", 760)
    answer = explain(game_of(case))
    assert (answer.verdict, answer.trap) == ("impossible", None)
