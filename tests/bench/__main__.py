"""`python3 build.py bench [GROUP ...]`: the wheel in Pyodide and natively, beside the baseline."""

import argparse
import os
from itertools import islice
from pathlib import Path
from statistics import median

from tests.bench import page, questions, rankings, taps
from tests.bench.cases import groups
from tests.bench.runners import run
from tests.bench.targets import at_least, decided, p95, targets, times, under

SOLVERS = ("pyodide", "native", "baseline")
WITH_BASELINE = ("problems", "winnable", "lost-english", "lost-other", "games", "large-boards")
ONLY_IN = {
    "hard": "native",
    "last-classics": "native",
    "time-limit": "pyodide",
    "memory": "pyodide",
}
HEADER = "  solver      median s    95% s  worst s  total s  undecided  peak MB  baseline/this"


def report(checks):
    for text, is_met in checks:
        print(f"  {'met ' if is_met else 'MISS'}  {text}", flush=True)


def bench_group(name, cases, solvers, by_cpu_time):
    print(f"\n{name}: {len(cases)} cases\n{HEADER}", flush=True)
    results, peaks = {}, {}
    for solver in solvers:
        if solver != "baseline" or name in WITH_BASELINE:
            results[solver], peaks[solver] = run(solver, cases)
            for result in results[solver] if by_cpu_time else ():
                result["seconds"] = result.get("cpu_seconds", result["seconds"])
                result["pause"] = result.get("cpu_pause")
    for solver, each in results.items():
        seconds = times(each)
        ratio = (
            f"{sum(times(results['baseline'])) / sum(seconds):.1f}" if "baseline" in results else ""
        )
        print(
            f"  {solver:10} {median(seconds):9.4f} {p95(seconds):8.3f} {seconds[-1]:8.3f} "
            f"{sum(seconds):8.2f} {len(each) - decided(each):10} "
            f"{peaks[solver] / 1e6:8.0f} {ratio:>14}"
        )
    for case, *answers in zip(cases, *results.values(), strict=True):
        if {"reachable", "impossible"} <= {answer["verdict"] for answer in answers}:
            raise SystemExit(f"WRONG ANSWER: the solvers disagree on {case}")
    if name == "hard" and "native" in results:
        # The boards take turns.
        for board, first in [("Wiegleb's board", 0), ("8 by 8", 1)]:
            own = results["native"][first::2]
            report([at_least(f"decided natively on {board}", decided(own), len(own) / 2)])
    if "pyodide" in results:
        report(targets(name, results, peaks))


def bench_page():
    figures = page.measure(Path(os.environ["PEG_DIST"]))
    print(
        f"\npage: {figures['site_bytes'] / 1e6:.1f} MB gzipped in all, "
        f"worker ready after {figures['worker_start_seconds']:.1f} s"
    )
    first_jump = under("KB gzipped before the first jump", figures["first_jump_bytes"] / 1000, 85)
    report(
        [
            first_jump,
            under(
                "most KB until a known start is solved", figures["known_answer_bytes"] / 1e3, 250
            ),
            under("most seconds until then, at 10 Mbit/s", figures["known_answer_seconds"], 1),
            under("most seconds for Fewest moves", figures["fewest_moves_seconds"], 0.2),
            under("seconds for the standard count", figures["count_seconds"], 0.2),
            under(
                "MB gzipped until Python's first answer", figures["first_answer_bytes"] / 1e6, 5.5
            ),
            under("seconds to solve the standard start", figures["warm_solve_seconds"], 0.1),
        ]
    )


def bench_later_visit():
    later, stock = page.later_visits(os.environ["PEG_DIST"])
    print("\nlater-visit: seconds to the solution:", *(f"{each:.2f}" for each in later))
    print("  and for a stock Pyodide to start:", *(f"{each:.2f}" for each in stock))
    report([under("the median's share of the quickest start", median(later) / min(stock), 0.6)])


def bench_taps():
    for saves in (0, 5000):
        print(f"\ntaps: with {saves} saved games, and the CPU slowed four times")
        report(
            under(f"most seconds for {name} (median {median(each):.3f})", max(each), 0.1)
            for name, each in taps.measure(Path(os.environ["PEG_DIST"]), saves).items()
        )


PAGE_GROUPS = {"page": bench_page, "later-visit": bench_later_visit, "taps": bench_taps}


def main():
    parser = argparse.ArgumentParser(prog="build.py bench")
    parser.add_argument("groups", nargs="*", metavar="GROUP", help="default: all")
    parser.add_argument("--cases", type=Path, help="positions to use in place of random ones")
    parser.add_argument("--skip", action="append", default=[], choices=SOLVERS)
    parser.add_argument("--sample", type=int, metavar="N", help="only each group's first N cases")
    parser.add_argument("--seed", type=int, default=2, help="of the random games; tune on 1")
    parser.add_argument("--cpu-time", action="store_true", help="for a machine that is busy")
    parser.add_argument("--without-table", action="store_true", help="of the standard game")
    options = parser.parse_args()
    makers = groups(options.cases and options.cases.resolve(), options.seed)
    names = [*makers, *questions.GROUPS, *rankings.GROUPS, "classics", *PAGE_GROUPS]
    if unknown := set(options.groups) - set(names):
        parser.error(f"no group is named {min(unknown)}: choose from {', '.join(names)}")
    for name in options.groups or names:
        if name in PAGE_GROUPS:
            PAGE_GROUPS[name]()
        elif name == "classics":
            report(questions.stored_targets())
        elif name in rankings.GROUPS:
            rankings.GROUPS[name](options.seed, options.sample)
        elif name in questions.GROUPS:
            report(questions.bench(name, options.skip, options.sample, options.seed))
        else:
            made = islice(makers[name](), options.sample)
            cases = [{**case, "without_table": options.without_table} for case in made]
            solvers = [s for s in SOLVERS if s not in options.skip and ONLY_IN.get(name, s) == s]
            bench_group(name, cases, solvers, options.cpu_time)


main()
