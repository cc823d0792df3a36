"""Checks the invariants over many games of every kind: `python -m bench.million [GAMES]`."""

import sys
from collections import Counter
from multiprocessing import Pool

from tests.support import games

KINDS = games.kinds()


def draws_in_checked_game(number: int) -> int:
    kind = KINDS[number % len(KINDS)]
    history = list(games.positions(kind._replace(seed=f"million {number}")))
    games.check(history)
    return len(history[-1].state.drawers)


def main(count: int = 1_000_000) -> None:
    with Pool() as pool:
        lengths = Counter(pool.imap_unordered(draws_in_checked_game, range(count), chunksize=200))
    draws = sum(length * times for length, times in lengths.items())
    print(f"{count} games of {len(KINDS)} kinds kept every invariant.")
    print(f"{draws} draws, at most {max(lengths)} in a game; {lengths[0]} games ended at the deal.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
