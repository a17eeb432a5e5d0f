"""The pockets' sieve drops no position that can be won, and some that no pagoda rules out."""

import random

import pytest

from pegsolitaire import Game, Goal, Position, check
from pegsolitaire.solver.bits.layout import layout_of
from pegsolitaire.solver.steps import run_to_end
from pegsolitaire.solver.verdict.pockets import PocketSieve, pockets_of
from pegsolitaire.solver.verdict.simplex import Simplex

BOARDS = [
    ("..../..../..../....", "square"),
    ("-...-/...../...../-...-", "square"),
    ("......./.......", "square"),
    ("./../.../..../.....", "triangle"),
    ("..../..../....", "diagonal"),
]


def leading_to(layout, target):
    """Every position from which the target can be reached."""
    found, level = set(), {target}
    while level:
        found |= level
        level = {p ^ layout.flips[jump] for p in level for jump in layout.legal(layout.full ^ p)}
    return found


@pytest.mark.parametrize(("rows", "grid"), BOARDS)
def test_no_position_that_leads_to_the_target_is_dropped(rows, grid):
    layout, rng = layout_of(Position.from_rows(rows, grid).board), random.Random(1)
    beyond_pagodas = 0
    for pegs_left in (1, 1, 2, 3, 5):
        target = sum(1 << hole for hole in rng.sample(range(layout.size), pegs_left))
        winners, sieve = list(leading_to(layout, target)), PocketSieve(layout, target)
        sample = rng.sample(range(layout.full), 40)
        for pegs in sample + winners[-3:]:
            run_to_end(sieve.study([pegs]))
        assert all(run_to_end(sieve.passes(winners)))
        for pegs, passes in zip(sample, run_to_end(sieve.passes(sample)), strict=True):
            beyond_pagodas += not passes and not run_to_end(Simplex(layout).fit(pegs, target))
    assert beyond_pagodas


def test_the_pockets_of_wieglebs_board_are_its_arms():
    layout = layout_of(Game.named("wiegleb").start.board)
    arms = [("def", "123"), ("def", "789"), ("abc", "456"), ("ghi", "456")]
    assert {pocket.holes for pocket in pockets_of(layout)} == {
        layout.bits(column + row for column in columns for row in rows) for columns, rows in arms
    }


def test_a_game_that_is_lost_after_four_jumps_on_wieglebs_board_is_proved_lost():
    rows = (
        "---ooo---/---ooo---/---ooo---/ooooooooo/o..o.oo../ooooooooo/---ooo---/---ooo---/---ooo---"
    )
    assert check(Game(rows, Goal.at_most(1)), seconds=600).verdict == "impossible"
