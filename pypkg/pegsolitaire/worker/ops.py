"""The worker's operations. Each turns a request into work that can be resumed."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import Any

from ..errors import InputError, quoted
from ..solver.memory import Memory
from ..solver.questions import QUESTIONS
from ..solver.questions.question import Clock, Question
from ..solver.steps import Steps, T
from ..wire import Data, board_data, game_from_data

_LEAST_SECONDS = 0.001  # enough to answer from memory

Report = Callable[[], Data]
"""Makes the result so far. Most are never sent, so it is made only on demand."""
Work = Generator[Report | None, None, Data]


@dataclass(frozen=True)
class Context:
    memory: Memory
    clock: Clock
    spent: float
    """Seconds that this request used before it had to start again."""


def _ask(kind: type[Question[Any]], request: Data, context: Context) -> Work:
    game = game_from_data(request["game"])
    question = kind(game, context.memory, fewest_moves=bool(request.get("fewest_moves")))
    seconds = max(question.time_limit(request.get("seconds")) - context.spent, _LEAST_SECONDS)

    def report() -> Data:
        """The page gets each proof as a kind plus values, even one that has no values to show."""
        data = question.data()
        if data.get("reason") and "proof" in data:
            data["proof"] = {"kind": data["reason"], "values": data["proof"] or {}}
        return data

    for _ in question.run(seconds, context.clock):
        yield report
    return report()


def _late(module: str) -> Any:
    """Imported at its first request, to keep the worker's start short."""
    return import_module(module, __package__)


def _unreported(steps: Steps[T]) -> Generator[None, None, T]:
    try:
        while True:
            next(steps)
            yield None
    except StopIteration as stop:
        result: T = stop.value
        return result


def _puzzle(request: Data, _: Context) -> Work:
    wish = request["seed"], request["difficulty"], request.get("board") or "english"
    return dict((yield from _unreported(_late("..puzzles.making").puzzle_steps(*wish))).data())


OPS: dict[str, Callable[[Data, Context], Work | Data]] = {
    **{name: partial(_ask, kind) for name, kind in QUESTIONS.items()},
    "board": lambda request, _: board_data(game_from_data(request["game"]).start.board),
    "read": lambda request, _: _late(".text_ops").read(request),
    "export": lambda request, _: _late(".text_ops").export(request),
    "puzzle": _puzzle,
    "daily": lambda request, _: _late("..puzzles.daily").daily_puzzle(str(request["date"])).data(),
}


def start(request: Data, context: Context) -> Work:
    if request["op"] not in OPS:
        raise InputError(f"there is no operation {quoted(str(request['op']))}")
    work = OPS[request["op"]](request, context)
    return work if isinstance(work, dict) else (yield from work)
