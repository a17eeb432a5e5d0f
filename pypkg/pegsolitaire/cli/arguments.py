"""The commands and their flags."""

import argparse
import re
from collections.abc import Iterator, Sequence
from typing import Any, NoReturn

from .. import __version__
from ..errors import InputError
from ..rules.grid import Grid
from ..rules.named import BOARD_NAMES
from .commands import COMMANDS

_FLAGS: dict[str, dict[str, Any]] = {
    "board": {"metavar": "NAME", "help": f"{', '.join(BOARD_NAMES)} (default: {BOARD_NAMES[0]})"},
    "position": {"metavar": "ROWS", "help": "rows joined by /: o peg, . empty, - no hole"},
    "file": {"metavar": "PATH", "help": "a position or a game in any notation; - is stdin"},
    "link": {"metavar": "URL", "help": "a link from the page or from show, or its fragment"},
    "empty": {"metavar": "HOLE", "help": "the named board's one empty hole"},
    "grid": {"choices": list(map(str, Grid)), "help": "default: by the shape"},
    "jumps": {"metavar": "TEXT", "action": "append", "help": "jumps to play from there"},
    "reading": {"metavar": "CHOICE", "help": "picks a reading of ambiguous text"},
    "finish": {"metavar": "HOLES", "help": "the holes to finish on, such as d4 or c3,e5; or any"},
    "pegs": {"metavar": "N", "type": int, "help": "finish with at most N pegs"},
    "seconds": {"metavar": "S", "type": float, "help": "the time limit for the whole answer"},
    "fewest-moves": {"action": "store_true", "help": "seek the fewest moves, for up to 60 s"},
    "date": {"metavar": "YYYY-MM-DD", "help": "default: today"},
    "search": {"action": "store_true", "help": "search even where the answer is known"},
    "svg": {"action": "store_true", "help": "a sheet of diagrams, not text"},
    "json": {"action": "store_true", "help": "print one JSON object"},
}
_TAKES_A_VALUE = {"--help": False, "--version": False} | {
    f"--{name}": options.get("action") != "store_true" for name, options in _FLAGS.items()
}
_ONE_OF = (("board", "position", "file", "link"), ("finish", "pegs"))
# These flags of a command have an effect only beside another.
_GOES_WITH = {
    "export": {"seconds": "svg", "fewest-moves": "svg"},
    "finishes": {"finish": "json", "pegs": "json"},
}


class _Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, usage: str, description: str, epilog: str) -> None:
        formatter = argparse.RawDescriptionHelpFormatter
        super().__init__(
            prog, usage, description, epilog, formatter_class=formatter, allow_abbrev=False
        )

    def _print_message(self, message: str, file: object = None) -> None:
        """Write the help or the version. argparse itself would hide a failure to do so."""
        print(message, end="", flush=True)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message[:300]}\nSee {self.prog} --help.")


def parse_arguments(argv: Sequence[str]) -> argparse.Namespace:
    """A flag that was not given is None or False, whichever command it belongs to."""
    words = [*_attached(argv)]
    first = next((word for word in words if not word.startswith("-")), None)
    if first is None or first not in COMMANDS or "--version" in words:
        _main_parser().parse_args(words)  # It prints its help or the version, or refuses.
    command = str(first)
    words.remove(command)
    parser = _command_parser(command)
    given = {word[2:].partition("=")[0] for word in words if word.startswith("--")} & {*_FLAGS}
    if fault := next(_idle_flags(command, given), None):
        parser.error(fault)
    own = vars(parser.parse_args(words))
    if re.search(r"(^|,)\s*\w+=\s*(,\s*\w|$)", own.get("reading") or ""):
        parser.error("argument --reading: a choice is missing, as in --reading peg=x")
    unset = {"command": command, "fewest_moves": False}
    return argparse.Namespace(**dict.fromkeys(_FLAGS) | unset | own)


def _idle_flags(command: str, given: set[str]) -> Iterator[str]:
    """Why each flag that would have no effect is refused."""
    for flag in sorted(given - {*COMMANDS[command].flags}):
        takers = [name for name, each in COMMANDS.items() if flag in each.flags]
        yield f"argument --{flag}: does not go with {command}; it goes with {', '.join(takers)}"
    for flag, other in _GOES_WITH.get(command, {}).items():
        if flag in given and other not in given:
            yield f"argument --{flag}: has no effect on {command} without --{other}"
    if "empty" in given and (others := given & {"position", "file", "link"}):
        yield f"argument --empty: goes with --board, not with --{min(others)}"
    if "reading" in given and not given & {"file", "jumps"}:
        yield "argument --reading: goes with --file or --jumps"


def _main_parser() -> _Parser:
    purposes = "\n".join(f"  {name:10}{command.purpose}" for name, command in COMMANDS.items())
    parser = _Parser(
        "pegsolitaire",
        "pegsolitaire COMMAND [options]",
        f"Play and solve peg solitaire.\n\ncommands:\n{purposes}",
        "For a command's options and an example, run pegsolitaire COMMAND --help.",
    )
    parser.add_argument("command", choices=COMMANDS, metavar="command", help=argparse.SUPPRESS)
    parser.add_argument("--version", action="version", version=f"pegsolitaire {__version__}")
    return parser


def _command_parser(name: str) -> _Parser:
    command, prog = COMMANDS[name], f"pegsolitaire {name}"
    example = f"example:\n  {prog} {command.example}"
    parser = _Parser(prog, f"{prog} [options]", f"Prints {command.purpose}.", example)
    groups = {
        flag: group
        for flags in _ONE_OF
        if flags[0] in command.flags and (group := parser.add_mutually_exclusive_group())
        for flag in flags
    }
    for flag, options in _FLAGS.items():
        if flag in command.flags:
            groups.get(flag, parser).add_argument(f"--{flag}", **options)
    return parser


def _attached(argv: Sequence[str]) -> Iterator[str]:
    """Join each value to its flag, or rows such as `--ooo--/…` would be taken for flags."""
    rest, seen, valued = list(reversed(argv)), dict[str, str](), _TAKES_A_VALUE
    while rest:
        argument = rest.pop()
        if valued.get(argument) and rest and rest[-1].partition("=")[0] not in valued:
            argument += "=" + rest.pop()
        flag, _, value = argument.partition("=")
        if valued.get(flag) and flag != "--jumps" and seen.setdefault(flag, value) != value:
            raise InputError(f"{flag} is given twice, with different values")
        # Older versions of argparse drop a value of two dashes.
        yield argument + " " if valued.get(flag) and value == "--" else argument
