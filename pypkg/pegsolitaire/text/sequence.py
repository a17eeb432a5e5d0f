"""Diagrams of one board that follow each other, as a program prints them after every jump."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..errors import InputError
from ..messages.reading import say
from ..rules.board import Jump
from ..rules.position import Position
from .cells import cells, could_be_row
from .clean import TextLine
from .diagram import Diagram
from .interpretation import Interpretation
from .labels import only_labels
from .symbols import WIKIPEDIA_MARKS, merged


class Later(NamedTuple):
    """A later diagram: its first line, and its symbols in reading order."""

    line: TextLine
    symbols: Sequence[str]


def split_sequence(first: Diagram, below: Sequence[TextLine]) -> tuple[list[Later], list[TextLine]]:
    """The later diagrams, and the other lines below the first."""
    raw = [cells(line.text) for line in first.lines]
    # Row labels are cells of the line, but not of the diagram.
    inside = [set(row) for row in first.rows]
    kept = [[x for x, cell in enumerate(row) if cell in inside[y]] for y, row in enumerate(raw)]
    symbols = {cell.symbol for row in raw for cell in row} | WIKIPEDIA_MARKS
    rows = [cells(line.text) if could_be_row(line.text) else [] for line in below]
    later, others, at = [], [], 0
    while at < len(below):
        window = rows[at : at + len(raw)]
        is_like = list(map(len, window)) == list(map(len, raw))
        if is_like and symbols.issuperset(cell.symbol for row in window for cell in row):
            bare = [[row[x] for x in columns] for row, columns in zip(window, kept, strict=True)]
            later.append(Later(below[at], [cell.symbol for row in bare for cell in row]))
            at += len(raw)
        else:
            others.append(below[at])
            at += 1
    return later, [line for line in others if not (later and _is_caption(line))]


def dwindling(first: Diagram, later: Sequence[Later]) -> set[str]:
    """The symbols that grow fewer, as the pegs do."""
    fewer = Counter(_symbols(first)) - Counter(later[-1].symbols) if later else Counter()
    return {symbol.lower() for symbol in fewer}


def positions(
    first: Diagram, meaning: Interpretation, later: Sequence[Later]
) -> list[tuple[TextLine, Position]]:
    """Each later diagram, read by the first one's key."""
    key, board, found = meaning.key, meaning.position.board, []
    for line, symbols in later:
        same = merged({*symbols, *_symbols(first)})
        meant = [symbol if symbol in key else same[symbol] for symbol in symbols]
        holes = [symbol for symbol in meant if symbol != key.gap]
        if len(holes) != len(board.holes) or not set(holes) <= set(key):
            raise InputError(say("second-diagram", **line.cited))
        pegs = [hole for hole, symbol in zip(board.holes, holes, strict=True) if symbol == key.peg]
        found.append((line, Position(board, pegs)))
    return found


def jumps_between(
    start: Position, later: Sequence[tuple[TextLine, Position]], fault: InputError | None
) -> list[Jump]:
    """The jump that leads to each diagram. One may be shown twice, but none may be left out."""
    jumps, position = [], start
    for line, shown in later:
        changed = position.pegs ^ shown.pegs
        jumps += (step := [jump for jump in position.legal_jumps() if changed == set(jump)])
        if changed and not step:
            raise fault or InputError(say("second-diagram", **line.cited))
        position = shown
    return jumps


def _is_caption(line: TextLine) -> bool:
    """Whether a line between diagrams only labels columns, or counts steps or pegs."""
    return only_labels(line.text) or (line.text.strip().isdigit() and len(line.text.strip()) < 3)


def _symbols(diagram: Diagram) -> list[str]:
    return [cell.symbol for row in diagram.rows for cell in row]
