"""Looks for a line with few moves, by a beam in either direction.

For each position a beam keeps the fewest moves that reach it, and the holes where such a line's
last peg stands: only from those is the next jump free. A line with more moves can save at most one,
so it is never better. A beam that drops nothing, but for what pagodas and the bound of `zones`
rule out, has seen every line that could beat the best, and so proves it least.
"""

from collections.abc import Iterable
from typing import NamedTuple

from ..bits.layout import Line
from ..steps import Steps, chunks
from ..verdict.costs import COSTS, Costs
from ..verdict.pagoda import Sieve
from ..verdict.pockets import PocketSieve
from ..verdict.prospects import Prospects
from ..verdict.task import Task
from .costs import COSTS as FORWARD_COSTS
from .variety import Surcharge, varied
from .zones import FullZones, zones_ahead, zones_behind


class Ranking(NamedTuple):
    """What counts against a position, on the scale of `prospects`. Only a guess rests on it."""

    move: int
    """Each move so far."""
    zone: int
    """Each zone that the rest of the line must break."""
    going_on: int
    """The last peg can jump again."""
    zone_later: int = 0
    """What a zone costs more at the end of the line than at its start."""
    crowding: int = 0
    """Times the logarithm of a position's place among those of its kind."""


# Each of these finds lines that the others miss. The bold one, going backward, spends its moves on
# long sweeps and leaves the corners for the opening.
FORWARD = Ranking(250_007, 50_021, -200_003, zone_later=300_007, crowding=100_000)
STEADY = Ranking(100_003, 10_007, -60_013, crowding=100_000)
BOLD = Ranking(150_001, -45_007, -67_511)

_CHUNK = 128
_WORTH_POCKETS = 20_000  # in width: a narrower beam takes less time than fitting to it

_Way = tuple[int, int, int, "_Way | None", "_Way | None"]
"""Moves so far, holes that go on for free, the last jump, the way to its parent, an equal way."""


class MoveBeam:
    """The peg in the hole `going_on`, if there is one, may first go on at no cost."""

    def __init__(
        self, task: Task, going_on: int | None, ends: list[int] | None, costs: Costs | None = None
    ) -> None:
        """With `ends`, the beam runs backward from those positions."""
        layout = task.layout
        self._is_backward = ends is not None
        self._held = 0 if going_on is None else 1 << going_on
        zones, self._leeway = (zones_behind if ends else zones_ahead)(task)
        self._zones = FullZones(layout, zones)
        self._starts = [layout.full ^ end for end in ends] if ends else [task.start]
        self._task = task = task.backward(ends[0]) if ends else task
        self._sieves = task.finish and (
            Sieve(layout, task.finish),
            PocketSieve(layout, task.finish),
        )
        self._prospects = Prospects(task, costs or (COSTS if ends else FORWARD_COSTS))
        effects = enumerate(self._prospects.by_top_bit.items())
        self._by_top_bit = {top: (*each, jump, *self._ends(jump)) for jump, (top, each) in effects}
        self._jumps_from = _JumpsFrom(
            (hole, bit) for bit, _, _, hole, _ in self._by_top_bit.values()
        )

    def run(self, width: int, to_beat: int, ranking: Ranking) -> Steps[tuple[Line | None, bool]]:
        """A line of fewer than `to_beat` moves if one is found, and whether none was missed."""
        task = self._task
        full = task.layout.full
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
            later = ranking.zone_later * (task.start.bit_count() - pegs) // task.depth
            now = ranking._replace(zone=ranking.zone + later)
            bounds = yield from self._bounds(level, states, to_beat + bool(held_last), now)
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
        self, level: dict[int, _Way], states: list[int], to_beat: int, ranking: Ranking
    ) -> Steps[dict[int, Surcharge]]:
        """The states that might still beat the best, each with a cost for its likely moves."""
        full = self._task.layout.full
        (move_cost, zone_cost, going_on_cost, *_), jumps_from = ranking, self._jumps_from
        most = to_beat + self._leeway
        bounds = {}
        for chunk in chunks(states, 16 * _CHUNK):
            for state, needed in zip(chunk, self._needed([s & full for s in chunk]), strict=True):
                moves, holes, _, _, _ = level[state]
                # The move in progress may be the one that a zone needs.
                if moves < to_beat and moves + needed <= most:
                    cost = move_cost * moves + zone_cost * needed
                    free = jumps_from[holes]
                    bounds[state] = cost, 0 if state & free == free else going_on_cost
            yield len(chunk) >> 1
        return bounds

    def _needed(self, positions: list[int]) -> list[int]:
        """Moves that the rest of the line must make, by zones."""
        if not self._is_backward:
            return list(self._zones.counts(positions))
        full = self._task.layout.full
        counts = self._zones.counts([full ^ pegs for pegs in positions])
        return [self._zones.size - count for count in counts]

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
