"""Shortens a long line by searching anew between two of its positions.

A beam over a whole long line must guess early what will pay late. Within a window of the line it
has a near and exact target, and pagodas rule out most of the ways that miss it.
"""

from functools import reduce
from operator import xor

from ..bits.layout import Layout, Line
from ..bits.tidy import count_moves, tidy
from ..steps import Steps
from ..verdict.task import Task
from .move_beam import MoveBeam
from .rankings import BOLD, STEADY, forward

_FEWEST_JUMPS, _MOST_JUMPS = 22, 40
_OVERHANG = 6  # a window may be placed this far past an end, so that the ends get their share
# Multiples of these, less their whole parts, are spread evenly and do not repeat.
_FOR_SIZE, _FOR_PLACE, _FOR_ORDER = 0.754877666, 0.569840291, 0.618033989


def reworked(task: Task, line: Line, width: int, turn: int) -> Steps[Line]:
    """A line with the same end and no more moves. Each turn has another window."""
    layout = task.layout
    line = _reordered(layout, line, turn)
    most = min(_MOST_JUMPS, len(line) - 4)
    size = max(1, most - int(turn * _FOR_SIZE % 1 * (_MOST_JUMPS - _FEWEST_JUMPS)))
    room = len(line) - size
    first = min(max(int(turn * _FOR_PLACE % 1 * (room + 2 * _OVERHANG)) - _OVERHANG, 0), room)
    before, upto = line[:first], line[: first + size]
    start, end = (reduce(xor, (layout.flips[j] for j in js), task.start) for js in (before, upto))
    going_on = layout.jumps[before[-1]][2] if before else None
    ranking = (STEADY, forward(layout.board.grid), BOLD)[turn % 3]
    window = Task(layout, start, end.bit_count(), end)
    beam = MoveBeam(window, going_on, [end] if ranking in (STEADY, BOLD) else None)
    yield 50
    # An equal number of moves is welcome: it gives the later windows other positions.
    to_beat = count_moves(layout, upto) - count_moves(layout, before) + 1
    found, _ = yield from beam.run(width, to_beat, ranking)
    new = tidy(layout, before + found + line[len(upto) :]) if found else line
    return min(new, line, key=lambda each: count_moves(layout, each))


def _reordered(layout: Layout, line: Line, turn: int) -> Line:
    """The same moves in another order. Two that share no hole can change places."""
    moves: list[tuple[Line, int]] = []  # each with the holes that it touches
    for jump in line:
        goes_on = moves and layout.jumps[moves[-1][0][-1]][2] == layout.jumps[jump][0]
        run, touched = moves.pop() if goes_on else ((), 0)
        moves.append(((*run, jump), touched | layout.flips[jump]))
    ordered: list[tuple[Line, int]] = []
    for run, touched in moves:
        after = max((at + 1 for at, (_, holes) in enumerate(ordered) if holes & touched), default=0)
        places = len(ordered) + 1 - after
        ordered.insert(after + int(turn * run[0] * _FOR_ORDER % 1 * places), (run, touched))
    return tuple(jump for run, _ in ordered for jump in run)
