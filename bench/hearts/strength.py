"""How well the computers play: `python -m bench.hearts.strength [TABLE …]`.

Two seats of one kind sit opposite two of another, and every deal is played twice, with the sides
swapped. The lead is the difference in mean points for a seat in a deal.
"""

import sys
from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

from game.engine.setup import LEVELS
from tests.support.hearts.duels import duel, is_match_won, is_moon_shot, setups

SEED = "strength"  # the trainer shuffles by other means, so it has seen none of these deals


def mean_and_margin(samples: Sequence[float]) -> tuple[float, float]:
    """Return the mean, and half of its 95% interval."""
    return fmean(samples), 1.96 * stdev(samples) / sqrt(len(samples))


def print_lead(one: str, other: str, pairs: Sequence[tuple[float, float]]) -> None:
    ours, theirs = map(fmean, zip(*pairs, strict=True))
    lead, margin = mean_and_margin([b - a for a, b in pairs])
    points = f"{ours:.2f} to {theirs:.2f} | {lead:.2f} ± {margin:.2f}"
    print(f"| {one.title()} | {other.title()} | {len(pairs):,} | {points} |", flush=True)


def share(samples: Sequence[bool]) -> str:
    return "{:.1%} ± {:.1%}".format(*mean_and_margin(samples))


def levels() -> None:
    for one, other in (("hard", "normal"), ("normal", "easy"), ("easy", "random")):
        print_lead(one, other, [duel(setup, one, other) for setup in setups(500, SEED)])


def moons() -> None:
    """How often a player who always tries a moon gets it past three seats of one kind."""
    for defender in ("baseline", *LEVELS):
        shot = [is_moon_shot(setup, defender) for setup in setups(1000, SEED)]
        print(f"| {defender.title()} | {share(shot)} |", flush=True)


def matches() -> None:
    """How often a stand-in for a person wins a whole match against three computers."""
    for person, level in (("beginner", "easy"), ("baseline", "normal"), ("baseline", "hard")):
        won = [is_match_won(f"{SEED} {number}", person, level) for number in range(100)]
        print(f"| {person.title()} | {level.title()} | {share(won)} |", flush=True)


if __name__ == "__main__":
    tables = {table.__name__: table for table in (levels, moons, matches)}
    for name in sys.argv[1:] or tables:
        tables[name]()
