"""Random play of any game of the box, and what must hold all through it."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import combinations
from random import Random

from game.engine import record
from game.engine.protocol import Action, Deal, HouseRulesError, IllegalActionError
from game.engine.record import AnyGame
from game.engine.seats import Seat
from game.engine.setup import LEVELS, Setup, order_of
from game.games import Listing
from game.player.session import Session

MOST_ACTIONS = 20_000  # in a whole match
QUOTED = re.compile(r"'([^']*)'")


def tables(listing: Listing) -> list[Setup]:
    """Every variant at every number of seats. Level, people and house rules vary by the seed."""
    return [
        table(listing, variant, seats, f"{variant} {seats}")
        for variant in listing.variants
        for seats in listing.seats_for(variant)
    ]


def table(listing: Listing, variant: str, seats: int, seed: str) -> Setup:
    dice = Random(seed)
    setup = Setup(
        seed,
        variant,
        level=dice.choice(LEVELS),
        first=dice.choice(order_of(listing.name, seats)),
        players=dice.choice((1, 1, dice.randint(1, seats))),
        seats=seats,
        game=listing.name,
    )
    for rule in dice.sample(listing.house_rules, min(len(listing.house_rules), 20)):
        if dice.random() < 0.3:
            named = tuple(one for one in listing.house_rules if one in (*setup.house, rule))
            with suppress(HouseRulesError):
                house = record.rules_of(setup).settle_house(setup._replace(house=named))
                setup = setup._replace(house=house)
    return setup


def positions(setup: Setup) -> Iterator[AnyGame]:
    """The game after the deal and after each action. People do anything that is legal."""
    game, dice = record.begin(setup, setup.seed), Random(setup.seed)
    for _ in range(MOST_ACTIONS):
        yield game
        if game.result:
            return
        is_computer = game.waits_for_computer
        game = game.then(
            game.computer_action() if is_computer else dice.choice(game.legal_actions())
        )
    raise AssertionError("the game does not end")


def play_to_the_end(session: Session, choose: Callable[[AnyGame], Action]) -> AnyGame:
    """Through a session, so that it is saved and counted. `choose` moves for the people."""
    for _ in range(MOST_ACTIONS):
        session.play_on()
        if session.game.result:
            return session.game
        session.take_device()
        session.act(choose(session.game))
    raise AssertionError("the game does not end")


def sensible_action(game: AnyGame) -> Action:
    """What an easy computer would do, where there is one and it has a choice."""
    legal = game.legal_actions()
    return game.computer_action("easy") if legal[1:] and game.setup.seats > 1 else legal[0]


def before_last_action(game: AnyGame) -> AnyGame:
    earlier = record.begin(game.setup, game.id, game.deal)
    for action in game.actions[:-1]:
        earlier = earlier.then(action)
    return earlier


def check_position(game: AnyGame) -> None:
    """No card is made or lost, and there is something to do exactly until the game is over."""
    dealt = [card for hand in game.deal.hands.values() for card in hand]
    dealt += filter(None, [game.deal.aside])
    assert sorted(game.rules.cards(game.state, game.events)) == sorted(dealt), "a card went astray"
    if result := game.result:
        assert set(result.winners) <= set(result.places) == set(game.setup.order)
        assert not game.legal_actions(), "play goes on after the end"
    else:
        assert game.legal_actions(), "the game is stuck"


def applies(game: AnyGame, action: Action) -> bool:
    try:
        game.then(action)
    except IllegalActionError:
        return False
    return True


def twins(game: AnyGame, seat: Seat, dice: Random) -> Iterator[AnyGame]:
    """The same game, but with two cards swapped of which this seat has seen neither."""
    seen = set(QUOTED.findall(repr(game.view((seat,)).events)))
    hands = game.deal.hands
    unseen = [(name, at) for name in hands for at, c in enumerate(hands[name]) if c not in seen]
    swaps = list(combinations(unseen, 2))
    for (name, at), (other, other_at) in dice.sample(swaps, min(len(swaps), 6)):
        one, two = hands[name][at], hands[other][other_at]
        if one != two and (twin := _swapped(game, one, two)):
            yield twin


def _swapped(game: AnyGame, one: str, other: str) -> AnyGame | None:
    """None where the moves so far show that the two cards cannot have lain that way."""
    swap, rules = {one: other, other: one}, game.rules
    hands = {name: tuple(swap.get(c, c) for c in hand) for name, hand in game.deal.hands.items()}
    try:
        twin = record.begin(game.setup, game.id, Deal(hands, game.deal.aside))
        for line in map(rules.write_action, game.actions):
            twin = twin.then(rules.read_action(" ".join(swap.get(w, w) for w in line.split())))
    except IllegalActionError:
        return None
    # A swap may also make a pair, say, which is there for all to see.
    expected = QUOTED.sub(lambda word: repr(swap.get(word[1], word[1])), repr(game.events))
    return twin if repr(twin.events) == expected else None
