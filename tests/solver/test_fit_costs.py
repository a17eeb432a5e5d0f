import random

from datatools import move_costs
from datatools.costs import (
    FILE,
    as_primes,
    fit,
    random_task,
    score,
    source_with,
)
from pegsolitaire.solver.verdict.costs import COSTS, Costs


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


def test_the_costs_for_moves_are_replaced_only_by_better_ones(tmp_path, monkeypatch):
    source = move_costs.FILE.read_text("utf-8")
    assert source_with(move_costs.COSTS, move_costs.FILE) == source
    monkeypatch.setattr(move_costs, "FILE", file := tmp_path / "costs.py")
    monkeypatch.setattr(
        "sys.argv", ["", "--board=triangle", "--rounds=2", "--trials=4", "--width=3"]
    )
    file.write_text(source)
    move_costs.main()
    good, poor = move_costs.COSTS, Costs(*(-cost for cost in COSTS))
    monkeypatch.setattr(move_costs, "score", lambda task, costs, width: int(costs == good))
    for in_use, fitted in [(good, poor), (poor, good)]:
        file.write_text(source_with(in_use, file))
        monkeypatch.setattr(move_costs, "COSTS", in_use)
        monkeypatch.setattr(move_costs, "fit", lambda *_, fitted=fitted: fitted)
        move_costs.main()
        assert file.read_text() == source
