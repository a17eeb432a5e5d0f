"""The benchmark's groups for fewest moves and counts. Times and limits are CPU time."""

import json
import random
from itertools import islice
from statistics import median

from pegsolitaire import Game, Goal, Position, check
from pegsolitaire.classics import BOARDS, known
from pegsolitaire.puzzles.catalogue import MEASUREMENTS
from pegsolitaire.puzzles.designs import COURSE, FIGURES
from tests.bench.case import case_of
from tests.bench.random_games import scattered, twenty_pegs
from tests.bench.runners import run
from tests.bench.targets import at_least, p95, under
from tests.model import count_moves, read_cases

STANDARD = case_of(Game.named())


def with_truth(case, work, seconds):
    """The case, with its numbers from an exhaustive search where the data has them."""
    same = (c for c in read_cases("english.jsonl") if c.items() >= case.items())
    return {**case, **next(same, {}), "work": work, "seconds": seconds}


def english_problems():
    for case in read_cases("problems.jsonl"):
        if case["board"] == "english":
            yield with_truth({key: case[key] for key in STANDARD}, "fewest-moves", 40)


def puzzles():
    measured = json.loads(MEASUREMENTS.read_text(encoding="utf-8"))
    for design in FIGURES + COURSE:
        par = measured[design.id]["par"]
        yield case_of(design.game, work="fewest-moves", seconds=60, fewest_moves=par)


def seventeen_pegs(seed):
    """Won positions, from huddled, which have the most lines, to scattered."""
    rng = random.Random(seed)
    for scatter in (2, 6, 12, 100) * 3:
        for name in ("english", "european"):
            board, verdict = Game.named(name).start.board, None
            while verdict != "reachable":
                far = {h: (x - 3) ** 2 + (y - 3) ** 2 for h, (x, y) in board.holes.items()}
                pegs = sorted(far, key=lambda hole: far[hole] + scatter * rng.random())[:17]
                goal = rng.choice([Goal.at_most(1), Goal.on(rng.choice(pegs))])
                game = Game(Position(board, frozenset(pegs)), goal)
                verdict = check(game).verdict
            yield case_of(game, work="count", seconds=60)


def large_boards():
    """These run into the caps."""
    crowded = "/".join(["o" * 16] * 3 + ["ooo.oooooooooooo"] + ["o" * 16] * 4)
    games = [Game.named("european"), Game(Position.from_rows(crowded, "diagonal"))]
    for work in ("fewest-moves", "count"):
        yield from (case_of(game, work=work, seconds=60) for game in games)


def bergholt_targets(solver, results, peak):
    (result,) = results
    yield under(f"{solver} moves", result["moves"], 19)
    yield under(f"{solver} seconds until they are found", result["found_after"], 3)
    yield at_least(f"{solver} bound within 60 s", result["fewest_moves_bound"], 18)


def english_targets(solver, results, peak):
    least = sum(r["fewest_moves_proven"] or r["moves"] == r.get("fewest_moves") for r in results)
    yield at_least("known to be the least", least, len(results))
    yield at_least("proved", sum(r["fewest_moves_proven"] for r in results), len(results) / 2)


def par_targets(solver, results, peak):
    yield at_least("proved", sum(r["fewest_moves_proven"] for r in results), len(results))


def count_targets(seconds):
    def targets(solver, results, peak):
        counted = sum(result["solutions"] is not None for result in results)
        yield at_least(f"{solver} counted", counted, len(results))
        if solver == "native":
            yield under("native worst seconds", max(r["cpu_seconds"] for r in results), seconds)
            yield under("native peak MB", peak / 1e6, 1000)

    return targets


def limit_targets(solver, results, peak):
    yield under("longest pause, seconds", max(result["pause"] for result in results), 0.2)
    yield under("peak MB", peak / 1e6, 400)


def twenty_targets(solver, results, peak):
    yield at_least("counted", sum(r["solutions"] is not None for r in results), len(results))
    yield under("95th percentile seconds", p95([r["cpu_seconds"] for r in results]), 4)


def at_most_three(seed):
    game = Game("--o..--/--o.o--/.oo.ooo/...o.../ooo.oo./--o.o--/--..o--", Goal.at_most(3))
    return [case_of(game, work="fewest-moves", seconds=60, pegs=3), *islice(scattered(seed), 19)]


def at_most_targets(solver, results, peak):
    yield under("seconds for the first", results[0]["cpu_seconds"], 0.7)
    yield under("median seconds", median(r["cpu_seconds"] for r in results), 0.7)
    yield from par_targets(solver, results, peak)


