"""Keeps the screen awake while people watch it without touching it."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import document, window

from .dom import Js, listen, spawn


class WakeLock:
    def __init__(self) -> None:
        self._wanted = False
        self._lock: Js = None
        # The browser lets go of the lock whenever the tab is hidden.
        listen(document, "visibilitychange", lambda _: self._wanted and spawn(self._request()))

    def keep(self, wanted: bool) -> None:
        if wanted and not self._wanted:
            spawn(self._request())
        self._wanted = wanted
        if self._lock and not wanted:
            self._lock.release()
            self._lock = None

    async def _request(self) -> None:
        policy = getattr(document, "featurePolicy", None)  # else a frame logs an error for asking
        if not document.hidden and (not policy or policy.allowsFeature("screen-wake-lock")):
            with suppress(JsException, AttributeError):
                self._lock = await window.navigator.wakeLock.request("screen")
            self.keep(self._wanted)
