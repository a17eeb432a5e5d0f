"""The daily puzzles and the spare ones, which are listed in `chosen.txt`."""

import re
from datetime import date
from functools import cache
from pathlib import Path

from ..errors import InputError, quoted, shown
from ..rules.game import Game
from ..rules.goal import Goal
from ..rules.position import Position
from ..solver.bits.symmetry import images
from .puzzle import Puzzle

FILE = Path(__file__).with_name("chosen.txt")
FIRST_DAY = date(2027, 1, 4)
"""The Monday of puzzle number 1. The weeks that are listed from here on make one round."""


def daily_puzzle(day: date | str | None = None) -> Puzzle:
    """The puzzle of a date, or of today, as on the page. A text is written YYYY-MM-DD."""
    when, days = as_date(day), rows()
    if str(when) in days:
        return read(days[str(when)])
    numbered = [row for id, row in days.items() if str(FIRST_DAY) <= id < "spare"]
    lap, index = divmod((when - FIRST_DAY).days, len(numbered))
    others = turns(read(numbered[index]))
    return others[lap % len(others)]


def turns(puzzle: Puzzle) -> list[Puzzle]:
    """Its turns and mirror images that look different from it, or itself if there is none."""
    found = []
    for image in images(puzzle.start.board):
        start = Position(puzzle.start.board, {image[hole] for hole in puzzle.start.pegs})
        goal = Goal.on(*(image[hole] for hole in puzzle.goal.finish or ()))
        line = [f"{image[jump.origin]}-{image[jump.landing]}" for jump in puzzle.line]
        found.append(Puzzle(Game(start, goal, line), puzzle.grade, puzzle.kind))
    return list(dict.fromkeys(found))[1:] or [puzzle]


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


@cache
def rows() -> dict[str, str]:
    """By id, which is a date, or `spare-` and a number."""
    return dict(line.split(" ", 1) for line in FILE.read_text("utf-8").splitlines())


def read(row: str) -> Puzzle:
    kind, grade, start, finish, *moves = row.split()
    return Puzzle(Game(start, finish, moves), grade, kind)
