"""Types for the makers' numeric flags. argparse names the flag in its error."""

from argparse import ArgumentTypeError


def count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text} is not a whole number from 1 up")
    return int(text)


def amount(text: str) -> float:
    if not float(text) >= 0:
        raise ArgumentTypeError(f"{text} is not a number from 0 up")
    return float(text)
