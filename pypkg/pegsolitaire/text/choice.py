"""Ambiguity: naming the readings that remain, and taking the one that was picked."""

import shlex
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from ..errors import InputError, quoted, wrong_argument
from ..messages.message import Message
from ..messages.reading import say

Picks = Mapping[str, str]
_T = TypeVar("_T")

NO_SYMBOL = "none"
_MOST_CHOICES = 3
# What each subject of a reading takes, where that does not depend on the text.
_SUBJECTS = {
    "peg": (),
    "empty": (),
    "rows": ("centred", "placed", "wrapped"),
    "board": (),
    "jumps": (),
    "from": ("here", "start", "vacancy"),
}


class Choice(NamedTuple):
    """One way to read a text. Passing `reading` back picks it."""

    reading: str
    label: str


class AmbiguousError(InputError):
    """Text that can be read in more than one way."""

    code = "ambiguous"

    def __init__(self, choices: Sequence[Choice]) -> None:
        super().__init__(choices)
        self.choices = tuple(choices)

    @property
    def message(self) -> Message:
        return say("ambiguous")

    def __str__(self) -> str:
        lines = (f"\n  --reading {shlex.quote(pick)}  {label}" for pick, label in self.choices)
        return f"{self.message}. Pick one of its {len(self.choices)} readings:{''.join(lines)}"


def parse_picks(reading: str | None) -> Picks:
    """A reading such as `peg=x,jumps=xy`, by subject."""
    if not isinstance(reading, str | None):
        raise wrong_argument("reading", "a text such as 'peg=x'", reading)
    picks = {}
    for part in reading.split(",") if reading else ():
        subject, equals, value = part.strip().partition("=")
        if not equals or subject not in _SUBJECTS:
            subjects = ", ".join(f"{subject}=" for subject in _SUBJECTS)
            raise InputError(f"a reading starts with one of {subjects}; not {quoted(part)}")
        if (allowed := _SUBJECTS[subject]) and value.lower() not in allowed:
            raise InputError(f"{subject}= takes {' or '.join(allowed)}, not {quoted(value)}")
        picks[subject] = value.lower() if allowed else value
    # `peg=x,empty=` says that the diagram shows no empty hole.
    for subject, other in (("peg", "empty"), ("empty", "peg")):
        if picks.get(subject) == "" and picks.get(other):
            picks[subject] = NO_SYMBOL
    if blank := [subject for subject, value in picks.items() if not value]:
        raise InputError(f"the reading {blank[0]}= needs a value after the '='")
    return picks


def ambiguity(picks: Picks, options: Sequence[tuple[Picks, Message]]) -> AmbiguousError:
    """The error for options, likeliest first, that each have their own picks and a label."""
    first = options[0][0]
    disputed = [key for key in first if any(own[key] != first[key] for own, _ in options)]
    choices = []
    for own, label in options[:_MOST_CHOICES]:
        choices.append(Choice(reading_of({**picks, **{key: own[key] for key in disputed}}), label))
    return AmbiguousError(choices)


def reading_of(picks: Picks) -> str:
    return ",".join(f"{subject}={value}" for subject, value in picks.items())


def prefer(options: list[_T], test: Callable[[_T], object]) -> list[_T]:
    """The options that pass the test, or all of them if none does."""
    return [option for option in options if test(option)] or options
