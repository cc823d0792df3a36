"""What a person may do with their own hand: shuffle it, arrange it, and hold a card higher."""

from typing import NamedTuple

from ...engine import rules
from ...engine.cards import Card, Hand, without
from ...engine.dice import shuffled
from ...engine.rules import Action, Arrange, Bait, HandOn, Shuffle
from ...engine.seats import Seat
from .rules import Game


class Arrangement(NamedTuple):
    """How a person has laid out their hand. It enters the record when they hand on."""

    hand: Hand
    bait: Card | None = None

    def moving(self, card: Card, slot: int) -> "Arrangement":
        others = without(self.hand, card)
        return self._replace(hand=(*others[:slot], card, *others[slot:]))

    def lifting(self, card: Card) -> "Arrangement":
        """The same hand with this card raised as bait, or lowered if it is raised."""
        return self._replace(bait=None if card == self.bait else card)


def arranged(game: Game, draft: object) -> Arrangement:
    return draft if isinstance(draft, Arrangement) else Arrangement(game.state.hands[game.actor])


def shuffling(game: Game, seat: Seat) -> list[Action]:
    """The action that shuffles this seat's hand, or no action if it may not shuffle now."""
    state, allowed = game.state, rules.allowed(game.state, seat)
    slots = range(len(state.hands[seat]))
    if Arrange not in allowed or not _has_room(game):
        return []
    if Shuffle in allowed:
        return [Shuffle(seat, shuffled(slots, game.setup.dice(state.tick)))]
    # On a flat table it has dice of its own, so that it moves no other chance.
    return [Arrange(seat, shuffled(slots, game.setup.dice(f"arrange/{len(game.actions)}")))]


def handing_on(game: Game, draft: object) -> list[Action]:
    seat, (hand, bait), actions = game.actor, arranged(game, draft), list[Action]()
    held = game.state.hands[seat]
    if hand != held and _has_room(game):
        actions.append(Arrange(seat, tuple(map(held.index, hand))))
    if bait and _has_room(game):
        actions.append(Bait(seat, hand.index(bait)))
    return [*actions, HandOn(seat)]


def _has_room(game: Game) -> bool:
    """Whether the record has room for another shuffle. A child may shuffle for ever."""
    return len(game.actions) < game.setup.listing.most_actions // 2
