"""What can be on the table: the player's game, a replay or a puzzle. One is current at a time."""

from typing import Protocol

from ...engine.setup import Setup
from ...player.address import Options


class Mode(Protocol):
    name: str

    @property
    def setup(self) -> Setup: ...

    @property
    def is_foreign(self) -> bool:
        """Other people played it, so it has none of this device's names, and nobody is "you"."""

    def address(self) -> tuple[Options, str]:
        """The options and the fragment that lead here."""

    def begin(self) -> None: ...
    def redraw(self) -> None: ...
    def leave(self) -> None: ...

    def draw(self, slot: int) -> None:
        """A back was pressed."""
