"""The fewest moves: beams look for a short line, and the exact search raises a bound to meet it.

If the peg that jumped last can go on, a line that begins with it adds one move fewer to the game.
That is never worth a longer line, so the line that adds least is a shortest one. It is sought
first, with that peg's jumps free. If the best one uses them, a line that does not might add as
much and yet be shorter by itself, which a second search settles.
"""

from collections.abc import Sequence
from itertools import chain

from ..bits.layout import Line
from ..bits.tidy import count_moves, tidy
from ..steps import Steps, race, within
from ..verdict.beam import most_width
from ..verdict.task import Range, Task
from .zones import least_moves

# The beams' widths, as fractions of the widest. That one waits for the fronts' memory to be free.
_NARROW = (256, 16, 4)
_MOST_ENDS = 512  # for a backward beam, whose first level is made of all of them
# Proofs are quicker the shorter the line to beat, so the beams start alone.
# The fronts of a short line are small, so that head start halves for every three jumps fewer.
_BEAMS_ALONE, _BEAMS_SHARE, _LONG_LINE = 450_000, 0.3, 28
# Past the European board's 35 jumps the fronts seldom meet, so the beams get most of the work.
# Windows follow them: so many, at this fraction of the widest beam's width.
_VERY_LONG_LINE, _VERY_LONG_SHARE, _WINDOWS, _WINDOW = 36, 5, 90, 12
_NEAR = 2  # moves between the bound and the best line


class FewestMoves:
    """The best line and bound so far. Both only improve, however often `search` is stopped."""

    def __init__(self, task: Task, landed: int | None, line: Line) -> None:
        """`landed` is the hole of the peg that jumped last."""
        self.task, self.line = task, line
        layout = task.layout
        origins = {layout.jumps[jump][0] for jump in layout.legal(task.start)}
        self.going_on = landed if line and landed in origins else None
        least = least_moves(task)
        self._alone = self._added = Range(least, count_moves(layout, line))
        if self.going_on is not None:
            self._added = Range(least - 1, self._moves_added(line))

    @property
    def bound(self) -> int:
        """No line has fewer moves. It meets the line's only once the whole game's is least too."""
        least = max(self._alone.least, self._added.least)
        return least if self._added.is_closed else min(least, self._alone.best - 1)

    def offer(self, line: Line) -> None:
        moves = self._moves_added(line), count_moves(self.task.layout, line)
        if moves < (self._added.best, self._alone.best):
            self.line = line
            self._added.best, self._alone.best = moves

    def search(self) -> Steps[None]:
        yield from self._close(self._added, self.going_on)
        self._alone.least = max(self._alone.least, self._added.least)
        if self._added.is_closed:
            yield from self._close(self._alone, None)

    def search_with_beams(self, width: int) -> Steps[None]:
        """Beams alone, which may be wider than the page has memory for."""
        return self._beams(self._added, self.going_on, [width])

    def search_with_fronts(self, proved: int, most_bytes: float) -> Steps[None]:
        """Fronts alone, from a bound that is proved. They too may outgrow the page's memory."""
        self._added.least = max(self._added.least, proved)
        return self._fronts(self._added, self.going_on, most_bytes)

    def search_windows(self, width: int, count: int) -> Steps[None]:
        """Beams of this width, in so many windows of the best line."""
        from .windows import reworked

        layout, line = self.task.layout, self.line
        for turn in range(count):
            line = min(line, self.line, key=lambda each: count_moves(layout, each))
            line = yield from reworked(self.task, line, width, turn)
            self.offer(line)

    def _moves_added(self, line: Line) -> int:
        layout = self.task.layout
        return count_moves(layout, line) - bool(line and layout.jumps[line[0]][0] == self.going_on)

    def _close(self, moves: Range, going_on: int | None) -> Steps[None]:
        if moves.is_closed:
            return
        widest = most_width(self.task.layout)
        narrow = [max(1, widest // divisor) for divisor in _NARROW]
        beams, share = self._beams(moves, going_on, narrow), _BEAMS_SHARE
        if self.task.depth >= _VERY_LONG_LINE:
            beams, share = self._for_long_line(moves, going_on, narrow, widest), _VERY_LONG_SHARE
        for work in chain(
            within(beams, _BEAMS_ALONE >> max(0, (_LONG_LINE - self.task.depth) // 3)),
            race((self._fronts(moves, going_on), 1), (beams, share)),
            self._beams(moves, going_on, [widest]),
        ):
            yield work
            if moves.is_closed:
                return

    def _beams(
        self, moves: Range, going_on: int | None, widths: Sequence[int], both_ways: bool = True
    ) -> Steps[None]:
        # The searches are imported late: the worker's first answer does not need them.
        from .move_beam import MoveBeam
        from .rankings import BOLD, STEADY, forward

        task = self.task
        yield 1
        beams = [(MoveBeam(task, going_on, None), forward(task.layout.board.grid))]
        yield 50
        if both_ways and (ends := task.endings()) and len(ends) <= _MOST_ENDS:
            backward = MoveBeam(task, going_on, ends)
            beams = [(backward, BOLD), *beams, (backward, STEADY)]
        for width in widths:
            for beam, ranking in beams:
                # A bold line that only equals the best may get shorter when it is tidied.
                to_beat = moves.best + (ranking is BOLD)
                line, complete = yield from beam.run(width, to_beat, ranking)
                if line:
                    self.offer(tidy(task.layout, line))
                if complete:
                    moves.least = moves.best
                    return

    def _for_long_line(
        self, moves: Range, going_on: int | None, narrow: list[int], widest: int
    ) -> Steps[None]:
        yield from self._beams(moves, going_on, narrow[:-1])
        # A wide backward beam seldom beats the forward one here. The fronts are still small.
        yield from self._beams(moves, going_on, [narrow[-1], widest], both_ways=False)
        yield from self.search_windows(max(1, widest // _WINDOW), _WINDOWS)

    def _fronts(
        self, moves: Range, going_on: int | None, most_bytes: float | None = None
    ) -> Steps[None]:
        from .move_fronts import shortest_line

        # On a full board, zones prune hard only against a limit that is close to their bound.
        while not moves.is_closed:
            is_far = self.task.depth >= _LONG_LINE and moves.best - moves.least > _NEAR
            aim = Range(moves.least, moves.least + 1) if is_far else moves
            if line := (yield from shortest_line(self.task, aim, going_on, most_bytes)):
                self.offer(line)
            moves.least = max(moves.least, aim.least)
            if not aim.is_closed:
                return
