"""The commands, and what each does."""

import json
from argparse import Namespace
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from time import monotonic
from typing import Any, NamedTuple

from ..classics import known
from ..drawing.sheet import answer_sheet, game_sheet
from ..puzzles.daily import as_date, daily_puzzle
from ..rules.game import Game
from ..rules.link import to_link
from ..solver.answer import Answer, answer_data
from ..solver.questions import QUESTIONS
from ..solver.questions.plan import Planning
from ..solver.questions.problems import Problems
from ..solver.questions.question import Question, checked_seconds
from ..solver.questions.solve import Advice, Hint, first_jump
from ..text import write_game
from ..wire import Data, goal_data
from . import INTERRUPTED, report
from .progress import Progress, tell
from .source import game_from_flags


class Output(NamedTuple):
    text: str
    data: Data


@dataclass
class Call:
    """One use of a command: its flags, its game, and how its search ended."""

    flags: Namespace
    game: Game
    board_name: str
    stopped: str | None = None
    status: int = 0

    def ask(self, kind: type[Question[Any]]) -> Question[Any]:
        """Ctrl-C ends the search, and the command goes on to print what is settled."""
        question = kind(self.game, fewest_moves=self.flags.fewest_moves)
        progress = Progress(self.flags.fewest_moves, monotonic)
        try:
            question.ask(self.flags.seconds, lambda result: progress(result, question.searched))
        except KeyboardInterrupt:
            self.status = INTERRUPTED
        progress.end(question.result())
        if self.status:
            tell("pegsolitaire: interrupted; this is the answer so far")
        self.stopped = question.stopped
        return question


def run(flags: Namespace) -> tuple[str, int]:
    """The command's output and exit status."""
    if flags.seconds is not None:
        checked_seconds(flags.seconds)  # before standard input is waited for
    game, board_name, notes = game_from_flags(flags)
    for note in notes:
        tell(note)
    call = Call(flags, game, board_name)
    text, data = COMMANDS[flags.command].run(call)
    if flags.json:
        position = call.game.position
        goal = goal_data(call.game.goal, position.board)
        data = {"grid": position.board.grid, "position": position.rows(), "goal": goal, **data}
        text = json.dumps(data | {"stopped": call.stopped} if call.stopped else data)
    return text, call.status


def _asks(
    words: Callable[[Any], str], fields: Sequence[str], kind: type[Question[Any]] | None = None
) -> Callable[[Call], Output]:
    """Asks `kind`, or the question of the command's name. `words` and `fields` make the output."""

    def command(call: Call) -> Output:
        question = call.ask(kind or QUESTIONS[call.flags.command])
        data = question.fields()
        return Output(words(question), {field: data[field] for field in fields})

    return command


def _answer_words(command: str, question: Question[Answer]) -> str:
    return report.answer_report(command, question.game, question.result(), question.fewest_moves)


def _hint(call: Call) -> Output:
    question = call.ask(Hint)
    data = answer_data(first_jump(question.result()))
    return Output(_answer_words("hint", question), {field: data[field] for field in _HINT})


def _show(call: Call) -> Output:
    game = call.game
    legal = [str(jump) for jump in game.position.legal_jumps()]
    data = {"pegs": len(game.position.pegs), "legal": legal, "link": to_link(game)}
    return Output(report.game_report(game), data)


def _problems(call: Call) -> Output:
    board = call.game.start.board
    found = (not call.flags.search and known(board)) or call.ask(Problems).result()
    return Output(report.problems_report(board, found), {"problems": [row.data() for row in found]})


def _daily(call: Call) -> Output:
    day = as_date(call.flags.date)
    call.game = puzzle = daily_puzzle(day)
    text, data = _show(call)
    heading = f"Daily puzzle of {day}: {puzzle.grade}, par {puzzle.par}"
    more = {"date": str(day), "kind": puzzle.kind, "grade": puzzle.grade, "par": puzzle.par}
    return Output(f"{heading}\n{text}", data | more)


