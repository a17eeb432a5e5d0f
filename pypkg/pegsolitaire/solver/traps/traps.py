"""Finds a smallest trap, or groups of holes that each keep a peg.

A reason is given only from a complete list of the position's endings. A partial list serves only to
show that there is none, since a trap of all the endings is a trap of some of them.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..bits.layout import holes_in
from ..steps import Steps
from ..verdict.task import Task
from .endings import Futures, futures

LARGEST_TRAP = 3
_SAMPLE_WIDTHS, _WORTH_SAMPLING = (40, 400), 14
# A level's positions times the board's jumps, which is what their memory grows with.
_MOST_IN_A_LEVEL = 40_000_000


class Reason(NamedTuple):
    """One trap for a goal that names holes. For at most N pegs, more than N sets of holes."""

    sets: tuple[int, ...]
    apart: bool = False


def short_reason(task: Task) -> Steps[Reason | None]:
    """None if there is none, or if the endings are too many to list."""
    # A trap speaks of endings alone, and a goal from which play can go on is met before one.
    if task.finish is not None and task.layout.legal(task.finish):
        return None
    most = _MOST_IN_A_LEVEL // max(len(task.layout.jumps), 76)
    for width in _SAMPLE_WIDTHS if task.start.bit_count() > _WORTH_SAMPLING else ():
        found = yield from futures(task, width)
        # Jumps that are missing from a sample can only make groups seem apart.
        reason = yield from _reason(task, found)
        if found.is_whole or not reason:
            return reason
    found = yield from futures(task, most, most)
    return (yield from _reason(task, found)) if found.is_whole else None


def _reason(task: Task, found: Futures) -> Steps[Reason | None]:
    if task.finish is None and len(groups := _groups(task, found.jumps)) > task.pegs:
        return Reason(groups, apart=True)
    if task.finish is None and task.pegs > 1:
        return None
    endings = sorted({each & ~(task.finish or 0) for each in found.endings}, key=_size)
    yield len(endings)
    traps: list[int] = []
    for size in range(1, LARGEST_TRAP + 1):
        # Holes that hold pegs now are the easier to understand.
        for trap in sorted(
            set(_traps(endings, size)), key=lambda t: ((t & ~task.start).bit_count(), t)
        ):
            if task.finish is not None:
                return Reason((trap,))
            if other := next((each for each in traps if not each & trap), None):
                return Reason((other, trap))
            traps.append(trap)
        yield size * len(endings)
    return None


def _traps(endings: Sequence[int], size: int) -> Iterator[int]:
    """Sets of `size` holes that meet every ending. One of them must be in the first."""
    if not endings:
        yield from [0] * (size == 0)
    elif size == 1:
        common = endings[0]
        for ending in endings:
            if not (common := common & ending):
                return
        yield from (1 << hole for hole in holes_in(common))
    elif size:
        for hole in holes_in(endings[0]):
            rest = [ending for ending in endings if not ending >> hole & 1]
            yield from (trap | 1 << hole for trap in _traps(rest, size - 1))


def _groups(task: Task, jumps: Sequence[int]) -> tuple[int, ...]:
    """The pegs of each island that the possible jumps join. A jump leaves a peg in its island."""
    islands = [1 << hole for hole in holes_in(task.start)]
    for flip in (task.layout.flips[jump] for jump in jumps):
        joined = flip | sum(each for each in islands if each & flip)
        islands = [*(each for each in islands if not each & flip), joined]
    return tuple(sorted((each & task.start for each in islands if each & task.start), key=_size))


def _size(holes: int) -> tuple[int, int]:
    return holes.bit_count(), holes
