"""Looks for a line with few moves, by a beam in either direction.

For each position a beam keeps the fewest moves that reach it, and the holes where such a line's
last peg stands: only from those is the next jump free. A line with more moves can save at most one,
so it is never better. A beam that drops nothing, but for what pagodas and the bound of `zones`
rule out, has seen every line that could beat the best, and so proves it least.
"""

from collections.abc import Iterable

from ..bits.layout import Line
from ..steps import Steps, chunks
from ..verdict.costs import Costs
from ..verdict.pagoda import Sieve
from ..verdict.pockets import PocketSieve
from ..verdict.prospects import Prospects
from ..verdict.task import Task
from .rankings import Prices, Ranking
from .shapes import ShapeCounter, priced_shapes
from .variety import Surcharge, varied
from .zones import zones_ahead, zones_behind

_CHUNK = 128
_WORTH_POCKETS = 20_000  # in width: a narrower beam takes less time than fitting to it

_Way = tuple[int, int, int, "_Way | None", "_Way | None"]
"""Moves so far, holes that go on for free, the last jump, the way to its parent, an equal way."""


class MoveBeam:
    """The peg in the hole `going_on`, if there is one, may first go on at no cost."""

    def __init__(self, task: Task, going_on: int | None, ends: list[int] | None) -> None:
        """With `ends`, the beam runs backward from those positions."""
        layout = task.layout
        self._is_backward = ends is not None
        self._held = 0 if going_on is None else 1 << going_on
        zones, self._leeway = (zones_behind if ends else zones_ahead)(task)
        # Backward, pegs and empty holes are swapped.
        self._zones = ShapeCounter(layout, [[(0, zone) if ends else (zone, 0) for zone in zones]])
        self._starts = [layout.full ^ end for end in ends] if ends else [task.start]
        self._task = task = task.backward(ends[0]) if ends else task
        self._sieves = task.finish and (
            Sieve(layout, task.finish),
            PocketSieve(layout, task.finish),
        )

    def _use(self, costs: Costs) -> None:
        self._prospects = Prospects(self._task, costs)
        effects = enumerate(self._prospects.by_top_bit.items())
        self._by_top_bit = {top: (*each, jump, *self._ends(jump)) for jump, (top, each) in effects}
        self._jumps_from = _JumpsFrom(
            (hole, bit) for bit, _, _, hole, _ in self._by_top_bit.values()
        )

    def run(self, width: int, to_beat: int, ranking: Ranking) -> Steps[tuple[Line | None, bool]]:
        """A line of fewer than `to_beat` moves if one is found, and whether none was missed."""
        task = self._task
        full = task.layout.full
        self._use(ranking.costs)
        prospects = self._prospects
        held_first, held_last = (0, self._held) if self._is_backward else (self._held, 0)
        level: dict[int, _Way] = {}
        for start in self._starts:
            level[prospects.state(start)] = 0, held_first, -1, None, None
            yield 4
        complete = True
        for pegs in range(task.start.bit_count() - 1, task.pegs - 1, -1):
            level = yield from self._children(level)
            states = list(level)
            if self._sieves and pegs > task.pegs:
                states = yield from self._sieves[width >= _WORTH_POCKETS].keep_states(states, width)
            prices, most = ranking.prices(pegs, task.layout.size), to_beat + bool(held_last)
            bounds = yield from self._bounds(level, states, most, ranking.move, prices)
            states = list(bounds)
            if len(states) > width and pegs > task.pegs:
                complete = False
                states = yield from varied(bounds, prospects, pegs, width, ranking.crowding)
            level = {state: level[state] for state in states}
        ways = [way for state, way in level.items() if task.finish in (None, state & full)]
        way = min(ways, key=lambda way: way[0] - bool(way[1] & held_last), default=None)
        if way is None or way[0] - bool(way[1] & held_last) >= to_beat:
            return None, complete
        return self._line(self._joining(way, held_last)), complete

    def _bounds(
        self, level: dict[int, _Way], states: list[int], to_beat: int, move: int, prices: Prices
    ) -> Steps[dict[int, Surcharge]]:
        """The states that might still beat the best, each with a cost for its likely moves."""
        layout = self._task.layout
        (zone, going_on, from_corner, *_), jumps_from = prices, self._jumps_from
        shapes = None if self._is_backward else priced_shapes(layout)
        corners, most = shapes.corners if shapes else 0, to_beat + self._leeway
        bounds = {}
        for chunk in chunks(states, 8 * _CHUNK):
            positions = [state & layout.full for state in chunk]
            costs = shapes.costs(positions, prices) if shapes else [0] * len(chunk)
            for state, needed, cost in zip(chunk, self._needed(positions), costs, strict=True):
                moves, holes, _, _, _ = level[state]
                # The move in progress may be the one that a zone needs.
                if moves < to_beat and moves + needed <= most:
                    if state & (free := jumps_from[holes]) != free:
                        free = jumps_from[holes & corners]
                        cost += going_on if state & free == free else going_on + from_corner
                    bounds[state] = move * moves + zone * needed, cost
            yield len(chunk) if shapes else len(chunk) >> 1
        return bounds

    def _needed(self, positions: list[int]) -> list[int]:
        """Moves that the rest of the line must make, by zones."""
        (zones,), lanes = self._zones.masks, self._zones.lanes(positions)
        swap = zones if self._is_backward else 0
        return [(each & zones ^ swap).bit_count() for each in lanes]

    def _ends(self, jump: int) -> tuple[int, int]:
        """The holes where a jump joins the one before it in the search, and the one after."""
        origin, _, landing = self._task.layout.jumps[jump]
        return (1 << landing, 1 << origin) if self._is_backward else (1 << origin, 1 << landing)

    def _children(self, level: dict[int, _Way]) -> Steps[dict[int, _Way]]:
        by_top_bit, jump_bits = self._by_top_bit, self._prospects.jump_bits
        children: dict[int, _Way] = {}
        for chunk in chunks(list(level.items()), _CHUNK):
            for state, way in chunk:
                legal = state & jump_bits ^ jump_bits
                while legal:
                    bit, change, jump, enters, leaves = by_top_bit[legal.bit_length()]
                    legal ^= bit
                    moves = way[0] if way[1] & enters else way[0] + 1
                    other = children.get(child := state + change)
                    if other is None or moves < other[0]:
                        children[child] = moves, leaves, jump, way, None
                    elif moves == other[0] and not other[1] & leaves:
                        children[child] = moves, leaves | other[1], jump, way, other
            yield 2 * len(chunk)
        return children

    def _line(self, way: _Way) -> Line:
        jumps = []
        while parent := way[3]:
            jumps.append(way[2])
            way = self._joining(parent, self._ends(way[2])[0])
        return tuple(jumps if self._is_backward else reversed(jumps))

    def _joining(self, way: _Way, hole: int) -> _Way:
        """Of the equal ways to a position, the one that makes a jump from this hole free."""
        while way[1] & hole and way[4] and self._ends(way[2])[1] != hole:
            way = way[4]
        return way


class _JumpsFrom(dict[int, int]):
    """For some holes, the bits of a state that stand for the jumps which join a move there."""

    def __init__(self, bits: Iterable[tuple[int, int]]) -> None:
        self._by_hole: dict[int, int] = {}
        for hole, bit in bits:
            self._by_hole[hole] = self._by_hole.get(hole, 0) | bit

    def __missing__(self, holes: int) -> int:
        self[holes] = sum(bits for hole, bits in self._by_hole.items() if hole & holes)
        return self[holes]
