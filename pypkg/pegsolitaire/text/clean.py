"""From text as it was saved to plain, numbered lines."""

import json
import re
import unicodedata
from typing import NamedTuple

from ..errors import InputError, wrong_argument
from ..messages.message import Value, excerpt
from ..messages.reading import say
from ..rules.position import check_text_size

_PLAIN = (
    # Invisible marks, and a terminal's colours such as `ESC[31m`
    ("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe0e\ufe0f\ufeff\x1a]|\x1b\\[[0-9;]*m", ""),
    # Dashes, curly quotes, arrows that point right, and the times sign
    ("[\u2010-\u2015\u2212]", "-"),
    ("[\u2018\u2019\u201c-\u201e]", '"'),
    ("[\u2192\u21a6\u21d2\u21e8\u2794\u279c\u279d\u279e\u27a1\u27f6\u27f9\u2b95]", ">"),
    ("\u00d7", "x"),
    # Turkish casing gives these for i and I. Caseless patterns match them, but `lower` differs.
    ("\u0130", "I"),
    ("\u0131", "i"),
    # Lookalikes of Wikipedia's middle dot
    ("[\u2219\u22c5\u30fb]", "\u00b7"),
)


class TextLine(NamedTuple):
    number: int
    text: str

    @property
    def cited(self) -> dict[str, Value]:
        """The values by which a message names this line."""
        return {"line": self.number, "text": excerpt(self.text.strip(), 40)}


def decoded(source: str | bytes) -> str:
    """The characters that were typed, however they were saved."""
    if not isinstance(source, str | bytes | bytearray):
        raise wrong_argument("text", "a str or bytes", source)
    check_text_size(len(source))
    if isinstance(source, str):
        check_text_size(len(source.encode("utf-8", "replace")))
    text = source if isinstance(source, str) else _decode(source)
    # One lost character is a title's accent, but two in a row were cells.
    if "\ufffd" in text and "\ufffd" * 2 in re.sub(r"[\s,]", "", text):
        raise InputError(say("lost-characters"))
    return _repaired(text)


def clean_lines(text: str) -> list[TextLine]:
    """The lines that are not blank, with typographic characters made plain."""
    text = unicodedata.normalize("NFKC", text)
    for pattern, plain in _PLAIN:
        text = re.sub(pattern, plain, text)
    if re.search("[\x00-\x08\x0e-\x1b\x7f\ud800-\udfff]", text):
        raise InputError(say("control-characters"))
    lines = (TextLine(number, line.rstrip()) for number, line in enumerate(text.splitlines(), 1))
    return [line for line in lines if line.text.strip(' \t,;"')]


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    if encoding == "utf-8" and b"\0" in data:
        encoding = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if not encoding.startswith("utf-8"):
            raise InputError(say("bad-encoding", encoding=encoding)) from None
        return data.decode("cp1252", "replace")


def _repaired(text: str) -> str:
    """Undo UTF-8 that some program took for Windows-1252, which makes `Â·` of `·`."""
    try:
        return text.encode("cp1252").decode("utf-8")
    except UnicodeError:
        return text
