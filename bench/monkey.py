"""A seeded monkey on the built site: `python -m bench.monkey [ACTIONS] [SEED]`."""

import sys

from black_peter import site
from tests.support import browser
from tests.support.host import Host
from tests.support.monkey import run


def main(actions: int = 5000, seed: int = 1) -> None:
    with browser.chromium() as chromium:
        page = chromium.new_context().new_page()  # the monkey opens more tabs in it
        print("No fault.", dict(run(page, Host(site.build()).url, actions, seed)))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
