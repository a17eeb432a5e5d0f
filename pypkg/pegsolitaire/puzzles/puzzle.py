"""A puzzle: a game that can be won, with its grade and its par."""

from dataclasses import dataclass, field

from ..rules.board import Jump
from ..rules.game import Game
from ..wire import Data, game_data


@dataclass(frozen=True, init=False, eq=False)
class Puzzle(Game):
    """It equals the plain game with its start and goal, such as the one that its link holds."""

    grade: str
    par: int
    kind: str
    line: tuple[Jump, ...] = field(repr=False)

    def __init__(self, won: Game, grade: str, kind: str = "plain") -> None:
        """`won` has a win in the fewest moves played, which becomes the `line`."""
        super().__init__(won.start, won.goal)
        vars(self).update(grade=grade, par=won.moves, kind=kind, line=won.jumps)

    def __eq__(self, other: object) -> bool:
        return Game(self.start, self.goal) == other

    __hash__ = Game.__hash__

    def data(self) -> Data:
        return {"game": game_data(self), "grade": self.grade, "par": self.par}
