"""What each seat did in a deal that the family book cares about."""

from collections import Counter
from collections.abc import Iterable

from ...engine.moves import Event
from ...engine.seats import Seat
from ...engine.setup import Setup
from .table import empty_table


def feats(setup: Setup, events: Iterable[Event]) -> dict[Seat, dict[str, int]]:
    table, stack = empty_table(setup), 0
    counts = {seat: Counter({"never-drew": 1}) for seat in setup.order}
    for event in events:
        before, table = table, table.after(event)
        if event.kind in ("deal", "draw", "take"):
            own = counts[event.by]
            own["most-cards"] = max(own["most-cards"], len(table.hands[event.by]))
            own["never-drew"] = int(event.kind == "deal")
        elif event.kind == "play" and table.penalty > before.penalty:
            own, stack = counts[event.by], stack + 1 if before.penalty else 1
            own["stack"] = max(own["stack"], stack)
            own["draw-fours"] += int(event.cards == ("wild4",))
    return {seat: dict(+own) for seat, own in counts.items()}
