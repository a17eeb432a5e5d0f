"""Adds the daily and spare puzzles that `chosen.txt` lacks. Those that it lists stay."""

import argparse
from collections.abc import Iterator
from datetime import date, timedelta

from pegsolitaire.puzzles.daily import FILE, FIRST_DAY, read, rows
from pegsolitaire.puzzles.designs import COURSE, FIGURES
from pegsolitaire.rules.game import move_texts

from .kinds import Kind, choose, shape_of

WEEKS, _SPARES_A_GRADE = 105, 24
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
_MIXED = ("rescue", "english"), ("plain", "european"), ("plain", "english"), ("plain", "triangle21")
_SPARES = (
    [Kind("run", "english", range(8, 11), range(6))],
    [Kind("run", "european", range(10, 13), range(6, 9))],
    [Kind(*each, range(12, 15), range(9, 12)) for each in _MIXED],
    [Kind(*each, range(14, 17), range(12, 18)) for each in _MIXED],
)


def _wanted() -> Iterator[tuple[str, Kind, int]]:
    """Each puzzle's id, kind and seed."""
    for day in (FIRST_DAY + timedelta(number) for number in range(7 * WEEKS)):
        kind = WEEK[day.weekday()]
        has_moved = day >= _MOVES_ON.get(kind.name, date.max)
        yield str(day), kind._replace(board="european") if has_moved else kind, day.toordinal()
    for number in range(len(_SPARES) * _SPARES_A_GRADE):
        level, seed = divmod(number, _SPARES_A_GRADE)
        yield f"spare-{number:02}", _SPARES[level][seed % len(_SPARES[level])], seed


def make() -> None:
    """The file is written after each puzzle, so the command can be stopped and run again."""
    listed = dict(rows())
    games = [*map(read, listed.values()), *(design.game for design in FIGURES + COURSE)]
    taken = {shape_of(game.start) for game in games}
    for id, kind, seed in (each for each in _wanted() if each[0] not in listed):
        new = choose(kind, seed, taken)
        taken.add(shape_of(new.start))
        fields = [new.kind, new.grade, new.start.rows(), *(new.goal.finish or ())]
        listed[id] = " ".join(fields + move_texts(new.line))
        print(id, listed[id], flush=True)
        FILE.write_text("".join(f"{id} {listed[id]}\n" for id in sorted(listed)), "utf-8")


if __name__ == "__main__":
    argparse.ArgumentParser("build.py data days", description=__doc__).parse_args()
    make()
