"""A written list of jumps as a game: replay it in each way that it could be meant, and rank those.

The best legal replay wins, and a close one is offered. If none is legal, a jump is blamed only if
mending it lets the rest play, or if the text or the view gave its board, start and notation.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from ..errors import InputError, quoted
from ..messages.message import Message
from ..messages.reading import say
from ..rules.board import Board
from ..rules.game import Game
from ..rules.position import Position
from ..words import board_term
from .choice import Picks, ambiguity, prefer, reading_of
from .clean import TextLine
from .fields import holes_in
from .notations import OWN, RARE, Labels, Notation, Spelling, notations
from .replay import Replay
from .sentences import JumpList
from .spelling import Written, spelt

VACANCY = "vacancy"
"""The start of a list that is played on a board which is full but for its first landing."""
# A short list can be legal by chance. So a rare notation is believed of this many jumps, and any
# unexpected reading if it gets this many further than the expected one.
_ENOUGH_FOR_RARE = 5
_CLEAR_LEAD = 3
# For each rank of notation, the other jumps that must play before a mended one is blamed.
_SUPPORT, _SUPPORT_AFRESH = (0, 0, 4), (1, 3, 5)
# In written holes. A longer list is no game, and is not worth trying on every board.
_LONGEST_GAME = 1000


@dataclass(eq=False)
class Candidate(Replay):
    start: str

    @property
    def is_expected(self) -> bool:
        return self.start != VACANCY and self.notation.rank < RARE

    @property
    def is_whole(self) -> bool:
        return len(self.jumps) == len(self.notation.board.holes) - 2

    @property
    def is_mendable(self) -> bool:
        least = _SUPPORT_AFRESH if self.start == VACANCY else _SUPPORT
        return self.support >= least[self.notation.rank]


@dataclass(frozen=True)
class Search:
    """Where a list may start: in any of the `games`, or from one vacancy on any of the `boards`.

    It must pass through the `diagrams`, and `labels` are the names that a key gives to the holes.
    `empty` is the words that say which holes start empty, in whatever notation the jumps have.
    """

    games: Sequence[tuple[str, Game]]
    picks: Picks
    boards: Sequence[Board] = ()
    labels: Labels = ()
    diagrams: Sequence[tuple[TextLine, Position]] = ()
    empty: TextLine | None = None


def read_solution(lists: Sequence[JumpList], search: Search) -> tuple[Candidate, list[Message]]:
    """The one legal reading of the list, and notes on it."""
    found = _candidates(lists, search)
    reached = max((len(each.jumps) for each in found if each.is_expected), default=0)
    legal = [each for each in found if not each.fault]
    believed = [each for each in legal if _is_believed(each, reached, search)]
    if not believed:
        raise _error(found, legal, search, reached)
    for line, position in search.diagrams:
        believed = [each for each in believed if position in each.game.positions]
        if not believed:
            raise InputError(say("diagram-not-reached", **line.cited))
    believed.sort(key=_order)
    best = believed[0]
    rivals = [each for each in believed if each.notation.board == best.notation.board]
    # Mirror images that end in the same position are one solution, so the first will do.
    ends = {e.game.position: e for e in reversed(rivals) if _order(e) == _order(best)}
    if len({each.start for each in rivals if each.is_expected}) > 1:
        here, start = say("play-from-here"), say("play-from-start")
        raise ambiguity(search.picks, [({"from": "here"}, here), ({"from": "start"}, start)])
    if len(ends) > 1 and not (best.is_whole and best.start == VACANCY):
        tied = [each for each in rivals if each in ends.values()]
        raise ambiguity(search.picks, [({"jumps": e.notation.name}, e.label) for e in tied])
    notes = [say("played", jumps=best.label)]
    for rival in [e for e in rivals if not _is_mirror(best, e)][:1]:
        reading = reading_of({**search.picks, "jumps": rival.notation.name})
        notes.append(say("rival", label=rival.label, reading=reading))
    return best, notes


def _candidates(lists: Sequence[JumpList], search: Search) -> list[Candidate]:
    @cache
    def written(index: int, spelling: Spelling) -> list[Written]:
        return spelt(lists[index].jumps, spelling)

    def replays(start: str, board: Board, game: Game | None) -> Iterator[Candidate]:
        for notation in _usable(notations(board, search.labels), lists[0], search.picks):
            for index in (index for index, each in enumerate(lists) if each.jumps):
                holes = written(index, notation.spelling)
                for base in _bases(notation, holes, game, search):
                    yield Candidate(base, notation, lists[index], holes, start)

    wanted = search.picks.get("from")
    games = [] if wanted == VACANCY and search.boards else list(search.games)
    games = prefer(games, lambda each: each[0] == wanted)
    found = [each for name, game in games for each in replays(name, game.start.board, game)]
    if not any(each.is_expected and not each.fault for each in found):
        found += (each for board in search.boards for each in replays(VACANCY, board, None))
    if not found and search.empty:
        raise InputError(say("unread-empty", **search.empty.cited))
    if not found:
        names = ", ".join(each.name for each in notations(search.games[0][1].start.board))
        pick = quoted(reading_of(search.picks))
        name = quoted(search.picks.get("jumps", pick))
        raise InputError(f"on this board, jumps= takes one of {names}; not {name}")
    return found


def _usable(known: Sequence[Notation], source: JumpList, picks: Picks) -> list[Notation]:
    if "jumps" in picks:
        return [each for each in known if each.name == picks["jumps"]]
    # `row 3 column 1` says which number is which.
    order = _axes(source)
    return [each for each in known if each.name.startswith(order)]


def _axes(source: JumpList) -> str:
    pairs = (token for sentence in source.jumps for token in sentence if token.kind == "pair")
    return next(("xy" if t.text.lower().startswith(("c", "x", "s")) else "rc" for t in pairs), "")


def _bases(
    notation: Notation, written: Sequence[Written], game: Game | None, search: Search
) -> list[Game]:
    """The start that is stated or given, or else each one in which the first jump may land."""
    board, vacancies = notation.board, list[list[str] | None]()
    if search.empty:
        namings = (notations(board, search.labels)[0].holes, notation.holes)
        vacancies += (holes_in(search.empty.text, board, holes) for holes in namings)
    elif game:
        return [game]
    elif len(written) < _LONGEST_GAME and _knows_most(notation, written):
        # The second jump lands where the first has been, so it tells of a misprinted first.
        named = {notation.holes.get(each.name) for each in written[:7]}
        vacancies += ([jump.landing] for jump in board.jumps if named & {*jump[:2]})
    starts = dict.fromkeys(frozenset(board.holes).difference(holes) for holes in vacancies if holes)
    return [Game(Position(board, pegs)) for pegs in starts]


def _knows_most(notation: Notation, written: Sequence[Written]) -> bool:
    known = [each.name in notation.holes for each in written if each.name]
    return known.count(False) <= min(len(known) / 2, 2 + len(known) / 10)


def _is_believed(found: Candidate, reached: int, search: Search) -> bool:
    """Whether a legal replay outdoes the `reached` jumps of the expected ones."""
    lead, rank = _CLEAR_LEAD, found.notation.rank
    if found.start != VACANCY:
        enough = 0 if found.is_expected or _is_vouched_for(found, search) else _ENOUGH_FOR_RARE
        return len(found.jumps) >= min(enough, reached + lead)
    # `4-1 6-4` is plainly for a triangle, though short, if it makes no sense on the board on view.
    is_stated = len(search.boards) == 1 or (search.empty and rank < RARE)
    if not reached and (is_stated or search.picks.get("from") == VACANCY):
        lead = 1
    elif not reached and rank == OWN:
        lead = 2
    return found.is_whole or len(found.jumps) >= reached + lead


def _is_vouched_for(replay: Replay, search: Search) -> bool:
    return bool("jumps" in search.picks or search.diagrams or _axes(replay.source))


def _order(found: Candidate) -> tuple[bool, bool, int, int]:
    is_afresh = found.start == VACANCY
    return is_afresh, is_afresh and not found.is_whole, -len(found.jumps), found.notation.rank


def _is_mirror(best: Replay, rival: Replay) -> bool:
    """Whether the rival is the same game, perhaps seen from another side."""
    image: Mapping[str, str | None] = {
        hole: rival.notation.holes.get(name) for name, hole in best.notation.holes.items()
    }
    return set(map(image.get, best.base.position.pegs)) == rival.base.position.pegs or (
        best.game == rival.game
    )


def _blamed(found: Sequence[Candidate], search: Search) -> Candidate | None:
    """The replay whose fault is the text's, if that can be told."""
    faulty = [each for each in found if each.fault and _knows_most(each.notation, each.written)]
    faulty = [each for each in faulty if each.jumps or each.notation.rank < RARE or search.picks]
    mended = [each for each in faulty if each.is_expected and each.support > 0]
    if mended := mended or [each for each in faulty if each.is_mendable]:
        most = max(each.support for each in mended)
        mended = prefer(mended, lambda each: each.support == most)
        mended = prefer(mended, lambda e: e.notation.board == search.games[0][1].start.board)
        mended = prefer(mended, lambda each: each.is_expected or each.notation.rank == OWN)
        is_agreed = mended[0].is_expected or len({len(each.jumps) for each in mended}) == 1
        return mended[0] if is_agreed else None
    # The reading that was given is at fault, unless another one explains clearly more.
    explained = max([len(each.jumps) for each in found] + [each.support for each in faulty])
    for each in sorted(faulty, key=_order):
        is_given = each.notation.rank == OWN or _is_vouched_for(each, search)
        if each.start != VACANCY and (is_given or len(each.jumps) >= _CLEAR_LEAD):
            return each if explained < len(each.jumps) + 2 else None
    return None


def _error(
    found: Sequence[Candidate], legal: Sequence[Candidate], search: Search, reached: int
) -> InputError:
    """A replay that is `legal`, but too short to believe, is offered."""
    blamed = _blamed(prefer([*found], lambda each: each.is_expected or not legal), search)
    why = blamed.fault.why if blamed and blamed.fault else say("no-reading")
    other = min(legal, key=_order, default=None)
    if blamed and blamed.start == VACANCY:
        why = say("why-on-board", why=why, start=start_words(blamed.base))
    elif other and other.start == VACANCY:
        reading = reading_of({**search.picks, "from": VACANCY})
        why = say("why-but-legal-on", why=why, start=start_words(other.base), reading=reading)
    elif other:
        reading = reading_of({**search.picks, "jumps": other.notation.name})
        why = say("why-but-legal-as", why=why, notation=other.notation.label, reading=reading)
    unread = say("unread-list", why=why, number=reached + 1)
    return blamed.error(why) if blamed else InputError(unread)


def start_words(game: Game) -> Message:
    """`the English board with d4 empty`"""
    board = game.start.board
    hole = min(set(board.holes) - game.start.pegs)
    return say("start", board=board_term(board), holes=len(board.holes), hole=hole)
