"""Finds the fewest moves exactly: one front from the start, one from the goal, a move at a time.

Front n holds the positions that take n moves to reach and no fewer. A shortest line of m moves
passes through forward front f and backward front m - f, so while the two latest fronts share no
position, every line has more moves than their numbers add up to.

A position is dropped only if the sieve cuts it off from the far end, or if its zones show that
no line through it beats the best one known. The fronts are sets of buckets, and where start and
goal are symmetric, one bucket stands for all its images.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import repeat

from ..bits.layout import Line, holes_in, total
from ..bits.symmetry import keeping
from ..buckets.buckets import Buckets, Positions, Step
from ..buckets.folding import Folder
from ..buckets.gauge import Gauge, Term
from ..buckets.inner_holes import inner_marks
from ..buckets.sieve import BucketSieve
from ..steps import Steps, chunks
from ..verdict.task import Range, Task
from .zones import zones_ahead, zones_behind

_FREE_HOLES = 13
MOST_BYTES = 290_000_000
_CHUNK = 256
_MOST_PARENTS = 3000


def shortest_line(
    task: Task, moves: Range, going_on: int | None = None, most_bytes: float | None = None
) -> Steps[Line | None]:
    """Raise `moves.least` until it is `moves.best`, or a line of that many moves is found.

    Gives up if memory runs out. The peg in the hole `going_on` may first go on at no cost.
    """
    layout = task.layout
    held = 0 if going_on is None else 1 << going_on
    group = keeping(layout, task.start, task.finish or 0, held)
    buckets = Buckets(layout, inner_marks(task, group, _FREE_HOLES))
    folder, ends = Folder(buckets, group), task.endings()
    sides = [_Fronts(task, buckets, folder, moves, going_on, backward=False)]
    yield from sides[0].begin([task.start])
    if ends is not None:
        sides.append(_Fronts(task, buckets, folder, moves, going_on, backward=True))
        yield from sides[1].begin(ends)
    under_way = {} if going_on is None else {sides[0]: sides[0].go_on(task.start, going_on)}
    while not under_way or (yield from _first_to_advance(sides, under_way, most_bytes)):
        if (met := (yield from _meeting(task, buckets, sides))) is not None:
            line = (yield from sides[0].way_back(met, task.start))[::-1]
            if ends is not None:
                line += yield from sides[1].way_back(met)
            return line[: task.depth]
        is_open = all(side.fronts[-1] for side in sides)
        least = 1 + sum(side.depth for side in sides) if is_open else moves.best
        moves.least = max(moves.least, min(least, moves.best))
        if moves.is_closed:
            break
        for side, other in zip(sides, sides[::-1], strict=True):
            under_way.setdefault(side, side.advance(None if other is side else other))
    return None


def _meeting(task: Task, buckets: Buckets, sides: list["_Fronts"]) -> Steps[int | None]:
    """A position in both latest fronts or, with no backward one, a position with few pegs."""
    pegs = Gauge(buckets, [Term(1 << hole, 1, True) for hole in range(task.layout.size)])
    far = sides[1].fronts[-1] if sides[1:] else None
    for chunk in chunks(list(sides[0].fronts[-1].items()), 4 * _CHUNK):
        for key, lanes in chunk:
            if met := lanes & (pegs.at_most(key, task.pegs) if far is None else far.get(key, 0)):
                return buckets.position(key, met.bit_length() - 1)
        yield len(chunk) >> 2
    return None


def _first_to_advance(
    sides: list["_Fronts"], under_way: dict["_Fronts", Steps[None]], most_bytes: float | None
) -> Steps[bool]:
    """Work on the side whose move looks cheaper, until one is made. False if memory runs out."""
    while sum(side.memory() for side in sides) < (most_bytes or MOST_BYTES):
        side = min(under_way, key=lambda side: max(side.expected, side.spent >> 1))
        work = next(under_way[side], None)
        if work is None:
            del under_way[side]
            return True
        side.spent += work
        yield work
    return False


class _Fronts:
    """The fronts of one direction."""

    def __init__(
        self,
        task: Task,
        buckets: Buckets,
        folder: Folder,
        moves: Range,
        going_on: int | None,
        backward: bool,
    ) -> None:
        self._layout = layout = task.layout
        self._buckets, self._folder, self._moves, self._backward = buckets, folder, moves, backward
        self._sieve = BucketSieve(task, backward)
        self._sieve.use(buckets)
        zones, self._leeway = (zones_behind if backward else zones_ahead)(task)
        if backward and going_on is not None:
            zones = [holes for holes in zones if not holes >> going_on & 1]
        self._zones = Gauge(buckets, [Term(holes, 1, not backward) for holes in zones])
        self._steps_from: list[list[tuple[Step, int]]] = [[] for _ in range(layout.size)]
        self._open: Positions = {}
        """For each bucket met, the lanes that pass the sieve and are in no front yet."""
        self._going_on = going_on
        self._working: list[Positions] = []
        self.fronts: list[Positions] = []
        self.expected = self.spent = 0
        """The work that the next move is likely to take, and what it has taken so far."""

    @property
    def depth(self) -> int:
        return len(self.fronts) - 1

    def memory(self) -> int:
        stored = sum(map(len, [self._open, *self.fronts, *self._working]))
        return self._buckets.bytes_for(stored + self._sieve.size + self._zones.size)

    def begin(self, positions: Sequence[int]) -> Steps[None]:
        steps = yield from self._buckets.steps(self._backward)
        for step, (origin, _, landing) in zip(steps, self._layout.jumps, strict=True):
            here, there = (landing, origin) if self._backward else (origin, landing)
            self._steps_from[here].append((step, there))
        reached: Positions = {}
        for chunk in chunks(positions, 4 * _CHUNK):
            for key, lanes in self._buckets.gather(chunk).items():
                reached[key] = reached.get(key, 0) | lanes
            yield len(chunk)
        yield from self._add_front(reached)

    def go_on(self, start: int, hole: int) -> Steps[None]:
        """Make front 0 anew, of the start and all that this hole's peg can do from it."""
        self.fronts.clear()
        self._open.clear()
        reached = self._buckets.gather([start])
        yield from self._move(dict(reached), [hole], reached)
        yield from self._add_front(reached)

    def advance(self, other: "_Fronts | None") -> Steps[None]:
        """Add a front. The last that could beat the best holds only where it meets `other`."""
        parents = self.fronts[-1]
        reached: Positions = {}
        for keys in chunks(sorted(parents), _MOST_PARENTS):
            some = {key: parents[key] for key in keys}
            yield from self._move(some, range(self._layout.size), reached)
            # That front would be the largest by far, and is looked through a part at a time.
            if other and len(self.fronts) + other.depth >= self._moves.best - 1:
                reached = yield from self._shared(reached, other.fronts[-1])
                if reached:
                    break
        spent = self.spent  # without the fitting of pagodas, which does not grow with the front
        yield from self._add_front(reached)
        self.expected, self.spent = spent * len(self.fronts[-1]) // len(parents), 0

    def _spare(self) -> int:
        """How many moves the rest of a better line may take, after the front that is being made."""
        return self._moves.best - 1 - len(self.fronts) + self._leeway

    def _move(self, parents: Positions, holes: Sequence[int], reached: Positions) -> Steps[None]:
        """Add to `reached` all that one move makes of the parents, by a peg from these holes."""
        in_hand: dict[int, Positions] = {}  # by the hole where the moving peg stands
        unstarted = set(holes)
        for circuit in self._circuits():
            while unstarted.intersection(circuit) or in_hand:
                for hole in circuit:
                    movers = in_hand.pop(hole, {})
                    self._working = [reached, movers, *in_hand.values()]
                    yield from self._admit(movers, hole, reached)
                    if hole in unstarted:
                        unstarted.remove(hole)
                        for key, lanes in parents.items():
                            movers[key] = movers[key] | lanes if key in movers else lanes
                    for chunk in chunks(list(movers.items()), _CHUNK):
                        for (flip, legal, shift, rekey), there in self._steps_from[hole]:
                            made = in_hand.get(there, {})
                            # A hot loop, inlined.
                            for key, lanes in chunk:
                                if (mask := legal[key & flip]) and (moved := lanes & mask):
                                    moved = moved << shift if shift >= 0 else moved >> -shift
                                    key ^= rekey
                                    made[key] = made[key] | moved if key in made else moved
                            if made and there not in in_hand:
                                in_hand[there] = made
                                self._working.append(made)
                        yield 1 + (len(chunk) * len(self._steps_from[hole]) >> 2)

    def _circuits(self) -> list[list[int]]:
        """The holes, in sets that no peg ever leaves. Those with few jumps come first in each."""
        circuits, left = [], set(range(self._layout.size))
        while left:
            circuit = [min(left)]
            left.remove(circuit[0])
            for hole in circuit:
                for _, there in self._steps_from[hole]:
                    if there in left:
                        left.remove(there)
                        circuit.append(there)
            circuits.append(sorted(circuit, key=lambda hole: len(self._steps_from[hole])))
        return circuits

    def _admit(self, movers: Positions, hole: int, reached: Positions) -> Steps[None]:
        """Keep the new positions that might be on a better line, with the peg here still moving."""
        # The move under way may be the one that a zone needs.
        spare, without = (self._spare() + 1, 0) if self._backward else (self._spare(), 1 << hole)
        opened = self._open
        for keys in chunks(list(movers), _CHUNK):
            self._open_new(keys)
            for key, near in zip(keys, self._zones.each(keys, spare, without), strict=True):
                if lanes := movers[key] & opened[key] & near:
                    movers[key] = lanes
                    reached[key] = reached[key] | lanes if key in reached else lanes
                else:
                    del movers[key]
            yield len(keys)

    def _shared(self, reached: Positions, far: Positions) -> Steps[Positions]:
        for chunk in chunks(list(reached.items()), _CHUNK):
            for key, lanes in self._folder.fold(chunk, among=far):
                if lanes := lanes & far[key]:
                    return {key: lanes}
            yield len(chunk) * len(self._folder.group)
        return {}

    def _open_new(self, keys: Iterable[int]) -> None:
        if new := [key for key in keys if key not in self._open]:
            passing = self._sieve.passing(new, repeat(self._buckets.every))
            self._open.update(zip(new, passing, strict=True))

    def _add_front(self, reached: Positions) -> Steps[None]:
        opened = self._open
        front: Positions = {}
        self._working = [reached, front]
        for keys in chunks(list(reached), _CHUNK >> 2):
            near = zip(keys, self._zones.each(keys, self._spare()), strict=True)
            kept = [(key, both) for key, lanes in near if (both := lanes & reached[key])]
            folded = list(self._folder.fold(kept, every_way=True))
            self._open_new({*keys, *(key for key, _ in folded)})
            for key, lanes in folded:
                if lanes := lanes & opened[key]:
                    front[key] = front[key] | lanes if key in front else lanes
            yield len(keys) * (1 + len(self._folder.group))
        for closed in (reached, front):
            for keys in chunks(list(closed), 4 * _CHUNK):
                for key in keys:
                    opened[key] ^= opened[key] & closed[key]
                yield len(keys) >> 2
        if (yield from self._sieve.study(front)):
            yield from self._sieve.sift(front)
            yield from self._sieve.sift(opened)
        self.fronts.append({key: lanes for key, lanes in front.items() if lanes})
        self._working = []

    def way_back(self, pegs: int, start: int | None = None) -> Steps[Line]:
        """The jumps from a position of the latest front to this side's end, in that order."""
        line: Line = ()
        for front in reversed(self.fronts[:-1]):
            pegs, move = yield from self._move_back(pegs, partial(self._holds, front))
            line += move
        if start not in (None, pegs):
            _, move = yield from self._move_back(pegs, lambda *at: at == (start, self._going_on))
            line += move
        return line

    def _holds(self, front: Positions, pegs: int, _hole: int) -> bool:
        return any(self._buckets.holds(front, total(each, pegs)) for each in self._folder.group)

    def _move_back(self, pegs: int, is_end: Callable[[int, int], bool]) -> Steps[tuple[int, Line]]:
        """Undo one move, jump by jump, until the position and its peg's hole are as wanted."""
        flips = self._layout.flips
        # Seen from the other side, the same jump is made where this side's has just been.
        swap = 0 if self._backward else self._layout.full
        here, there = (0, 2) if self._backward else (2, 0)
        jumps_to: list[list[int]] = [[] for _ in range(self._layout.size)]
        for jump, holes in enumerate(self._layout.jumps):
            jumps_to[holes[here]].append(jump)
        ways: dict[tuple[int, int], Line] = {(pegs, hole): () for hole in holes_in(pegs)}
        while ways:
            longer = {}
            for (pegs, hole), move in ways.items():
                for jump in jumps_to[hole]:
                    if (pegs ^ swap) & flips[jump] == self._layout.needs[jump]:
                        before = pegs ^ flips[jump], self._layout.jumps[jump][there]
                        if is_end(*before):
                            return before[0], (*move, jump)
                        longer[before] = (*move, jump)
                yield 4
            ways = longer
        raise RuntimeError("a front holds a position that no move leads to")
