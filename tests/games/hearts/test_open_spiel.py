"""Deals in step with OpenSpiel: the same legal cards at every turn, and the same scores."""

from collections import Counter
from random import Random

import pytest

from game.engine.cards import FULL_DECK
from game.games.hearts import bits, computer, rules
from game.games.hearts.table import DIRECTIONS, JACK_COUNTS, QUEEN_BREAKS_NOTHING
from tests.support.hearts.duels import PLAYERS, setups

ACTION = {card: number for number, card in enumerate(FULL_DECK)}  # OpenSpiel's name for a card
# Random play finds the odd corners, and a shooter among duckers finds the moons.
ORDERS = (("random",) * 4, ("shooter", "baseline", "baseline", "baseline"))


def compare_one_deal(state, setup):
    """Yields what it has met."""
    dice = Random(setup.deal_number)
    players = dict(zip(setup.order, dice.choice(ORDERS), strict=True))
    table, _ = rules.start(setup, rules.deal(setup))
    state.apply_action(DIRECTIONS[table.direction])
    for one_each in zip(*table.hands.values(), strict=True):
        for card in one_each:
            state.apply_action(ACTION[card])
    while not table.is_played_out:
        seat = table.actor
        cards = {card for move in rules.legal_actions(table, seat) for card in move.what}
        assert state.current_player() == setup.order.index(seat), setup
        assert set(state.legal_actions()) == {ACTION[card] for card in cards}, setup
        yield "turn"
        if table.leader and not table.trick and not table.hearts_are_broken:
            yield from ["only hearts to lead"] if bits.set_of(cards) & bits.HEARTS else []
        move = computer.move_of(PLAYERS[players[seat]], table, seat, dice)
        table, _ = rules.apply(table, move)
        for card in move.what:
            state.apply_action(ACTION[card])
    assert state.is_terminal(), setup
    assert [bits.MOON - r for r in state.returns()] == [*table.deal_scores.values()], setup
    if table.shooter:
        yield "moon"


@pytest.mark.long
@pytest.mark.parametrize(
    ("house", "count"),
    [((), 10_000), ((JACK_COUNTS,), 1000), ((QUEEN_BREAKS_NOTHING,), 1000)],
)
def test_the_legal_cards_and_the_scores_are_those_of_open_spiel(house, count):
    import pyspiel  # from tests/requirements-long.txt

    switches = {
        "jd_bonus": JACK_COUNTS in house,
        "qs_breaks_hearts": QUEEN_BREAKS_NOTHING not in house,
    }
    spiel, met = pyspiel.load_game("hearts", switches), Counter()
    for setup in setups(count, "referee"):
        met.update(compare_one_deal(spiel.new_initial_state(), setup._replace(house=house)))
    print(f"{count:,} deals agree: {dict(met)}")
    assert met.keys() == {"turn", "only hearts to lead", "moon"}
