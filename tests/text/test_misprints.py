"""One mistyped character never loses a jump, and never gets another jump blamed."""

import random
import re
from collections import Counter

import pytest

from pegsolitaire import Game, InputError
from pegsolitaire.text import read_text
from tests.text.samples import drawn, namer, some_game

FORMS = [
    ("english", "d4", "own", "{0}-{2}", ", "),
    ("english", "d4", "own", "{0}-{2}", " "),
    ("english", "c1", "own", "{n}. {0}-{2}", "\n"),
    ("english", "d4", "own", "{0} to {2}", "\n"),
    ("english", "d4", "own", "{0}{2}", " "),
    ("english", "d4", "from 1", "{0}-{2}", ", "),
    ("english", "c1", "pairs", "{0} -> {2}", "\n"),
    ("european", "b2", "own", "{0}-{2}", "; "),
    ("triangle", "1", "own", "{0}-{2}", " "),
    ("triangle", "5", "own", "{0} to {2}", ", "),
    ("triangle", "4", "own", "{0} over {1}", ", "),
    ("triangle", "4", "own", "Move {n}: {0} over {1} to {2}", "\n"),
    ("triangle", "13", "from 0", "Peg {0} jumps to {2}.", "\n"),
]
KEYS = "abcdefghilosxz0123456789-.,"


def outcomes(form, seed, count):
    """What becomes of texts with a character of one jump dropped, changed or added."""
    board, empty, numbering, pattern, between = form
    chance = random.Random(seed)
    for _ in range(count):
        game = some_game(board, empty, 10, chance.random())
        name = namer(game.start.board, numbering)
        parts = [pattern.format(*map(name, j), n=n) for n, j in enumerate(game.jumps, 1)]
        is_drawn = chance.random() < 0.5
        head = f"{drawn(game.start)}\n\n" * is_drawn
        on_view = Game.named("wiegleb") if is_drawn else Game(game.start)
        index = chance.randrange(len(parts))
        part = parts[index]
        at = chance.choice([at for at, letter in enumerate(part) if letter != " "])
        typed, skip = chance.choice([("", 1), (chance.choice(KEYS), 1), (chance.choice(KEYS), 0)])
        parts[index] = part[:at] + typed + part[at + skip :]
        word = parts[index][part.rfind(" ", 0, at) + 1 :].partition(" ")[0].strip(".,-")
        text = head + between.join(parts)
        yield judged(text, on_view, game, index, word, typed + part[at]), text


def judged(text, on_view, game, index, word, changed):
    try:
        found = read_text(text, on_view).game
    except InputError as error:
        number = re.match(r"jump (\d+) ", str(error))
        if number and word in str(error) and int(number[1]) == index + 1:
            return "named"
        # Another legal jump is read as written, and may block a later one.
        return "rewritten" if is_other_jump(text, on_view, game, index, error) else "misblamed"
    if (found.start, found.jumps) == (game.start, game.jumps):
        return "same"
    others = [
        n for n, pair in enumerate(zip(found.jumps, game.jumps, strict=False)) if len({*pair}) > 1
    ]
    is_rewritten = others == [index] and len(found.jumps) == len(game.jumps)
    return "rewritten" if is_rewritten and re.search(r"\w", changed) else "misread"


def is_other_jump(text, on_view, game, index, error):
    if (getattr(error, "number", None) or 0) <= index + 1:
        return False
    for end in range(len(text), 0, -1):
        try:
            jumps = read_text(text[:end], on_view).game.jumps
        except InputError:
            continue
        if len(jumps) == index + 1:
            return jumps[:index] == game.jumps[:index] and jumps[index] != game.jumps[index]
    return False


@pytest.mark.parametrize("form", FORMS, ids=lambda form: f"{form[0]} {form[2]} {form[3]}")
def test_a_misprint_gives_the_same_game_or_is_quoted_with_its_number(form):
    found = list(outcomes(form, 17, 25))
    assert [text for outcome, text in found if outcome in ("misread", "misblamed")] == []
    assert Counter(outcome for outcome, _ in found)["named"] > 2


