"""Sorting a text's lines: labelled fields, a link or game ID, a diagram, and the rest."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from ..errors import InputError
from ..messages.reading import say
from ..rules.link import clean_name
from .arrangement import named_boards
from .cells import cells, could_be_row, has_digit, has_word
from .clean import TextLine, clean_lines
from .diagram import MOST_ROWS, Diagram, find_diagram
from .fields import field_in, fields_in_prose
from .labels import only_labels
from .legend import legend_in
from .notations import Labels
from .numbering import find_numbering, in_own_symbols
from .sentences import JumpList
from .sequence import Later, split_sequence
from .symbols import EMPTY_BOX, OWN_LEGEND
from .tatham import GAME_ID

# `Name: Little cross`. It is taken before the text is cleaned, so that it stays as it was typed.
_NAME = re.compile(r"^[ \t>\ufeff]*name: *(.*)", re.IGNORECASE | re.MULTILINE)
# `#1.english.3y26pdr…` anywhere, the same without `#` as a line, or an address cut after `/#1.`
_LINK = re.compile(
    r"(?:#|%23|^\s*(?=[0-9]+\.[a-z][a-z0-9-]{2,}\.))"
    r"([0-9]+\.[a-z][\w.-]*[a-z0-9]|(?<=/#)[0-9]+\.$)"
)
# The numbered jumps `#1.d2-d4` and `#1.ex`, which start as a link does.
_JUMPS = re.compile(r"[a-p][0-9]{1,2}[-x]?[a-p][0-9]|[a-z][-a-z]{1,2}$")
# `Start:` before a row
_LABEL = re.compile(r"[^:]{0,40}[^\W\d_]{3}[^:]{0,40}:")
# ` # top` or ` <- here` after a row
_REMARK = re.compile(r"\s(?:#|//|<-|\(| )\s?(?:[^\W\d_]|\S+ ?[=:])")
# What parts diagrams that stand side by side: spaces, with perhaps a bar or an arrow in them.
_GUTTER = re.compile(r"(?<=\S)(?: {2,}(?:\||[-=]*>) {2,}| {4,})(?=\S)")
_MISPRINT = re.compile(r"[0-9]+[.)] .*[0-9].*|(?=.*[0-9])(?=.*[a-zA-Z])\w{1,3} ?- ?\w{1,3}[,.]?")
_GOAL_CAPTION = re.compile(r"\b(?:goal|target|end|finish)\W*$", re.IGNORECASE)
# The name in `listOf(1, 0, 1)` or `vec![1, 0, 1]`
_CALL = re.compile(r"\b[A-Za-z][A-Za-z.]{2,30}!?(?=[(\[{])")
# `[ 1.  0. -1.]`, as NumPy prints a row
_DECIMALS = re.compile(r"[\s\[]*(?:-?[012]\.0*[\s,;\]]+){1,24}-?[012]\.0*[\s,\]]*")
# A box with nothing in it: `|   |`, `[ ]`, `( )`
_BLANK_BOX = re.compile(r"(?<=[|\u2502\[(]) {1,7}(?=[|\u2502\])])")
# A box with one symbol in it: `| o |`, `[o]`
_FILLED_BOX = re.compile(r"(?<=[|\u2502\[(]) {0,3}([^\s|\u2502\[\]()]) {0,3}(?=[|\u2502\])])")
# `=====`, a code fence, `+---+---+` or `|---|---|`
_RULE = re.compile(r"[\s=~`\u2500-\u257f]+|```\w+|[-=+|:\s]*(?:\+[-=]|-\+|\| ?:?---)[-=+|:\s]*")


@dataclass
class Sections:
    """`key` is a diagram of the holes' names, which are its `labels`. `later` is the diagrams that
    follow the first, and `above` and `below` are the other lines on either side of that."""

    name: str = ""
    fields: dict[str, TextLine] = field(default_factory=dict)
    legend: dict[str, str] = field(default_factory=dict)
    links: list[str] = field(default_factory=list)
    game_ids: list[re.Match[str]] = field(default_factory=list)
    key: Diagram | None = None
    labels: Labels = ()
    pegs_are_labels: bool = False
    is_goal_drawn: bool = False
    diagram: Diagram | None = None
    later: list[Later] = field(default_factory=list)
    above: list[TextLine] = field(default_factory=list)
    below: list[TextLine] = field(default_factory=list)

    def with_prose(self, listed: JumpList) -> dict[str, TextLine]:
        """The labelled fields, and those that sentences state before the first jump."""
        prose = [*self.above, *listed.preamble]
        return dict(each for line in prose for each in fields_in_prose(line)) | self.fields


def split_sections(text: str) -> Sections:
    found, rest = Sections(), list[TextLine]()
    if named := _NAME.search(text := re.sub("\r\n?", "\n", text)):
        found.name, text = clean_name(named[1]), text[: named.start()] + text[named.end() :]
    lines = _with_boxes_filled(clean_lines(text))
    dividers = _dividers(lines)
    for index, whole in enumerate(lines):
        line, remark = _without_remark(whole)
        found.legend.update(legend_in(remark))
        labelled, link = field_in(line), _LINK.search(line.text)
        if link and not _JUMPS.match(link[1].partition(".")[2]):
            found.links.append(link[1])
        elif game_id := GAME_ID.search(line.text):
            found.game_ids.append(game_id)
        elif legend := legend_in(line):
            found.legend.update(legend)
        elif labelled and not _is_rows(labelled[1].text):
            name, value, more = labelled
            rest += [line._replace(text=more)] * bool(more)
            if found.fields.setdefault(name, value).text != value.text:
                raise InputError(say("second-field", field=name, **line.cited))
        elif line not in dividers and not _is_underline(lines, index):
            rest += _rows_in(line)
    rest = _take_numbering(found, _stacked(rest))
    found.diagram = find_diagram(rest)
    if found.diagram and _is_among_jumps(found.diagram, rest):
        found.diagram = None
    found.below = rest
    if found.diagram:
        # Beside two other symbols, a blank box may as well be no hole.
        symbols = {cell.symbol for row in found.diagram.rows for cell in row} - {"#"}
        if EMPTY_BOX in symbols and len(symbols) < 3:
            found.legend[EMPTY_BOX] = "empty"
        found.above, found.below = rest[: found.diagram.start], rest[found.diagram.end :]
        _check_edges(found.diagram, found.above[-1:] + found.below[:1])
        found.later, found.below = split_sequence(found.diagram, found.below)
        _check_no_row_is_left(found.diagram, found.above)
        captions = [line.text for line in found.above[-1:] + found.below]
        found.is_goal_drawn = len(captions) < 3 and any(map(_GOAL_CAPTION.search, captions))
    second = find_diagram(found.below) if found.diagram else None
    if second and not _is_among_jumps(second, found.below) and len(second.rows) > 1:
        raise InputError(say("second-diagram", **second.lines[0].cited))
    return found


def _with_boxes_filled(lines: list[TextLine]) -> list[TextLine]:
    """Where every box holds a peg or nothing, nothing is an empty hole: `| o |   | o |`."""
    rows = [line.text for line in lines if _FILLED_BOX.search(line.text[:200])]
    symbols = {cell.symbol for row in rows if could_be_row(row) for cell in cells(row)}
    # Labels stand beside the boxes or in them, and `#` may fill the corners.
    signs = {symbol for symbol in symbols if symbol in "oOxX" or not symbol.isalnum()}
    is_binary = {"0", "1"} <= symbols and not signs
    if len(signs - {"#"}) > 1 or is_binary or not symbols or signs & set("._-"):
        return lines

    def fill(line: TextLine) -> TextLine:
        text = _BLANK_BOX.sub(lambda box: EMPTY_BOX.center(len(box[0])), line.text)
        return line._replace(text=text) if could_be_row(line.text) or not cells(line.text) else line

    return [fill(line) for line in lines]


def _take_numbering(found: Sections, lines: list[TextLine]) -> list[TextLine]:
    """The lines without a key to the holes' names, and with `o` for a peg drawn as its name."""
    numbering = find_numbering(lines)
    if not numbering:
        return lines
    found.labels, lines = numbering.labels, in_own_symbols(lines, numbering)
    if numbering.empty:
        found.pegs_are_labels, found.legend = True, dict(OWN_LEGEND)
        return lines
    found.key = find_diagram(lines[numbering.start : numbering.end])
    above = [line for line in lines[: numbering.start] if not only_labels(line.text)]
    return above + lines[numbering.end :]


