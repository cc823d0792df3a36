"""What each seat did in a deal that the family book cares about."""

from collections import Counter
from collections.abc import Iterable

from ...engine.moves import Event
from ...engine.seats import Seat
from ...engine.setup import Setup
from .cousins import rank
from .house import cousin_of


def feats(setup: Setup, events: Iterable[Event]) -> dict[Seat, dict[str, int]]:
    cousin, held, stack = cousin_of(setup), Counter[Seat](), 0
    counts = {seat: Counter({"never-drew": 1}) for seat in setup.order}
    for event in events:
        if event.kind in ("deal", "draw", "take"):
            held[event.by] += len(event.cards)
            own, stack = counts[event.by], 0
            own["most-cards"] = max(own["most-cards"], held[event.by])
            own["never-drew"] = int(event.kind == "deal")
        elif event.kind == "play":
            held[event.by] -= 1
            own, card = counts[event.by], str(event.cards[0])
            stack = stack + 1 if cousin.effect(rank(card)).penalty else 0
            own["stack"] = max(own["stack"], stack)
            own["draw-fours"] += int(card == "wild4")
    return {seat: dict(+own) for seat, own in counts.items()}
