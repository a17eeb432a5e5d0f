"""A sentence as a kind plus values, so that each front end can word it in its own way."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

Value = str | int | float | Sequence[str]
"""A text, a number, a list of texts, or another `Message` that is a sentence by itself."""

UNWORDED = "unusable"
"""The kind of a text that has no template, such as one that only a programmer can meet."""


class Message(str):
    """The English text for Python's users, which remembers its `kind` and `values`."""

    kind: str
    values: Mapping[str, Value]

    def __new__(
        cls, text: str, kind: str = UNWORDED, values: Mapping[str, Value] | None = None
    ) -> Self:
        message = super().__new__(cls, text)
        message.kind, message.values = kind, values or {}
        return message

    @classmethod
    def of(cls, text: str) -> "Message":
        return text if isinstance(text, Message) else cls(text)

    def data(self) -> dict[str, Any]:
        """What the page is sent. It holds no English."""
        values = {name: _value_data(value) for name, value in self.values.items()}
        return {"kind": self.kind, "values": values}


class Wording:
    """English templates by kind. Call it with a kind and values to make a `Message`.

    Templates are those of `str.format`, and more: `{n:#peg}` gives "1 peg" or "2 pegs", a list is
    joined with commas, and `{names:or}` puts that word before the list's last item.
    """

    def __init__(self, templates: Mapping[str, str]) -> None:
        self.templates = templates

    def __call__(self, kind: str, /, **values: Value) -> Message:
        shown = {name: _Shown(value) for name, value in values.items()}
        return Message(self.templates[kind].format_map(shown), kind, values)


def excerpt(text: str, most: int = 24) -> str:
    """A piece of the user's text that is short enough for a message. Show it with `{text!r}`."""
    return text if len(text) <= most else text[:most] + "…"


class _Shown:
    def __init__(self, value: Value) -> None:
        self._value = value

    def __repr__(self) -> str:
        return repr(self._value)

    def __format__(self, spec: str) -> str:
        value = self._value
        if spec.startswith("#"):
            return f"{value:,} {spec[1:]}{'' if value == 1 else 's'}"
        if isinstance(value, str | int | float):
            return format(value, spec)
        if spec and len(value) > 1:
            return f"{', '.join(value[:-1])} {spec} {value[-1]}"
        return ", ".join(value)


def _value_data(value: Value) -> object:
    if isinstance(value, Message):
        return value.data()
    return value if isinstance(value, str | int | float) else list(value)
