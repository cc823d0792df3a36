"""Black Peter's rules: a state and an action give a new state and events, or raise.

They know nothing of chance, time, the page or the language.
"""

from collections.abc import Iterator, Mapping
from itertools import combinations, islice
from typing import NamedTuple

from .cards import Card, Hand, without
from .events import Baited, Dealt, Drew, Event, Lost, Paired, Shuffled, WentOut
from .protocol import Deal as Deal
from .protocol import IllegalActionError
from .seats import Order, Seat
from .setup import Setup as Setup
from .variants import LEVELS, Variant, ruleset


# Each action has its `kind`, or two of different kinds with the same values would be equal.
class Draw(NamedTuple):
    by: Seat
    slot: int
    kind: str = "draw"


class Shuffle(NamedTuple):
    by: Seat
    order: tuple[int, ...]  # the old slots, in their new order
    kind: str = "shuffle"


class HandOn(NamedTuple):
    by: Seat
    kind: str = "hand-on"


class Lay(NamedTuple):
    """A person has found a pair."""

    by: Seat
    cards: tuple[Card, Card]
    kind: str = "lay"


class Arrange(NamedTuple):
    """Like a shuffle, but it leaves the computers' later picks as they would have been."""

    by: Seat
    order: tuple[int, ...]
    kind: str = "arrange"


class Bait(NamedTuple):
    """A person holds one card higher than the rest."""

    by: Seat
    slot: int
    kind: str = "bait"


class Mix(NamedTuple):
    """Every hand gets a new order, for people who go round and round without a pair."""

    by: Seat
    order: tuple[int, ...]  # of each hand in turn, from this seat's
    kind: str = "mix"


Action = Draw | Shuffle | HandOn | Lay | Arrange | Bait | Mix


class State(NamedTuple):
    setup: Setup
    hands: Mapping[Seat, Hand]
    aside: Card | None
    turn: Seat
    drawers: Order = ()  # who made each draw so far
    must_shuffle: Order = ()
    reviewing: Seat | None = None  # has drawn, and may shuffle before handing the device on
    pairing: Order = ()  # people who hold a pair that they have yet to find
    may_go_out: Order = ()  # seats to check for an empty hand, once those pairs are found
    # Picks the next dice. Only a Draw, a Shuffle and a HandOn count, so that a seed plays the
    # same game however the pairs are laid and the device is shared.
    tick: int = 0

    @property
    def live(self) -> Order:
        """The seats that hold cards, from the one whose turn it is."""
        return tuple(filter(self.hands.get, self.setup.circle_from(self.turn)))

    @property
    def live_people(self) -> Order:
        return tuple(filter(self.hands.get, self.setup.people))

    @property
    def giver(self) -> Seat:
        return self.live[-1]

    @property
    def loser(self) -> Seat | None:
        return self.turn if len(self.live) == 1 and not self.pairing else None

    @property
    def actor(self) -> Seat:
        """The seat that the game is waiting for."""
        return (*self.pairing, self.reviewing or (*self.must_shuffle, self.turn)[0])[0]


Outcome = tuple[State, tuple[Event, ...]]


def hand_sizes(setup: Setup) -> dict[Seat, int]:
    variant = ruleset(setup)
    each, extra = divmod(len(variant.deck) - variant.sets_one_aside, setup.seats)
    return {seat: each + (seat in setup.circle_from(setup.first)[:extra]) for seat in setup.order}


def finders(setup: Setup) -> Order:
    """The seats that must find their own pairs. None do on a flat table, where hands lie hidden."""
    return setup.people if (setup.option("pairs"), setup.device) == ("manual", "pass") else ()


