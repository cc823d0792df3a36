"""The heart's shape, and the two things that can happen to its cards.

The rules, the solver and the page all use these. A layout is the heart's slots in reading order,
followed by the stock from its top card down.
"""

from itertools import combinations, compress
from operator import eq, itemgetter

SHAPE = (
    ".XX.XX.",
    "XXXXXXX",
    ".XXXXX.",
    ".XXXXX.",
    "..XXX..",
    "...X...",
)
# The row and column of each slot.
PLACES = tuple(
    (row, column)
    for row, marks in enumerate(SHAPE)
    for column, mark in enumerate(marks)
    if mark == "X"
)
SLOTS = len(PLACES)
GAP = ""

Layout = tuple[str, ...]
Pair = tuple[int, int]  # two slots, the lower one first

TOUCHING: tuple[Pair, ...] = tuple(
    (one, other)
    for (one, here), (other, there) in combinations(enumerate(PLACES), 2)
    if abs(here[0] - there[0]) <= 1 and abs(here[1] - there[1]) <= 1
)
_firsts, _seconds = (itemgetter(*slots) for slots in zip(*TOUCHING, strict=True))


def pairs(layout: Layout) -> list[Pair]:
    """The cards of one rank that touch. The solver spends most of its time here."""
    alike = compress(TOUCHING, map(eq, _firsts(layout), _seconds(layout)))
    return [pair for pair in alike if layout[pair[0]]]


def without(layout: Layout, pair: Pair) -> Layout:
    cards = list(layout)
    cards[pair[0]] = cards[pair[1]] = GAP
    return tuple(cards)


def closed_up(layout: Layout) -> Layout:
    """The layout after its cards have moved up into the gaps."""
    cards = tuple(filter(None, layout))
    return cards + (GAP,) * (SLOTS - len(cards))
