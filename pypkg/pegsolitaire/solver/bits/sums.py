"""Sums over the pegs of many positions, by one look-up a byte in place of a loop."""

import struct
from collections.abc import Sequence
from itertools import repeat


def pack(positions: Sequence[int], width: int) -> bytes:
    """The positions in a row, each `width` bytes with the highest first."""
    if width > 8 or len(positions) < 64:
        return b"".join(map(int.to_bytes, positions, repeat(width)))
    # Packing as 64-bit words and leaving out the spare bytes makes no object for each position.
    words = struct.pack(f">{len(positions)}Q", *positions)
    packed = bytearray(len(positions) * width)
    for byte in range(width):
        packed[byte::width] = words[8 - width + byte :: 8]
    return bytes(packed)


class ByteSums:
    """Gives, for each position, `base` plus the values of the holes that hold pegs."""

    def __init__(self, values: Sequence[int], base: int = 0) -> None:
        self._lookups: list[list[int]] = []
        for first in range(0, len(values), 8):
            lookup = [0 if first else base]
            for value in values[first : first + 8]:
                lookup += [entry + value for entry in lookup]
            self._lookups.insert(0, lookup)

    def sums(self, packed: bytes) -> list[int]:
        """A hot loop. In Pyodide, comprehensions take about half the time of chained `map`s."""
        lookups = self._lookups
        columns = [packed[byte :: len(lookups)] for byte in range(len(lookups))]
        if len(lookups) < 5:
            sums, done = list(map(lookups[0].__getitem__, columns[0])), 1
        else:
            # Five bytes hold an English or European position, which then takes a single pass.
            v, w, x, y, z = lookups[:5]
            rows = zip(*columns[:5], strict=True)
            sums, done = [v[a] + w[b] + x[c] + y[d] + z[e] for a, b, c, d, e in rows], 5
        for lookup, column in zip(lookups[done:], columns[done:], strict=True):
            sums = [so_far + lookup[byte] for so_far, byte in zip(sums, column, strict=True)]
        return sums
