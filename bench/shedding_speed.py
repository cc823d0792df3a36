"""The pace of Mau-Mau and its cousins on a slowed CPU: `python -m bench.shedding_speed`."""

import json

from playwright.sync_api import Page

from black_peter import site
from tests.support import browser
from tests.support.host import Host

from .play import spread

# Hard plays every seat. A choice includes bringing that seat's view up to date.
CHOICES = """
import json
from time import perf_counter
from pyscript import window
from game.engine import record
from game.engine.setup import Setup
from game.games import GAMES

times = []
for name in ("mau-mau", "last-card"):
    for variant in GAMES[name].variants:
        for seats in GAMES[name].seats_for(variant):
            game = record.begin(Setup(str(len(times)), variant, "hard", seats=seats, game=name))
            while not game.result:
                began = perf_counter()
                move = game.computer_action()
                times.append((perf_counter() - began) * 1000)
                game = game.then(move)
window.choiceTimes = json.dumps(times)
"""
# The benchmark's copy of the page lends out its interpreter.
START = b"from game.main import main"
LEND = b"import js; js.runPython = lambda code: exec(code, {}); "
# One press. If just three plain turns follow from it, it gives the seconds until you may act again.
ROUND = """async () => {
  const table = document.querySelector("#table"), find = (one) => document.querySelector(one);
  const known = find("#history").children.length, began = performance.now();
  (find("[data-move=play]") ?? find("[data-move]") ?? find("#new-game")).click();
  await new Promise((done) => new MutationObserver(() => table.dataset.phase === "busy" || done())
    .observe(table, { attributeFilter: ["data-phase"] }));
  const news = [...find("#history").children].slice(known).map((line) => line.dataset);
  const isPlain = news.every(({ event, count }) => event === "play" || count === "1");
  const isRound = news.map(({ by }) => by).join() === "you,left,right";
  return isPlain && isRound ? (performance.now() - began) / 1000 : null;
}"""


def choice_times(page: Page) -> list[float]:
    page.evaluate("code => runPython(code)", CHOICES)
    return list(json.loads(page.evaluate("choiceTimes")))


def round_times(page: Page, count: int = 10) -> list[float]:
    times = []
    for _ in browser.attempts("Too few rounds were plain."):
        if seconds := page.evaluate(ROUND):
            times.append(float(seconds))
        if len(times) == count:
            break
    return times


def main() -> None:
    files = site.build()
    host = Host({**files, "index.html": files["index.html"].replace(START, LEND + START)})
    with browser.chromium() as chromium:
        page = chromium.new_page(viewport={"width": 390, "height": 844}, service_workers="block")
        page.goto(f"{host.url}?game=mau-mau&variant=crazy-eights&level=hard&seed=pace")
        browser.settle(page)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        print(f"A choice of Hard, ms: {spread(choice_times(page))}", flush=True)
        print(f"Your turn and two plain turns of computers, s: {spread(round_times(page))}")


if __name__ == "__main__":
    main()
