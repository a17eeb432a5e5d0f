import zlib
from collections import Counter
from datetime import date, timedelta
from statistics import mean

import pytest

from datatools import days
from datatools.kinds import choose, shape_of
from pegsolitaire import Game, InputError, Position, check, daily_puzzle, solve
from pegsolitaire.puzzles.daily import FILE, FIRST_DAY, read, rows
from pegsolitaire.puzzles.designs import COURSE, FIGURES
from pegsolitaire.puzzles.grading import GRADES
from pegsolitaire.rules.game import group_moves
from tests.model import Model

LISTED = {id: read(row) for id, row in rows().items()}
IDS = [id for id in LISTED if str(FIRST_DAY) <= id < "spare"]
DAYS = [LISTED[id] for id in IDS]
SPARES = [puzzle for id, puzzle in LISTED.items() if id.startswith("spare")]
CHOSEN = DAYS + SPARES
FIXED = {shape_of(design.game.start) for design in FIGURES + COURSE}


def wins(puzzle):
    model = Model(puzzle.start.rows(), puzzle.start.board.grid)
    return model.replay(puzzle.line) == puzzle.goal.finish


def test_two_years_of_days_follow_each_other_with_each_weekdays_kind():
    assert [str(FIRST_DAY + timedelta(n)) for n in range(7 * 105)] == IDS
    assert [p.kind for p in DAYS] == [kind.name for kind in days.WEEK] * 105
    assert all(max(map(len, group_moves(p.line))) >= 5 for p in DAYS if p.kind == "run")


def test_every_listed_line_wins():
    assert all(map(wins, LISTED.values()))


def test_no_two_are_alike_and_none_is_in_the_course():
    shapes = Counter(shape_of(puzzle.start) for puzzle in CHOSEN)
    assert max(shapes.values()) == 1
    assert FIXED.isdisjoint(shapes)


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
    assert Counter(puzzle.grade for puzzle in SPARES) == dict.fromkeys(GRADES[:4], 24)


@pytest.mark.parametrize("grade", ["hard", "expert"])
def test_the_harder_spare_puzzles_are_of_mixed_kinds_and_finishes(grade):
    own = [puzzle for puzzle in SPARES if puzzle.grade == grade]
    assert len({(puzzle.kind, puzzle.start.board) for puzzle in own}) == 4
    assert len({puzzle.goal for puzzle in own}) >= 6


def test_in_a_sample_few_first_jumps_win_and_par_is_the_fewest_moves():
    for puzzle in CHOSEN[::19]:
        verdicts = [check(puzzle.play(jump)).verdict for jump in puzzle.start.legal_jumps()]
        assert 3 * verdicts.count("reachable") <= len(verdicts)
        answer = solve(puzzle, fewest_moves=True, seconds=600)
        assert (answer.moves, answer.fewest_moves_proven) == (puzzle.par, True)


def test_the_search_gives_the_listed_puzzles_again():
    for weekday in (0, 2):
        assert choose(days.WEEK[weekday], FIRST_DAY.toordinal() + weekday, FIXED) == DAYS[weekday]


def test_the_command_adds_only_the_days_that_the_list_lacks(tmp_path, monkeypatch):
    monkeypatch.setattr(days, "FILE", tmp_path / "chosen.txt")
    monkeypatch.setattr(days, "rows", lambda: {id: r for id, r in rows().items() if id != IDS[2]})
    days.make()
    written, stored = (each.read_text("utf-8").splitlines() for each in (days.FILE, FILE))
    assert [row.split()[:5] for row in written] == [row.split()[:5] for row in stored]


def test_the_listed_days_never_change():
    listed = [(id, LISTED[id].start.rows(), sorted(LISTED[id].goal.finish)) for id in IDS]
    assert zlib.crc32(str(listed).encode()) == 2455311292


def test_the_days_before_number_1_are_those_that_release_1_1_gave():
    early = (daily_puzzle(date(2026, 12, 1) + timedelta(n)) for n in range(34))
    facts = [(p.start.rows(), sorted(p.goal.finish), p.grade, p.par) for p in early]
    assert zlib.crc32(str(facts).encode()) == 1444156182


@pytest.mark.parametrize("lap", [-900, -2, 1, 2, 3000])
def test_a_date_outside_the_list_gets_a_listed_puzzle_turned_or_mirrored(lap):
    for index in [*range(0, len(DAYS), 30), len(DAYS) - 1]:
        listed, again = DAYS[index], daily_puzzle(FIRST_DAY + timedelta(lap * len(DAYS) + index))
        assert (again.kind, again.grade, again.par) == (listed.kind, listed.grade, listed.par)
        assert shape_of(again.start) == shape_of(listed.start)
        assert again != listed
        assert wins(again)


def test_a_daily_puzzle_is_an_unplayed_game_with_a_grade_and_a_par():
    puzzle = daily_puzzle("2027-01-04")
    assert (puzzle.grade, puzzle.par, puzzle.jumps) == ("easy", 4, ())
    assert {puzzle} == {Game(puzzle.start, puzzle.goal)} != {puzzle.play(puzzle.line)}


@pytest.mark.parametrize("day", ["2027-2-3", "tomorrow", 20270104])
def test_what_is_no_date_is_refused(day):
    with pytest.raises(InputError, match="is not a date written YYYY-MM-DD"):
        daily_puzzle(day)


def test_a_day_that_the_calendar_lacks_is_refused():
    with pytest.raises(InputError, match="the calendar has no day 2027-02-30"):
        daily_puzzle("2027-02-30")