def _check_edges(diagram: Diagram, neighbours: Sequence[TextLine]) -> None:
    """Refuse a damaged first or last row such as `o o oops`, which would pass for a title."""
    symbols = {cell.symbol for row in diagram.rows for cell in row}
    for line in neighbours:
        nearest = diagram.lines[0 if line.number < diagram.lines[0].number else -1]
        spaced = re.search(r"\S[\s,;]+\S", nearest.text)
        parts, usual = (
            re.findall(r"[^\s,;]+" if spaced else r"\S", each.text) for each in (line, nearest)
        )
        known = [part for part in parts if part in symbols]
        decoration = len(set(known)) == 1 and known[0] in "-*#_"
        alike = len(known) >= max(3, len(usual) - 2) and 2 * len(known) > len(parts)
        if alike and has_word(line.text) and not decoration:
            raise InputError(say("damaged-row", **line.cited))


def _check_no_row_is_left(diagram: Diagram, titles: Sequence[TextLine]) -> None:
    """Refuse a row that something else has parted from its diagram."""
    symbols = {cell.symbol for row in diagram.rows for cell in row}
    for line in titles:
        own = [cell.symbol for cell in cells(line.text[:200])]
        if len(own) > 2 and set(own) <= symbols and not set(own) <= set("-*#_=."):
            raise InputError(say("second-diagram", **diagram.lines[0].cited))


