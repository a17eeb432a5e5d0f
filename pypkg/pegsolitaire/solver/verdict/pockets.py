"""A sieve that knows how much weight it costs to play out each pocket of the board.

A pocket is a few holes around a corner, such as one arm of a cross. Let the holes outside it be
full or empty just as each jump needs. Even so, turning the pocket's pegs into the target's loses
some of a pagoda's weight, and a shortest path through its patterns says how much at least. Each
jump is charged to one pocket at most, so those losses add up. A position that has less than their
sum to spare is lost. Unlike a plain pagoda, this takes the order of the jumps into account.
"""

from collections.abc import Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import product

from ..bits.layout import Layout, holes_in
from ..steps import Steps
from .pagoda import Sieve, is_pagoda
from .simplex import Simplex

_SIDE, _MOST_POCKETS = 3, 6
_Path = tuple[int, "_Path"] | None
"""The first of the jumps that are charged for, and the rest."""


class Pocket:
    def __init__(self, layout: Layout, holes: int, charged: set[int]) -> None:
        self.holes, self._charged = holes, charged
        self.patterns = [0]
        for hole in holes_in(holes):
            self.patterns += [pattern | 1 << hole for pattern in self.patterns]
        alike: dict[tuple[int, int], list[int]] = {}
        for jump, (flip, need) in enumerate(zip(layout.flips, layout.needs, strict=True)):
            if flip & holes:
                alike.setdefault((flip & holes, need & holes), []).append(jump)
        self._alike = list(alike.values())
        self._before = {
            after: [
                (after ^ flip, n) for n, (flip, need) in enumerate(alike) if ~after & flip == need
            ]
            for after in self.patterns
        }

    def cheapest_paths(
        self, losses: list[int], target: int, below: int, until: int | None = None
    ) -> Steps[dict[int, tuple[int, _Path]]]:
        """By pattern, the least loss on the way to the target's, where that is `below` a limit."""
        choices = [
            min((losses[jump] * (jump in self._charged), jump) for jump in alike)
            for alike in self._alike
        ]
        found: dict[int, tuple[int, _Path]] = {}
        # Of equally cheap paths the shortest is taken, which keeps the simplex's numbers small.
        waiting: list[tuple[int, int, int, int, int]] = [(0, 0, target & self.holes, -1, -1)]
        while waiting and until not in found:
            loss, length, pattern, jump, after = heappop(waiting)
            if pattern not in found:
                rest = found[after][1] if length else None
                found[pattern] = loss, (jump, rest) if jump in self._charged else rest
                for before, n in self._before[pattern]:
                    if before not in found and (more := loss + choices[n][0]) < below:
                        heappush(waiting, (more, length + 1, before, choices[n][1], pattern))
        yield 3 * len(found)
        return found


@lru_cache(maxsize=8)
def pockets_of(layout: Layout) -> list[Pocket]:
    """For each hole that no jump crosses, the square around it that is most nearly closed."""
    at = {point: 1 << hole for hole, point in enumerate(layout.points)}
    corners = layout.full & ~sum({1 << over for _, over, _ in layout.jumps})
    square = list(product(range(_SIDE), repeat=2))
    squares = {
        sum(at.get((x - left + dx, y - top + dy), 0) for dx, dy in square)
        for x, y in (layout.points[hole] for hole in holes_in(corners))
        for left, top in square
    }

    def openness(holes: int) -> tuple[float, int]:
        crossing = sum(flip & holes not in (0, flip) for flip in layout.flips)
        return crossing / holes.bit_count() ** 2, holes

    chosen: list[int] = []
    for holes in sorted(squares, key=openness):
        if len(chosen) < _MOST_POCKETS and not any(holes & other & corners for other in chosen):
            chosen.append(holes)
    charged: dict[int, set[int]] = {holes: set() for holes in chosen}
    for jump, flip in enumerate(layout.flips):
        if touched := [((holes & flip).bit_count(), holes) for holes in chosen if holes & flip]:
            charged[max(touched)[1]].add(jump)
    return [Pocket(layout, holes, jumps) for holes, jumps in charged.items()]


class PocketSieve(Sieve):
    """Each lane is a pagoda's, less what the pockets must lose of it."""

    # A fit takes a hundred pivots or so, and a good one rules out most of a level.
    first_tries, tries_by_root, cost_of_success = 1, 0.02, 0.25
    sample_by_width = 8

    def __init__(self, layout: Layout, target: int) -> None:
        super().__init__(layout, target)
        self._lost = {pocket: dict.fromkeys(pocket.patterns, 0) for pocket in pockets_of(layout)}

    def _lanes(self, positions: Sequence[int], weighed: list[int]) -> list[int]:
        for pocket, lost in self._lost.items():
            holes = pocket.holes
            weighed = [
                lanes - lost[pegs & holes] for lanes, pegs in zip(weighed, positions, strict=True)
            ]
        return weighed

    def _learn(self, pegs: int) -> Steps[bool]:
        layout = self._layout
        simplex = Simplex(layout, len(self._lost), lambda weights: self._offer(weights, pegs))
        weights = (yield from simplex.fit(pegs, self._target)) or []
        del weights[layout.size :]
        if not weights or not is_pagoda(layout, weights):
            return False
        # No position has this much to spare, so a greater loss need not be told from it.
        too_much = sum(map(abs, weights)) + 1
        losses, shift = self._losses(weights), self._guards.bit_length()
        lookups = {}
        for pocket, lost in self._lost.items():
            paths = yield from pocket.cheapest_paths(losses, self._target, too_much)
            lookups[pocket] = {
                pattern: lanes + (paths.get(pattern, (too_much,))[0] << shift)
                for pattern, lanes in lost.items()
            }
        self._lost = lookups
        self._add(weights, too_much * (len(lookups) + 1))
        return True

    def _offer(self, weights: list[int], pegs: int) -> Steps[list[int] | None]:
        """A way through a pocket that loses less than the weight of the pocket's row allows for."""
        layout, losses = self._layout, self._losses(weights)
        for row, pocket in enumerate(self._lost, layout.size):
            if weights[row] < 0:
                pattern = pegs & pocket.holes
                paths = yield from pocket.cheapest_paths(
                    losses, self._target, -weights[row], pattern
                )
                if pattern in paths:
                    column, path = [int(n == row) for n in range(len(weights))], paths[pattern][1]
                    while path:
                        jump, path = path
                        for hole, change in zip(layout.jumps[jump], (1, 1, -1), strict=True):
                            column[hole] += change
                    return column
        return None

    def _losses(self, weights: list[int]) -> list[int]:
        return [weights[a] + weights[b] - weights[c] for a, b, c in self._layout.jumps]
