"""A diagram as a position: the shape first, then the symbols, and a question if two remain."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from itertools import pairwise

from ..errors import InputError
from ..messages.english import say as say_rule
from ..messages.message import Message, excerpt
from ..messages.reading import Term, say
from ..rules.grid import MAX_SIDE, Grid, Point
from ..rules.named import board_name
from ..rules.position import Position
from ..words import board_term
from .arrangement import BLANK, Arrangement, arrangements, named_boards
from .choice import NO_SYMBOL, Picks, ambiguity, prefer
from .diagram import Diagram
from .symbols import EMPTY_BOX, OWN, Key, Legend, has_familiar_pair, is_conventional, keys, merged

_WALLS = ("#", "_", "-", "~", "=", "\u2588")


@dataclass(frozen=True)
class Interpretation:
    """One way to read a diagram."""

    arrangement: Arrangement
    key: Key
    position: Position
    name: str | None

    @property
    def picks(self) -> Picks:
        key, board = self.key, self.name or "drawn"
        peg, empty = key.peg or NO_SYMBOL, key.empty or NO_SYMBOL
        return {"peg": peg, "empty": empty, "rows": self.arrangement.name, "board": board}

    @property
    def is_own(self) -> bool:
        return self.key.is_within(OWN)

    @property
    def is_playable(self) -> bool:
        return 0 < len(self.position.pegs) < len(self.position.board.holes)

    @property
    def is_start(self) -> bool:
        """Whether one hole is empty, among more pegs than a board has corners."""
        vacancies = len(self.position.board.holes) - len(self.position.pegs)
        return vacancies == 1 and len(self.position.pegs) > 4

    @property
    def label(self) -> Message:
        name, board = self.arrangement.name, self.position.board
        centred = name == "centred" and any(BLANK in row for row in self.arrangement.rows)
        return say(
            "diagram",
            board=board_term(board),
            holes=len(board.holes),
            pegs=len(self.position.pegs),
            rows=Term(name, ", short rows centred" if centred else ""),
            key=self.key.label,
        )

    def count(self, symbol: str) -> int:
        return sum(cell.lower() == symbol.lower() for row in self.arrangement.rows for cell in row)


def interpret(
    diagram: Diagram,
    grid: Grid | None,
    legend: Legend,
    picks: Picks,
    dwindling: Set[str] = frozenset(),
) -> tuple[Interpretation, Interpretation | None]:
    """The one reading, and any close rival. Later diagrams have fewer `dwindling` symbols."""
    if all(legend.get(cell.symbol) == "gap" for row in diagram.rows for cell in row):
        raise InputError(say_rule("no-holes"))
    # A diagonal grid is drawn as a square one is.
    drawn_as = Grid.SQUARE if grid and not grid.is_triangular else grid
    found = [each for each in _candidates(diagram, drawn_as) if _obeys(each.key, legend)]
    if not found:
        raise InputError(say("legend-misfit"))
    found = _picked(found, picks, "peg", "empty", "rows")
    best = _likeliest(found)
    if len(best) == 1:
        best = _with_rivals(best[0], found, diagram)
    best = prefer(_picked(best, picks, "board"), lambda each: each.key.peg in dwindling)
    best = [_on_grid(each, grid) for each in best]
    if len(best) > 1:
        raise ambiguity(picks, [(each.picks, each.label) for each in best])
    _check_single(diagram, best[0])
    # Most games that are written down have more pegs than empty holes.
    key, position = best[0].key, best[0].position
    is_sparse = 0 < 2 * len(position.pegs) < len(position.board.holes)
    inverse = (each for each in found if each.key == (key.empty, key.peg, key.gap) and is_sparse)
    return best[0], next((each for each in inverse if each.position.board == position.board), None)


def _on_grid(found: Interpretation, grid: Grid | None) -> Interpretation:
    position = found.position
    return replace(found, position=Position.from_rows(position.rows(), grid)) if grid else found


def _picked(found: list[Interpretation], picks: Picks, *subjects: str) -> list[Interpretation]:
    for subject in filter(picks.__contains__, subjects):
        value = picks[subject]
        exact = [each for each in found if each.picks[subject] == value]
        found = exact or [each for each in found if each.picks[subject] == value.lower()]
        if not found:
            raise InputError(say("reading-misfit", reading=excerpt(f"{subject}={value}")))
    return found


def _likeliest(found: list[Interpretation]) -> list[Interpretation]:
    found = prefer(found, lambda each: each.is_own and each.key.peg and each.key.empty)
    found = prefer(found, lambda each: each.name or each.arrangement.deliberate)
    found = prefer(found, lambda each: is_conventional(each.key))
    found = prefer(found, lambda each: each.is_own and each.key.peg)
    found = prefer(found, lambda each: each.is_playable or each.is_own)
    if not is_conventional(found[0].key):
        found = _by_shape(found)
    if len({each.position.board for each in found}) == 1:
        found = prefer(found, lambda each: has_familiar_pair(each.key))
        # A board that is full but for one hole is a start; its opposite has nothing to play.
        found = prefer(found, lambda each: each.is_start)
    return list({each.position: each for each in reversed(found)}.values())[::-1]


def _by_shape(found: list[Interpretation]) -> list[Interpretation]:
    """Symbols that no convention explains, judged by the board and game that they make."""
    found = prefer(found, lambda each: each.name or _is_in_one_piece(each))
    # `##o.#`: the usual pair, beside a sign for a wall.
    found = prefer(found, lambda each: each.key[:2] == ("o", ".") and _is_walled(each))
    # `#+.+#`: the one odd cell is the empty hole, unless it looks like a wall.
    starts = [each for each in found if each.is_start and each.key.empty not in _WALLS]
    if starts := [each for each in starts if each.key.gap in _WALLS or _has_outline(each)]:
        return prefer(starts, lambda each: each.count(each.key.peg) > each.count(each.key.gap))
    shapely = {each.key for each in found if _has_outline(each) and _is_mirrored(each)}
    found = prefer(found, lambda each: each.key in shapely)
    return sorted(found, key=lambda each: (not _has_outline(each), not has_familiar_pair(each.key)))


def _is_walled(found: Interpretation) -> bool:
    """`x` may as well be a peg, with `o` empty and `.` no hole, so it takes a game to tell."""
    return found.key.gap in _WALLS or (len(found.position.pegs) > 2 and _has_outline(found))


def _is_in_one_piece(found: Interpretation) -> bool:
    board = found.position.board
    holes = set(board.hole_at)
    return _reach({min(holes)}, holes, board.grid.steps) == holes


def _has_outline(found: Interpretation) -> bool:
    """Whether the cells that are no holes all lie around the board, rather than inside it."""
    board = found.position.board
    cells = {(x, y) for y, row in enumerate(board.rows) for x in range(len(row))}
    gaps, steps = cells - set(board.hole_at), board.grid.steps
    rim = {(x, y) for x, y in gaps if any((x + dx, y + dy) not in cells for dx, dy in steps)}
    return _reach(rim, gaps, steps) == gaps


def _is_mirrored(found: Interpretation) -> bool:
    return all(row == row[::-1] for row in found.position.board.rows)


def _reach(start: Set[Point], within: Set[Point], steps: Sequence[Point]) -> Set[Point]:
    reached, edge = set(start), set(start)
    while edge := {(x + dx, y + dy) for x, y in edge for dx, dy in steps} & (within - reached):
        reached |= edge
    return reached


def _with_rivals(
    best: Interpretation, found: list[Interpretation], diagram: Diagram
) -> list[Interpretation]:
    """The reading that the symbols suggest, and any other that the picture suggests as strongly."""
    key, pegs = best.key, len(best.position.pegs)
    starts = [each for each in found if each.is_start and each.arrangement == best.arrangement]
    # One `o` among dots is a game's last peg here, but Wikipedia's start. Our own diagrams have
    # labels or dashes, or stand on one line.
    is_ours = (
        key.gap == "-" or diagram.row_labels or diagram.lines[0].number == diagram.lines[-1].number
    )
    if key[:2] == ("o", ".") and pegs == 1 and not is_ours:
        return [each for each in starts if each.key == Key(".", "o", key.gap)] + [best]
    # What is no hole by convention may be something else, if it leaves the board in pieces. So may
    # a `2` that stands alone or inside the board.
    is_broken = not _is_in_one_piece(best)
    is_odd = key.gap == "2" and (best.count("2") == 1 < best.count("0") or not _has_outline(best))
    if key.gap and not (best.name or (best.is_own and key.empty)) and (is_broken or is_odd):
        swaps = [(key.peg, key.gap, key.empty), *[("2", "1", "0")] * (key.gap == "2")]
        others = [
            each for each in found if each.key in swaps and each.arrangement == best.arrangement
        ]
        whole = [each for each in others if _is_in_one_piece(each) and each.position.legal_jumps()]
        whole.sort(key=lambda each: (not each.is_start, each.key.peg != key.peg))
        if whole := [each for each in whole if is_broken or _has_outline(each)]:
            return [*whole, best] if is_broken else [best, *whole]
    # A full board has nothing to play, so its one `_` is the empty hole.
    if key.gap and not (key.empty or best.is_own) and best.count(key.gap) == 1:
        return [each for each in starts if each.key == Key(key.peg, key.gap, "")] or [best]
    # `o o   o o`: with no sign for an empty hole, the blanks in a named board are its empty holes.
    only_pegs = key.peg and not (key.empty or key.gap or best.name)
    if only_pegs and (filled := list(_on_named_boards(best))):
        return [replace(filled[0], key=key._replace(empty=EMPTY_BOX))]
    # With `0` both for an empty hole and for none, a full square may be a named board. Any few
    # pegs would fit the lopsided cross, which is too rare to ask about.
    is_full = not best.is_own and "-" not in "".join(best.position.board.rows)
    crosses = _on_named_boards(best) if is_full else ()
    named = [each for each in crosses if each.name != "asymmetric"]
    # Boxes are often drawn in a cross's corners too.
    if named and key.empty == EMPTY_BOX and 2 * pegs > len(named[0].position.board.holes):
        return named[:1]
    return [best, *named]


def _obeys(key: Key, legend: Legend) -> bool:
    folded = {symbol.lower(): role for symbol, role in legend.items()}
    roles = key._asdict().items()
    return all(legend.get(symbol, folded.get(symbol, role)) == role for role, symbol in roles)


def _candidates(diagram: Diagram, grid: Grid | None) -> list[Interpretation]:
    written = {cell.symbol for row in diagram.rows for cell in row}
    same = merged(written)
    if len(set(same.values())) > 3:
        shown = sorted(written)[:8]
        symbols = Term(" ".join(shown), " ".join(map(repr, shown)))
        raise InputError(say("too-many-symbols", count=len(written), symbols=symbols))
    found = _spelt(diagram, grid, same)
    # `O` and `o` are one symbol, unless it takes both to make a game on a named board.
    if len(set(same.values())) < len(written) <= 3:
        playable = [each for each in found if each.is_playable]
        if not any(each.name for each in playable):
            apart = _spelt(diagram, grid, {symbol: symbol for symbol in written})
            return [each for each in apart if each.name] or playable or apart
    return found


def _spelt(
    diagram: Diagram, grid: Grid | None, spelling: Mapping[str, str]
) -> list[Interpretation]:
    found, faults = [], []
    for arrangement in arrangements(diagram, grid):
        for key in keys(set(spelling.values())):
            cell = {symbol: "o.-"[key.index(meant)] for symbol, meant in spelling.items()}
            rows = ["".join(cell.get(symbol, "-") for symbol in row) for row in arrangement.rows]
            try:
                found += _fitted(arrangement, key, rows, grid, bool(diagram.column_labels))
            except InputError as error:
                faults.append((key, error))
    # A board too large for its evident key must not shrink to fit under a far-fetched one.
    evident = [error for key, error in faults if is_conventional(key) and key.peg and key.empty]
    if evident and not any(each.name or is_conventional(each.key) for each in found):
        raise evident[0]
    if not found:
        raise faults[0][1] if faults else _ragged(diagram)
    return found


def _fitted(
    arrangement: Arrangement, key: Key, rows: list[str], grid: Grid | None, labelled: bool
) -> list[Interpretation]:
    """The candidate that these rows give, unless the arrangement cannot be trusted for them."""
    ragged = bool(key.gap) and any(BLANK in row for row in arrangement.rows)
    shape: Grid = arrangement.grid
    if shape is Grid.SQUARE:
        trimmed = _trimmed(rows)
        keeps_margins = (labelled or (key.gap == "-" and key.is_within(OWN))) and not ragged
        triangle = _as_triangle(trimmed) if grid is not Grid.SQUARE else None
        if triangle and (grid or (not key.is_within(OWN) and len(triangle) in (5, 6))):
            rows, shape = triangle, Grid.TRIANGLE
        elif grid is Grid.TRIANGLE:
            raise InputError(say("not-a-triangle"))
        elif _is_named(trimmed):
            fits = max(len(rows), len(rows[0])) <= MAX_SIDE
            rows = rows if keeps_margins and fits else trimmed
        elif ragged or arrangement.guess:
            return []
        elif max(len(rows), len(rows[0])) > MAX_SIDE and not keeps_margins:
            rows = trimmed
    position = Position.from_rows("/".join(rows), shape)
    name = board_name(position.board)
    if (ragged or arrangement.guess) and not name:
        return []
    # Any 6 by 6 diagram could be the named square, so that shape settles nothing.
    telling = shape.is_triangular or arrangement.guess or "-" in "".join(rows)
    return [Interpretation(arrangement, key, position, name if telling else None)]


def _is_named(rows: Sequence[str]) -> bool:
    shape = tuple(row.replace("o", ".") for row in rows)
    return "-" in "".join(shape) and any(board.rows == shape for board in named_boards())


def _trimmed(rows: Sequence[str]) -> list[str]:
    used = [y for y, row in enumerate(rows) if row.strip("-")]
    rows = rows[used[0] : used[-1] + 1]
    left = min(len(row) - len(row.lstrip("-")) for row in rows)
    right = max(len(row.rstrip("-")) for row in rows)
    return [row[left:right] for row in rows]


def _as_triangle(rows: Sequence[str]) -> list[str] | None:
    """The rows of a triangle that was padded to a rectangle, as `122/112` or `21212`."""
    last = len(rows) - 1
    flush = [row[: y + 1] for y, row in enumerate(rows)]
    centred = [row[last - y : last + y + 1 : 2] for y, row in enumerate(rows)]
    holes = [row.replace("-", "") for row in rows]
    whole = all(len(row) == y + 1 for y, row in enumerate(holes))
    return holes if whole and holes in (flush, centred) else None


def _on_named_boards(found: Interpretation) -> Iterator[Interpretation]:
    """The same pegs on each other named board of this size that has holes for them."""
    board, size = found.position.board, len(found.position.board.rows)
    points = [board.holes[peg] for peg in found.position.pegs]
    widths = set(map(len, board.rows))
    for named in (each for each in named_boards() if len(each.rows) == size and each != board):
        holes = named.hole_at if max(widths) == max(map(len, named.rows)) else {}
        if named.rows[0] == "." and widths == {2 * size - 1}:  # a centred triangle
            holes = {(2 * x + size - 1 - y, y): hole for (x, y), hole in named.hole_at.items()}
        elif named.grid is not board.grid and named.rows[0] != ".":
            continue
        if holes and all(point in holes for point in points):
            position = Position(named, [holes[point] for point in points])
            yield Interpretation(found.arrangement, found.key, position, board_name(named))


def _check_single(diagram: Diagram, found: Interpretation) -> None:
    """Refuse small diagrams one under another, which would pass for one tall board."""
    numbers = [line.number for line in diagram.lines]
    breaks = [i for i, (a, b) in enumerate(pairwise(numbers), 1) if b - a > 1]
    heights = {b - a for a, b in pairwise([0, *breaks, len(numbers)])}
    if breaks and len(heights) == 1 and heights != {1} and not (found.name or diagram.row_labels):
        raise InputError(say("split-diagram", **diagram.lines[breaks[0]].cited))


def _ragged(diagram: Diagram) -> InputError:
    counts = [len(row) for row in diagram.rows]
    usual = max(counts, key=counts.count)
    odd = next((i for i, count in enumerate(counts) if count != usual), 0)
    return InputError(
        say("ragged-rows", cells=counts[odd], usual=usual, **diagram.lines[odd].cited)
    )
