from statistics import median

import pytest

from pegsolitaire import Game, Goal, Position, plan, solve
from pegsolitaire.solver.bits.layout import layout_of
from pegsolitaire.solver.plans.patterns import PATTERNS, blocks
from pegsolitaire.solver.questions import Hint
from tests.bench.case import game_of
from tests.model import Model, count_moves, read_cases
from tests.solver.small_games import meets, small_game


def check_parts(game, answer):
    """Each part is one peg's run, or takes pegs off and leaves all else as it was."""
    assert tuple(jump for part in answer.parts for jump in part.jumps) == answer.jumps
    model, played = Model(game.position.rows(), game.start.board.grid), []
    for part in answer.parts:
        before, after = model.replay(played), model.replay(played := [*played, *part.jumps])
        if part.pattern == "run":
            assert count_moves(part.jumps) == 1
        else:
            assert after == before - set(part.block)
            assert {*part.helpers} <= after
    mapped = [hole for part in answer.parts for hole in part.region]
    assert len(mapped) == len(set(mapped))
    return model.replay(played)


@pytest.mark.parametrize(("board", "usual"), [("english", 8), ("european", 11)])
def test_the_classic_problems_have_plans_of_few_parts(board, usual):
    counts = []
    for case in (each for each in read_cases("problems.jsonl") if each["board"] == board):
        answer = plan(game := game_of(case), seconds=600)
        assert check_parts(game, answer) == game.goal.finish
        counts.append(len(answer.parts))
    assert median(counts) <= usual
    assert max(counts) <= 15


def test_a_plan_does_all_that_brute_force_can_on_small_games():
    for seed in range(400):
        game, _, reached = small_game(seed)
        answer = plan(game)
        end = check_parts(game, answer)
        is_won = any(meets(game.goal, pegs) for pegs in reached)
        assert (answer.verdict == "reachable") == is_won == meets(game.goal, end), seed
        assert is_won or len(end) == min(map(len, reached)), seed


@pytest.mark.parametrize("name", ["european", "triangle28", "hexagon"])
def test_every_block_takes_its_own_pegs_off_and_changes_nothing_else(name):
    layout = layout_of(Game.named(name).start.board)
    assert {block.pattern for block in blocks(layout)} == set(PATTERNS)
    for block in blocks(layout):
        pegs = block.needed
        for jump in block.line:
            assert jump in layout.legal(pegs)
            pegs ^= layout.flips[jump]
        assert pegs & ~block.needed == 0


def test_a_lost_goal_gets_a_plan_for_the_best_result():
    answer = plan(Game.named("european", "d4"))
    assert (answer.verdict, answer.pegs_left, answer.best_proven) == ("impossible", 2, True)
    assert len(answer.parts) <= 12


def test_a_plan_draws_its_map():
    assert "Map of the" in plan(Game.named())._repr_svg_()
    assert "Map of the" not in solve(Game.named())._repr_svg_()


def test_a_hint_begins_a_block_where_one_wins_and_not_where_one_loses():
    board = Game.named().start.board
    three = Position(board, ["c3", "d3", "d4", "d5"])
    for finish, pattern in [("c3", "three"), ("f3", None)]:
        question = Hint(Game(three, Goal.on(finish)))
        answer = question.ask()
        assert (question.fields()["part"] or {}).get("pattern") == pattern
        assert answer.verdict != "reachable" or three.play(answer.jumps).pegs == {finish}
