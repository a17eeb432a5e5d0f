"""What the beams for moves count against a position. Only a guess rests on it."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ...rules.grid import Grid
from ..verdict.costs import COSTS, Costs

FILE = Path(__file__).with_name("forward.json")


class Prices(NamedTuple):
    zone: int
    """Each zone that the rest of the line must break."""
    going_on: int
    """The last peg can jump again."""
    from_corner: int = 0
    """It can, and from a corner. Only a forward beam counts this and the shapes that follow."""
    corner: int = 0
    """A peg that no jump can take where it stands."""
    edge: int = 0
    """A peg that can be taken along one axis only."""
    like_corner: int = 0
    """A peg in the parity class of a corner."""
    edge_pair: int = 0
    """Two pegs that fill a zone, though it need not be one of the disjoint zones."""
    edge_row: int = 0
    """Three pegs in a line that make two such pairs."""
    block: int = 0
    """A larger zone that is full, likewise."""
    pair: int = 0
    """Two pegs side by side."""
    row: int = 0
    """Three pegs in a line."""
    bridge: int = 0
    """A peg between two empty holes."""
    best_bridge: int = 0
    """A bridge of the parity class that has the most of them."""


class Ranking(NamedTuple):
    move: int
    """Each move so far."""
    crowding: int
    """Times the logarithm of a position's place among those of its kind."""
    full: Prices
    """The prices on a full board. They change evenly, as it empties, into those of `empty`."""
    empty: Prices
    costs: Costs = COSTS

    def prices(self, pegs: int, holes: int) -> Prices:
        both = zip(self.full, self.empty, strict=True)
        return Prices(*(empty + (full - empty) * pegs // holes for full, empty in both))


# These are for backward beams, and each finds lines that the others miss. The bold one spends its
# moves on long sweeps and leaves the corners for the opening.
STEADY = Ranking(100_003, 100_000, Prices(10_007, -60_013), Prices(10_007, -60_013))
BOLD = Ranking(150_001, 0, Prices(-45_007, -67_511), Prices(-45_007, -67_511))


@cache
def forward(grid: Grid) -> Ranking:
    """The forward beam's ranking, which is fitted for each grid."""
    own = json.loads(FILE.read_text("utf-8"))[grid]
    prices = Prices(**own["full"]), Prices(**own["empty"])
    return Ranking(own["move"], own["crowding"], *prices, Costs(**own["costs"]))
