"""Cutting a line of jumps or prose into tokens, each with its kind and its place."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ..messages.message import excerpt
from .clean import TextLine
from .notations import is_letter_run
from .vocabulary import AXES, COUNT, WORD

HOLES = frozenset({"name", "number", "pair", "misprint"})
"""The kinds that are a hole or nearly one: `d2`, `17`, `row 2 column 4`, `dd2`."""
LINKS = frozenset({"sign", "to", "over"})
SPOKEN = frozenset({"word", "about", "doubt", "undo"})
"""Words of a language. A `short` one, such as `de` or `mGI`, may as well be holes."""
WORDS = SPOKEN | {"short", "idle", "to", "over", "takes", "from", "direction"}

_STEP = (
    # `Move 3:` or `Move 3 of 13:` anywhere
    r"\b(?:step|move|jump|turn) ?#?[0-9]{1,3}(?:(?: of |/)[0-9]{1,3}(?=:))? ?[.:)](?![0-9])"
    # `Step 3`, `Move 3 - from`, `#3` or `第3步:` at the start
    r"|^\s*(?:(?:step|turn|schritt|étape|paso|passo) ?#?|#(?=[0-9]+[.:)]|[0-9]+ +[\w(\[]))"
    r"[0-9]{1,3}\b[.:)]?|^\s*[^\x00-\x7f]?[0-9]{1,3}[^\x00-\x7f]{1,3}:"
    # `Zug 3:` or `Coup n° 3 :` at the start, but not `Peg 4: over 2 to 1`
    r"|^\s*(?!peg|from|hole)[^\W\d_]{3,}(?: n[or°]?\.?)? ?#?[0-9]{1,3} ?[.:)](?=\s+\S)"
    # `3.`, `3)`, `[3]` or `3:` at the start
    r"|^\s*[(\[]?[0-9]{1,3}(?:[.)\]]|:(?![0-9])| ?:\s)(?=.*\w)(?!\s*(?:-?>|to |over ))"
    # `1. d2-d4 2. f3-d3` and `(2) f3-d3`, but not the end of the sentence `4 to 1. Then`
    r"|(?<![^\s,;])(?<![-*>,] )(?<![\s\w][^\W\d_] )[0-9]{1,3}\.(?=\s*[\w(\[])"
    r"|(?<![^\s,;])(?<![->] )(?<![^\W\d_]{2} )\(?[0-9]{1,3}\)(?= ?[0-9(]| ?[a-z](?![a-z]{2}))"
    r"(?! to )"
)
_TOKEN = re.compile(
    rf"(?P<pair>{AXES})|(?P<count>{COUNT})|(?P<step>{_STEP})"
    r"|(?P<bullet>^\s*(?:[-*•·]|[-=]*>+)\s)"
    r"|(?P<remark>\((?=[^()]{0,80}?[^\W\d_]{3})[^()]*\)|(?<=\s)(?:#(?!\S*[0-9])|//).*)"
    r"|(?P<doubt>^\s*(?:#+ |//|no\b(?!\.)))|(?P<to>\b(?:end|finish)(?=:))"
    # Latin letters and digits hang together, and with signs that mean nothing here.
    r"|(?P<text>[0-9a-z\u00c0-\u024f$%@?~\\]+|[^\W\x00-\u024f]+)"
    r"|(?P<sign>[-=>*:]+)|(?P<arrow>[<^←↑↓↖-↙])"
    r"|(?P<end>[.!](?=\s+(?-i:[A-Z][a-z]*,?\s+\w))"
    r"|(?:(?<=[0-9)])|(?<=[^\W\d_]{3})(?<!pos))[.!](?=\s+\S+\W\w))"
    r"|(?P<stop>[,;/|.+&])|(?P<bracket>[()\[\]{}])",
    re.IGNORECASE,
)
_PARTS = re.compile(
    r"(?P<name>[a-wyz][0-9]{1,2}(?![0-9]))|(?P<number>[0-9]{1,3}(?![0-9]))|(?P<sign>x(?=\w?[0-9]))"
    r"|(?P<short>(?<=[a-z][0-9])[udlrv]$)|(?P<word>^[^\W\d_]{3,})",
    re.IGNORECASE,
)
_LONGEST_QUOTE = 120


class Token(NamedTuple):
    kind: str
    text: str
    line: TextLine
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def number(self) -> int:
        return int(re.findall("[0-9]+", self.text)[0])

    def touches(self, later: "Token") -> bool:
        return self.end == later.start and self.line is later.line


def tokens(line: TextLine, at: int = 0, end: int | None = None) -> list[Token]:
    """The line's tokens. What lies between them is spaces, quotation marks and ornaments."""
    found: list[Token] = []
    depth = 0
    while match := _TOKEN.search(line.text, at, end or len(line.text)):
        kind, text, at = match.lastgroup or "", match[0], match.end()
        if kind == "step" and depth > 0 and text.count(")") > text.count("("):
            kind, text, at = "text", text[:-1], at - 1  # the end of `(3, 1)`
        if kind == "text" and (word := WORD.match(line.text, match.start())) and word.end() >= at:
            kind, text, at = word.lastgroup or "", word[0], word.end()
        depth = max(0, depth + (text == "(") - (text == ")"))
        token = Token(kind, text, line, match.start())
        if kind == "remark":
            found += _remark(token, found)
        elif kind != "bullet":
            found += _parts(token) if kind == "text" else [token]
    return found


