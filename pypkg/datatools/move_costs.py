"""Tries to improve the forward beam's ranking for one grid, by the method of `costs.py`.

A trial is one of a board's won problems, and its score the moves of the line that a narrow beam
finds. The new ranking is written only if it beats the one in use on all of the problems together.
"""

import argparse
import json
from collections.abc import Sequence

from pegsolitaire.classics import BOARDS, known
from pegsolitaire.rules.grid import Grid
from pegsolitaire.solver.bits.tidy import count_moves
from pegsolitaire.solver.moves import rankings
from pegsolitaire.solver.moves.move_beam import MoveBeam
from pegsolitaire.solver.moves.rankings import Prices, Ranking
from pegsolitaire.solver.questions.problems import problem_game
from pegsolitaire.solver.steps import run_to_end
from pegsolitaire.solver.verdict.costs import Costs
from pegsolitaire.solver.verdict.task import Task

from .costs import STEP, fitted
from .flags import count

_PRICE_STEP = Prices(*[30_000] * 4, *[8000] * 5, *[4000] * 4)
# Only the ratios matter, so the cost of a move stays.
_STEP = Ranking(0, 15_000, _PRICE_STEP, _PRICE_STEP, STEP)


def flat(ranking: Ranking) -> list[int]:
    return [ranking.move, ranking.crowding, *ranking.full, *ranking.empty, *ranking.costs]


def ranking_of(values: Sequence[int]) -> Ranking:
    (move, crowding, *rest), n = values, len(Prices._fields)
    return Ranking(
        move, crowding, Prices(*rest[:n]), Prices(*rest[n : 2 * n]), Costs(*rest[2 * n :])
    )


def score(task: Task, ranking: Ranking, width: int) -> int:
    line, _ = run_to_end(MoveBeam(task, None, None).run(width, task.depth + 1, ranking))
    return -count_moves(task.layout, line) if line else -task.depth


def text_with(grid: Grid, ranking: Ranking) -> str:
    parts = ranking._asdict().items()
    own = {name: part if isinstance(part, int) else part._asdict() for name, part in parts}
    return json.dumps(json.loads(rankings.FILE.read_text("utf-8")) | {grid: own}, indent=2) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser("build.py data move_costs", description=__doc__)
    add = parser.add_argument
    add("--board", choices=BOARDS, default="wiegleb", help="to fit on; by default Wiegleb's")
    add("--rounds", type=count, default=40, help="how many to run; by default 40")
    add("--trials", type=count, default=50, help="how many in each round; by default 50")
    add("--width", type=count, default=300, help="the beams' width; by default 300")
    flags = parser.parse_args()
    board = BOARDS[flags.board]
    games = (problem_game(board, row.empty, row.finish) for row in known(board) if row.jumps)
    tasks = [Task.of(game.start, game.goal) for game in games]

    def scored(task: Task, values: Sequence[int]) -> int:
        return score(task, ranking_of(values), flags.width)

    in_use = flat(rankings.forward(board.grid))
    values = fitted(
        flags.rounds, flags.trials, in_use, flat(_STEP), lambda dice: dice.choice(tasks), scored
    )
    old, new = (-sum(scored(task, each) for task in tasks) for each in (in_use, values))
    print(f"{new} moves in all with the new ranking, and {old} with the one in use")
    if new < old:
        rankings.FILE.write_text(text_with(board.grid, ranking_of(values)), "utf-8")
        print(f"wrote {rankings.FILE}")


if __name__ == "__main__":
    main()
