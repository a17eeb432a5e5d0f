"""The fewest moves and their bound, against brute force, for all searches and each alone."""

import random
from collections import Counter
from functools import cache
from itertools import count, pairwise
from unittest.mock import Mock

import pytest

from pegsolitaire import Game, Position, from_link, solve
from pegsolitaire.solver.bits.layout import holes_in, layout_of
from pegsolitaire.solver.buckets import sieve
from pegsolitaire.solver.memory import Memory
from pegsolitaire.solver.moves import fewest_moves, move_fronts, windows, zones
from pegsolitaire.solver.moves.move_beam import MoveBeam
from pegsolitaire.solver.moves.rankings import STEADY
from pegsolitaire.solver.questions.solve import Solve
from pegsolitaire.solver.steps import run_to_end, within
from pegsolitaire.solver.verdict.task import Range, Task
from tests.model import Model, count_moves, replayed
from tests.solver.small_games import meets, small_game

NEVER = 99
AMPLE = 600


def fewest_by_brute_force(game):
    """The fewest moves of a line by itself, and the fewest that a line adds to the game."""
    model = Model(game.position.rows(), game.position.board.grid)

    @cache
    def fewest(pegs, landed):
        if meets(game.goal, pegs):
            return 0
        options = model.options(pegs).items()
        return min([NEVER, *((a != landed) + fewest(after, b) for (a, b), after in options)])

    return fewest(model.start, None), fewest(model.start, game.jumps and game.jumps[-1].landing)


@pytest.fixture(scope="module")
def games():
    """Won games with a line to play. Most have a jump behind them, if possible one that goes on."""
    found = []
    for seed in range(600):
        game = small_game(seed)[0]
        played = [game.play(jump) for jump in game.position.legal_jumps()]
        random.Random(seed).shuffle(played)
        if played and seed % 4:
            game = max(played, key=lambda each: going_on(each) is not None)
        if 0 < (fewest := fewest_by_brute_force(game))[0] < NEVER:
            found.append((game, *fewest))
    return found


def going_on(game):
    origins = {jump.origin for jump in game.position.legal_jumps()}
    if game.jumps and game.jumps[-1].landing in origins:
        return layout_of(game.start.board).index[game.jumps[-1].landing]
    return None


def added_by(game, line):
    jumps = [game.start.board.jumps[jump] for jump in line]
    assert meets(game.goal, replayed(game, jumps)), game
    return count_moves([*game.jumps, *jumps]) - count_moves(game.jumps)


def test_the_sample_has_each_grid_and_moves_that_should_and_should_not_go_on(games):
    kinds = Counter(game.start.board.grid for game, _, _ in games)
    kinds.update(alone - added for game, alone, added in games if going_on(game) is not None)
    assert len(kinds) == 5
    assert min(kinds.values()) >= 10, kinds


@pytest.mark.parametrize(("beams_alone", "long_line"), [(0, 28), (10**9, 28), (0, 0)])
def test_a_proved_line_is_shortest_by_itself_and_in_the_whole_game(
    games, monkeypatch, beams_alone, long_line
):
    monkeypatch.setattr(fewest_moves, "_LONG_LINE", long_line)
    monkeypatch.setattr(fewest_moves, "_NEAR", 1)
    monkeypatch.setattr(fewest_moves, "_BEAMS_ALONE", beams_alone)
    monkeypatch.setattr(fewest_moves, "_BEAMS_SHARE", 1e-9)
    for game, alone, added in games:
        answer = solve(game, fewest_moves=True)
        assert answer.fewest_moves_proven, game
        assert answer.moves == answer.fewest_moves_bound == alone, game
        assert game.play(*answer.jumps).moves == game.moves + added, game


def test_windows_shorten_a_line_and_keep_its_end():
    game = Game.named("wiegleb")
    task, every, first = Task.of(game.start, game.goal), game.start.board.jumps, solve(game)
    fewest = fewest_moves.FewestMoves(task, None, tuple(map(every.index, first.jumps)))
    run_to_end(fewest.search_windows(200, 8))
    jumps = [every[jump] for jump in fewest.line]
    assert replayed(game, jumps) == replayed(game, first.jumps)
    assert count_moves(jumps) < first.moves - 3


def test_the_fewest_moves_are_as_true_with_windows(games, monkeypatch):
    monkeypatch.setattr(fewest_moves, "_VERY_LONG_LINE", 0)
    monkeypatch.setattr(fewest_moves, "most_width", lambda _: 1)
    monkeypatch.setattr(fewest_moves, "_WINDOWS", 3)
    monkeypatch.setattr(windows, "reworked", spy := Mock(wraps=windows.reworked))
    for game, alone, added in games:
        answer = solve(game, fewest_moves=True)
        assert answer.moves == answer.fewest_moves_bound == alone, game
        assert game.play(*answer.jumps).moves == game.moves + added, game
    assert spy.call_count > 20


