"""Positions, games and answers as whole pictures, with English captions."""

from collections.abc import Sequence
from html import escape
from textwrap import wrap
from typing import NamedTuple

from ..rules.board import Jump
from ..rules.game import Game, group_moves, move_texts
from ..rules.position import Position
from ..solver.answer import Answer, Part, Plan, PutBack, answer_lines, put_back_summary
from ..words import back_words, board_words, counted, goal_words, part_words
from .diagram import Marks, bounds, diagram, shapes

_PAGE, _MARGIN, _GAP, _LINE = 760, 24, 16, 17
_SMALLEST = 0.42  # of a diagram's own size: names and arrows stay legible
_LETTER = 7.5  # about the width of one, in a caption
# On paper the wood is white, to spare ink, and holes are pale, or they would pass for pegs.
# `site/css/diagram.css` does the same.
_PRINT = (
    "@media print{.peg-sheet :is(.paper,.side,.shine){display:none}"
    ".peg-sheet :is(.edge,.face){fill:#fff;stroke:#fff}.peg-sheet .goal{stroke:#000}"
    ".peg-sheet .cup{stroke:#ccc}.peg-sheet .cup-name{fill:#000}"
    ".peg-sheet .peg-rim{transform:none;stroke-width:32px}}"
)


class Panel(NamedTuple):
    position: Position
    marks: Marks
    caption: str


def position_picture(position: Position) -> str:
    return diagram(position, _described(position), Marks(names=True))


def game_picture(game: Game) -> str:
    """The position that the game has reached, with the goal ringed."""
    label = f"{_described(game.position)}. Goal: {goal_words(game.goal, game.start.board)}"
    return diagram(game.position, label, Marks(goal=game.goal.finish or (), names=True))


def game_sheet(game: Game) -> str:
    """The game from its start, one diagram a move."""
    length = f"{counted(len(game.jumps), 'jump')} in {counted(game.moves, 'move')}"
    met = "is met" if game.goal.is_met(game.position) else "is not met"
    return _line_sheet(Game(game.start, game.goal), game.jumps, f"After {length}, the goal {met}.")


def answer_sheet(game: Game, answer: Answer) -> str:
    """The answer's line under its verdict, so that a lesser result is never taken for the goal."""
    parts = answer.parts if isinstance(answer, Plan) else ()
    return _line_sheet(game, answer.jumps, f"Verdict: {answer_lines(answer)[0]}.", parts)


def put_back_sheet(game: Game, found: PutBack) -> str:
    """Each backward jump as an arrow over the hole that it fills, and then the line."""
    position = game.position
    panels = [Panel(position, Marks(names=True), "Now")] if found.back else []
    for jump in found.back or ():
        panels.append(Panel(position, Marks([Jump(*jump[::-1])]), back_words(jump)))
        position = Position(position.board, position.pegs.symmetric_difference(jump))
    return _line_sheet(Game(position, game.goal), found.jumps, put_back_summary(found), (), panels)


def _line_sheet(
    game: Game,
    line: Sequence[Jump],
    remark: str,
    parts: Sequence[Part] = (),
    before: Sequence[Panel] = (),
) -> str:
    """A line played on from the game's position, one diagram a move. Parts add their map."""
    board, goal = game.start.board, game.goal.finish or ()
    position = game.position
    panels = [*before, Panel(position, Marks(goal=goal, names=True), "Start")]
    if len(parts) > 1:
        regions = [part.region for part in parts]
        panels.append(Panel(position, Marks(regions=regions), f"Map of the {len(parts)} parts"))
    pieces = [(p.jumps, p.block, part_words(p.pattern)) for p in parts]
    pieces = pieces or [(tuple(move), (), "") for move in group_moves(line)]
    for number, (jumps, block, name) in enumerate(pieces, 1):
        for move, text in zip(group_moves(jumps), move_texts(jumps), strict=True):
            title = f"{name}: " if block else ""
            panels.append(Panel(position, Marks(move, block=block), f"{number}. {title}{text}"))
            position = position.play(move)
    if line:
        left = f"{counted(len(position.pegs), 'peg')} left"
        panels.append(Panel(position, Marks(goal=goal), left))
    title = f"Peg solitaire on {board_words(board)}"
    return sheet(title, [f"Goal: {goal_words(game.goal, board)}.", remark], panels)


def sheet(
    title: str,
    remarks: list[str],
    panels: list[Panel],
    across: int = 5,
    chart: tuple[str, int] = ("", 0),
) -> str:
    """`chart` is a drawing that stands above the panels, and its height."""
    left, top, width, height = bounds(panels[0].position.board)
    room = _PAGE - 2 * _MARGIN + _GAP
    columns = max(1, min(across, len(panels), int(room / (_SMALLEST * width + _GAP))))
    scale = min(1, (room / columns - _GAP) / width)
    pitch = width * scale + _GAP

    parts = [text_at(_MARGIN, _MARGIN + 16, title, 'font-size="20" font-weight="600"')]
    y = _MARGIN + 22.0
    for line in (line for remark in remarks for line in wrap(remark, int(room / _LETTER))):
        y += _LINE + 2
        parts.append(text_at(_MARGIN, y, line, 'font-size="14"'))
    if chart[0]:
        parts.append(f'<g transform="translate({_MARGIN} {y + _GAP:.0f})">{chart[0]}</g>')
        y += chart[1] + _GAP
    for first in range(0, len(panels), columns):
        y += _GAP
        captions = [wrap(p.caption, max(8, int(pitch / _LETTER))) for p in panels[first:][:columns]]
        for column, caption in enumerate(captions):
            position, marks, _ = panels[first + column]
            x = _MARGIN + column * pitch
            place = f"translate({x:.0f} {y:.0f})scale({scale:.3f})translate({-left} {-top})"
            parts.append(f'<g transform="{place}">{shapes(position, marks)}</g>')
            for number, line in enumerate(caption, 1):
                below = y + height * scale + number * _LINE
                parts.append(text_at(x + width * scale / 2, below, line, 'text-anchor="middle"'))
        y += height * scale + _LINE * max(map(len, captions))
    size = f'width="{_PAGE}" height="{y + _MARGIN:.0f}"'
    spoken = " ".join([f"{title}.", *remarks, "; ".join(panel.caption for panel in panels[1:])])
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="peg-sheet" role="img" '
        f'aria-label="{escape(spoken.strip())}" {size} viewBox="0 0 {_PAGE} {y + _MARGIN:.0f}" '
        f'font-family="system-ui,sans-serif" font-size="13" fill="#2e2117">'
        f"<title>{escape(title)}</title><style>{_PRINT}</style>"
        f'<rect class="paper" {size} rx="12" fill="#fffbf4"/>{"".join(parts)}</svg>'
    )


def text_at(x: float, y: float, text: str, style: str) -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{escape(text)}</text>'


def _described(position: Position) -> str:
    """Names whichever are fewer: the pegs or the empty holes."""
    holes, pegs = position.board.holes, position.pegs
    on_pegs = len(pegs) <= len(holes) / 2
    names = ", ".join(name for name in holes if (name in pegs) == on_pegs)
    which = f": {names}" if on_pegs else f", with {names} empty"
    return f"{counted(len(pegs), 'peg')} on {board_words(position.board)}{which if names else ''}"
