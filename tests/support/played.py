"""Whole games of each kind, played once and shared by all tests."""

from functools import cache
from random import Random

from game.games import GAMES

from . import any_game


@cache
def played(name):
    """A whole game at each table, as the list of its positions."""
    return [list(any_game.positions(setup)) for setup in any_game.tables(GAMES[name])]


def some_positions(name, count):
    everywhere = [game for history in played(name) for game in history]
    return Random(name).sample(everywhere, min(count, len(everywhere)))
