"""How long a replay link takes to open, by the length of its game: `python -m bench.replay`."""

from statistics import median

from black_peter import site
from game.engine.rules import Setup
from game.games import HOME
from game.games.peter import watch_links
from tests.support import browser, long_games
from tests.support.host import Host

OPEN = """(fragment) => new Promise((done) => {
  const start = performance.now();
  location.hash = fragment;
  (function look() {
    if (!document.querySelector("[data-phase=replay]")) return requestAnimationFrame(look);
    setTimeout(() => done(performance.now() - start));
  })();
})"""


def main() -> None:
    with browser.chromium() as chromium:
        page = chromium.new_page()
        page.goto(f"{Host(site.build()).url}?speed=instant")
        browser.settle(page)
        print("| Actions | Opens in, ms |\n|---|---|")
        for length in (30, 300, HOME.most_actions - 150):
            game, times = long_games.drawn_out(Setup("long", "vieux-garcon"), length), []
            for _ in range(5):
                times.append(page.evaluate(OPEN, watch_links.write(game)))
                page.click("#replay [data-do=come-back]")
            print(f"| {len(game.actions)} | {median(times):.0f} |")


if __name__ == "__main__":
    main()
