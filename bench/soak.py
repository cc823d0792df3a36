"""Many games in one tab, to show that nothing piles up: `python -m bench.soak [GAMES]`."""

import sys

from black_peter import site
from tests.support import browser
from tests.support.host import Host
from tests.support.soak import run


def main(games: int = 2000) -> None:
    print("| Games | Wasm heap, MB | JavaScript heap, MB | Nodes | Listeners |")
    print("|---|---|---|---|---|")
    with browser.chromium() as chromium:
        for sample in run(chromium.new_page(), Host(site.build()).url, games, samples=4):
            print(f"| {' | '.join(map(str, sample))} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
