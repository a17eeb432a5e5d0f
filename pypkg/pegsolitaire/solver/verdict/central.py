"""The table of the standard English game: every position on some line from the start to d4.

A position in the table is won. One that is not is lost only if the standard start can lead to it,
which the caller must establish. Swapping pegs with empty holes turns a line of this game round
into another, so the table holds positions of up to 16 pegs, and one of each set of mirror images.

The file holds a count of buckets, each bucket's high bits, where each begins,
and then the low 16 bits of every entry as the gap from the one before. All are little-endian.
"""

import sys
from array import array
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, partial
from itertools import accumulate
from operator import xor
from pathlib import Path

from ...rules.named import named_start
from ..bits.layout import Line, holes_in, layout_of
from ..bits.symmetry import symmetries
from .task import Task

FILE = Path(__file__).with_name("central.bin")
HALF = 16
_START, _GOAL = named_start("english")


def standard_task() -> Task:
    return Task.of(_START, _GOAL)


def covers(task: Task) -> bool:
    """Whether the task is to finish on d4, or comes to the same."""
    layout = task.layout
    return layout.board == _START.board and task.targets == (layout.bits(["d4"]),)


class Table:
    def __init__(self, data: bytes) -> None:
        self._layout = layout = layout_of(_START.board)
        self._group = symmetries(layout)
        self._flips = [[s[a] | s[b] | s[c] for s in self._group] for a, b, c in layout.jumps]
        self._from: list[list[int]] = [[] for _ in range(layout.size)]
        for jump, (origin, _, _) in enumerate(layout.jumps):
            self._from[origin].append(jump)
        count = int.from_bytes(data[:4], "little")
        index = little_endian(array("I", data[4 : 8 + 8 * count]))
        self._highs, self._firsts = index[:count], index[count:]
        self._gaps = little_endian(array("H", data[8 + 8 * count :]))

    def keys(self) -> Iterator[int]:
        for bucket, high in enumerate(self._highs):
            yield from (high << 16 | low for low in self._lows(bucket))

    def wins(self, pegs: int) -> bool:
        return self._holds(self._images(pegs))

    def line_from(self, pegs: int) -> Line | None:
        """A line to d4 that goes on with the same peg where it can, or None if not in the table."""
        if not self._holds(images := self._images(pegs)):
            return None
        layout = self._layout
        line: list[int] = []
        while pegs.bit_count() > 1:
            landed = layout.jumps[line[-1]][2] if line else None
            jumps = sorted(layout.legal(pegs), key=partial(self._untidiness, pegs, landed))
            for jump in jumps:
                if self._holds(after := list(map(xor, images, self._flips[jump]))):
                    break
            line.append(jump)
            pegs, images = after[0], after
        return tuple(line)

    def _images(self, pegs: int) -> list[int]:
        """The position itself, and then its mirror images."""
        holes = holes_in(pegs)
        return [sum(map(symmetry.__getitem__, holes)) for symmetry in self._group]

    def _holds(self, images: list[int]) -> bool:
        key = self._layout.full ^ max(images) if images[0].bit_count() > HALF else min(images)
        bucket = bisect_left(self._highs, key >> 16)
        listed = bucket < len(self._highs) and self._highs[bucket] == key >> 16
        return listed and key & 0xFFFF in self._lows(bucket)

    def _untidiness(self, pegs: int, landed: int | None, jump: int) -> tuple[bool, bool]:
        """Best is to go on with the peg that just landed; next, with one that can jump again."""
        layout = self._layout
        origin, _, landing = layout.jumps[jump]
        after = pegs ^ layout.flips[jump]
        goes_on = any(after & layout.flips[j] == layout.needs[j] for j in self._from[landing])
        return origin != landed, not goes_on

    def _lows(self, bucket: int) -> Iterator[int]:
        return accumulate(self._gaps[self._firsts[bucket] : self._firsts[bucket + 1]])


def table() -> Table | None:
    """None while the file is absent: the page fetches it only after its first answer."""
    try:
        return _read(FILE)
    except FileNotFoundError:
        return None


@cache
def _read(file: Path) -> Table:
    return Table(file.read_bytes())


def little_endian(numbers: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers
