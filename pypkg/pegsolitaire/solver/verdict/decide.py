"""Chooses among the methods: the cheap ones first, then beams and the sweep side by side."""

from collections.abc import Iterator

from ..steps import Steps, race, within
from . import central, classes
from .beam import Beam, most_width
from .costs import COSTS
from .last_jumps import by_last_jumps
from .pagoda import Sieve
from .sweep import Outlook, sweep
from .task import Longest, Lost, Outcome, Task, Won

_FIRST_WIDTHS = (6, 24)
_FEW_PEGS, _MANY_HOLES, _SPARSE_WIDTH = 10, 81, 4000
_FIRST_WIDER, _WIDER_BY = 24, 4
_WORTH_A_FORWARD_SIEVE = 96
# The sweep has a head start, since its first levels settle many positions. But past this many jumps
# it seldom ends soon, and the beams have it, first those with a target.
_LONG_LINE, _SWEEP_ALONE, _BEAMS_ALONE, _AIMED_ALONE = 30, 3000, 20_000, 8000
# The beams' share beside the sweep's 1: for about as long as they usually need, and from then on
# according to whether the sweep looks like ending.
_EARLY_WORK, _EARLY_SHARE = 50_000, 0.7
_SHARE_IF_HOPEFUL, _SHARE_IF_HOPELESS = 0.2, 3
# On a large board, scattered pegs can often be gathered only away from the middle. These costs ask
# that they huddle, wherever that is. They were fitted on hard positions of random 8 by 8 games.
_HUDDLING_HOLES, _HUDDLING_SHARE = 48, 2
_HUDDLING = COSTS._replace(
    distance_squared=-937,
    distance=-9_697,
    cornered=-5_897,
    on_edge=3_449,
    spread=4_657,
    flaw=7_283,
    imbalance=739,
    uneven=-593,
)


def decide(task: Task, longest: Longest, origin: int | None = None) -> Steps[Outcome | None]:
    """Won or lost, or None if every method ran out of memory.

    `origin` is a position that is known to lead to the task's start.
    """
    if outcome := at_a_glance(task) or (yield from _by_table(task, origin)):
        return outcome
    beam = Beam(task, longest=longest)
    is_long = task.depth > _LONG_LINE
    for width in _first_widths(task):
        if outcome := (yield from beam.search(width)):
            return outcome
    outlook = Outlook()
    beams, proof = _wider_beams(task, beam, longest), _sweeps(task, outlook)

    def late_share() -> float:
        return _SHARE_IF_HOPEFUL if outlook.is_hopeful else _SHARE_IF_HOPELESS

    return (
        (yield from within(beams, _BEAMS_ALONE) if is_long else within(proof, _SWEEP_ALONE))
        or (yield from within(race((proof, 1), (beams, _EARLY_SHARE)), _EARLY_WORK))
        or (yield from race((proof, 1), (beams, late_share)))
    )


def _sweeps(task: Task, outlook: Outlook) -> Steps[Outcome | None]:
    if outcome := (yield from sweep(task, outlook)):
        return outcome
    # The beams have had the larger share, and these sweeps end soon if they end at all.
    outlook.is_hopeful = True
    return (yield from by_last_jumps(task))


def at_a_glance(task: Task) -> Outcome | None:
    """What can be said with no search."""
    layout, start, finish = task.layout, task.start, task.finish
    if start == finish or (finish is None and start and task.depth <= 0):
        return Won(())
    if not layout.legal(start):
        return Lost("stuck")
    if task.depth <= 0:
        return Lost("count")
    if finish is not None:
        barred = classes.class_of(layout, start) != classes.class_of(layout, finish)
    else:
        barred = task.pegs == 1 and not classes.lone_holes(layout, start)
    return Lost("class", classes.explain(layout, start, finish)) if barred else None


def _by_table(task: Task, origin: int | None) -> Steps[Outcome | None]:
    table = central.table() if central.covers(task) else None
    if table is None:
        return None
    if line := table.line_from(task.start):
        return Won(line)
    if origin is not None and table.wins(origin):
        return Lost("table")
    # The standard start leads here if the swapped position, which has few pegs, leads to d4.
    if task.start.bit_count() > central.HALF + 3:
        swapped = central.standard_task().starting_at(task.layout.full ^ task.start)
        if isinstance((yield from decide(swapped, Longest())), Won):
            return Lost("table")
    return None


def _first_widths(task: Task) -> tuple[int, ...]:
    if task.depth > _LONG_LINE and len(task.targets) > 1:
        # A plain beam heads for the middle of the board. On a long line, one that is aimed at a
        # target does as well, so it comes next.
        return _FIRST_WIDTHS[:1]
    if task.start.bit_count() <= _FEW_PEGS and task.layout.size > _MANY_HOLES:
        # Playing out every line is quicker than fitting pagodas to so large a board.
        return (*_FIRST_WIDTHS[:1], _SPARSE_WIDTH)
    return _FIRST_WIDTHS


def _wider_beams(task: Task, plain: Beam, longest: Longest) -> Steps[Outcome | None]:
    aimed, unaimed = _to_each_target(task, longest), _plain_beams(task, plain)
    head_start = _AIMED_ALONE if task.depth > _LONG_LINE else 0
    entrants = [(aimed, 1), (unaimed, 1)]
    if task.finish is None and task.layout.size >= _HUDDLING_HOLES:
        huddling = Beam(task, longest=longest, costs=_HUDDLING)
        entrants.append((_plain_beams(task, huddling), _HUDDLING_SHARE))
    return (yield from within(aimed, head_start)) or (yield from race(*entrants))


def _plain_beams(task: Task, plain: Beam) -> Steps[Outcome | None]:
    for width in _widths(task, _WIDER_BY * _FIRST_WIDER):
        if outcome := (yield from plain.search(width)):
            return outcome
    return None


def _to_each_target(task: Task, longest: Longest) -> Steps[Outcome | None]:
    """Beams both ways between the start and each target: one of them is often far the easiest."""
    layout = task.layout
    backward_sieve = Sieve(layout, layout.full ^ task.start)
    sieves: dict[int, Sieve] = {}
    open_targets = list(task.targets)
    for width in _widths(task, _FIRST_WIDER):
        for target in tuple(open_targets):
            if width >= _WORTH_A_FORWARD_SIEVE and target not in sieves:
                sieves[target] = Sieve(layout, target)
            outcome = None
            # With one target and no sieve, this would be the plain beam again.
            if len(task.targets) > 1 or target in sieves:
                aimed = Task(layout, task.start, task.pegs, target)
                outcome = yield from Beam(aimed, sieves.get(target), longest).search(width)
            if isinstance(outcome, Won):
                return outcome
            backward = Beam(task.backward(target), backward_sieve)
            outcome = outcome or (yield from backward.search(width))
            if isinstance(outcome, Won):
                return Won(outcome.line[::-1])
            if outcome:
                open_targets.remove(target)
                if not open_targets:
                    return outcome
    return None


def _widths(task: Task, width: int) -> Iterator[int]:
    most = most_width(task.layout)
    while width < most:
        yield width
        width *= _WIDER_BY
    yield most
