"""Finds Chromium, and plays the page as a person would. Run as a module, it makes sure of one."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import combinations
from pathlib import Path

from playwright.sync_api import Browser, Frame, Page, sync_playwright

from game.engine.variants import VARIANTS

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
SHELL = "chromium-headless-shell"  # the same engine without a window's bars, so a tab costs less
# The address bar's popups and a spare process cost over a second of CPU in every window. This
# switch replaces Playwright's own list, so it repeats the features that would upset a test.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "PaintHolding,HttpsUpgrades,MediaRouter,AimEnabled"
)
QUIET = [
    f"--disable-features={UNWANTED}",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
]
BACKS = "button[data-slot]:enabled"
AT_REST = "#table:not([data-phase=loading], [data-phase=busy])"
MOST_STEPS = 600
NEXT_PRESS = {"your-turn": BACKS, "review": "#hand-on", "handover": "#continue"}
HURRY_ON = """async ([next, most]) => {
  const table = document.querySelector("#table"), phase = () => table.dataset.phase;
  const rested = () => new Promise(function look(done) {
    if (["loading", "busy"].includes(phase())) setTimeout(look, 5, done);
    else done();
  });
  for (await rested(); phase() in next && most--; await rested()) {
    document.querySelector(next[phase()]).click();
  }
  return phase();
}"""


def executable() -> str | None:
    """None means Playwright's own download."""
    return os.environ.get("BLACK_PETER_BROWSER") or next(
        filter(None, map(shutil.which, NAMES)), None
    )


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable(), args=[*QUIET, *flags])
        yield browser
        browser.close()


def settle(page: Page | Frame) -> str:
    """Wait until the table takes input, and return its phase."""
    # A locator would look only twice a second.
    phase = "(table) => document.querySelector(table)?.dataset.phase"
    return str(page.wait_for_function(phase, arg=AT_REST, polling=20).json_value())


def attempts(failure: str, most: int = MOST_STEPS) -> Iterator[int]:
    """For a loop that must be left by `break` or `return`: it fails where `while` would hang."""
    yield from range(most)
    raise AssertionError(failure)


def turns(page: Page | Frame) -> Iterator[str]:
    """The phase each time that the table waits, until the game is over."""
    for _ in attempts("The game does not end."):
        if (phase := settle(page)) == "over":
            return
        yield phase


def step(page: Page | Frame) -> str:
    """Do what the table waits for, always taking the first back or the first pair."""
    if (phase := settle(page)) == "pairing":
        for card in first_pair(page):
            page.click(f"[data-seat] [data-card='{card}']")
    else:
        page.locator(NEXT_PRESS[phase]).first.click()
    return settle(page)


def first_pair(page: Page | Frame) -> tuple[str, str]:
    cards = page.locator(BACKS).evaluate_all("all => all.map((card) => card.dataset.card)")
    variant = page.locator("#variant-name").get_attribute("data-variant") or ""
    key = VARIANTS.get(variant, VARIANTS["animals"]).pair_key
    return next((one, other) for one, other in combinations(cards, 2) if key(one) == key(other))


def finish(page: Page | Frame) -> None:
    """Play to the end as `step` would, but quickly: by the page's own `click()`."""
    for _ in turns(page):
        if (phase := page.evaluate(HURRY_ON, [NEXT_PRESS, MOST_STEPS])) == "over":
            return
        if page.locator("#mix-all").count():  # people who take the first card can go round for ever
            page.click("#mix-all")
            continue
        assert phase == "pairing", f"the game is stuck at {phase}"
        step(page)


def from_menu(page: Page | Frame, action: str) -> None:
    page.click("#bar [data-do=menu]")
    page.click(f"#menu [data-do={action}]")


def from_corner(page: Page | Frame, action: str) -> None:
    """Press one of the buttons for grown-ups."""
    from_menu(page, "settings")
    page.click(f"#corner [data-do={action}]")


def from_home(page: Page | Frame, selector: str) -> None:
    """Press something above the games on the shelf."""
    page.click("#bar [data-do=games]")
    page.click(f"#home {selector}")


def from_shelf(page: Page | Frame, game: str) -> None:
    page.click("#bar [data-do=games]")
    page.click(f"#shelf [value={game}]")
    page.wait_for_selector(f"#table[data-game={game}]")


def open_ways(page: Page | Frame) -> None:
    """The variants and house rules of the game on the table, with nothing folded."""
    page.click("#bar [data-do=games]")
    page.click("#ways-open")
    for _ in range((folded := page.locator("#ways details:not([open]):visible summary")).count()):
        folded.first.click()


def _install() -> None:
    with sync_playwright() as playwright:
        if executable() or Path(playwright.chromium.executable_path).exists():
            return
    if shutil.which("apt-get") and Path("/etc/debian_version").exists() and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", "fonts-liberation"]
        for package in ("chromium", SHELL):
            subprocess.run([*install, package], check=False)
    download = [sys.executable, "-m", "playwright", "install", "chromium"]
    if not executable() and subprocess.run(download, check=False).returncode:
        sys.exit("No browser: install Chromium or Chrome, or set BLACK_PETER_BROWSER to one.")


if __name__ == "__main__":
    _install()
