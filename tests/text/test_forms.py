"""Texts as people write them. Each form is tried on several boards, with seeded games."""

import json
import re
from pathlib import Path

import pytest

from pegsolitaire import Game, IllegalJumpError, InputError, Position, to_link
from pegsolitaire.rules.link import write_link
from pegsolitaire.text import AmbiguousError, read_jumps, read_text, write_game
from tests.text.samples import ENGLISH, diagram, drawn, namer, played, some_game

TEXTS = Path(__file__).parents[1] / "data/texts.jsonl"
CASES = [json.loads(line) for line in TEXTS.read_text("utf-8").splitlines()]


TRIANGLE = some_game("triangle", "4", 9)
CROSS = some_game("english", "c1", 12)
GAMES = [TRIANGLE, CROSS, some_game("triangle21", "13", 8), some_game("european", "b2", 7)]


def labelled(board, label, width=2):
    rows = [
        " ".join(
            (label(board.hole_at[x, y]) if cell == "." else "").rjust(width)
            for x, cell in enumerate(row)
        )
        for y, row in enumerate(board.rows)
    ]
    if board.grid == "triangle":
        rows = [" " * ((len(rows[-1]) - len(row)) // 2) + row for row in rows]
    return "\n".join(rows)


def written(game, pattern, numbering="own"):
    name = namer(game.start.board, numbering)
    return [pattern.format(*map(name, jump), n=n) for n, jump in enumerate(game.jumps, 1)]


def all_games(text, on_view=None):
    try:
        return [read_text(text, on_view).game]
    except AmbiguousError as error:
        choices = error.choices
    assert len(choices) <= 3
    return [read_text(text, on_view, reading=choice.reading).game for choice in choices]


@pytest.mark.parametrize("case", [c for c in CASES if "refused" in c], ids=lambda c: c["form"])
def test_a_form_that_is_not_read_is_refused_with_one_that_is(case):
    with pytest.raises(InputError, match=r"line \d.*like oo\.") as caught:
        read_text(case["text"])
    assert not isinstance(caught.value, IllegalJumpError)


@pytest.mark.parametrize(
    "case", [c for c in CASES if "holes" in c and "refused" not in c], ids=lambda c: c["form"]
)
def test_the_forms_found_in_public_sources_are_read(case):
    games = all_games(case["text"])
    facts = [(len(g.start.board.holes), len(g.position.pegs), len(g.jumps)) for g in games]
    assert facts[0] == (case["holes"], case["pegs"], case["jumps"])
    assert len(games) == 1 or case["may_ask"]


@pytest.mark.parametrize("on_view", ["english", "triangle"])
@pytest.mark.parametrize("case", [c for c in CASES if "position" in c], ids=lambda c: c["form"])
def test_a_players_text_is_read_or_else_no_jump_is_blamed(case, on_view):
    try:
        found = [game.position.rows() for game in all_games(case["text"], Game.named(on_view))]
    except InputError as error:
        found = [error.message.kind]
    others = set() if case["must_read"] else {"unread-list", "nothing-to-read"}
    assert {case["position"], *others} & set(found)
    assert len(found) == 1 or not case["must_read"]


@pytest.mark.parametrize(
    "pattern",
    [
        "Marble {0} jumps over {1} to land in {2}",
        "{0} jumps over {1} and lands on {2}",
        "{0} jumps {1} into {2}.",
        "{n}. Take peg #{0}, hop over #{1}, and drop it in hole #{2}.",
        'Now bring "{0}" over "{1}" into slot #{2}.',
        "Move {n}: {0} to {2}, removing {1}",
        "Move {n} - from {0} to {2}",
        "{0} to {2} over {1}",
        "{0} over {1}",
        "{0} over {1} to {2}, taking {1}",
        "Remove {1} by jumping {0} to {2}",
        "Fill {2} from {0}",
        "✓ Hop {0} to {2}",
        "from: {0}, over: {1}, to: {2}",
        '{{"from": "{0}", "to": "{2}"}},',
        "Start: {0} End: {2}",
        "{0} -> {2} (takes {1})",
        "{0}-{2} x {1}",
        "{0}-{2} ({1})",
        "{0} to {2}, 12 pegs left",
        "{n} {0} springt über {1} nach {2}",
        "Zug {n}: von {0} nach {2}",
        "Zug {n} ({0} über {1} auf {2})",
        "Le pion {0} saute par-dessus {1} et arrive en {2}.",
        "Coup n° {n} : de {0} à {2}",
        "La ficha {0} salta sobre la {1} y cae en la {2}",
        "Paso {n}: {0} a {2}",
        "{0} a {2}",
        "A peça {0} pula por cima da {1} e vai para a casa {2}",
        "Pion {0} springt over {1} naar {2}",
        "Фишка {0} прыгает через {1} на {2}",
    ],
)
def test_the_holes_that_a_line_names_fix_its_jump_whatever_the_words(pattern):
    for game, numbering in [
        (TRIANGLE, "own"),
        (TRIANGLE, "from 0"),
        (CROSS, "own"),
        (CROSS, "from 1"),
        (CROSS, "pairs"),
    ]:
        text = "\n".join(["A solution", drawn(game.start), *written(game, pattern, numbering)])
        assert read_text(text + "\nDone in 3 seconds.").game == game, text


@pytest.mark.parametrize("pattern", ["{0} over {1} to {2}", "{0} nach {2}", "de {0} à {2}"])
@pytest.mark.parametrize("between", [", ", "; then ", ". ", " und ", ", puis "])
def test_a_sentence_may_hold_several_jumps(pattern, between):
    for game in GAMES[:2]:
        text = between.join(written(game, pattern))
        assert read_jumps(text, Game(game.start)).game == game, text


@pytest.mark.parametrize("pattern", ["{0}-{2}", "{0}->{2}", "{0} to {2}", "{0}-{1}-{2}"])
@pytest.mark.parametrize("between", [" >> ", " => ", " → ", " ->\n", " - "])
def test_arrows_may_stand_between_jumps(pattern, between):
    for game in GAMES[:2]:
        text = between.join(written(game, pattern))
        if not ("->" in pattern and "->" in between and game is TRIANGLE):
            assert read_jumps(text, Game(game.start)).game == game, text


@pytest.mark.parametrize("pattern", ["[{}]", "({})", "{}"])
@pytest.mark.parametrize("numbering", ["own", "from 0", "from 1"])
def test_a_bracketed_run_is_one_pegs_move_and_a_flat_list_is_pairs(pattern, numbering):
    game = Game.named(empty="d4").play(
        "d2-d4 f3-d3 e1-e3 e4-e2 c1-e1-e3 e6-e4 g5-e5 d5-f5 g3-g5-e5 b5-d5-f5"
    )
    game = game.play("c7-c5 c4-c6 e7-c7-c5 c2-c4 a3-c3 d3-b3 a5-a3-c3")
    name = namer(game.start.board, numbering)
    runs = []
    for jump in game.jumps:
        if not runs or runs[-1][-1] != name(jump.origin):
            runs.append([name(jump.origin)])
        runs[-1].append(name(jump.landing))
    flat = [[name(end) for jump in game.jumps for end in jump[::2]]]
    for lists in [runs, flat]:
        text = "\n".join(pattern.format(", ".join(run)) for run in lists)
        assert read_jumps(text, Game(game.start)).game == game, text


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        ("{} {}", "up down left right"),
        ("Move the peg at {} {}.", "North South West East"),
        ("{}, {}", "U D L R"),
        ("{} {}", "↑ ↓ ← →"),
        ("{1} {0}", "UP DOWN LEFT RIGHT"),
        ("{} nach {}", "oben unten links rechts"),
        ("{} vers le {}", "haut bas gauche droite"),
        ("{} hacia {}", "arriba abajo izquierda derecha"),
        ("{} para {}", "cima baixo esquerda direita"),
    ],
)
def test_a_hole_and_a_direction_are_a_jump(pattern, words):
    holes = CROSS.start.board.holes
    ways = dict(zip([(0, -1), (0, 1), (-1, 0), (1, 0)], words.split(), strict=True))
    for name in [str, namer(CROSS.start.board, "from 1"), lambda h: "{} {}".format(*holes[h])]:
        steps = [
            tuple(b - a for a, b in zip(*map(holes.get, j[:2]), strict=True)) for j in CROSS.jumps
        ]
        lines = [
            pattern.format(name(j.origin), ways[s]) for j, s in zip(CROSS.jumps, steps, strict=True)
        ]
        text = "\n".join([drawn(CROSS.start), "", str(len(lines)), *lines])
        assert read_text(text).game == CROSS, text


