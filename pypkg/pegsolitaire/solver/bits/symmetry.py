"""Mirror images: the turns and flips that map a board's holes and jumps onto themselves."""

from collections.abc import Sequence
from functools import lru_cache

from ...rules.board import Board
from ...rules.grid import Point
from .layout import Layout, layout_of, total
from .sums import ByteSums, pack

Symmetry = tuple[int, ...]
"""For each hole, the bit of the hole that it maps to."""
Image = dict[str, str]


@lru_cache(maxsize=8)
def symmetries(layout: Layout) -> list[Symmetry]:
    """All of the board's symmetries, the identity first."""
    square = not layout.board.grid.is_triangular
    bit_at = {point: 1 << hole for hole, point in enumerate(_to_corner(layout.points))}
    found: dict[Symmetry, None] = {}
    points = layout.points
    for _ in range(4 if square else 6):
        for image in map(_to_corner, (points, [(y, x) for x, y in points])):
            if all(point in bit_at for point in image):
                found[tuple(bit_at[point] for point in image)] = None
        points = [(-y, x) if square else (x - y, x) for x, y in points]
    return [symmetry for symmetry in found if _keeps_jumps(layout, symmetry)]


def images(board: Board) -> list[Image]:
    """The same by the holes' names."""
    names = list(board.holes)
    return [
        {name: names[bit.bit_length() - 1] for name, bit in zip(names, symmetry, strict=True)}
        for symmetry in symmetries(layout_of(board))
    ]


def _keeps_jumps(layout: Layout, symmetry: Symmetry) -> bool:
    jumps = {(1 << origin, 1 << over, 1 << to) for origin, over, to in layout.jumps}
    return jumps == {(symmetry[a], symmetry[b], symmetry[c]) for a, b, c in layout.jumps}


def keeping(layout: Layout, *positions: int) -> list[Symmetry]:
    """The symmetries that leave each of these positions as it is."""
    return [each for each in symmetries(layout) if all(total(each, p) == p for p in positions)]


class Mirror:
    """Picks one position, the least, to stand for all its images under a group of symmetries."""

    def __init__(self, layout: Layout, group: Sequence[Symmetry]) -> None:
        self._width = layout.width
        self._images = [ByteSums(symmetry) for symmetry in group[1:]]
        self.order = 1 + len(self._images)

    def least(self, positions: Sequence[int]) -> Sequence[int]:
        if not self._images:
            return positions
        packed = pack(positions, self._width)
        return list(map(min, positions, *(image.sums(packed) for image in self._images)))


def _to_corner(points: list[Point]) -> list[Point]:
    left, top = min(x for x, _ in points), min(y for _, y in points)
    return [(x - left, y - top) for x, y in points]
