"""What the solver says."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Literal, NamedTuple, TypeVar

from ..rules.board import Jump
from ..rules.game import Game, group_moves, move_texts
from ..rules.position import Position
from ..words import counted

Stopped = Literal["time", "caps"] | None
_STOPPED = {"time": "time ran out", "caps": "the search gave up"}


class Verdict(StrEnum):
    REACHABLE = "reachable"
    """A line was found and replayed."""
    IMPOSSIBLE = "impossible"
    """Proved."""
    UNDECIDED = "undecided"
    """Time or memory ran out."""


@dataclass(frozen=True, repr=False)
class Answer:
    """A verdict on the goal, with the line to it, or else to the best result found."""

    verdict: Verdict = Verdict.UNDECIDED
    reason: str | None = None
    jumps: tuple[Jump, ...] = ()
    pegs_left: int | None = None
    best_proven: bool = False
    fewest_moves_proven: bool = False
    proof: dict[str, Any] | None = field(default=None, compare=False, repr=False)
    searched: int = field(default=0, compare=False, repr=False)
    stopped: Stopped = field(default=None, compare=False, repr=False)
    """Why a part of the question is left open: time ran out, or every search gave up at its caps
    on memory, so that more time would not help. None if all that was asked is settled."""
    fewest_moves_bound: int = field(default=0, compare=False, repr=False)
    """No line to the goal has fewer moves. It is 0 unless the goal is reached."""

    @property
    def moves(self) -> int:
        return len(group_moves(self.jumps))

    def __str__(self) -> str:
        return "\n".join(answer_lines(self))

    def __repr__(self) -> str:
        return f"<Answer: {'; '.join(answer_lines(self))}>"

    def _repr_svg_(self) -> str | None:
        from ..drawing.sheet import answer_sheet

        game = vars(self).get("_game")
        return game and answer_sheet(game, self)


class Part(NamedTuple):
    """One peg's run, whose `pattern` is `run`, or a block."""

    pattern: str
    jumps: tuple[Jump, ...]
    block: tuple[str, ...]
    """The holes that a block clears."""
    helpers: tuple[str, ...]
    """The holes that a block uses and leaves full."""
    region: tuple[str, ...]
    """The holes that bear this part's number on the map."""


@dataclass(frozen=True, repr=False)
class Plan(Answer):
    parts: tuple[Part, ...] = ()


@dataclass(frozen=True, repr=False)
class Explanation(Answer):
    trap: tuple[str, ...] | None = None
    """Holes, none of them the goal's, of which every ending leaves at least one full."""
    groups: tuple[tuple[str, ...], ...] | None = None
    """More sets of holes than the goal has pegs, each of which is left with a peg."""
    apart: bool = False
    """The groups are of pegs that can never meet. Otherwise each is a trap."""
    left_behind: tuple[str, ...] = ()
    """Where the pegs now stand that the line does not take."""


class Mistake(NamedTuple):
    jump: int
    """Its number in the game, from 1."""
    played: Jump
    line: tuple[Jump, ...]
    """From the position before it, to the goal if it loses that, else to the best result."""
    after: tuple[Jump, ...]
    """From the position after it, to the best result found."""
    loses_goal: bool


@dataclass(frozen=True)
class Review:
    """`best_results[n]` and `verdicts[n]` are about the position after n jumps."""

    best_results: tuple[int | None, ...]
    verdicts: tuple[Verdict, ...]
    mistakes: tuple[Mistake, ...]
    stopped: Stopped = field(default=None, compare=False)

    def _repr_svg_(self) -> str | None:
        from ..drawing.review import review_sheet

        game = vars(self).get("_game")
        return game and review_sheet(game, self)


