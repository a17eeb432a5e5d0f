"""A review is compared with brute force, both when it ends and when it is cut off."""

import random
from collections import Counter
from itertools import count

import pytest

from pegsolitaire import Game, review
from pegsolitaire.solver.questions import Hint
from pegsolitaire.solver.questions import review as reviewing
from pegsolitaire.solver.steps import run_to_end
from tests.model import Model, read_cases
from tests.solver.small_games import meets, small_game

WHOLE_GAMES = read_cases("games.jsonl")


@pytest.fixture(scope="module")
def games():
    """Each game with, for each of its positions, a model, the best result and the verdict."""
    found = []
    for seed in range(500):
        game, rng = small_game(seed)[0], random.Random(seed)
        while (legal := game.position.legal_jumps()) and rng.random() < 0.95:
            game = game.play(rng.choice(legal))
        models = [Model(each.rows(), each.board.grid) for each in game.positions]
        reached = [model.fewest_moves() for model in models]
        best = [min(map(len, each)) for each in reached]
        wins = [any(meets(game.goal, pegs) for pegs in each) for each in reached]
        found.append((game, models, best, wins))
    return found


def assert_true_review(said, game, models, best, wins):
    verdicts = ["reachable" if won else "impossible" for won in wins]
    assert all(a in (b, None) for a, b in zip(said.best_results, best, strict=True)), game
    assert all(a in (b, "undecided") for a, b in zip(said.verdicts, verdicts, strict=True)), game
    mistakes = [
        n for n in range(1, len(best)) if not wins[n] and (wins[n - 1] or best[n] > best[n - 1])
    ]
    for n, played, line, after, loses_goal in said.mistakes:
        assert (n in mistakes, played, loses_goal) == (True, game.jumps[n - 1], wins[n - 1]), game
        end = models[n - 1].replay(line)
        assert meets(game.goal, end) if loses_goal else len(end) == best[n - 1], game
        assert said.best_results[n] in (len(models[n].replay(after)), None), game
    if not said.stopped:
        assert ([*said.best_results], [*said.verdicts]) == (best, verdicts), game
        assert [each.jump for each in said.mistakes] == mistakes, game


def test_a_review_agrees_with_brute_force(games):
    kinds = Counter()
    for game, models, best, wins in games:
        said = review(game)
        assert not said.stopped, game
        assert_true_review(said, game, models, best, wins)
        kinds.update((m.loses_goal, best[m.jump] > best[m.jump - 1]) for m in said.mistakes)
    assert len(kinds) == 3
    assert min(kinds.values()) >= 10, kinds


def test_a_review_that_is_cut_off_or_short_of_work_says_nothing_false(games, monkeypatch):
    monkeypatch.setattr(reviewing, "_GLIMPSE_WIDTH", 1)
    monkeypatch.setattr(reviewing, "_FIRST_WORK", 5)
    cut_off = 0
    for game, *truth in games[::2]:
        lines = set()
        for looks_at_the_clock in (3, 15, 60, 200, 86_400):
            said = run_to_end(reviewing.Reviewing(game).run(looks_at_the_clock, count().__next__))
            assert_true_review(said, game, *truth)
            earlier, lines = lines, {(each.jump, each.line) for each in said.mistakes}
            assert earlier <= lines, game
            if not said.stopped:
                break
            cut_off += 1
        assert not said.stopped, game
    assert cut_off > 100


@pytest.mark.parametrize("case", WHOLE_GAMES, ids=range(len(WHOLE_GAMES)))
def test_a_whole_game_has_the_exhaustive_best_results_and_the_jumps_of_a_hint(case):
    game = Game.named(case["board"], case["empty"]).play(case["jumps"])
    question = reviewing.Reviewing(game)
    said = question.ask(600)
    assert [*said.best_results] == case["fewest"]
    for mistake in said.mistakes:
        before = Game(game.start, game.goal, game.jumps[: mistake.jump - 1])
        assert Hint(before).ask(600).jumps == mistake.line
        assert Hint(before, question.memory).ask(600).jumps == mistake.line