@pytest.mark.parametrize("pattern", ["{0}-{2}", "{n}. {0} to {2}"])
@pytest.mark.parametrize(
    ("board", "on_view"),
    [("triangle", "english"), ("triangle", "triangle"), ("english", "triangle")],
)
def test_a_misprinted_first_jump_is_blamed_from_every_start(board, on_view, pattern):
    chance, named = random.Random(3), 0
    holes = list(Game.named(board).start.board.holes)
    for empty in holes:
        game = some_game(board, empty, 8, chance.random())
        jumps = [list(jump) for jump in game.jumps]
        end = chance.choice([0, 2])
        jumps[0][end] = chance.choice([h for h in [*holes, "1O"] if h != jumps[0][end]])
        text = "\n".join(pattern.format(*jump, n=n) for n, jump in enumerate(jumps, 1))
        try:
            outcome = "read" if len(read_text(text, Game.named(on_view)).game.jumps) else "lost"
        except InputError as error:
            outcome = error.message.values.get("number")
            outcome = "unread" if error.message.kind == "unread-list" else outcome
        assert outcome in (1, "unread", "read"), text
        named += outcome == 1
    assert named > 0.8 * len(holes)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("13-5, 10-8, 3-10, 14-12, 2-9, 7-2, 15-6", r"^jump 1 \(13-5\).*15-hole triangle with 5"),
        ("12-5, 10-8, 3-10, 14-11, 2-9, 7-3, 15-6", "^the text could not be read.*like d2-d4"),
        ("Move 517.\nMove 12-10.\nMove 3-11.\nMove 18-6.", r"^jump 1 \(Move 517\)"),
        ("Move 411\nMove 6-4\nMove 1-6", r"^jump 1 \(Move 411\)"),
        ("1. 5-17\n2. 12-1O\n3. 3-11\n4. 18-6", r"^jump 2 \(12-1O\)"),
        ("4-1\n6-4\n1O-3", r"^jump 3 \(1O-3\)"),
        ("1. 4-1\n2. 6-4\n3. 1-6, 7-2\n4. 13-44", r"^item 4 \(13-44\) in line 4"),
        ("Mine\n4-1 6-4\n1-6 7-3", r"^jump 4 \(7-3\) in line 3"),
    ],
)
def test_a_fault_is_placed_as_the_text_numbers_it_or_not_at_all(text, fault):
    with pytest.raises(InputError, match=fault):
        read_text(text, Game.named("triangle"))


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("d2-d4, f3-d3, el-e3", r"^jump 3 \(el-e3\)"),
        ("d2-d4\nnot f3-d3", r"^jump 2 \(not f3-d3\).*what was played\. Write"),
        ("d2 to d4\nb to d3\nc1 to c3", r"^jump 2 \(b to d3\)"),
        ("Goal: anywhere but d4\nd2-d4", "the goal 'anywhere but d4'"),
        ("Board: square36\nGoal: centre", "the goal 'centre'"),
        ("Grid: round\noo.", "the grid 'round'"),
    ],
)
def test_what_cannot_be_used_is_named_and_never_dropped(text, fault):
    with pytest.raises(InputError, match=fault):
        read_text(text)


def test_a_field_means_what_it_says():
    assert read_text("Grid: diagonals\noo.\nooo").game.start.board.grid == "diagonal"
    assert read_text("Board: asymmetric\nGoal: centre").game.goal.finish == {"d5"}


def test_a_misprint_is_blamed_though_the_list_is_for_another_start():
    with pytest.raises(InputError, match=r"^jump 3 \(1-66\)"):
        read_text("4-1 6-4 1-66 7-2 13-4", Game.named("triangle", "5"))


def test_a_close_rival_is_offered_and_can_be_picked():
    text = "0 1 0\n0 1 0\n0 0 0"
    found = read_text(text)
    reading = re.search(r"pick that with (\S+)\.$", found.notes[1])[1]
    assert len(found.game.start.pegs) == 2
    assert len(read_text(text, reading=reading).game.start.pegs) == 7
