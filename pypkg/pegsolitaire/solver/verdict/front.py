"""Every position after n jumps that deduction does not rule out, a level at a time.

A level is a set, so no position is searched twice, and mirror images count as one where a
`Mirror` is given.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import compress, repeat

from ..bits.layout import Layout, Line
from ..bits.levels import Levels
from ..bits.planes import Planes
from ..bits.symmetry import Mirror
from ..steps import Steps, chunks
from .deduction.deducer import Deducer
from .pockets import PocketSieve

# A dict of 700,000 would have to grow once more, in one step that is too long a wait for Cancel.
MOST_IN_LEVEL = 670_000
_STORED_BYTES_EACH = 60  # for all earlier levels, in proportion to the largest
WORTH_POCKETS = 4000  # positions in a level: a smaller one takes less time than fitting to it
_BATCH = 16_384
_CHUNK = 2048

Options = tuple[Sequence[int], list[bytes]]
"""Some positions and, for each eight jumps of the board, a byte a position: those to be played."""


class Front:
    def __init__(
        self,
        layout: Layout,
        starts: list[int],
        deducer: Deducer | None,
        mirror: Mirror,
        most_in_level: int | None = None,
    ) -> None:
        self._most_in_level = most_in_level or MOST_IN_LEVEL
        self._layout, self._deducer, self._mirror = layout, deducer, mirror
        self._levels = Levels(layout)
        self.level = list(dict.fromkeys(mirror.least(starts)))
        self._options: list[Options] | None = None
        self._pockets: PocketSieve | None = None

    @property
    def depth(self) -> int:
        return len(self._levels.packed)

    def line_to(self, pegs: int) -> Steps[Line]:
        """A line from a start to this position of the level, or to one of its images."""
        return self._levels.line_to(pegs, self._mirror.least)

    def sift(self) -> Steps[None]:
        """Drop the positions that are ruled out, and the jumps that are, of those that remain."""
        if not self._deducer:
            return
        if len(self.level) > WORTH_POCKETS or self._pockets:
            yield from self._sift_by_pockets(self._deducer.target)
        kept: list[int] = []
        options = []
        for batch in chunks(self.level, _BATCH):
            planes = Planes(self._layout, batch)
            yield len(batch) >> 4
            chances = yield from self._deducer.chances(planes, len(batch) / len(self.level))
            if chances.alive:
                kept += compress(batch, planes.column([chances.alive]))
                playable = map(int.__and__, planes.legal(), chances.usable)
                options.append(_options(planes, list(playable)))
        self.level, self._options = kept, options

    def _sift_by_pockets(self, target: int) -> Steps[None]:
        sieve = self._pockets = self._pockets or PocketSieve(self._layout, target)
        level = list(compress(self.level, (yield from sieve.passes(self.level))))
        if len(level) > WORTH_POCKETS:
            known = len(sieve.pagodas)
            yield from sieve.study(level)
            if len(sieve.pagodas) > known:
                level = list(compress(level, (yield from sieve.passes(level))))
        self.level = level

    def advance(self) -> Steps[bool]:
        """Go one jump deeper. False if that would take too much memory."""
        yield from self._levels.add(self.level)
        if sum(map(len, self._levels.packed)) > _STORED_BYTES_EACH * self._most_in_level:
            return False
        batches = (Planes(self._layout, batch) for batch in chunks(self.level, _BATCH))
        children: dict[int, None] = {}
        for options in self._options or (_options(each, each.legal()) for each in batches):
            if self._mirror.order == 1:
                yield from self._play(options, children)
            else:
                images: dict[int, None] = {}
                yield from self._play(options, images)
                if len(images) > self._most_in_level:
                    return False
                for chunk in chunks(list(images), _CHUNK):
                    children.update(zip(self._mirror.least(chunk), repeat(None), strict=False))
                    yield len(chunk) * self._mirror.order >> 3
                    if len(children) > self._most_in_level:
                        return False
            if len(children) > self._most_in_level:
                return False
        self.level, self._options = list(children), None
        return True

    def _play(self, options: Options, children: dict[int, None]) -> Steps[None]:
        """A hot loop. It stops early once there are too many children."""
        for positions, played, flips_by_byte in plays(self._layout, options):
            for pegs, byte in zip(positions, played, strict=True):
                for flip in flips_by_byte[byte]:
                    children[pegs ^ flip] = None
            yield 1 + (len(played) >> 3)
            if len(children) > self._most_in_level:
                return


def plays(
    layout: Layout, options: Options
) -> Iterator[tuple[Iterator[int], bytes, list[tuple[int, ...]]]]:
    """For each eight jumps: the positions that play some, a byte each, and each byte's flips."""
    positions, columns = options
    for column, flips_by_byte in zip(columns, _flips_by_byte(layout), strict=True):
        yield compress(positions, column), column.replace(b"\0", b""), flips_by_byte


def _options(planes: Planes, playable: list[int]) -> Options:
    return planes.positions, [planes.column(eight) for eight in chunks(playable, 8)]


@lru_cache(maxsize=8)
def _flips_by_byte(layout: Layout) -> list[list[tuple[int, ...]]]:
    lookups = []
    for eight in chunks(layout.flips, 8):
        lookup: list[tuple[int, ...]] = [()]
        for flip in eight:
            lookup += [(*flips, flip) for flips in lookup]
        lookups.append(lookup)
    return lookups
