"""How hard a puzzle is for a model of a thinking player. No real player was measured.

The player likes positions whose pegs stay together near the goal, with none stranded. They look two
jumps ahead, and to the end once five pegs are left, and choose the better-looking jumps more often.
All sums are in integers, so that every machine gives the same grade.
"""

from functools import cache

from ..rules.game import Game
from ..solver.answer import Verdict
from ..solver.memory import Memory
from ..solver.questions.check import check_steps
from ..solver.steps import Steps
from .bits import Bits

GRADES = ("easy", "medium", "hard", "expert", "master")
# The most points of each grade but the last.
_MOST_POINTS = (5, 8, 11, 17)
_SEES_THE_END = 5
_WIDTH = 1200
_CERTAIN, _HOPELESS = 1 << 48, 99


def grade_of(points: int) -> str:
    return GRADES[sum(points > most for most in _MOST_POINTS)]


class Player:
    def __init__(self, game: Game) -> None:
        self.bits = bits = Bits(game.start.board)
        self._goal = game.goal
        self._finish = bits.of(game.goal.finish or ())
        places = [game.start.board.places[hole] for hole in game.goal.finish or game.start.pegs]
        x, y = (sum(axis) / len(places) for axis in zip(*places, strict=True))
        self._rings: dict[int, int] = {}
        for hole, (a, b) in game.start.board.places.items():
            far = int((a - x) ** 2 + (b - y) ** 2 + 0.01)
            self._rings[far] = self._rings.get(far, 0) | bits.of([hole])
        self._cost, self._outlook, self.wins = map(cache, (self._cost_of, self._ahead, self._wins))
        self.chance = cache(self._chance)

    def choices(self, pegs: int) -> dict[int, int]:
        """Each position one jump on, with the player's liking for it."""
        outlooks = {pegs ^ jump: self._outlook(pegs ^ jump) for jump in self.bits.jumps(pegs)}
        best = min(outlooks.values(), default=0)
        return {after: 1 << max(0, 10 - (cost - best) // 4) for after, cost in outlooks.items()}

    def _chance(self, pegs: int) -> int:
        """To win from here, with every position followed."""
        if pegs.bit_count() < _SEES_THE_END:
            return _CERTAIN * self.wins(pegs)
        choices = self.choices(pegs)
        won = sum(self.chance(after) * liking for after, liking in choices.items())
        return won // max(sum(choices.values()), 1)

    def _wins(self, pegs: int) -> bool:
        if pegs.bit_count() <= self._goal.pegs:
            return self._finish in (0, pegs)
        return any(self.wins(pegs ^ jump) for jump in self.bits.jumps(pegs))

    def _ahead(self, pegs: int) -> int:
        if pegs.bit_count() < _SEES_THE_END:
            return 0 if self.wins(pegs) else _HOPELESS
        return min((self._cost(pegs ^ jump) for jump in self.bits.jumps(pegs)), default=999)

    def _cost_of(self, pegs: int) -> int:
        far = sum([squared * (pegs & ring).bit_count() for squared, ring in self._rings.items()])
        return 6 * self.bits.stranded(pegs).bit_count() + self.bits.outline(pegs) + far // 2


def points(game: Game) -> Steps[int]:
    """For poor odds, for tempting first jumps that lose, and for a long line to hold in mind.

    After each jump, only the likeliest positions are followed.
    """
    player = Player(game)
    start = player.bits.of(game.start.pegs)
    level = {start: _CERTAIN}
    for _ in range(len(game.start.pegs) - game.goal.pegs):
        after: dict[int, int] = {}
        for pegs in sorted(level, key=lambda each: (-level[each], each))[:_WIDTH]:
            choices = player.choices(pegs)
            total = sum(choices.values())
            for choice, liking in choices.items():
                after[choice] = after.get(choice, 0) + level[pegs] * liking // total
            yield 8
        level = after
    won = sum(weight for pegs, weight in level.items() if player.wins(pegs))
    odds = (_CERTAIN // max(won, 1)).bit_length() - 1
    first, memory = player.choices(start), Memory()
    likings = {jump: first[start ^ player.bits.of(jump)] for jump in game.start.legal_jumps()}
    for key in sorted(likings, key=likings.__getitem__, reverse=True):
        if (yield from check_steps(game.play(key), memory)).verdict is Verdict.REACHABLE:
            break
    decoys = sum(liking > likings[key] for liking in likings.values())
    return odds + (decoys + 1) // 2 + len(game.start.pegs) // 3
