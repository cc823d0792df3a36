"""The game in words: a silent history to browse, and one live region that says each move once."""

from ..display.narrator import Narrator
from ..engine.events import Drew, Event, Lost, Paired, Shuffled, WentOut
from ..engine.view import View
from .dom import Value, find, make

KINDS = {Drew: "draw", Paired: "pair", Shuffled: "shuffle", WentOut: "out", Lost: "lost"}


def announce(sentence: str) -> None:
    if sentence:
        find("#announcer").node.append(make("p").say(sentence).node)


def hush() -> None:
    find("#announcer").node.replaceChildren()


class Journal:
    def __init__(self) -> None:
        self._written: tuple[Event, ...] = ()
        self._narrator: Narrator | None = None

    def write(self, view: View, narrator: Narrator) -> None:
        events = view.events[1:]  # the deal has no line
        history = find("#history").node
        if narrator != self._narrator or events[: len(self._written)] != self._written:
            history.replaceChildren()
            self._written = ()
        for event in events[len(self._written) :]:
            history.append(make("li").set(**_attributes(event)).say(narrator.sentence(event)).node)
        self._written, self._narrator = events, narrator


def _attributes(event: Event) -> dict[str, Value]:
    details: dict[str, Value] = {}
    match event:
        case Drew(_, giver, slot, card):
            details = {"data_from": giver, "data_slot": slot, "data_drawn": card}
        case Paired(_, cards, slot):
            details = {"data_cards": " ".join(cards), "data_slot": slot}
    return {"data_event": KINDS[type(event)], "data_by": getattr(event, "by", None), **details}
