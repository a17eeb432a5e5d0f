"""What each of the beams' rankings is worth, natively, on seeded tasks that none was tuned on."""

import random
from itertools import islice

from datatools.costs import random_task
from pegsolitaire import Game, Goal, check
from pegsolitaire.solver.bits.tidy import count_moves, tidy
from pegsolitaire.solver.moves.move_beam import MoveBeam
from pegsolitaire.solver.moves.rankings import BOLD, STEADY, forward
from pegsolitaire.solver.steps import run_to_end
from pegsolitaire.solver.verdict.beam import Beam, most_width
from pegsolitaire.solver.verdict.costs import COSTS
from pegsolitaire.solver.verdict.task import Task, Won

WIDTH = 24
BOARDS = ("english", "european", "english", "triangle28", "asymmetric", "square36", "hexagon")


def costs(seed, sample):
    """For each cost, the tasks that a narrow beam wins only with it, and only without it."""
    rng = random.Random(f"costs {seed}")
    tasks = [random_task(rng) for _ in range(sample or 600)]

    def won(costs):
        outcomes = (run_to_end(Beam(task, costs=costs).search(WIDTH)) for task in tasks)
        return {number for number, outcome in enumerate(outcomes) if isinstance(outcome, Won)}

    with_all = won(COSTS)
    print(f"\ncosts: {len(with_all)} of {len(tasks)} tasks are won with all of them")
    for name in COSTS._fields:
        without = won(COSTS._replace(**{name: 0}))
        gained, lost = len(with_all - without), len(without - with_all)
        print(f"  {name:17} {gained:4} won only with it {lost:4} only without it", flush=True)


def opened_games(rng):
    """Winnable games without end, two to six random jumps from a random vacancy."""
    while True:
        name = rng.choice(BOARDS)
        holes = list(Game.named(name).start.board.holes)
        goal = rng.choice([Goal.at_most(1), *[Goal.on(rng.choice(holes))] * 3])
        game = Game(Game.named(name, rng.choice(holes)).start, goal)
        for _ in range(rng.randint(2, 6)):
            if legal := list(game.position.legal_jumps()):
                game = game.play(rng.choice(legal))
        if check(game, seconds=1).verdict == "reachable":
            yield game


def fewest_found(task, ends, ranking):
    """The moves of the best line from the solver's first two widths."""
    beam, fewest = MoveBeam(task, None, ends), task.depth + 1
    for divisor in (256, 16):
        line, _ = run_to_end(beam.run(most_width(task.layout) // divisor, fewest, ranking))
        if line:
            fewest = count_moves(task.layout, tidy(task.layout, line))
    return fewest


def move_rankings(seed, sample):
    """For each ranking, the games in which it finds a shorter line than both of the others."""
    rows = []
    for game in islice(opened_games(random.Random(f"moves {seed}")), sample or 100):
        task = Task.of(game.position, game.goal)
        rows.append(
            {
                "forward": fewest_found(task, None, forward(task.layout.board.grid)),
                "steady": fewest_found(task, task.endings(), STEADY),
                "bold": fewest_found(task, task.endings(), BOLD),
            }
        )
    print(f"\nmove-rankings: {len(rows)} games")
    for name in rows[0]:
        best = [row for row in rows if row[name] == min(row.values())]
        alone = sum(list(row.values()).count(row[name]) == 1 for row in best)
        print(f"  {name:8} {len(best):4} times the shortest line, {alone:4} times alone")


GROUPS = {"costs": costs, "move-rankings": move_rankings}
