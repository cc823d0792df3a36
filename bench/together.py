"""Peter's steps to the cream in Find the Pairs.

`python -m bench.together choose [GAMES]` prints the table of game/games/memory/together.py.
`python -m bench.together rates [GAMES]` plays other deals by the real rules, and prints who wins.
"""

import sys
from random import Random

from game.engine.setup import LEVELS
from game.games import GAMES
from game.games.memory.computer import REMEMBERS
from game.games.memory.together import steps_for
from tests.support.memory import misses, won

WANTED = 0.8  # of the games, for a player with the memory of the level's computer
SHOWN_SIZES = (3, 4, 5, 8, 12, 15, 26, 52)


def choose(games: int = 2000) -> None:
    """Print the steps: on Easy those nearest to the wanted rate, else the fewest that reach it."""
    table: dict[str, list[int]] = {level: [] for level in LEVELS}
    for size in GAMES["memory"].sizes_for("cards"):
        fewest = 1
        for level in reversed(LEVELS):
            dice = Random(f"{level} {size}")
            needed = [misses(size, REMEMBERS[level], dice) for _ in range(games)]
            rates = {
                steps: sum(count < steps for count in needed) / games
                for steps in range(fewest, max(*needed, fewest) + 2)
            }
            if level == "easy":
                chosen = min(rates, key=lambda steps: abs(rates[steps] - WANTED))
            else:
                chosen = min(steps for steps in rates if rates[steps] >= WANTED)
            table[level].append(chosen)
            fewest = chosen  # an easier level never has fewer
    for level, row in table.items():
        print(level, *row)


def rates(games: int = 500) -> None:
    print("| Pairs | Steps on Easy, Normal, Hard | Easy | Normal | Hard |\n|---|---|---|---|---|")
    for size in SHOWN_SIZES:
        cells = [", ".join(str(steps_for(level, size)) for level in LEVELS)]
        for level in LEVELS:
            # A weaker memory is measured too, to show what the level asks for.
            memories = LEVELS[: LEVELS.index(level) + 1]
            cells.append(", ".join(f"{won(size, level, one, games):.0%}" for one in memories))
        print(f"| {size} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    {"choose": choose, "rates": rates}[sys.argv[1]](*map(int, sys.argv[2:]))
