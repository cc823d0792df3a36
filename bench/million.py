"""The invariants after every action of a million games: `python -m bench.million [GAME…]`."""

import sys
from functools import cache
from itertools import chain
from multiprocessing import Pool
from random import Random

from game.engine.record import rules_of
from game.engine.setup import Setup
from game.games import GAMES, HOME
from tests.support import any_game, games

MOST_ACTIONS = 5000
# Short games get more, so that each takes about as long.
USUAL_THOUSANDS = 150
THOUSANDS = {
    "peter": 130,
    "last-card": 40,
    "hearts": 130,
    "heart-to-heart": 400,
}


@cache
def kinds(name: str) -> list[Setup]:
    return games.kinds() if name == HOME.name else any_game.tables(GAMES[name])


def actions_in_checked_game(job: tuple[str, int]) -> int:
    name, number = job
    kind, seed = kinds(name)[number % len(kinds(name))], f"million {number}"
    if name == HOME.name:  # it has stricter checks of its own
        history = list(games.positions(kind._replace(seed=seed)))
        games.check(history)
        return len(history[-1].actions)
    return play_checked(any_game.table(GAMES[name], kind.variant, kind.seats, seed))


def play_checked(setup: Setup) -> int:
    """Play one deal with every seat at random, since computers that think would take days."""
    rules, dice = rules_of(setup), Random(setup.seed)
    deal = rules.deal(setup)
    deck = sorted(chain(*deal.hands.values()))
    state, events = rules.start(setup, deal)
    for count in range(MOST_ACTIONS):
        assert sorted(rules.cards(state, events)) == deck, f"a card went astray in {setup}"
        legal = list(rules.legal_actions(state, state.actor))
        if not legal:
            assert rules.result(state, events) or rules.sequel(state), f"{setup} is stuck"
            return count
        assert not rules.result(state, events), f"play goes on after the end of {setup}"
        # Somebody who draws as readily as they play would hardly ever get rid of their cards.
        action = dice.choices(legal, [0.1 if one.kind == "draw" else 1 for one in legal])[0]
        state, more = rules.apply(state, action)
        events += more
    raise AssertionError(f"{setup} does not end")


def main(*names: str) -> None:
    with Pool() as pool:
        for name in names or GAMES:
            jobs = ((name, number) for number in range(THOUSANDS.get(name, USUAL_THOUSANDS) * 1000))
            lengths = list(pool.imap_unordered(actions_in_checked_game, jobs, chunksize=200))
            print(
                f"{name}: {len(lengths):,} games kept every invariant, over {sum(lengths):,}",
                f"actions and at most {max(lengths)} in a game",
                flush=True,
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
