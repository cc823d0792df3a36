"""Sorts shuffles into Heart to Heart's levels: `python -m bench.mine_shuffles` prints shuffles.py.

Over a million games are needed, so they are played here without the rules' checks and events. The
tests win each deal, and measure the levels, through the real rules.
"""

from collections.abc import Iterator
from itertools import count, islice
from random import Random
from textwrap import fill
from typing import NamedTuple

from game.engine.dice import below
from game.games.heart_to_heart import heart
from game.games.heart_to_heart.dealing import shuffle
from game.games.heart_to_heart.heart import Layout
from game.games.heart_to_heart.solver import solve

SHUFFLES_PER_LEVEL = 1000
GAMES = 50  # that each of the two players gets with a shuffle
MOST_POSITIONS = 1000  # for the solver, so that the first hint is quick


class Wins(NamedTuple):
    """How many of the games a level's shuffle lets each player win."""

    tidy: range  # takes pairs at random, and closes up when none is left
    hasty: range  # makes any legal move at random, so often closes up early


LEVELS = {
    "easy": Wins(tidy=range(21, 34), hasty=range(9, 51)),
    "normal": Wins(tidy=range(5, 16), hasty=range(2, 11)),
    "hard": Wins(tidy=range(1), hasty=range(1)),
}


def wins(layout: Layout, dice: Random, is_hasty: bool) -> bool:
    while pairs := heart.pairs(layout):
        may_close_up = False
        while pairs and (choice := below(len(pairs) + may_close_up, dice)) < len(pairs):
            one, other = pairs[choice]
            layout = heart.without(layout, (one, other))
            pairs = [pair for pair in pairs if one not in pair and other not in pair]
            may_close_up = is_hasty and heart.closed_up(layout) != layout
        layout = heart.closed_up(layout)
    return not any(layout)


def wins_as_often(wanted: range, layout: Layout, dice: Random, is_hasty: bool) -> bool:
    """Return whether the shuffle is won as often as wanted. Give up early if it is far off."""
    won = 0
    for played in range(1, GAMES + 1):
        won += wins(layout, dice, is_hasty)
        share = played / GAMES
        if won >= wanted.stop or not wanted.start * share - 3 < won < wanted.stop * share + 4:
            return False
    return won in wanted


def shuffles(level: str) -> Iterator[int]:
    """Find a level's shuffles. Each level has every third number to itself."""
    for number in count(list(LEVELS).index(level), len(LEVELS)):
        layout, dice = shuffle(number), Random(f"{level} {number}")
        if (
            wins_as_often(LEVELS[level].tidy, layout, dice, is_hasty=False)
            and wins_as_often(LEVELS[level].hasty, layout, dice, is_hasty=True)
            and solve(layout, MOST_POSITIONS).way
        ):
            yield number


def main() -> None:
    print('"""Each level\'s shuffles, from `python -m bench.mine_shuffles`. Never change them."""')
    print("\nSHUFFLES = {")
    for level in LEVELS:
        numbers = " ".join(map(str, islice(shuffles(level), SHUFFLES_PER_LEVEL)))
        print(f'    "{level}": """\n{fill(numbers, 100)}\n""",')
    print("}")


if __name__ == "__main__":
    main()
