"""Writes the standard game's table."""

import argparse
from array import array
from collections.abc import Iterable, Sequence

from pegsolitaire.solver.bits.symmetry import Mirror, symmetries
from pegsolitaire.solver.steps import run_to_end
from pegsolitaire.solver.verdict.central import FILE, HALF, little_endian, standard_task
from pegsolitaire.solver.verdict.deduction.deducer import Deducer
from pegsolitaire.solver.verdict.front import Front

PUBLISHED_WINNING_POSITIONS = 1_679_072  # up to symmetry: OEIS A112738
_ROOM = 10**8


def winning_keys() -> list[int]:
    task = standard_task()
    layout = task.layout
    mirror = Mirror(layout, symmetries(layout))

    def swapped(positions: Iterable[int]) -> set[int]:
        return set(mirror.least([layout.full ^ pegs for pegs in positions]))

    front = Front(layout, [task.start], Deducer(layout, layout.full ^ task.start), mirror, _ROOM)
    reached = []
    while front.depth < HALF:
        reached.append(front.level)
        run_to_end(front.advance())
        run_to_end(front.sift())
    # A position can reach d4 just when its swap can be reached from the start.
    keys: list[int] = []
    while reached:
        winners = list(swapped(reached.pop()).intersection(front.level))
        keys += winners
        front = Front(layout, winners, None, mirror, _ROOM)
        run_to_end(front.advance())
    return keys


def encode(keys: Sequence[int]) -> bytes:
    highs, firsts, gaps = array("I"), array("I"), array("H")
    last = 0
    for key in sorted(keys):
        if not highs or key >> 16 != highs[-1]:
            highs.append(key >> 16)
            firsts.append(len(gaps))
            last = key >> 16 << 16
        gaps.append(key - last)
        last = key
    parts = (array("I", [len(highs)]) + highs + firsts + array("I", [len(gaps)]), gaps)
    return b"".join(little_endian(part).tobytes() for part in parts)


def main() -> None:
    argparse.ArgumentParser("build.py data table", description=__doc__).parse_args()
    keys = winning_keys()
    if 2 * len(keys) != PUBLISHED_WINNING_POSITIONS:
        raise SystemExit(f"found {2 * len(keys):,} positions, not {PUBLISHED_WINNING_POSITIONS:,}")
    FILE.write_bytes(encode(keys))
    print(f"wrote {len(keys):,} positions to {FILE}")


if __name__ == "__main__":
    main()
