import json

import pytest

from datatools.grades import measured
from datatools.ideas import IDEAS
from pegsolitaire import Game, solve
from pegsolitaire.puzzles.catalogue import MEASUREMENTS, catalogue
from pegsolitaire.puzzles.designs import CHAPTERS, COURSE, FIGURES
from pegsolitaire.puzzles.grading import GRADES
from pegsolitaire.wire import game_from_data
from tests.text.samples import JUMPS as BERGHOLT

CATALOGUE = catalogue()
PUZZLES = {puzzle["id"]: puzzle for puzzle in CATALOGUE["figures"] + CATALOGUE["course"]}


def pegs(puzzle):
    return puzzle["game"]["start"].count("o")


def is_solved_by(game, jumps):
    return game.goal.is_met(game.play(*jumps).position)


def test_the_classic_figures_end_in_the_centre():
    ids = [figure["id"] for figure in CATALOGUE["figures"]]
    assert ids == ["cross", "plus", "fireplace", "pyramid", "arrow", "diamond"]
    assert all(figure["game"]["goal"] == {"finish": ["d4"]} for figure in CATALOGUE["figures"])


def test_the_course_climbs_from_three_pegs_to_the_full_board():
    course = CATALOGUE["course"]
    assert len(course) >= 48
    assert pegs(course[0]) == 3
    assert game_from_data(course[-1]["game"]) == Game.named()
    assert {puzzle["grade"] for puzzle in course} == set(GRADES)


def test_a_thinking_player_finds_the_fireplace_easier_than_the_pyramid():
    assert (PUZZLES["fireplace"]["grade"], PUZZLES["pyramid"]["grade"]) == ("medium", "hard")


@pytest.mark.parametrize("idea", IDEAS)
def test_each_puzzle_of_a_chapter_needs_its_idea_and_some_other_does_not(idea):
    assert [design.id for design in CHAPTERS[idea] if not IDEAS[idea](design.game)] == []
    assert not IDEAS[idea](game_from_data(PUZZLES["square"]["game"]))


def test_no_two_puzzles_share_an_id_or_a_start():
    starts = {puzzle["game"]["start"] for puzzle in PUZZLES.values()}
    assert len(starts) == len(PUZZLES) == len(CATALOGUE["figures"]) + len(CATALOGUE["course"])
    assert set(json.loads(MEASUREMENTS.read_text())) == set(PUZZLES)


@pytest.mark.parametrize("id", PUZZLES)
def test_every_puzzle_can_be_solved_and_never_under_par(id):
    game = game_from_data(PUZZLES[id]["game"])
    answer = solve(game)
    assert is_solved_by(game, answer.jumps)
    assert answer.moves >= PUZZLES[id]["par"]


@pytest.mark.parametrize("design", [d for d in FIGURES + COURSE if d.rows.count("o") <= 12])
def test_the_table_holds_what_measuring_gives_today(design):
    assert json.loads(MEASUREMENTS.read_text())[design.id] == measured(design)


def test_the_full_boards_par_is_bergholts():
    assert is_solved_by(Game.named(), BERGHOLT)
    assert Game.named().play(*BERGHOLT).moves == PUZZLES["the-full-board"]["par"]
