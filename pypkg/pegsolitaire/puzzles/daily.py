"""The daily puzzle, and the spare puzzles that "One more" and the worksheets draw on.

Both are read from `chosen.txt`, which `make_chosen.py` writes. After its last day, a day's puzzle
is searched for in the same way when it is asked for.
"""

import re
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..errors import InputError, quoted, shown
from ..rules.game import Game
from ..rules.position import Position
from ..solver.steps import Steps, run_to_end
from ..wire import Data, game_data
from .choosing import Kind, Shape, choose, shape_of
from .designs import COURSE, FIGURES
from .dice import Dice
from .endless import graded, seeded

FILE = Path(__file__).with_name("chosen.txt")
FIRST_DAY = date(2027, 1, 4)
"""Puzzle number 1. The days before it keep the puzzles that they had, which `seeded` makes."""

WEEK = (
    Kind("figure", "english", range(7, 11), range(7)),
    Kind("triangle", "triangle28", range(8, 13), range(4, 9)),
    Kind("run", "european", range(10, 13), range(4, 11)),
    Kind("european", "european", range(10, 13), range(6, 11)),
    Kind("key", "english", range(11, 14), range(7, 13)),
    Kind("rescue", "english", range(13, 16), range(9, 14)),
    Kind("grand", "english", range(14, 17), range(10, 18)),
)
# By these days the English board has few such symmetric figures left, so they move to the 37 holes.
_MOVES_ON = {"figure": date(2028, 11, 17), "key": date(2028, 11, 17), "grand": date(2029, 1, 8)}
_EARLIER_WEEK = ("medium", "medium", "medium", "hard", "hard", "hard", "expert")


class Puzzle(NamedTuple):
    id: str
    """A day as YYYY-MM-DD, or `spare`."""
    kind: str
    grade: str
    game: Game
    """With a win in the fewest moves played, so its `moves` are the par."""

    def data(self) -> Data:
        start = Game(self.game.start, self.game.goal)
        return {**self._asdict(), "game": game_data(start), "par": self.game.moves}


def daily_puzzle(day: date | str | None = None) -> Game:
    """The puzzle of a date, or of today, as on the page. A text is written YYYY-MM-DD."""
    game = run_to_end(daily_steps(day)).game
    return Game(game.start, game.goal)


def daily_steps(day: date | str | None) -> Steps[Puzzle]:
    when = as_date(day)
    for fields in _rows():
        if fields[0] == when.isoformat():
            return _read(fields)
    is_early = when < FIRST_DAY
    return (yield from search_day(when, set() if is_early else fixed_shapes() | _listed_shapes()))


def search_day(day: date, taken: set[Shape]) -> Steps[Puzzle]:
    if day >= FIRST_DAY:
        kind = WEEK[day.weekday()]
        if day >= _MOVES_ON.get(kind.name, date.max):
            kind = kind._replace(board="european")
        return (yield from search(day.isoformat(), kind, day.toordinal(), taken))
    game = yield from seeded(_EARLIER_WEEK[day.weekday()], day.toordinal(), "english")
    grade, line = yield from graded(game)
    return Puzzle(day.isoformat(), "plain", grade, game.play(line))


def search(id: str, kind: Kind, seed: int, taken: set[Shape]) -> Steps[Puzzle]:
    game, line, rating = yield from choose(kind, Dice(seed), taken)
    return Puzzle(id, kind.name, rating.grade, game.play(line))


def as_date(day: date | str | None) -> date:
    if day is None or isinstance(day, date):
        return date.fromordinal((day or date.today()).toordinal())
    text = day.strip() if isinstance(day, str) else ""
    if not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        raise InputError(f"{quoted(shown(day))} is not a date written YYYY-MM-DD")
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise InputError(f"the calendar has no day {text}") from None


def listed() -> list[Puzzle]:
    return list(map(_read, _rows()))


def fixed_shapes() -> set[Shape]:
    return {shape_of(design.game.start) for design in FIGURES + COURSE}


def _listed_shapes() -> set[Shape]:
    return {shape_of(Position.from_rows(fields[3])) for fields in _rows()}


@cache
def _rows() -> list[list[str]]:
    return [line.split() for line in FILE.read_text("utf-8").splitlines()]


def _read(fields: list[str]) -> Puzzle:
    id, kind, grade, rows, finish, *moves = fields
    return Puzzle(id, kind, grade, Game(rows, finish, moves))
