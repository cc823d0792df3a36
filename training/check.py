"""Checks the trainer's compiled deals and its arithmetic against the game itself."""

from random import Random

import numpy as np

from game.engine.protocol import Deal
from game.engine.setup import Setup
from game.games.hearts import bits, computer, network, rules
from game.games.hearts.inputs import card_inputs, position_inputs
from game.games.hearts.position import Position, distinct_options
from game.games.hearts.table import (
    DIRECTIONS,
    JACK_COUNTS,
    MOON_SUBTRACTS,
    QUEEN_BREAKS_NOTHING,
    Table,
)

from . import deals, playing


def check(weights: bytes, count: int) -> None:
    """Plays deals in the trainer and in the game, at any score and with any house rules.

    It fails if the two give the network other inputs, choose other cards or end with other scores.
    """
    in_the_game, in_the_trainer = network.read(weights), playing.as_in_the_page(weights)
    dice = np.random.default_rng(0)
    dealt = deals.shuffled(np.full((count, 4), deals.LEARNER), dice)
    deals.add_house_rules(dealt, 0.3, dice)
    dealt["rooms"] = dice.integers(1, 101, (count, 4))
    deals.begin(dealt)

    def choose(at: Position, _: Random) -> int:
        cards, card = distinct_options(at), in_the_game.best_card(at)
        if len(cards) > 1:
            choices = deals.next_choices(deal, deals.LEARNER)
            assert choices.position.tolist() == [[*position_inputs(at)]]
            assert choices.card_inputs.tolist() == [[*card_inputs(at, one)] for one in cards]
            assert choices.card[in_the_trainer(choices)[0]] == card
            deals.choose(deal, choices.deal, np.array([card]))
        return card

    for deal in np.split(dealt, count):
        table = _table_of(deal[0])
        while table.has_points_in_play:
            move = computer.move_of(choose, table, table.actor, table.setup.dice("unused"))
            table, _ = rules.apply(table, move)
        assert not len(deals.next_choices(deal, deals.LEARNER).deal)
        assert deals.results(deal)[0].tolist() == [[*table.deal_scores.values()]]


def _table_of(deal: np.void) -> Table:
    is_on = {
        JACK_COUNTS: deal["jack"],
        QUEEN_BREAKS_NOTHING: deal["breakers"] == bits.HEARTS,
        MOON_SUBTRACTS: deal["moon_subtracts"],
    }
    setup = Setup(
        "check",
        game="hearts",
        seats=4,
        house=tuple(rule for rule in is_on if is_on[rule]),
        deal_number=[*DIRECTIONS.values()].index(deal["direction"]),
        scores=tuple((100 - deal["rooms"]).tolist()),
    )
    hands = [tuple(c for c in bits.DECK if hand >> bits.NUMBER[c] & 1) for hand in deal["hands"]]
    return rules.start(setup, Deal(dict(zip(setup.order, hands, strict=True))))[0]