def _export(call: Call) -> Output:
    game = call.game
    if not call.flags.svg:
        text = write_game(game, name=call.board_name)
        return Output(text.rstrip("\n"), {"text": text})
    # With no jumps to draw, the sheet is of the solver's plan.
    svg = game_sheet(game) if game.jumps else answer_sheet(game, call.ask(Planning).result())
    return Output(svg, {"svg": svg})


class Command(NamedTuple):
    purpose: str
    example: str
    flags: tuple[str, ...]
    """All that it heeds. Any other is refused."""
    run: Callable[[Call], Output]


_VERDICT = ("verdict", "reason", "proof")
_HINT = (*_VERDICT, "jumps", "pegs_left", "best_proven")
_LINE = (*_HINT, "moves", "fewest_moves_proven", "fewest_moves_bound")
_REASON = ("trap", "groups", "apart", "left_behind")

_BOARD = ("board", "position", "file", "link", "grid", "reading", "json")
_GAME = (*_BOARD, "empty", "jumps", "finish", "pegs")
_SEARCH = (*_GAME, "seconds")
_FOR_A_LINE = (*_SEARCH, "fewest-moves")

COMMANDS = {
    "solve": Command(
        "a line to the goal or, if that is impossible, to the fewest pegs",
        "--board triangle --finish 13 --fewest-moves",
        _FOR_A_LINE,
        _asks(partial(_answer_words, "solve"), _LINE, Advice),
    ),
    "hint": Command(
        "the first jump of a line to the goal, or else to the fewest pegs",
        '--jumps "d2-d4 f3-d3"',
        _FOR_A_LINE,
        _hint,
    ),
    "check": Command(
        "the verdict alone: reachable, impossible or undecided",
        "--board european --empty d4",
        _SEARCH,
        _asks(partial(_answer_words, "check"), _VERDICT),
    ),
    "plan": Command(
        "a line that is easy to remember, as a few blocks and runs",
        "--board european",
        _FOR_A_LINE,
        _asks(partial(_answer_words, "plan"), (*_LINE, "parts")),
    ),
    "explain": Command(
        "as solve, with a short reason for a loss that can be seen on the board",
        "--position oo...o --finish c1",
        _FOR_A_LINE,
        _asks(partial(_answer_words, "explain"), (*_LINE, *_REASON)),
    ),
    "review": Command(
        "every jump of the game that lost the goal or a peg, with a better line",
        '--board triangle --jumps "4-1 6-4 1-6 7-2 9-7"',
        _SEARCH,
        _asks(report.review_report, ["best_results", "verdicts", "mistakes"]),
    ),
    "put-back": Command(
        "the fewest backward jumps after which the goal can be reached",
        "--position o/../.../..../o.o..",
        _SEARCH,
        _asks(report.put_back_report, ["back", "jumps", "fewest_back_proven", "reason"]),
    ),
    "count": Command(
        "the number of different lists of jumps that reach the goal",
        "--board triangle --empty 5",
        _SEARCH,
        _asks(report.count_report, ["solutions"]),
    ),
    "finishes": Command(
        "the holes on which the last peg can end",
        "--board triangle",
        _SEARCH,
        _asks(report.finishes_report, ["finishes"]),
    ),
    "problems": Command(
        "every start and finish of the board, with its shortest line",
        "--board triangle",
        (*_BOARD, "seconds", "search"),
        _problems,
    ),
    "daily": Command(
        "the daily puzzle of today, or of --date", "--date 2027-01-04", ("date", "json"), _daily
    ),
    "show": Command("the position, its legal jumps and its link", "--jumps d2-d4", _GAME, _show),
    "export": Command(
        "the game as text that --file reads back; with --svg, as pictures",
        "--board triangle --svg",
        (*_FOR_A_LINE, "svg"),
        _export,
    ),
}
