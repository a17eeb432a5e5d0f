"""Searches for a puzzle of a kind: one that looks designed, and in which few first jumps win."""

from collections.abc import Container, Iterator
from functools import cache
from itertools import count, islice
from typing import NamedTuple

from pegsolitaire import Board, Game, Goal, Position, Verdict, solutions
from pegsolitaire.puzzles.bits import Bits
from pegsolitaire.puzzles.dice import Dice
from pegsolitaire.puzzles.grading import grade_of, points
from pegsolitaire.puzzles.making import make_puzzle, won_in_par
from pegsolitaire.puzzles.puzzle import Puzzle
from pegsolitaire.rules.game import group_moves
from pegsolitaire.rules.grid import Point
from pegsolitaire.solver.memory import Memory
from pegsolitaire.solver.questions.check import check_steps
from pegsolitaire.solver.steps import run_to_end

from .ideas import LONG_RUN

Shape = tuple[bool, tuple[Point, ...]]
_TRIES_FOR_A_SIZE = 400
_LARGEST_FIGURE, _WIDTH = 17, 5000


class Kind(NamedTuple):
    name: str
    board: str
    pegs: range
    points: range
    """Of difficulty, as `grading` counts them."""


def choose(kind: Kind, seed: int, taken: Container[Shape]) -> Puzzle:
    dice = Dice(seed)
    for tries in count():
        # Once the small figures are used up, larger and harder ones are tried.
        more = tries // _TRIES_FOR_A_SIZE
        game = _candidate(kind, kind.pegs[dice.below(len(kind.pegs))] + more, dice)
        if not game or shape_of(game.start) in taken:
            continue
        most = min(len(game.start.legal_jumps()) // 3, 2 if kind.name == "key" else 99)
        keys = list(islice(_after_winning_jumps(game), most + 1))
        if len(keys) > most or (kind.name == "key" and len(set(map(shape_of, keys))) > 1):
            continue
        if not kind.points[0] <= (rated := run_to_end(points(game))) <= kind.points[-1] + more:
            continue
        won = run_to_end(won_in_par(game))
        if won and (won := _with_long_run(game, won.moves) if kind.name == "run" else won):
            return Puzzle(won, grade_of(rated), kind.name)
    raise AssertionError


def _candidate(kind: Kind, size: int, dice: Dice) -> Game | None:
    board = Game.named(kind.board).start.board
    if kind.name == "plain":
        return make_puzzle(dice.below(1 << 32), grade_of(kind.points[0]), board)
    if kind.name == "run":
        return _run_undone(board, size, dice)
    if kind.name == "rescue":
        return _rescue(size, dice)
    figures = _symmetric_figures(board)[min(size, _LARGEST_FIGURE)]
    pegs, finish = figures[dice.below(len(figures))]
    return Game(Bits(board).position(pegs), Goal.on(finish))


def _can_be_won(game: Game, memory: Memory) -> bool:
    return run_to_end(check_steps(game, memory)).verdict is Verdict.REACHABLE


def _after_winning_jumps(game: Game) -> Iterator[Position]:
    memory, first = Memory(), map(game.play, game.start.legal_jumps())
    return (after.position for after in first if _can_be_won(after, memory))


def _with_long_run(game: Game, par: int) -> Game | None:
    """A win in par that has a long run. All are tried, since another solver would find another."""
    wins = (moves for moves in map(group_moves, solutions(game)) if len(moves) == par)
    return next((game.play(*moves) for moves in wins if max(map(len, moves)) > LONG_RUN), None)


def shape_of(position: Position) -> Shape:
    """The same for pegs that differ only by a turn, a mirror or a shift, on whatever board."""
    is_triangular = position.board.grid.is_triangular
    points = [position.board.holes[hole] for hole in position.pegs]

    def images(points: list[Point]) -> Iterator[tuple[Point, ...]]:
        for _ in range(6 if is_triangular else 4):
            for image in (points, [(y, x) for x, y in points]):
                left, top = min(x for x, _ in image), min(y for _, y in image)
                yield tuple(sorted((x - left, y - top) for x, y in image))
            points = [(x - y, x) if is_triangular else (-y, x) for x, y in points]

    return is_triangular, min(images(points))


@cache
def _symmetric_figures(board: Board) -> dict[int, list[tuple[int, str]]]:
    """Thousands that can be won, by their number of pegs, each with its finish.

    They are played backward from each hole of the axis, by a beam of the most nearly symmetric.
    """
    bits, dice = Bits(board), Dice(0)
    opposite = {
        h: board.hole_at[len(board.rows[y]) - 1 - x, y] for h, (x, y) in board.holes.items()
    }
    mirrored = {bits.of(jump): bits.of(opposite[hole] for hole in jump) for jump in board.jumps}
    found: dict[int, list[tuple[int, str]]] = {}
    for finish in (hole for hole in board.holes if opposite[hole] == hole):
        level = {bits.of([finish]): bits.of([finish])}
        for size in range(2, _LARGEST_FIGURE + 1):
            level = {p ^ j: i ^ mirrored[j] for p, i in level.items() for j in bits.jumps_back(p)}
            flaws = {p: 16 * (p ^ i).bit_count() + dice.below(48) for p, i in level.items()}
            level = {pegs: level[pegs] for pegs in sorted(level, key=flaws.__getitem__)[:_WIDTH]}
            tidy = [p for p, i in level.items() if p == i and bits.stranded(p).bit_count() <= 2]
            found.setdefault(size, []).extend((pegs, finish) for pegs in tidy)
    return found


def _run_undone(board: Board, size: int, dice: Dice) -> Game | None:
    """Backward from one peg: one long run, and then a few jumps that keep the pegs close."""
    finish = runner = list(board.holes)[dice.below(len(board.holes))]
    bits, pegs = Bits(board), {finish}
    while len(pegs) < size:
        ways = [jump for jump in board.jumps if pegs & {*jump} == {jump.landing}]
        onward = [jump for jump in ways if jump.landing == runner and len(pegs) < size - 3]
        if not ways or (not onward and len(pegs) <= LONG_RUN + 1):
            return None
        ways = onward or sorted(ways, key=lambda jump: bits.outline(bits.of(pegs ^ {*jump})))[:5]
        jump = ways[dice.below(len(ways))]
        pegs, runner = pegs ^ {*jump}, jump.origin
    return Game(Position(board, pegs), Goal.on(finish))


def _rescue(size: int, dice: Dice) -> Game:
    """A standard game, played at random but never lost, down to `size` pegs."""
    game = Game.named()
    while len(game.position.pegs) > size:
        legal = list(game.position.legal_jumps())
        while not _can_be_won(after := game.play(legal.pop(dice.below(len(legal)))), Memory()):
            pass
        game = after
    return Game(game.position, game.goal)
