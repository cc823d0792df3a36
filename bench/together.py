"""Peter's steps to the cream in Find the Pairs.

`python -m bench.together choose [GAMES]` prints the table of game/games/memory/together.py.
`python -m bench.together rates [GAMES]` prints how often each memory then wins.
"""

import sys
from random import Random

from game.engine.setup import LEVELS
from game.games import GAMES
from game.games.memory.computer import REMEMBERS
from game.games.memory.together import steps_for
from tests.support.memory import misses

WANTED = 0.8  # of the games, for a player with the memory of the level's computer
SHOWN_SIZES = (4, 8, 12, 26, 52)


def choose(games: int = 1500) -> None:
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


def rates(games: int = 2000) -> None:
    """Print who wins with other dice: the rate for each memory at each level."""
    print("| Pairs | Steps | Easy | Normal | Hard |\n|---|---|---|---|---|")
    on_easy = {}
    for size in GAMES["memory"].sizes_for("cards"):
        dice, steps = Random(f"rates {size}"), [steps_for(level, size) for level in LEVELS]
        memories = LEVELS if size in SHOWN_SIZES else LEVELS[:1]
        needed = [[misses(size, REMEMBERS[one], dice) for _ in range(games)] for one in memories]
        won = [[sum(n < most for n in own) / games for own in needed] for most in steps]
        on_easy[size] = won[0][0]
        if size in SHOWN_SIZES:
            cells = [list(map(str, steps)), *([f"{rate:.0%}" for rate in level] for level in won)]
            print(f"| {size} | {' | '.join(map(', '.join, cells))} |")
    print(f"Two cards on Easy: {min(on_easy.values()):.0%} to {max(on_easy.values()):.0%}")


if __name__ == "__main__":
    {"choose": choose, "rates": rates}[sys.argv[1]](*map(int, sys.argv[2:]))
