"""Works out the named boards' problems, on all cores.

Each result is written as it comes, so the command can be stopped. A further run takes up the rows
that are undecided. With `--again` it also tries for fewer moves and for counts, and keeps
whatever is better. Last, each row takes a shorter line from another where it can.
"""

import argparse
from collections.abc import Iterable
from dataclasses import replace
from multiprocessing import Pool

from pegsolitaire import classics
from pegsolitaire.classics import BOARDS, known
from pegsolitaire.rules.board import Board, Jump
from pegsolitaire.rules.game import Game, group_moves, move_texts
from pegsolitaire.solver.answer import Verdict
from pegsolitaire.solver.bits.layout import layout_of
from pegsolitaire.solver.bits.tidy import count_moves, tidy
from pegsolitaire.solver.moves.fewest_moves import FewestMoves
from pegsolitaire.solver.questions.count import count_solutions
from pegsolitaire.solver.questions.plan import Planning
from pegsolitaire.solver.questions.problems import Problem, allowed, problem_game
from pegsolitaire.solver.questions.solve import Solve
from pegsolitaire.solver.steps import run_to_end
from pegsolitaire.solver.verdict.task import Task

from .borrowing import Ends, lent_lines
from .flags import amount, count

_VERDICT_SECONDS = 120

Job = tuple[str, Problem, argparse.Namespace]


def improved(job: Job) -> Problem:
    name, old, flags = job
    game = problem_game(BOARDS[name], old.empty, old.finish)
    planning, new = Planning(game), old
    if not old.plan:
        answer = planning.ask(max(flags.seconds, _VERDICT_SECONDS))
        new = replace(Problem.of(old.empty, old.finish, answer), plan=answer.jumps)
    if new.verdict is not Verdict.REACHABLE:
        return replace(new, plan=(), solutions=0 if new.verdict is Verdict.IMPOSSIBLE else None)
    if flags.seconds and not new.is_settled:
        answer = Solve(game, planning.memory, fewest_moves=True).ask(flags.seconds)
        if answer.verdict is Verdict.REACHABLE and answer.moves < (new.moves or 0):
            new = replace(new, jumps=answer.jumps, moves=answer.moves)
        new = replace(
            new, fewest_moves_bound=max(new.fewest_moves_bound, answer.fewest_moves_bound)
        )
    if (flags.width or flags.gigabytes) and new.fewest_moves_bound != new.moves:
        new = _searched_wider(game, new, flags)
    if new.solutions is None and flags.count_seconds:
        new = replace(new, solutions=count_solutions(game, seconds=flags.count_seconds))
    return new


def _searched_wider(game: Game, row: Problem, flags: argparse.Namespace) -> Problem:
    """The row with any shorter line or higher bound that is found beyond the solver's own caps."""
    every = game.start.board.jumps
    fewest = FewestMoves(Task.of(game.start, game.goal), None, tuple(map(every.index, row.jumps)))
    if flags.width and flags.windows:
        run_to_end(fewest.search_windows(flags.width, flags.windows))
    elif flags.width:
        run_to_end(fewest.search_with_beams(flags.width))
    if flags.gigabytes:
        run_to_end(fewest.search_with_fronts(row.fewest_moves_bound, flags.gigabytes * 1e9))
    jumps = tuple(every[jump] for jump in fewest.line)
    bound = max(row.fewest_moves_bound, fewest.bound)
    return replace(row, jumps=jumps, moves=len(group_moves(jumps)), fewest_moves_bound=bound)


def borrow(board: Board, rows: dict[Ends, Problem]) -> None:
    layout, every = layout_of(board), board.jumps
    for ends, jumps in lent_lines(board, [row.jumps for row in rows.values() if row.jumps]):
        if (row := rows.get(ends)) and row.moves:
            line = tidy(layout, tuple(map(every.index, jumps)))
            if (moves := count_moves(layout, line)) < row.moves:
                rows[ends] = replace(row, jumps=tuple(every[jump] for jump in line), moves=moves)


def write(name: str, found: Iterable[Problem]) -> None:
    def line(jumps: tuple[Jump, ...]) -> str:
        return ",".join(move_texts(jumps)) or "?"

    rows = (
        f"{p.empty} {p.finish} {p.verdict} {p.fewest_moves_bound} "
        f"{'?' if p.solutions is None else p.solutions} {line(p.jumps)} {line(p.plan)}\n"
        for p in found
    )
    # By way of a second file, so that a stop cannot leave half a file.
    draft = classics.FOLDER / f"{name}.draft"
    draft.write_text("".join(rows), "utf-8")
    draft.replace(classics.FOLDER / f"{name}.txt")


def _flags() -> argparse.Namespace:
    parser = argparse.ArgumentParser("build.py data problems", description=__doc__)
    add = parser.add_argument
    add("boards", nargs="*", metavar="BOARD", help=", ".join(BOARDS))
    add("--again", action="store_true", help="also take up the rows that have a line")
    add("--only", metavar="EMPTY-FINISH", help="take up one problem, such as d4-d4")
    add("--seconds", type=amount, default=60, help="the usual search's time: 60, or 0 to skip it")
    add("--width", type=count, help="run the beams for moves at this width")
    add("--windows", type=count, help="run those beams in so many windows of the stored line")
    add("--gigabytes", type=amount, help="run the fronts by moves, with this cap for each process")
    add("--count-seconds", type=amount, help="count each problem's solutions for this long")
    add("--processes", type=count, help="how many to use; by default one for each core")
    flags = parser.parse_args()
    if unknown := set(flags.boards) - set(BOARDS):
        parser.error(f"no board is named {min(unknown)}")
    if flags.windows and not flags.width:
        parser.error("--windows needs --width")
    names = {"-".join(ends) for name in flags.boards or BOARDS for ends in allowed(BOARDS[name])}
    if flags.only and flags.only not in names:
        parser.error(f"{flags.only} is not a row of the table")
    return flags


def main() -> None:
    flags = _flags()
    for name in flags.boards or BOARDS:
        rows = {ends: Problem(*ends) for ends in allowed(BOARDS[name])}
        rows |= {(row.empty, row.finish): row for row in known(BOARDS[name])}
        jobs = [
            (name, row, flags)
            for ends, row in rows.items()
            if flags.only in (None, "-".join(ends))
            and (row.verdict is Verdict.UNDECIDED or (flags.again and row.plan))
        ]
        if not jobs:
            print(name, "has no row to take up; --again takes those that have a line")
        # A fresh process for each problem gives its memory back.
        with Pool(flags.processes, maxtasksperchild=1) as pool:
            for row in pool.imap_unordered(improved, jobs):
                rows[row.empty, row.finish] = row
                write(name, rows.values())
                moves = f"{row.fewest_moves_bound} to {row.moves} moves" if row.moves else ""
                print(name, row.empty, row.finish, row.verdict, moves, flush=True)
        borrow(BOARDS[name], rows)
        write(name, rows.values())


if __name__ == "__main__":
    main()
