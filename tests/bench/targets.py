"""The speed targets, each worked out from a group's results by solver."""

from statistics import median

WORST_SECONDS = {"problems": 0.2, "large-boards": 2, "first-lost-english": 3}
P95_SECONDS = {
    "winnable": 0.5,
    "lost-english": 1,
    "judge": 0.25,
    "first-lost-english": 0.3,
    "first-lost-european-hole": 1,
    "first-lost-european-any": 1,
    "put-back": 1,
    "review": 1,
    "review-european": 3,
    "plans": 2,
    "plans-random": 2,
    "traps": 1,
}
MEDIAN_SECONDS = {"winnable": 0.03, "diamond": 0.05}
ALL_DECIDED = {*WORST_SECONDS, *P95_SECONDS, *MEDIAN_SECONDS}


def times(results):
    return sorted(result["seconds"] for result in results)


def p95(values):
    """The least value that 95% are at or under."""
    return sorted(values)[(95 * len(values) + 99) // 100 - 1]


def decided(results):
    return sum(result["verdict"] != "undecided" for result in results)


def under(label, value, limit):
    return f"{label}: {value:.3f}, target under {limit}", value < limit


def at_least(label, value, limit):
    return f"{label}: {value:.4g}, target at least {limit}", value >= limit


def targets(group, results, peaks):
    """(what was measured, whether the target is met), for Pyodide unless it says otherwise."""
    ours, baseline = results["pyodide"], results.get("baseline")
    seconds = times(ours)
    speed_up = {"problems": 100, "winnable": 10, "lost-english": 1}.get(group)
    if baseline and speed_up:
        yield at_least("times faster in total", sum(times(baseline)) / sum(seconds), speed_up)
    if group in ALL_DECIDED:
        yield at_least("decided", decided(ours), len(ours))
    if limit := WORST_SECONDS.get(group):
        yield under("worst seconds", seconds[-1], limit)
    if limit := P95_SECONDS.get(group):
        yield under("95th percentile seconds", p95(seconds), limit)
    if limit := MEDIAN_SECONDS.get(group):
        yield under("median seconds", median(seconds), limit)
    if group == "plans":
        parts = [len(result["parts"]) for result in ours]
        yield under("median parts, English", median(parts[:21]), 8.5)
        yield under("median parts, European", median(parts[21:] or [0]), 11.5)
        yield under("most parts", max(parts), 16)
    if group == "traps":
        yield at_least("with a short reason", sum(bool(r["trap"] or r["groups"]) for r in ours), 1)
    if group == "lost-other":
        yield at_least("per cent decided", 100 * decided(ours) / len(ours), 90)
        if baseline:
            yield at_least("decided", decided(ours), decided(baseline) + 1)
    if group == "best-result":
        proved = sum(result["best_proven"] for result in ours)
        yield at_least("per cent proved best", 100 * proved / len(ours), 90)
    if group in ("time-limit", "memory"):
        # A time limit or a Cancel is obeyed when the search next comes up for air.
        yield under("longest pause, seconds", max(result["pause"] for result in ours), 0.2)
        yield under("peak MB", peaks["pyodide"] / 1e6, 400)
