"""Finding a diagram among lines of text."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from ..errors import LimitError
from ..messages.reading import say
from ..rules.grid import MAX_SIDE
from .cells import Row, cells, could_be_row, has_digit
from .clean import TextLine
from .labels import column_labels, only_labels, without_row_labels
from .symbols import merged

# Room for the largest board inside a thick frame.
MOST_ROWS = 24
_MOST_HEADERS = 4


@dataclass(frozen=True)
class Diagram:
    """A diagram's rows without their labels, and the span of lines that it takes."""

    rows: list[Row]
    lines: Sequence[TextLine]
    column_labels: Row
    row_labels: str
    start: int
    end: int


def find_diagram(lines: Sequence[TextLine]) -> Diagram | None:
    """The first diagram in the lines."""
    texts = (line.text for line in lines)
    rows = [cells(text) if could_be_row(text) and not only_labels(text) else [] for text in texts]
    diagrams = filter(None, (_diagram_at(lines, rows, start) for start in range(len(lines))))
    first = next(diagrams, None)
    for _ in range(_MOST_HEADERS):
        if first and not first.column_labels and _has_header(first, rows):
            first = next(diagrams, None)
    if first and _is_ornament(first) and first.end < len(lines):
        first = next((diagram for diagram in diagrams if not _is_ornament(diagram)), None)
    if first and len(first.rows) > MOST_ROWS:
        raise LimitError(say("too-many-rows", most=MAX_SIDE, rows=MOST_ROWS))
    return first


def differ_by_a_jump(before: Sequence[Row], after: Sequence[Row]) -> bool:
    """Whether two diagrams have one shape, and other symbols in just three cells."""
    if list(map(len, before)) != list(map(len, after)):
        return False
    old, new = ([cell.symbol for row in rows for cell in row] for rows in (before, after))
    same = merged({*old, *new})
    return sum(same[a] != same[b] for a, b in zip(old, new, strict=True)) == 3


def _is_ornament(diagram: Diagram) -> bool:
    """Whether this is a line such as `***`, which is a diagram only if nothing follows it."""
    row = diagram.rows[0]
    slight = len(row) < 3 or len({cell.symbol for cell in row}) == 1
    return slight and len(diagram.rows) == 1 and not diagram.row_labels


def _has_header(diagram: Diagram, rows: Sequence[Row]) -> bool:
    """Whether the first row is a short line such as `all` or `5` above the real diagram, which has
    none of its symbols, or whose rows are all of another length."""
    head = {cell.symbol for cell in diagram.rows[0]}
    below = list(filter(None, rows[diagram.start + 1 : diagram.start + MOST_ROWS]))
    if diagram.row_labels or len(below) < 2 or not all(map(str.isalnum, head)):
        return False
    below = below[: len(diagram.rows) - 1] if len(diagram.rows) > 2 else below
    symbols, widths = {cell.symbol for row in below for cell in row}, set(map(len, below))
    width = len(diagram.rows[0])
    # Rows that write out their gaps, as `2 2 1 0 2` does, are all whole.
    is_number = "".join(head).isdigit() and width < 3
    if is_number and len(symbols) == 3 and len(widths) == 1:
        return min(widths) > 2
    if is_number and _triangle_height(below) > 3:
        return True
    is_row = len(below[0]) in (width, width + 1) or head <= set("oOxX")
    return head.isdisjoint(symbols) and len(symbols) > 1 and not is_row


def _triangle_height(rows: Sequence[Row]) -> int:
    """How many leading rows have 1, 2, 3, … cells."""
    return next((y for y, row in enumerate(rows) if len(row) != y + 1), len(rows))


def _height(lines: Sequence[TextLine], rows: Sequence[Row]) -> int:
    """How many of the rows are one diagram's. A second may follow with no words in between."""
    # A number under a whole board of `0` and `1` counts the jumps that follow.
    counts = [len(row) for row in rows]
    for height in range(4, len(rows)):
        is_cross = counts[0] > 2 and counts[:height] == counts[height - 1 :: -1]
        is_whole = is_cross or _triangle_height(rows) == height
        if is_whole and counts[height] == 1 and has_digit([rows[height]]):
            return height
    # A diagram that stood beside this one starts at an earlier line.
    gaps = [(after.number - before.number) % 1000 for before, after in pairwise(lines)]
    for height in range(2, len(rows) // 2 + 1):
        first, second = rows[:height], rows[height : 2 * height]
        parted = gaps[height - 1] > max(gaps[: height - 1])
        if parted and list(map(len, first)) == list(map(len, second)):
            return height
        if height > 4 and gaps[height - 1] and differ_by_a_jump(first, second):
            return height
    return len(rows)


def _diagram_at(lines: Sequence[TextLine], rows: Sequence[Row], start: int) -> Diagram | None:
    header = column_labels(lines[start].text)
    first = start + bool(header)
    following = list(takewhile(bool, rows[first : first + MOST_ROWS + 8]))
    if not header:
        following = following[: _height(lines[first : first + len(following)], following)]
    labelled, labels = without_row_labels(following, bool(header))
    fits_header = bool(labelled) and max(map(len, labelled)) == len(header)
    if header and rows[start] and not fits_header and has_digit(following[:1]):
        # This `0 1 2` is the first row after all.
        header, first, following, labelled = [], start, [rows[start], *following], []
    found = _plain_rows(following)
    # Digits that could be cells or labels are labels only beside other symbols or under a header.
    evident = bool(header) or labels.isalpha() or (any(labelled) and not has_digit(labelled))
    if len(labelled) >= len(found) if evident else len(labelled) > max(2, len(found)):
        found = labelled
    else:
        labels = ""
    if not any(found) or _is_count(found):
        return None
    end = first + len(found)
    footer = column_labels(lines[end].text) if end < len(lines) else []
    # Under a wider board, `1 2 3` is a jump.
    footer = footer if len(footer) >= max(map(len, found)) else []
    return Diagram(found, lines[first:end], header or footer, labels, start, end + bool(footer))


def _plain_rows(rows: Sequence[Row]) -> list[Row]:
    """The leading rows that hold cells alone. Numbers such as `12 10` after signs are jumps."""
    numeric = has_digit(rows[:1])

    def is_cells(row: Row) -> bool:
        digits = [cell.symbol for cell in row if cell.symbol.isdigit()]
        return set(digits) <= set("012") and (numeric or len(digits) < len(row))

    return list(takewhile(is_cells, rows))


def _is_count(rows: Sequence[Row]) -> bool:
    """Whether the first row is a number above the diagram, as contests print one: `7 7`."""
    number = bool(rows[0]) and all(cell.symbol.isdigit() for cell in rows[0])
    return number and len(rows) > 1 and not has_digit(rows[1:]) and len(rows[1]) != 2
