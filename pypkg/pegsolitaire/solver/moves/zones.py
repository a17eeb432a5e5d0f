"""A lower bound on moves, from Merson zones.

A zone is a set of holes such that any jump over one of them starts or lands inside it: a corner,
two holes along an edge, a two by two square. While a zone is full nothing can land in it, so the
first jump to disturb it starts there, with a peg that has not just landed. Disjoint zones that
are full in one position and not in a later one therefore need one move each.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from ..bits.layout import Layout
from ..verdict.classes import lone_holes
from ..verdict.task import Task

_SHAPES = (
    ((0, 0),),
    ((0, 0), (1, 0)),
    ((0, 0), (0, 1)),
    ((0, 0), (1, 1)),
    ((0, 0), (1, 0), (0, 1), (1, 1)),
    ((0, 0), (1, 0), (0, 1), (1, 1), (2, 1), (1, 2), (2, 2)),
)


class Zones(NamedTuple):
    """Disjoint zones, of which at most `leeway` are full in any ending."""

    holes: list[int]
    leeway: int = 0


def zones_ahead(task: Task) -> Zones:
    """From any position, the goal is as many moves away as these are full, less the leeway."""
    layout, finish = task.layout, task.finish
    if finish is not None:
        return Zones(_disjoint(layout, task.start, lambda zone: zone & ~finish > 0))
    zones = _disjoint(layout, task.start, lambda _: True)
    if task.pegs > 1:
        return Zones(zones, task.pegs)
    last_holes = {1 << hole for hole in lone_holes(layout, task.start)}
    others = [zone for zone in zones if zone not in last_holes]
    return Zones(others) if len(zones) - len(others) <= 1 else Zones(zones, 1)


def zones_behind(task: Task) -> Zones:
    """To any position, the start is as many moves away as these are not full."""
    start = task.start
    return Zones(_disjoint(task.layout, start, lambda zone: zone & start == zone))


def least_moves(task: Task) -> int:
    """No line to the goal has fewer moves."""
    if task.depth <= 0:
        return 0
    zones, leeway = zones_ahead(task)
    return max(1, sum(zone & task.start == zone for zone in zones) - leeway)


def _disjoint(layout: Layout, start: int, is_usable: Callable[[int], bool]) -> list[int]:
    """Those that are full at the start are the surest to count, and the smallest leave most room.

    They are taken greedily from each corner of the board in turn, and the best choice is kept.
    """
    choices = []
    for zones in all_zones(layout):
        chosen, taken, full = [], 0, 0
        for zone in sorted(zones, key=lambda r: r.bit_count() > 1 and r & start != r):
            if not zone & taken and is_usable(zone):
                chosen.append(zone)
                taken |= zone
                full += zone & start == zone
        choices.append((full, len(chosen), chosen))
    return max(choices, key=lambda choice: choice[:2])[2]


@lru_cache(maxsize=8)
def all_zones(layout: Layout) -> list[list[int]]:
    """The shapes that are zones by the board's own jumps, smallest first, in four orders."""
    at = {point: 1 << hole for hole, point in enumerate(layout.points)}
    ends_over: dict[int, list[int]] = {bit: [] for bit in at.values()}
    for origin, over, landing in layout.jumps:
        ends_over[1 << over].append(1 << origin | 1 << landing)
    found = []
    for shape in _SHAPES:
        for x, y in layout.points:
            bits = [at.get((x + dx, y + dy), 0) for dx, dy in shape]
            holes = sum(bits)
            if all(bits) and all(ends & holes for bit in bits for ends in ends_over[bit]):
                found.append((len(shape), x, y, holes))
    return [
        [zone[-1] for zone in sorted((n, down * y, across * x, r) for n, x, y, r in found)]
        for down in (1, -1)
        for across in (1, -1)
    ]
