"""Start-up beside stock self-hosted PyScript: `python -m bench.startup [RUNS]`."""

import sys
from statistics import median

from playwright.sync_api import BrowserContext, sync_playwright

from black_peter import npm, site
from black_peter.runtime import Files
from tests.support import browser
from tests.support.host import Host, Link, packed

LINK = Link(bits_per_second=20e6, latency=0.040)
STOCK_PAGE = b"""<!doctype html><link rel="icon" href="data:,"><div id="table"></div>
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js; js.document.querySelector("#table").dataset.phase = "your-turn"
</script>"""
STOPWATCH = """
window.playable = new Promise((resolve) => new MutationObserver(() => {
  if (document.querySelector("#table[data-phase=your-turn]")) resolve(performance.now());
}).observe(document, { subtree: true, attributeFilter: ["data-phase"] }));
"""


def stock_site() -> Files:
    packages, files = npm.packages(), {"index.html": STOCK_PAGE}
    for name, folder in {"pyscript": "@pyscript/core/dist", "pyodide": "pyodide"}.items():
        paths = (path for path in (packages / folder).iterdir() if path.suffix != ".map")
        files |= {f"{name}/{path.name}": path.read_bytes() for path in paths}
    return files


def visit(context: BrowserContext, host: Host) -> float:
    page = context.new_page()
    page.goto(f"{host.url}?speed=instant", wait_until="commit")
    page.locator("#table[data-phase=your-turn]").wait_for(state="attached", timeout=90_000)
    seconds = float(page.evaluate("playable")) / 1000
    if "service-worker.js" in host.files:
        page.locator("#offline").wait_for()
    page.close()
    return seconds


def main(runs: int = 5) -> None:
    hosts = {"stock": Host(stock_site(), LINK), "game": Host(site.build(), LINK)}
    for host in hosts.values():
        for name, content in host.files.items():
            packed(name, content)  # compress now, not while the clock runs
    results: dict[str, list[tuple[float, float, float]]] = {name: [] for name in hosts}
    with sync_playwright() as playwright:
        for _ in range(runs):
            for name, host in hosts.items():
                # A new profile on disk, as a real visitor has.
                context = playwright.chromium.launch_persistent_context(
                    "", executable_path=browser.executable(), args=browser.QUIET
                )
                context.add_init_script(STOPWATCH)
                host.hits.clear()
                first = visit(context, host)
                megabytes = sum(hit.size for hit in host.hits) / 1e6
                results[name].append((first, visit(context, host), megabytes))
                context.close()
    print("| | Stock | Black Peter | Ratio |\n|---|---|---|---|")
    for index, label in enumerate(("First visit, s", "Second visit, s", "First visit, MB")):
        stock, game = (median(run[index] for run in results[name]) for name in hosts)
        print(f"| {label} | {stock:.2f} | {game:.2f} | {game / stock:.2f} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
