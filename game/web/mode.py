"""What can be on the table: the player's game, or a game's own extra such as a replay."""

from collections.abc import Sequence
from typing import Protocol

from ..display.presses import Key, Press
from ..engine.setup import Setup
from ..player.address import Options
from ..player.chairs import Chair


class Mode(Protocol):
    name: str

    @property
    def setup(self) -> Setup: ...
    def address(self) -> tuple[Options, str]:
        """Return the options and the fragment that lead here."""

    def begin(self) -> None: ...
    def redraw(self) -> None: ...
    def new_game(self) -> None: ...
    @property
    def is_foreign(self) -> bool:
        """Whether other people played it, so that nobody is "you"."""
        return False

    @property
    def is_for_small_children(self) -> bool:
        return False

    @property
    def keeps_awake(self) -> bool:
        """Whether people watch it without touching the screen."""
        return False

    @property
    def chairs(self) -> Sequence[Chair]:
        """The people and computers who sit at the table."""
        return ()

    def leave(self) -> None:
        return

    def press(self, press: Press, key: Key | None = None) -> None:
        """Act on a press. `key` names the look that was pressed."""
        return
