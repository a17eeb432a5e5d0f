"""The problems of the named boards, as worked out beforehand.

A file has a line for each problem: its empty and last holes, its verdict, the bound on its moves,
its number of solutions, its shortest known line and its plan. The lines are replayed when read.
"""

from pathlib import Path

from ..errors import wrong_argument
from ..rules.board import Board
from ..rules.game import Game, as_game
from ..rules.grid import Grid
from ..rules.named import BOARD_NAMES
from ..rules.position import Position
from ..solver.answer import Verdict
from ..solver.questions.problems import Problem, Problems, problem_game
from ..solver.questions.question import checked_seconds

FOLDER = Path(__file__).parent
BOARDS = {name: Game.named(name).start.board for name in BOARD_NAMES}
BOARDS["english-diagonal"] = Board(Grid.DIAGONAL, BOARDS["english"].rows)


def problems(
    board: str | Board | Game | Position = "english",
    *,
    seconds: float | None = None,
    search: bool = False,
) -> list[Problem]:
    """Each problem that the class rule allows, once for each set of turns and mirror images.

    A named board's were worked out beforehand. Any other board's are searched for, as they are with
    `search`, for `seconds` in all, by default 60.
    """
    if isinstance(board, Board):
        board = Position(board, ())
    if not isinstance(board, str | Game | Position):
        raise wrong_argument("board", "a board's name, a Board, a Position or a Game", board)
    game = Game.named(board) if isinstance(board, str) else as_game(board)
    if seconds is not None:
        checked_seconds(seconds)
    return (not search and known(game.start.board)) or Problems(game).ask(seconds)


def known(board: Board) -> list[Problem]:
    """Empty for a board that has no file."""
    files = (FOLDER / f"{name}.txt" for name, each in BOARDS.items() if each == board)
    texts = (file.read_text("utf-8") for file in files if file.exists())
    return [_read(board, line) for text in texts for line in text.splitlines()]


def _read(board: Board, row: str) -> Problem:
    empty, finish, verdict, bound, count, *texts = row.split()
    solutions = None if count == "?" else int(count)
    if verdict != Verdict.REACHABLE:
        return Problem(empty, finish, Verdict(verdict), solutions=solutions, precomputed=True)
    best, plan = (Game(problem_game(board, empty, finish).start, finish, text) for text in texts)
    if not all(each.goal.is_met(each.position) for each in (best, plan)):
        raise RuntimeError(f"the stored line from {empty} does not reach {finish}")
    shortest = best.jumps, best.moves, best.moves == int(bound), int(bound)
    return Problem(empty, finish, Verdict.REACHABLE, *shortest, plan.jumps, solutions, True)
