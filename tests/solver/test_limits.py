"""Every kind of goal obeys its time limit and its caps. Time is counted in lines of Python run."""

import random
import sys
import tracemalloc
from contextlib import contextmanager

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from pegsolitaire import Game, Goal, Position, check
from pegsolitaire.solver.counting.counting import count_lines
from pegsolitaire.solver.moves.move_fronts import shortest_line
from pegsolitaire.solver.questions.put_back import PuttingBack
from pegsolitaire.solver.questions.solve import Solve
from pegsolitaire.solver.steps import run_to_end
from pegsolitaire.solver.verdict import decide, front
from pegsolitaire.solver.verdict.task import Range, Task

LINES_A_SECOND = 100_000
MOST_LINES_IN_A_STEP = 300_000  # about a tenth of a second in Pyodide
WIDEST = "/".join(["o" * 16] * 3 + ["ooo.oooooooooooo"] + ["o" * 16] * 4)
STARTS = [
    *(Game.named(name).start for name in ("english", "european", "triangle", "wiegleb")),
    *(Position.from_rows(WIDEST, grid) for grid in ("square", "diagonal")),
]


@contextmanager
def line_clock():
    """A clock that fails the test as soon as it has gone too long without a look."""
    lines = looked_at = 0

    def count_line(frame, event, _):
        nonlocal lines
        lines += 1
        assert lines - looked_at < MOST_LINES_IN_A_STEP, f"no pause in {frame.f_code.co_name}"
        return count_line

    def clock():
        nonlocal looked_at
        looked_at = lines
        return lines / LINES_A_SECOND

    before = sys.gettrace()
    sys.settrace(count_line)
    try:
        yield clock
    finally:
        sys.settrace(before)


@st.composite
def games(draw):
    start = draw(st.sampled_from(STARTS))
    holes = list(start.board.holes)
    some = st.integers(1, 6) | st.integers(len(holes) - 6, len(holes))
    goals = st.one_of(
        (some | st.integers(1, len(holes)) | st.just(10**9)).map(Goal.at_most),
        some.map(lambda count: Goal.on(*random.Random(count).sample(holes, count))),
    )
    return Game(start, draw(goals))


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(games(), st.booleans())
@example(Game(STARTS[0], Goal.at_most(31)), True)
@example(Game(STARTS[0], Goal.at_most(30)), True)
@example(Game(STARTS[2], Goal.at_most(10**9)), True)
@example(Game(STARTS[5], Goal.at_most(125)), True)
def test_every_kind_of_goal_stops_within_a_step_of_its_time_limit(game, fewest_moves):
    with line_clock() as clock:
        answer = run_to_end(Solve(game, fewest_moves=fewest_moves).run(2, clock=clock))
        assert clock() < 2 + 2 * MOST_LINES_IN_A_STEP / LINES_A_SECOND
    assert answer.stopped or answer.verdict != "undecided"


@pytest.mark.parametrize("goal", [Goal.at_most(1), Goal.at_most(2)])
def test_putting_back_pauses_often_on_the_largest_board(goal):
    board = STARTS[-1].board
    game = Game(Position(board, random.Random(1).sample(list(board.holes), 9)), goal)
    with line_clock() as clock:
        assert run_to_end(PuttingBack(game).run(8, clock=clock)).stopped == "time"


@pytest.mark.parametrize(
    "goal", [Goal.on("d4"), Goal.at_most(1), Goal.at_most(2), Goal.at_most(60)]
)
def test_the_searches_on_buckets_pause_often_on_the_largest_board(goal):
    task = Task.of(STARTS[-1], goal)
    for search in (count_lines(task), shortest_line(task, Range(0, 99))):
        with line_clock() as clock:
            assert any(clock() > 8 for _ in search)


@pytest.mark.parametrize(
    "goal", [Goal.on("e1"), Goal.on("e1", "e4", "e5", "e6"), Goal.at_most(1), Goal.at_most(3)]
)
def test_with_all_the_time_in_the_world_the_caps_bound_the_memory(goal, monkeypatch):
    monkeypatch.setattr(front, "MOST_IN_LEVEL", 500)
    monkeypatch.setattr(decide, "most_width", lambda layout: 1)
    monkeypatch.setattr(decide, "_FIRST_WIDTHS", ())
    tracemalloc.start()
    try:
        answer = check(Game(Game.named("wiegleb", "e1").start, goal), seconds=86_400)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert answer.stopped == "caps"
    assert peak < 3_000_000


@pytest.mark.parametrize("grid", ["square", "diagonal"])
@pytest.mark.parametrize("pegs", [70, 100, 118])
def test_the_beams_counters_have_room_for_a_goal_of_many_pegs_on_the_tallest_board(grid, pegs):
    start = Position.from_rows(".ooooooo" + "/oooooooo" * 15, grid)
    assert check(Game(start, Goal.at_most(pegs)), seconds=600).pegs_left == pegs
