"""Pagoda functions, and a sieve that learns them and tests many at once.

A pagoda weighs the holes so that `origin + over >= landing` for every jump. No jump can then raise
the pegs' total weight, so a position lighter than the target can never reach it. Every pagoda is
checked here in integers, whatever found it.
"""

from collections.abc import Sequence
from itertools import compress, repeat
from operator import and_

from ..bits.layout import Layout, total
from ..bits.sums import ByteSums, pack
from ..steps import Steps, chunks
from .simplex import Simplex

_MOST_BITS = 4096
_CHUNK = 4096


def is_pagoda(layout: Layout, weights: Sequence[int]) -> bool:
    return all(weights[a] + weights[b] >= weights[c] for a, b, c in layout.jumps)


class Sieve:
    """Drops positions that are too light to reach one target.

    The weights of all pagodas lie side by side in one integer a hole. Each lane is biased so that
    its top bit, the guard, is set just when the position is at least as heavy as the target.
    """

    first_tries, tries_by_root, cost_of_success = 3, 0.125, 0.0
    sample_by_width = 1 / 16

    def __init__(self, layout: Layout, target: int) -> None:
        self._layout, self._target = layout, target
        self._simplex = Simplex(layout)
        self._weights = [0] * layout.size
        self._bias = self._guards = 0
        self._lookups: ByteSums | None = None
        self.pagodas: list[list[int]] = []

    def study(self, positions: Sequence[int]) -> Steps[None]:
        """Fit pagodas to a sample. Many positions have more to gain, and get more tries."""
        count = len(positions)
        tries = self.first_tries + self.tries_by_root * count**0.5
        for turn in range(count):
            if tries < 1 or self._guards.bit_length() > _MOST_BITS:
                return
            pegs = positions[turn * 1_000_003 % count]  # a prime stride scatters the sample
            yield 2
            (lanes,) = self._lanes([pegs], [self._bias + total(self._weights, pegs)])
            if lanes & self._guards != self._guards:
                tries -= 0.1
            else:
                tries -= self.cost_of_success if (yield from self._learn(pegs)) else 1

    def passes(self, positions: Sequence[int]) -> Steps[bytes]:
        """For each position, 1 if no pagoda rules it out, else 0."""
        if not self.pagodas:
            return b"\1" * len(positions)
        self._lookups = lookups = self._lookups or ByteSums(self._weights, self._bias)
        guards = self._guards
        flags = bytearray()
        for chunk in chunks(positions, _CHUNK):
            sums = self._lanes(chunk, lookups.sums(pack(chunk, self._layout.width)))
            flags += bytes([lanes & guards == guards for lanes in sums])
            yield len(chunk) >> 2
        return bytes(flags)

    def keep_states(self, states: list[int], width: int) -> Steps[list[int]]:
        """Sift a beam's states, whose low bits are positions. Learn only if the beam is full."""
        positions: list[int] = []
        for chunk in chunks(states, _CHUNK):
            positions += map(and_, chunk, repeat(self._layout.full))
            yield len(chunk) >> 4
        if len(states) > width:
            yield from self.study(positions[: int(width * self.sample_by_width)])
        return list(compress(states, (yield from self.passes(positions))))

    def _lanes(self, positions: Sequence[int], weighed: list[int]) -> list[int]:
        return weighed

    def _learn(self, pegs: int) -> Steps[bool]:
        weights = yield from self._simplex.fit(pegs, self._target)
        if weights is None or not is_pagoda(self._layout, weights):
            return False
        # Two totals differ by at most the sum of the weights' sizes, so no lane spills over.
        self._add(weights, sum(map(abs, weights)))
        return True

    def _add(self, weights: list[int], most_difference: int) -> None:
        guard = 1 << most_difference.bit_length()
        shift = self._guards.bit_length()
        for hole, weight in enumerate(weights):
            self._weights[hole] += weight << shift
        self._bias += guard - total(weights, self._target) << shift
        self._guards |= guard << shift
        self._lookups = None
        self.pagodas.append(weights)
