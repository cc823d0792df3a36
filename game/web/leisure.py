"""Connects the controls that the first turn does not need, once there is time."""

import asyncio
from collections.abc import Callable, Iterable

from .dom import spawn

PAUSE = 0.15  # seconds between two connectors

_unconnected: list[Callable[[], object]] = []
on_demand: list[Callable[[], object]] = []  # these wait for a press that needs them


def connect_at_leisure(
    connectors: Iterable[Callable[[], object]], is_busy: Callable[[], bool]
) -> None:
    """Call the connectors one at a time, while the table waits."""

    async def connect() -> None:
        while _unconnected:
            await asyncio.sleep(PAUSE)
            if _unconnected and not is_busy():
                _unconnected.pop(0)()

    _unconnected.extend(connectors)
    spawn(connect())


def connect_until(is_enough: Callable[[], bool]) -> None:
    """Call waiting connectors at once, for a press that cannot wait."""
    while (waiting := _unconnected or on_demand) and not is_enough():
        waiting.pop(0)()
