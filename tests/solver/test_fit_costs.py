import random

import pytest

from datatools import move_costs
from datatools.costs import (
    FILE,
    as_primes,
    fit,
    random_task,
    score,
    source_with,
)
from pegsolitaire import Goal
from pegsolitaire.classics import BOARDS, known
from pegsolitaire.rules.grid import Grid
from pegsolitaire.solver.moves import rankings
from pegsolitaire.solver.questions.problems import problem_game
from pegsolitaire.solver.verdict.costs import COSTS, Costs
from pegsolitaire.solver.verdict.task import Task


def test_the_fit_gives_the_same_costs_every_time_and_its_trials_move_them():
    costs = fit(rounds=2, trials=8)
    assert costs == fit(rounds=2, trials=8)
    assert costs != fit(rounds=2, trials=1)


def test_the_costs_in_use_are_as_the_command_writes_them():
    assert source_with(COSTS) == FILE.read_text("utf-8")
    assert as_primes(COSTS) == list(COSTS)


def test_no_two_costs_share_a_factor_even_if_they_were_fitted_alike():
    primes = as_primes([0, 1, 6000, 6000, -6000])
    assert primes == [2, 3, 6007, 6011, -6029]


def test_on_unseen_tasks_the_costs_in_use_beat_their_first_guess_and_other_primes():
    dice = random.Random("unseen")
    tasks = [random_task(dice) for _ in range(150)]
    rivals = [fit(rounds=1, trials=1), Costs(*as_primes([5000] * len(COSTS))), Costs(*COSTS[::-1])]
    fitted, *others = (sum(score(task, costs) for task in tasks) for costs in [COSTS, *rivals])
    assert fitted > max(others)


def test_the_ranking_for_moves_is_replaced_only_by_a_better_one(tmp_path, monkeypatch):
    source, good = rankings.FILE.read_text("utf-8"), rankings.forward(Grid.TRIANGLE)
    assert move_costs.text_with(Grid.TRIANGLE, good) == source
    assert move_costs.ranking_of(move_costs.flat(good)) == good
    monkeypatch.setattr(rankings, "FILE", file := tmp_path / "forward.json")
    monkeypatch.setattr(
        "sys.argv", ["", "--board=triangle", "--rounds=2", "--trials=4", "--width=3"]
    )
    file.write_text(source)
    move_costs.main()
    poor = good._replace(move=-good.move)
    monkeypatch.setattr(move_costs, "score", lambda task, ranking, width: int(ranking == good))
    for in_use, new in [(good, poor), (poor, good)]:
        file.write_text(move_costs.text_with(Grid.TRIANGLE, in_use))
        monkeypatch.setattr(rankings, "forward", lambda _, in_use=in_use: in_use)
        monkeypatch.setattr(move_costs, "fitted", lambda *_, new=new: move_costs.flat(new))
        move_costs.main()
        assert file.read_text() == source


@pytest.mark.parametrize("name", ["wiegleb", "hexagon", "english-diagonal"])
def test_the_priced_shapes_save_moves_on_each_grid(name):
    board = BOARDS[name]
    games = [problem_game(board, row.empty, row.finish) for row in known(board)[:6]]
    tasks = [Task.of(game.start, Goal.at_most(1)) for game in games]
    ranking = rankings.forward(board.grid)
    plain = rankings.STEADY
    fitted, other = (sum(move_costs.score(t, each, 30) for t in tasks) for each in (ranking, plain))
    assert fitted > other
