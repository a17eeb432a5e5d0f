"""One position as SVG, with marks on it.

Colours are presentation attributes, so a diagram needs no stylesheet and passes a strict content
security policy, while a page can still restyle it by class. It has no ids, so any number of them
can share a document.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from html import escape
from itertools import combinations, product
from typing import NamedTuple

from ..rules.board import Board, Jump
from ..rules.game import group_moves
from ..rules.position import Position
from .frame import frame_of

UNIT = 40
"""The distance between neighbouring holes, and the pixels that it takes by default."""

_WOOD, _SIDE, _GROOVE, _CUP = "#a06a36", "#573015", "#804c22", "#2b1608"
_PEG, _BRASS, _ARROW, _BLOCK = "#f7ecd4", "#ffc94d", "#0c6b5c", "#4fae99"
_REGIONS = ("#6cc7b1", "#f2a65a", "#8fb8f0", "#f5e670", "#e79ac4", "#b5d96a", "#c0a5ee")
_NEAR, _DIAGONAL = 1.1 * UNIT, 1.5 * UNIT  # just beyond a neighbour, and a square's far corner
_DEPTH = 4  # of the board's side


class Marks(NamedTuple):
    """What to point out. Marks differ in shape as well as in colour."""

    jumps: Sequence[Jump] = ()
    """Arrows, numbered by move if there is more than one move."""
    goal: Collection[str] = ()
    """A ring around each hole."""
    block: Collection[str] = ()
    """One patch under these holes."""
    helpers: Collection[str] = ()
    """A diamond on each peg."""
    names: bool | Mapping[str, str] = False
    """Every hole's own name, or another text for each."""
    regions: Sequence[Collection[str]] = ()
    """A plan's map: each part's holes make one outlined shape, with one number."""


NO_MARKS = Marks()


def diagram(position: Position, label: str, marks: Marks = NO_MARKS) -> str:
    """An `<svg>` element. `label` is what a screen reader says for it."""
    left, top, width, height = bounds(position.board)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="peg-diagram" role="img" '
        f'aria-label="{escape(label)}" viewBox="{left} {top} {width} {height}" '
        f'width="{width}" height="{height}">{shapes(position, marks)}</svg>'
    )


def bounds(board: Board) -> tuple[int, int, int, int]:
    """The left, top, width and height of the board's shapes."""
    corners, radius = frame_of(board)
    xs, ys = zip(*corners, strict=True)
    left, top = (round((min(values) - radius) * UNIT) - 1 for values in (xs, ys))
    right, bottom = (round((max(values) + radius) * UNIT) + 1 for values in (xs, ys))
    return left, top, right - left, bottom - top + _DEPTH


def shapes(position: Position, marks: Marks) -> str:
    """All that is drawn, as one group."""
    board = position.board
    # A place is a complex number here, which makes turning and scaling one multiplication.
    at = {name: complex(*place) * UNIT for name, place in board.places.items()}

    def spots(holes: Collection[str]) -> list[complex]:
        return [spot for name, spot in at.items() if name in holes]

    moves = group_moves(marks.jumps)
    mapped = position.pegs & {hole for region in marks.regions for hole in region}
    pegs, movers = spots(position.pegs - mapped), position.pegs & {move[0].origin for move in moves}
    regions = [spots(holes) for holes in marks.regions]
    empty = spots(at.keys() - position.pegs)
    parts = [
        _wood(board),
        _stroke("block", _BLOCK, UNIT, _patch(spots(marks.block))),
        _regions(regions),
        _rings(spots(marks.goal)),
        _dots("cup", _CUP, 22 if marks.names else 17, empty),
        _dots("peg-rim", _SIDE, 30, pegs, shift="translate(.6 1.4)"),
        _dots("peg", _PEG, 28, pegs),
        # A peg in a region is small, so that the region's shape shows.
        _dots("small-peg-rim", _CUP, 19, spots(mapped)),
        _dots("peg", _PEG, 17, spots(mapped)),
        _region_numbers(regions),
        _dots("mover", _BRASS, 28, spots(movers)),
        "" if marks.names else _dots("shine", "#fff", 7, pegs, shift="translate(-4 -5)"),
        _names(position, at, marks) if marks.names else "",
        *(_arrow(at[jump.origin], at[jump.landing]) for jump in marks.jumps),
        _diamonds(spots(marks.helpers)),
        _numbers([(at[move[0].origin], at[move[0].landing]) for move in moves]),
    ]
    return (
        '<g fill="none" stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" '
        f'font-family="system-ui,sans-serif" font-weight="600">{"".join(parts)}</g>'
    )


def _wood(board: Board) -> str:
    """A thick round stroke along the frame's corners covers all within its radius of them."""
    corners, radius = frame_of(board)
    outline = "M" + "L".join(_xy(complex(*corner) * UNIT) for corner in corners) + "h.1z"
    width = round(2 * radius * UNIT)
    layers = [
        ("side", _SIDE, width, f' transform="translate(0 {_DEPTH})"'),
        ("edge", _WOOD, width, ""),
        ("groove", _GROOVE, width - 12, ""),
        ("face", _WOOD, width - 16, ""),
    ]
    return "".join(
        f'<path class="{name}" fill="{colour}" stroke="{colour}" stroke-width="{size}"{more} '
        f'd="{outline}"/>'
        for name, colour, size, more in layers
    )


def _dots(name: str, colour: str, size: int, spots: Iterable[complex], shift: str = "") -> str:
    """Strokes of almost no length, whose round ends make discs: far shorter than circles."""
    return _stroke(name, colour, size, "".join(f"M{_xy(spot)}h.1" for spot in spots), shift)