def is_linked(some: Sequence[Token]) -> bool:
    """Whether a sign or a word such as `to` joins two holes, or a direction follows one."""
    gap: set[str] | None = None
    for token in some:
        if gap is not None and token.kind in HOLES:
            by_word = gap & {"to", "over", "takes"} and "about" not in gap
            if by_word or gap <= {"sign", "bracket", "idle"}:
                return True
        if gap is not None and token.kind in ("direction", "arrow") and not gap & SPOKEN:
            return True
        gap = set() if token.kind in HOLES else None if gap is None else gap | {token.kind}
    return False


def quote(some: Sequence[Token]) -> str:
    """The text from the first token to the last, with whatever touches either."""
    parts = []
    for line, same in groupby(some, lambda token: token.line):
        first, *rest = same
        start, end = first.start, (rest or [first])[-1].end
        before = line.text[max(start - 12, 0) : start][::-1]
        start -= len(re.split(r"\s|(?<=..)[,;]", before)[0])
        end += len(re.split(r"\s|(?<=..)[,;]|[,;.]\s|[,;.]$", line.text[end : end + 12])[0])
        parts += line.text[start:end].split()
    return excerpt(" ".join(parts), _LONGEST_QUOTE)


def _parts(token: Token) -> Iterator[Token]:
    """A word, or the holes in `d2`, `d2xd4` or `peg4`. Any other mixture is a misprint."""
    text = token.text
    if not re.search("[0-9]", text):
        is_shaped = text[1:].islower() or text.isupper() or not text.isascii()
        is_spoken = len(text) > 2 and is_shaped and not is_letter_run(text)
        kind = "sign" if text in "xX" else "word" if is_spoken else "short"
        yield token._replace(kind=kind)
        return
    parts = list(_PARTS.finditer(text[:400]))
    if "".join(part[0] for part in parts) != text:
        is_ordinal = re.fullmatch("[0-9]+(?:st|nd|rd|th)", text)
        yield token._replace(kind="word" if is_ordinal else "misprint")
        return
    for part in parts:
        yield Token(part.lastgroup or "", part[0], token.line, token.start + part.start())


def _remark(remark: Token, before: Sequence[Token]) -> list[Token]:
    """A remark is passed over unless it holds a jump of its own or takes one back."""
    inner = tokens(remark.line, remark.start + 1, remark.end)
    outer = {token.text for token in before[-20:] if token.kind in HOLES}
    unsaid = {token.text for token in inner if token.kind in HOLES} - outer
    if any(token.kind == "pair" for token in inner) or (is_linked(inner) and len(outer) < 2):
        return inner
    # The hole that is jumped over may be new: `4-1 (4 over 2 to 1)`.
    has_jump = is_linked(inner) and len(unsaid) > 1
    kinds = {token.kind for token in inner if token.kind in WORDS}
    is_warning = "undo" in kinds or ("doubt" in kinds and len(inner) < 4 and not unsaid)
    return [remark._replace(kind="doubt")] if has_jump or is_warning else []
