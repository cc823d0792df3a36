"""The game in words: a silent list to browse."""

from ..display import history_lines
from ..display.narrator import Narrator
from ..engine.events import Event
from ..engine.view import View
from .dom import find


class History:
    def __init__(self) -> None:
        self._events: tuple[Event, ...] = ()
        self._narrator: Narrator | None = None

    def write(self, view: View, narrator: Narrator) -> None:
        events, node = view.events[1:], find("#history").node  # the deal has no line
        if narrator != self._narrator or events[: len(self._events)] != self._events:
            node.replaceChildren()
            self._events = ()
        if new := events[len(self._events) :]:
            node.insertAdjacentHTML("beforeend", history_lines.markup(new, narrator))
        self._events, self._narrator = events, narrator
