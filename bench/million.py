"""Checks the invariants over many games of every kind: `python -m bench.million [GAMES]`."""

import sys
from itertools import cycle, islice

from tests.support import games


def main(count: int = 1_000_000) -> None:
    kinds = games.kinds()
    draws = longest = over_at_deal = 0
    for number, kind in enumerate(islice(cycle(kinds), count)):
        history = list(games.positions(kind._replace(seed=f"million {number}")))
        games.check(history)
        made = len(history[-1].state.drawers)
        draws, longest, over_at_deal = draws + made, max(longest, made), over_at_deal + (not made)
    print(f"{count} games of {len(kinds)} kinds kept every invariant.")
    print(f"{draws} draws, at most {longest} in a game; {over_at_deal} games ended at the deal.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
