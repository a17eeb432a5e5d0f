"""Fits the beams' costs and writes them to the wheel's `costs.py`.

Each trial makes up a task, moves every cost up or down at random, and runs a narrow beam with
those costs and with the opposite ones. After a round of trials the costs go the way that did better
(simultaneous perturbation). The dice are seeded, so the result is always the same.
"""

import argparse
import random
from collections.abc import Callable, Sequence
from itertools import count
from math import isqrt

from pegsolitaire.rules.board import Board
from pegsolitaire.rules.grid import Grid
from pegsolitaire.rules.named import BOARD_NAMES, named_start
from pegsolitaire.solver.bits.layout import Layout, layout_of
from pegsolitaire.solver.steps import run_to_end
from pegsolitaire.solver.verdict.beam import Beam
from pegsolitaire.solver.verdict.classes import lone_holes
from pegsolitaire.solver.verdict.costs import Costs
from pegsolitaire.solver.verdict.task import Longest, Task, Won
from sitebuild.project import PYPKG

FILE = PYPKG / "pegsolitaire/solver/verdict/costs.py"
ROUNDS, TRIALS = 160, 250
_WIDTH = 12
# Each cost's first guess, and how far a trial moves it. Only their ratios matter, so `flaw` stays.
_GUESS = Costs(2000, -9000, 5000, -3000, -8000, 8000, -100_000, 5000, 6000, 3000, 6000, 150_000, 0)
STEP = Costs(800, 4000, 10_000, 6000, 8000, 8000, 30_000, 1500, 0, 1200, 3000, 60_000, 50_000)
_RATE = 3


def as_primes(values: Sequence[int]) -> list[int]:
    """A different prime near each value. A beam takes positions with the same total cost for mirror
    images and keeps only one, and sums of different primes are seldom the same by chance."""
    sizes: list[int] = []
    for value in values:
        free = (n for n in count(max(2, abs(value))) if n not in sizes)
        sizes.append(next(n for n in free if all(n % d for d in range(2, isqrt(n) + 1))))
    return [-size if value < 0 else size for size, value in zip(sizes, values, strict=True)]


def source_with(costs: Costs) -> str:
    fields = "".join(f"    {name}={value:_},\n" for name, value in costs._asdict().items())
    return f"{FILE.read_text('utf-8').partition('COSTS = ')[0]}COSTS = Costs(\n{fields})\n"


def score(task: Task, costs: Costs) -> int:
    """A win counts most, and a near miss more than a far one."""
    longest = Longest()
    if isinstance(run_to_end(Beam(task, None, longest, costs).search(_WIDTH)), Won):
        return 2
    return -min(task.depth - len(longest.line), 4) // 2


def random_task(dice: random.Random) -> Task:
    """A crowded board to one peg, or to a pattern that random play has left, or that backwards."""
    while True:
        layout = layout_of(_random_board(dice))
        start = _played(dice, layout, layout.full ^ 1 << dice.randrange(layout.size), 0, 8)
        if dice.random() < 0.15:
            pattern = _played(dice, layout, start, 12, 30)
            return Task(layout, start, pattern.bit_count(), pattern)
        if holes := lone_holes(layout, start):
            finish = 1 << dice.choice(holes)
            to_hole = Task(layout, start, 1, finish)
            return dice.choice([Task(layout, start, 1), to_hole, to_hole, to_hole.backward(finish)])


def _random_board(dice: random.Random) -> Board:
    """A named board, or a rectangle with its corners cut."""
    if dice.random() < 0.7:
        return named_start(dice.choice(BOARD_NAMES))[0].board
    width, height, cut = dice.randint(5, 8), dice.randint(5, 8), dice.randint(0, 3)
    rows = (
        "".join(
            "-" if min(x, width - 1 - x) + min(y, height - 1 - y) < cut else "."
            for x in range(width)
        )
        for y in range(height)
    )
    return Board(dice.choice([Grid.SQUARE] * 7 + [Grid.DIAGONAL]), tuple(rows))


def _played(dice: random.Random, layout: Layout, pegs: int, least: int, most: int) -> int:
    for _ in range(dice.randint(least, most)):
        if legal := layout.legal(pegs):
            pegs ^= layout.flips[dice.choice(legal)]
    return pegs


def fit(rounds: int = ROUNDS, trials: int = TRIALS) -> Costs:
    values = fitted(rounds, trials, _GUESS, STEP, random_task, lambda t, v: score(t, Costs(*v)))
    return Costs(*values)


def fitted(
    rounds: int,
    trials: int,
    guess: Sequence[int],
    steps: Sequence[int],
    make_task: Callable[[random.Random], Task],
    score: Callable[[Task, Sequence[int]], int],
) -> list[int]:
    dice = random.Random(1)
    values = list(guess)
    history = []
    for _ in range(rounds):
        gains = [0] * len(values)
        for _ in range(trials):
            task = make_task(dice)
            moves = [dice.choice((step, -step)) for step in steps]
            one, other = (
                score(task, [v + way * m for v, m in zip(values, moves, strict=True)])
                for way in (1, -1)
            )
            gains = [gain + (one - other) * m for gain, m in zip(gains, moves, strict=True)]
        values = [v + _RATE * gain // (2 * trials) for v, gain in zip(values, gains, strict=True)]
        history.append(values)
    settled = history[rounds // 2 :]
    return as_primes([sum(each) // len(settled) for each in zip(*settled, strict=True)])


if __name__ == "__main__":
    argparse.ArgumentParser("build.py data costs", description=__doc__).parse_args()
    FILE.write_text(source_with(fit()), "utf-8")
    print(f"wrote {FILE}")
