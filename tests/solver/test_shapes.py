"""The shapes that the forward beam for moves prices, counted on drawn positions."""

import pytest

from pegsolitaire import Position
from pegsolitaire.solver.bits.layout import layout_of
from pegsolitaire.solver.moves.rankings import Prices
from pegsolitaire.solver.moves.shapes import PricedShapes


@pytest.mark.parametrize(
    ("rows", "grid", "expected"),
    [
        (
            "ooooo/oo.../.o.o./...../.o...",
            "square",
            {"corner": 2, "edge": 5, "like_corner": 3, "edge_pair": 2, "edge_row": 1, "block": 1}
            | {"pair": 8, "row": 4, "bridge": 4, "best_bridge": 3},
        ),
        (
            "./.o/..o/...o/.o...",
            "triangle",
            {"edge": 4, "like_corner": 1, "edge_pair": 2, "edge_row": 1, "pair": 2, "row": 1}
            | {"bridge": 1, "best_bridge": 1},
        ),
    ],
)
def test_each_shape_is_counted(rows, grid, expected):
    position = Position.from_rows(rows, grid)
    layout = layout_of(position.board)
    shapes, pegs = PricedShapes(layout), layout.bits(position.pegs)
    counts = {
        name: shapes.costs([pegs], Prices(0, 0)._replace(**{name: 1}))[0] for name in Prices._fields
    }
    assert {name: count for name, count in counts.items() if count} == expected