@pytest.mark.parametrize(
    "text",
    [
        "d2: down; f3: left",
        "1. d2 down  2. f3 left",
        "d2 jumps d3\nf3 jumps e3",
        "x=3, y=1 -> x=3, y=3\nx=5, y=2 -> x=3, y=2",
        "row 2 column 4 to row 4 column 4\nrow 3 column 6 to row 3 column 4",
        "5跳过10到17\n12跳过11到10",
    ],
)
def test_short_forms_of_two_jumps_need_no_question(text):
    assert played(read_text(f"{ENGLISH}\n{text}")) == ["d2-d4", "f3-d3"]


def test_a_triangles_holes_may_be_lettered():
    for pattern in ["{0}-{2}", "Move {0} over {1} to {2}"]:
        text = "\n".join([drawn(TRIANGLE.start), *written(TRIANGLE, pattern, "letters")])
        assert read_text(text).game == TRIANGLE


@pytest.mark.parametrize("start", [Game.named().start, TRIANGLE.start])
def test_a_blank_among_the_pegs_of_a_named_board_is_an_empty_hole(start):
    assert read_text(drawn(start, "o  ")).game.start == start


def test_directions_follow_the_board_as_it_is_drawn():
    assert played(read_text("Board: triangle\n4 NE\n6 left\n1 down-right")) == ["4-1", "6-4", "1-6"]
    assert played(read_text("oo.\n..o\n...\na1 right down")) == ["a1-c1", "c1-c3"]
    assert played(read_text("Grid: diagonal\noo.\n.o.\n...\na1 down right")) == ["a1-c3"]


