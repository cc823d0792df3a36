"""Together against Peter: at each miss he takes a step towards the cream."""

from ...engine.setup import Setup
from .decks import SMALLEST_SIZE, size_of

TOGETHER = "together"
# His steps for each size from the smallest on, as `python -m bench.together choose` prints them.
# A stored game is replayed with these, so a smaller number would break it.
STEPS = {
    "easy": """
        3 6 9 13 18 23 30 38 44 53 64 73 83 96 108 120 134 150 162 177 194 215 232 254 267
        290 309 336 357 377 403 429 446 479 508 531 562 595 611 655 678 708 746 777 808 850
        873 914 962 972
    """,
    "normal": """
        3 3 4 6 7 8 10 12 14 16 18 21 24 26 29 32 36 39 43 47 51 54 59 64 69 73 78 83 88 95
        100 106 112 118 123 131 138 144 151 157 166 174 180 189 196 206 212 219 230 240
    """,
    "hard": """
        3 3 4 5 5 6 7 7 8 8 9 10 10 11 12 12 13 14 14 15 15 16 17 17 18 19 19 20 20 21 22 22
        23 24 24 25 26 26 27 27 28 29 29 30 30 31 32 32 33 34
    """,
}


def steps_for(level: str, size: int) -> int:
    """Return the number of the miss at which Peter gets the cream.

    >>> steps_for("easy", 8), steps_for("hard", 8)
    (23, 6)
    """
    return int(STEPS[level].split()[max(size - SMALLEST_SIZE, 0)])


def steps_in(setup: Setup) -> int | None:
    """Return Peter's steps in this game, or None if he does not play."""
    return steps_for(setup.level, size_of(setup)) if TOGETHER in setup.house else None
