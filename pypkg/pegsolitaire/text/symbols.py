"""What a diagram's symbols may mean."""

from collections.abc import Iterator, Mapping, Set
from itertools import permutations
from typing import NamedTuple

from ..messages.message import Message
from ..messages.reading import Term, say

Legend = Mapping[str, str]

EMPTY_BOX = "\u2423"
"""What is put into a box that the text leaves blank."""


class Key(NamedTuple):
    """The symbols for a peg, an empty hole and no hole; "" where the diagram shows none."""

    peg: str
    empty: str
    gap: str

    def is_within(self, other: "Key") -> bool:
        return all(own in ("", *theirs.split()) for own, theirs in zip(self, other, strict=True))

    @property
    def label(self) -> Message:
        gap = Term(self.gap, f", '{self.gap}' is no hole" if self.gap else "")
        if not self.peg:
            return say("symbols-of-holes", empty=self.empty, gap=gap)
        if not self.empty:
            return say("symbols-of-pegs", peg=self.peg, gap=gap)
        if self.empty == EMPTY_BOX:
            return say("symbols-with-blank", peg=self.peg, gap=gap)
        return say("symbols", peg=self.peg, empty=self.empty, gap=gap)


OWN = Key("o", ".", "-")
OWN_LEGEND: Legend = {symbol: role for role, symbol in OWN._asdict().items()}
WIKIPEDIA_MARKS = {"*", "¤"}
"""The peg that has just jumped, and the hole that it left."""
CONVENTIONS = (
    OWN,
    Key("*", "-", ""),  # Simon Tatham's Pegs
    Key("·", "o", ""),  # Wikipedia
    Key("●", "○", "."),  # Go's sample program
    Key(".", "-", "x"),  # programming contests
    Key("# x", ".", "_"),
    Key("1", "0", "2 -1"),
    Key("p", "h e", "o"),  # initials, as in a Tatham game ID
)
# Pairs that leave no doubt, whichever symbol stands for no hole.
_EVIDENT = (Key("● • ⚫ 🔴 🔵 🟢 🟤 ■ @ * #", ". · ○ ◦ ⚪ □ o _ -", ""), Key("o", "_ -", ""))


def keys(symbols: Set[str]) -> Iterator[Key]:
    """Every way to give each of up to three symbols a meaning of its own."""
    if len(symbols) <= 3:
        roles = [*sorted(symbols), *[""] * (3 - len(symbols))]
        yield from (Key(*order) for order in dict.fromkeys(permutations(roles)) if any(order[:2]))


def is_conventional(key: Key) -> bool:
    return any(key.is_within(convention) for convention in CONVENTIONS)


def has_familiar_pair(key: Key) -> bool:
    return any(key._replace(gap="").is_within(known) for known in CONVENTIONS + _EVIDENT)


def merged(symbols: Set[str]) -> Mapping[str, str]:
    """Symbols that mean the same as another: capitals, and Wikipedia's marks for the last jump."""
    same = {symbol: symbol.lower() for symbol in symbols}
    if {"·", "*"} <= symbols and symbols & {"o", "¤"}:
        same["*"] = "·"
    if {"·", "¤"} <= symbols:
        same["¤"] = "o"
    return same
