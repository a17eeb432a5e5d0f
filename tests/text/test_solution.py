from itertools import pairwise

import pytest

from pegsolitaire import Game, Goal, IllegalJumpError, InputError, Position, to_link
from pegsolitaire.text import AmbiguousError, read_jumps, read_text
from tests.text.samples import (
    BERGHOLT_LETTERS,
    CONVENTIONS,
    ENGLISH,
    HOLES,
    JUMPS,
    LETTERS,
    RUNS,
    column,
    diagram,
    played,
    row,
    spelt,
)

START = Game.named()
PEGS_15 = Game.named("triangle")
PAIRS = [jump.split("-") for jump in JUMPS]
FIFTEEN = [
    "4-1",
    "6-4",
    "1-6",
    "7-2",
    "13-4",
    "2-7",
    "10-8",
    "7-9",
    "15-13",
    "12-14",
    "6-13",
    "14-12",
    "11-13",
]
# The diagrams that are most easily confused with the jumps below them.
LOOKALIKES = [CONVENTIONS[name] for name in ("contest", "course with minus one", "course")]
NAMES = {
    "algebraic": str,
    "capitals": str.upper,
    "letters": lambda hole: LETTERS[HOLES.index(hole)],
    "numbers": lambda hole: str(HOLES.index(hole) + 1),
    "digits": lambda hole: f"{column(hole) + 1}{row(hole) + 1}",
    "xy": lambda hole: f"{column(hole)},{row(hole)}",
    "bracketed": lambda hole: f"({column(hole)}, {row(hole)})",
}


def numbered(pattern, items):
    return "\n".join(pattern.format(number, item) for number, item in enumerate(items, 1))


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    "joiner", ["-", " - ", "\u2013", "\u2014", "->", " -> ", " → ", " to ", "*"]
)
def test_bergholts_solution_reads_in_every_notation(name, joiner):
    for runs in [RUNS, PAIRS]:
        for between in [" ", ", ", "\n"]:
            text = spelt(runs, NAMES[name], joiner, between)
            assert played(read_jumps(text, START)) == JUMPS, text


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    "pattern",
    [
        "{}. {}",
        "{}.{}",
        "{}) {}",
        "{}: {}",
        "({}) {}",
        "Step {}: {}",
        "Move {}: {}",
        "{}\t{}",
        "{} {}",
    ],
)
def test_step_numbers_are_not_holes(name, pattern):
    text = numbered(pattern, spelt(RUNS, NAMES[name], "-", "\n").split("\n"))
    assert played(read_jumps(text, START)) == JUMPS
    assert played(read_text(f"Bergholt's 18-move solution (1912)\n\n{text}")) == JUMPS
    if "." in pattern or ")" in pattern:
        assert played(read_jumps(text.replace("\n", " "), START)) == JUMPS


@pytest.mark.parametrize(
    "text",
    [
        BERGHOLT_LETTERS,
        BERGHOLT_LETTERS.replace(",", ", "),
        BERGHOLT_LETTERS.replace(",", "\n"),
        BERGHOLT_LETTERS.replace(",", "/", 3),
        "Solution: " + BERGHOLT_LETTERS,
        spelt(PAIRS, str, ""),
        spelt(RUNS, str, "x"),
        spelt(PAIRS, str.upper, "X", ","),
        spelt(PAIRS, str, " ", "\n"),
        spelt(PAIRS, str, " ", " "),
        spelt(RUNS, str, " ", ", "),
        spelt(PAIRS, NAMES["numbers"], "-", ","),
        spelt(PAIRS, NAMES["numbers"], " ", "\n"),
        spelt(PAIRS, NAMES["xy"], "-", ","),
        spelt(PAIRS, NAMES["xy"], " ", "\n").replace(",", " "),
        "from,to\n" + spelt(PAIRS, str, ",", "\n"),
        "step,from,to\n" + numbered("{},{}", spelt(PAIRS, NAMES["numbers"], ",", "\n").split()),
        ", ".join(f"({spelt(pairwise(r), NAMES['numbers'], '-', ', ')})" for r in RUNS),
        str(JUMPS),
        numbered('"{}","{}"', spelt(PAIRS, NAMES["numbers"], '","', "\n").split()),
        "No. 12\n" + " ".join(JUMPS),
        "Solution: " + " ".join(JUMPS),
        "\n".join(f"- {jump}" for jump in JUMPS),
        "\n".join(f"{jump}  # a remark" for jump in JUMPS),
        "\n".join(f"{jump} (a remark)" for jump in JUMPS),
        "Phase one\n" + " ".join(JUMPS[:9]) + "\nPhase 2\n" + " ".join(JUMPS[9:]) + "\nThe end.",
        " ".join(JUMPS).replace("-", "-\n", 2),
        " ".join("-".join(jump) for jump in START.play(*JUMPS).jumps),
        "\n".join("{} jumps over {} to {}".format(*jump) for jump in START.play(*JUMPS).jumps),
    ],
    ids=lambda text: repr(text[:30]),
)
def test_a_solution_reads_the_same_however_it_is_dressed(text):
    assert played(read_jumps(text, START)) == JUMPS
    assert played(read_text(text)) == JUMPS
    for symbols in LOOKALIKES:
        assert played(read_text(f"{diagram(ENGLISH, symbols, ' ')}\n{text}")) == JUMPS, symbols


