"""What every game of the box has to pass. A new row in the list of games is tested at once."""

import json
from random import Random

import pytest

from game.engine import record
from game.games import GAMES
from tests.support import any_game
from tests.support.played import played, some_positions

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


@every_game
def test_the_deal_shows_nobody_another_seats_hand_or_the_stock(name):
    for game, *_ in played(name):
        seen, hands = repr(game.view(("you",)).events), game.deal.hands
        others = [card for holder in hands if holder != "you" for card in hands[holder]]
        assert (
            game.result
            or [card for card in others if repr(card) not in seen]
            or (
                game.setup.seats == 1  # a solitaire may show one of each kind
            )
        )
        assert game.setup.seed not in repr(game.view(("you",)))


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
