"""Contact sheets of every table on every screen: `python -m bench.screens FOLDER [QUERY…]`.

A query is an address's options, such as `game=hearts&lang=de`. Without one, each game is shown
with two and with its most seats. A sheet has a column for each screen, and a row for the deal,
mid-game, a match's score sheet and the end. The single screenshots lie beside the sheets.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page

from black_peter import site
from game.games import GAMES
from tests.support import browser
from tests.support.host import UnpackedHost
from tests.support.page import PLAY_AT_RANDOM, resize

SCREENS = ((320, 568), (390, 844), (844, 390), (1024, 768), (1280, 800))
USUAL = "speed=instant&seed=screens&level=easy"
MID_GAME = 3  # presses
SHEET = """<body style="margin: 0; background: #888">
<div style="display: grid; grid-template-columns: repeat(%d, auto); place-items: start;
  gap: 16px; width: max-content; zoom: .5">%s</div>"""


def usual_queries() -> Iterator[str]:
    for listing in GAMES.values():
        seats = listing.seats_for(listing.usual_variant)
        for count in sorted({2 if 2 in seats else seats[0], seats[-1]}):
            yield f"game={listing.name}&seats={count}"


def moments(page: Page) -> Iterator[str]:
    """Play a game at random, and yield the name of each moment that is worth a look."""
    yield "deal"
    page.evaluate(PLAY_AT_RANDOM, MID_GAME)
    yield "middle"
    for _ in browser.attempts("The game does not end."):
        if page.evaluate(PLAY_AT_RANDOM, 1) == "over":
            break
        if page.evaluate("Boolean(document.querySelector('[data-zone=sheet]'))"):
            yield "sheet"
            break
    page.evaluate(PLAY_AT_RANDOM, 10_000)
    yield "end"


def photograph(page: Page, stem: Path) -> Iterator[Path]:
    """Save each moment on each screen, and yield the files."""
    for moment in moments(page):
        for width, height in SCREENS:
            resize(page, (width, height))
            path = Path(f"{stem}-{moment}-{width}.jpg")
            page.screenshot(path=path, animations="disabled")
            yield path


def tile(page: Page, shots: list[Path], stem: Path) -> None:
    pictures = "".join(f'<img src="{shot.name}">' for shot in shots)
    stem.with_suffix(".html").write_text(SHEET % (len(SCREENS), pictures))
    page.goto(stem.with_suffix(".html").as_uri())
    page.screenshot(path=stem.with_suffix(".png"), full_page=True)
    print(stem.with_suffix(".png"), flush=True)


def main(folder: str, *queries: str) -> None:
    Path(folder).mkdir(parents=True, exist_ok=True)
    url = UnpackedHost(site.build()).url
    with browser.chromium() as chromium:
        page = chromium.new_page(has_touch=True, service_workers="block")
        for query in queries or usual_queries():
            stem = Path(folder).resolve() / re.sub(r"\W+", "-", query.removeprefix("game="))
            page.goto(f"{url}?{USUAL}&{query}")
            browser.settle(page)
            tile(page, list(photograph(page, stem)), stem)


if __name__ == "__main__":
    main(*sys.argv[1:])
