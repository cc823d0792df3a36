"""What luck alone would give, to hold a player's results against."""

from ...engine.setup import OWN, Setup
from ...engine.variants import LEVELS, VARIANTS

# How often blind play leaves the odd card where it was dealt, by cards in the deck and by seats.
# `python -m bench.luck` prints this table.
HOLDER_LOSES = {
    17: {2: 0.595, 3: 0.48, 4: 0.318, 5: 0.259, 6: 0.204},
    21: {2: 0.58, 3: 0.399, 4: 0.301, 5: 0.235, 6: 0.198},
    29: {2: 0.56, 3: 0.404, 4: 0.274, 5: 0.222, 6: 0.174},
    31: {2: 0.614, 3: 0.371, 4: 0.286, 5: 0.21, 6: 0.17},
    33: {2: 0.551, 3: 0.367, 4: 0.268, 5: 0.208, 6: 0.172},
    51: {2: 0.576, 3: 0.349, 4: 0.255, 5: 0.199, 6: 0.167},
    53: {2: 0.567, 3: 0.408, 4: 0.278, 5: 0.215, 6: 0.174},
}


def blind_loss(variant: str, level: str, seats: int) -> float:
    """Your chance to lose if all draw blind, with the first move rotating."""
    ruleset = VARIANTS[variant]
    if not ruleset.odd:
        return 1 / seats
    dealt, stays = LEVELS[level].odd_to_you_at(seats), HOLDER_LOSES[len(ruleset.deck)][seats]
    return dealt * stays + (1 - dealt) * (1 - stays) / (seats - 1)


def blind_wins(setup: Setup) -> float | None:
    """Your chance not to lose if all draw blind. None for own decks, which come in many sizes."""
    return None if setup.variant == OWN else 1 - blind_loss(setup.variant, setup.level, setup.seats)
