"""Whole games of each kind, played once and shared by all tests."""

from functools import cache
from itertools import pairwise
from random import Random

from game.games import GAMES

from . import any_game

_earlier = {}  # for the identity of each position that `played` holds, the position before it


@cache
def played(name):
    """A whole game at each table, as the list of its positions."""
    games = [list(any_game.positions(setup)) for setup in any_game.tables(GAMES[name])]
    _earlier.update((id(after), before) for game in games for before, after in pairwise(game))
    return games


def before_last_action(game):
    """The position one action earlier. A long match is slow to replay, so it is looked up."""
    return _earlier.get(id(game)) or any_game.before_last_action(game)


def some_positions(name, count):
    everywhere = [game for history in played(name) for game in history]
    return Random(name).sample(everywhere, min(count, len(everywhere)))
