"""Finds Chromium, and plays the page as a person would. Run as a module, it makes sure of one."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Frame, Page, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]
BACKS = "button[data-slot]:enabled"
AT_REST = "#table:not([data-phase=loading], [data-phase=busy])"
NEXT_PRESS = {"your-turn": BACKS, "review": "#hand-on", "handover": "#continue"}


def executable() -> str | None:
    """None means Playwright's own download."""
    return os.environ.get("BLACK_PETER_BROWSER") or next(
        filter(None, map(shutil.which, NAMES)), None
    )


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable(), args=QUIET)
        yield browser
        browser.close()


def settle(page: Page | Frame) -> str:
    """Wait until the table takes input, and return its phase."""
    return page.locator(AT_REST).get_attribute("data-phase") or ""


def step(page: Page | Frame) -> str:
    """Do what the table waits for, always taking the first back."""
    page.locator(NEXT_PRESS[settle(page)]).first.click(position={"x": 10, "y": 12})
    return settle(page)


def finish(page: Page | Frame) -> None:
    while settle(page) != "over":
        step(page)


def _install() -> None:
    with sync_playwright() as playwright:
        if executable() or Path(playwright.chromium.executable_path).exists():
            return
    if shutil.which("apt-get") and Path("/etc/debian_version").exists() and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"], check=False)
    download = [sys.executable, "-m", "playwright", "install", "chromium"]
    if not executable() and subprocess.run(download, check=False).returncode:
        sys.exit("No browser: install Chromium or Chrome, or set BLACK_PETER_BROWSER to one.")


if __name__ == "__main__":
    _install()
