"""Many games in one tab, to show that nothing piles up: `python -m bench.soak [GAME…]`."""

import sys

from black_peter import site
from game.games import GAMES
from tests.support import browser
from tests.support.host import Host
from tests.support.soak import run

# Each is a few thousand presses. A game of Hearts is a whole match.
USUAL_COUNT = 60
COUNTS = {
    "peter": 200,
    "mau-mau": 120,
    "last-card": 80,
    "hearts": 12,
}


def main(*names: str) -> None:
    print("| Game | Games | Wasm heap, MB | JavaScript heap, MB | Nodes | Listeners |")
    print("|---|---|---|---|---|---|")
    url = Host(site.build()).url
    with browser.chromium() as chromium:
        for name in names or GAMES:
            with chromium.new_page() as page:
                for sample in run(page, url, name, COUNTS.get(name, USUAL_COUNT), samples=4):
                    print(f"| {name} | {' | '.join(map(str, sample))} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
