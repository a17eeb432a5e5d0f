"""The game that the flags describe."""

import sys
from argparse import Namespace
from dataclasses import replace

from ..errors import InputError, quoted
from ..rules.board import Board
from ..rules.game import Game
from ..rules.goal import ONE_PEG, Goal, as_goal
from ..rules.grid import Grid
from ..rules.link import read_link
from ..rules.named import BOARD_NAMES
from ..rules.position import MAX_TEXT_BYTES, Position
from ..text import read_jumps, read_text
from ..text.notations import hole_named


def game_from_flags(flags: Namespace) -> tuple[Game, str, list[str]]:
    """The game, the name that a player gave its board, and notes on how any text was read."""
    game, name, notes = _start(flags)
    grid = game.start.board.grid
    if flags.grid not in (None, grid):
        raise InputError(f"--grid is {flags.grid}, but this board's grid is {grid}")
    text = "\n".join(flags.jumps or ())
    more = read_jumps(text, game, reading=flags.reading)
    own = [str(jump) for jump in more.game.jumps[len(game.jumps) :]]
    if text.replace(",", " ").split() != own:
        notes += more.notes
    return replace(more.game, goal=_goal(flags, game.start.board) or game.goal), name, notes


def _start(flags: Namespace) -> tuple[Game, str, list[str]]:
    if flags.file is not None:
        standard = _on_grid(Game.named(goal=ONE_PEG), flags.grid)
        found = read_text(_read(flags.file), standard, grid=flags.grid, reading=flags.reading)
        return found.game, found.name, list(found.notes)
    if flags.position is not None:
        return Game(Position.from_rows(flags.position, flags.grid)), "", []
    if flags.link is not None:
        return *read_link(flags.link), []
    name = BOARD_NAMES[0] if flags.board is None else flags.board
    game = Game.named(name)
    if flags.empty is not None:
        game = Game.named(name, hole_named(flags.empty, game.start.board))
    return _on_grid(game, flags.grid), "", []


def _on_grid(game: Game, grid: str | None) -> Game:
    """A named board takes another grid's jumps, if its rows suit that grid."""
    if grid and Grid.named(grid).is_triangular == game.start.board.grid.is_triangular:
        return Game(Position.from_rows(game.start.rows(), grid), game.goal)
    return game


def _goal(flags: Namespace, board: Board) -> Goal | None:
    if flags.pegs is not None:
        return Goal.at_most(flags.pegs)
    if flags.finish is None:
        return None
    if not flags.finish.replace(",", " ").strip():
        raise InputError("--finish needs a hole, several holes, or any")
    goal = as_goal(flags.finish)
    return Goal.on(*(hole_named(h, board) for h in sorted(goal.finish))) if goal.finish else goal


def _read(path: str) -> bytes | str:
    """One byte past the limit at most, which is enough to refuse an endless file."""
    try:
        if path != "-":
            with open(path, "rb") as file:
                return file.read(MAX_TEXT_BYTES + 1)
        if sys.stdin is None:
            raise InputError("cannot read standard input: it is closed")
        return getattr(sys.stdin, "buffer", sys.stdin).read(MAX_TEXT_BYTES + 1)
    except InputError:
        raise
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot read {quoted(path, 200)}: {cause}") from None
