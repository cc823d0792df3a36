"""Short messages above the table. They cover no hand, unless the player has asked for one."""

from collections.abc import Callable
from typing import NamedTuple

from ..display.catalogue import Text
from .announcer import announce
from .dom import find
from .presses import on_press

Words = Callable[[], str]  # asked again after a change of language or game


class Offer(NamedTuple):
    """A sentence with a button beside it. Without a `label`, the button is Undo."""

    words: Words
    accept: Callable[[], None]
    label: Words | None = None


class Notices:
    """A warning stays until it is closed. A remark and an offer go with the next move."""

    def __init__(self, text: Callable[[], Text]) -> None:
        self._text = text
        self._warnings: dict[tuple[str, ...], Words] = {}  # by their key and values
        self._remark: Words = str
        self._wait: Words = str
        self._offer: Offer | None = None
        self._announced = ""
        for action in ("undo", "accept"):
            on_press(action, lambda _: self._offer and self._offer.accept())

    def warn(self, key: str, text: Callable[[], Text] | None = None, /, **values: str) -> None:
        """Show a warning. A game's own sentence needs its `text`, since the game may leave."""
        self._warnings[key, *values.values()] = lambda: (text or self._text)()(key, **values)
        self.draw()

    def retract(self, key: str) -> None:
        """Take away a warning that is no longer true."""
        self._warnings.pop((key,), None)
        self.draw()

    def wait(self, key: str | None, title: str = "") -> None:
        """Say that a game is on its way, or with None stop saying so. `title` is a key too."""
        self._wait = lambda: self._text()(key, game=self._text()(title)) if key else ""
        announce(self._wait())
        self.draw()

    def remark(self, key: str, **values: object) -> None:
        self.tell(lambda: self._text()(key, **values))

    def tell(self, words: Words, *, floats: bool = False) -> None:
        """Show and announce a remark. A long one `floats`, as room for it would crush the cards."""
        self._remark = words
        find("#notice").attributes(data_floats=floats)
        announce(words())
        self.draw()

    def move_on(self, offer: Offer | None = None) -> None:
        self._remark, self._offer = str, offer
        find("#notice").attributes(data_floats=False)
        self.draw()

    def dismiss(self) -> None:
        self._warnings.clear()
        self.move_on()

    def draw(self) -> None:
        message = " ".join(filter(None, (self._wait(), self._remark(), *self._standing())))
        find("#notice p").text(message)
        label = self._offer and self._offer.label
        find("#undo").attributes(hidden=not self._offer or bool(label))
        find("#accept").attributes(hidden=not label)
        find("#accept span").text(label() if label else "")
        find("#notice").attributes(hidden=not message)

    def announce_news(self) -> None:
        """Announce the warnings and the offer that have not been announced yet."""
        standing = self._standing()
        announce(" ".join(sentence for sentence in standing if sentence not in self._announced))
        self._announced = " ".join(standing)

    def _standing(self) -> list[str]:
        warnings = [words() for words in self._warnings.values()]
        return [self._offer.words(), *warnings] if self._offer else warnings
