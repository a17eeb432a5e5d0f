"""Splits a task by the position that a line is in a few jumps before its end.

A lone peg says little about how it was reached, so deduction towards it is weak. It is far stronger
towards one particular position of a few pegs, and every line passes through one of those.
"""

from ..bits.symmetry import Mirror
from ..steps import Steps
from .deduction.deducer import Deducer
from .front import Front
from .sweep import Outlook, sweep
from .task import Lost, Outcome, Task, Won

_LAST_JUMPS, _MOST_TARGETS = 3, 100


def by_last_jumps(task: Task) -> Steps[Outcome | None]:
    """As `sweep`, by one sweep to each of those positions. None also if they are too many."""
    layout, ends = task.layout, task.endings()
    if ends is None or len(ends) > _MOST_TARGETS or task.depth <= _LAST_JUMPS:
        return None
    deducer = Deducer(layout, layout.full ^ task.start)
    backward = Front(layout, [layout.full ^ end for end in ends], deducer, Mirror(layout, []))
    for _ in range(_LAST_JUMPS):
        if not (yield from backward.advance()):
            return None
        yield from backward.sift()
        if len(backward.level) > _MOST_TARGETS:
            return None
    for swapped in backward.level:
        target = layout.full ^ swapped
        outcome = yield from sweep(Task(layout, task.start, target.bit_count(), target), Outlook())
        if isinstance(outcome, Won):
            return Won(outcome.line + (yield from backward.line_to(swapped))[::-1])
        if outcome is None:
            return None
    return Lost("exhausted")
