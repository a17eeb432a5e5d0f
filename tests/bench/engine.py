"""Times the wheel on cases. The same code runs in CPython and in Pyodide."""

import gc
import json
import sys
from time import perf_counter, process_time

from pegsolitaire.solver.memory import Memory
from pegsolitaire.solver.questions import Check, Explaining, Judge, Planning, Reviewing, Solve
from pegsolitaire.solver.questions.put_back import PuttingBack
from pegsolitaire.solver.verdict import central
from tests.bench.case import game_of
from tests.bench.questions_engine import QUESTIONS, timed


def forget_everything():
    for name, module in list(sys.modules.items()):
        if name.startswith("pegsolitaire"):
            for value in vars(module).values():
                getattr(value, "cache_clear", lambda: None)()
    gc.collect()


def follow(question, seconds, is_enough, cpu_clock):
    """The last answer, the longest time between two, and when there was first a verdict."""
    pause, verdict_after = 0, None
    cpu_pause, cpu_before = 0, cpu_clock()
    for answer, after, since_last in timed(question, question.run(seconds), perf_counter):
        pause = max(pause, since_last)
        cpu_now = cpu_clock()
        cpu_pause, cpu_before = max(cpu_pause, cpu_now - cpu_before), cpu_now
        if verdict_after is None and answer.verdict != "undecided" and answer.jumps:
            verdict_after = after
        if is_enough(answer):
            break
    return {
        **question.data(),
        "pause": pause,
        "cpu_pause": cpu_pause,
        "line_after": verdict_after,
    }


def run(case, memory, cpu_clock):
    work, seconds = case.get("work", "check"), case.get("seconds", 10)
    game = game_of({**case, "position": case.get("start", case["position"])})
    game = game.play(*case.get("jumps", ()))
    if work in QUESTIONS:
        return QUESTIONS[work](game, seconds, cpu_clock)
    if work == "judge":
        verdicts = Judge(game, memory).ask(seconds)
        return {"verdict": "undecided" if "undecided" in verdicts.values() else "judged"}
    if work == "review":
        stopped = Reviewing(game, memory).ask(seconds).stopped
        return {"verdict": "undecided" if stopped else "reviewed"}
    if work == "put-back":
        is_fewest = PuttingBack(game, memory).ask(seconds).fewest_back_proven
        return {"verdict": "put back" if is_fewest else "undecided"}
    if work in ("plan", "explain"):
        question = (Planning if work == "plan" else Explaining)(game, memory)
        question.ask(seconds)
        return question.data()
    if work == "check":
        return follow(Check(game, memory), seconds, lambda _: False, cpu_clock)
    question = Solve(game, memory, fewest_moves="fewest_moves" in case)
    # The page shows a hint as soon as there is a verdict and a line.
    return follow(
        question,
        seconds,
        lambda a: work == "hint" and a.verdict != "undecided" and a.jumps,
        cpu_clock,
    )


def main(text, cpu_clock=process_time):
    cases = [json.loads(line) for line in text.splitlines()]
    if cases[0].get("without_table"):
        central.covers = lambda task: False
    for case in cases:
        if not case.get("continues"):
            memory = Memory()
            forget_everything()
        cpu_began, began = cpu_clock(), perf_counter()
        result = run(case, memory, cpu_clock)
        times = {"seconds": perf_counter() - began, "cpu_seconds": cpu_clock() - cpu_began}
        print(json.dumps({**result, **times}), flush=True)


if __name__ == "__main__":
    main(sys.stdin.read())
