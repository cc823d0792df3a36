"""Heart to Heart's levels, hints and waits: `python -m bench.heart_to_heart [SEEDS]`."""

import sys
from collections import Counter, defaultdict
from random import Random
from statistics import median

from playwright.sync_api import Page

from black_peter import site
from game.engine.setup import LEVELS
from tests.games.heart_to_heart.play import at_random, dealt, finding, share_won
from tests.support import browser
from tests.support.host import Host

DEALS = 20
# The milliseconds in which a press is handled, and those until its result has been drawn.
TIME_PRESS = """async (selector) => {
  const start = performance.now();
  document.querySelector(selector).click();
  const handled = performance.now() - start;
  await new Promise(function look(done) {
    const isBusy = document.querySelector("#table").dataset.phase === "busy";
    isBusy ? setTimeout(look, 4, done) : requestAnimationFrame(() => setTimeout(done));
  });
  return [handled, performance.now() - start];
}"""


def hints(level: str, seeds: int) -> Counter[str]:
    """Count what a hint says at one random moment of each random game."""
    dice, answers = Random(level), Counter[str]()
    for seed in range(seeds):
        way, is_certain = finding(dice.choice(at_random(dealt(seed, level), dice)[:-1]))
        answers["a move" if way else "lost" if is_certain else "unknown"] += 1
    return answers


def waits(page: Page) -> dict[str, list[float]]:
    """Measure the main thread's own time: with the slowing, but no wait for a busy machine."""
    devtools, times = page.context.new_cdp_session(page), defaultdict(list)

    def thread_time() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(one["value"] for one in metrics if one["name"] == "ThreadTime"))

    devtools.send("Performance.enable")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    for button in ("#new-game", "#ask-hint") * DEALS:
        page.wait_for_timeout(200)
        before = thread_time()
        handled, drawn = page.evaluate(TIME_PRESS, button)
        times[f"{button}, main thread's own time"].append(thread_time() - before)
        times[f"{button}, handled"].append(handled)
        times[f"{button}, drawn"].append(drawn)
    return times


def print_waits() -> None:
    """Print the waits on Hard, where a hint takes longest. Dealing is the same at each level."""
    host = Host(site.build())
    with browser.chromium() as chromium:
        page = chromium.new_page(viewport={"width": 390, "height": 844})
        page.goto(f"{host.url}?game=heart-to-heart&level=hard&speed=instant")
        page.locator("#offline").wait_for()  # nothing else is loading
        for what, times in waits(page).items():
            print(f"{what}: median {median(times):.0f} ms, most {max(times):.0f} ms")


def main(seeds: int = 1000) -> None:
    for level in LEVELS:
        tidy, hasty = share_won(level, seeds), share_won(level, seeds, is_hasty=True)
        said = ", ".join(f"{what} {n / seeds:.1%}" for what, n in hints(level, seeds).most_common())
        print(f"{level}: tidy play wins {tidy:.1%}, hasty play {hasty:.1%}; hints: {said}")
    print_waits()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
