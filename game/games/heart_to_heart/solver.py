"""Looks for a way to win, knowing the order of the stock. It gives hints, and vets the deals."""

from typing import NamedTuple

from . import heart
from .heart import Layout, Pair

# The positions that one hint may look at. A count gives the same answer on every device.
BUDGET = 4000

Step = Pair | None  # None closes up


class Finding(NamedTuple):
    way: tuple[Step, ...] | None
    is_certain: bool = True  # with no way: that there is none, rather than that the budget ran out


def solve(layout: Layout, budget: int = BUDGET, lost: set[Layout] | None = None) -> Finding:
    """Search for a way to win, depth first, trying pairs before closing up.

    From any point on the way that it finds, it finds the rest again within the same budget.
    So whoever follows the hints never runs out of them. Searches that fail may share the set of
    `lost` positions, and then they share the budget too.
    """
    seen = set() if lost is None else lost

    def way_from(layout: Layout, pairs: list[Pair]) -> tuple[Step, ...] | None:
        if not any(layout):
            return ()
        if layout in seen or len(seen) >= budget:
            return None
        seen.add(layout)
        for pair in pairs:
            others = [other for other in pairs if pair[0] not in other and pair[1] not in other]
            if (way := way_from(heart.without(layout, pair), others)) is not None:
                return (pair, *way)
        closed = heart.closed_up(layout)
        if closed not in seen and (way := way_from(closed, heart.pairs(closed))) is not None:
            return (None, *way)
        return None

    way = way_from(layout, heart.pairs(layout))
    return Finding(way, way is not None or len(seen) < budget)
