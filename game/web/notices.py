"""Short messages beside the table. They never cover a hand."""

from ..display.catalogue import Text
from . import focus, journal
from .dom import find, on_press


class Notices:
    """A warning stays until it is closed. A remark and the offer to undo go with the next move."""

    def __init__(self, text: Text) -> None:
        self.text = text
        self._warnings: list[tuple[str, dict[str, str]]] = []
        self._remark, self._can_undo = "", False
        on_press("dismiss", lambda _: self._dismiss())

    def warn(self, key: str, **values: str) -> None:
        if (key, values) not in self._warnings:
            self._warnings.append((key, values))
        journal.announce(self.text(key, **values))
        self.draw()

    def remark(self, sentence: str) -> None:
        self._remark = sentence
        journal.announce(sentence)
        self.draw()

    def move_on(self, *, can_undo: bool = False) -> None:
        if self._remark or can_undo != self._can_undo:
            self._remark, self._can_undo = "", can_undo
            self.draw()
        self.announce_undo()

    def announce_undo(self) -> None:
        if self._can_undo:
            journal.announce(self.text("notice.abandoned"))

    def draw(self) -> None:
        sentences = [self.text("notice.abandoned")] if self._can_undo else []
        sentences += [self._remark, *(self.text(key, **values) for key, values in self._warnings)]
        message = " ".join(filter(None, sentences))
        find("#notice p").say(message)
        find("#undo").set(hidden=not self._can_undo)
        find("#notice").set(hidden=not message)

    def _dismiss(self) -> None:
        focus.park()
        self._warnings, self._remark, self._can_undo = [], "", False
        self.draw()
        focus.restore()