def start(setup: Setup, deal: Deal) -> Outcome:
    """Lay the opening pairs and find the first mover."""
    deal.check(hand_sizes(setup), ruleset(setup).deck)
    hands, circle = dict(deal.hands), setup.circle_from(setup.first)
    events: list[Event] = [Dealt(deal.hands)]
    for seat in without(circle, *finders(setup)):
        hands[seat], pairs = _without_pairs(ruleset(setup), hands[seat])
        events += [Paired(seat, pair, None) for pair in pairs]
    # The first mover finds their pairs last, and so keeps the device for the first draw.
    seeking = (seat for seat in setup.circle_from(circle[1]) if seat in finders(setup))
    pairing = tuple(seat for seat in seeking if _holds_pair(ruleset(setup), hands[seat]))
    state = State(setup, hands, deal.aside, setup.first, pairing=pairing, may_go_out=circle)
    return _move_on(state, events)


def allowed(state: State, seat: Seat) -> tuple[type[Action], ...]:
    """The kinds of action that this seat may take now."""
    if state.loser:
        return ()
    has_cards = bool(state.hands.get(seat))
    lies_flat = state.setup.device == "flat" and seat in state.setup.people
    at_any_time = (Arrange,) if lies_flat and has_cards else ()
    if seat != state.actor:
        return at_any_time
    if state.pairing:
        return (Lay,)
    # A computer draws at random, so only people can go round in circles.
    mixing = (Mix,) if state.setup.players > 1 and len(state.live) == len(state.live_people) else ()
    if state.reviewing:
        return (HandOn, Shuffle, Arrange, Bait, *mixing) if has_cards else (HandOn,)
    return (Shuffle,) if state.must_shuffle else (Draw, *at_any_time, *mixing)


def legal_actions(state: State, seat: Seat) -> Iterator[Action]:
    """All that the seat may do. Where an action has an order, one stands for all orders."""
    kinds, hand = allowed(state, seat), state.hands[seat]
    if Draw in kinds:
        yield from (Draw(seat, slot) for slot in range(len(state.hands[state.giver])))
    if Lay in kinds:
        key = ruleset(state.setup).pair_key
        yield from (Lay(seat, two) for two in combinations(hand, 2) if key(two[0]) == key(two[1]))
    if HandOn in kinds:
        yield HandOn(seat)
    yield from (kind(seat, tuple(range(len(hand)))) for kind in (Shuffle, Arrange) if kind in kinds)
    if Bait in kinds:
        yield from (Bait(seat, slot) for slot in range(len(hand)))
    if Mix in kinds:
        hands = (state.hands[one] for one in state.setup.circle_from(seat))
        yield Mix(seat, tuple(slot for held in hands for slot in range(len(held))))


def apply(state: State, action: Action) -> Outcome:
    if type(action) not in allowed(state, action.by):
        raise IllegalActionError(_refusal(state, action))
    match action:
        case Draw(_, slot):
            return _draw(state, slot)
        case Shuffle(by, order):
            return _reorder(state._replace(tick=state.tick + 1), by, order)
        case HandOn():
            return state._replace(reviewing=None, tick=state.tick + 1), ()
        case Lay(by, cards):
            return _lay(state, by, cards)
        case Arrange(by, order):
            return _reorder(state, by, order)
        case Bait(by, slot):
            _check_slot(state, by, slot)
            return state, (Baited(by, slot),)
        case Mix(by, order):
            return _mix(state, by, order)


def _refusal(state: State, action: Action) -> str:
    if state.loser:
        return "The game is over."
    if action.by != state.actor:
        return f"The game waits for {state.actor}, not for {action.by}."
    return f"{action} is not allowed at this point."


def _check_slot(state: State, seat: Seat, slot: int) -> None:
    if not 0 <= slot < len(state.hands[seat]):
        raise IllegalActionError(f"{seat} has {len(state.hands[seat])} cards, so no slot {slot}.")


def _without_pairs(variant: Variant, hand: Hand) -> tuple[Hand, list[tuple[Card, Card]]]:
    """The hand less its pairs, and those pairs. Of three of a kind, the first two pair up."""
    singles: dict[str, Card] = {}
    pairs, key = [], variant.pair_key
    for card in hand:
        if partner := singles.pop(key(card), None):
            pairs.append((min(partner, card), max(partner, card)))
        else:
            singles[key(card)] = card
    return tuple(singles.values()), pairs


