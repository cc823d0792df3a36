"""What a long journal costs on a slow phone: `python -m bench.journal [RUNS] [RESULTS…]`.

All results are of Find the Pairs, whose ending looks for the best among them.
"""

import sys
from collections import defaultdict
from itertools import product
from random import Random
from statistics import median

from playwright.sync_api import Page

from black_peter import site
from game.engine import record
from game.engine.setup import Setup
from game.games.memory.rules import belong_together, flip
from game.player import results
from game.player.results import Line
from game.player.save_format import Save
from tests.support import browser
from tests.support.host import UnpackedHost
from tests.support.samples import profile_of, storage_with

SLOWDOWN = 4
OPTIONS = {"game": "memory", "seats": "1"}
# Python's share of the start runs from its first look at the address to the first turn.
TIME_START = """
const entries = URLSearchParams.prototype.entries;
URLSearchParams.prototype.entries = function () {
  window.began ??= performance.now();
  return entries.call(this);
};
new MutationObserver(() => {
  if (!document.querySelector("[data-phase=your-turn]")) return;
  window.started ??= performance.now() - began;
}).observe(document, { subtree: true, attributeFilter: ["data-phase"] });"""
TIME_PRESS = """async ([selector, result]) => {
  const start = performance.now();
  document.querySelector(selector).click();
  while (!document.querySelector(result)) await new Promise((done) => setTimeout(done));
  return performance.now() - start;
}"""
READING_TIME = 0.12  # seconds to allow for each page of the journal, as a whole game would


def last_turn() -> tuple[record.AnyGame, Line, int]:
    """A game that lacks only its last flip, the line of its result, and the slot to flip."""
    game = record.begin(Setup("long", "animals", seats=1, game="memory", size=8), "last")
    grid = game.state.grid
    pairs = [(a, b) for b in range(16) for a in range(b) if belong_together(grid[a], grid[b])]
    *slots, last = (slot for pair in pairs for slot in pair)
    for slot in slots:
        game = game.then(flip("you", slot))
    return game, results.line_of(Save(game.then(flip("you", last)))), last


def storage_of(count: int) -> dict[str, str]:
    (game, line, _), dice = last_turn(), Random(0)
    storage: dict[str, str] = storage_with(game, **OPTIONS)

    def varied(number: int) -> Line:
        turns = dice.randrange(9, 30)
        return line._replace(
            id=dice.randbytes(8).hex(),
            trail={dice.randbytes(4).hex(): 2 * turns},
            ended_at=line.ended_at - number * 9_000_000 - dice.randrange(9_000_000),
            effort=turns,
            facts={**line.facts, "turns": turns},
        )

    profile_of(storage).journal.merge(map(varied, range(count)), {})
    return storage


def measure(page: Page, url: str, storage: dict[str, str]) -> dict[str, float]:
    page.goto(url + "preview.jpg")
    page.evaluate("data => { localStorage.clear(); Object.assign(localStorage, data); }", storage)
    page.goto(f"{url}?game=memory&seats=1&speed=instant")
    page.wait_for_function("() => window.started", timeout=300_000)
    page.wait_for_timeout(1000 * (4 + READING_TIME * len(storage)))
    last = f"[data-zone=grid] [data-slot='{last_turn()[2]}']"
    return {
        "start": page.evaluate("started"),
        "end": page.evaluate(TIME_PRESS, [last, "[data-phase=over]"]),
        "statistics": page.evaluate(TIME_PRESS, ["[data-do=statistics]", "dialog[open]"]),
    }


def main(runs: int = 5, *counts: int) -> None:
    host = UnpackedHost(site.build())
    stored = {count: storage_of(count) for count in counts or (0, 10_000, 100_000)}
    figures: dict[tuple[int, str], list[float]] = defaultdict(list)
    with browser.chromium() as chromium:
        page = chromium.new_page(service_workers="block", viewport={"width": 390, "height": 844})
        page.add_init_script(TIME_START)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        for _, count in product(range(runs), stored):
            for name, milliseconds in measure(page, host.url, stored[count]).items():
                figures[count, name].append(milliseconds)
    host.stop()
    for count, storage in stored.items():
        size = sum(len(key + text) for key, text in storage.items())
        print(f"{count:,} results, {size:,} characters")
        for name in ("start", "end", "statistics"):
            values = figures[count, name]
            print(f"  {name}: {median(values):.0f} ms ({min(values):.0f} to {max(values):.0f})")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
