"""Resuming a match, offline and on a slow phone: `python -m bench.hearts.resume [RUNS]`."""

import sys
from collections import defaultdict
from itertools import product
from statistics import median

from playwright.sync_api import Page

from black_peter import site
from game.engine import record
from game.engine.record import AnyGame
from game.engine.setup import Setup
from game.player.save_format import Save
from game.player.saves import Saves
from game.player.store import Store
from tests.support import browser
from tests.support.host import Host

ON_THE_TABLE = {"another deal of Hearts": "?game=hearts&seed=other", "Black Peter": ""}
# A message posted from an animation frame arrives once that frame has been drawn.
GO_ON = """() => new Promise((done) => {
  const table = document.querySelector("#table"), start = performance.now();
  document.querySelector("#kept-games button").click();
  requestAnimationFrame(function look() {
    if (!table.matches("[data-hearts][data-phase=your-turn]")) return requestAnimationFrame(look);
    const channel = new MessageChannel();
    channel.port1.onmessage = () => done((performance.now() - start) / 1000);
    channel.port2.postMessage(0);
  });
})"""


def last_turn(seed: str) -> AnyGame:
    """Return a match at your last choice, which is when its record is longest."""
    game = last = record.begin(Setup(seed, "hearts", seats=4, game="hearts"), seed)
    while not game.result:
        is_dealt_out = game.state.is_played_out
        last = last if is_dealt_out or game.waits_for_computer else game
        game = game.then(game.legal_actions()[0] if is_dealt_out else game.computer_action())
    return last


def go_on(page: Page) -> float:
    devtools = page.context.new_cdp_session(page)
    browser.from_home(page, "[data-do=kept]")
    page.wait_for_timeout(2000)  # as long as a person looks at the list
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    seconds = float(page.evaluate(GO_ON))
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return seconds


def main(runs: int = 5) -> None:
    host, figures = Host(site.build()), defaultdict(list)
    with browser.chromium() as chromium:
        page = chromium.new_page(viewport={"width": 390, "height": 844})
        page.goto(host.url)
        page.locator("#offline:not([hidden])").wait_for(state="attached", timeout=90_000)
        host.stop()
        for run, (label, query) in product(range(runs), ON_THE_TABLE.items()):
            storage: dict[str, str] = {}
            Saves(Store(storage, print)).put(Save(last_turn(f"{run} {label}"), {"game": "hearts"}))
            page.evaluate("data => void Object.assign(localStorage, data)", storage)
            page.goto(host.url + query)
            browser.settle(page)
            figures["Save, kB"].append(sum(map(len, storage.values())) / 1000)
            figures[f"From {label}, s"].append(go_on(page))
    for label, values in figures.items():
        print(f"{label}: median {median(values):.2f}, most {max(values):.2f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
