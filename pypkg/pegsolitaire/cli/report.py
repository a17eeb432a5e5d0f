"""Games and answers as a terminal shows them."""

from collections.abc import Sequence
from textwrap import wrap

from ..rules.board import Board
from ..rules.game import Game, move_texts
from ..rules.link import to_link
from ..rules.position import Position
from ..solver.answer import Answer, Plan, Verdict, put_back_summary, review_summary
from ..solver.questions.count import Count
from ..solver.questions.problems import Problem
from ..solver.questions.put_back import PuttingBack
from ..solver.questions.review import Reviewing
from ..solver.questions.survey import Finishes
from ..text.write import board_lines, position_lines
from ..words import back_words, board_words, counted, goal_words, part_words
from .reasons import WIDTH, reason_lines

_NEITHER = "neither a line nor a proof that there is none was found."
_MET = "Before it, the goal was already met."
_STOPPED = {
    "time": "Time ran out. More --seconds may settle it.",
    "caps": "The search gave up at its limits on memory, so more --seconds would not help.",
}


def game_report(game: Game) -> str:
    position = game.position
    is_full = len(position.pegs) == len(position.board.holes)
    none = (
        "none on a full board. Remove a peg to start." if is_full else "none, so the game is over"
    )
    legal = ", ".join(map(str, position.legal_jumps())) or none
    met = ["The goal is met."] if game.goal.is_met(position) else []
    return "\n".join([*_heading(game), *met, f"Legal jumps: {legal}", f"Link: {to_link(game)}"])


def answer_report(command: str, game: Game, answer: Answer, fewest_moves: bool) -> str:
    lines = [*_heading(game), "", *_verdict(game, answer)]
    is_guess = command == "hint" and answer.verdict is Verdict.UNDECIDED
    if answer.jumps and command != "check" and not is_guess:
        lines += [""] * (answer.verdict is not Verdict.REACHABLE)
        lines += _hint(answer) if command == "hint" else _line(answer, fewest_moves)
    if isinstance(answer, Plan) and len(answer.parts) > 1:
        lines += _plan(game, answer)
    if answer.stopped and answer.verdict is not Verdict.UNDECIDED:
        lines += ["", *wrap(_stopped(answer.stopped), WIDTH)]
    return "\n".join(lines)


def review_report(question: Reviewing) -> str:
    game, review = question.game, question.result()
    best = ["?" if each is None else str(each) for each in review.best_results]
    lines = [*_heading(game), "", *wrap(review_summary(game, review), WIDTH), ""]
    lines += wrap(f"Best result at the start and after each jump: {' '.join(best)}", WIDTH)
    for number, played, line, _, loses_goal in review.mistakes:
        before, after = best[number - 1 : number + 1]
        faults = ["lost the goal"] * loses_goal
        if before != after and not (loses_goal and "?" in (before, after)):
            faults.append(f"took the best result from {before} to {after}")
        aim = "reaches the goal" if loses_goal else f"leaves {counted(int(before), 'peg')}"
        better = f"Before it, this line {aim}: {' '.join(move_texts(line))}" if line else _MET
        lines += ["", *wrap(f"Jump {number}, {played}, {' and '.join(faults)}.", WIDTH), ""]
        lines += [*_diagram(game.positions[number - 1]), ""]
        lines += wrap(better, WIDTH, break_on_hyphens=False)
    if review.stopped:
        lines += ["", *wrap(_stopped(review.stopped), WIDTH)]
    return "\n".join(lines)


def put_back_report(question: PuttingBack) -> str:
    found = question.result()
    lines = [*_heading(question.game), "", *wrap(put_back_summary(found), WIDTH)]
    if found.back and found.position:
        steps = (f"{n:>3}. {back_words(jump)}." for n, jump in enumerate(found.back, 1))
        lines += ["", *steps, "", *_diagram(found.position)]
    if found.jumps:
        lines += ["", *_line(Answer(Verdict.REACHABLE, jumps=found.jumps), fewest_moves=False)]
    elif found.position:
        lines += ["", "That meets the goal." if found.back else "The goal is already met."]
    if found.stopped:
        lines += ["", *wrap(_stopped(found.stopped), WIDTH)]
    return "\n".join(lines)


def count_report(count: Count) -> str:
    if (solutions := count.result()) is None:
        ending = f"The solutions were not counted. {_stopped(count.stopped)}".strip()
    else:
        ending = f"{counted(solutions, 'solution')}."
    return "\n".join([*_heading(count.game), "", *wrap(ending, WIDTH)])


