"""Reading any text as a game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ..errors import InputError
from ..messages.message import Message
from ..messages.reading import say
from ..rules.game import Game, as_game
from ..rules.grid import Grid
from ..rules.position import Position
from .arrangement import named_boards
from .choice import AmbiguousError, Picks, parse_picks
from .clean import TextLine, clean_lines, decoded
from .fields import read_goal, read_grid
from .notations import Holes, notations
from .sections import Sections, split_sections
from .sentences import jump_lists, jumps_among_titles
from .sequence import jumps_between
from .solution import VACANCY, Candidate, Search, read_solution, start_words
from .start import Start, named_note, stated_start
from .tatham import read_save

Kind = Literal["position", "jumps", "game"]


@dataclass(frozen=True)
class Reading:
    """A game, what the text held, and sentences that say how it was read.

    `name` is what a player called the board, and `link` the fragment that the game came from.
    """

    game: Game
    kind: Kind
    notes: tuple[str, ...]
    name: str = ""
    link: str | None = None


def read_text(
    text: str | bytes,
    game: Game | None = None,
    *,
    grid: str | None = None,
    reading: str | None = None,
) -> Reading:
    """Read a position, a list of jumps, both, or a link.

    Jumps alone are played in `game`, by default the standard English one. Text with two readings
    raises `AmbiguousError`, and `reading` picks one of its choices.
    """
    picks, wanted = parse_picks(reading), None if grid is None else Grid.named(grid)
    game, source = Game.named() if game is None else as_game(game), decoded(text)
    if saved := read_save(source):
        note = say("read-save", count=len(saved.jumps))
        return Reading(saved, "game" if saved.jumps else "position", (note,))
    found = split_sections(source)
    lies_on = read_grid(found.fields, wanted)
    try:
        return _read(found, game, lies_on, picks)
    except AmbiguousError as question:
        # The jumps below a diagram may be playable in just one of its readings.
        readings = [parse_picks(choice.reading) for choice in question.choices]
        fitting = [each for each in readings if _is_readable(found, game, lies_on, each)]
        if len(fitting) != 1:
            raise
    return _read(found, game, lies_on, fitting[0])


def read_jumps(text: str | bytes, game: Game, *, reading: str | None = None) -> Reading:
    """Read a list of jumps, which may be blank, and play it on from where `game` stands."""
    picks, lines, game = parse_picks(reading), clean_lines(decoded(text)), as_game(game)
    lists = jump_lists(lines)
    if not lines:
        return Reading(game, "jumps", ())
    if not lists[0].jumps:
        raise InputError(say("no-jumps", **lines[0].cited))
    best, notes = read_solution(lists, Search([("here", game)], picks))
    return Reading(best.game, "jumps", (*notes, *_skipped(best.source.skipped)))


def _is_readable(found: Sections, game: Game, grid: Grid | None, picks: Picks) -> bool:
    try:
        _read(found, game, grid, picks)
    except InputError as error:
        return isinstance(error, AmbiguousError)
    return True


def _read(found: Sections, game: Game, grid: Grid | None, picks: Picks) -> Reading:
    lists = jump_lists(found.below)
    fields = found.with_prose(lists[0])
    # Only the jumps can tell on which board, and in which notation, a hole is said to be empty.
    used = {value.number for value in fields.values()}
    empty = fields.pop("empty", None) if lists[0].jumps else None
    start = stated_start(found, fields, game, grid, picks)
    written: Holes = {}
    picks = {**start.picks, **picks}
    result, notes, skipped = start.game, start.notes, [*found.above, *lists[0].skipped]
    if start.later:
        result, more, skipped = _play_diagrams(found, start, picks)
        notes = [*notes, *more]
    elif early := jumps_among_titles(found.above, start.game.start.board):
        raise InputError(say("jump-above", **early[0].cited))
    elif lists[0].jumps:
        best, more = read_solution(lists, _search(start, picks, empty))
        written = best.notation.holes
        result, skipped = best.game, [*found.above, *best.source.skipped]
        if empty and not start.is_fixed:
            notes = [named_note(result)]
        elif not notes or best.start == VACANCY:
            notes = [_start_note(best)]
        notes = [*notes, *more]
    elif not notes:
        raise InputError(say("nothing-to-read"))
    if goal := fields.get("goal"):
        known = notations(result.start.board, start.labels)
        flipped = [n for n in known if n.name == picks.get("jumps") and n.spelling == "names"]
        holes = {**written, **(flipped or known)[0].holes}
        result = replace(result, goal=read_goal(goal, result.start.board, holes))
    kind: Kind = "game" if result.jumps or goal or start.link or start.is_goal_drawn else "position"
    return Reading(
        result,
        kind if start.notes or empty else "jumps",
        (*notes, *_skipped([line for line in skipped if line.number not in used])),
        found.name or start.name,
        start.link if result == start.game else None,
    )


def _search(start: Start, picks: Picks, empty: TextLine | None) -> Search:
    game = start.game
    if start.is_fixed:
        return Search([("start", game)], picks, labels=start.labels)
    games = [("here", game)] * bool(game.jumps and not empty) + [("start", replace(game, jumps=()))]
    boards = [game.start.board] if start.notes or start.labels else named_boards()
    return Search(games, picks, boards, start.labels, empty=empty)


def _start_note(best: Candidate) -> Message:
    if best.start != VACANCY:
        return say("went-from-here") if best.start == "here" else say("went-from-start")
    start = start_words(best.base)
    return say("jumps-solve", start=start) if best.is_whole else say("jumps-fit", start=start)


def _play_diagrams(
    found: Sections, start: Start, picks: Picks
) -> tuple[Game, list[Message], list[TextLine]]:
    """The written jumps if they lead through the diagrams, or else what the diagrams show."""
    lines = [*found.above[-1:], *found.below]
    lists, first, fault = jump_lists(lines), start.game, None
    if written := lists[0].jumps:
        # Where each diagram follows its jump, the start itself may not be shown.
        games = _one_jump_before(first) if written[0][0].line in found.above else [first]
        shown = [(lines[0], first.position), *start.later]
        search = Search([("start", each) for each in games], picks, (), start.labels, shown)
        try:
            best, notes = read_solution(lists, search)
        except InputError as error:
            fault = error
        else:
            return best.game, notes, [*found.above[:-1], *best.source.skipped]
        # A list that goes wrong part way is misprinted. One that never starts is only captions.
        if fault.message.values.get("number", 0) != 1:
            raise fault
    drawn = jumps_between(first.position, start.later, fault)
    if fault and len(written) > len(drawn) + 1:
        raise fault
    notes = [say("played-diagrams", count=len(drawn))]
    return first.play(*drawn), notes, [*found.above, *found.below]


def _one_jump_before(game: Game) -> list[Game]:
    board, pegs = game.start.board, game.start.pegs
    undone = (jump for jump in board.jumps if pegs.intersection(jump) == {jump.landing})
    return [Game(Position(board, pegs ^ set(jump)), game.goal) for jump in undone] or [game]


def _skipped(lines: Sequence[TextLine]) -> list[Message]:
    """A note on what was taken for titles or remarks, other than bare headings."""
    lines = [line for line in lines if not line.text.endswith(":")]
    if len(lines) > 1:
        return [say("skipped-lines", more=len(lines) - 1, **lines[0].cited)]
    return [say("skipped-line", **line.cited) for line in lines]
