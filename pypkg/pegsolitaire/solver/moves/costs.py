"""The costs of the forward beam for moves, which already pays for a corner peg as a zone."""

from ..verdict.costs import Costs

COSTS = Costs(
    distance_squared=6_983,
    distance=-22_171,
    cornered=-40_961,
    on_edge=18_959,
    like_goal=-23_371,
    unlike_goal=12_473,
    in_pattern=-115_013,
    spread=7_193,
    flaw=6_007,
    imbalance=-1_051,
    uneven=26_711,
    starved=259_381,
    narrow=-11_783,
)
