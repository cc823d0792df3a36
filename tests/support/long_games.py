"""Legal games that go on and on, because whoever draws peeks and avoids a pair."""

from random import Random

from game.engine import record
from game.engine.record import AnyGame
from game.engine.rules import Draw, Setup
from game.engine.variants import ruleset


def drawn_out(setup: Setup, actions: int) -> AnyGame:
    """A finished game that stalls for this many actions if it can, and is then played blind."""
    game, dice, key = record.begin(setup), Random(setup.seed), ruleset(setup).pair_key
    while not (state := game.state).loser:
        if state.must_shuffle:
            game = game.then(game.computer_action())
            continue
        held, backs = set(map(key, state.hands[state.turn])), state.hands[state.giver]
        stalls = len(game.actions) < actions
        slots = [slot for slot, card in enumerate(backs) if stalls and key(card) not in held]
        # Peter stays where he is if he can, so that the eye is of no help.
        slots = [slot for slot in slots if backs[slot] != ruleset(setup).odd] or slots
        game = game.then(Draw(state.turn, dice.choice(slots or range(len(backs)))))
    return game
