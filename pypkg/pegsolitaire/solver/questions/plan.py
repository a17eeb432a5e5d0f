"""A line of few parts, and a hint that begins a block where one is easily found to be safe."""

from typing import Any

from ...rules.game import Game, as_game
from ...rules.position import Position
from ..answer import Part, Plan, about, part_data
from ..bits.layout import Line
from ..plans.part_beam import PASSES, WIDE_PASS, PartBeam
from ..plans.parts import cut, parts_of
from ..plans.patterns import RUN, blocks
from ..steps import Steps, within
from ..verdict.decide import decide
from ..verdict.task import Longest, Won
from .check import Progress
from .solve import HINT_SECONDS, Solve

# For a hint, each block gets about one narrow beam.
_BLOCKS_TRIED, _WORK_FOR_A_BLOCK = 3, 250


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


class Hint(Solve):
    """The page's hint. `part` is the block that its line begins with, or null."""

    seconds = HINT_SECONDS

    def search(self) -> Steps[None]:
        yield from super().search()
        task, outcome = self._task, self._outcome
        if not isinstance(outcome, Won) or self._first_block():
            return
        playable = [
            block
            for block in blocks(task.layout)
            if task.start & block.touched == block.needed and len(block.line) <= task.depth
        ]
        for block in playable[:_BLOCKS_TRIED]:
            after = task.starting_at(_played(task.layout.flips, task.start, block.line))
            # Without the memory, so that earlier questions do not change which block is found.
            rest = yield from within(decide(after, Longest()), _WORK_FOR_A_BLOCK)
            if isinstance(rest, Won):
                self._show(block.line + rest.line)
                return

    def fields(self) -> dict[str, Any]:
        part = self._first_block()
        return {**super().fields(), "part": part and part_data(part)}

    def _first_block(self) -> Part | None:
        parts = parts_of(self.game.position, self.result().jumps[:6])
        is_block = isinstance(self._outcome, Won) and parts and parts[0].pattern != RUN
        return parts[0] if is_block else None


def _played(flips: list[int], pegs: int, line: Line) -> int:
    for jump in line:
        pegs ^= flips[jump]
    return pegs