@dataclass(frozen=True, repr=False)
class PutBack:
    """Backward jumps after which the goal can be reached, and the line from there."""

    back: tuple[Jump, ...] | None = None
    """In the order in which they are made, each as the jump that it reverses."""
    jumps: tuple[Jump, ...] = ()
    position: Position | None = None
    """After the backward jumps."""
    fewest_back_proven: bool = False
    reason: str | None = None
    """The kind of proof that no backward jumps can help."""
    searched: int = field(default=0, compare=False)
    stopped: Stopped = field(default=None, compare=False)

    def __repr__(self) -> str:
        if self.back is None:
            why = self.reason or _STOPPED.get(self.stopped or "", "searching")
            return f"<PutBack: none {'can help' if self.reason else 'found'} ({why})>"
        back = f"{counted(len(self.back), 'peg')} back"
        if self.back:
            back += f", the fewest{' found' * (not self.fewest_back_proven)}: "
        line = " ".join(move_texts(self.jumps)) or "the goal is met"
        return f"<PutBack: {back}{' '.join(map(str, self.back))}; then {line}>"

    def _repr_svg_(self) -> str | None:
        from ..drawing.sheet import put_back_sheet

        game = vars(self).get("_game")
        return game and put_back_sheet(game, self)


def put_back_summary(found: PutBack) -> str:
    if found.reason == "class":
        return (
            "No backward jumps can help: the class rule forbids the goal, and no jump changes the "
            "class. A peg may have been copied wrongly, or the game begun from another hole."
        )
    if found.reason:
        return "No backward jumps can help: every way back has been tried."
    if found.back is None:
        return "No way back to the goal was found, though there may be one."
    if not found.back:
        return "No peg needs to go back."
    fewer = "No fewer will do." if found.fewest_back_proven else "Fewer may do."
    return (
        f"Put {counted(len(found.back), 'peg')} back, and the goal can be reached. {fewer} "
        "The jumps to reverse need not be those that were played."
    )


def review_summary(game: Game, review: Review) -> str:
    """How the game stands, what its mistakes come to, and what is left open."""
    pegs, count = counted(len(game.position.pegs), "peg"), len(review.mistakes)
    if game.goal.is_met(game.position):
        sentences = [f"The goal is met, with {pegs} left."]
    else:
        sentences = [f"The game {'stands' if game.position.legal_jumps() else 'ended'} at {pegs}."]
    if review.verdicts[0] is Verdict.IMPOSSIBLE:
        sentences.append("The goal was out of reach from the start.")
    sentences.append(f"{counted(count, 'mistake')} found." if count else "No mistake was found.")
    both = enumerate(zip(review.best_results, review.verdicts, strict=True))
    if open_ := [str(n) for n, (best, verdict) in both if best is None or verdict == "undecided"]:
        sentences.append(f"Not settled: the positions after {', '.join(open_)} jumps.")
    return " ".join(sentences)


_A = TypeVar("_A")


def about(game: Game, answer: _A) -> _A:
    """Lets the answer draw itself. The game is no field, so `asdict` still gives plain data."""
    vars(answer)["_game"] = game
    return answer


def answer_lines(answer: Answer) -> list[str]:
    """The verdict and, if there is one, the line. A hint's `pegs_left` is of the whole line."""
    verdict = str(answer.verdict)
    if why := answer.reason or (answer.verdict is Verdict.UNDECIDED and answer.stopped):
        verdict += f" ({_STOPPED.get(why, why)})"
    if answer.jumps and answer.pegs_left is not None:
        pegs = f"{answer.pegs_left} peg{'' if answer.pegs_left == 1 else 's'}"
        best = "the best line" if answer.best_proven else "the best line found"
        is_won = answer.verdict is Verdict.REACHABLE
        verdict += f", ending with {pegs}" if is_won else f"; {best} ends with {pegs}"
    line = " ".join(move_texts(answer.jumps))
    if answer.moves > 1:
        line = f"{answer.moves} moves{', the fewest' if answer.fewest_moves_proven else ''}: {line}"
    return [verdict, line] if line else [verdict]


def answer_data(answer: Answer) -> dict[str, Any]:
    return {
        "verdict": answer.verdict.value,
        "reason": answer.reason,
        "proof": answer.proof,
        "jumps": [str(jump) for jump in answer.jumps],
        "pegs_left": answer.pegs_left,
        "best_proven": answer.best_proven,
        "moves": answer.moves,
        "fewest_moves_proven": answer.fewest_moves_proven,
        "fewest_moves_bound": answer.fewest_moves_bound,
    }


def part_data(part: Part) -> dict[str, Any]:
    return {**part._asdict(), "jumps": [str(jump) for jump in part.jumps]}
