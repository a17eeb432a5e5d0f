"""The classic problems: each line replays, published figures hold, and a sample is redone."""

from dataclasses import replace

import pytest

from datatools import problems as make
from datatools.borrowing import lent_lines
from pegsolitaire import Game, InputError, Position, classics, count_solutions, problems
from pegsolitaire.classics import BOARDS, known
from pegsolitaire.solver.questions.problems import Problem, allowed, problem_game
from pegsolitaire.solver.steps import run_to_end
from pegsolitaire.solver.verdict.last_jumps import by_last_jumps
from pegsolitaire.solver.verdict.task import Lost, Task
from tests.model import Model, count_moves, read_cases, replayed


@pytest.mark.parametrize("name", BOARDS)
def test_a_table_has_every_allowed_problem_and_every_line_wins(name):
    rows = known(BOARDS[name])
    assert [(row.empty, row.finish) for row in rows] == allowed(BOARDS[name])
    assert "undecided" not in {row.verdict for row in rows}
    for row in (each for each in rows if each.verdict == "reachable"):
        game = problem_game(BOARDS[name], row.empty, row.finish)
        assert replayed(game, row.jumps) == replayed(game, row.plan) == {row.finish}
        assert row.fewest_moves_bound <= count_moves(row.jumps) == row.moves


@pytest.mark.parametrize(
    ("name", "solved"),
    [("english", 21), ("european", 10), ("triangle", 12), ("triangle21", 29), ("wiegleb", 35)],
)
def test_the_published_numbers_of_problems_are_solved(name, solved):
    assert sum(row.verdict == "reachable" for row in problems(name)) == solved


@pytest.mark.parametrize(
    ("name", "hole", "moves"), [("wiegleb", "e5", 22), ("english-diagonal", "d4", 15)]
)
def test_the_central_games_take_the_published_fewest_moves(name, hole, moves):
    assert [row.moves for row in known(BOARDS[name]) if row.empty == row.finish == hole] == [moves]


def test_no_problem_of_wieglebs_board_takes_more_than_the_published_moves():
    assert max(row.moves or 0 for row in problems("wiegleb")) == 23


@pytest.mark.parametrize("problem", [("wiegleb", "e1", "e1"), ("diamond", "d2", "f8")])
def test_the_two_hardest_losses_are_proved_again(problem):
    (row,) = (row for row in problems(problem[0]) if (row.empty, row.finish) == problem[1:])
    game = Game.named(*problem)
    assert row.verdict == "impossible"
    assert isinstance(run_to_end(by_last_jumps(Task.of(game.start, game.goal))), Lost)


@pytest.mark.parametrize("name", ["english", "triangle"])
def test_a_lent_line_wins_the_problem_that_it_is_lent_to(name):
    lines = [row.jumps for row in problems(name) if row.jumps][:4]
    lent = list(lent_lines(BOARDS[name], lines))
    assert len({line[1:-1] for _, line in lent}) < len({line for _, line in lent})
    for (empty, finish), line in lent:
        assert replayed(problem_game(BOARDS[name], empty, finish), line) == {finish}


def test_a_row_borrows_a_shorter_line_than_its_own():
    rows = {(row.empty, row.finish): row for row in problems()}
    rows["d4", "d4"] = replace(rows["d4", "d4"], jumps=(), moves=31)
    make.borrow(BOARDS["english"], rows)
    assert rows["d4", "d4"].moves == count_moves(rows["d4", "d4"].jumps) < 21


def test_the_english_moves_and_counts_equal_an_exhaustive_searchs():
    rows = {
        (problem_game(BOARDS["english"], r.empty, r.finish).start.rows(), r.finish): r
        for r in problems()
    }
    pairs = [
        (rows[key], c)
        for c in read_cases("english.jsonl")
        if (key := (c["position"], c["goal"])) in rows
    ]
    assert len(pairs) > 3
    for row, case in pairs:
        assert (row.moves, row.fewest_moves_proven) == (case["fewest_moves"], True)
        assert row.solutions in (None, int(case["lines"]))
    assert rows[Game.named().start.rows(), "d4"].solutions == 40_861_647_040_079_968


def test_a_search_without_the_table_gives_the_same_triangle():
    def facts(rows):
        return [(r.empty, r.finish, r.verdict, r.moves, r.fewest_moves_proven) for r in rows]

    stored, searched = problems("triangle"), problems("triangle", search=True, seconds=600)
    assert facts(stored) == facts(searched)
    assert {row.precomputed for row in stored} == {True} != {row.precomputed for row in searched}
    games = [problem_game(BOARDS["triangle"], row.empty, row.finish) for row in stored]
    assert [row.solutions for row in stored] == list(map(count_solutions, games))


def test_a_drawn_boards_problems_equal_brute_force():
    board = Position.from_rows("oooo/oooo/oooo").board
    rows = problems(board, seconds=600)
    assert {row.verdict for row in rows} == {"reachable", "impossible"}
    for row in rows:
        start = problem_game(board, row.empty, row.finish).start
        assert row.moves == Model(start.rows(), "square").fewest_moves().get(
            frozenset([row.finish])
        )


def test_the_command_takes_up_only_the_rows_that_are_open(tmp_path, monkeypatch, capsys):
    first, *rest = known(BOARDS["triangle"])
    monkeypatch.setattr(classics, "FOLDER", tmp_path)
    make.write("triangle", [Problem(first.empty, first.finish), *rest])
    monkeypatch.setattr("sys.argv", ["make", "triangle"])
    make.main()
    again, *kept = known(BOARDS["triangle"])
    assert len(capsys.readouterr().out.splitlines()) == 1
    assert (replace(first, solutions=None, jumps=again.jumps, plan=again.plan), rest) == (
        again,
        kept,
    )


@pytest.mark.parametrize("search", ["--width 4000", "--gigabytes 0.2"])
def test_the_commands_wider_searches_shorten_a_line(search, tmp_path, monkeypatch):
    row = max(known(BOARDS["triangle21"]), key=lambda row: count_moves(row.plan) - row.moves)
    longer = replace(row, jumps=row.plan, moves=count_moves(row.plan), fewest_moves_proven=False)
    longer = replace(longer, fewest_moves_bound=1)
    monkeypatch.setattr(classics, "FOLDER", tmp_path)
    make.write("triangle21", [longer])
    flags = f"--only {row.empty}-{row.finish} --again --seconds 0 {search}"
    monkeypatch.setattr("sys.argv", ["make", "triangle21", *flags.split()])
    make.main()
    (again,) = (each for each in known(BOARDS["triangle21"]) if each.jumps)
    assert again.fewest_moves_bound <= again.moves == row.moves < longer.moves
    assert again.fewest_moves_proven or "width" in search


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--processes 0", "--processes: 0 is not a whole number"),
        ("--seconds -1", "--seconds: -1 is not a number"),
        ("--windows 3", "--windows needs --width"),
        ("--only zz", "zz is not a row"),
    ],
)
def test_the_command_names_a_flag_that_it_cannot_use(flags, cause, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["make", "triangle", *flags.split()])
    with pytest.raises(SystemExit):
        make.main()
    assert cause in capsys.readouterr().err


def test_what_is_no_board_is_refused():
    with pytest.raises(InputError, match="`board` must be"):
        problems(7)
