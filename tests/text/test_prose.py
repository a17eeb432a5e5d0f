"""Solutions with the sentences that players write around them."""

import pytest

from pegsolitaire import Game, InputError
from pegsolitaire.text import read_text
from tests.text.samples import diagram, some_game
from tests.text.test_forms import all_games, written

OPENINGS = [
    "Start with hole {} empty.",
    "Start with hole {} empty, then",
    "With {} open,",
    "Leave hole #{} empty:",
    "Hole {} is the empty one!",
    "Empty hole: {}\n",
    "Empty hole: {}.",
    "Remove peg {} to start.",
    "First, remove the peg from hole {}.",
    "Take out peg number {}.",
    "Put a peg in every hole except {}.",
    "Fill all the holes but {}.",
    "I always begin with position {} vacant and it works every time.",
    "My grandfather taught me this in 1962. The empty hole is {}.",
    "The holes are numbered 1-15, top to bottom, left to right. Hole {} starts empty.",
    "Number the holes from 1 to 15 and leave {} empty.",
    "Label the holes 1 through 15.\nThe hole at {} is blank.\nHere are the moves:\n",
    "Row 1: 1\nRow 2: 2 3\nRow 3: 4 5 6\nOpen hole is {}.\n",
    "The goal is to leave one peg on the board. Begin with {} empty.",
    "Fill holes 1 to 15, then take out peg {}.",
    "Empieza con el hueco {} vacío, luego",
    "Loch {} bleibt leer.",
    "Nummeriere die Löcher von 1 bis 15. Am Anfang ist Loch {} frei.",
    "Laissez le trou {} vide.",
    "Numérotez les trous de 1 à 15. Retirez le pion {}.",
    "Numera los agujeros del 1 al 15. Quita la ficha {}.",
    "Deixe o buraco {} vazio.",
]
PATTERNS = [
    ("{0}-{2}", ", "),
    ("{0} to {2}", "\n"),
    ("Jump {0} over {1} into the empty hole {2}.", " "),
    ("Move {0} to the empty hole {2} and remove {1}.", " "),
]


@pytest.mark.parametrize("opening", OPENINGS)
def test_a_sentence_may_say_which_hole_starts_empty(opening):
    for empty, on_view in [("1", "english"), ("13", "triangle")]:
        game = some_game("triangle", empty, 6)
        for pattern, between in PATTERNS:
            text = f"{opening.format(empty)} {between.join(written(game, pattern))}"
            found = read_text(text, Game.named(on_view)).game
            assert (found.start, found.jumps) == (game.start, game.jumps), text


@pytest.mark.parametrize(
    "text",
    [
        "Start with the centre hole empty. d2-d4, f3-d3",
        "Start with d4 empty d2-d4 f3-d3",
        "Take out d4. d2-d4, f3-d3",
        "Number the holes 1 to 33. Leave hole 17 empty and finish in 17. 5-17, 12-10",
        "Hole 44 is empty. 42-44, 63-43",
        "to,from\nd4,d2\nd3,f3",
        "Board: english\nstep;to;over;from\n1;17;10;5\n2;10;11;12",
        "To\tFrom\n(3,3)\t(3,1)\n(3,2)\t(5,2)\nEmpty: d4",
    ],
)
def test_the_words_fit_the_notation_of_the_jumps(text):
    game = all_games(text, Game.named("triangle"))[0]
    assert (game.start, game.jumps) == (Game.named().start, Game.named().play("d2-d4 f3-d3").jumps)


@pytest.mark.parametrize(
    "title",
    [
        "Solution 1 out of 5",
        "Free solver 2",
        "Move 12.",
        "Except for luck, 1 try",
        "Worked out in 12 minutes",
        "Finish in the centre of the triangle",
        "Triangle board 15 with hole 1 empty",
    ],
)
def test_a_title_is_not_taken_for_the_empty_hole(title):
    game = Game.named("triangle").play("4-1 6-4")
    assert read_text(f"{title}\n4-1\n6-4", Game(game.start)).game.jumps == game.jumps


@pytest.mark.parametrize(
    "text",
    [
        "4 (1)\n6 (4)",
        "Holes 4, 2, 1\nHoles 6, 5, 4",
        "D to A, remove B\nF to D, remove E",
        "4 to 1 in the top row\n6 to 4",
    ],
)
def test_a_first_jump_is_not_taken_for_the_setting_up(text):
    game = Game.named("triangle").play("4-1 6-4")
    assert read_text(text, Game(game.start)).game.jumps == game.jumps


def test_a_count_of_pegs_does_not_make_a_jump_a_range_of_holes():
    text = "1 to 3, 31 pegs left\n10 to 2, 30 pegs left"
    assert len(read_text(text, Game.named("english", "e1")).game.jumps) == 2


def test_a_damaged_first_row_of_a_table_is_never_skipped():
    with pytest.raises(InputError, match="inf,5"):
        read_text("to,from\ninf,5\n10,12\n11,3\n6,18")


def test_a_stated_hole_is_never_swapped_for_another():
    with pytest.raises(InputError):
        read_text("Start with hole 5 empty. 4-1, 6-4, 1-6, 7-2")


@pytest.mark.parametrize("symbols", ["102", "120", "210"])
@pytest.mark.parametrize("rows", ["-ooo-/oo.oo/o..oo/-ooo-", "--oo/o.oo/oooo/ooo-/oo--"])
def test_a_drawn_board_of_digits_is_read_rightly_or_asked_about(rows, symbols):
    assert rows in [game.start.rows() for game in all_games(diagram(rows, symbols, " "))]


def test_a_triangle_that_is_padded_with_zeros_is_offered():
    text = "0 0 0 0 0 0 0 0 0\n0 0 0 1 0 1 0 0 0\n0 0 1 0 1 0 1 0 0\n"
    text += "0 1 0 1 0 1 0 1 0\n1 0 1 0 1 0 1 0 1"
    assert Game.named("triangle").start in [game.start for game in all_games(text)]
