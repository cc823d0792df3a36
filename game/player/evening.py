"""Five games at one table. Each gives a star for every seat that you beat, and half for a tie.

So every game hands out the same number of stars, whether it has one winner or one loser. Games name
their seats in different orders, so a score belongs to a chair: a place in the order of play.
"""

from typing import NamedTuple

from ..engine.protocol import Result
from ..engine.seats import Order, Seat
from ..engine.setup import Setup
from ..json_checks import MalformedError

GAMES = 5


class Evening(NamedTuple):
    places: tuple[tuple[int, ...], ...] = ()  # in each game so far, of each chair

    @property
    def game_number(self) -> int:
        return len(self.places) + 1

    @property
    def is_over(self) -> bool:
        return len(self.places) >= GAMES

    def after(self, result: Result | None, order: Order) -> "Evening":
        """The evening with this game's result added, if it has one yet."""
        if not result:
            return self
        return Evening((*self.places, tuple(result.places[seat] for seat in order)))

    def stars(self, chair: int) -> float:
        """The stars of the chair at this place in the order of play.

        >>> [Evening(((1, 2, 2),)).stars(chair) for chair in range(3)]
        [2.0, 0.5, 0.5]
        """
        beaten = sum(place > game[chair] for game in self.places for place in game)
        tied = sum(game.count(game[chair]) - 1 for game in self.places)
        return beaten + tied / 2

    def crowned(self, setup: Setup) -> Order:
        """Who has won, once it is over. Where several people play, no computer does."""
        seats = setup.people if setup.players > 1 else setup.order
        stars = {seat: self.stars(setup.order.index(seat)) for seat in seats}
        return tuple(seat for seat in seats if self.is_over and stars[seat] == max(stars.values()))

    def picker(self, setup: Setup) -> Seat:
        """The person who came last in the latest game. Of several, the one with fewer stars.

        Where even those are equal, they take turns.
        """
        start = len(self.places) % setup.players
        chairs = map(setup.order.index, setup.people[start:] + setup.people[:start])
        return setup.order[max(chairs, key=lambda n: (self.places[-1][n], -self.stars(n)))]


def to_text(evening: Evening) -> str:
    """The evening as it is stored.

    >>> to_text(Evening(((1, 3, 2), (2, 2, 1))))
    '1,3,2 2,2,1'
    """
    return " ".join(",".join(map(str, game)) for game in evening.places)


def from_text(text: str, seats: int) -> Evening:
    games, possible = [game.split(",") for game in text.split()], set(map(str, range(1, seats + 1)))
    if len(games) >= GAMES or not all(len(g) == seats and set(g) <= possible for g in games):
        raise MalformedError("evening must give each chair's place in up to four games")
    return Evening(tuple(tuple(map(int, game)) for game in games))
