"""The question that the searches answer, and what they answer with."""

from dataclasses import dataclass, field
from functools import cached_property, reduce
from operator import xor
from typing import Any

from ...rules.goal import Goal
from ...rules.position import Position
from ..bits.layout import Layout, Line, layout_of
from .classes import endings, lone_finishes


@dataclass(frozen=True)
class Task:
    """Can `start` be played down to `pegs` pegs, in exactly the holes of `finish` if given?"""

    layout: Layout
    start: int
    pegs: int
    finish: int | None = None

    @classmethod
    def of(cls, position: Position, goal: Goal) -> "Task":
        layout = layout_of(position.board)
        finish = None if goal.finish is None else layout.bits(goal.finish)
        return cls(layout, layout.bits(position.pegs), goal.pegs, finish)

    @property
    def depth(self) -> int:
        """The number of jumps in any line to the goal."""
        return self.start.bit_count() - self.pegs

    @cached_property
    def targets(self) -> tuple[int, ...]:
        """A few final positions, one of which can be reached if the goal can.

        Empty for at most N pegs, N > 1, where there are too many to list.
        """
        if self.finish is not None:
            return (self.finish,)
        return lone_finishes(self.layout, self.start) if self.pegs == 1 else ()

    def endings(self) -> list[int] | None:
        """Every final position that could meet the goal, or None if there are too many."""
        return [self.finish] if self.finish else endings(self.layout, self.start, self.pegs)

    def starting_at(self, start: int) -> "Task":
        return Task(self.layout, start, self.pegs, self.finish)

    def backward(self, target: int) -> "Task":
        """Swap pegs with empty holes and start with target: the same jumps solve it, reversed."""
        full = self.layout.full
        return Task(self.layout, full ^ target, (full ^ self.start).bit_count(), full ^ self.start)


@dataclass(frozen=True)
class Won:
    line: Line
    end: int = field(default=0, compare=False)
    """Where the line ends. The searches that take several starts give it."""

    def start(self, layout: Layout) -> int:
        return reduce(xor, map(layout.flips.__getitem__, self.line), self.end)


@dataclass(frozen=True)
class Lost:
    reason: str
    proof: dict[str, Any] | None = field(default=None, compare=False)


Outcome = Won | Lost


class Longest:
    """The longest line seen so far, which is the one that leaves the fewest pegs."""

    def __init__(self) -> None:
        self.line: Line = ()

    def offer(self, line: Line) -> None:
        if len(line) > len(self.line):
            self.line = line


@dataclass
class Range:
    """No line has fewer than `least` moves, and one of `best` is known. Searches narrow it."""

    least: int
    best: int

    @property
    def is_closed(self) -> bool:
        return self.least >= self.best
