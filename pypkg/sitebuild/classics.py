"""The answers about a named board's starts, in the shape in which the worker gives answers."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate

from pegsolitaire import Answer, Board, Game, Jump, Position, Verdict, plan
from pegsolitaire.classics import BOARDS, known
from pegsolitaire.solver.answer import answer_data, part_data
from pegsolitaire.solver.bits.symmetry import images
from pegsolitaire.solver.plans.parts import parts_of
from pegsolitaire.solver.questions.problems import Problem
from pegsolitaire.wire import Data

from .project import BuildError

_Entry = tuple[str, list[str], Data]
"""A kind of question, the goals that it may have, and its answer. A goal is a hole, `any` for one
peg anywhere, or `few` for several."""


def board_answers(board: Board) -> Data:
    """Of a set of mirror images, only the first hole is listed as the empty one.

    `index` leads from "EMPTY GOAL" and a kind of question to places in `answers`, best first.
    """
    turns, rows = images(board), known(board)
    verdicts = {(turn[r.empty], turn[r.finish]): r.verdict for r in rows for turn in turns}

    def survey(op: str, empty: str) -> _Entry:
        """A problem that has no row is ruled out by the class rule."""
        found = {h: verdicts.get((empty or h, h), Verdict.IMPOSSIBLE) for h in board.holes}
        return op, ["any"], {op: found}

    answers: list[Data] = []
    index: defaultdict[str, dict[str, list[int]]] = defaultdict(dict)
    entries = [("", survey("complements", ""))]
    for empty in board.holes:
        if all(turn[empty] not in {each for each, _ in entries} for turn in turns):
            start = Position(board, board.holes.keys() - {empty})
            own = _from_start(start, [row for row in rows if row.empty == empty])
            entries += [(empty, entry) for entry in (survey("finishes", empty), *own)]
    for empty, (kind, goals, answer) in entries:
        for goal in goals:
            index[f"{empty} {goal}"].setdefault(kind, []).append(len(answers))
        answers.append(answer | {"searched": 0, "stopped": None, "precomputed": True})
    return {"images": turns, "index": index, "answers": answers}


def _from_start(start: Position, rows: list[Problem]) -> Iterator[_Entry]:
    won = [row for row in rows if row.verdict is Verdict.REACHABLE]
    for row in sorted(won, key=lambda row: len(parts_of(start, row.plan))):
        yield "line", [row.finish, "any", "few"], _in_parts(start, _win(row.plan))
        yield "fewest", [row.finish], answer_data(_win(row.jumps, row.fewest_moves_bound))
    for row in rows:
        if row.solutions is not None:
            yield "count", [row.finish], {"solutions": str(row.solutions)}
    if won:
        best = min(won, key=lambda row: row.moves or 0)
        bound = min(r.fewest_moves_bound for r in rows if r.verdict is not Verdict.IMPOSSIBLE)
        yield "fewest", ["any"], answer_data(_win(best.jumps, bound))
    elif start.board == BOARDS["european"]:
        lost = plan(Game(start), seconds=600)
        if lost.verdict is not Verdict.IMPOSSIBLE or not lost.best_proven or lost.pegs_left != 2:
            raise BuildError(f"two pegs were not proved the best from {start}: {lost}")
        yield "line", ["any"], _in_parts(start, replace(lost, reason=None, proof=None))
        yield "line", ["few"], _in_parts(start, replace(_win(lost.jumps), pegs_left=2))


def _win(jumps: tuple[Jump, ...], bound: int = 1) -> Answer:
    answer = Answer(Verdict.REACHABLE, None, jumps, 1, True, fewest_moves_bound=max(bound, 1))
    return replace(answer, fewest_moves_proven=answer.moves == bound)


def _in_parts(start: Position, answer: Answer) -> Data:
    """`blocks` has each part that a hint may begin, as the jumps before it and its place."""
    parts = parts_of(start, answer.jumps)
    before = [0, *accumulate(len(part.jumps) for part in parts)]
    is_won = answer.verdict is Verdict.REACHABLE
    blocks = [(before[place], place) for place, part in enumerate(parts) if is_won and part.block]
    return answer_data(answer) | {"parts": list(map(part_data, parts)), "blocks": blocks}
