import random

import pytest

from pegsolitaire import BOARD_NAMES, Game, InputError, Position, make_puzzle, solve
from pegsolitaire.puzzles.bits import Bits
from pegsolitaire.puzzles.dice import Dice
from pegsolitaire.puzzles.grading import GRADES, grade_of, points
from pegsolitaire.solver.steps import run_to_end
from pegsolitaire.worker.ops import start


def assert_is_true(puzzle, grade):
    assert puzzle.grade == grade_of(run_to_end(points(puzzle))) == grade
    answer = solve(puzzle, fewest_moves=True)
    assert (answer.moves, answer.fewest_moves_proven) == (puzzle.par, True)
    assert puzzle.goal.is_met(puzzle.play(puzzle.line).position)


def test_the_dice_are_splitmix64():
    dice = Dice(0)
    assert [dice.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


@pytest.mark.parametrize("name", BOARD_NAMES)
def test_jumps_on_bits_are_the_rules_jumps(name):
    board, chance = Game.named(name).start.board, random.Random(name)
    bits = Bits(board)
    for _ in range(30):
        position = Position(board, frozenset(h for h in board.holes if chance.random() < 0.6))
        legal = sorted(bits.of(jump) for jump in position.legal_jumps())
        assert sorted(bits.jumps(bits.of(position.pegs))) == legal
        assert bits.position(bits.of(position.pegs)) == position


@pytest.mark.parametrize("grade", GRADES)
def test_new_puzzles_are_varied_and_of_the_grade_that_was_asked_for(grade):
    puzzles = {make_puzzle(seed, grade) for seed in (0, -7, 2**70 + 3)}
    assert len(puzzles) == 3
    for puzzle in puzzles:
        assert_is_true(puzzle, grade)


@pytest.mark.parametrize("name", BOARD_NAMES)
def test_every_named_board_has_puzzles(name):
    puzzle = make_puzzle(5, "medium", name)
    assert puzzle.start.board == Game.named(name).start.board
    assert_is_true(puzzle, "medium")


def test_a_drawn_board_has_puzzles():
    board = Position.from_rows("..../..../..../....", "diagonal").board
    assert_is_true(make_puzzle(1, "medium", board), "medium")


@pytest.mark.parametrize(("rows", "grade"), [(".../.../...", "expert"), ("..", "easy")])
def test_a_grade_that_a_board_cannot_give_is_refused(rows, grade):
    with pytest.raises(InputError, match=f"no {grade} puzzle was found on this board"):
        make_puzzle(1, grade, Position.from_rows(rows).board)


@pytest.mark.parametrize(
    "request_",
    [
        {"op": "daily", "date": "2027-02-30"},
        {"op": "daily", "date": "20270103"},
        {"op": "daily", "date": None},
        {"op": "puzzle", "difficulty": "fiendish", "seed": 1},
        {"op": "puzzle", "difficulty": "easy", "seed": 1.5},
        {"op": "puzzle", "difficulty": "easy", "seed": 1, "board": "round"},
    ],
)
def test_a_bad_request_is_refused(request_):
    with pytest.raises(InputError):
        run_to_end(start(request_, None))
