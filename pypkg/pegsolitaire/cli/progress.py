"""What goes to stderr while a search runs."""

import sys
from collections.abc import Callable
from contextlib import suppress
from math import inf

from ..solver.answer import Answer, Verdict
from ..words import counted

_QUIET_SECONDS = 1.0
_REDRAW_SECONDS, _LOG_SECONDS = 0.2, 2.0


def tell(text: str, end: str = "\n") -> None:
    """Write to stderr. Losing it is no reason to lose the answer."""
    if sys.stderr is not None:
        with suppress(OSError):
            print(text, end=end, file=sys.stderr, flush=True)


class Progress:
    """One line that redraws itself on a terminal, and a line now and then in a log."""

    def __init__(self, shows_improvements: bool, clock: Callable[[], float]) -> None:
        self._shows_improvements, self._clock = shows_improvements, clock
        self._started = clock()
        self._due = _QUIET_SECONDS
        self._redraws = sys.stderr is not None and sys.stderr.isatty()
        self._drawn = 0
        self._fewest = inf

    def __call__(self, result: object, searched: int) -> None:
        self._note_improvement(result)
        elapsed = self._clock() - self._started
        if elapsed < self._due:
            return
        self._due = elapsed + (_REDRAW_SECONDS if self._redraws else _LOG_SECONDS)
        line = f"{elapsed:.0f} s, {counted(searched, 'position')}: {_standing(result)}"
        if self._redraws:
            tell("\r" + line.ljust(self._drawn), end="")
            self._drawn = max(self._drawn, len(line))
        else:
            tell(line)

    def end(self, result: object) -> None:
        self._note_improvement(result)
        self._erase()

    def _note_improvement(self, answer: object) -> None:
        if not (self._shows_improvements and isinstance(answer, Answer)):
            return
        if answer.verdict is Verdict.REACHABLE and answer.moves < self._fewest:
            self._fewest = answer.moves
            self._erase()
            elapsed = self._clock() - self._started
            tell(f"Found a line of {counted(answer.moves, 'move')} after {elapsed:.1f} s.")

    def _erase(self) -> None:
        if self._drawn:
            tell(f"\r{' ' * self._drawn}\r", end="")
            self._drawn = 0


def _standing(answer: object) -> str:
    if isinstance(answer, dict):
        return f"{counted([*answer.values()].count(Verdict.UNDECIDED), 'hole')} to go"
    if not isinstance(answer, Answer):
        return "searching"
    if answer.verdict is Verdict.REACHABLE:
        return f"seeking fewer than {counted(answer.moves, 'move')}"
    state = "impossible" if answer.verdict is Verdict.IMPOSSIBLE else "searching"
    best = f", best so far {counted(answer.pegs_left, 'peg')}" if answer.pegs_left else ""
    return state + best
