"""Counts the shapes that the pegs form, which say how many moves a position is likely to need.

Full zones are moves that must still be made. A *bridge* is a peg between two empty holes, which a
passing peg takes at no cost in moves. A peg can cross only the bridges of its own parity class.
"""

from collections.abc import Sequence
from functools import lru_cache

from ..bits.layout import Layout, holes_in
from ..bits.sums import ByteSums, pack
from .rankings import Prices
from .zones import all_zones

_LANE = 4  # room for a shape of eight holes

Shape = tuple[int, int]
"""The holes that have pegs, and those that are empty."""


class ShapeCounter:
    """Tells which of some shapes a position has, for many positions at once."""

    def __init__(self, layout: Layout, kinds: Sequence[Sequence[Shape]]) -> None:
        self._width = layout.width
        self.masks = [0] * len(kinds)
        """For each kind, the bits of `lanes` that stand for its shapes."""
        values, bias, lane = [0] * layout.size, 0, 1
        for kind, shapes in enumerate(kinds):
            for pegs, gaps in shapes:
                # The lane reaches eight only if every hole is as the shape has it.
                for hole in holes_in(pegs | gaps):
                    values[hole] += lane if pegs >> hole & 1 else -lane
                bias += (8 - pegs.bit_count()) * lane
                self.masks[kind] += 8 * lane
                lane <<= _LANE
        self._tables = ByteSums(values, bias)

    def lanes(self, positions: Sequence[int]) -> list[int]:
        return self._tables.sums(pack(positions, self._width))


class PricedShapes:
    """The shapes that `Prices` names, on one board."""

    def __init__(self, layout: Layout) -> None:
        zones, holes = all_zones(layout)[0], range(layout.size)
        parities, captures = layout.parities, layout.captures
        lines = [jump for jump in layout.jumps if jump[0] < jump[2]]
        self.corners = sum(1 << hole for hole in holes if not captures[hole])
        self._edges = sum(1 << hole for hole in holes if captures[hole] == 2)
        cornered = {parities[hole] for hole in holes_in(self.corners)}
        self._like_corners = sum(1 << hole for hole in holes if parities[hole] in cornered)
        pairs = {1 << over | 1 << end for one, over, other in lines for end in (one, other)}
        rows = [1 << one | 1 << over | 1 << other for one, over, other in lines]
        edge_pairs = {zone for zone in zones if zone.bit_count() == 2 and not zone & self.corners}
        edge_rows = [row for row in rows if sum(pair & row == pair for pair in edge_pairs) == 2]
        blocks = [zone for zone in zones if zone.bit_count() > 2]
        bridges: list[list[Shape]] = [[], [], [], []]
        for one, over, other in lines:
            bridges[parities[one]].append((1 << over, 1 << one | 1 << other))
        full = (edge_pairs, edge_rows, blocks, pairs, rows)
        kinds = [[(pegs, 0) for pegs in kind] for kind in full]
        self._counter = ShapeCounter(layout, [*kinds[:2], *bridges, *kinds[2:]])

    def costs(self, positions: Sequence[int], prices: Prices) -> list[int]:
        """A hot loop."""
        corners, edges, like_corners = self.corners, self._edges, self._like_corners
        edge_pairs, edge_rows, w, x, y, z, blocks, pairs, rows = self._counter.masks
        *_, corner, edge, like_corner, edge_pair, edge_row, block, pair, row, bridge, most = prices
        return [
            corner * (pegs & corners).bit_count()
            + edge * (pegs & edges).bit_count()
            + like_corner * (pegs & like_corners).bit_count()
            + edge_pair * (lanes & edge_pairs).bit_count()
            + edge_row * (lanes & edge_rows).bit_count()
            + block * (lanes & blocks).bit_count()
            + pair * (lanes & pairs).bit_count()
            + row * (lanes & rows).bit_count()
            + bridge
            * (
                (a := (lanes & w).bit_count())
                + (b := (lanes & x).bit_count())
                + (c := (lanes & y).bit_count())
                + (d := (lanes & z).bit_count())
            )
            + most * max(a, b, c, d)
            for pegs, lanes in zip(positions, self._counter.lanes(positions), strict=True)
        ]


priced_shapes = lru_cache(maxsize=2)(PricedShapes)
