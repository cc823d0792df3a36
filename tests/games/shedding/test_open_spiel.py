"""Crazy Eights move by move beside OpenSpiel's, an independent program of the same rules.

OpenSpiel is set to draw one card at most. It lets any card follow that draw, where we allow only
the drawn one, and it wants a pass where we end the turn unasked. It also reshuffles earlier, so
both play on only until the first stock is gone.
"""

from random import Random

import pytest

from game.engine import record
from game.engine.cards import RANKS

from .positions import setup_of

SUITS = "CDHS"
DRAW, PASS, WISH, DEALER = 52, 53, 54, 52


def number(card):
    return RANKS.index(card[:-1]) * 4 + SUITS.index(card[-1])


def action(move):
    if move.kind == "wish":
        return WISH + SUITS.index(move.what[0])
    return number(*move.what) if move.what else {"draw": DRAW, "keep": PASS}[move.kind]


def compare_one_game(theirs, setup):
    """Gives the number of positions that were compared."""
    game, dice, order = record.begin(setup), Random(setup.seed), setup.order
    hands = game.deal.hands
    theirs.apply_action(DEALER + setup.seats - 1)
    for cards in (*zip(*(hands[seat] for seat in order), strict=True), hands["discard"]):
        for card in cards:
            theirs.apply_action(number(card))
    while not game.result and len(game.state.table.stock) > 1:
        table, legal = game.state.table, game.legal_actions()
        allowed = set(theirs.legal_actions())
        if table.step == "drawn":
            allowed &= {PASS, number(table.hands[game.actor][-1])}
        assert (order[theirs.current_player()], allowed) == (game.actor, set(map(action, legal)))
        move = dice.choice(legal if dice.random() < 0.3 else legal[-1:])
        game = game.then(move)
        theirs.apply_action(action(move))
        if move.kind == "draw":
            drawn = number(table.stock[0])
            theirs.apply_action(drawn)
            assert (drawn in theirs.legal_actions()) == (game.actor == move.by)
            if game.actor != move.by:
                theirs.apply_action(PASS)
    assert theirs.is_terminal() == bool(game.result)
    return len(game.actions)


@pytest.mark.long
@pytest.mark.parametrize("seats", range(2, 6))  # for six, OpenSpiel takes a second deck
def test_the_legal_moves_are_those_of_open_spiel(seats):
    import pyspiel  # from tests/requirements-long.txt

    spiel = pyspiel.load_game("crazy_eights", {"players": seats, "max_draw_cards": 1})
    positions = sum(
        compare_one_game(spiel.new_initial_state(), setup_of("crazy-eights", seats, seed=str(seed)))
        for seed in range(1000)
    )
    print(f"{seats} seats: {positions:,} positions agree")
    assert positions > 20_000
