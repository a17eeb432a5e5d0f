"""Telling the sentences that hold jumps from the titles and remarks around them.

A sentence that names holes counts as jumps, so that a misprint in it is an error and never a loss.
Only a heading, or a remark on holes at rest, may name a hole and be prose.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..rules.board import Board
from .clean import TextLine
from .notations import RARE, is_letter_run, notations
from .tokens import HOLES, LINKS, SPOKEN, WORDS, Token, is_linked, tokens
from .vocabulary import NUMBERING, VACANT

Sentence = Sequence[Token]
_YEAR = re.compile("(?:1[6-9]|20)[0-9]{2}")
# The header of a table whose landings come first: `to,from` or `step | to | over | from`
_LANDING_FIRST = re.compile(
    r"(?:\w+\W+)?(?:to|dest\w*|nach)\W+(?:over\W+)?(?:from|source|src|origin|von)(?:\W+over)?\W*",
    re.IGNORECASE,
)


class JumpList(NamedTuple):
    """The sentences of jumps in the order of play, and those that were passed over."""

    jumps: Sequence[Sentence]
    prose: Sequence[Sentence]

    @property
    def skipped(self) -> list[TextLine]:
        return [sentence[0].line._replace(text=_text(sentence)) for sentence in self.prose]

    @property
    def preamble(self) -> list[TextLine]:
        """The prose before the first jump."""
        firsts = [(first.line.number, first.start) for first, *_ in self.jumps[:1]]
        count = sum(not firsts or (s[0].line.number, s[0].start) < firsts[0] for s in self.prose)
        return self.skipped[:count]


def jump_lists(lines: Sequence[TextLine]) -> list[JumpList]:
    """The lines as they stand and, if bare numbers count up in them, with those as steps."""
    plain = [tokens(line) for line in lines]
    steps = [(line, token) for line in plain for token in line if token.kind == "step"]
    for line, step in steps if len(steps) == 1 else ():
        # With no other step to count, `Move 517.` is a misprint among jumps like `Move 12-10.`
        is_alike = any(t.text == step.text.split()[0] for each in plain for t in each)
        if is_alike and step.text[-1] == "." and step.number > 9:
            at, stop = line.index(step), Token("end", ".", step.line, step.end - 1)
            line[at : at + 1] = [*tokens(step.line, step.start, stop.start), stop]
    stepped = [_with_bare_steps(line) for line in plain]
    pairs = (pair for both in zip(plain, stepped, strict=True) for pair in zip(*both, strict=True))
    numbers = {int(old.text) for old, new in pairs if old != new}
    # One step's number may be misprinted.
    strays = numbers - set(range(len(numbers) + 2))
    counts_up = numbers & {0, 1, 2} and len(strays) <= (len(numbers) > 3)
    return [_sorted(_sentences(each)) for each in ([plain, stepped] if counts_up else [plain])]


def jumps_among_titles(lines: Sequence[TextLine], board: Board) -> list[TextLine]:
    """The lines that spell a jump of this board, unlike `7x7` or `Position after d2-d4`."""
    found = []
    for sentence in jump_lists(lines)[0].jumps:
        names = [token.text.lower() for token in _holes(sentence)][:3]
        spelt = ([*map(each.holes.get, names)] for each in notations(board) if each.rank < RARE)
        fits = any(set(jump[::2]) <= set(holes) for holes in spelt for jump in board.jumps)
        if fits and is_linked(sentence) and all(token.kind != "about" for token in sentence):
            found.append(sentence[0].line)
    return found


def _text(sentence: Sentence) -> str:
    return sentence[0].line.text[sentence[0].start : sentence[-1].end]


def _with_bare_steps(line: list[Token]) -> list[Token]:
    """A number may count steps if it opens the line, or stands alone before a jump."""
    kinds = [token.kind for token in line] + [""] * 4
    marked = list(line)
    for at, token in enumerate(line):
        opens = at < 3 and all(kind in ("word", "idle", "bracket", "stop") for kind in kinds[:at])
        is_joined = kinds[at + 1] in LINKS and kinds[at + 2] not in ("from", "idle", "word")
        is_apart = kinds[at - 1] not in LINKS and not line[at - 1].touches(token)
        before_jump = is_apart and kinds[at + 1] in HOLES and kinds[at + 2] in LINKS
        if token.kind == "number" and line[at + 1 :] and not is_joined and (opens or before_jump):
            marked[at] = token._replace(kind="step")
    return marked


def _sentences(lines: Sequence[list[Token]]) -> list[list[Token]]:
    found: list[list[Token]] = []
    for line in lines:
        starts = {_heading_length(line), *_after_set_up(line), _closing_remark(line)}
        for at, token in enumerate(line):
            is_new = at in starts if at else not (found and _goes_on(found[-1], line))
            if is_new or token.kind == "step" or (at and line[at - 1].kind == "end"):
                found.append([])
            found[-1].append(token)
    return found


def _heading_length(line: Sentence) -> int:
    """The tokens of `Solution 2:`. But `from: 4, to: 1` and `Peg 4: over 2` have no heading."""
    colons = [at + 1 for at, token in enumerate(line) if token.text == ":"]
    if len(colons) != 1:
        return 0
    head, rest = line[: colons[0]], line[colons[0] :]
    is_list = len(_holes(rest)) > 1 or is_linked(rest) or any(is_letter_run(t.text) for t in rest)
    is_heading = any(token.kind in SPOKEN | {"idle", "count"} for token in head)
    return colons[0] if is_heading and is_list and rest[0].kind not in LINKS else 0


def _closing_remark(line: Sentence) -> int:
    """Where words such as `, and you are done!` follow the last jump, or else 0."""
    after = max((at + 1 for at, token in enumerate(line) if token.kind in HOLES), default=0)
    kinds = [token.kind for token in line[after:]]
    is_remark = "about" in kinds and not {"direction", "doubt", "undo"} & {*kinds}
    return after + 1 if after and is_remark and kinds[0] in ("stop", "then") else 0


def _after_set_up(line: Sentence) -> Iterator[int]:
    """Where jumps follow a clause such as `With hole 1 empty,` in one sentence."""
    pairs = enumerate(pairwise(line), 1)
    cuts = [
        at
        for at, (a, b) in pairs
        if (a.kind in ("stop", "then", "end") and not a.touches(b))
        or (a.kind == "about" and is_linked(line[at : at + 3]))
    ]
    clauses = [(a, line[a:b]) for a, b in pairwise([0, *cuts, len(line)])]
    clauses = [(at, clause) for at, clause in clauses if _holes(clause)]
    for (_, before), (at, clause) in pairwise(clauses):
        is_jump = is_linked(clause) or (_holes(clause)[1:] and VACANT.search(_text(before)))
        if _sets_up(before) and is_jump and not _sets_up(clause):
            yield at


def _sets_up(sentence: Sentence) -> bool:
    """Whether the words may tell how the holes are numbered, or which one starts empty."""
    text, holes, kinds = _text(sentence), _holes(sentence), {token.kind for token in sentence}
    numbers = [hole.number for hole in holes if hole.kind == "number"]
    if numbers and NUMBERING.search(text) and not kinds & {"pair", "over", "takes"}:
        has_rows = bool(re.search(r"\brows?\b", text.lower()))
        counted = numbers if has_rows or numbers == sorted(numbers) else numbers[:2]
        if (counted[0] < 3 and counted[-1] > 13) or (has_rows and not kinds & LINKS):
            return True
    return bool(VACANT.search(text)) and len(holes) == 1 and "direction" not in kinds


def _goes_on(before: Sentence, line: Sentence) -> bool:
    """Whether a jump was broken at the end of a line: `d2-` above `d4`, `From: 4` above `To: 1`."""
    kinds = [token.kind for token in line if token.kind not in ("idle", "bracket")]
    if before[-1].kind in LINKS and before[-1].text[-1] not in ":xX*=":
        return any(token.kind in HOLES or token.kind == "short" for token in before[-3:])
    return kinds[:1] in (["to"], ["over"]) and len(_holes(line)) == 1 and bool(_holes(before[-2:]))


def _sorted(sentences: Sequence[Sentence]) -> JumpList:
    sure = [sentence for sentence in sentences if _is_plainly_jumps(sentence)]
    spelt = Counter(token.kind for sentence in sure for token in sentence)
    openings = Counter(_opening(sentence) for sentence in sentences if _holes(sentence))
    jumps, prose, sure_ones = list[Sentence](), list[Sentence](), set(map(id, sure))
    for sentence in sentences:
        kinds = {token.kind for token in sentence}
        takes_back = bool(jumps) and "undo" in kinds
        forbids = sure and kinds & {"doubt", "undo"} and sentence[-1].text == ":"
        is_jumps = id(sentence) in sure_ones or _names_holes(sentence, spelt, openings)
        is_jumps &= bool(jumps) or not _sets_up(sentence)
        (jumps if is_jumps or takes_back or forbids else prose).append(sentence)
    if any(_LANDING_FIRST.fullmatch(_text(sentence)) for sentence in prose):
        jumps = [_with_origin_last(sentence) for sentence in jumps]
    # Contests print the number of jumps above them.
    count = len({token.line for sentence in jumps[1:] for token in sentence})
    if count and [token.text for token in jumps[0]] == [str(count)]:
        del jumps[0]
    return JumpList(_in_order(jumps), prose)


def _with_origin_last(row: Sentence) -> Sentence:
    """The row with `from` before its last hole, or before its last pair of numbers."""
    holes = _holes(row)
    at = row.index(holes[-2 if len(holes) > 3 else -1]) if holes else 0
    return [*row[:at], row[at]._replace(kind="from"), *row[at:]]


def _is_plainly_jumps(sentence: Sentence) -> bool:
    """Whether holes are linked, or stand with no words of a language around them."""
    kinds = [token.kind for token in sentence if token.kind != "step"]
    holes, spoken = _holes(sentence), sum(kind in SPOKEN for kind in kinds)
    if not holes:
        letters = [t for t in sentence if t.kind in ("short", "sign") and t.text.isalpha()]
        runs = sum(is_letter_run(token.text) for token in letters)
        lone = [
            t._replace(kind="name") if t.text.isalpha() and not t.text[1:] else t for t in sentence
        ]
        is_spelt = not spoken and any(token.text.isascii() for token in letters)
        return is_spelt or runs > spoken or (is_linked(lone) and "about" not in kinds)
    # `Move 3` heads a step, while `Move f3` is half a jump.
    is_heading = kinds[0] == "idle" and kinds[1:] in (["number"], ["number", "sign"])
    return is_linked(sentence) or not (spoken or is_heading)


def _names_holes(sentence: Sentence, spelt: Counter[str], openings: Counter[str]) -> bool:
    """Whether a sentence of words may be a jump, in a list whose plain jumps are `spelt` so."""
    holes, words = _holes(sentence), [token for token in sentence if token.kind in WORDS]
    if any(token.kind == "about" for token in words):
        return False
    if not holes:
        is_lettered = spelt["short"] and not spelt["name"] + spelt["number"]
        return bool(is_lettered) and len(words) == 1 and is_letter_run(words[0].text, misprints=1)
    is_row = sentence[0].line.number > 1 and re.fullmatch(r"\w+[,;][0-9]+", _text(sentence))
    if is_row or any(token.kind == "name" for token in holes):
        return True
    if spelt["name"] or any(_YEAR.fullmatch(token.text) for token in holes):
        return False
    numbers = [token for token in holes if token.kind != "misprint"]
    is_heading = len(words) < 2 and all(token.number <= openings.total() for token in numbers)
    is_like_others = openings[_opening(sentence)] > 1 and not is_heading
    return len(numbers) > 1 or (bool(numbers) and (is_like_others or not _opening(sentence)))


def _in_order(jumps: Sequence[Sentence]) -> Sequence[Sentence]:
    """Steps that are numbered down two or more columns, in the order of their numbers."""
    steps = [first for first, *_ in jumps if first.kind == "step"]
    numbers = [step.number for step in steps]
    is_abreast = len({step.line.number for step in steps}) < len(steps) == len(jumps)
    if not is_abreast or any(b - a != 1 for a, b in pairwise(sorted(numbers))):
        return jumps
    return [sentence for _, sentence in sorted(zip(numbers, jumps, strict=True))]


def _holes(sentence: Sentence) -> list[Token]:
    return [token for token in sentence if token.kind in HOLES]


def _opening(sentence: Sentence) -> str:
    """The first word of `Marble 4 jumps`, or "" if a hole comes first."""
    first = next(token for token in sentence if token.kind in WORDS | HOLES)
    return first.text.lower() if first.kind in WORDS else ""
