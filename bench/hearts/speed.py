"""How long Hard thinks in the page, with the CPU slowed four times: `python -m bench.hearts.speed`.

A second script joins the page's own Python and plays whole deals there. CPython then plays the
same deals, and has to choose the same cards. Par is timed in the worst case: a deal is played so
fast that the page finds no time for it until the scorepad is shown.
"""

import json
from statistics import median, quantiles

from playwright.sync_api import Page

from black_peter import site
from tests.support import browser
from tests.support.host import Host
from tests.support.page import PLAY_AT_RANDOM

DEALS = """
import json, time
from game.engine import record
from game.engine.setup import Setup

choices = []
for number in range(20):
    game = record.begin(Setup("speed", "hearts", game="hearts", seats=4, deal_number=number))
    while not game.state.is_played_out:
        start = time.perf_counter()
        move = game.computer_action("hard")
        choices.append((move.written(), (time.perf_counter() - start) * 1000))
        game = game.then(move)
"""
# The loader's hook holds back every script but the first.
DROP_HOOK = """async () => {
  const loaded = performance.getEntriesByType("resource");
  const core = loaded.find(({ name }) => name.endsWith("/core.js"));
  (await import(core.name)).hooks.main.onReady.clear();
}"""
THROTTLE = "Emulation.setCPUThrottlingRate"
REPORT = "from pyscript import window; window.timedChoices = json.dumps(choices)"
# The milliseconds until par appears, and the longest that a tap would have had to wait meanwhile.
WAIT_FOR_PAR = f"""async () => {{
  while (!document.querySelector("#review")) await ({PLAY_AT_RANDOM})(1);
  const start = performance.now();
  let longest = 0;
  for (let last = start; !document.querySelector("#par"); last = performance.now()) {{
    await new Promise((done) => setTimeout(done));
    longest = Math.max(longest, performance.now() - last);
  }}
  return [performance.now() - start, longest];
}}"""


def time_par(page: Page, url: str) -> None:
    waits, devtools = [], page.context.new_cdp_session(page)
    for number in range(5):
        page.goto(f"{url}?game=hearts&level=hard&speed=instant&seed=par{number}")
        browser.settle(page)
        devtools.send(THROTTLE, {"rate": 4})
        waits.append(page.evaluate(WAIT_FOR_PAR))
        devtools.send(THROTTLE, {"rate": 1})
    for name, times in zip(
        ("Until par appears", "Longest step"), zip(*waits, strict=True), strict=True
    ):
        print(f"| {name} | {median(times):.0f} | {max(times):.0f} |")


def main() -> None:
    host = Host(site.build())
    with browser.chromium() as chromium:
        page = chromium.new_page()
        page.goto(f"{host.url}?game=hearts")
        browser.settle(page)
        page.evaluate(DROP_HOOK)
        page.context.new_cdp_session(page).send(THROTTLE, {"rate": 4})
        page.add_script_tag(type="py", content=DEALS + REPORT)
        report = page.wait_for_function("window.timedChoices", polling=500, timeout=120_000)
        choices = json.loads(report.json_value())
        print_choices(choices)
        page.close()
        time_par(chromium.new_page(), host.url)


def print_choices(choices: list[tuple[str, float]]) -> None:
    here: dict[str, list[tuple[str, float]]] = {}
    exec(DEALS, here)
    assert [move for move, _ in choices] == [move for move, _ in here["choices"]]
    print(f"All {len(choices):,} choices are those of CPython.")
    print(f"The first, which reads the weights: {choices[0][1]:.0f} ms")
    for kind in ("pass", "play"):
        times = [took for move, took in choices[1:] if kind in move]
        figures = median(times), quantiles(times, n=20, method="inclusive")[-1], max(times)
        print(f"| To {kind} | {len(times):,} |", *(f"{ms:.1f} |" for ms in figures))


if __name__ == "__main__":
    main()
