"""Guesses how promising a position is, for the beams. A guess never decides a verdict.

A position is held as a state: one integer of small counters, each a sum over the holes with pegs,
so that a jump is one addition and a feature is one mask. `costs.py` prices the features.
"""

from collections.abc import Iterable
from functools import lru_cache

from ...rules.grid import MAX_SIDE
from ..bits.layout import Layout, holes_in, total
from .costs import COSTS, Costs
from .task import Task

_SUM_BITS, _COUNT_BITS = 12, 8  # room for 128 pegs on 16 rows
_NO_MARGIN = 128


class _Counters:
    """The counters that depend on the board alone. From the low end: pegs, jumps, loners."""

    def __init__(self, layout: Layout) -> None:
        self.by_hole = by_hole = [1 << hole for hole in range(layout.size)]
        self.bias = 0
        self.jump_bits = []
        lane = 1 << layout.size
        for origin, over, landing in layout.jumps:
            # 5 - origin - over + landing is below 4 only when the jump is legal.
            by_hole[origin] -= lane
            by_hole[over] -= lane
            by_hole[landing] += lane
            self.bias += 5 * lane
            self.jump_bits.append(4 * lane)
            lane <<= 3
        self.loner_bits = []
        for hole, around in enumerate(layout.around):
            # 256 - the hole + those around borrows, and sets four high bits, only for a loner.
            by_hole[hole] -= lane
            for other in around:
                by_hole[other] += lane
            self.bias += 256 * lane
            self.loner_bits.append(0xF0 * lane)
            lane <<= 9
        self.end = lane.bit_length() - 1


_counters = lru_cache(maxsize=8)(_Counters)


def margins(layout: Layout) -> list[list[int]]:
    """Two weighings, one for each colour of a chessboard, where no jump stays on one colour.

    A cornered peg must jump before it can be taken, and that uses up a peg of the other colour.
    The margin is the pegs of that other colour, less the cornered pegs of this one.
    """
    colours = [(x + y) % 2 for x, y in layout.points]
    if any(colours[origin] == colours[over] for origin, over, _ in layout.jumps):
        return [[0] * layout.size] * 2
    return [
        [-(not layout.captures[hole]) if own == colour else 1 for hole, own in enumerate(colours)]
        for colour in (0, 1)
    ]


class _Balance(dict[int, int]):
    """The cost of the two margins, and of the pegs' numbers in the four parity classes of holes.

    A peg never leaves its class and takes pegs of others, so the classes must be used up in step.
    """

    def __init__(self, costs: Costs, wanted: list[int], square: bool) -> None:
        self._costs, self._wanted, self._square = costs, wanted, square
        self._by_margin = _margin_costs(costs)

    def __missing__(self, packed: int) -> int:
        costs = self._costs
        a, b, c, d, one, other = packed.to_bytes(6, "little")
        cost = self._by_margin[one] + self._by_margin[other]
        if self._square:
            cost += (
                costs.uneven * (abs(a - d) + abs(b - c)) + costs.imbalance * (a + d - b - c) ** 2
            )
        else:
            cost += costs.uneven * (max(a, b, c, d) - min(a, b, c, d))
        least_a, least_b, least_c, least_d = self._wanted
        if a < least_a or b < least_b or c < least_c or d < least_d:
            cost += costs.starved
        self[packed] = cost
        return cost