@pytest.mark.parametrize(
    "text",
    [
        "d2-d4",
        "d2d4",
        "D2 → D4",
        "d2xd4",
        "e-x",
        "ex",
        "5-17",
        "42-44",
        "42*44",
        "1. d2-d4",
        "1 d2-d4",
    ],
)
def test_one_jump_is_enough_to_tell_the_notation(text):
    assert played(read_jumps(text, START)) == ["d2-d4"]
    assert played(read_text(text)) == ["d2-d4"]


@pytest.mark.parametrize("text", ["ox", "o-x", "Ox", "O-x"])
def test_letters_that_look_like_cells_are_jumps(text):
    assert played(read_text(text)) == ["b4-d4" if text[0] == "o" else "f4-d4"]


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize(
    "pattern",
    ["{}-{}", "{} to {}", "Move peg {} to hole {}", "{} {}", "({}, {})", "{} -> {}", "{}x{}"],
)
def test_triangle_holes_count_from_one_or_zero(pattern, first):
    jumps = [pattern.format(*(int(end) - 1 + first for end in j.split("-"))) for j in FIFTEEN]
    for text in [
        "\n".join(jumps),
        ", ".join(jumps),
        numbered("{}. {}", jumps),
        numbered("{} {}", jumps),
    ]:
        assert played(read_jumps(text, PEGS_15)) == FIFTEEN, text
        assert played(read_text(text, PEGS_15)) == FIFTEEN, text
        for symbols in LOOKALIKES:
            start = diagram(PEGS_15.start.rows(), symbols, " ")
            assert played(read_text(f"{start}\n{text}")) == FIFTEEN, (symbols, text)


def test_the_projects_own_notation_comes_first():
    assert played(read_jumps("d6-d4", START)) == ["d6-d4"]
    assert played(read_jumps("d6-d4", START, reading="jumps=bottom")) == ["d2-d4"]


def test_rows_count_from_the_bottom_when_only_that_is_legal():
    reading = read_jumps("c5-c7", Game.named("european"))
    assert played(reading) == ["c3-c1"]
    assert reading.notes == (
        "Played 1 jump written as rows counted from the bottom, starting with c3-c1.",
    )


def test_a_diagrams_labels_name_the_holes_of_its_jumps_and_goal():
    rows = [f"{7 - y} {' '.join(line)}" for y, line in enumerate(ENGLISH.split("/"))]
    game = read_text("\n".join([*rows, "  a b c d e f g", "Goal: d7", "d6-d4"])).game
    assert (str(game.jumps[0]), game.goal) == ("d2-d4", Goal.on("d1"))


@pytest.mark.parametrize(
    ("text", "rows", "readings"),
    [
        ("3,1-3,3", ENGLISH, {"jumps=xy": "d2-d4", "jumps=rc": "b4-d4"}),
        (
            "31-33",
            "--ooo--/--ooo--/oo.oooo/ooooooo/ooooooo/--ooo--/--oo.--",
            {"jumps=numbers": "c7-e7", "jumps=digits": "c1-c3"},
        ),
    ],
)
def test_two_legal_readings_are_both_named_and_either_can_be_picked(text, rows, readings):
    game = Game(Position.from_rows(rows))
    with pytest.raises(AmbiguousError) as caught:
        read_jumps(text, game)
    assert [choice.reading for choice in caught.value.choices] == list(readings)
    for reading, jump in readings.items():
        assert reading in str(caught.value)
        assert jump in str(caught.value)
        assert played(read_jumps(text, game, reading=reading)) == [jump]


def test_a_rare_notation_is_believed_of_a_long_list_and_only_offered_for_a_short_one():
    from_zero = spelt(RUNS, lambda hole: str(HOLES.index(hole)))
    assert played(read_jumps(from_zero, START)) == JUMPS
    with pytest.raises(IllegalJumpError, match="jumps=numbers0"):
        read_jumps("4-16", START)


