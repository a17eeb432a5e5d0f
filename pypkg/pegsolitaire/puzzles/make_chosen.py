"""Adds to `chosen.txt`, on all cores: `python -m pegsolitaire.puzzles.make_chosen [--weeks N]`.

What is listed stays, since players' stars are kept by date. The file is written after each batch,
so the command can be stopped and run again.
"""

import argparse
from datetime import date, timedelta
from functools import partial
from multiprocessing import Pool

from ..rules.game import move_texts
from ..solver.steps import chunks, run_to_end
from .choosing import Kind, Shape, shape_of
from .daily import FILE, FIRST_DAY, Puzzle, fixed_shapes, listed, search, search_day

_EARLIER_WEEKS = 5  # these are listed too, so that they open as quickly
_SPARES_A_GRADE, _BATCH = 24, 14
_SPARE_KINDS = (
    Kind("run", "english", range(8, 11), range(6)),
    Kind("run", "european", range(10, 13), range(6, 9)),
    Kind("rescue", "english", range(12, 15), range(9, 12)),
    Kind("rescue", "english", range(14, 17), range(12, 18)),
)

Wanted = date | tuple[Kind, int]


def find(wanted: Wanted, taken: set[Shape]) -> Puzzle:
    if isinstance(wanted, date):
        return run_to_end(search_day(wanted, taken))
    return run_to_end(search("spare", *wanted, taken))


def row(puzzle: Puzzle) -> str:
    id, kind, grade, game = puzzle
    return " ".join(
        [id, kind, grade, game.start.rows(), *(game.goal.finish or ()), *move_texts(game.jumps)]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weeks", type=int, default=105, help="counted from puzzle number 1")
    days = range(-7 * _EARLIER_WEEKS, 7 * parser.parse_args().weeks)
    chosen = listed()
    ids = [puzzle.id for puzzle in chosen]
    spares = [(kind, seed) for kind in _SPARE_KINDS for seed in range(_SPARES_A_GRADE)]
    wanted: list[Wanted] = [
        *(day for n in days if (day := FIRST_DAY + timedelta(n)).isoformat() not in ids),
        *spares[ids.count("spare") :],
    ]
    taken = fixed_shapes() | {shape_of(puzzle.game.start) for puzzle in chosen}
    with Pool() as pool:
        for batch in chunks(wanted, _BATCH):
            puzzles = pool.map(partial(find, taken=taken), batch, chunksize=1)
            for each, found in zip(batch, puzzles, strict=True):
                # A batch is searched side by side, so one that repeats another is run again.
                puzzle = find(each, taken) if shape_of(found.game.start) in taken else found
                taken.add(shape_of(puzzle.game.start))
                chosen.append(puzzle)
                print(row(puzzle), flush=True)
            chosen.sort(key=lambda puzzle: puzzle.id)
            FILE.write_text("".join(f"{row(puzzle)}\n" for puzzle in chosen), "utf-8")


if __name__ == "__main__":
    main()
