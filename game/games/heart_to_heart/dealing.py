"""Deals that can be won.

Finding out whether a shuffle can be won, and how hard it is, takes too long on a phone. So
`python -m bench.mine_shuffles` has done that, and a seed picks one of the shuffles that it kept.
"""

from random import Random

from ...engine.cards import RANKS, Hand
from ...engine.dice import one_of, shuffled
from ...engine.protocol import Deal
from ...engine.setup import Setup
from .heart import SLOTS
from .shuffles import SHUFFLES

HEARTS = tuple(f"{rank}H" for rank in RANKS)
DECK = HEARTS * 4


def shuffle(number: int, hearts: Hand = HEARTS) -> Hand:
    """The shuffle with this number. The order of `hearts` only renames its ranks."""
    return shuffled(hearts * 4, Random(number))


def deal(setup: Setup) -> Deal:
    """Deal a winnable shuffle. Shared links and the deal of the day depend on every step."""
    dice = setup.dice("deal")
    number = int(one_of(SHUFFLES[setup.level].split(), dice))
    return laid_out(shuffle(number, shuffled(HEARTS, dice)))


def laid_out(cards: Hand) -> Deal:
    return Deal({"grid": cards[:SLOTS], "stock": cards[SLOTS:]})
