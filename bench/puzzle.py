"""How soon today's puzzle appears, with the CPU slowed four times: `python -m bench.puzzle`."""

from statistics import median

from black_peter import site
from tests.support import browser
from tests.support.host import Host

from .play import open_page

OPEN = """() => new Promise((done) => {
  const start = performance.now();
  document.querySelector("#shelf-today [value=peter]").click();
  (function look() {
    if (!document.querySelector("[data-seat] .animal")) return requestAnimationFrame(look);
    setTimeout(() => done(performance.now() - start));
  })();
})"""


def main() -> None:
    host, times = Host(site.build()), []
    with browser.chromium() as chromium:
        for _ in range(5):  # a new page each time, because the first puzzle imports its code
            page = open_page(chromium, host.url)
            browser.step(page)  # a first visitor's shelf has no puzzles yet
            page.tap("[data-do=games]")
            page.wait_for_selector("#shelf-today [value=peter]")
            page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
            times.append(page.evaluate(OPEN))
            page.close()
    print(f"From the shelf to the cards, ms: median {median(times):.0f}, most {max(times):.0f}")


if __name__ == "__main__":
    main()
