"""How the table responds, with the CPU slowed four times: `python -m bench.play [GAMES] [COMMIT]`.

With a commit, it measures that release instead.
"""

import random
import sys
import time
from collections import defaultdict
from statistics import median, quantiles

from playwright.sync_api import Browser, CDPSession, Page

from black_peter import site
from tests.support import browser, released
from tests.support.host import Host

from . import tasks

# A message posted from an animation frame arrives once that frame has been drawn.
PROBES = """() => {
  const table = document.querySelector("#table");
  const draws = () => document.querySelectorAll("[data-event=draw]").length;
  window.figures = { presses: [], taps: [], rounds: [], deals: [] };
  window.place = (selector) => document.querySelector(selector)?.getBoundingClientRect().toJSON();
  let released, drawsBefore = draws(), wake;
  const times = { pointerdown: figures.presses, pointerup: figures.taps };
  for (const type in times) {
    addEventListener(type, ({ target, timeStamp }) => {
      released = timeStamp;
      if (target.matches(".back")) requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => times[type].push(performance.now() - timeStamp);
        channel.port2.postMessage(0);
      });
    }, true);
  }
  window.nextTurn = Promise.resolve(place(".back:enabled"));
  new MutationObserver(() => {
    if (table.dataset.phase === "busy") return (nextTurn = new Promise((done) => (wake = done)));
    const seconds = (performance.now() - released) / 1000;
    const round = [...document.querySelectorAll("[data-event=draw]")].slice(drawsBefore);
    const hasPeter = table.dataset.loser || round.some(({ dataset }) => dataset.drawn === "BP");
    if (round.length === 3 && !hasPeter) figures.rounds.push(seconds);
    if (!draws()) figures.deals.push(seconds);
    drawsBefore = draws();
    setTimeout(() => wake(place(".back:enabled")), 200); // once the layout is done
  }).observe(table, { attributeFilter: ["data-phase"] });
}"""
RESTED = """new Promise(function look(done) {
  const ready = document.querySelector("#table[data-phase=your-turn]");
  if (ready && !document.querySelector("#offline").hidden) done();
  else setTimeout(look, 100, done);
})"""
TIME_COACH = """() => {
  const coach = document.querySelector("#coach"), start = performance.now();
  coach.click();
  const took = performance.now() - start;
  coach.click();
  return took;
}"""


def open_page(chromium: Browser, url: str) -> Page:
    """Open the game without locators, which would add listeners of their own to the page."""
    page = chromium.new_page(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
    page.goto(url)
    page.evaluate(RESTED)
    return page


def script_seconds(devtools: CDPSession) -> float:
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return float(next(one["value"] for one in metrics if one["name"] == "ScriptDuration"))


def idle_milliseconds(devtools: CDPSession) -> float:
    devtools.send("Performance.enable")
    time.sleep(1)
    before = script_seconds(devtools)
    time.sleep(3)
    return (script_seconds(devtools) - before) * 1000


def tap(devtools: CDPSession, box: dict[str, float], pause: float) -> None:
    """Tap a box. The waits are out here, to keep the benchmark off the page's main thread."""
    time.sleep(pause)
    finger = [{"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}]
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": finger})
    time.sleep(0.09)  # about as long as a real tap
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    time.sleep(0.5)


def tap_figures(chromium: Browser, url: str, games: int) -> None:
    figures: dict[str, list[float]] = defaultdict(list)
    work: list[tasks.Task] = []
    person = random.Random(0)
    for game in range(games):
        page = open_page(chromium, f"{url}?seed=tap{game}&first=left")  # so you start the next
        devtools = page.context.new_cdp_session(page)
        figures["idle"].append(idle_milliseconds(devtools))
        page.evaluate(PROBES)
        chromium.start_tracing(page=page, categories=tasks.CATEGORIES)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        while back := page.evaluate("nextTurn"):
            tap(devtools, back, person.uniform(0.3, 1.3))
        tap(devtools, page.evaluate("place('#play-again')"), pause=1.5)
        page.evaluate("nextTurn")
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        work += tasks.on_main_thread(chromium.stop_tracing())
        for name, values in page.evaluate("figures").items():
            figures[name] += values
        page.close()
    print(f"Finger down to the lifted card, ms: {spread(figures['presses'])}")
    print(f"Finger up to the marked card, ms: {spread(figures['taps'])}")
    for label, collecting in (("Tasks", False), ("Full garbage collections", True)):
        times = sorted(task.milliseconds for task in work if task.collects_garbage == collecting)
        over = [round(one) for one in times if one > 50]
        print(
            f"{label}: {len(times)}, {1 - len(over) / max(len(times), 1):.2%} within 50 ms,",
            end=" ",
        )
        print(f"most {max(times, default=0):.0f} ms, over 50 ms: {over}")
    print(f"A round of three draws at normal speed, s: {spread(figures['rounds'])}")
    print(f"Play again to your first tap, s: {spread(figures['deals'])}")
    print(f"Script time in 3 s of waiting, ms: at most {max(figures['idle']):.1f}")


def coach_figures(chromium: Browser, url: str, games: int) -> None:
    """Time switching the coach on, which computes the odds afresh and redraws the table."""
    for variant in ("classic", "vieux-garcon"):
        times = []
        for level in ("easy", "normal", "hard"):
            page = open_page(chromium, f"{url}?speed=instant&variant={variant}&level={level}")
            for _ in range(games):
                while browser.settle(page) != "over":
                    times.append(page.evaluate(TIME_COACH))
                    browser.step(page)
                page.click("#play-again")
            page.close()
        print(f"Coach in {variant}, CPU not slowed, ms: {spread(times)}")


def spread(values: list[float]) -> str:
    high = quantiles(values, n=20, method="inclusive")[-1]
    return f"median {median(values):.1f}, 95% {high:.1f}, most {max(values):.1f} (n={len(values)})"


def main(games: str = "5", commit: str = "") -> None:
    host = Host(released.site(commit) if commit else site.build())
    with browser.chromium() as chromium:
        tap_figures(chromium, host.url, int(games))
        coach_figures(chromium, host.url, int(games) * 2)


if __name__ == "__main__":
    main(*sys.argv[1:])
