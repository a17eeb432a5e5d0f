"""Lines that one problem of a board lends to another.

The first jump leaves two holes empty, and the jump that crosses them the other way leaves the same
position. So does the last jump begin with two pegs, and either of them may be the one that jumps.
"""

from collections.abc import Iterable, Iterator
from itertools import product

from pegsolitaire.rules.board import Board, Jump
from pegsolitaire.solver.bits.symmetry import images

Ends = tuple[str, str]


def lent_lines(
    board: Board, lines: Iterable[tuple[Jump, ...]]
) -> Iterator[tuple[Ends, tuple[Jump, ...]]]:
    """Each line with its empty and last holes, in every image and with either jump at each end."""
    by_pegs = {(jump.origin, jump.over): jump for jump in board.jumps}

    def either_way(jump: Jump) -> list[Jump]:
        other = by_pegs.get((jump.over, jump.origin))
        return [jump, other] if other else [jump]

    for line, image in product(lines, images(board)):
        first, *middle, last = (by_pegs[image[jump.origin], image[jump.over]] for jump in line)
        for opening, closing in product(either_way(first), either_way(last)):
            yield (opening.landing, closing.landing), (opening, *middle, closing)
