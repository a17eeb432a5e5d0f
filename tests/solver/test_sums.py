"""Packing and sums by table, each of which takes a different path by the size of its input."""

import random

import pytest

from pegsolitaire.solver.bits.layout import total
from pegsolitaire.solver.bits.sums import ByteSums, pack


@pytest.mark.parametrize("holes", [1, 15, 32, 33, 40, 41, 64, 65, 81])
@pytest.mark.parametrize("count", [0, 3, 100])
def test_tables_agree_with_a_plain_sum(holes, count):
    rng = random.Random(holes)
    values = [rng.randrange(-(10**30), 10**30) for _ in range(holes)]
    positions = [rng.getrandbits(holes) for _ in range(count)]
    width = (holes + 7) // 8
    packed = pack(positions, width)
    assert packed == b"".join(pegs.to_bytes(width) for pegs in positions)
    assert ByteSums(values, 7).sums(packed) == [7 + total(values, pegs) for pegs in positions]