def _is_rows(text: str) -> bool:
    """Whether a label is followed by cells, as in `Board: oo.`, and not as in `Goal: 1, 2`."""
    symbols = [cell.symbol for cell in cells(text[:400])]
    plain = could_be_row(text) and not set(symbols) & set("3456789")
    return plain and len(symbols) > 2 and not re.fullmatch(r"[\s,]*(\w?\d+[\s,]*)+", text[:40])


def _dividers(lines: Sequence[TextLine]) -> set[TextLine]:
    """The lines that only frame a diagram or divide the text.

    `-------` could be a row, but not if it is long and wider than any, or if rows are `o o .`.
    """
    plain = {line for line in lines if re.fullmatch(r"\s*([-*#_])\1{2,}", line.text)}
    frames = {line for line in lines if line not in plain and _is_frame(line)}
    # Where the pegs are `+`, `-+++-` is a row.
    if any("+++" in line.text for line in lines) and not any("|" in line.text for line in lines):
        frames = {line for line in frames if "+" not in line.text}
    others = (line.text for line in lines if line not in plain and line not in frames)
    rows = [cells(text) for text in others if plain and could_be_row(text[:200])]
    rows = [row for row in rows if not has_digit([row]) or len(row) > 2]
    steps = [b.column - a.column for row in rows for a, b in pairwise(row)]
    widest = max(map(len, rows), default=0)
    longest_row = 2 if len(steps) > 7 and min(steps) > 1 else max(13, min(widest, MOST_ROWS))
    return frames | {line for line in plain if len(line.text.strip()) > longest_row}


def _is_frame(line: TextLine) -> bool:
    return len(line.text) < 200 and bool(_RULE.fullmatch(line.text.strip()))


def _is_underline(lines: Sequence[TextLine], index: int) -> bool:
    """Whether a line of dashes belongs to the title above it, rather than to a board's margin."""
    line, title = lines[index], lines[index - 1]
    if title.number != line.number - 1 or line.text != "-" * len(title.text):
        return False
    rows = tuple(each.text.replace("o", ".") for each in lines[index + 1 : index + 10])
    is_named = any(rows[: len(board.rows)] == board.rows for board in named_boards())
    # Three dashes may be the empty top row of a cross, in Tatham's symbols.
    fits_no_row = len(line.text) > 3 and (not rows or len(rows[0]) != len(line.text))
    return has_word(title.text) and (is_named or fits_no_row)


