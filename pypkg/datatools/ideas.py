"""The ideas that the course teaches, each as a check that a puzzle needs it.

A check gives the holes that show the idea in the start, or nothing if the puzzle can do without.
"""

from collections.abc import Callable, Sequence

from pegsolitaire import Game, Jump, plan, solutions, solve
from pegsolitaire.puzzles.bits import Bits
from pegsolitaire.rules.game import group_moves

Holes = Sequence[str]
LONG_RUN = 4


def _in_every_win(game: Game, shown_by: Callable[[Sequence[Jump]], Holes]) -> Holes:
    first: Holes = ()
    for line in solutions(game):
        if not (holes := shown_by(line)):
            return ()
        first = first or holes
    return first


def straggler(game: Game) -> Holes:
    """A peg stands alone, so every win must bring another to it."""
    bits = Bits(game.start.board)
    return sorted(bits.position(bits.stranded(bits.of(game.start.pegs))).pegs)


def helper(game: Game) -> Holes:
    """In every win, a peg jumps out and later straight back, over another peg."""

    def comes_home(line: Sequence[Jump]) -> Holes:
        left: dict[str, Jump] = {}
        for jump in line:
            if (out := left.pop(jump.origin, None)) and out == jump[::-1]:
                return [jump.landing]
            left.pop(jump.over, None)
            left[jump.landing] = jump
        return ()

    return _in_every_win(game, comes_home)


def outside_in(game: Game) -> Holes:
    """Every win opens by moving a peg that is furthest from the goal, though others could move."""
    places = game.start.board.places
    goal = complex(*places[min(game.goal.finish or game.start.pegs)])
    far = {hole: round(abs(complex(*places[hole]) - goal), 3) for hole in game.start.pegs}
    outermost = {hole for hole in far if far[hole] == max(far.values())}
    if all(jump.origin in outermost for jump in game.start.legal_jumps()):
        return ()
    return _in_every_win(game, lambda line: [line[0].origin] * (line[0].origin in outermost))


def last_peg(game: Game) -> Holes:
    """In every win, the last move is made by a peg that could jump at first, but has waited."""
    movable = {jump.origin for jump in game.start.legal_jumps()}

    def has_waited(line: Sequence[Jump]) -> Holes:
        *earlier, (last, *_) = group_moves(line)
        touched = {hole for move in earlier for jump in move for hole in jump}
        return [last.origin] * (last.origin in movable - touched)

    return _in_every_win(game, has_waited)


def long_run(game: Game) -> Holes:
    """Every win in par has a run of four jumps or more."""
    shortest = solve(game, fewest_moves=True)

    def has_one(line: Sequence[Jump]) -> Holes:
        moves = group_moves(line)
        is_excused = len(moves) > shortest.moves or max(map(len, moves)) >= LONG_RUN
        return [jump.over for jump in max(group_moves(shortest.jumps), key=len)] * is_excused

    return _in_every_win(game, has_one)


def block(game: Game) -> Holes:
    """Blocks clear at least half of the pegs. That a puzzle needs them cannot be stated."""
    parts = [part for part in plan(game).parts if part.block]
    is_mostly = 2 * sum(len(part.block) for part in parts) >= len(game.start.pegs)
    return parts[0].block if is_mostly else ()


IDEAS = {
    "straggler": straggler,
    "helper": helper,
    "outside-in": outside_in,
    "last-peg": last_peg,
    "block": block,
    "long-run": long_run,
}