def finishes_report(finishes: Finishes) -> str:
    verdicts = finishes.result()

    def holes(wanted: Verdict) -> str:
        return ", ".join(hole for hole, verdict in verdicts.items() if verdict is wanted)

    reachable, undecided = holes(Verdict.REACHABLE), holes(Verdict.UNDECIDED)
    sentences = [f"The last peg can end on {reachable}."] if reachable else []
    if undecided:
        sentences += [f"Undecided: {undecided}.", _stopped(finishes.stopped)]
    if holes(Verdict.IMPOSSIBLE):
        sentences.append(
            f"It is proved that one peg cannot end on any{' other' * bool(sentences)} hole."
        )
    return "\n".join([*_picture(finishes.game), *wrap(" ".join(sentences), WIDTH)])


def problems_report(board: Board, found: Sequence[Problem]) -> str:
    def row(problem: Problem) -> str:
        least, moves = problem.fewest_moves_bound, problem.moves
        length = f"{moves}" if problem.fewest_moves_proven else f"{least} to {moves}"
        line = f"{length:8}  {' '.join(move_texts(problem.jumps))}" if moves is not None else ""
        return f"{problem.empty:6}{problem.finish:7}{problem.verdict:12}{line}".rstrip()

    won = sum(problem.verdict is Verdict.REACHABLE for problem in found)
    undecided = sum(problem.verdict is Verdict.UNDECIDED for problem in found)
    unproved = sum(not problem.is_settled for problem in found) - undecided
    summary = (
        f"The class rule allows {counted(len(found), 'problem')} on {board_words(board)}, up to "
        f"turns and mirror images. Solved: {won}. Undecided: {undecided}. Solved, but with the "
        f"fewest moves still open: {unproved}."
    )
    if any(problem.precomputed for problem in found):
        summary += " This was worked out beforehand; --search works it out again."
    return "\n".join(
        [*wrap(summary, WIDTH), "", "empty finish verdict     moves", *map(row, found)]
    )


def _stopped(stopped: str | None) -> str:
    return _STOPPED.get(stopped or "", "")


def _heading(game: Game) -> list[str]:
    return [*_picture(game), f"Goal: {goal_words(game.goal, game.start.board)}"]


def _picture(game: Game) -> list[str]:
    position, board = game.position, game.start.board
    title = f"{counted(len(position.pegs), 'peg')} on {board_words(board)}"
    if game.jumps:
        title += f", after {counted(len(game.jumps), 'jump')} in {counted(game.moves, 'move')}"
    return [title, "", *_diagram(position), ""]


def _diagram(position: Position) -> list[str]:
    board, diagram = position.board, position_lines(position)
    if board.grid.is_triangular:
        width = 2 * len(board.rows) + 4
        both = zip(diagram, board_lines(board, str), strict=True)
        diagram = [(pegs.ljust(width) + names).rstrip() for pegs, names in both]
    return diagram


def _verdict(game: Game, answer: Answer) -> list[str]:
    if answer.verdict is Verdict.IMPOSSIBLE:
        return reason_lines(game, answer)
    if answer.verdict is Verdict.UNDECIDED:
        return wrap(f"Undecided: {_NEITHER} {_stopped(answer.stopped)}".strip(), WIDTH)
    return [
        "Reachable: the goal is already met." if game.goal.is_met(game.position) else "Reachable."
    ]


def _hint(answer: Answer) -> list[str]:
    jump = answer.jumps[0]
    aim = "It leads to the goal." if answer.verdict is Verdict.REACHABLE else _best(answer)
    return [f"Hint: {jump}, over {jump.over}", aim]


def _line(answer: Answer, fewest_moves: bool) -> list[str]:
    length = f"{counted(len(answer.jumps), 'jump')} in {counted(answer.moves, 'move')}"
    if answer.verdict is not Verdict.REACHABLE:
        return [_best(answer), f"{length}:", *_moves(answer)]
    if answer.fewest_moves_proven:
        length += ", proved the fewest"
    elif fewest_moves:
        length += f"; the fewest is {answer.fewest_moves_bound} to {answer.moves}"
    return [f"{length}:", *_moves(answer)]


def _plan(game: Game, plan: Plan) -> list[str]:
    numbers = {hole: str(n) for n, part in enumerate(plan.parts, 1) for hole in part.region}
    where = board_lines(game.start.board, lambda hole: numbers.get(hole, "."))
    return ["", f"Where each of the {counted(len(plan.parts), 'part')} takes pegs:", "", *where]


def _moves(answer: Answer) -> list[str]:
    if isinstance(answer, Plan):
        return [
            f"{number:>3}. {part_words(part.pattern)}: {' '.join(move_texts(part.jumps))}"
            for number, part in enumerate(answer.parts, 1)
        ]
    return [f"{number:>3}. {text}" for number, text in enumerate(move_texts(answer.jumps), 1)]


def _best(answer: Answer) -> str:
    pegs = counted(answer.pegs_left or 0, "peg")
    if answer.pegs_left == 1 and answer.verdict is Verdict.IMPOSSIBLE:
        return "The best result left is one peg, though not the goal."
    if answer.best_proven:
        return f"The best result left is {pegs}: no line leaves fewer."
    return f"The best line found leaves {pegs}; a better one may exist."