def _holds_pair(variant: Variant, hand: Hand) -> bool:
    return len(set(map(variant.pair_key, hand))) < len(hand)


def _draw(state: State, slot: int) -> Outcome:
    taker, giver, hands = state.turn, state.giver, dict(state.hands)
    _check_slot(state, giver, slot)
    card, held = hands[giver][slot], hands[taker]
    events: list[Event] = [Drew(taker, giver, slot, card, lands=len(held))]
    hands[giver], hands[taker] = without(hands[giver], card), (*held, card)
    kept, pairs = _without_pairs(ruleset(state.setup), hands[taker])
    pairing = (taker,) if pairs and taker in finders(state.setup) else ()
    if pairs and not pairing:
        hands[taker] = kept
        events.append(Paired(taker, pairs[0], held.index(without(pairs[0], card)[0])))
    state = state._replace(
        hands=hands,
        drawers=(*state.drawers, taker),
        pairing=pairing,
        may_go_out=(giver, taker),
        tick=state.tick + 1,
    )
    return _move_on(state, events)


def _lay(state: State, seat: Seat, cards: tuple[Card, Card]) -> Outcome:
    hand, variant = without(state.hands[seat], *cards), ruleset(state.setup)
    if len(hand) != len(state.hands[seat]) - 2 or not _holds_pair(variant, cards):
        raise IllegalActionError(f"{seat} holds no pair {' '.join(cards)}.")
    slot = min(map(state.hands[seat].index, cards)) if state.drawers else None
    pairing = state.pairing if _holds_pair(variant, hand) else state.pairing[1:]
    state = state._replace(hands={**state.hands, seat: hand}, pairing=pairing)
    return _move_on(state, [Paired(seat, (min(cards), max(cards)), slot)])


def _move_on(state: State, events: list[Event]) -> Outcome:
    """Once all pairs are down, end the opening or the turn, and begin the next turn."""
    if state.pairing:
        return state, tuple(events)
    setup, mover = state.setup, state.turn
    events += [WentOut(seat) for seat in state.may_go_out if not state.hands[seat]]
    circle = setup.circle_from(setup.after(mover) if state.drawers else mover)
    state = state._replace(turn=next(filter(state.hands.get, circle)), may_go_out=())
    if state.drawers and mover in setup.people and len(state.live_people) > 1:
        # A flat device is not handed on, but the dice move as if it were.
        flat = setup.device == "flat"
        state = state._replace(tick=state.tick + 1) if flat else state._replace(reviewing=mover)
    if state.loser:
        events.append(Lost(state.turn, state.hands[state.turn][0], state.aside))
    elif _is_shuffle_due(state):
        computers = without(setup.order, *setup.people)
        state = state._replace(must_shuffle=tuple(s for s in computers if state.hands[s]))
    return state, tuple(events)


def _is_shuffle_due(state: State) -> bool:
    people, every = state.setup.people, LEVELS[state.setup.level].shuffle_every
    if not every or state.turn not in people or state.giver in people:
        return False
    return (state.drawers.count(state.turn) + 1) % every == 0


def _mix(state: State, by: Seat, order: tuple[int, ...]) -> Outcome:
    if len(order) != sum(map(len, state.hands.values())):
        raise IllegalActionError(f"{order} does not rearrange every hand.")
    slots, events = iter(order), list[Event]()
    for seat in filter(state.hands.get, state.setup.circle_from(by)):
        state, shuffled = _reorder(state, seat, tuple(islice(slots, len(state.hands[seat]))))
        events += shuffled
    return state, tuple(events)


def _reorder(state: State, seat: Seat, order: tuple[int, ...]) -> Outcome:
    if sorted(order) != list(range(len(state.hands[seat]))):
        raise IllegalActionError(f"{order} does not rearrange the hand of {seat}.")
    hand = tuple(state.hands[seat][slot] for slot in order)
    waiting = without(state.must_shuffle, seat)
    state = state._replace(hands={**state.hands, seat: hand}, must_shuffle=waiting)
    return state, (Shuffled(seat, hand),)
