"""Playing a list in one notation, as far as it can be read and is legal.

Each written hole is used in turn: as an end of a jump, or as the hole that is jumped over. Whatever
cannot be used so is the fault.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile

from ..errors import IllegalJumpError, InputError
from ..messages.english import say as say_rule
from ..messages.message import Message, excerpt
from ..messages.reading import Term, say
from ..rules.board import Jump
from ..rules.game import Game
from ..rules.grid import Point
from ..rules.position import Position
from .notations import OWN, Notation
from .sentences import JumpList
from .spelling import Written
from .tokens import SPOKEN, WORDS, Token, quote


@dataclass
class Fault(Exception):  # noqa: N818
    """Why the written things from `first` to `last` are not a legal jump."""

    first: int
    last: int
    why: Message
    jump: str = ""
    is_unread: bool = True


@dataclass(eq=False)
class Replay:
    """How far a list gets in one notation, played on from `base`."""

    base: Game
    notation: Notation
    source: JumpList
    written: Sequence[Written]
    jumps: list[Jump] = field(init=False)
    fault: Fault | None = field(init=False)

    def __post_init__(self) -> None:
        self.jumps, self.fault = self._play(self.base.position, 0, [])

    @cached_property
    def game(self) -> Game:
        return self.base.play(*self.jumps)

    @property
    def label(self) -> Message:
        first, label = str(self.jumps[0]), self.notation.label
        example = Term(first, "" if self.notation.rank == OWN else f", starting with {first}")
        return say("jump-list", count=len(self.jumps), notation=label, first=example)

    @cached_property
    def support(self) -> int:
        """How many other jumps play, if mending the fault lets all of them. Otherwise -1."""
        assert self.fault
        position, first, last = self.game.position, self.fault.first, self.fault.last
        after = [(jump, position.play(jump)) for jump in position.legal_jumps()]
        starts = range(first + 1, min(last + 3, len(self.written)))
        tries = (self._play(then, at, [jump]) for jump, then in after for at in starts)
        return max((len(self.jumps + rest) for rest, fault in tries if not fault), default=-1)

    def error(self, why: Message) -> InputError:
        """The fault, with its text, and its place as the text numbers it."""
        assert self.fault
        number, quoted = len(self.jumps) + 1, self._tokens(self.fault.first, self.fault.last)
        text, line, own = quote(quoted), quoted[0].line.number, self.fault.jump
        jump = Term(text, text if own in ("", text.lower()) else f"{text}, that is {own}")
        sentence = takewhile(lambda each: each.role != "end", self.written[self.fault.first :: -1])
        item = next((t.number for each in sentence for t in each.gap if t.kind == "step"), number)
        place = say("jump-place", item=item, jump=jump, line=line)
        if item != number:
            place = say("item-place", item=item, jump=jump, line=line)
        if self.fault.is_unread:
            return InputError(say("unread-jump", number=number, place=place, why=why))
        if self.notation.rank != OWN:
            why = say("why-in-notation", why=why, notation=self.notation.label)
        placed = say("illegal-item", number=number, place=place, why=why)
        is_plain = item == number and line in (1, number)
        return IllegalJumpError(jump, why, number, None if is_plain else placed)

    def _play(
        self, position: Position, at: int, run: list[Jump]
    ) -> tuple[list[Jump], Fault | None]:
        """Play from the written thing `at`. `run` is what the last peg to jump has done."""
        jumps: list[Jump] = []
        begun = at
        while at < len(self.written):
            if self._is_told(at, run):
                at += 1
                continue
            goes_on = bool(run) and self._goes_on(at, run[-1], position)
            try:
                jump, last = self._jump(at - goes_on, run[-1].landing if goes_on else None)
                position = position.play(jump)
            except IllegalJumpError as error:
                return jumps, Fault(at - goes_on, last, Message.of(error.why), str(jump), False)
            except Fault as fault:
                if jumps and self._is_total(at, len(jumps)):
                    break
                if jumps and self._is_afterthought(at):
                    return jumps[:-1], Fault(begun, at, self._stray(at))
                return jumps, fault
            jumps.append(jump)
            run, begun, at = [*run, jump] if goes_on else [jump], at - goes_on, last + 1
        return jumps, None

    def _hole(self, at: int) -> str | None:
        return self.notation.holes.get(self.written[at].name)

    def _gap(self, at: int) -> str:
        """The text before a hole, back to the last one."""
        before, (token,) = self.written[at - 1].tokens, self.written[at].tokens
        is_beside = before and before[0].line is token.line
        return token.line.text[before[0].end : token.start] if is_beside else "\n"

    def _opens_jump(self, at: int) -> bool:
        """Whether a hole is tied to what follows it more than to what precedes it."""
        this, following = self.written[at : at + 2]
        if following.role == "direction":
            return True
        if this.link in ("sign", "to", "over") or following.link in ("", "from"):
            return False
        # The arrows of `(4, 1) -> (6, 4)` and `4,1 -> 6,4` stand between jumps.
        is_loose = following.role == "hole" and following.link == "sign" and self._gap(at + 1)
        return not (
            is_loose and (")" in is_loose or (" " in is_loose and " " not in self._gap(at)))
        )

    def _is_told(self, at: int, run: Sequence[Jump]) -> bool:
        """Whether this adds nothing to the last peg's run, as the `2` of `4 to 1, taking 2`."""
        this, before = self.written[at], self.written[at - 1]
        if this.role == "end":
            is_bare = not any(token.kind in WORDS for token in this.gap)
            return not (this.link == "sign" and is_bare and before.role == "hole")
        if this.role == "direction" and run and before.role == "hole":
            return self._direction(run[-1]) == this.direction
        if this.role != "hole" or not run or self._opens_jump(at):
            return False
        following = self.written[at + 1]
        if any(token.kind == "about" for token in (*this.gap, *following.gap)):
            return any(self._hole(at) in jump for jump in run)
        kinds = {token.kind for token in this.gap}
        if this.link == "to" or ("short" in kinds and not kinds & SPOKEN):
            return False  # `di to d4` is a misprint.
        is_remark = following.role == "end" and (this.is_worded or following.is_worded)
        return (before.role != "end" or is_remark) and any(self._hole(at) == j.over for j in run)

    def _goes_on(self, at: int, last: Jump, position: Position) -> bool:
        """Whether the peg that has just jumped goes on, rather than another starting."""
        this, before = self.written[at], self.written[at - 1]
        if this.role != "hole" or before.role == "end":
            return this.role != "stray" and before.role != "end"
        is_final = self.written[at + 1].role == "end"
        is_like = self._gap(at) == self._gap(at - 1) if before.role == "hole" else False
        is_far = self.notation.jump(last.landing, self._hole(at)) is None
        has_peg = self._hole(at) in position.pegs
        if this.link in ("sign", "to") and not is_final and has_peg:
            # A second sort of sign stands between jumps, or a wide one that cannot be a jump.
            return (is_like and not (is_far and " " in self._gap(at))) or not self._gap(at).strip(
                "-"
            )
        if this.link in ("sign", "to", "over") or not self._gap(at):
            return True
        holes = [last.landing, self._hole(at), self._hole(at + 1)]
        is_over = self.notation.middle(holes) == holes[1]
        return is_like and not self._opens_jump(at) and (is_over or not (has_peg or is_far))

    def _is_total(self, at: int, jumps: int) -> bool:
        """Whether this is the number of moves that closes a published solution: `7-2 (7)`."""
        this, is_last = self.written[at], at == len(self.written) - 2
        is_count = this.name.isdecimal() and int(this.name) <= jumps
        return is_last and is_count and [token.kind for token in this.gap] == ["bracket"]

    def _is_afterthought(self, at: int) -> bool:
        """Whether something unusable belongs to the jump before it: `4 to 1, taking 3`."""
        this = self.written[at]
        if this.role == "end" or self.written[at - 1].role == "end":
            return this.role == "end"
        following, kinds = self.written[at + 1], {token.kind for token in this.gap}
        is_lone = following.role == "end" and (this.role != "hole" or not following.link)
        is_aside = this.is_worded or this.link in ("over", "takes") or "bracket" in kinds
        return is_lone and (is_aside or (this.role != "hole" and "stop" not in kinds))

    def _jump(self, first: int, landing: str | None) -> tuple[Jump, int]:
        """The jump that starts at `first`, or from a `landing`, and where its writing ends."""
        written, notation = self.written, self.notation
        if not landing and written[first].role != "hole":
            raise Fault(first, min(first + 2, self._end(first)), self._stray(first))
        second, third = first + 1, min(first + 2, len(written) - 1)
        origin, link = landing or self._hole(first), written[second].link
        if written[second].role == "direction":
            return self._towards(first, origin)
        if written[second].role != "hole":
            at = first if written[second].role == "end" and not landing else second
            raise Fault(first, min(third, self._end(first)), self._stray(at))
        holes = [origin, self._hole(second)]
        has_third = written[third].role == "hole" and not self._opens_jump(third)
        middle = notation.middle([*holes, self._hole(third)]) if has_third else None
        last = second
        if middle and middle == holes[1 if link == "over" or landing else holes[0] != middle]:
            holes, last = [hole for hole in (*holes, self._hole(third)) if hole != middle], third
        elif has_third and (link == "over" or not notation.jump(*holes)) and self._is_tied(third):
            raise self._misfit(first, third, [*holes, self._hole(third)])
        elif link in ("over", "takes") and (over := notation.jump_over(*holes)):
            return over, second
        elif (not link and self._opens_jump(second) and not notation.jump(*holes)) or [
            token.kind for token in written[second].gap
        ] == ["then"]:
            raise Fault(first, second, self._stray(first))
        jump = notation.jump(*holes[:: -1 if written[last].link == "from" else 1])
        if not jump or (link == "over" and last == second):
            raise self._misfit(first, last, holes)
        return jump, last

    def _is_tied(self, at: int) -> bool:
        """Whether a third hole is written as part of the same jump: `4 over 2 and lands on 1`."""
        this, is_final = self.written[at], self.written[at + 1].role == "end"
        return this.link == "to" or (is_final and (this.is_worded or bool(this.link)))

    def _towards(self, first: int, origin: str | None) -> tuple[Jump, int]:
        """A peg's jump in the direction given, as the board is drawn."""
        if origin is None:
            raise self._misfit(first, first + 1, [origin])
        board, last = self.notation.board, first + 1
        (dx, dy), (more_x, more_y) = (each.direction for each in self.written[last : last + 2])
        # `up left` is one jump where the grid slants, and two where it does not.
        if len(board.grid.axes) > 2 and ((dx and more_y) or (dy and more_x)):
            dx, dy, last = dx + more_x, dy + more_y, last + 1
        for jump in board.jumps:
            if jump.origin == origin and self._direction(jump) == (dx, dy):
                return jump, last
        raise Fault(first, last, say("no-room", hole=origin), is_unread=False)

    def _direction(self, jump: Jump) -> Point:
        (x, y), (to_x, to_y) = (self.notation.board.places[hole] for hole in jump[::2])
        return (to_x > x) - (to_x < x), (to_y > y) - (to_y < y)

    def _misfit(self, first: int, last: int, holes: Sequence[str | None]) -> Fault:
        """Holes that make no jump. If unknown words join them, they may not be meant as one."""
        between = self.written[first + 1 : last + 1]
        is_meant = any(each.link or not each.is_worded for each in between)
        why = say("holes-not-in-line")
        if None in holes:
            name = self.written[first + holes.index(None)].name
            why = say_rule("no-such-hole", hole=excerpt(name))
        elif last == first + 1 and between[0].link != "over":
            try:
                self.notation.board.jump("-".join(map(str, holes)))
            except IllegalJumpError as error:
                why = Message.of(error.why)
        return Fault(first, last, why, is_unread=not is_meant)

    def _stray(self, at: int) -> Message:
        this = self.written[at]
        if this.role == "end":
            return say("ends-mid-jump")
        text = excerpt(this.tokens[0].text.strip())
        if this.tokens[0].kind in ("doubt", "undo"):
            return say("in-doubt", word=text)
        return say("half-a-jump", hole=text) if self._hole(at) else say("out-of-place", stray=text)

    def _end(self, at: int) -> int:
        return next(end for end in range(at, len(self.written)) if self.written[end].role == "end")

    def _tokens(self, first: int, last: int) -> list[Token]:
        """The tokens of these written things, and the words on either side of them."""
        before, after = self.written[first].gap, self.written[min(last + 1, self._end(last))].gap
        is_first, is_final = self.written[first - 1].role == "end", self._end(last) <= last + 1
        found = [*before] if is_first else [*takewhile(_is_word, reversed(before))]
        found += self.written[first].tokens
        for each in self.written[first + 1 : last + 1]:
            found += [*each.gap, *each.tokens]
        found += after if is_final else takewhile(_is_word, after)
        found = [token for token in found if token.kind not in ("step", "stop", "end")]
        return sorted(found, key=lambda token: (token.line.number, token.start))


def _is_word(token: Token) -> bool:
    return token.kind in WORDS
