"""Game IDs and saved games from Simon Tatham's Pegs."""

import re

from ..errors import InputError
from ..messages.reading import say
from ..rules.board import square_too_large
from ..rules.game import Game
from ..rules.grid import MAX_SIDE, Grid
from ..rules.position import Position

# `3x1:PPH`, or `7cross:OOPPP…` for a square, alone or at the end of an address.
GAME_ID = re.compile(
    r"(?:^|[\s#\"])([0-9]{1,9})(?:x([0-9]{1,9}))?(?:cross|octagon|random)?(?::|%3A)"
    r"(?(2) ?([a-z]+)|(o*[ph][pho]*|o))(?=[\",;\s]*$)",
    re.IGNORECASE,
)
# A record of a saved game: its key, the length of its value, and the value: `GAME    :4:Pegs`.
_RECORD = re.compile(r"\b([A-Z]{4,8}) {0,4}:[0-9]{1,9}:(\S*)", re.IGNORECASE)
# `4,2-2,2`: x,y from 0.
_MOVE = re.compile(r"([0-9]{1,2}),([0-9]{1,2})-([0-9]{1,2}),([0-9]{1,2})")


def read_game_id(match: re.Match[str]) -> Position:
    width, height = int(match[1]), int(match[2] or match[1])
    cells = (match[3] or match[4] or "").upper()
    if max(width, height) > MAX_SIDE:
        raise square_too_large(width, height)
    if strays := sorted(set(cells) - set("PHO")):
        raise InputError(say("game-id-cell", symbol=strays[0]))
    if len(cells) != (needed := width * height):
        size = say("game-id-size", width=width, height=height, needed=needed, cells=len(cells))
        raise InputError(size)
    cells = cells.translate(str.maketrans("PHO", "o.-"))
    rows = (cells[y * width : (y + 1) * width] for y in range(height))
    return Position.from_rows("/".join(rows), Grid.SQUARE)


def read_save(text: str) -> Game | None:
    """The game as it stood when it was saved, or None if the text is no saved game."""
    records = [(key.upper(), value.strip('",;')) for key, value in _RECORD.findall(text)]
    fields = dict(records)
    if "SAVEFILE" not in fields and "DESC" not in fields:
        return None
    size = fields.get("CPARAMS") or fields.get("PARAMS")
    game_id = GAME_ID.fullmatch(f"{size}:{fields.get('DESC')}")
    steps = [record for record in records if record[0] in ("MOVE", "RESTART")]
    # Steps past this state were undone.
    state = fields.get("STATEPOS", str(len(steps) + 1))
    states = [str(number) for number in range(1, len(steps) + 2)]
    if not game_id or fields.get("GAME", "Pegs").lower() != "pegs" or state not in states:
        raise InputError(say("save-damaged"))
    start, jumps = read_game_id(game_id), list[str]()
    for key, value in steps[: int(state) - 1]:
        jumps = [*jumps, _jump(value, start)] if key == "MOVE" else []
    return Game(start).play(*jumps)


def _jump(text: str, start: Position) -> str:
    numbers = [int(number) for number in move.groups()] if (move := _MOVE.fullmatch(text)) else []
    ends = [start.board.hole_at.get(end) for end in zip(numbers[::2], numbers[1::2], strict=True)]
    if not ends or None in ends:
        raise InputError(say("save-damaged"))
    return "-".join(map(str, ends))
