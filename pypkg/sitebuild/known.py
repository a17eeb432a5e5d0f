"""What was worked out beforehand, in small modules that the page fetches when it needs one."""

import json
from collections.abc import Mapping
from itertools import groupby

from pegsolitaire.classics import BOARDS
from pegsolitaire.puzzles.daily import FIRST_DAY, WEEK, listed
from pegsolitaire.rules.link import board_code

from .classics import board_answers


def known_modules() -> dict[str, object]:
    puzzles = listed()
    days = [puzzle for puzzle in puzzles if puzzle.id != "spare"]
    months = {
        month: {puzzle.id: puzzle.data() for puzzle in group}
        for month, group in groupby(days, key=lambda puzzle: puzzle.id[:7])
    }
    spares = [
        {**puzzle.data(), "line": list(map(str, puzzle.game.jumps))}
        for puzzle in puzzles
        if puzzle.id == "spare"
    ]
    boards = {board_code(board): board_answers(board) for board in BOARDS.values()}
    return {
        "week": {"firstDay": FIRST_DAY.isoformat(), "kinds": [kind.name for kind in WEEK]},
        "spares": spares,
        **_with_index("dailies", months),
        **_with_index("classics", boards),
    }


def _with_index(name: str, parts: Mapping[str, object]) -> dict[str, object]:
    """A module for each part, and one that has a function to fetch each."""
    files = {key: f"{name}-{number}" for number, key in enumerate(parts)}
    loaders = (f'{json.dumps(key)}: () => import("./{file}.json")' for key, file in files.items())
    index = f"export default {{{', '.join(loaders)}}};"
    return {name: index, **{files[key]: {"part": part} for key, part in parts.items()}}
