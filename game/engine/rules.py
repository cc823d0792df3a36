"""The rules: a state and an action give a new state and events, or raise.

They know nothing of chance, time, the page or the language.
"""

from collections.abc import Mapping
from typing import NamedTuple

from .cards import Card, Hand, without
from .events import Dealt, Drew, Event, Lost, Paired, Shuffled, WentOut
from .seats import SEATS, Seat, circle_from, next_seat
from .variants import LEVELS, VARIANTS, Variant


class IllegalActionError(ValueError):
    """The rules forbid this deal or action."""


class Setup(NamedTuple):
    seed: str
    variant: str = "classic"
    level: str = "normal"
    first: Seat = "you"
    players: int = 1

    @property
    def people(self) -> tuple[Seat, ...]:
        return SEATS[: self.players]

    @property
    def ruleset(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def hand_sizes(self) -> dict[Seat, int]:
        each, extra = divmod(len(self.ruleset.deck) - self.ruleset.sets_one_aside, len(SEATS))
        return {seat: each + (seat in circle_from(self.first)[:extra]) for seat in SEATS}


class Deal(NamedTuple):
    hands: Mapping[Seat, Hand]
    aside: Card | None = None


class Draw(NamedTuple):
    by: Seat
    slot: int


class Shuffle(NamedTuple):
    by: Seat
    order: tuple[int, ...]  # the old slots, in their new order


class HandOn(NamedTuple):
    by: Seat


Action = Draw | Shuffle | HandOn


class State(NamedTuple):
    setup: Setup
    hands: Mapping[Seat, Hand]
    aside: Card | None
    turn: Seat
    drawers: tuple[Seat, ...] = ()  # who made each draw so far
    must_shuffle: tuple[Seat, ...] = ()
    reviewing: Seat | None = None  # has drawn, and may shuffle before handing the device on

    @property
    def live(self) -> tuple[Seat, ...]:
        """The seats that hold cards, from the one whose turn it is."""
        return tuple(filter(self.hands.get, circle_from(self.turn)))

    @property
    def live_people(self) -> tuple[Seat, ...]:
        return tuple(filter(self.hands.get, self.setup.people))

    @property
    def giver(self) -> Seat:
        return self.live[-1]

    @property
    def loser(self) -> Seat | None:
        return self.turn if len(self.live) == 1 else None

    @property
    def actor(self) -> Seat:
        """The seat that the game is waiting for."""
        return self.reviewing or (*self.must_shuffle, self.turn)[0]


Outcome = tuple[State, tuple[Event, ...]]


def start(setup: Setup, deal: Deal) -> Outcome:
    """Lay the opening pairs and find the first mover."""
    _check_deal(setup, deal)
    hands = dict(deal.hands)
    events: list[Event] = [Dealt(deal.hands)]
    for seat in circle_from(setup.first):
        hands[seat] = ()
        for card in deal.hands[seat]:
            hands[seat], _, pair = _receive(setup.ruleset, hands[seat], card)
            if pair:
                events.append(Paired(seat, pair, None))
    events += [WentOut(seat) for seat in circle_from(setup.first) if not hands[seat]]
    return _begin_turn(State(setup, hands, deal.aside, setup.first), events)


def apply(state: State, action: Action) -> Outcome:
    if state.loser:
        raise IllegalActionError("The game is over.")
    if action.by != state.actor:
        raise IllegalActionError(f"The game waits for {state.actor}, not for {action.by}.")
    match action:
        case Draw(slot=slot) if not (state.reviewing or state.must_shuffle):
            return _draw(state, slot)
        case Shuffle(order=order) if state.reviewing or state.must_shuffle:
            return _shuffle(state, order)
        case HandOn() if state.reviewing:
            return state._replace(reviewing=None), ()
    raise IllegalActionError(f"{action} is not allowed at this point.")


def _check_deal(setup: Setup, deal: Deal) -> None:
    if {seat: len(hand) for seat, hand in deal.hands.items()} != setup.hand_sizes:
        raise IllegalActionError(f"The hands must have the sizes {setup.hand_sizes}.")
    cards = [card for hand in deal.hands.values() for card in hand]
    if sorted(cards if deal.aside is None else [*cards, deal.aside]) != sorted(setup.ruleset.deck):
        raise IllegalActionError(f"These are not the cards of the {setup.variant} deck.")


def _receive(
    variant: Variant, hand: Hand, card: Card
) -> tuple[Hand, int | None, tuple[Card, Card] | None]:
    """The new hand and, if the card pairs, its partner's slot and the pair."""
    keys, key = list(map(variant.pair_key, hand)), variant.pair_key(card)
    if key not in keys:
        return (*hand, card), None, None
    partner = hand[keys.index(key)]
    return without(hand, partner), keys.index(key), (min(partner, card), max(partner, card))


def _draw(state: State, slot: int) -> Outcome:
    taker, giver, hands = state.turn, state.giver, dict(state.hands)
    if not 0 <= slot < len(hands[giver]):
        raise IllegalActionError(f"{giver} has {len(hands[giver])} cards, so no slot {slot}.")
    card = hands[giver][slot]
    events: list[Event] = [Drew(taker, giver, slot, card, lands=len(hands[taker]))]
    hands[giver] = without(hands[giver], card)
    hands[taker], partner_slot, pair = _receive(state.setup.ruleset, hands[taker], card)
    if pair:
        events.append(Paired(taker, pair, partner_slot))
    events += [WentOut(seat) for seat in (giver, taker) if not hands[seat]]
    state = state._replace(hands=hands, turn=next_seat(taker), drawers=(*state.drawers, taker))
    if taker in state.setup.people and len(state.live_people) > 1:
        state = state._replace(reviewing=taker)
    return _begin_turn(state, events)


def _begin_turn(state: State, events: list[Event]) -> Outcome:
    state = state._replace(turn=state.live[0])
    if state.loser:
        events.append(Lost(state.loser, state.hands[state.loser][0], state.aside))
    elif _is_shuffle_due(state):
        computers = SEATS[state.setup.players :]
        state = state._replace(must_shuffle=tuple(s for s in computers if state.hands[s]))
    return state, tuple(events)


def _is_shuffle_due(state: State) -> bool:
    people, every = state.setup.people, LEVELS[state.setup.level].shuffle_every
    if not every or state.turn not in people or state.giver in people:
        return False
    return (state.drawers.count(state.turn) + 1) % every == 0


def _shuffle(state: State, order: tuple[int, ...]) -> Outcome:
    seat = state.actor
    if not order or sorted(order) != list(range(len(state.hands[seat]))):
        raise IllegalActionError(f"{order} does not rearrange the hand of {seat}.")
    hand = tuple(state.hands[seat][slot] for slot in order)
    waiting = tuple(other for other in state.must_shuffle if other != seat)
    state = state._replace(hands={**state.hands, seat: hand}, must_shuffle=waiting)
    return state, (Shuffled(seat, hand),)