@pytest.mark.parametrize(
    "pattern", ["{n}. {0}-{2}", "{n}) {0} to {2}", "Move {n}: {0}-{2}", "{n}  {0}-{2}"]
)
@pytest.mark.parametrize("columns", [2, 3])
def test_steps_in_columns_are_played_in_the_order_of_their_numbers(pattern, columns):
    for game in GAMES:
        steps, height = written(game, pattern), -(-len(game.jumps) // columns)
        text = "\n".join("".join(s.ljust(20) for s in steps[y::height]) for y in range(height))
        assert read_jumps(text, Game(game.start)).game == game, text


@pytest.mark.parametrize("symbols", [("o", ".", " "), ("1", "0", "2"), ("X", "O", " ")])
@pytest.mark.parametrize(
    "caption", ["", "{0} to {2}", "\nStep {n}:", "\n", "-----------", "Move {n}: {0}-{2}"]
)
def test_diagrams_that_differ_by_one_jump_are_a_game(symbols, caption):
    for game in GAMES[:2]:
        parts = [drawn(game.start, symbols)]
        for line, position in zip(written(game, caption), game.positions[1:], strict=True):
            parts += [line] * bool(line) + [drawn(position, symbols)]
        assert read_text("\n".join(parts)).game == game, "\n".join(parts)
        if "{0}" in caption:
            assert read_text("\n".join(parts[1:])).game == game


def test_diagrams_may_stand_side_by_side_or_each_on_one_line():
    game = some_game("english", "d4", 3)
    boards = [drawn(position, ("·", "o", " ")).split("\n") for position in game.positions]
    assert read_text("\n".join(map("     ".join, zip(*boards, strict=True)))).game == game
    assert read_text("\n".join(position.rows() for position in game.positions)).game == game


def test_a_last_diagram_checks_the_jumps_above_it():
    start, end, jumps = drawn(CROSS.start), drawn(CROSS.position), written(CROSS, "{0}-{2}")
    assert read_text("\n".join([start, *jumps, end])).game == CROSS
    with pytest.raises(InputError, match="do not lead to the diagram at line 19"):
        read_text("\n".join([start, *jumps[:-1], end]))


@pytest.mark.parametrize(
    ("game", "numbering", "width"),
    [
        (TRIANGLE, "from 1", 3),
        (TRIANGLE, "from 0", 2),
        (TRIANGLE, "letters", 1),
        (TRIANGLE, "hex", 1),
        (TRIANGLE, "backwards", 2),
        (CROSS, "from 0", 2),
        (CROSS, "own", 2),
        (CROSS, "backwards", 3),
    ],
)
def test_a_key_gives_the_board_and_the_names_of_its_holes(game, numbering, width):
    key = labelled(game.start.board, namer(game.start.board, numbering), width)
    for pattern in ["{0}-{2}", "Jump {0} over {1} to {2}"]:
        jumps = "\n".join(written(game, pattern, numbering))
        for text in [f"Holes:\n{key}\n\n{jumps}", f"{key}\n\n{drawn(game.start)}\n{jumps}"]:
            assert read_text(text).game == game, text


@pytest.mark.parametrize("mark", [".", "_", "*", "--"])
@pytest.mark.parametrize(
    ("game", "numbering"),
    [(TRIANGLE, "hex"), (TRIANGLE, "letters"), (TRIANGLE, "from 0"), (CROSS, "from 1")],
)
def test_pegs_may_be_drawn_as_the_names_of_their_holes(game, numbering, mark):
    name = namer(game.start.board, numbering)
    texts = [
        labelled(p.board, lambda hole, p=p: name(hole) if hole in p.pegs else mark)
        for p in game.positions
    ]
    assert read_text(texts[5]).game.start == game.positions[5], texts[5]
    assert read_text("\n".join([texts[0], *written(game, "{0}-{2}", numbering)])).game == game
    assert read_text("\n\n".join(texts)).game == game


@pytest.mark.parametrize("peg", ["o", "X", "●", "1"])
@pytest.mark.parametrize(("box", "rule"), [("| {} |", "+---+"), ("│{}│", "├─┤"), ("[{}]", "")])
def test_a_blank_box_is_an_empty_hole(peg, box, rule):
    for rows in [CROSS.position.rows(), "oo.o-/-oo.o/-....", "o.o/ooo"]:
        lines = []
        for row in rows.split("/"):
            indent = " " * (len(box.format("o")) - bool(rule)) * (len(row) - len(row.lstrip("-")))
            boxes = [box.format(peg if cell == "o" else " ") for cell in row.strip("-")]
            lines.append(indent + re.sub(r"([|│])\1", r"\1", "".join(boxes)))
            lines.append(indent + rule[:-1] * len(boxes) + rule[-1:])
        assert read_text("\n".join(lines)).game.start.rows() == rows, "\n".join(lines)


@pytest.mark.parametrize("symbols", ["+.#", "*o.", "Xo#", "@_ ", "PE-", "o.#", "o.x", "qz."])
@pytest.mark.parametrize("rows", ["-ooo-/ooooo/ooo.o/-ooo-", "--oo/o.oo/oooo/ooo-/oo--"])
@pytest.mark.parametrize("header", ["", "all\n5\n", "Level 3\n4 5\n", "ok\n"])
def test_a_drawn_board_with_one_empty_hole_needs_no_question(symbols, rows, header):
    assert read_text(header + diagram(rows, symbols, " ")).game.start.rows() == rows


@pytest.mark.parametrize("pegs", ["..o...o..", "..oo.o...", "ooo...ooo"])
def test_o_and_dot_keep_their_meanings_beside_a_wall(pegs):
    rows = f"---...---/........./{pegs}/........./---...---"
    assert read_text("1\n" + diagram(rows, "o.#")).game.start.rows() == rows


@pytest.mark.parametrize("start", [Game.named().start, TRIANGLE.start])
def test_one_o_among_dots_is_a_question_that_offers_the_start_first(start):
    first, second = all_games(drawn(start, ".o "))
    assert (first.start, len(second.start.pegs)) == (start, 1)


def test_a_count_above_or_below_a_board_of_digits_is_no_row():
    for game in [some_game("triangle", "4", 1), some_game("english", "c1", 1)]:
        text = "\n".join(["1", diagram(game.start.rows(), "10 "), "1", str(game.jumps[0])])
        assert (
            read_text(text.removeprefix("1\n") if game.start == CROSS.start else text).game == game
        )


def test_a_short_list_for_the_triangle_is_not_blamed_on_the_english_board():
    assert read_text("4-1 6-4").game == Game.named("triangle", "1").play("4-1 6-4")
    with pytest.raises(IllegalJumpError, match=r"jump 2 \(6-5\).*15-hole triangle"):
        read_text("4-1 6-5")


def test_a_jump_that_counts_up_is_not_taken_for_column_labels():
    start = Game.named("english", "e1").start
    assert played(read_text(f"{drawn(start)}\n1 2 3")) == ["c1-e1"]


def test_no_question_has_more_than_three_answers():
    assert len(all_games("+%&+\n%%+&\n&++%")) == 3


def test_a_saved_game_of_tathams_stands_where_it_was_saved():
    save = (
        "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    :4:Pegs\n"
        "PARAMS  :8:7x7cross\nCPARAMS :8:7x7cross\nSEED    :3:123\n"
        f"DESC    :49:{diagram(ENGLISH, 'PHO').replace(chr(10), '')}\nNSTATES :1:6\nSTATEPOS:1:5\n"
        "MOVE    :7:1,3-3,3\nRESTART :1:P\nMOVE    :7:3,1-3,3\nMOVE    :7:5,2-3,2\n"
        "MOVE    :7:4,0-4,2\n"
    )
    assert played(read_text(save)) == ["d2-d4", "f3-d3"]
    for damaged in [save[:150], save[:-45], save.replace("Pegs", "Mines")]:
        with pytest.raises(InputError, match=r"cut short|49 cells"):
            read_text(damaged)


@pytest.mark.parametrize("pattern", ["{0}-{2}", "Peg {0} jumps to {2}", "{0} über {1} nach {2}"])
@pytest.mark.parametrize("game", GAMES, ids=lambda game: str(len(game.start.board.holes)))
def test_a_misprint_is_named_at_its_jump_whichever_board_is_open(pattern, game):
    lines = written(game, pattern)
    open_game = Game.named("wiegleb")
    assert read_text("\n".join(lines), open_game).game.jumps == game.jumps
    lines[6] = lines[6].rpartition(game.jumps[6].landing)[0] + game.jumps[6].origin
    with pytest.raises(IllegalJumpError) as caught:
        read_text("\n".join(lines), open_game)
    assert caught.value.number == 7
    assert re.findall(r"\w?\d+", caught.value.jump) == re.findall(r"\w?\d+", lines[6])


@pytest.mark.parametrize(
    "line",
    [
        "Marble 9 jumps over 8 to land in 77",
        "Marble 9 hops somewhere near 1",
        "Stein 9 nach 1",
        "9 sideways\n12 sideways",
        "9 up",
    ],
)
def test_a_line_that_names_holes_is_never_skipped(line):
    with pytest.raises(InputError):
        read_text(f"{drawn(TRIANGLE.start)}\nMarble 11 jumps over 7 to land in 4\n{line}")


@pytest.mark.parametrize("line", ["c3 omhoog", "Then f3 goes to the middle", "Zet c3 d9"])
def test_a_line_that_names_a_lettered_hole_is_never_skipped(line):
    with pytest.raises(InputError):
        read_text(f"d2-d4\n{line}")


@pytest.mark.parametrize(
    "line",
    [
        "The last peg is on d4.",
        "Found 5 solutions in 17 seconds",
        "30 pegs left",
        "Pegs left: 30",
        "Start d4, finish d4",
        "Page 5, figure 17",
        "A solution I found",
        "Time: 0.5 s",
    ],
)
def test_a_remark_on_the_game_is_no_jump(line):
    for jumps in ["d2-d4\nf3-d3", "5-17\n12-10"]:
        for text in [f"{line}\n{jumps}", f"{jumps}\n{line}"]:
            assert played(read_text(text)) == ["d2-d4", "f3-d3"]


@pytest.mark.parametrize(
    ("text", "holes", "jumps"),
    [
        (" o o\no . o\n o o", 7, 6),
        ("   o\n  o o\n o . o\n  o o\n   o", 9, 14),
        ("o o o\n o . o\n  o o o", 9, 14),
        ("    o\n o o o o\n  o . o\n o o o o\n    o", 13, 30),
        ("Grid: triangle\noo\no.o\noo", 7, 6),
    ],
)
def test_staggered_rows_lie_on_the_triangular_grid(text, holes, jumps):
    board = read_text(text).game.start.board
    assert (board.grid, len(board.holes), len(board.jumps)) == ("triangle", holes, jumps)


@pytest.mark.parametrize("name", ["asymmetric", "square36", "hexagon", "triangle28"])
def test_the_newer_named_boards_read_as_they_are_drawn(name):
    start = Game.named(name).start
    for symbols in [("o", ".", " "), ("1", "0", " "), ("*", "-", " ")]:
        text = drawn(start, symbols)
        assert read_text(text).game.start == start, text
    if name == "hexagon":
        assert read_text(re.sub("(?m)^ +", "", text)).game.start == start


def test_a_large_board_has_columns_to_p_and_rows_of_two_digits():
    rows = ["-" * 13 + "o.o"] * 13 + ["." * 13 + "ooo"] * 3
    header = "    " + " ".join("abcdefghijklmnop")
    lines = [f"{y:>2}  {' '.join(row)}" for y, row in enumerate(rows, 1)]
    reading = read_text("\n".join([header, *lines, "o15-o13"]))
    assert (reading.game.start.rows(), played(reading)) == ("/".join(rows), ["o15-o13"])
    assert read_text("\n".join(lines)).game.start == reading.game.start


@pytest.mark.parametrize(
    "name", ["Ann\u2019s \u2013 cross", "x = peg, o = empty", "d2-d4", "十字 ²"]
)
def test_a_boards_name_survives_links_and_exported_text(name):
    for game in [CROSS, Game(Position.from_rows("oo.", "diagonal"))]:
        link = write_link(game, name)
        for text in [
            write_game(game, name=name),
            *(f"Try https://example.org/{link}{end} It is hard" for end in [".", ")", "%20", ","]),
        ]:
            reading = read_text(text)
            assert (reading.game, reading.name) == (game, name), text
        assert reading.link == link
    assert read_text(to_link(CROSS)).name == ""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"grid": "hex"}, "grid"),
        ({"reading": "peg="}, "peg="),
        ({"reading": "rows=wavy"}, "rows="),
        ({"reading": 3}, "reading"),
        ({"game": 3}, "game"),
        ({"text": None}, "text"),
    ],
)
def test_a_bad_argument_is_refused_by_name(arguments, cause):
    with pytest.raises(InputError, match=cause):
        read_text(**{"text": "oo.", **arguments})
