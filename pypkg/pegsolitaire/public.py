"""The names that `pegsolitaire` offers. Each is a promise: `docs/python.md` describes them."""

from .classics import problems
from .errors import IllegalJumpError, InputError
from .puzzles.daily import daily_puzzle
from .puzzles.making import make_puzzle
from .rules.board import Board, Jump
from .rules.game import Game
from .rules.goal import Goal
from .rules.link import from_link, to_link
from .rules.named import BOARD_NAMES
from .rules.position import Position
from .solver.answer import Answer, Verdict
from .solver.questions.check import check
from .solver.questions.count import count_solutions
from .solver.questions.explain import explain
from .solver.questions.plan import plan
from .solver.questions.put_back import put_back
from .solver.questions.review import review
from .solver.questions.solutions import solutions
from .solver.questions.solve import hint, solve
from .solver.questions.survey import finishes

__all__ = [
    "BOARD_NAMES",
    "Answer",
    "Board",
    "Game",
    "Goal",
    "IllegalJumpError",
    "InputError",
    "Jump",
    "Position",
    "Verdict",
    "check",
    "count_solutions",
    "daily_puzzle",
    "explain",
    "finishes",
    "from_link",
    "hint",
    "make_puzzle",
    "plan",
    "problems",
    "put_back",
    "review",
    "solutions",
    "solve",
    "to_link",
]
