"""Every problem of a board: full but for one hole, to one peg on a named hole."""

from dataclasses import asdict, dataclass
from typing import Any

from ...rules.board import Board, Jump
from ...rules.game import Game
from ...rules.goal import Goal
from ...rules.position import Position
from ..answer import Answer, Verdict
from ..bits.layout import layout_of
from ..bits.symmetry import symmetries
from ..steps import Steps, within
from ..verdict.classes import lone_holes
from .check import check_steps
from .question import Question
from .solve import Solve

_FIRST_WORK, _GROWTH = 40_000, 5


@dataclass(frozen=True)
class Problem:
    empty: str
    finish: str
    verdict: Verdict = Verdict.UNDECIDED
    jumps: tuple[Jump, ...] = ()
    """The shortest line known."""
    moves: int | None = None
    fewest_moves_proven: bool = False
    fewest_moves_bound: int = 0
    plan: tuple[Jump, ...] = ()
    """A line of few parts. This and `solutions` are only in a row that was worked out before."""
    solutions: int | None = None
    precomputed: bool = False

    @classmethod
    def of(cls, empty: str, finish: str, answer: Answer) -> "Problem":
        if answer.verdict is not Verdict.REACHABLE:
            return cls(empty, finish, answer.verdict)
        proof = answer.fewest_moves_proven, answer.fewest_moves_bound
        return cls(empty, finish, answer.verdict, answer.jumps, answer.moves, *proof)

    @property
    def is_settled(self) -> bool:
        return self.fewest_moves_proven or self.verdict is Verdict.IMPOSSIBLE

    def data(self) -> dict[str, Any]:
        lines = {"jumps": list(map(str, self.jumps)), "plan": list(map(str, self.plan))}
        count = None if self.solutions is None else str(self.solutions)
        return {**asdict(self), **lines, "solutions": count}


def problem_game(board: Board, empty: str, finish: str) -> Game:
    return Game(Position(board, board.holes.keys() - {empty}), Goal.on(finish))


def allowed(board: Board) -> list[tuple[str, str]]:
    """The empty and last holes that the class rule allows, once for all their mirror images."""
    layout, names = layout_of(board), list(board.holes)
    return [
        (names[empty], names[finish])
        for empty in range(layout.size)
        for finish in lone_holes(layout, layout.full ^ 1 << empty)
        if all((1 << empty, 1 << finish) <= (s[empty], s[finish]) for s in symmetries(layout))
    ]


class Problems(Question[list[Problem]]):
    """Each round gives every open problem more work: first for verdicts, then for fewer moves."""

    seconds = 60

    def prepare(self) -> None:
        self._found = {ends: Problem(*ends) for ends in allowed(self.game.start.board)}

    def search(self) -> Steps[None]:
        board, work, given_up = self.game.start.board, _FIRST_WORK, set[tuple[str, str]]()
        while waiting := [
            e for e, p in self._found.items() if not p.is_settled and e not in given_up
        ]:
            for ends in (e for e in waiting if self._found[e].verdict is Verdict.UNDECIDED):
                checking = check_steps(problem_game(board, *ends), self.memory)
                if answer := (yield from within(checking, work * _GROWTH)):
                    self._found[ends] = Problem.of(*ends, answer)
                    given_up |= {ends} if answer.verdict is Verdict.UNDECIDED else set()
                yield 0
            for ends in (e for e in waiting if self._found[e].verdict is Verdict.REACHABLE):
                # The memory holds the best line and bound of the round before.
                question = Solve(problem_game(board, *ends), self.memory, fewest_moves=True)
                if (yield from within(_to_the_end(question.search()), work)):
                    given_up.add(ends)
                if (answer := question.result()).verdict is Verdict.REACHABLE:
                    self._found[ends] = Problem.of(*ends, answer)
                yield 0
            work *= _GROWTH

    def result(self) -> list[Problem]:
        return list(self._found.values())

    def is_settled(self) -> bool:
        return all(problem.is_settled for problem in self._found.values())

    def fields(self) -> dict[str, Any]:
        return {"problems": [problem.data() for problem in self.result()]}


def _to_the_end(search: Steps[None]) -> Steps[bool]:
    yield from search
    return True
