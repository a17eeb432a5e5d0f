"""The questions that the page asks, by name."""

from typing import Any

from .check import Check
from .count import Count
from .explain import Explaining
from .plan import Planning
from .put_back import PuttingBack
from .question import Question
from .review import Reviewing
from .solve import Hint, Solve
from .survey import Complements, Finishes, Judge

QUESTIONS: dict[str, type[Question[Any]]] = {
    "check": Check,
    "solve": Solve,
    "hint": Hint,
    "plan": Planning,
    "explain": Explaining,
    "count": Count,
    "finishes": Finishes,
    "complements": Complements,
    "judge": Judge,
    "review": Reviewing,
    "put-back": PuttingBack,
}
