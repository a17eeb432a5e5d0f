"""Which jumps cost the goal, or a peg?

The best result never falls along a game, and a lost goal stays lost. So a line that is found also
serves every earlier position, a proof serves every later one, and bisection finds each step.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ...rules.board import Jump
from ...rules.game import Game, as_game
from ...rules.goal import ONE_PEG, Goal
from ...rules.position import Position
from ..answer import Mistake, Review, Verdict, about
from ..bits.tidy import tidy
from ..steps import Steps, within
from ..verdict.beam import Beam
from ..verdict.task import Longest, Task, Won
from .check import check_steps
from .question import Question
from .solve import Hint

_GLIMPSE_WIDTH = 20
_FIRST_WORK, _GROWTH = 60_000, 5

_Job = tuple[int, Goal | None]
"""The number of jumps played, and a goal to decide there, or None to find the hint's line."""


def review(
    game: Game | Position,
    *,
    seconds: float | None = None,
    progress: Callable[[Review], object] | None = None,
) -> Review:
    """The best result at each position of the game, and its mistakes. Takes at most 20 s."""
    game = as_game(game)
    return about(game, Reviewing(game).ask(seconds, progress))


class Reviewing(Question[Review]):
    seconds = 20

    def prepare(self) -> None:
        game = self.game
        self._pegs = [len(position.pegs) for position in game.positions]
        # For each position: the best line found, and the pegs that every line leaves at least.
        self._lines = [game.jumps[played:] for played in range(len(self._pegs))]
        self._floors = [min(1, pegs) for pegs in self._pegs]
        # The last position from which the goal is known to be reached, and the first known lost.
        self._won, self._lost = -1, len(self._pegs)
        self._better: dict[int, tuple[Jump, ...]] = {}

    def search(self) -> Steps[None]:
        """Work back from the end, and come back with more work to the jobs that were too hard."""
        for played in reversed(range(len(self._pegs))):
            if self._best(played) is None:
                yield from self._glimpse(played)
        work, tried, given_up = _FIRST_WORK, set[_Job](), set[_Job]()
        while jobs := [job for job in self._jobs() if job not in given_up]:
            if tried.issuperset(jobs):
                work, tried = work * _GROWTH, set()
            untried = [job for job in jobs if job not in tried]
            alike = sorted({job for job in untried if job[1] == untried[-1][1]})
            played, goal = job = alike[len(alike) // 2]
            tried.add(job)
            steps = self._decide(played, goal) if goal else self._find_better(played)
            if (yield from within(steps, work)) is False:
                given_up.add(job)
            yield 0

    def result(self) -> Review:
        positions = range(len(self._pegs))
        mistakes = tuple(
            Mistake(n + 1, self.game.jumps[n], line, self._lines[n + 1], n == self._won)
            for n, line in sorted(self._better.items())
        )
        verdicts = tuple(map(self._verdict, positions))
        return Review(tuple(map(self._best, positions)), verdicts, mistakes, self.stopped)

    def is_settled(self) -> bool:
        return not self._jobs()

    def fields(self) -> dict[str, Any]:
        result = self.result()
        mistakes = [
            each._asdict()
            | {"played": str(each.played)}
            | {"line": [*map(str, each.line)], "after": [*map(str, each.after)]}
            for each in result.mistakes
        ]
        return {
            "best_results": [*result.best_results],
            "verdicts": [*result.verdicts],
            "mistakes": mistakes,
        }

    def _left(self, played: int) -> int:
        return self._pegs[played] - len(self._lines[played])

    def _best(self, played: int) -> int | None:
        return self._floors[played] if self._floors[played] == self._left(played) else None

    def _verdict(self, played: int) -> Verdict:
        if played <= self._won:
            return Verdict.REACHABLE
        return Verdict.IMPOSSIBLE if played >= self._lost else Verdict.UNDECIDED

    def _precedes_a_mistake(self, played: int) -> bool:
        if played == len(self.game.jumps) or played + 1 < self._lost:
            return False
        best = self._best(played) if played >= self._lost else None
        return played == self._won or (best is not None and best < self._floors[played + 1])

    def _jobs(self) -> list[_Job]:
        """All that is open, the most urgent last."""
        jobs: list[_Job] = []
        for played in range(len(self._pegs)):
            if self._won < played < self._lost:
                jobs.append((played, self.game.goal))
            if self._best(played) is None:
                jobs.append((played, Goal.at_most(self._left(played) - 1)))
            if played not in self._better and self._precedes_a_mistake(played):
                jobs.append((played, None))
        return jobs

    def _note(self, played: int, line: tuple[Jump, ...] = (), floor: int = 0) -> None:
        """Pass a line on to the earlier positions, and a floor to the later ones."""
        game = self.game
        end = game.positions[played].play(line)
        for n in range(played + 1):
            self._lines[n] = max(self._lines[n], game.jumps[n:played] + line, key=len)
        self._floors[played:] = [max(floor, each) for each in self._floors[played:]]
        if game.goal.is_met(end):
            self._won = max(self._won, played)
        if floor > game.goal.pegs:
            self._lost = min(self._lost, played)

    def _glimpse(self, played: int) -> Steps[None]:
        """A narrow beam gives a fair line, and the best one if it drops no position."""
        task, longest = Task.of(self.game.positions[played], ONE_PEG), Longest()
        is_best = yield from Beam(task, longest=longest).search(_GLIMPSE_WIDTH)
        line = tuple(task.layout.board.jumps[jump] for jump in tidy(task.layout, longest.line))
        self._note(played, line, self._pegs[played] - len(line) if is_best else 0)

    def _decide(self, played: int, goal: Goal) -> Steps[bool]:
        answer = yield from check_steps(self._cut(played, goal), self.memory)
        is_lost = answer.verdict is Verdict.IMPOSSIBLE
        floor = min(goal.pegs + 1, self._pegs[played]) if is_lost and not goal.finish else 0
        self._note(played, answer.jumps, floor)
        if is_lost and goal == self.game.goal:
            self._lost = min(self._lost, played)
        return answer.verdict is not Verdict.UNDECIDED

    def _find_better(self, played: int) -> Steps[bool]:
        """The line of a hint that has no memory, so that both always name the same jump."""
        goal = self.game.goal if played == self._won else Goal.at_most(self._left(played))
        position, hint = self.game.positions[played], Hint(self._cut(played, self.game.goal))
        with suppress(MemoryError):
            for work in hint.search():
                # A hint's line changes no more once it leaves the fewest pegs.
                if played != self._won and hint.result().pegs_left == goal.pegs:
                    break
                yield work
        line = hint.result().jumps
        if not goal.is_met(position.play(line)):
            return False
        self._better[played] = line
        self.memory.remember(
            Task.of(position, goal), Won(tuple(map(position.board.jumps.index, line)))
        )
        return True

    def _cut(self, played: int, goal: Goal) -> Game:
        return Game(self.game.start, goal, self.game.jumps[:played])
