"""The page and the wheel take the same seeded actions, and agree after every one."""

import json
import random
from collections import Counter
from contextlib import suppress
from itertools import product

import pytest

from pegsolitaire import Game, Goal, Position, to_link
from pegsolitaire.errors import IllegalJumpError
from pegsolitaire.wire import board_data, game_data

BOARDS = {
    "square": [Game.named("english").start.board, Position.from_rows("oooo/oooo/ooo-").board],
    "triangle": [Game.named(name).start.board for name in ("triangle", "triangle21")],
    "diagonal": [
        Position.from_rows(rows, "diagonal").board
        for rows in (Game.named("english").start.rows(), "oooo/oooo/-ooo")
    ],
}
WEIGHTS = {"onward": 12, "stray": 1, "any": 4, "undo": 2, "redo": 2, "reload": 1, "restart": 0.2}


def winding_down(dice, board, left):
    """A game that ends with `left` pegs. It is made backwards, since chance seldom wins one."""
    pegs, line = set(dice.sample(list(board.holes), left)), []
    for _ in range(dice.randint(3, 12)):
        if ways := [jump for jump in board.jumps if pegs.intersection(jump) == {jump.landing}]:
            line.insert(0, dice.choice(ways))
            pegs.symmetric_difference_update(line[0])
    return Game(Position(board, pegs), jumps=line)


def goals_near(dice, end):
    """Goals that this position meets, and goals that it only just misses."""
    pegs = sorted(end.pegs)
    other = dice.choice([hole for hole in end.board.holes if hole not in pegs])
    finishes = [pegs, [*pegs, other], [*pegs[1:], other], pegs[:1]]
    sizes = [len(pegs), len(pegs) + 1, max(len(pegs) - 1, 1)]
    return [*(Goal.on(*holes) for holes in finishes), *map(Goal.at_most, sizes)]


def actions_on(dice, game, line):
    """Each action, with the game that the wheel holds after it. Most keep to the line."""
    undone = []
    for _ in range(30):
        (kind,) = dice.choices(list(WEIGHTS), list(WEIGHTS.values()))
        played, legal = game.jumps, game.position.legal_jumps()
        is_on_line = played == line[: len(played)]
        if kind == "redo" and undone:
            game = game.play(undone.pop())
        elif kind == "restart":
            game, undone = Game(game.start, game.goal), []
        elif played and (kind == "undo" or (kind == "onward" and not is_on_line)):
            kind, game = "undo", Game(game.start, game.goal, played[:-1])
            undone.append(played[-1])
        elif kind != "reload" or not played:
            onward = line[len(played) :][:1]
            choices = {"onward": onward, "stray": legal}.get(kind) or game.start.board.jumps
            jump = dice.choice(choices)
            with suppress(IllegalJumpError):
                game, undone = game.play(jump), []
            yield ["jump", str(jump)], game
            continue
        yield [kind], game


def look(game):
    legal = [str(jump) for jump in game.position.legal_jumps()]
    return {
        "pegs": sorted(game.position.pegs),
        "legal": legal,
        "moves": game.moves,
        "result": "goal" if game.goal.is_met(game.position) else None if legal else "miss",
        "link": to_link(game),
    }


@pytest.mark.parametrize("grid", BOARDS)
def test_the_page_and_the_wheel_agree_on_jumps_moves_and_goals(grid, run_under_node):
    dice, script, steps = random.Random(grid), [], []
    for board, left in product(BOARDS[grid], (1, 2, 3)):
        whole = winding_down(dice, board, left)
        for goal in goals_near(dice, whole.position):
            game = Game(whole.start, goal)
            taken = list(actions_on(dice, game, whole.jumps))
            actions = [action for action, _ in taken]
            script.append({"board": board_data(board), "game": game_data(game), "actions": actions})
            steps += taken

    seen = json.loads(run_under_node("random-play.js", json.dumps(script)))
    for number, ((action, game), page) in enumerate(zip(steps, seen, strict=True)):
        assert page == look(game), f"action {number}: {action}"

    # One hole, a pattern, one peg anywhere and several: each kind is met, and each is missed.
    ends = Counter(
        (game.goal.finish is None, game.goal.pegs == 1, page["result"])
        for (_, game), page in zip(steps, seen, strict=True)
        if page["result"]
    )
    assert len(ends) == 8, ends
    assert {action[0] for action, _ in steps} == {"jump", "undo", "redo", "restart", "reload"}
    assert any(game.moves < len(game.jumps) for _, game in steps)
