"""A line of few parts, which is easy to remember."""

from typing import Any

from ...rules.game import Game, as_game
from ...rules.position import Position
from ..answer import Plan, about, part_data
from ..plans.part_beam import PASSES, WIDE_PASS, PartBeam
from ..plans.parts import cut, parts_of
from ..steps import Steps
from ..verdict.task import Won
from .check import Progress
from .solve import Solve


def plan(
    game: Game | Position, *, seconds: float | None = None, progress: Progress | None = None
) -> Plan:
    """As `solve`, but a line that is easy to remember, with its `parts`. Takes at most 20 s."""
    question = Planning(as_game(game))
    question.ask(seconds, progress)
    return about(question.game, question.result())


class Planning(Solve):
    """Solve's line stands until one of fewer parts is found, so a plan fails only where it does."""

    def search(self) -> Steps[None]:
        yield from super().search()
        line = tuple(map(self.game.start.board.jumps.index, super().result().jumps))
        if self.fewest_moves or len(line) < 2:
            return
        is_won = isinstance(self._outcome, Won)
        task = self._task if is_won else self._at_most(self._task.start.bit_count() - len(line))
        beam = PartBeam(task)
        for each in (*PASSES, WIDE_PASS):
            if each is WIDE_PASS and 3 * len(cut(task.layout, line)) <= len(line):
                return
            found = yield from beam.run(*each)
            if found and len(cut(task.layout, found)) < len(cut(task.layout, line)):
                line = found
                self._show(line)

    def result(self) -> Plan:
        answer = super().result()
        return Plan(**vars(answer), parts=parts_of(self.game.position, answer.jumps))

    def fields(self) -> dict[str, Any]:
        return {**super().fields(), "parts": [part_data(part) for part in self.result().parts]}
