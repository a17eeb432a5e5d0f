"""Fits the costs of the forward beam for moves, as `costs.py` does those of the other beams.

A trial is one of the won problems of Wiegleb's board, and its score the moves of the line that a
narrow beam finds. The new costs are written only if they beat those in use on all of the problems.
"""

import argparse
from functools import partial

from pegsolitaire.classics import BOARDS, known
from pegsolitaire.solver.bits.tidy import count_moves
from pegsolitaire.solver.moves.costs import COSTS
from pegsolitaire.solver.moves.move_beam import FORWARD, MoveBeam
from pegsolitaire.solver.questions.problems import problem_game
from pegsolitaire.solver.steps import run_to_end
from pegsolitaire.solver.verdict.costs import Costs
from pegsolitaire.solver.verdict.task import Task
from sitebuild.project import PYPKG

from .costs import fit, source_with

FILE = PYPKG / "pegsolitaire/solver/moves/costs.py"


def score(task: Task, costs: Costs, width: int) -> int:
    beam = MoveBeam(task, None, None, costs)
    line, _ = run_to_end(beam.run(width, task.depth + 1, FORWARD))
    return -count_moves(task.layout, line) if line else -task.depth


def main() -> None:
    parser = argparse.ArgumentParser("build.py data move_costs", description=__doc__)
    parser.add_argument("--board", choices=BOARDS, default="wiegleb")
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--trials", type=int, default=50, help="in each round")
    parser.add_argument("--width", type=int, default=300, help="of the beams")
    flags = parser.parse_args()
    board, scored = BOARDS[flags.board], partial(score, width=flags.width)
    games = (problem_game(board, row.empty, row.finish) for row in known(board) if row.jumps)
    tasks = [Task.of(game.start, game.goal) for game in games]
    costs = fit(flags.rounds, flags.trials, COSTS, lambda dice: dice.choice(tasks), scored)
    old, new = (-sum(scored(task, each) for task in tasks) for each in (COSTS, costs))
    print(f"{new} moves in all with the new costs, and {old} with those in use")
    if new < old:
        FILE.write_text(source_with(costs, FILE), "utf-8")
        print(f"wrote {FILE}")


if __name__ == "__main__":
    main()