def european_problems():
    cases = (case for case in read_cases("problems.jsonl") if case["board"] == "european")
    return ({**case, "work": "fewest-moves", "seconds": 60} for case in cases)


def european_targets(solver, results, peak):
    yield at_least("lowest bound", min(r["fewest_moves_bound"] for r in results), 17)


def triangle(rows, hole):
    board = Position.from_rows("/".join("o" * (n + 1) for n in range(rows)), "triangle").board
    return Game(Position(board, board.holes.keys() - {list(board.holes)[hole - 1]}))


def records():
    square = Position.from_rows("/".join(["o" * 9] * 4 + ["oooo.oooo"] + ["o" * 9] * 4))
    for game, aim in [(triangle(9, 2), 16), (triangle(10, 4), 18), (Game(square, "e5"), 33)]:
        yield case_of(game, work="fewest-moves", seconds=60, aim=aim)


def record_targets(solver, results, peak):
    for result in results:
        yield under(
            f"moves on {len(result['jumps']) + 2} holes", result["moves"], result["aim"] + 1
        )


def stored_targets():
    rows = [row for board in BOARDS.values() for row in known(board)]
    yield under("undecided problems", sum(row.verdict == "undecided" for row in rows), 1)
    most = max(row.moves or 0 for row in known(BOARDS["wiegleb"]))
    yield under("most moves on Wiegleb's board", most, 24)
    european = known(BOARDS["european"])
    bound = min(row.fewest_moves_bound for row in european)
    proved = sum(row.fewest_moves_proven for row in european)
    text = f"European problems: {proved} proved, lowest bound {bound}; target one proved, or 19"
    yield text, proved > 0 or bound >= 19
    for name, hole, moves in [("wiegleb", "e5", 22), ("english-diagonal", "d4", 15)]:
        (row,) = (row for row in known(BOARDS[name]) if row.empty == row.finish == hole)
        yield under(f"moves of the central game on {name}", row.moves, moves + 1)


SEEDED = ("counts", "counts-20", "at-most")
BOTH = ("pyodide", "native")
GROUPS = {
    "bergholt": (lambda: [with_truth(STANDARD, "fewest-moves", 60)], BOTH, bergholt_targets),
    "english-moves": (english_problems, ["native"], english_targets),
    "pars": (puzzles, ["native"], par_targets),
    "standard-count": (
        lambda: [with_truth(STANDARD, "count", 600)],
        ["native"],
        count_targets(180),
    ),
    "counts": (seventeen_pegs, BOTH, count_targets(5)),
    "counts-20": (lambda seed: islice(twenty_pegs(seed), 20), ["native"], twenty_targets),
    "at-most": (at_most_three, ["native"], at_most_targets),
    "european-moves": (european_problems, ["native"], european_targets),
    "records": (records, ["native"], record_targets),
    "question-limits": (large_boards, ["pyodide"], limit_targets),
}


def fault_in(case, result):
    if result.get("solutions") and case.get("lines") not in (None, result["solutions"]):
        return "the count is false"
    if "moves" in result and (fewest := case.get("fewest_moves")):
        moves = count_moves(result["jumps"])
        if not result["fewest_moves_bound"] <= fewest <= moves == result["moves"]:
            return "the moves or their bound are false"
        if result["fewest_moves_proven"] and moves != fewest:
            return "the fewest moves are false"
    return None


def summary(result):
    if "solutions" in result:
        return result["solutions"] or f"not counted ({result['stopped']})"
    found = f"found after {result['found_after'] or 0:.2f} s"
    return f"{result['fewest_moves_bound']} to {result['moves']} moves, {found}"


def bench(name, skipped, sample, seed):
    """Print each case's result, and give (what was measured, whether the target is met)."""
    make, solvers, targets = GROUPS[name]
    cases = list(islice(make(seed) if name in SEEDED else make(), sample))
    for solver in (each for each in solvers if each not in skipped):
        print(f"\n{name}, {solver}: {len(cases)} cases", flush=True)
        results, peak = run(solver, cases)
        for case, result in zip(cases, results, strict=True):
            if fault := fault_in(case, result):
                raise SystemExit(f"WRONG ANSWER from {solver}: {fault}\n{case}\n{result}")
            seconds = result["cpu_seconds"]
            print(f"  {seconds:7.2f} s  {case['position']} to {case['goal']}: {summary(result)}")
        pause = max(result["pause"] for result in results)
        print(f"  peak {peak / 1e6:.0f} MB, longest pause {pause:.3f} s")
        yield from targets(solver, [c | r for c, r in zip(cases, results, strict=True)], peak)
