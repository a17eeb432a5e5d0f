"""A line that says what a diagram's symbols mean: `x = peg`, `Dots stand for pegs`."""

import re

from ..errors import InputError
from ..messages.reading import say
from .clean import TextLine
from .symbols import Legend
from .vocabulary import WORD

_MEANINGS = {
    "gap": r"no(?:t a|n-)? ?hole|not (?:\w+ ){1,3}board|(?:off|outside)(?:[- ]the)?(?:[- ]board)?"
    r"|invalid|wall|unused|blocked|kein \w+",
    "empty": r"(?:empty|vacant|free)(?: hole| space)?|no (?:peg|marble)|hole|vacanc(?:y|ie)|gap"
    r"|leer\w*(?: loch)?|frei\w*|loch|(?:trou )?vide|trou|vací[oa]|hueco|vazi[oa]|buraco",
    "peg": r"(?:occupied|filled|full)(?: hole)?|(?:hole with a )?(?:peg|marble)(?! solitaire)|pin"
    r"|ball|piece|stone|stein|stift|kugel|pion|bille|ficha|peça|pino",
}
_NAMED = {"dot": ".", "star": "*", "asterisk": "*", "dash": "-", "zero": "0", "hash": "#"}
_PART = re.compile(
    "|".join(rf"\b(?P<{role}>{words})(?:e?s)?\b" for role, words in _MEANINGS.items())
    + rf"|\b(?P<named>{'|'.join(_NAMED)})(?:e?s)?\b"
    # A symbol stands in quotes, or alone. `a`, `y` and `e` are words, and `-` may be a link.
    + r"""|["'`(](?P<quoted>-1|[^\s3-9])["'`)]"""
    + r"|(?<![^\s,;(=])(?!(?:[=àé>]|(?-i:[aye]|I)|(?<=\w )-|a) \w|[=:] )"
    + r"""(?P<bare>-1|[^\s3-9])(?:['"]s)?(?=[\s,;)=:]|\.?$)""",
    re.IGNORECASE,
)
_LINK = re.compile(
    r"[=:(]|\s-+>?\s|\b(?:is|are|as|by|for|being|(?:mean|mark|show|represent|denot|indicat)\w*"
    r"|ist|sind|für|est|sont|pour|es|son|é|são)\b",
    re.IGNORECASE,
)


def legend_in(line: TextLine) -> Legend:
    """The role of each symbol, where symbols and meanings come in pairs.

    `Hole 1 is empty` says nothing of the symbol `1`, nor does `Peg 2 to hole 0`.
    """
    text = line.text[:400]
    parts = list(_PART.finditer(text))
    roles = [part for part in parts if part.lastgroup in _MEANINGS]
    marks = [part for part in parts if part.lastgroup not in _MEANINGS]
    symbols = [_NAMED.get((name := mark[mark.lastgroup or 0]).lower(), name) for mark in marks]
    pairs = list(zip(parts[::2], parts[1::2], strict=False))
    is_plain = not any(symbol.isdigit() for symbol in symbols)
    links = [_LINK.search(text, one.end(), other.end()) for one, other in pairs[:1]]
    if not (roles and marks and (is_plain or any(links))) or re.search("[3-9]|[0-9]{2}", text):
        return {}
    rest = _PART.sub(" ", text)
    is_denied = any(word.lastgroup == "doubt" for word in map(WORD.match, rest.split()) if word)
    if len(roles) == len(marks) and all((a in roles) != (b in roles) for a, b in pairs):
        if is_denied and any(links):
            raise InputError(say("unread-legend", **line.cited))
        if any(links) or (len(pairs) > 1 and not re.search(r"\bto\b|>", rest)):
            return {
                symbol: str(role.lastgroup) for symbol, role in zip(symbols, roles, strict=True)
            }
    elif any(mark["quoted"] or mark["named"] for mark in marks) and is_plain:
        raise InputError(say("unread-legend", **line.cited))
    return {}