def _rows_in(line: TextLine) -> Iterator[TextLine]:
    """The line, or the rows that it holds after a label, before a remark or between slashes."""
    text = re.sub("^>(?= |$)", " ", line.text)  # quoted in a mail
    if (label := _LABEL.match(text)) and _is_rows(text[label.end() :]):
        text = " " * label.end() + text[label.end() :]
    if _is_rows(bare := _CALL.sub(lambda name: " " * len(name[0]), text)):
        text = bare
    if _DECIMALS.fullmatch(text):
        text = re.sub(r"\.0*", lambda point: " " * len(point[0]), text)
    # `oo./ooo` or `[1, 0], [1, 1]`
    parts = re.split(r"/|(?<=[\]}])\s?,\s?(?=[\[{])", text.strip().strip("/"))
    if len(parts) > 1 and all(map(could_be_row, parts)) and not re.search("[3-9]", text):
        yield from (TextLine(line.number, part.strip(' "[]{},')) for part in parts)
    else:
        yield TextLine(line.number, text.rstrip("/"))


def _without_remark(line: TextLine) -> tuple[TextLine, TextLine]:
    """A row, and the words that stand beside it."""
    for mark in [*_REMARK.finditer(line.text[:200])][::-1]:
        row, remark = line.text[: mark.start()], line.text[mark.start() :]
        cells_only = row[label.end() :] if (label := _LABEL.match(row)) else row
        is_row = _is_rows(cells_only) and (len(set(row) - {" "}) > 1 or re.search(r"\w", row))
        if is_row and has_word(remark) and not re.search(r"(?:#|//|<-|\(|=) *$", row):
            return line._replace(text=row.rstrip()), line._replace(text=remark)
    return line, line._replace(text="")


def _stacked(lines: Sequence[TextLine]) -> list[TextLine]:
    """The lines, with diagrams of one shape that stand side by side put one under another."""

    def count(line: TextLine) -> int:
        widths = [len(part.split()) for part in _GUTTER.split(line.text)]
        return len(widths) if len(set(widths)) == 1 and not has_word(line.text) else 1

    def panel(line: TextLine, index: int) -> TextLine:
        edges = [0, *(at for gap in _GUTTER.finditer(line.text) for at in gap.span()), None]
        start, end = edges[2 * index : 2 * index + 2]
        return line._replace(text=" " * (start or 0) + line.text[start:end])

    found: list[TextLine] = []
    for abreast, run in ((key, list(run)) for key, run in groupby(lines, count)):
        is_wide = len(run) > 2 and len(cells(run[2].text)) > 2 * abreast > 2
        is_drawn = is_wide and all(could_be_row(panel(line, 0).text) for line in run)
        found += [panel(line, at) for at in range(abreast) for line in run] if is_drawn else run
    return found


def _is_among_jumps(diagram: Diagram, lines: Sequence[TextLine]) -> bool:
    """Whether the rows are jumps, such as `ox` or `12 10`, that only look like cells."""
    texts = [line.text.strip() for line in diagram.lines]
    lettered = all(re.fullmatch(r"(?:[0-9]+\.? ?)?[a-pA-Px]-?[a-pA-Px]{1,2},?", t) for t in texts)
    if lettered and not any(re.search(r"(\w)\1", text) for text in texts):
        return True
    # A misprint such as `2. 12-1O` or `12-1O`
    if len(lines) > len(texts) == 1 and _MISPRINT.fullmatch(texts[0]):
        return True
    numbers = [re.findall("[0-9]+", text) for text in texts]
    # `1 2 3` may be a jump, but `1 2 3 4` and `a b` are labels.
    labels = "".join(cell.symbol for cell in diagram.column_labels)
    if labels not in ("", "123", "012") or any(
        len(number) > 2 for row in numbers for number in row
    ):
        return False
    if all(re.fullmatch(r'[\d\s,;."()\[\]]+', text) for text in texts) and all(numbers):
        two_digits = any(len(row) > 1 and any(len(n) == 2 for n in row) for row in numbers)
        beside = [*lines[diagram.start - 1 : diagram.start], *lines[diagram.end : diagram.end + 1]]
        more = any(len(re.findall("[0-9]+", line.text)) == len(numbers[0]) > 1 for line in beside)
        return two_digits or (more and len(texts) < 3)
    return False
