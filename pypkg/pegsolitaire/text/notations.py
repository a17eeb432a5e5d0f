"""The ways in which people name holes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import combinations, pairwise
from typing import Literal

from ..messages.message import Message
from ..messages.reading import say
from ..rules.board import Board, Jump
from ..rules.grid import column_letter
from ..rules.named import board_name, named_start

Spelling = Literal["names", "letters", "numbers", "pairs"]
"""How a hole is written: `d2`, as one letter or digit, `17`, or `3,1`."""
Holes = Mapping[str, str]
Labels = tuple[str, ...]
"""What a text's own key calls each hole, in reading order."""

OWN, COMMON, RARE = range(3)
WIKIPEDIA_LETTERS = {
    "english": "abcdefghijklmnopxPONMLKJIHGFEDCBA",
    "european": "abcydefzghijklmnopxPONMLKJIHGZFEDYCBA",
}


@dataclass(frozen=True)
class Notation:
    """`holes` maps each written name to the hole's own name. A lower `rank` is tried first."""

    board: Board
    name: str
    label: Message
    spelling: Spelling
    rank: int
    holes: Holes

    @cached_property
    def _by_ends(self) -> Mapping[tuple[str | None, ...], Jump]:
        return {jump[::2]: jump for jump in self.board.jumps}

    def jump(self, *ends: str | None) -> Jump | None:
        return self._by_ends.get(ends)

    def jump_over(self, *holes: str | None) -> Jump | None:
        return next((jump for jump in self.board.jumps if jump[:2] == holes), None)

    def middle(self, holes: Sequence[str | None]) -> str | None:
        """The one that is jumped over, if these are the three holes of a jump in any order."""
        jumps = (self.jump(*ends) for ends in combinations(holes, 2))
        return next((jump.over for jump in jumps if jump and jump.over in holes), None)


def is_letter_run(word: str, misprints: int = 0) -> bool:
    """Whether a word is a run in Wikipedia's letters, as `mGI` is, or would be but for a letter."""
    pairs = len(word) - 1
    fitting = max(sum(pair in ends for pair in pairwise(word)) for ends in _lettered_jumps())
    return pairs > 0 and fitting >= pairs - 2 * misprints


@cache
def _lettered_jumps() -> list[set[tuple[str, str]]]:
    found = []
    for name, letters in WIKIPEDIA_LETTERS.items():
        board = named_start(name)[0].board
        letter = dict(zip(board.holes, letters, strict=True))
        found.append({(letter[jump.origin], letter[jump.landing]) for jump in board.jumps})
    return found


@lru_cache(maxsize=32)
def notations(board: Board, labels: Labels = ()) -> Sequence[Notation]:
    """All that can be used on this board, the project's own first, unless a key overrules it."""
    known = [Notation(board, *entry) for entry in _entries(board)]
    if not labels:
        return known
    spelling: Spelling = "numbers" if all(map(str.isdigit, labels)) else "names"
    if spelling == "names" and max(map(len, labels)) == 1:
        spelling = "letters"
    # `D` for a key's `d` is the same hole, unless the key has both, as Wikipedia's does.
    exact = dict(zip(labels, board.holes, strict=True))
    holes = {name.swapcase(): hole for name, hole in exact.items()} | exact
    key = Notation(board, "key", say("notation-key"), spelling, OWN, holes)
    return [key, *(each for each in known if each.spelling not in (spelling, "letters"))]


def _entries(board: Board) -> list[tuple[str, Message, Spelling, int, Holes]]:
    def by_place(write: Callable[[int, int], str]) -> Holes:
        return {write(x, y): name for name, (x, y) in board.holes.items()}

    def numbered(name: str, first: int, rank: int) -> tuple[str, Message, Spelling, int, Holes]:
        holes = {str(number): hole for number, hole in enumerate(board.holes, first)}
        label = say("notation-numbers", first=first, last=first + len(holes) - 1)
        return name, label, "numbers", rank, holes

    height, algebraic = len(board.rows), by_place(_algebraic)
    if board.grid.is_triangular:
        entries = [numbered("numbers", 1, OWN), numbered("numbers0", 0, COMMON)]
        entries.append(("algebraic", say("notation-algebraic"), "names", COMMON, algebraic))
        if len(board.holes) <= 16:
            lettered = {column_letter(index): hole for index, hole in enumerate(board.holes)}
            lettered |= {name.upper(): hole for name, hole in lettered.items()}
            entries.append(("letters", say("notation-alphabet"), "letters", COMMON, lettered))
        for name, first in (("hex", 1), ("hex0", 0)) if len(board.holes) == 15 else ():
            holes = {f"{number:X}": hole for number, hole in enumerate(board.holes, first)}
            label = say("notation-numbers", first=first, last=max(holes))
            holes |= {digit.lower(): hole for digit, hole in holes.items()}
            entries.append((name, label, "letters", RARE, holes))
    else:
        upward = by_place(lambda x, y: _algebraic(x, height - 1 - y))
        across = by_place(lambda x, y: _algebraic(y, x))
        entries = [
            ("algebraic", say("notation-algebraic"), "names", OWN, algebraic),
            ("bottom", say("notation-bottom"), "names", COMMON, upward),
            ("row-letters", say("notation-row-letters"), "names", RARE, across),
            numbered("numbers", 1, COMMON),
        ]
        # Past nine rows or columns, `111` could be either of two holes.
        if max(height, len(board.rows[0])) < 10:
            digits = by_place(lambda x, y: f"{x + 1}{y + 1}")
            digits_across = by_place(lambda x, y: f"{y + 1}{x + 1}")
            entries.append(("digits", say("notation-digits"), "numbers", COMMON, digits))
            entries.append(("digits-rc", say("notation-digits-rc"), "numbers", RARE, digits_across))
        entries.append(numbered("numbers0", 0, RARE))
        width = len(board.rows[0])
        if len(board.holes) < width * height:
            label = say("notation-numbers", first=0, last=width * height - 1)
            cells = by_place(lambda x, y: str(width * y + x))
            entries.append(("cells", label, "numbers", RARE, cells))
    if letters := WIKIPEDIA_LETTERS.get(board_name(board) or ""):
        holes = {"X": "d4", **dict(zip(letters, board.holes, strict=True))}
        entries.append(("letters", say("notation-letters"), "letters", COMMON, holes))
    for suffix, first, rank in (("", 0, COMMON), ("1", 1, RARE)):
        xy = {f"{x + first},{y + first}": name for name, (x, y) in board.holes.items()}
        rc = {f"{y + first},{x + first}": name for name, (x, y) in board.holes.items()}
        entries.append((f"xy{suffix}", say("notation-xy", first=first), "pairs", rank, xy))
        entries.append((f"rc{suffix}", say("notation-rc", first=first), "pairs", rank, rc))
    return entries


def hole_named(text: str, board: Board) -> str:
    """The hole's own name. A triangle's holes may also be given by letter and row, as `c5`."""
    lettered = {_algebraic(*point): name for name, point in board.holes.items()}
    return board.hole(lettered.get(text.strip().lower(), text))


def _algebraic(column: int, row: int) -> str:
    return f"{column_letter(column)}{row + 1}"
