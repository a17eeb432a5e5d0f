"""What was worked out beforehand, in small modules that the page fetches when it needs one."""

import json
from collections.abc import Mapping
from itertools import groupby

from pegsolitaire.classics import BOARDS
from pegsolitaire.puzzles.daily import FIRST_DAY, read, rows, turns
from pegsolitaire.puzzles.puzzle import Puzzle
from pegsolitaire.rules.link import board_code

from .classics import board_answers


def known_modules() -> dict[str, object]:
    puzzles = {id: read(row) for id, row in rows().items()}
    spares = [puzzles.pop(id) for id in rows() if id.startswith("spare")]
    months = {
        month: {day: _day_data(puzzles[day]) for day in days}
        for month, days in groupby(puzzles, key=lambda day: day[:7])
    }
    numbered = [puzzle.kind for day, puzzle in puzzles.items() if day >= str(FIRST_DAY)]
    boards = {board_code(board): board_answers(board) for board in BOARDS.values()}
    return {
        "week": {"firstDay": str(FIRST_DAY), "kinds": numbered[:7], "round": len(numbered)},
        "spares": [{**each.data(), "line": list(map(str, each.line))} for each in spares],
        **_with_index("dailies", months),
        **_with_index("classics", boards),
    }


def _day_data(puzzle: Puzzle) -> object:
    return {"listed": puzzle.data(), "turns": [turn.data() for turn in turns(puzzle)]}


def _with_index(name: str, parts: Mapping[str, object]) -> dict[str, object]:
    """A module for each part, and one that has a function to fetch each."""
    files = {key: f"{name}-{number}" for number, key in enumerate(parts)}
    loaders = (f'{json.dumps(key)}: () => import("./{file}.json")' for key, file in files.items())
    index = f"export default {{{', '.join(loaders)}}};"
    return {name: index, **{files[key]: {"part": part} for key, part in parts.items()}}