def test_narrow_beams_find_the_standard_games_eighteen_moves():
    game = Game.named()
    task = Task.of(game.start, game.goal)
    line = tuple(map(game.start.board.jumps.index, solve(game).jumps))
    fewest = fewest_moves.FewestMoves(task, None, line)
    run_to_end(within(fewest.search(), 400_000))
    assert count_moves([game.start.board.jumps[jump] for jump in fewest.line]) == 18


def test_a_plain_answers_bound_and_flag_are_true(games):
    for game, alone, added in games:
        answer = solve(game)
        assert answer.fewest_moves_bound <= alone, game
        assert answer.fewest_moves_proven == (answer.fewest_moves_bound == answer.moves), game
        if answer.fewest_moves_proven:
            assert game.play(*answer.jumps).moves == game.moves + added, game


@pytest.mark.parametrize(("free_holes", "has_endings"), [(0, True), (4, True), (3, False)])
def test_the_fronts_alone_find_the_fewest_and_no_fewer(games, monkeypatch, free_holes, has_endings):
    monkeypatch.setattr(move_fronts, "_FREE_HOLES", free_holes)
    monkeypatch.setattr(sieve, "_WORTH_STUDYING", 0)
    if not has_endings:
        monkeypatch.setattr(Task, "endings", lambda self: self.finish and [self.finish])
    for game, _, added in games:
        task = Task.of(game.position, game.goal)
        beaten, unbeaten = Range(0, added + 1), Range(0, added)
        line = run_to_end(move_fronts.shortest_line(task, beaten, going_on(game)))
        assert added_by(game, line) == added == beaten.least, game
        if added:
            assert not run_to_end(move_fronts.shortest_line(task, unbeaten, going_on(game)))
        assert unbeaten.is_closed


def test_each_beam_alone_finds_the_fewest_if_it_drops_nothing(games):
    for game, _, added in games:
        task = Task.of(game.position, game.goal)
        for ends in (None, task.endings()):
            line, complete = run_to_end(
                MoveBeam(task, going_on(game), ends).run(10**6, added + 1, STEADY)
            )
            assert complete
            assert added_by(game, line) == added, game


@pytest.mark.parametrize("grid", ["square", "diagonal", "triangle"])
def test_no_jump_passes_over_a_zone_from_outside_it(grid):
    widths = range(1, 9) if grid == "triangle" else [7] * 6
    position = Position.from_rows("/".join("o" * width for width in widths), grid)
    names, model = list(position.board.holes), Model(position.rows(), grid)
    found = zones.all_zones(layout_of(position.board))[0]
    assert len(found) > 20
    for zone in found:
        inside = {names[hole] for hole in holes_in(zone)}
        assert all(inside & {*ends} for ends, over in model.over.items() if over in inside)


def test_the_move_under_way_is_continued_where_that_is_no_longer():
    game = from_link(
        "#1.english.3y26pdr.f1ekg.j070q041400041x1t1k0t1t1d1z0z170e0n231z1y1j0u.1ceje50"
    )
    answer = solve(game, fewest_moves=True)
    assert (str(answer.jumps[0]), answer.fewest_moves_proven) == ("c4-c2", True)
    assert game.play(*answer.jumps).moves == 25


def test_progress_only_improves_across_searches_that_are_cut_off():
    game, memory, seen = Game.named("triangle21"), Memory(), []
    for seconds in (300, 10, 600, 10, 10**4 * 8):
        question = Solve(game, memory, fewest_moves=True)
        search = (question.result() for _ in question.run(seconds, count().__next__))
        seen += [each for each in search if each.verdict == "reachable"]
    seen.append(run_to_end(Solve(game, memory, fewest_moves=True).run(AMPLE)))
    assert (
        seen[0].moves > seen[-1].moves == seen[-1].fewest_moves_bound > seen[0].fewest_moves_bound
    )
    for before, after in pairwise(seen):
        assert before.fewest_moves_bound <= after.fewest_moves_bound <= after.moves <= before.moves
    assert run_to_end(Solve(game, memory, fewest_moves=True).run()).searched == 0


def test_at_the_caps_the_answer_is_a_range(monkeypatch):
    monkeypatch.setattr(move_fronts, "MOST_BYTES", 2_000_000)
    monkeypatch.setattr(fewest_moves, "most_width", lambda layout: 64)
    answer = solve(Game.named(), fewest_moves=True, seconds=86_400)
    assert (answer.stopped, answer.fewest_moves_proven) == ("caps", False)
    assert 12 <= answer.fewest_moves_bound < 18 <= answer.moves
