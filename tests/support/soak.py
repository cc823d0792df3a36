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
  const count = () => document.querySelectorAll("[data-event=draw][data-by=you]").length;
  const press = (selector) => new Promise((resolve) => {
    new MutationObserver((_, watch) => {
      if (table.dataset.phase !== "busy") resolve(watch.disconnect());
    }).observe(table, { attributeFilter: ["data-phase"] });
    document.querySelector(selector).click();
  });
  for (let game = 0; game < games; game++) {
    for (let clicks = 1; table.dataset.phase !== "over"; clicks++) {
      await press("button[data-slot]:enabled");
      if (count() !== clicks) throw new Error("a click did not act exactly once");
    }
    await press("#new-game"); // a finished game's nodes would vary with its length
  }
}"""


class Sample(NamedTuple):
    games: int
    heap_megabytes: float
    script_megabytes: float
    nodes: int
    listeners: int


def run(page: Page, url: str, games: int, samples: int) -> Iterator[Sample]:
    page.add_init_script(WATCH_HEAP)
    page.goto(f"{url}?speed=instant&coach=1")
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
