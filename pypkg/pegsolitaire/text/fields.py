"""What a text states in words: its board, its grid, the holes that start empty, and its goal.

Every word of a value is understood or the value is refused, so `anywhere but d4` is never d4.
"""

import re
from collections.abc import Iterator, Mapping

from ..errors import InputError
from ..messages.reading import say
from ..rules.board import Board
from ..rules.goal import Goal
from ..rules.grid import Grid
from ..rules.named import BOARD_NAMES, named_start
from .clean import TextLine
from .notations import Holes
from .vocabulary import COUNT, RANGE, VACANT

Fields = Mapping[str, TextLine]

_LABELS = {
    "board": "board|brett|plateau|tablero|tabuleiro",
    "grid": "grid",
    "empty": "empty|vacancy|vacate|vacant|leer|vide|vacío|vazio",
    "goal": "goal|finish|target|aim|objective|ziel|objectif|objetivo|meta",
    "legal": "legal jumps",
}
# `Goal: d4`, `Empty hole = 5`
_FIELD = re.compile(
    r'[\s"*-]*(?:'
    + "|".join(f"(?P<{name}>{labels})" for name, labels in _LABELS.items())
    + r")(?: holes?)?[\s*]*[:=\t](?P<value>.*\w.*)",
    re.IGNORECASE,
)
_CLAUSE = re.compile(r"[.:;!](?: |$)|(?:,| and| then) (?=[a-z]{3})")
_OPENS_GOAL = re.compile(
    r"\b(?:goal|aim|finish\w*|end|ending|leave|(?:last|final) (?:peg|marble))\b"
)
# `d4`, `17` or `3, 3`, but not the count in `14 pegs` or a range such as `1 to 15`
_HOLE = re.compile(rf"{COUNT}|{RANGE}|\b([0-9], ?[0-9](?!,)|[a-z]?[0-9]{{1,3}})\b")
_NUMBERS = {"a": 1, "single": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_NUMBER = rf"([0-9]{{1,9}}|{'|'.join(_NUMBERS)})"
# `3 pegs`, `a single marble`, `all but one`
_COUNT = re.compile(rf"\b(?:a (?=single))?(?:all but {_NUMBER}|{_NUMBER}(?= (?:peg|marble)))\b")
# All but the holes and the count in `Finish with the last peg on d4`.
_FILLER = re.compile(
    r"\b(at most|or fewer|at|leave|left|finish\w*|end|ending|up|with|last|final|the|on|in|and|only"
    r"|get|down|to|just|remov\w+|remaining|holes?|pegs?|marbles?|goal|aim|is|are|try|you|must"
    r"|should|be|board|game|of|start\w*|begin|by|from|empty|vaca\w+|position|in der|au|en el"
    r'|no(?= centro))\b|[,;.!"*()]'
)
_CENTRE = ("centre", "center", "central", "middle", "mitte", "centro")
_GRIDS = {"square": Grid.SQUARE, "diagonal": Grid.DIAGONAL, "triang": Grid.TRIANGLE}


def field_in(line: TextLine) -> tuple[str, TextLine, str] | None:
    """The name and value of a line such as `Goal: d4`, and the sentences that follow it."""
    if not (match := _FIELD.match(line.text)):
        return None
    value, *more = re.split(r"(?<=[0-9])\. ", match["value"].strip(' \t,;"*'), maxsplit=1)
    return next(name for name in _LABELS if match[name]), line._replace(text=value), "".join(more)


def fields_in_prose(line: TextLine) -> Iterator[tuple[str, TextLine]]:
    """The same from the clauses of `On the English board, vacate c3 and finish on c3`."""
    for clause in _CLAUSE.split(line.text.lower()):
        value = line._replace(text=clause.strip())
        names = [found[1].replace(" ", "") for found in _HOLE.finditer(clause) if found[1]]
        names = names or [word for word in _CENTRE if word in re.findall(r"\w+", clause)][:1]
        is_plain = len(names) == 1 and not re.search(r"\bnot\b|n't", clause)
        if is_plain and VACANT.search(clause):
            yield "empty", value._replace(text=names[0])
        if re.search(r"\b(?:board|triangle)\b", clause) and board_in(value):
            yield "board", value
        elif names and VACANT.search(clause):
            yield from [("empty", value)] * (not is_plain)
        elif _OPENS_GOAL.search(clause) and (names or _COUNT.search(clause)):
            yield "goal", value


def board_in(value: TextLine) -> str | None:
    """The named board that a value calls by its name or by its number of holes."""
    text = value.text.lower().replace("french", "european").replace("triangular", "triangle")
    sizes = [int(size) for size in re.findall(r"\b([0-9]{1,3})[- ]hole", text)]
    names = [name for name in BOARD_NAMES if name in re.findall(r"\w+", text)]
    sized = [name for name in BOARD_NAMES if len(named_start(name)[0].board.holes) in sizes]
    return next(iter(sized if sizes else names), None)


def read_grid(fields: Fields, wanted: Grid | None) -> Grid | None:
    value = fields.get("grid")
    if not value or re.fullmatch("[0-9]+ ?x ?[0-9]+", value.text):
        return wanted
    match = re.fullmatch(rf"({'|'.join(_GRIDS)})(?:s|les?|ular)?(?: grid)?\.?", value.text.lower())
    if not match:
        raise InputError(say("unread-grid", **value.cited))
    if wanted and wanted is not _GRIDS[match[1]]:
        raise InputError(say("other-grid", stated=_GRIDS[match[1]].value, grid=wanted.value))
    return _GRIDS[match[1]]


def read_goal(value: TextLine, board: Board, holes: Holes) -> Goal:
    """The goal in `goal_words`' wording or near it. `holes` gives each written name's hole."""
    words = " ".join(value.text.lower().split())
    count = _COUNT.search(words)
    pegs = (_NUMBERS.get(number := count[1] or count[2]) or int(number)) if count else None
    words, anywhere = re.subn(r"\bany(?:where)?\b", " ", _COUNT.sub(" ", words, 1))
    finish = holes_in(words, board, holes)
    if finish and not anywhere and pegs in (None, len(set(finish))):
        return Goal.on(*finish)
    if finish == [] and (count or anywhere):
        return Goal.at_most(1 if pegs is None else pegs)
    raise InputError(say("unread-goal", **value.cited))


def holes_in(words: str, board: Board, holes: Holes) -> list[str] | None:
    """The holes that the words name, or None if any word is not understood."""
    holes = {**holes, **{word: hole for hole in _centre(board) for word in _CENTRE}}
    names = [words] if words in holes else _FILLER.sub(" ", words.lower()).split()
    return list(dict.fromkeys(map(holes.__getitem__, names))) if {*names} <= {*holes} else None


def _centre(board: Board) -> Iterator[str]:
    """The hole, if any, within a third of a step of where the board would balance."""
    count, totals = (
        len(board.holes),
        [sum(axis) for axis in zip(*board.holes.values(), strict=True)],
    )
    for hole, point in board.holes.items():
        if all(
            3 * abs(total - count * at) < count for total, at in zip(totals, point, strict=True)
        ):
            yield hole
