"""After the verdict: the best result left if the goal is lost, or else the fewest moves."""

from dataclasses import replace
from typing import Any

from ...rules.game import Game, as_game
from ...rules.position import Position
from ..answer import Answer, Part, Verdict, about, part_data
from ..bits.layout import Line
from ..moves.fewest_moves import FewestMoves
from ..plans.parts import parts_of
from ..plans.patterns import RUN, blocks
from ..steps import Steps, run_to_end, within
from ..verdict.beam import Beam
from ..verdict.decide import decide
from ..verdict.task import Longest, Lost, Won
from .check import Check, Progress

# Each block gets about one narrow beam.
_BLOCKS_TRIED, _WORK_FOR_A_BLOCK = 3, 250
_GLIMPSE_WIDTH, _GLIMPSE_MOST_JUMPS = 4, 250


def solve(
    game: Game | Position,
    *,
    seconds: float | None = None,
    fewest_moves: bool = False,
    progress: Progress | None = None,
) -> Answer:
    """A line from the game's position to its goal or, if that is impossible, to the fewest pegs.

    A position by itself is played for one peg anywhere. `seconds` defaults to 20, or 60 with
    `fewest_moves`. `progress` is given the answer so far.
    """
    game = as_game(game)
    return about(game, Advice(game, fewest_moves=fewest_moves).ask(seconds, progress))


def hint(
    game: Game | Position, *, seconds: float | None = None, progress: Progress | None = None
) -> Answer:
    """The first jump of `solve`'s line, or none if the goal is undecided. Takes at most 10 s."""
    game = as_game(game)
    return about(game, first_jump(Hint(game).ask(seconds, progress)))


def first_jump(answer: Answer) -> Answer:
    if answer.verdict is Verdict.UNDECIDED:
        return Answer(searched=answer.searched, stopped=answer.stopped)
    return replace(answer, jumps=answer.jumps[:1], fewest_moves_proven=False)


class Solve(Check):
    seconds = 20
    _shortest: FewestMoves | None = None

    def search(self) -> Steps[None]:
        yield from super().search()
        if isinstance(self._outcome, Lost):
            yield from self._best_result()
        elif self._outcome:
            game, line = self.game, self._tidied(self._outcome.line)
            landed = self._task.layout.index[game.jumps[-1].landing] if game.jumps else None
            self._shortest = FewestMoves(self._task, landed, line)
            if self.fewest_moves:
                self._shortest = self.memory.fewest_moves(self._shortest)
                self._shortest.offer(line)
                yield from self._shortest.search()

    def result(self) -> Answer:
        if shortest := self._shortest:
            self._outcome, self._shown_before = Won(shortest.line), shortest.line
        return super().result()

    def is_settled(self) -> bool:
        answer = self.result()
        if answer.verdict is Verdict.REACHABLE:
            return answer.fewest_moves_proven or not self.fewest_moves
        return answer.verdict is Verdict.IMPOSSIBLE and answer.best_proven

    def _show(self, line: Line) -> None:
        """Give this line, in this order, in place of one with the same result."""
        self._shortest, self._shown_before = None, line
        if isinstance(self._outcome, Won):
            self._outcome = Won(line)
        else:
            self._longest.line = line

    def _moves_bound(self, moves: int) -> int:
        return self._shortest.bound if self._shortest else super()._moves_bound(moves)

    def _best_result(self) -> Steps[None]:
        """Try for one peg, then for one fewer than the best line leaves, until that is lost."""
        pegs = self._task.start.bit_count()
        if known := self.memory.longest_line(self._task):
            self._shown_before = known
            self._longest.line = max(known, self._longest.line, key=len)
        elif pegs > self._floor:
            # No yield before this, so that the verdict is never reported without a fair line.
            width = _GLIMPSE_WIDTH if len(self._task.layout.jumps) < _GLIMPSE_MOST_JUMPS else 1
            run_to_end(Beam(self._at_most(1), longest=self._longest).search(width))
        while (left := pegs - len(self._longest.line)) > self._floor:
            aim = 1 if self._floor == 1 else left - 1
            outcome = yield from self._decide(self._at_most(aim))
            if outcome is None:
                return
            if isinstance(outcome, Won):
                self._longest.offer(outcome.line)
            else:
                self._floor = aim + 1


class Advice(Solve):
    """A line that begins with a block, where one is easily found to be safe. That is `part`."""

    def search(self) -> Steps[None]:
        yield from super().search()
        task, outcome = self._task, self._outcome
        if self.fewest_moves or not isinstance(outcome, Won) or self._first_block():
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


class Hint(Advice):
    seconds = 10

    def time_limit(self, seconds: float | None) -> float:
        return super().time_limit(self.seconds if seconds is None else seconds)


def _played(flips: list[int], pegs: int, line: Line) -> int:
    for jump in line:
        pegs ^= flips[jump]
    return pegs
