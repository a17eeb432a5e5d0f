"""Boards, goals and counts in plain words."""

from .messages.reading import Term
from .rules.board import Board, Jump
from .rules.goal import Goal
from .rules.named import board_name

_BOARDS = {
    "english": "the English board",
    "european": "the European board",
    "triangle": "the 15-hole triangle",
    "triangle21": "the 21-hole triangle",
    "triangle28": "the 28-hole triangle",
    "wiegleb": "Wiegleb's board",
    "square36": "the 36-hole square",
}

_PARTS = {
    "run": "a run",
    "three": "three in a line",
    "six": "two by three",
    "pair": "two by three, two helpers",
    "ell": "the L",
}


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def board_words(board: Board) -> str:
    if name := board_name(board):
        return _BOARDS.get(name, f"the {name} board")
    kind = "triangle" if board.grid.is_triangular and board.rows[0] == "." else "board"
    return f"a drawn {kind} of {counted(len(board.holes), 'hole')}"


def board_term(board: Board) -> Term:
    return Term(board_name(board) or "drawn", board_words(board))


def goal_words(goal: Goal, board: Board) -> str:
    if goal.finish is None:
        return "one peg anywhere" if goal.pegs == 1 else f"at most {goal.pegs} pegs"
    holes = ", ".join(name for name in board.holes if name in goal.finish)
    return f"one peg on {holes}" if goal.pegs == 1 else f"pegs on {holes}"


def back_words(jump: Jump) -> str:
    return f"Move the peg on {jump.landing} back to {jump.origin}, and fill {jump.over}"


def part_words(pattern: str) -> str:
    return _PARTS[pattern]
