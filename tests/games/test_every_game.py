"""What every game of the box has to pass. A new row in the list of games is tested at once."""

import json
from collections import Counter
from random import Random

import pytest

from game.display import staging
from game.engine import record
from game.engine.moves import Event
from game.games import GAMES
from tests.support import any_game
from tests.support.played import played, some_positions
from tests.support.scenes import narrator_of

every_game = pytest.mark.parametrize("name", GAMES)


@every_game
def test_no_card_is_made_or_lost_and_the_game_ends(name):
    for history in played(name):
        for game in history:
            any_game.check_position(game)


@every_game
def test_every_listed_action_applies_and_no_other_does(name):
    dice, refused = Random(0), 0
    for history in played(name):
        taken = [action for game in history for action in game.actions[-1:]]
        for game in dice.sample(history, min(len(history), 8)):
            legal = game.legal_actions()
            assert all(any_game.applies(game, action) for action in legal[:40])
            kinds = {(type(action), action.by) for action in legal}
            for action in dice.sample(taken, min(len(taken), 25)):
                # A new order of a hand is listed only once, and stands for all orders.
                is_an_order = hasattr(action, "order") and (type(action), action.by) in kinds
                if not is_an_order and action not in legal:
                    assert not any_game.applies(game, action), action
                    refused += 1
    assert refused


@every_game
def test_the_record_round_trips_at_every_step(name):
    first_at_each_table = {history[0].setup.seats: history for history in reversed(played(name))}
    for history in first_at_each_table.values():
        for game in history[:150] + history[-1:]:
            assert record.from_json(json.loads(json.dumps(record.to_json(game)))) == game


def leaked(game):
    """The cards that the deal tells you of, but that are not yours and do not lie open."""
    events = game.view(("you",)).events
    *_, scene = staging.frames(game, 0, ("you",), narrator_of(game))
    secret = {*game.setup.order, "stock"} - {"you"}
    lying_open = (held for holder, held in scene.looks.items() if holder not in secret)
    known = Counter(look.face for held in lying_open for look in held.values())
    deck = {card for hand in game.deal.hands.values() for card in hand} | {game.deal.aside}
    told = (Counter(any_game.QUOTED.findall(repr(event))) for event in events)
    return {card for cards in told for card in cards - known} & deck


@every_game
def test_the_deal_shows_nobody_another_seats_hand_or_the_stock(name):
    for game, *_ in played(name):
        assert not leaked(game)
        assert game.setup.seed not in repr(game.view(("you",)))


@pytest.mark.parametrize("name", ["mau-mau", "hearts", "heart-to-heart"])
@pytest.mark.parametrize("shown", [slice(-1), slice(1)], ids=["all but one", "one"])
def test_a_deal_that_shows_some_hidden_cards_is_noticed(name, shown, monkeypatch):
    hide = Event.seen_by

    def carelessly(event, eyes):
        cards = event.cards[shown]
        return event._replace(cards=cards + hide(event, eyes).cards[len(cards) :])

    setups = [history[0].setup for history in played(name)]
    monkeypatch.setattr(Event, "seen_by", carelessly)
    assert any(leaked(record.begin(setup)) for setup in setups)


@every_game
def test_swapping_two_unseen_cards_changes_no_view_and_no_choice(name):
    dice, compared = Random(0), 0
    for game in [history[0] for history in played(name)] + some_positions(name, 60):
        seat = game.actor
        for twin in any_game.twins(game, seat, dice):
            assert twin.view((seat,)) == game.view((seat,))
            assert twin.legal_actions() == game.legal_actions()
            if game.waits_for_computer:
                assert twin.computer_action("hard") == game.computer_action("hard")
            compared += 1
    assert compared
