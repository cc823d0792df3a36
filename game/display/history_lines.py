"""The lines of the history: a sentence for each event, with its facts as attributes."""

from collections.abc import Iterable
from html import escape

from ..engine.events import Baited, Drew, Event, Lost, Paired, Shuffled, WentOut
from .narrator import Narrator

KINDS = {
    Drew: "draw",
    Paired: "pair",
    Shuffled: "shuffle",
    Baited: "bait",
    WentOut: "out",
    Lost: "lost",
}


def markup(events: Iterable[Event], narrator: Narrator) -> str:
    """All in one text, since a long game would take thousands of calls into the page."""
    return "".join(f"<li{_attributes(e)}>{escape(narrator.sentence(e))}</li>" for e in events)


def _attributes(event: Event) -> str:
    facts: dict[str, object] = {"event": KINDS[type(event)], "by": getattr(event, "by", None)}
    match event:
        case Drew(_, giver, slot, card):
            facts |= {"from": giver, "slot": slot, "drawn": card}
        case Paired(_, cards, slot):
            facts |= {"cards": " ".join(cards), "slot": slot}
        case Baited(_, slot):
            facts["slot"] = slot
    return "".join(f' data-{name}="{value}"' for name, value in facts.items() if value is not None)
