"""Hard with its first weights, which play for points alone. Training starts from them."""

from functools import cache
from pathlib import Path

from game.games.hearts import network
from game.games.hearts.position import Position

EARLIER_WEIGHTS = Path(__file__).with_name("earlier.bin")
NO_SCORES = (100, 100, 100, 100)  # the rooms in a match that has just begun


def earlier(at: Position) -> int:
    return _network().best_card(at._replace(rooms=NO_SCORES))


@cache
def _network() -> network.Network:
    return network.read(EARLIER_WEIGHTS.read_bytes())