@pytest.mark.parametrize(
    ("text", "number", "why"),
    [
        ("d2-d4 d2-d4", 2, "no peg on d2"),
        ("d2-d4 f3-d3 d1-d3", 3, "no peg on d2 to jump over"),
        ("d1-d3", 1, "d3 is not empty"),
        ("b2-d4", 1, "no hole 'b2'"),
        ("c3-e5", 1, "a row or a column"),
        ("d3-d4", 1, "exactly one hole"),
        ("d2-d4 z9-d3", 2, "no hole 'z9'"),
        ("5-17 12-10 5-17", 3, "no peg on d2 (read as holes 1 to 33)"),
        ("42-44 63-43 42-44", 3, "no peg on d2"),
        ("ex,lj,ex", 3, "no peg on d2"),
        ("d2-d4-d6", 2, "d6 is not empty"),
    ],
)
def test_an_illegal_jump_is_reported_with_its_number_and_why(text, number, why):
    for read in [read_jumps, read_text]:
        with pytest.raises(IllegalJumpError) as caught:
            read(text, START)
        assert caught.value.number == number
        assert why in str(caught.value)


@pytest.mark.parametrize(
    "text",
    [
        "d2",
        "d2-",
        "-d4",
        "d2-d4 f3",
        "d2-d4 banana",
        "banana",
        "d2-d4\nf3-dd3",
        "d2-d4\nf3-d3 perhaps",
        "d2-d4\nf3-d9 perhaps",
        "d2-d4\nMove f3",
        "d2-d4 12-10",
        "d2-d4 ?",
        "ex,lj\nmGZ",
        "5-17 12-100",
        "5-17\n12-1000",
        "...",
    ],
)
def test_no_part_of_a_list_is_silently_passed_over(text):
    with pytest.raises(InputError):
        read_jumps(text, START)


def test_skipped_lines_are_named_in_the_notes():
    assert "line 1 ('My best game')" in read_text("My best game\nd2-d4").notes[-1]


def test_a_blank_list_plays_nothing():
    assert read_jumps(" \n", START).game == START


def test_jumps_alone_go_on_from_here_or_else_from_the_start():
    game = START.play("d2-d4")
    assert played(read_text("f3-d3", game)) == ["d2-d4", "f3-d3"]
    assert played(read_text("b4-d4", game)) == ["b4-d4"]
    assert read_text("f3-d3", game).game.goal == START.goal


def test_jumps_that_fit_both_here_and_the_start_are_a_question():
    game = Game(Position.from_rows("oo.-oo.")).play("a1-c1")
    with pytest.raises(AmbiguousError):
        read_text("e1-g1", game)
    assert played(read_text("e1-g1", game, reading="from=here")) == ["a1-c1", "e1-g1"]
    assert played(read_text("e1-g1", game, reading="from=start")) == ["e1-g1"]


def test_a_whole_solution_for_another_board_brings_that_board():
    assert read_text(" ".join(FIFTEEN), START).game == PEGS_15.play(*FIFTEEN)


@pytest.mark.parametrize(
    "pattern", ["{}", "https://example.org/pegs/{}", "Look: <{}>.", "Mine\n{}\n"]
)
def test_a_pasted_link_brings_its_game(pattern):
    game = START.play(*JUMPS[:5])
    assert read_text(pattern.format(to_link(game))).game == game
    assert read_text(to_link(game)[1:]).game == game


def test_a_pasted_link_that_is_cut_short_is_refused():
    link = to_link(START.play(*JUMPS[:5]))
    for end in range(1, len(link)):
        with pytest.raises(InputError):
            read_text("https://example.org/" + link[:end])


@pytest.mark.parametrize(
    ("words", "goal"),
    [
        ("d4", Goal.on("d4")),
        ("One peg in the centre", Goal.on("d4")),
        ("C3, e5", Goal.on("c3", "e5")),
        ("anywhere", Goal.at_most(1)),
        ("at most 3 pegs", Goal.at_most(3)),
    ],
)
def test_a_goal_line_sets_the_goal(words, goal):
    assert read_text(f"{ENGLISH}\nGoal: {words}").game.goal == goal


def test_board_and_empty_lines_set_up_a_named_start():
    assert read_text("Board: triangle\nEmpty: 5").game == Game.named("triangle", "5")


@pytest.mark.parametrize("remark", [", and you are done!", " and it is solved"])
def test_a_closing_remark_after_the_last_jump_is_passed_over(remark):
    found = read_text(f"4-1, 6-4, 1-6{remark}", Game.named("triangle"))
    assert list(map(str, found.game.jumps)) == ["4-1", "6-4", "1-6"]
