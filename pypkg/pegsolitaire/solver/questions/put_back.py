"""After how few backward jumps can the goal be reached?

Level n holds every position that n backward jumps lead to. The levels are settled in order, each by
one search from all its positions, while beams look further back for an answer to go on with.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import count
from typing import Any

from ...rules.game import Game, as_game
from ...rules.position import Position
from ..answer import PutBack, about
from ..bits.layout import Line
from ..bits.symmetry import Mirror
from ..bits.tidy import tidy
from ..steps import Steps, race, within
from ..verdict.beam import Beam, most_width
from ..verdict.classes import class_of
from ..verdict.decide import at_a_glance, decide
from ..verdict.deduction.deducer import Deducer
from ..verdict.front import Front
from ..verdict.task import Longest, Task, Won
from .question import Question

_FIRST_WIDTH, _WIDER_BY = 8, 3
_PROOF_ALONE, _BEAMS_SHARE = 3000, 0.5
_WORTH_SIFTING = 300
_MOST_STARTS = 200_000  # A front takes in its starts in one step, which must not delay Cancel.


def put_back(
    game: Game | Position,
    *,
    seconds: float | None = None,
    progress: Callable[[PutBack], object] | None = None,
) -> PutBack:
    """The fewest backward jumps after which the goal can be reached. Takes at most 20 s."""
    game = as_game(game)
    return about(game, PuttingBack(game).ask(seconds, progress))


class PuttingBack(Question[PutBack]):
    seconds = 20

    def prepare(self) -> None:
        self._task = task = Task.of(self.game.position, self.game.goal)
        self._found = PutBack()
        # No fewer backward jumps will do.
        self._floor = max(0, -task.depth) if task.finish else 0
        self._deducers: dict[int, Deducer] = {}
        if isinstance(at_a_glance(task), Won):
            self._offer((), ())
        elif _is_in_another_class(task):
            self._found = PutBack(reason="class")

    def search(self) -> Steps[None]:
        if not self.is_settled():
            proof = self._level_by_level()
            if not (yield from within(proof, _PROOF_ALONE)):
                yield from race((proof, 1), (self._beams(), _BEAMS_SHARE), (self._from_goal(), 1))

    def result(self) -> PutBack:
        is_fewest = self._found.back is not None and self.is_settled()
        return replace(
            self._found, fewest_back_proven=is_fewest, searched=self.searched, stopped=self.stopped
        )

    def is_settled(self) -> bool:
        back = self._found.back
        return bool(self._found.reason) if back is None else len(back) == self._floor

    def fields(self) -> dict[str, Any]:
        found = self.result()
        return {
            "back": None if found.back is None else [*map(str, found.back)],
            "jumps": [*map(str, found.jumps)],
            "fewest_back_proven": found.fewest_back_proven,
            "reason": found.reason,
        }

    def _offer(self, back: Line, line: Line) -> None:
        """Keep an answer, once the rules have replayed both its parts."""
        layout, position = self._task.layout, self.game.position
        undone = tuple(layout.board.jumps[jump] for jump in back)
        jumps = tuple(layout.board.jumps[jump] for jump in tidy(layout, line))
        pegs = position.pegs
        for jump in undone:
            pegs = pegs.symmetric_difference(jump)
        start = Position(position.board, pegs)
        if start.play(undone[::-1]) != position or not self.game.goal.is_met(start.play(jumps)):
            raise RuntimeError("the solver's backward jumps do not lead to the goal")
        self._found = PutBack(undone, jumps, start)

    def _level_by_level(self) -> Steps[bool | None]:
        """True once the question is settled, or None at the caps."""
        task, layout = self._task, self._task.layout
        known = self.memory.recall(task) or (yield from decide(task, Longest()))
        if known is None:
            return None
        if isinstance(known, Won):
            self._offer((), known.line)
            return True
        # With pegs and empty holes swapped, a backward jump is an ordinary one.
        back = Front(layout, [layout.full ^ task.start], None, Mirror(layout, ()), _MOST_STARTS)
        self._floor = max(self._floor, 1)
        while not self.is_settled():
            if not (yield from back.advance()):
                return None
            if not back.level:
                self._found = PutBack(reason="exhausted")
                return True
            if back.depth < self._floor:
                continue
            starts = [layout.full ^ gaps for gaps in back.level]
            for target in task.starting_at(starts[0]).targets or (0,):
                if (won := (yield from self._from_any(starts, target))) is None:
                    return None
                if isinstance(won, Won):
                    self._offer(
                        (yield from back.line_to(layout.full ^ won.start(layout))), won.line
                    )
                    return True
            self._floor += 1
        return True

    def _from_any(self, starts: list[int], target: int) -> Steps[Won | bool | None]:
        """A line from any start to the target (0 for any pegs), or False; None at the caps."""
        layout = self._task.layout
        if target and target not in self._deducers:
            self._deducers[target] = Deducer(layout, target)
        front = Front(layout, starts, self._deducers.get(target), Mirror(layout, ()))
        for _ in range(starts[0].bit_count() - self._task.pegs):
            if len(front.level) > _WORTH_SIFTING:
                yield from front.sift()
            if not (yield from front.advance()):
                return None
            if not front.level:
                return False
        if (end := target or front.level[0]) not in front.level:
            return False
        return Won((yield from front.line_to(end)), end)

    def _from_goal(self) -> Steps[bool | None]:
        """A goal of more pegs than the position may lead to it, and then no way back is shorter."""
        task = self._task
        if task.finish and task.start and task.depth < 0:
            down = Task(task.layout, task.finish, task.start.bit_count(), task.start)
            if isinstance(won := (yield from decide(down, Longest())), Won):
                self._offer(won.line[::-1], ())
                return True
        return None

    def _beams(self) -> Steps[bool | None]:
        """Ever wider beams go back from the position, and from each of their levels forward."""
        task, layout = self._task, self._task.layout
        width = _FIRST_WIDTH
        while width <= most_width(layout) and not self.is_settled():
            ways: dict[int, Line] = {task.start: ()}
            for depth in count(1):
                parents = {}
                for pegs, way in ways.items():
                    for jump in layout.legal(layout.full ^ pegs):
                        parents[pegs ^ layout.flips[jump]] = (*way, jump)
                    yield 4
                if not parents or depth == len(self._found.back or ()):
                    break
                beam = Beam(task.starting_at(next(iter(parents))))
                ways = {
                    pegs: parents[pegs] for pegs in (yield from beam.best_of([*parents], width))
                }
                won = depth >= self._floor and (yield from beam.search(width, [*ways]))
                if isinstance(won, Won):
                    self._offer(ways[won.start(layout)], won.line)
                    break
            width *= _WIDER_BY
        return self.is_settled() or None


def _is_in_another_class(task: Task) -> bool:
    """No jump changes the class, in either direction. A line to at most N pegs ends on just N."""
    if task.finish is not None:
        return class_of(task.layout, task.start) != class_of(task.layout, task.finish)
    return bool(task.start) and task.endings() == []