@lru_cache(maxsize=8)
def _margin_costs(costs: Costs) -> list[int]:
    return [4 * costs.starved] * _NO_MARGIN + [costs.narrow // (1 + n) for n in range(_NO_MARGIN)]


@lru_cache(maxsize=8)
def _squares(weight: int, most: int) -> list[int]:
    return [weight * n * n for n in range(most + 1)]


class Prospects:
    """States for one task, and their costs. Lower is better."""

    def __init__(self, task: Task, costs: Costs = COSTS) -> None:
        layout, self._costs = task.layout, costs
        counters = _counters(layout)
        aim = task.targets[0] if len(task.targets) == 1 else 0
        parities = layout.parities
        wanted = [[parities[hole] for hole in holes_in(aim)].count(i) for i in range(4)]
        square = not layout.board.grid.is_triangular
        self._balance = _Balance(costs, wanted, square)
        # Whole-number coordinates, and the squared length of a step in each.
        points = layout.points if square else [(2 * x - y + MAX_SIDE, y) for x, y in layout.points]
        self._scale = (1.0, 1.0) if square else (0.25, 0.75)
        most = max(map(sum, zip(*points, strict=True)))
        self._spreads = [_squares(round(costs.spread * scale), most) for scale in self._scale]
        by_hole = []
        one, other = weighings = margins(layout)
        for hole, cost in enumerate(self._hole_costs(layout, points, parities, aim)):
            x, y = points[hole]
            sums = (cost << _SUM_BITS) + x << _SUM_BITS | y
            both = ((sums << _COUNT_BITS) + other[hole] << _COUNT_BITS) + one[hole]
            top = (both << 4 * _COUNT_BITS) + (1 << _COUNT_BITS * parities[hole])
            by_hole.append(counters.by_hole[hole] + (top << counters.end))
        self._end = counters.end
        must_leave = layout.full ^ aim if aim.bit_count() > 1 else layout.full
        self._flaws = sum(counters.jump_bits) + total(counters.loner_bits, must_leave)
        self._by_hole, self._bias = by_hole, counters.bias
        for lane, weights in enumerate(weighings, 4):
            needed = min((total(weights, end) for end in task.targets), default=-task.pegs)
            # The widest margin must still fit its byte.
            needed = max(needed, weights.count(1) - _NO_MARGIN + 1)
            self._bias += _NO_MARGIN - needed << counters.end + _COUNT_BITS * lane
        self.jump_bits = sum(counters.jump_bits)
        self.by_top_bit = {
            bit.bit_length(): (bit, by_hole[landing] - by_hole[origin] - by_hole[over])
            for bit, (origin, over, landing) in zip(counters.jump_bits, layout.jumps, strict=True)
        }
        """`~state & jump_bits` has a bit for each legal jump. By its length: it, and the change."""

    def state(self, pegs: int) -> int:
        return self._bias + total(self._by_hole, pegs)

    def balance(self, state: int) -> int:
        """The margins and the pegs of each parity class, as one number."""
        return state >> self._end & 0xFFFF_FFFF_FFFF

    def _hole_costs(
        self, layout: Layout, points: list[tuple[int, int]], parities: list[int], aim: int
    ) -> list[int]:
        (across, down), prices = self._scale, self._costs
        aims = holes_in(aim or layout.full)
        aim_x, aim_y = (sum(points[hole][axis] for hole in aims) / len(aims) for axis in (0, 1))
        costs = []
        for hole, (x, y) in enumerate(points):
            far = across * (x - aim_x) ** 2 + down * (y - aim_y) ** 2
            cost = prices.distance_squared * far + prices.distance * far**0.5
            cost += {0: prices.cornered, 2: prices.on_edge}.get(layout.captures[hole], 0)
            # The spread is this sum, less a term of the coordinates' sums that `costs` takes off.
            cost += prices.spread * (across * x * x + down * y * y)
            if len(aims) == 1:
                cost += (prices.like_goal, 0, 0, prices.unlike_goal)[
                    parities[hole] ^ parities[aims[0]]
                ]
            elif aim >> hole & 1:
                cost += prices.in_pattern
            costs.append(round(cost))
        return costs

    def costs(self, states: Iterable[int], pegs: int) -> list[int]:
        """The costs of states with this many pegs. A hot loop: everything is inlined."""
        end, flaws, flaw, balance = self._end, self._flaws, self._costs.flaw, self._balance
        across, down = self._spreads
        # From the top: the holes' costs, the sums of x and of y, the margins, the parity counts.
        return [
            balance[(top := state >> end) & 0xFFFF_FFFF_FFFF]
            + (top >> 72)
            - (across[top >> 60 & 0xFFF] + down[top >> 48 & 0xFFF]) // pegs
            + flaw * (state & flaws).bit_count()
            for state in states
        ]
