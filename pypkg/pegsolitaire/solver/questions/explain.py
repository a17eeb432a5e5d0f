"""Why is the goal lost?"""

from typing import Any

from ...rules.game import Game, as_game
from ...rules.position import Position
from ..answer import Explanation, about
from ..bits.layout import holes_in
from ..steps import Steps, within
from ..traps.traps import Reason, short_reason
from ..verdict.task import Lost, Task
from .check import Progress
from .solve import Solve

_WORK_FOR_THE_BEST_RESULT = 120_000


def explain(
    game: Game | Position, *, seconds: float | None = None, progress: Progress | None = None
) -> Explanation:
    """As `solve`, and for a lost goal a short reason, if one is found. Takes at most 20 s."""
    question = Explaining(as_game(game))
    question.ask(seconds, progress)
    return about(question.game, question.result())


class Explaining(Solve):
    _reason: Reason | None = None
    _is_sought = False

    def _best_result(self) -> Steps[None]:
        # The best result is usually the quicker, and must not wait for a long list of endings.
        best = super()._best_result()
        yield from within(best, _WORK_FOR_THE_BEST_RESULT)
        if self._task.start:
            self._reason = yield from short_reason(self._task)
        self._is_sought = True
        yield from best

    def result(self) -> Explanation:
        answer = super().result()
        came_from = {hole: hole for hole in self.game.position.pegs}
        for origin, over, landing in answer.jumps:
            came_from[landing] = came_from.pop(origin)
            del came_from[over]
        stay = tuple(hole for hole in self.game.start.board.holes if hole in came_from.values())
        left_behind = stay if isinstance(self._outcome, Lost) else ()
        fields = _named(self._task, self._reason)
        return Explanation(**vars(answer), **fields, left_behind=left_behind)

    def is_settled(self) -> bool:
        return super().is_settled() and (self._is_sought or not isinstance(self._outcome, Lost))

    def fields(self) -> dict[str, Any]:
        fields = _named(self._task, self._reason)
        return {**super().fields(), **fields, "left_behind": self.result().left_behind}


def _named(task: Task, reason: Reason | None) -> dict[str, Any]:
    if not reason:
        return {"trap": None, "groups": None, "apart": False}
    names = list(task.layout.index)
    sets = tuple(tuple(names[hole] for hole in holes_in(each)) for each in reason.sets)
    if task.finish is None:
        return {"trap": None, "groups": sets, "apart": reason.apart}
    return {"trap": sets[0], "groups": None, "apart": False}
