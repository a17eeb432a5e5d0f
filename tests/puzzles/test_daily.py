import zlib
from collections import Counter
from datetime import date, timedelta
from statistics import mean

import pytest

from pegsolitaire import Game, InputError, check, daily_puzzle, solve
from pegsolitaire.puzzles import make_chosen
from pegsolitaire.puzzles.choosing import shape_of
from pegsolitaire.puzzles.daily import FILE, FIRST_DAY, WEEK, fixed_shapes, listed, search_day
from pegsolitaire.puzzles.grading import GRADES
from pegsolitaire.rules.game import group_moves
from pegsolitaire.rules.position import Position
from pegsolitaire.solver.steps import run_to_end
from tests.model import Model

CHOSEN = [puzzle for puzzle in listed() if puzzle.kind != "plain"]
DAYS = [puzzle for puzzle in CHOSEN if puzzle.id != "spare"]


def test_two_years_of_days_follow_each_other_with_each_weekdays_kind():
    assert len(DAYS) >= 731
    assert [p.id for p in DAYS] == [str(FIRST_DAY + timedelta(n)) for n in range(len(DAYS))]
    assert all(p.kind == WEEK[date.fromisoformat(p.id).weekday()].name for p in DAYS)
    assert all(max(map(len, group_moves(p.game.jumps))) >= 5 for p in DAYS if p.kind == "run")


def test_every_listed_line_wins():
    for _, _, _, game in listed():
        assert (
            Model(game.start.rows(), game.start.board.grid).replay(game.jumps) == game.goal.finish
        )


def test_no_two_are_alike_and_none_is_in_the_course():
    shapes = Counter(shape_of(puzzle.game.start) for puzzle in CHOSEN)
    assert max(shapes.values()) == 1
    assert fixed_shapes().isdisjoint(shapes)


def test_a_shape_is_the_same_turned_mirrored_and_shifted():
    ell, turned, other = (
        Position.from_rows(r) for r in ("oo./o../o..", "..../ooo./..o.", "ooo/.o./...")
    )
    assert shape_of(ell) == shape_of(turned) != shape_of(other)


def test_the_week_grows_harder():
    levels = [mean(GRADES.index(p.grade) for p in DAYS[day::7]) for day in range(7)]
    weekdays, weekend = levels[:5], levels[5:]
    assert weekdays == sorted(weekdays)
    assert min(weekend) > weekdays[-1]


def test_every_grade_has_enough_spare_puzzles_for_worksheets():
    spares = Counter(puzzle.grade for puzzle in CHOSEN if puzzle.id == "spare")
    assert all(spares[grade] >= 12 for grade in GRADES[:4])


def test_in_a_sample_few_first_jumps_win_and_par_is_the_fewest_moves():
    for puzzle in CHOSEN[::19]:
        game = Game(puzzle.game.start, puzzle.game.goal)
        verdicts = [check(game.play(jump)).verdict for jump in game.start.legal_jumps()]
        assert 3 * verdicts.count("reachable") <= len(verdicts)
        answer = solve(game, fewest_moves=True, seconds=600)
        assert (answer.moves, answer.fewest_moves_proven) == (puzzle.game.moves, True)


def test_the_search_gives_the_listed_puzzles_again():
    for puzzle in DAYS[:1] + DAYS[2:3]:
        found = run_to_end(search_day(date.fromisoformat(puzzle.id), fixed_shapes()))
        assert (found.game.start, found.game.goal) == (puzzle.game.start, puzzle.game.goal)


def test_the_command_adds_only_the_days_that_the_list_lacks(tmp_path, monkeypatch):
    puzzles, file = listed(), tmp_path / "chosen.txt"
    monkeypatch.setattr(make_chosen, "FILE", file)
    monkeypatch.setattr(make_chosen, "listed", lambda: [p for p in puzzles if p != DAYS[2]])
    monkeypatch.setattr("sys.argv", ["make_chosen"])
    make_chosen.main()
    written, stored = (each.read_text("utf-8").splitlines() for each in (file, FILE))
    assert [row.split()[:5] for row in written] == [row.split()[:5] for row in stored]


def test_the_listed_days_never_change():
    days = [(p.id, p.game.start.rows(), sorted(p.game.goal.finish)) for p in DAYS[:735]]
    assert zlib.crc32(str(days).encode()) == 2455311292


def test_after_the_list_a_day_gets_a_new_puzzle_from_its_seed():
    game = daily_puzzle("2031-03-05")
    assert game == daily_puzzle(date(2031, 3, 5))
    assert check(game).verdict == "reachable"
    assert shape_of(game.start) not in {shape_of(puzzle.game.start) for puzzle in CHOSEN}


@pytest.mark.parametrize("day", ["2027-02-30", "tomorrow", 20270104])
def test_what_is_no_date_is_refused(day):
    with pytest.raises(InputError, match="is not a date written YYYY-MM-DD"):
        daily_puzzle(day)
