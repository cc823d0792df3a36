"""A window that many tests use in turn, so that a page starts without compiling Python again."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, BrowserContext, BrowserType

from . import browser as driver
from .host import Host

ONE_PROCESS = ["--process-per-site", "--renderer-process-limit=1"]
# Optimised JavaScript is lost with its tab, so only the interpreter's hottest code is worth it.
LESS_COMPILING = (
    "--js-flags=--no-turbofan --no-maglev --wasm-tiering-budget=100000000 --wasm-lazy-validation"
    " --single-threaded-gc --min-semi-space-size=32"
)
HOLD_INTERPRETER = """async (address) => {
  window.interpreter = await WebAssembly.compileStreaming(fetch(address));
}"""
# A page fetches and parses every picture ahead of need, which is a fifth of a short test's work.
# Here the first never finishes, so each loads when it is shown. A cold test loads them all.
NO_PICTURES_AHEAD = """
HTMLImageElement.prototype.decode = new Proxy(HTMLImageElement.prototype.decode, {
  apply: (decode, image) =>
    new Error().stack.includes("loadPictures") ? new Promise(() => {}) : decode.call(image),
});"""
# Pages are laid out, hit and animated as ever, but with no memory for pixels none are drawn.
NO_PIXELS = "--force-gpu-mem-available-mb=0"
UNHINTED = "--font-render-hinting=none"  # or the shell would round each letter to whole pixels
# What a test can leave behind that cannot be taken out again. The window is then replaced.
LASTING = """async () => ({
  isPersistent: await navigator.storage.persisted(),
  hasRealClock: String(setTimeout).includes("[native code]"),
})"""


def launch(chromium: BrowserType) -> Browser:
    path = (
        os.environ.get("BLACK_PETER_BROWSER") or shutil.which(driver.SHELL) or driver.executable()
    )
    flags = [*driver.QUIET, *ONE_PROCESS, UNHINTED, NO_PIXELS, LESS_COMPILING]
    return chromium.launch(executable_path=path, args=flags)


class WarmWindow:
    """Its first tab stays open and holds the compiled interpreter, which later tabs then share."""

    def __init__(self, context: BrowserContext, host: Host) -> None:
        self._context, self._keeper = context, context.new_page()
        self._site = host.url
        self._keeper.goto(host.url + "preview.jpg")
        interpreter = next(name for name in host.files if ".wasm" in name)
        self._keeper.evaluate(HOLD_INTERPRETER, host.url + interpreter)
        self._devtools = context.new_cdp_session(self._keeper)
        self._as_new = self._keeper.evaluate(LASTING)

    @property
    def is_open(self) -> bool:
        return not self._keeper.is_closed()

    @contextmanager
    def borrowed(self) -> Iterator[BrowserContext]:
        """Nothing of one borrower reaches the next."""
        everything = {"origin": self._site, "storageTypes": "all"}
        self._devtools.send("Storage.clearDataForOrigin", everything)
        self._keeper.evaluate("localStorage.clear()")  # the process has a copy of its own
        self._deny_persistence()
        yield self._context
        for tab in self._context.pages:
            if tab is not self._keeper:
                tab.close()
        self._context.clear_permissions()
        self._context.set_offline(False)
        self._context.unroute_all()
        if self._keeper.evaluate(LASTING) != self._as_new:
            self._context.close()

    def _deny_persistence(self) -> None:
        """Answer as a new window does. The full browser grants it for good to a much-used site."""
        window = self._devtools.send("Target.getTargetInfo")["targetInfo"]["browserContextId"]
        denial = {"permission": {"name": "persistent-storage"}, "setting": "denied"}
        self._devtools.send("Browser.setPermission", denial | {"browserContextId": window})
