"""Why a goal is impossible, in words that a player can check on the board."""

from collections.abc import Mapping, Sequence
from textwrap import wrap

from ..rules.game import Game
from ..solver.answer import Answer, Explanation
from ..text.write import board_lines
from ..wire import Data
from ..words import counted

WIDTH = 79
_COLOURS = "ABC"
_SHORTEST = ("stuck", "count")
_PLAIN = {
    "stuck": "no jump is left.",
    "class": "colour the diagonals in three colours. Every jump turns each colour's number of pegs "
    "from odd to even or back, and no finish that meets the goal fits that in both directions.",
    "pagoda": "the holes can be weighed so that no jump adds weight, and the pegs already weigh "
    "less than the goal does.",
    "table": "this is not one of the standard game's winning positions, which are all known.",
    "earlier": "the game was already lost at an earlier position.",
    "exhausted": "every line from here was tried or ruled out.",
}


def reason_lines(game: Game, answer: Answer) -> list[str]:
    if isinstance(answer, Explanation) and answer.reason not in _SHORTEST:
        if why := _trap(answer):
            return wrap(f"Impossible: {why}", WIDTH)
        if not answer.proof and answer.reason != "class":
            noun = "peg" if len(answer.left_behind) == 1 else "pegs"
            stay = f"the {noun} on {', '.join(answer.left_behind)}"
            why = "no short reason was found, but the solver has ruled out every line."
            return wrap(f"Impossible: {why} The line below never takes {stay}.", WIDTH)
    if answer.proof and answer.reason == "class":
        return _class_rule(game, answer.proof)
    if answer.proof and answer.reason == "pagoda":
        return _pagoda(game, answer.proof)
    pegs = len(game.position.pegs)
    if not pegs:
        return ["Impossible: the board has no pegs."]
    if pegs == len(game.position.board.holes) and answer.reason == "stuck":
        return ["Impossible: the board is full, so no peg can jump. Remove a peg to start."]
    if answer.reason == "count":
        why = (
            f"every jump removes a peg, but the goal needs {counted(game.goal.pegs, 'peg')} and "
            f"the board has only {pegs}."
        )
    else:
        why = _PLAIN.get(answer.reason or "", f"proved by the {answer.reason} rule.")
    return wrap(f"Impossible: {why}", WIDTH)


def _trap(answer: Explanation) -> str:
    if answer.groups and answer.apart:
        groups = "; ".join(", ".join(group) for group in answer.groups)
        return f"these groups of pegs can never meet, so each keeps a peg: {groups}."
    traps = [" or ".join(trap) for trap in answer.groups or [answer.trap or ()] if trap]
    places = ", and another on ".join(traps)
    return places and f"however you play on, a peg is left on {places} when no jump remains."


def _class_rule(game: Game, proof: Data) -> list[str]:
    colours = {hole: _COLOURS[colour] for hole, colour in proof["colours"].items()}
    if proof["goal_counts"] is None:
        ending = (
            "So the three numbers stay all odd or all even, and a lone peg's never are: it makes "
            "one of them 1 and the others 0."
        )
    else:
        ending = (
            f"The goal has {_tally(proof['goal_counts'])}, which differs from that in some "
            "colours but not in all three, so no jumps lead to it."
        )
    return _with_diagram(
        game,
        "Impossible, by the class rule. Colour the holes like this:",
        colours,
        f"The pegs stand {_tally(proof['counts'])}. A jump touches one hole of each colour, so "
        f"it turns all three numbers from odd to even or back. {ending}",
    )


def _tally(counts: Sequence[int]) -> str:
    parts = [
        f"{n} on {c} ({'odd' if n % 2 else 'even'})" for n, c in zip(counts, _COLOURS, strict=True)
    ]
    return f"{parts[0]}, {parts[1]} and {parts[2]}"


def _pagoda(game: Game, proof: Data) -> list[str]:
    return _with_diagram(
        game,
        "Impossible, by a pagoda function. Weigh the holes like this:",
        {hole: str(weight) for hole, weight in proof["weights"].items()},
        "No jump lands on a hole that weighs more than the two that it empties, so the pegs' "
        f"total weight never rises. It is {proof['total']}, and the goal needs {proof['needed']}.",
    )


def _with_diagram(game: Game, opening: str, marks: Mapping[str, str], closing: str) -> list[str]:
    diagram = board_lines(game.start.board, lambda hole: marks.get(hole, "0"))
    return [opening, "", *diagram, "", *wrap(closing, WIDTH)]
