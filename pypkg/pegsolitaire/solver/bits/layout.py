"""A board as the searches see it: a position is an integer with one bit a hole."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from ...rules.board import Board

Line = tuple[int, ...]
"""Jumps, as indexes into the board's `jumps`."""


class Layout:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.index = index = {name: hole for hole, name in enumerate(board.holes)}
        self.points = list(board.holes.values())
        self.size = len(index)
        self.width = (self.size + 7) // 8  # of a position, in bytes
        self.full = (1 << self.size) - 1
        self.jumps = [(index[origin], index[over], index[to]) for origin, over, to in board.jumps]
        # A jump is legal where `pegs & flip == need`, and leads to `pegs ^ flip`.
        self.needs = [1 << origin | 1 << over for origin, over, _ in self.jumps]
        self.flips = [1 << origin | 1 << over | 1 << to for origin, over, to in self.jumps]
        self.holes_of = dict(zip(self.flips, self.jumps, strict=True))

    def bits(self, holes: Iterable[str]) -> int:
        return sum(1 << self.index[name] for name in holes)

    def legal(self, pegs: int) -> list[int]:
        needs = self.needs
        return [jump for jump, flip in enumerate(self.flips) if pegs & flip == needs[jump]]

    @cached_property
    def parities(self) -> list[int]:
        """For each hole, its parity class: whether its column and its row are odd, as two bits."""
        return [x % 2 + y % 2 * 2 for x, y in self.points]

    @cached_property
    def captures(self) -> list[int]:
        """For each hole, how many jumps go over it: none in a corner, and two on an edge."""
        counts = [0] * self.size
        for _, over, _ in self.jumps:
            counts[over] += 1
        return counts

    @cached_property
    def around(self) -> list[list[int]]:
        """For each hole, the holes that surround it: up to eight, or six on a triangle."""
        at = {point: hole for hole, point in enumerate(self.points)}
        steps = [(1, 0), (0, 1), (1, 1), (-1, 0), (0, -1), (-1, -1)]
        if not self.board.grid.is_triangular:
            steps += [(1, -1), (-1, 1)]
        return [
            [at[x + dx, y + dy] for dx, dy in steps if (x + dx, y + dy) in at]
            for x, y in self.points
        ]


@lru_cache(maxsize=8)
def layout_of(board: Board) -> Layout:
    return Layout(board)


def holes_in(pegs: int) -> list[int]:
    return [hole for hole in range(pegs.bit_length()) if pegs >> hole & 1]


def total(values: Sequence[int], pegs: int) -> int:
    """The sum of one value a hole, over the holes that hold pegs."""
    return sum([value for hole, value in enumerate(values) if pegs >> hole & 1])
