import json
import random
import re
from dataclasses import asdict
from xml.etree import ElementTree

import pytest

from pegsolitaire import Answer, Game, Position, Verdict, check, hint, make_puzzle, review, solve
from pegsolitaire.drawing.diagram import UNIT, Marks, diagram
from pegsolitaire.drawing.sheet import game_sheet
from pegsolitaire.solver.steps import run_to_end
from pegsolitaire.wire import game_from_data
from pegsolitaire.worker.ops import OPS
from tests.rules.shapes import GRIDS, random_game

ROW = Game("oo.o.", "e1")


def dots(svg, kind):
    paths = ElementTree.fromstring(svg).findall(f".//*[@class='{kind}']")
    return [
        (int(x), int(y)) for path in paths for x, y in re.findall(r"M(\d+) (\d+)", path.get("d"))
    ]


def texts(svg):
    return [text.text for text in ElementTree.fromstring(svg).findall(".//{*}text")]


@pytest.mark.parametrize("grid", GRIDS)
def test_a_position_draws_each_peg_and_hole_in_its_place_inside_the_picture(grid):
    dice = random.Random(grid)
    for _ in range(8):
        game = random_game(dice, grid)
        position, svg = game.position, game.position._repr_svg_()
        at = {n: (round(x * UNIT), round(y * UNIT)) for n, (x, y) in position.board.places.items()}
        assert set(dots(svg, "peg")) == {at[name] for name in position.pegs}
        assert set(dots(svg, "cup")) == {at[name] for name in at.keys() - position.pegs}
        assert sorted(texts(svg)) == sorted(at)
        left, top, width, height = map(int, ElementTree.fromstring(svg).get("viewBox").split())
        assert all(left < x < left + width and top < y < top + height for x, y in at.values())
        assert len(dots(game_sheet(game), "mover")) == game.moves


def test_a_picture_says_what_it_shows():
    label = ElementTree.fromstring(Game.named()._repr_svg_()).get("aria-label")
    assert label == "32 pegs on the English board, with d4 empty. Goal: one peg on d4"


def test_a_label_stays_text_and_a_diagram_needs_no_style_or_id():
    marks = Marks(ROW.play("a1-c1 d1-b1").jumps, ["e1"], ["a1", "b1"], ["d1"])
    root = ElementTree.fromstring(diagram(ROW.start, '"<b>&', marks))
    assert root.get("aria-label") == '"<b>&'
    assert not [each for each in root.iter() if {"style", "id"} & {*each.attrib}]
    assert [text.text for text in root.findall(".//{*}text")] == ["1", "2"]


def test_an_answer_draws_its_line_under_its_verdict():
    assert "1. a1-c1-e1" in texts(solve(ROW)._repr_svg_())
    assert "1. a1-c1" in texts(hint(ROW)._repr_svg_())
    lost = texts(solve(Game("oo.o", "a1"))._repr_svg_())
    assert "Verdict: impossible (class); the best line ends with 1 peg." in lost
    assert Answer()._repr_svg_() is None


def test_an_answer_prints_in_a_line_or_two():
    assert str(solve(ROW)) == "reachable, ending with 1 peg\na1-c1-e1"
    assert repr(check(Position.from_rows("o.o"))) == "<Answer: impossible (stuck)>"
    assert str(Answer(Verdict.UNDECIDED, stopped="caps")) == "undecided (the search gave up)"


def test_an_answer_is_still_plain_data():
    assert json.loads(json.dumps(asdict(solve(ROW))))["jumps"][0] == ["a1", "b1", "c1"]


def test_a_seed_gives_the_puzzle_that_the_page_gets():
    on_the_page = run_to_end(
        OPS["puzzle"]({"difficulty": "easy", "seed": 7, "board": "triangle"}, None)
    )["game"]
    assert make_puzzle(7, "easy", "triangle") == game_from_data(on_the_page)


def test_a_map_gives_each_part_one_number_and_ties_holes_that_lie_apart():
    svg = diagram(
        Position.from_rows("oooooo"), "", Marks(regions=[("b1", "c1", "d1"), (), ("a1", "e1")])
    )
    assert [text.text for text in ElementTree.fromstring(svg).findall(".//{*}text")] == ["1", "3"]
    assert dots(svg, "region-number") == [(2 * UNIT, 0), (0, 0)]
    assert svg.count(f'd="M0 0L{4 * UNIT} 0"') == 2  # the tie and its outline
    assert len(dots(svg, "peg")) == 6


def test_a_review_draws_its_staircase_and_both_endings_of_each_mistake():
    svg = review(Game(".oo.o", jumps="c1-a1"))._repr_svg_()
    captions = {"Best after c1-a1: 2 pegs", "After b1-d1 instead: the goal", "1 peg", "2 pegs"}
    assert captions <= set(texts(svg))
    assert ElementTree.fromstring(svg).find(".//*[@class='stairs']").get("d").count("H") == 2
