"""The sieve for buckets: pagodas, each checked by `pagoda.py`, that weigh all lanes at once."""

from collections.abc import Iterable, Sequence
from operator import getitem

from ..bits.layout import total
from ..bits.sums import ByteSums, pack
from ..steps import Steps, chunks, within
from ..verdict.pagoda import Sieve
from ..verdict.task import Task
from .buckets import Buckets, Positions
from .gauge import Gauge, Term

_MOST_PAGODAS = 16
_HEAVIEST_PAGODA = 255  # so that a total fits a byte
_WORTH_STUDYING = 40
_STUDY_A_BUCKET, _LEAST_STUDY = 20, 2000  # in work: about what a bucket's next step costs
_CHUNK = 256


class BucketSieve:
    """Drops the positions that a pagoda cuts off from the far end of the game.

    Going forward, those are lighter than the finish, if there is one. Going
    backward, they are heavier than the start.
    """

    def __init__(self, task: Task, backward: bool) -> None:
        self._layout = layout = task.layout
        self._swap = layout.full if backward else 0
        self._target = layout.full ^ task.start if backward else task.finish or 0
        self._sieve = Sieve(layout, self._target) if backward or task.finish else None
        self._pagodas: list[Sequence[int]] = [[1] * layout.size] if backward else []
        self._studied = 0
        self._gauges: list[tuple[Gauge, int]] = []

    @property
    def size(self) -> int:
        """The number of buckets that it has stored."""
        return sum(gauge.size for gauge, _ in self._gauges)

    def use(self, buckets: Buckets) -> None:
        self._buckets, self._gauges = buckets, []
        self._weigh_anew()

    def passing(self, keys: Sequence[int], buckets: Iterable[int]) -> list[int]:
        """Of each key's lanes, those that no pagoda rules out. A hot loop."""
        every, inner, lookups = self._buckets.every, self._buckets.inner, self._lookups
        count = len(self._gauges)
        found = []
        outsides = self._outsides.sums(pack(keys, self._layout.width))
        for key, lanes, totals in zip(keys, buckets, outsides, strict=False):
            if (inside := key & inner) not in lookups:
                lookups[inside] = [_Passing(*each, inside, every) for each in self._gauges]
            for passing in map(getitem, lookups[inside], totals.to_bytes(count, "little")):
                if passing is not every and not (lanes := lanes & passing):
                    break
            found.append(lanes)
        return found

    def sift(self, positions: Positions) -> Steps[None]:
        """Empty the lanes that are ruled out. The keys stay."""
        for keys in chunks(list(positions) if self._gauges else [], _CHUNK):
            kept = self.passing(keys, map(positions.__getitem__, keys))
            positions.update(zip(keys, kept, strict=True))
            yield 2 * len(keys)

    def study(self, positions: Positions) -> Steps[bool]:
        """Fit pagodas to these positions. True if there are new ones."""
        known, buckets, sieve = len(self._pagodas), self._buckets, self._sieve
        if not sieve or known >= _MOST_PAGODAS or len(positions) < _WORTH_STUDYING:
            return False
        items = list(positions.items())
        # A bucket's last lane has the most pegs and its first the fewest: the likeliest to fail.
        sample = [
            buckets.position(key, (lanes if self._swap else lanes & -lanes).bit_length() - 1)
            ^ self._swap
            for key, lanes in items[:: len(items) // 2000 + 1]
            if lanes
        ]
        yield from within(sieve.study(sample), _STUDY_A_BUCKET * len(items) + _LEAST_STUDY)
        for weights in sieve.pagodas[self._studied :]:
            if len(self._pagodas) < _MOST_PAGODAS and sum(map(abs, weights)) <= _HEAVIEST_PAGODA:
                self._pagodas.append(weights)
        self._studied = len(sieve.pagodas)
        if len(self._pagodas) > known:
            self._weigh_anew()
        return len(self._pagodas) > known

    def _weigh_anew(self) -> None:
        """Each pagoda measures how far a position is below the greatest total that there is.

        The outer holes' share of that is the same in all of a bucket, and is summed for every
        pagoda at once, a byte each. A gauge weighs the inner holes.
        """
        inner = self._buckets.inner
        by_hole, base = [0] * self._layout.size, 0
        for number, weights in enumerate(self._pagodas):
            terms = [
                Term(1 << hole, abs(weight), when_full=(weight < 0) != bool(self._swap))
                for hole, weight in enumerate(weights)
                if weight
            ]
            for hole, weight, when_full in terms:
                if not hole & inner:
                    by_hole[hole.bit_length() - 1] += (
                        weight if when_full else -weight
                    ) << 8 * number
                    base += (0 if when_full else weight) << 8 * number
            if number >= len(self._gauges):
                gauge = Gauge(self._buckets, [term for term in terms if term.holes & inner])
                greatest = sum(weight for weight in weights if weight > 0)
                self._gauges.append((gauge, greatest - total(weights, self._target)))
        self._outsides = ByteSums(by_hole, base)
        self._lookups: dict[int, list[_Passing]] = {}


class _Passing(dict[int, int]):
    """By the outer holes' share, the lanes that a pagoda passes, for keys with these inner pegs."""

    def __init__(self, gauge: Gauge, spare: int, inside: int, every: int) -> None:
        self._gauge, self._spare, self._inside, self._every = gauge, spare, inside, every

    def __missing__(self, outside: int) -> int:
        lanes = self._gauge.at_most(self._inside, self._spare - outside)
        self[outside] = self._every if lanes == self._every else lanes
        return self[outside]
