"""The game that a text sets up before its jumps."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ..errors import InputError
from ..messages.message import Message
from ..messages.reading import say
from ..rules.board import Board
from ..rules.game import Game
from ..rules.goal import Goal
from ..rules.grid import Grid
from ..rules.link import read_link
from ..rules.named import board_name
from ..rules.position import Position
from ..words import board_term
from .choice import Picks, reading_of
from .clean import TextLine
from .diagram import Diagram
from .fields import Fields, board_in, holes_in
from .interpretation import interpret
from .notations import Labels, notations
from .sections import Sections
from .sequence import dwindling, positions
from .symbols import OWN_LEGEND
from .tatham import read_game_id


@dataclass(frozen=True)
class Start:
    """With no `notes` this is the game on view. Unless it `is_fixed`, the jumps may choose the
    empty hole. `later` is the diagrams after the first, and `picks` what their labels settle."""

    game: Game
    notes: Sequence[Message] = ()
    is_fixed: bool = True
    name: str = ""
    link: str | None = None
    labels: Labels = ()
    later: Sequence[tuple[TextLine, Position]] = ()
    picks: Picks = field(default_factory=dict)
    is_goal_drawn: bool = False


def stated_start(
    found: Sections, fields: Fields, on_view: Game, grid: Grid | None, picks: Picks
) -> Start:
    starts = [_linked(link) for link in dict.fromkeys(found.links)]
    starts += (Start(Game(read_game_id(each)), [say("read-game-id")]) for each in found.game_ids)
    starts += [_drawn(found, found.diagram, grid, picks)] if found.diagram else []
    if len({each.game.position for each in starts}) > 1:
        raise InputError(say("several-positions"))
    if not starts:
        return _named(found, fields, on_view, grid)
    start = replace(starts[0], later=starts[-1].later, picks=starts[-1].picks)
    board, pegs = start.game.start.board, start.game.start.pegs
    if found.key and len(found.labels) != len(board.holes):
        raise InputError(say("key-misfit", **found.key.lines[0].cited))
    labels = found.labels if len(found.labels) == len(board.holes) else ()
    name, empty = found.fields.get("board"), found.fields.get("empty")
    if name and board_name(board) and board_in(name) not in (None, board_name(board)):
        raise InputError(say("second-field", field="board", **name.cited))
    if empty and pegs.intersection(_empty(empty, board, labels)):
        raise InputError(say("second-field", field="empty", **empty.cited))
    return replace(start, labels=labels)


def _empty(value: TextLine, board: Board, labels: Labels) -> list[str]:
    if holes := holes_in(value.text, board, notations(board, labels)[0].holes):
        return holes
    raise InputError(say("unread-empty", **value.cited))


def _linked(link: str) -> Start:
    game, name = read_link(link)
    note = say("read-link", board=board_term(game.start.board), count=len(game.jumps))
    return Start(game, [note], name=name, link=f"#{link}")


def _drawn(found: Sections, diagram: Diagram, grid: Grid | None, picks: Picks) -> Start:
    symbols = {symbol for line in diagram.lines for symbol in line.text.strip()}
    # Rows joined by slashes in the project's symbols are its own form, even with no peg in them.
    is_own = len({line.number for line in diagram.lines}) == 1 and symbols <= set("o.-")
    # But `-oo-o-` on its own is how one row is often written, with dashes for empty holes.
    is_own &= bool(grid) or len(diagram.lines) > 1 or symbols != set("o-")
    legend = found.legend or (OWN_LEGEND if is_own and "peg" not in picks else {})
    meaning, rival = interpret(diagram, grid, legend, picks, dwindling(diagram, found.later))
    start, later = meaning.position, positions(diagram, meaning, found.later)
    # A recursive program prints its game as it unwinds, from the end back to the start. But an
    # `o` that grows in number may as well be an empty hole.
    if later and len(later[-1][1].pegs) > len(start.pegs) and meaning.key.peg != "o":
        shown = [start, *(position for _, position in later)]
        start = shown.pop()
        later = [(line, each) for (line, _), each in zip(later, shown, strict=True)][::-1]
    notes = [say("read-diagram", diagram=replace(meaning, position=start).label)]
    if found.pegs_are_labels:
        notes = [say("read-labels", board=board_term(start.board), pegs=len(start.pegs))]
    if rival and not later:
        reading = reading_of({**picks, "peg": rival.key.peg, "empty": rival.key.empty})
        notes.append(say("rival", label=rival.label, reading=reading))
    picks = {} if start.board.grid.is_triangular else _labelled_notation(diagram)
    if found.is_goal_drawn and len(later) == 1:
        game = Game(start, Goal.on(*later[0][1].pegs))
        return Start(game, notes, picks=picks, is_goal_drawn=True)
    return Start(Game(start), notes, later=later, picks=picks)


def _labelled_notation(diagram: Diagram) -> Picks:
    """The notation that a diagram's own labels set, where it is not the project's."""
    labels = diagram.row_labels.lower()
    lettered = diagram.column_labels and diagram.column_labels[0].symbol.isalpha()
    if lettered and labels.endswith("21"):
        return {"jumps": "bottom"}
    return {"jumps": "row-letters"} if labels.startswith("ab") and not lettered else {}


def _named(found: Sections, fields: Fields, game: Game, grid: Grid | None) -> Start:
    """The start that the words or a key describe. What they leave open is as in `game`."""
    name, empty = fields.get("board"), fields.get("empty")
    if found.key:
        full = interpret(found.key, grid, OWN_LEGEND, {})[0].position
        game = game if game.start.board == full.board else Game(full)
    elif name:
        game = Game.named(board_in(name) or name.text)
    # `Grid: diagonal` adds diagonal jumps to a square board that the text does not draw.
    if grid and (name or empty or "grid" in fields) and grid is not game.start.board.grid:
        if grid.is_triangular != game.start.board.grid.is_triangular:
            raise InputError(say("other-grid", stated=game.start.board.grid.value, grid=grid.value))
        game = Game(Position.from_rows(game.start.rows(), grid), game.goal).play(*game.jumps)
    board = game.start.board
    if empty:
        game = Game(Position(board, {*board.holes} - {*_empty(empty, board, found.labels)}))
    notes = [named_note(game)] if name or empty else []
    return Start(game, notes, False, labels=found.labels)


def named_note(game: Game) -> Message:
    vacant = [hole for hole in game.start.board.holes if hole not in game.start.pegs]
    return say("read-named", board=board_term(game.start.board), hole=vacant)
