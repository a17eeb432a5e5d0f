"""Where a diagram's cells lie: on a triangle, as they are indented, or centred."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import isqrt

from ..errors import InputError, LimitError
from ..messages.english import say as say_rule
from ..messages.reading import say
from ..rules.board import Board, square_too_large
from ..rules.grid import MAX_SIDE, Grid
from ..rules.named import BOARD_NAMES, named_start
from .cells import Row
from .diagram import MOST_ROWS, Diagram
from .symbols import EMPTY_BOX

BLANK = " "
# A single row with more cells than this may be a whole board: `oooo.oooooooooo`.
_LONGEST_PLAIN_ROW = 9
Symbols = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Arrangement:
    """Rows of symbols, with `BLANK` where the text has no cell.

    A `guess` counts only if it gives a named board. A `deliberate` one follows indentation that
    centring would overrule.
    """

    grid: Grid
    rows: Symbols
    name: str = "placed"
    guess: bool = False
    deliberate: bool = False


@cache
def named_boards() -> tuple[Board, ...]:
    return tuple(named_start(name)[0].board for name in BOARD_NAMES)


def hole_counts(board: Board) -> list[int]:
    """The holes in each row that has any."""
    return [row.count(".") for row in board.rows if "." in row]


def arrangements(diagram: Diagram, grid: Grid | None) -> list[Arrangement]:
    """Each way in which the rows could be meant to line up."""
    symbols = tuple(tuple(cell.symbol for cell in row) for row in diagram.rows)
    counts = [len(row) for row in symbols]
    if len(counts) == 1 and counts[0] > _LONGEST_PLAIN_ROW and not diagram.column_labels:
        wrapped = [each for each in _wrapped(symbols[0]) if grid in (None, each.grid)][:1]
        if wrapped:
            return wrapped + [Arrangement(Grid.SQUARE, symbols)] * (counts[0] <= MAX_SIDE)
    if max(counts) > MOST_ROWS:
        raise square_too_large(max(counts), len(counts))
    steps = list(range(1, len(counts) + 1))
    if grid is not Grid.SQUARE:
        if counts == steps and (grid or len(counts) > 1):
            return [Arrangement(Grid.TRIANGLE, symbols)]
        if staggered := _staggered(diagram) or _hexagon(symbols, bool(grid)):
            return [Arrangement(Grid.TRIANGLE, staggered)]
        if counts[::-1] == steps and len(counts) > 2:
            raise InputError(say("point-down"))
    places = _places(diagram)
    placed = _placed(symbols, places) if places else None
    centred = _centred(symbols)
    if places is None or placed is None:
        guess = len(set(counts)) > 1
        return [Arrangement(Grid.SQUARE, centred, "centred", guess)] if centred else []
    has_gaps = any(b - a > 1 for row in places[1:] for a, b in pairwise(row))
    if not centred or centred == placed or has_gaps or _under_labels(places):
        return [Arrangement(Grid.SQUARE, placed)]
    # Copying often loses the first line's indentation, so that line says little.
    indents = [row[0] for row in places[1:]]
    offsets = {2 * indent + count for indent, count in zip(indents, counts, strict=True)}
    below_first = {2 * i + n for i, n in zip(indents[1:], counts[1:], strict=True)}
    clipped = indents[0] == 0 and len(below_first) == 1 and len(offsets) > 1
    # A tab may stand for any width.
    tabbed = any(line.text.lstrip(" ").startswith("\t") for line in diagram.lines)
    boxed = any(EMPTY_BOX in row for row in symbols)
    indented = len(set(indents)) > 1 and (boxed or not clipped)
    return [
        Arrangement(Grid.SQUARE, placed, deliberate=indented and not tabbed),
        Arrangement(Grid.SQUARE, centred, "centred", guess=indented and _by_field(diagram)),
    ]


def _staggered(diagram: Diagram) -> Symbols | None:
    """Rows that each lie half a cell aside from the last, as a hexagon's or a star's do:

     o o
    o . o
     o o
    """
    rows = [
        [cell.field if _by_field(diagram) else cell.column for cell in row] for row in diagram.rows
    ]
    pitch = min((b - a for row in rows for a, b in pairwise(row)), default=0)
    if len(rows) < 2 or not all(rows) or pitch < 2 or pitch % 2:
        return None
    # A triangle is held flush left, which takes back half a cell in each row.
    columns = [[spot - rows[0][0] + y * pitch // 2 for spot in row] for y, row in enumerate(rows)]
    if any(column % pitch for row in columns for column in row):
        return None
    symbols = [[cell.symbol for cell in row] for row in diagram.rows]
    return _in_triangle([[column // pitch for column in row] for row in columns], symbols)


def _hexagon(symbols: Symbols, is_triangular: bool) -> Symbols | None:
    """Rows that lost their indentation, and can be centred on the triangular grid: the named
    hexagon's 4, 5, 6, 7, 6, 5, 4 cells, or any such rows where the text gives that grid."""
    counts = [len(row) for row in symbols]
    is_named = any(counts == hole_counts(board) for board in named_boards())
    if len(counts) < 2 or not (is_named or is_triangular):
        return None
    if not all((a - b) % 2 and a and b for a, b in pairwise(counts)):
        return None
    starts = ((y + counts[0] - count) // 2 for y, count in enumerate(counts))
    return _in_triangle([range(x, x + n) for x, n in zip(starts, counts, strict=True)], symbols)


def _in_triangle(columns: Sequence[Sequence[int]], symbols: Sequence[Sequence[str]]) -> Symbols:
    """The smallest triangle around cells that lie on its grid, with "" in its other cells."""
    left = min(row[0] for row in columns)
    top = max(row[-1] - left - y for y, row in enumerate(columns))
    if top + len(columns) > MAX_SIDE:
        raise LimitError(say_rule("triangle-too-large", most=MAX_SIDE, rows=top + len(columns)))
    rows = [dict[int, str]()] * top
    rows += [dict(zip(*row, strict=True)) for row in zip(columns, symbols, strict=True)]
    return tuple(tuple(row.get(left + x, "") for x in range(y + 1)) for y, row in enumerate(rows))


def _under_labels(places: Sequence[Sequence[int]]) -> bool:
    """Whether labels such as `a b c` fix the places. Flush rows of a 7 by 7 board may yet be
    centred."""
    flush = all(row[:1] == [0] for row in places[1:])
    return bool(places[0]) and not (flush and len(places[0]) == len(places) - 1 > 6)


def _by_field(diagram: Diagram) -> bool:
    """Whether cells are delimited and some fields are empty, as a spreadsheet saves them: `,,o,o`.

    Boxes of one width, as in `  | o | o |`, line up by themselves.
    """
    bars = [[bar.start() for bar in re.finditer("[|\u2502]", line.text)] for line in diagram.lines]
    widths = {b - a for row in bars for a, b in pairwise(row)}
    if len(widths) == 1 and len({bar % min(widths) for row in bars[1:] for bar in row}) == 1:
        return False
    fields = [[cell.field for cell in row] for row in diagram.rows if row]
    gaps = [b - a for row in fields for a, b in pairwise(row)]
    uneven = len({row[0] for row in fields}) > 1 or len(set(gaps)) > 1
    return bool(gaps) and min(gaps) > 0 and uneven


def _places(diagram: Diagram) -> list[list[int]] | None:
    """The column of each label and then of each row's cells, or None if they do not line up."""
    by_field = _by_field(diagram)

    def spots(row: Row) -> list[int]:
        return [cell.field if by_field else cell.column for cell in row]

    rows, labels = [spots(row) for row in diagram.rows], spots(diagram.column_labels)
    gaps = [b - a for row in [*rows, labels] for a, b in pairwise(row) if b > a]
    pitch = min(gaps, default=1)
    if len(labels) < 2 or len(labels) <= max(map(len, rows)):
        pitch = min((b - a for row in rows for a, b in pairwise(row)), default=pitch)
    used = {spot for row in rows for spot in row}
    # Labels over columns with no cell mark a margin.
    labels = labels if used <= set(labels) else []
    left = min(used.union(labels))
    if any((spot - left) % pitch for spot in used) or max(used) - left > pitch * MOST_ROWS:
        return None
    return [[(spot - left) // pitch for spot in row] for row in [labels, *rows]]


def _placed(symbols: Symbols, places: Sequence[Sequence[int]]) -> Symbols:
    width = 1 + max(place for row in places for place in row)
    rows = (dict(zip(*pair, strict=True)) for pair in zip(places[1:], symbols, strict=True))
    return tuple(tuple(row.get(x, BLANK) for x in range(width)) for row in rows)


def _centred(symbols: Symbols) -> Symbols | None:
    width = max(map(len, symbols))
    if any((width - len(row)) % 2 or not row for row in symbols):
        return None
    margins = [(BLANK,) * ((width - len(row)) // 2) for row in symbols]
    return tuple(margin + row + margin for margin, row in zip(margins, symbols, strict=True))


def _wrapped(symbols: tuple[str, ...]) -> Iterator[Arrangement]:
    """One long row as a named board's holes in reading order, or as its whole square."""
    side = isqrt(len(symbols))
    if side * side == len(symbols) and side <= MAX_SIDE:
        rows = tuple(symbols[y * side : (y + 1) * side] for y in range(side))
        yield Arrangement(Grid.SQUARE, rows, "wrapped", guess=True)
    for board in named_boards():
        if len(board.holes) == len(symbols):
            rest = iter(symbols)
            rows = tuple(tuple(next(rest) if c == "." else BLANK for c in r) for r in board.rows)
            yield Arrangement(board.grid, rows, "wrapped", guess=True)
