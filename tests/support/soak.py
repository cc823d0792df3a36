"""Many games in one tab, to show that nothing piles up."""

from collections.abc import Iterator
from typing import NamedTuple

from playwright.sync_api import Page

from . import browser

WATCH_HEAP = """
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (module, imports) => {
  const result = await instantiate(module, imports);
  if (result.exports?.Py_GetBuildInfo) window.heap = result.exports.memory ?? imports.env.memory;
  return result;
};
"""
PLAY = """async (games) => {
  const table = document.querySelector("#table");
  const all = (selector) => document.querySelectorAll(selector);
  const DRAWS = "[data-event=draw][data-by=you]";
  const rested = () => new Promise(function look(done) {
    table.dataset.phase === "busy" ? setTimeout(look, 0, done) : done();
  });
  for (let game = 0; game < games; game++) {
    for (let presses = 0; table.dataset.phase !== "over"; presses++) {
      if (presses > 20000) throw new Error("the game does not end");
      // Drawing only when nothing else is left keeps a game short.
      const moves = all("[data-move]:not([data-move=draw]), [data-do=draw]:enabled");
      const move = moves[(presses * 7919 + game) ** 2 % 8191 % moves.length];
      const isDraw = move?.dataset.do === "draw", draws = all(DRAWS).length;
      (move ?? all("[data-move]")[0]).click();
      await rested();
      if (isDraw && all(DRAWS).length !== draws + 1) throw new Error("a click did not act once");
    }
    all("#new-game")[0].click(); // a finished game's nodes would vary with its length
    await rested();
  }
}"""


class Sample(NamedTuple):
    games: int
    heap_megabytes: float
    script_megabytes: float
    nodes: int
    listeners: int


def run(page: Page, url: str, name: str, games: int, samples: int) -> Iterator[Sample]:
    page.add_init_script(WATCH_HEAP)
    page.goto(f"{url}?game={name}&speed=instant&coach=1")
    browser.settle(page)
    page.evaluate("document.querySelector('#deck-open').click()")  # the last dialog to be loaded
    page.keyboard.press("Escape")
    devtools = page.context.new_cdp_session(page)
    for sample in range(1, samples + 1):
        page.evaluate(PLAY, games // samples)
        for _ in range(3):  # finalizers free more, for the next round to collect
            devtools.send("HeapProfiler.collectGarbage")
        counters = devtools.send("Memory.getDOMCounters")
        yield Sample(
            games * sample // samples,
            round(page.evaluate("heap.buffer.byteLength") / 1e6, 1),
            round(devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6, 1),
            counters["nodes"],
            counters["jsEventListeners"],
        )
