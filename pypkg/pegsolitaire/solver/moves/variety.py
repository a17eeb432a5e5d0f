"""Chooses a beam's next level so that no one kind of position fills it.

A position that is set up for a long sweep looks poor until the sweep is played, and would be
crowded out. So each costs more the more of its kind are ahead of it. Positions of one kind have the
same moves and zones, and the same number of pegs in each parity class.
"""

from collections import defaultdict
from math import log
from operator import itemgetter

from ..steps import Steps, chunks
from ..verdict.prospects import Prospects

_CHUNK = 1024
_COST = itemgetter(0)

Surcharge = tuple[int, int]
"""What a position costs for its moves and zones, and for its shapes and the move in progress."""


def varied(
    surcharges: dict[int, Surcharge], prospects: Prospects, pegs: int, width: int, crowding: int
) -> Steps[list[int]]:
    """The best states. Of those that tie, which are mostly mirror images, only the first counts."""
    # In a wide beam unlike positions often have the same total, so ties are told by the parts.
    seen: set[tuple[int, Surcharge]] = set()
    kinds: defaultdict[tuple[int, int], list[tuple[int, int]]] = defaultdict(list)
    for chunk in chunks(list(surcharges), _CHUNK):
        for state, cost in zip(chunk, prospects.costs(chunk, pegs), strict=True):
            surcharge = surcharges[state]
            if (cost, surcharge) not in seen:
                seen.add((cost, surcharge))
                kinds[surcharge[0], prospects.balance(state)].append((sum(surcharge, cost), state))
        yield len(chunk) >> 1
    by_place = [round(crowding * log(place + 1)) for place in range(width)]
    best: list[tuple[int, int]] = []
    for kind in kinds.values():
        kind.sort(key=_COST)
        best += [(cost + more, state) for (cost, state), more in zip(kind, by_place, strict=False)]
        if len(best) > 2 * width:
            best = sorted(best, key=_COST)[:width]
        yield len(kind) >> 3
    return [state for _, state in sorted(best, key=_COST)[:width]]
