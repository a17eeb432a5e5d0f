"""Fits a pagoda function to a position by linear programming.

Ask for a number of times, fractions allowed, to use each jump so that the changes add up to the
difference between position and target. Where there is none, the dual simplex method ends on a row
of weights that no jump raises and that make the position lighter than the target: a pagoda.

Nothing here is trusted. Callers check every result, so an overflow or a stall only costs time.
"""

import sys
from collections.abc import Callable, Collection
from math import gcd
from operator import mul
from typing import Literal

from ..bits.layout import Layout, holes_in
from ..steps import Steps

_MOST_PIVOTS, _MOST_PIVOTS_WITH_PARTS = 150, 1500
_MOST_HOLES_IN_NARROW_LANES = 64
_SPARE_BITS = 6
_A_CHOICE = -1  # in the basis, in place of a jump's number

Offer = Callable[[list[int]], Steps[list[int] | None]]
"""Given a weight for each row, a further column whose weighted sum is negative, if there is one."""


class Simplex:
    """Keeps its basis between calls: the next position is similar, and needs few pivots.

    The basis's inverse is held without fractions, scaled by its determinant. Each of its columns
    is one integer with a signed lane a row, so that a pivot is a few operations a hole.
    """

    def __init__(self, layout: Layout, parts: int = 0, offer: Offer | None = None) -> None:
        """After the holes come `parts` more rows, in which the offered columns add up to one."""
        self._layout, self._size, self._offer = layout, layout.size + parts, offer
        is_small = layout.size <= _MOST_HOLES_IN_NARROW_LANES and not parts
        self._format: Literal["i", "q"] = "i" if is_small else "q"
        self._lane = 32 if is_small else 64
        self._signs = sum(1 << self._lane * row for row in range(self._size)) << self._lane - 1
        self._work = 4 + layout.size**2 * self._lane // 2500
        self._start_afresh()

    def fit(
        self, pegs: int, target: int, unusable: Collection[int] = ()
    ) -> Steps[list[int] | None]:
        """Weights that seem to show `target` out of reach without the unusable jumps, or None."""
        extra, missing = holes_in(pegs & ~target), holes_in(target & ~pegs)
        extra += range(self._layout.size, self._size)
        numbers = [jump for jump in range(len(self._layout.jumps)) if jump not in unusable]
        jumps = [self._layout.jumps[jump] for jump in numbers]
        # A row that holds no jump yet, or an unusable one, must come to exactly zero.
        void = [row for row, jump in enumerate(self._basis) if jump is None or jump in unusable]
        for _ in range(_MOST_PIVOTS_WITH_PARTS if self._offer else _MOST_PIVOTS):
            yield self._work
            column = self._columns.__getitem__
            uses = self._lanes(sum(map(column, extra)) - sum(map(column, missing)))
            row = next((row for row in void if uses[row]), None)
            if row is not None:
                void.remove(row)
            elif uses[row := uses.index(min(uses))] >= 0:
                return None
            sign = -1 if uses[row] > 0 else 1
            weights = self._row(row)
            if max(map(abs, weights)) >> self._lane - _SPARE_BITS:
                self._start_afresh()
                return None
            losses = [weights[a] + weights[b] - weights[c] for a, b, c in jumps]
            worst = (min if sign > 0 else max)(losses, default=0)
            if worst * sign < 0:
                origin, over, landing = jumps[best := losses.index(worst)]
                self._pivot(row, weights, column(origin) + column(over) - column(landing), worst)
                self._basis[row] = numbers[best]
                continue
            common = sign * (gcd(*weights) or 1)
            pagoda = [weight // common for weight in weights]
            if not (offered := self._offer and (yield from self._offer(pagoda))):
                return pagoda
            entering = sum(map(mul, offered, self._columns))
            self._pivot(row, weights, entering, sum(map(mul, offered, weights)))
            self._basis[row] = _A_CHOICE
        return None

    def _start_afresh(self) -> None:
        self._columns = [1 << self._lane * row for row in range(self._size)]
        self._determinant = 1
        self._basis: list[int | None] = [None] * self._size

    def _lanes(self, packed: int) -> list[int]:
        size = self._size * self._lane
        raw = ((packed + self._signs ^ self._signs) & (1 << size) - 1).to_bytes(
            size // 8, sys.byteorder
        )
        lanes = memoryview(raw).cast(self._format).tolist()
        return lanes if sys.byteorder == "little" else lanes[::-1]

    def _row(self, row: int) -> list[int]:
        shift, signs = self._lane * row, self._signs
        mask, half = (1 << self._lane) - 1, 1 << self._lane - 1
        return [(column + signs >> shift & mask) - half for column in self._columns]

    def _pivot(self, row: int, weights: list[int], entering: int, pivot: int) -> None:
        columns, scale = self._columns, self._determinant
        entering -= scale << self._lane * row
        if pivot < 0:
            pivot, entering = -pivot, -entering
        self._columns = [
            (column * pivot - entering * weight) // scale if weight or pivot != scale else column
            for column, weight in zip(columns, weights, strict=True)
        ]
        self._determinant = pivot
