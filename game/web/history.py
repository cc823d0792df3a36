"""The game in words: a silent list to browse."""

from ..display import markup
from ..display.narrator import Line, Narrator
from ..display.scene import Scene
from ..engine.protocol import Event
from .dom import find


def recent_lines(scene: Scene, narrator: Narrator) -> list[Line]:
    """Return the lines of the viewer's last turn, and of all that followed."""
    seat = narrator.listener or next(iter(scene.view.eyes), scene.mover)
    lines = map(narrator.line, narrator.recent(scene.view, seat))
    return [line for line in lines if line and line.facts]


class History:
    def __init__(self) -> None:
        self.lines: list[Line | None] = []  # one for each event
        self._events: tuple[Event, ...] = ()
        self._narrator: Narrator | None = None

    def write(self, events: tuple[Event, ...], narrator: Narrator) -> None:
        node = find("#history").node
        if narrator != self._narrator or events[: len(self._events)] != self._events:
            node.replaceChildren()
            self.lines = []
        new = list(map(narrator.line, events[len(self.lines) :]))
        if listed := markup.history(filter(None, new)):
            node.insertAdjacentHTML("beforeend", listed)
        self.lines += new
        self._events, self._narrator = events, narrator
