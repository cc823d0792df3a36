"""Start-up beside stock PyScript and the latest release: `python -m bench.startup [RUNS]`."""

import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from itertools import chain
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from black_peter import site
from black_peter.runtime import Files
from game.games import GAMES
from tests.support import browser, released
from tests.support.host import Host, Link, packed

DESKTOP = Link(bits_per_second=20e6, latency=0.040)
PHONE = Link(bits_per_second=9e6, latency=0.060)
PHONE_SLOWDOWN = 4
STOCK_PAGE = b"""<!doctype html><link rel="icon" href="data:,"><div id="table"></div>
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js; js.document.querySelector("#table").dataset.phase = "your-turn"
</script>"""
STOPWATCH = """
window.times = {};
new MutationObserver(() => {
  const now = performance.now() / 1000;
  if (document.querySelector(".started")) times.python ??= now;
  if (document.querySelector("#table[data-phase=your-turn]")) times.tap ??= now;
}).observe(document, { subtree: true, attributeFilter: ["data-phase", "class"] });
"""
# A message posted from an animation frame arrives once that frame has been drawn.
CHANGE_GAME = """(name) => new Promise((done) => {
  const start = performance.now(), channel = new MessageChannel();
  channel.port1.onmessage = () => done((performance.now() - start) / 1000);
  document.querySelector(`#shelf [value=${name}]`).click();
  requestAnimationFrame(function look() {
    const dealt = `#table[data-game=${name}] :is([data-zone], .hand) .card`;
    if (document.querySelector(dealt)) channel.port2.postMessage(0);
    else requestAnimationFrame(look);
  });
})"""
Figures = Iterator[tuple[str, float]]


def stock_site(packages: Path) -> Files:
    files = {"index.html": STOCK_PAGE}
    for name, folder in {"pyscript": "@pyscript/core/dist", "pyodide": "pyodide"}.items():
        paths = (path for path in (packages / folder).iterdir() if path.suffix != ".map")
        files |= {f"{name}/{path.name}": path.read_bytes() for path in paths}
    return files


def new_profile(playwright: Playwright, width: int, height: int) -> BrowserContext:
    """Open a browser whose profile is on disk, as a real visitor's is."""
    context = playwright.chromium.launch_persistent_context(
        "",
        executable_path=browser.executable(),
        args=browser.QUIET,
        viewport={"width": width, "height": height},
    )
    context.add_init_script(STOPWATCH)
    return context


def visit(context: BrowserContext, host: Host, query: str, slowdown: int = 1) -> dict[str, float]:
    with context.new_page() as page:
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        page.goto(f"{host.url}?{query}", wait_until="commit")
        page.locator("#table[data-phase=your-turn]").wait_for(state="attached", timeout=120_000)
        megabytes = sum(hit.size for hit in host.hits) / 1e6
        if host.link == DESKTOP and "service-worker.js" in host.files:
            page.locator("#offline:not([hidden])").wait_for(state="attached")
        return {**page.evaluate("times"), "megabytes": megabytes}


def on_desktop(playwright: Playwright, host: Host) -> Figures:
    with closing(new_profile(playwright, 1280, 720)) as context:
        host.hits.clear()
        first = visit(context, host, "speed=instant")
        yield "First visit, s", first["tap"]
        yield "Bytes up to the first tap, MB", first["megabytes"]
        yield "All bytes, MB", sum(hit.size for hit in host.hits) / 1e6
        yield "Second visit, s", visit(context, host, "speed=instant")["tap"]
        yield "Third visit, s", visit(context, host, "speed=instant")["tap"]


def on_phone(playwright: Playwright, host: Host) -> Figures:
    with closing(new_profile(playwright, 390, 844)) as context:
        times = visit(context, host, "seed=golden&first=you", PHONE_SLOWDOWN)
        yield "Phone: first tap, s", times["tap"]
        yield "Phone: Python ready, s", times["python"]
        yield "Phone: from there to the first tap, s", times["tap"] - times["python"]


def changing_game(playwright: Playwright, host: Host) -> Figures:
    """Time the way from a tap on the shelf to the first cards of a game never opened."""
    with closing(new_profile(playwright, 390, 844)) as context, context.new_page() as page:
        page.goto(host.url)
        page.locator("#offline:not([hidden])").wait_for(state="attached")
        devtools = context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": PHONE_SLOWDOWN})
        for name in list(GAMES)[1:]:
            browser.settle(page)
            page.click("#bar [data-do=games]")
            page.wait_for_timeout(1000)  # as long as a person looks at the shelf
            yield f"Phone: change to {name}, s", page.evaluate(CHANGE_GAME, name)


def main(runs: int = 3) -> None:
    game, release = site.build(), released.site(released.LATEST)
    trials = [
        ("stock PyScript, Pyodide 314.0.8", Host(stock_site(released.packages()), DESKTOP)),
        (released.LATEST, Host(release, DESKTOP)),
        ("game", Host(game, DESKTOP)),
        (released.LATEST, Host(release, PHONE)),
        ("game", Host(game, PHONE)),
    ]
    for _, host in trials:
        for name, content in host.files.items():
            packed(name, content)  # compress now, not while the clock runs
    results: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    with sync_playwright() as playwright:
        for name, host in trials * runs:
            for label, figure in (on_phone if host.link == PHONE else on_desktop)(playwright, host):
                results[label][name].append(figure)
        for label, figure in chain(*(changing_game(playwright, host) for _ in range(runs))):
            results[label]["game"].append(figure)
    print("| | Black Peter | Against | Its figure | Ratio |\n|---|---|---|---|---|")
    for label, figures in results.items():
        ours = median(figures.pop("game"))
        if not figures:
            print(f"| {label} | {ours:.2f} | | | |")
        for name, theirs in ((name, median(values)) for name, values in figures.items()):
            print(f"| {label} | {ours:.2f} | {name} | {theirs:.2f} | {ours / theirs:.2f} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
