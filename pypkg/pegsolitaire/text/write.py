"""A game as text that people can follow and `read_text` reads back."""

from collections.abc import Callable, Sequence

from ..errors import wrong_argument
from ..rules.board import Board, Jump
from ..rules.game import Game, as_game, move_texts
from ..rules.grid import column_letter
from ..rules.link import clean_name
from ..rules.position import Position
from ..words import board_words, counted, goal_words


def write_game(game: Game, *, name: str = "") -> str:
    """The start as a diagram, the goal, and the jumps with one move to a line.

    `name` is what a player called the board. The text is the same whatever the page's language.
    """
    game = as_game(game)
    if not isinstance(name, str):
        raise wrong_argument("name", "a str", name)
    board = game.start.board
    lines = [
        f"Peg Solitaire on {board_words(board)}",
        *([f"Name: {clean_name(name)}"] if clean_name(name) else []),
        f"Grid: {board.grid}",
        f"Goal: {goal_words(game.goal, board)}",
        "Key: o = peg, . = empty, - = no hole",
        "",
        *position_lines(game.start, gap="-"),
    ]
    if game.jumps:
        heading = f"{counted(len(game.jumps), 'jump')} in {counted(game.moves, 'move')}:"
        lines += ["", heading, *move_lines(game.jumps)]
    return "\n".join(lines) + "\n"


def position_lines(position: Position, gap: str = " ") -> list[str]:
    return board_lines(position.board, lambda hole: "o" if hole in position.pegs else ".", gap)


def board_lines(board: Board, mark: Callable[[str], str], gap: str = " ") -> list[str]:
    """A diagram with a mark on each hole: labelled if square, centred if a triangle."""
    marks = {point: mark(hole) for hole, point in board.holes.items()}
    size = max(map(len, marks.values()))
    # A triangle's rows shift by half a cell, so its cells take an even number of columns.
    size += board.grid.is_triangular and size % 2 == 0
    rows = [
        " ".join(marks.get((x, y), gap).rjust(size) for x in range(len(row)))
        for y, row in enumerate(board.rows)
    ]
    if board.grid.is_triangular:
        indents = (" " * ((len(rows[-1]) - len(row)) // 2 + 2) for row in rows)
        lines = [(indent + row).rstrip() for indent, row in zip(indents, rows, strict=True)]
        # A hexagon lies in a triangle whose top rows have no holes.
        return "\n".join(lines).strip("\n").split("\n")
    letters = " ".join(column_letter(x).rjust(size) for x in range(len(board.rows[0])))
    return [f"     {letters}", *(f"{y:>3}  {row}".rstrip() for y, row in enumerate(rows, 1))]


def move_lines(jumps: Sequence[Jump]) -> list[str]:
    return [f"{number:>3}. {move}" for number, move in enumerate(move_texts(jumps), 1)]
