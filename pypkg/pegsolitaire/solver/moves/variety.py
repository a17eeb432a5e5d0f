"""Chooses a beam's next level so that no one kind of position fills it.

A position that is set up for a long sweep looks poor until the sweep is played, and would be
crowded out. So each costs more the more of its kind are ahead of it. Positions of one kind have the
same surcharge, and the same number of pegs in each parity class.
"""

from collections import defaultdict
from math import log

from ..steps import Steps, chunks
from ..verdict.prospects import Prospects

_CHUNK = 1024


def varied(
    surcharges: dict[int, int], prospects: Prospects, pegs: int, width: int, crowding: int
) -> Steps[list[int]]:
    """The best of the states, one a cost: those that tie are mostly mirror images."""
    by_cost: dict[int, int] = {}
    for chunk in chunks(list(surcharges), _CHUNK):
        for state, cost in zip(chunk, prospects.costs(chunk, pegs), strict=True):
            by_cost.setdefault(cost + surcharges[state], state)
        yield len(chunk) >> 1
    kinds: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    for chunk in chunks(list(by_cost), _CHUNK):
        for cost in chunk:
            state = by_cost[cost]
            kinds[surcharges[state], prospects.balance(state)].append(cost)
        yield len(chunk) >> 3
    by_place = [round(crowding * log(place + 1)) for place in range(width)]
    best: dict[int, int] = {}
    for costs in kinds.values():
        for cost, more in zip(sorted(costs), by_place, strict=False):
            best[cost + more] = by_cost[cost]
        if len(best) > 3 * width:
            best = {cost: best[cost] for cost in sorted(best)[:width]}
        yield len(costs) >> 3
    return [best[cost] for cost in sorted(best)[:width]]
