"""The fast way to a line: play a level at a time, and keep only the most promising positions.

A beam proves nothing, unless it never had to drop a position that the sieve let through.
"""

from collections.abc import Mapping
from operator import add

from ..bits.layout import Layout
from ..bits.levels import Levels
from ..steps import Steps, chunks
from .costs import COSTS, Costs
from .pagoda import Sieve
from .prospects import Prospects
from .task import Longest, Lost, Outcome, Task, Won

_CHUNK = 128


def most_width(layout: Layout) -> int:
    """The widest beam that memory allows. Both states and their children grow with the board."""
    return min(1 << 14, 300_000_000 // (1 + len(layout.jumps)) ** 2)


class Beam:
    def __init__(
        self,
        task: Task,
        sieve: Sieve | None = None,
        longest: Longest | None = None,
        costs: Costs = COSTS,
    ) -> None:
        self._task, self._sieve, self._longest = task, sieve, longest or Longest()
        self._prospects = Prospects(task, costs)

    def best_of(self, starts: list[int], width: int) -> Steps[list[int]]:
        """The most promising of some positions that have as many pegs as the task's start."""
        states = yield from self._states(starts)
        best = yield from cheapest(states, self._prospects, starts[0].bit_count(), width)
        return [state & self._task.layout.full for state in best]

    def search(self, width: int, starts: list[int] | None = None) -> Steps[Outcome | None]:
        """From the task's start, or from any of `starts`, which have as many pegs."""
        task, prospects = self._task, self._prospects
        full = task.layout.full
        levels = Levels(task.layout)
        positions = starts or [task.start]
        level = (yield from self._states(starts)) if starts else [prospects.state(task.start)]
        complete = True
        for pegs in range(task.start.bit_count() - 1, task.pegs - 1, -1):
            children = yield from self._children(level)
            if not children:
                break
            yield from levels.add(positions)
            level = children
            if pegs > task.pegs:
                if self._sieve:
                    level = yield from self._sieve.keep_states(level, width)
                if len(level) > width:
                    complete = False
                    level = yield from cheapest(level, prospects, pegs, width)
            positions = [state & full for state in level or children[:1]]
        else:
            if task.finish is None or task.finish in positions:
                line = yield from levels.line_to(end := task.finish or positions[0])
                self._longest.offer(line)
                return Won(line, end)
        if len(levels.packed) > len(self._longest.line):
            self._longest.offer((yield from levels.line_to(positions[0])))
        return Lost("exhausted") if complete else None

    def _states(self, positions: list[int]) -> Steps[list[int]]:
        states: list[int] = []
        for chunk in chunks(positions, _CHUNK):
            states += map(self._prospects.state, chunk)
            yield len(chunk)
        return states

    def _children(self, level: list[int]) -> Steps[list[int]]:
        jump_bits, by_top_bit = self._prospects.jump_bits, self._prospects.by_top_bit
        children: dict[int, None] = {}
        for chunk in chunks(level, _CHUNK):
            for state in chunk:
                legal = state & jump_bits ^ jump_bits
                while legal:
                    bit, change = by_top_bit[legal.bit_length()]
                    legal ^= bit
                    children[state + change] = None
            yield len(chunk)
        return list(children)


def cheapest(
    states: list[int],
    prospects: Prospects,
    pegs: int,
    width: int,
    surcharges: Mapping[int, int] | None = None,
) -> Steps[list[int]]:
    """The best states, one a cost: those that tie are mostly mirror images of each other."""
    by_cost: dict[int, int] = {}
    for chunk in chunks(states, 8 * _CHUNK):
        costs = prospects.costs(chunk, pegs)
        if surcharges:
            costs = list(map(add, costs, map(surcharges.__getitem__, chunk)))
        by_cost.update(zip(costs, chunk, strict=True))
        if len(by_cost) > 2 * width + len(chunk):
            by_cost = {cost: by_cost[cost] for cost in sorted(by_cost)[:width]}
        yield len(chunk) >> 1
    return [by_cost[cost] for cost in sorted(by_cost)[:width]]