def _stroke(name: str, colour: str, width: float, path: str, shift: str = "") -> str:
    more = f' transform="{shift}"' if shift else ""
    stroke = f'stroke="{colour}" stroke-width="{width}"'
    return f'<path class="{name}" {stroke}{more} d="{path}"/>' if path else ""


def _patch(spots: Sequence[complex]) -> str:
    """Strokes between neighbours, and across each square that has all four corners."""

    def is_inside(a: complex, b: complex) -> bool:
        has_corners = complex(a.real, b.imag) in spots and complex(b.real, a.imag) in spots
        return abs(a - b) < (_DIAGONAL if has_corners else _NEAR)

    lines = [f"M{_xy(a)}L{_xy(b)}" for a, b in combinations(spots, 2) if is_inside(a, b)]
    return "".join([*lines, *(f"M{_xy(s)}h.1" for s in spots)])


def _ties(spots: Sequence[complex]) -> tuple[str, str]:
    """The shortest strokes that join a region's pieces: necks at corners, and longer threads."""
    joined, rest, necks, threads = list(spots[:1]), list(spots[1:]), "", ""
    while rest:
        a, b = min(product(joined, rest), key=lambda pair: abs(pair[0] - pair[1]))
        if abs(a - b) > _DIAGONAL:
            threads += f"M{_xy(a)}L{_xy(b)}"
        elif abs(a - b) > _NEAR:
            necks += f"M{_xy(a)}L{_xy(b)}"
        joined.append(b)
        rest.remove(b)
    return necks, threads


def _regions(regions: Sequence[Sequence[complex]]) -> str:
    """One outlined shape for each. Those with threads come last, since these cross others."""
    drawn = [(n, _patch(spots), *_ties(spots)) for n, spots in enumerate(regions)]
    return "".join(
        _stroke(name, colour, width + rim, path)
        for n, body, necks, threads in sorted(drawn, key=lambda each: len(each[3]))
        for name, colour, rim in [("outline", _CUP, 4), ("region", _REGIONS[n % len(_REGIONS)], 0)]
        for width, path in [(UNIT - 6, body), (12, necks), (3, threads)]
    )


def _region_numbers(regions: Sequence[Sequence[complex]]) -> str:
    middles = {
        number: min(spots, key=lambda a: sum(abs(a - b) for b in spots))
        for number, spots in enumerate(regions, 1)
        if spots
    }
    texts = "".join(_text(spot + 6j, str(number)) for number, spot in middles.items())
    discs = _dots("region-number", _CUP, 28, middles.values())
    return f'{discs}<g fill="#fff" font-size="18">{texts}</g>' if middles else ""


def _rings(spots: Iterable[complex]) -> str:
    path = "".join(f"M{_xy(spot - 18)}a18 18 0 0 0 36 0a18 18 0 0 0-36 0" for spot in spots)
    return _stroke("goal", _BRASS, 2.5, path)


def _diamonds(spots: Iterable[complex]) -> str:
    path = "".join(f"M{_xy(spot - 9)}l9-9 9 9-9 9z" for spot in spots)
    return (
        f'<path class="helper" fill="#a02f1d" stroke="#fff" stroke-width="2" d="{path}"/>'
        if path
        else ""
    )


def _names(position: Position, at: dict[str, complex], marks: Marks) -> str:
    names, size = marks.names, 12
    shown = names if isinstance(names, Mapping) else {}

    def texts(on_pegs: bool) -> str:
        return "".join(
            _text(spot + size / 3 * 1j, escape(shown.get(name, name)))
            for name, spot in at.items()
            if (name in position.pegs) == on_pegs and shown.get(name, name)
        )

    return (
        f'<g font-size="{size}"><g class="peg-name" fill="{_CUP}">{texts(True)}</g>'
        f'<g class="cup-name" fill="{_PEG}">{texts(False)}</g></g>'
    )


def _bend(origin: complex, landing: complex) -> complex:
    """An arrow bows to its left, so that one there and one back do not cover each other."""
    span = landing - origin
    return origin + span / 2 + span / abs(span) * -0.55j * UNIT


def _arrow(origin: complex, landing: complex) -> str:
    bend = _bend(origin, landing)
    heading = (landing - bend) / abs(landing - bend)
    tip = landing - 6 * heading
    neck = tip - 17 * heading
    head = f"M{_xy(tip)}L{_xy(neck + 10j * heading)}L{_xy(neck - 10j * heading)}z"
    shaft = f"M{_xy(origin)}Q{_xy(bend)} {_xy(neck)}"
    return (
        f'<g class="arrow" stroke="#fff"><path stroke-width="11" d="{shaft}"/>'
        f'<path stroke-width="5" fill="{_ARROW}" paint-order="stroke" d="{head}"/>'
        f'<path stroke="{_ARROW}" stroke-width="6" d="{shaft}"/></g>'
    )


def _numbers(firsts: Sequence[tuple[complex, complex]]) -> str:
    """Each move's number sits where it starts or, if that place is taken, along its arrow."""
    if len(firsts) < 2:
        return ""
    spots: list[complex] = []
    for origin, landing in firsts:
        is_taken = any(abs(spot - origin) < UNIT / 2 for spot in spots)
        spots.append((origin + _bend(origin, landing)) / 2 if is_taken else origin)
    texts = "".join(_text(spot + 5j, str(number)) for number, spot in enumerate(spots, 1))
    discs = _dots("number-rim", "#fff", 23, spots) + _dots("number", _ARROW, 20, spots)
    return f'{discs}<g fill="#fff" font-size="14">{texts}</g>'


def _text(spot: complex, text: str) -> str:
    return f'<text x="{round(spot.real)}" y="{round(spot.imag)}">{text}</text>'


def _xy(spot: complex) -> str:
    return f"{round(spot.real)} {round(spot.imag)}"
