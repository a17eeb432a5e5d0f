"""Searches for a puzzle of a kind: one that looks designed, and in which few first jumps win.

The choice rests on the dice, on the model in `grading`, and on facts that the solver proves. So a
seed gives the same puzzle on every Python, and with any later solver.
"""

from collections.abc import Container, Iterator
from itertools import count
from typing import NamedTuple

from ..rules.board import Board, Jump
from ..rules.game import Game, group_moves
from ..rules.goal import Goal
from ..rules.grid import Point
from ..rules.position import Position
from ..solver.answer import Verdict
from ..solver.counting.listing import lines
from ..solver.memory import Memory
from ..solver.questions.check import check_steps
from ..solver.questions.solve import Solve
from ..solver.steps import Steps
from ..solver.verdict.task import Task
from .backward import mirror_image, mirrored_jumps
from .bits import Bits
from .dice import Dice
from .grading import Rating, rating
from .ideas import LONG_RUN

Shape = tuple[bool, tuple[Point, ...]]
_TRIES_FOR_A_SIZE = 400
_LARGEST_FIGURE, _WIDTH = 17, 5000
_FIGURES: dict[Board, dict[int, list[tuple[int, str]]]] = {}


class Kind(NamedTuple):
    name: str
    board: str
    pegs: range
    points: range
    """Of difficulty, as `grading` counts them."""


class Chosen(NamedTuple):
    game: Game
    line: tuple[Jump, ...]
    """A win in the fewest moves."""
    rating: Rating


def choose(kind: Kind, dice: Dice, taken: Container[Shape]) -> Steps[Chosen]:
    board = Game.named(kind.board).start.board
    for tries in count():
        # Once the small figures are used up, larger ones are tried.
        size = kind.pegs[dice.below(len(kind.pegs))] + tries // _TRIES_FOR_A_SIZE
        yield 1
        game = yield from {"rescue": _rescue, "run": _run_undone}.get(kind.name, _figure)(
            board, size, dice
        )
        if not game or shape_of(game.start) in taken:
            continue
        most = min(len(game.start.legal_jumps()) // 3, 2 if kind.name == "key" else 99)
        winning = yield from winning_jumps(game, most)
        keys = {shape_of(game.start.play(jump)) for jump in winning}
        if not keys or (kind.name == "key" and len(keys) > 1):
            continue
        rated = yield from rating(game, winning)
        if not kind.points[0] <= rated.points <= kind.points[-1] + tries // _TRIES_FOR_A_SIZE:
            continue
        shortest = Solve(game, fewest_moves=True)
        yield from shortest.search()
        answer = shortest.result()
        line = (
            (yield from _with_long_run(game, answer.moves)) if kind.name == "run" else answer.jumps
        )
        if answer.fewest_moves_proven and line:
            return Chosen(game, line, rated)
    raise AssertionError


def _with_long_run(game: Game, par: int) -> Steps[tuple[Jump, ...]]:
    """A win in par that has a long run. All are tried, since another solver would find another."""
    for line in lines(Task.of(game.start, game.goal)):
        if isinstance(line, int):
            yield line
            continue
        jumps = tuple(game.start.board.jumps[jump] for jump in line)
        if len(moves := group_moves(jumps)) == par and max(map(len, moves)) > LONG_RUN:
            return jumps
    return ()


def winning_jumps(game: Game, most: int) -> Steps[set[str]]:
    """The first jumps that win, or none if more than `most` do."""
    memory, found = Memory(), set[str]()
    if not most or (yield from check_steps(game, memory)).verdict is not Verdict.REACHABLE:
        return found
    for jump in game.start.legal_jumps():
        if (yield from check_steps(game.play(jump), memory)).verdict is Verdict.REACHABLE:
            found.add(str(jump))
            if len(found) > most:
                return set()
    return found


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


def _figure(board: Board, size: int, dice: Dice) -> Steps[Game]:
    if board not in _FIGURES:
        _FIGURES[board] = yield from _symmetric_figures(board)
    figures = _FIGURES[board][min(size, _LARGEST_FIGURE)]
    pegs, finish = figures[dice.below(len(figures))]
    return Game(Bits(board).position(pegs), Goal.on(finish))


def _symmetric_figures(board: Board) -> Steps[dict[int, list[tuple[int, str]]]]:
    """Thousands that can be won, by their number of pegs, each with its finish.

    They are played backward from each hole of the axis, by a beam of the most nearly symmetric.
    """
    bits, dice = Bits(board), Dice(0)
    mirrored = mirrored_jumps(bits)
    found: dict[int, list[tuple[int, str]]] = {}
    for finish in (hole for hole in board.holes if mirror_image(bits, hole) == hole):
        level = {bits.of([finish]): bits.of([finish])}
        for size in range(2, _LARGEST_FIGURE + 1):
            level = {p ^ j: i ^ mirrored[j] for p, i in level.items() for j in bits.jumps_back(p)}
            flaws = {p: 16 * (p ^ i).bit_count() + dice.below(48) for p, i in level.items()}
            level = {pegs: level[pegs] for pegs in sorted(level, key=flaws.__getitem__)[:_WIDTH]}
            tidy = [p for p, i in level.items() if p == i and bits.stranded(p).bit_count() <= 2]
            found.setdefault(size, []).extend((pegs, finish) for pegs in tidy)
            yield len(flaws)
    return found


def _run_undone(board: Board, size: int, dice: Dice) -> Steps[Game | None]:
    """Backward from one peg: one long run, and then a few jumps that keep the pegs close."""
    yield 0
    finish = runner = list(board.holes)[dice.below(len(board.holes))]
    bits, pegs = Bits(board), {finish}
    while len(pegs) < size:
        ways = [jump for jump in board.jumps if pegs & {*jump} == {jump.landing}]
        onward = [jump for jump in ways if jump.landing == runner and len(pegs) < size - 3]
        if not onward and len(pegs) <= LONG_RUN + 1:
            return None
        ways.sort(key=lambda jump: bits.outline(bits.of(pegs ^ {*jump})))
        if not (ways := onward or ways[:5]):
            return None
        jump = ways[dice.below(len(ways))]
        pegs, runner = pegs ^ {*jump}, jump.origin
    return Game(Position(board, pegs), Goal.on(finish))


def _rescue(board: Board, size: int, dice: Dice) -> Steps[Game]:
    """A standard game, played at random but never lost, down to `size` pegs."""
    game = Game.named()
    while len(game.position.pegs) > size:
        legal = list(game.position.legal_jumps())
        while True:
            after = game.play(legal.pop(dice.below(len(legal))))
            if (yield from check_steps(after, Memory())).verdict is Verdict.REACHABLE:
                break
        game = after
    return Game(game.position, game.goal)
