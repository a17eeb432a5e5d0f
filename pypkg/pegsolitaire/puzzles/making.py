"""Makes a puzzle: plays backward from one peg, and stops at a position of the right grade.

The choice rests on the dice, on the model in `grading`, and on facts that the solver proves. So a
seed gives the same puzzle on every Python, and with any later solver.
"""

import math

from ..errors import InputError, quoted, shown
from ..rules.board import Board
from ..rules.game import Game
from ..rules.goal import Goal
from ..rules.named import named_start
from ..rules.position import Position
from ..solver.questions.solve import Solve
from ..solver.steps import Steps, run_to_end
from .dice import Dice
from .grading import GRADES, Player, grade_of, points
from .puzzle import Puzzle

_FEWEST_PEGS = dict(zip(GRADES, (6, 8, 9, 10, 11), strict=True))
_TRIES, _SIZES, _DRAWN, _KEPT = 30, 5, 40, 8
# On an open board, the exact chances of a dozen pegs would take minutes.
_MOST_CHANCES = 20_000


def make_puzzle(seed: int, grade: str = "medium", board: Board | str = "english") -> Puzzle:
    """A puzzle of that grade. The same arguments give the same one, here and on the page."""
    return run_to_end(puzzle_steps(seed, grade, board))


def puzzle_steps(seed: int, grade: str, board: Board | str) -> Steps[Puzzle]:
    if grade not in GRADES:
        raise InputError(f"the grade is one of {', '.join(GRADES)}; not {quoted(shown(grade))}")
    if type(seed) is not int:
        raise InputError(f"a seed is a whole number, not {quoted(shown(seed))}")
    board = board if isinstance(board, Board) else named_start(board)[0].board
    dice, holes = Dice(seed), list(board.holes)
    for _ in range(_TRIES):
        game = yield from _played_backward(board, holes[dice.below(len(holes))], grade, dice)
        if game and (won := (yield from won_in_par(game))):
            return Puzzle(won, grade)
    raise InputError(f"no {grade} puzzle was found on this board; try another grade or board")


def _played_backward(board: Board, finish: str, grade: str, dice: Dice) -> Steps[Game | None]:
    """Puts pegs back at random. While the puzzle is too easy, the hardest ways are kept."""
    goal = Goal.on(finish)
    player = Player(Game(Position(board, {finish}), goal))
    bits, is_too_easy = player.bits, False
    level = [bits.of([finish])]
    for size in range(2, _FEWEST_PEGS[grade] + _SIZES):
        ways = sorted({pegs ^ jump for pegs in level for jump in bits.jumps_back(pegs)})
        chances: dict[int, float] = {}
        while ways and len(chances) < _DRAWN:
            yield 1
            pegs = ways.pop(dice.below(len(ways)))
            is_weighed = is_too_easy and player.chance.cache_info().currsize < _MOST_CHANCES
            chances[pegs] = player.chance(pegs) if is_weighed else math.inf
        if not (level := sorted(chances, key=chances.__getitem__)[:_KEPT]):
            break
        game = Game(bits.position(level[0]), goal)
        found = grade_of((yield from points(game)))
        if found == grade and size >= _FEWEST_PEGS[grade]:
            return game
        is_too_easy = GRADES.index(found) < GRADES.index(grade)
        if size > _FEWEST_PEGS[grade] and player.chance.cache_info().currsize >= _MOST_CHANCES:
            break
    return None


def won_in_par(game: Game) -> Steps[Game | None]:
    """The game won in the fewest moves, or None if the solver could not prove that they are."""
    shortest = Solve(game, fewest_moves=True)
    yield from shortest.search()
    answer = shortest.result()
    return game.play(answer.jumps) if answer.fewest_moves_proven else None
