"""Five games at one table. Whoever does not win one gets a paw print, and the fewest prints win."""

from typing import NamedTuple

from ..engine.seats import Order, Seat
from ..json_checks import MalformedError

GAMES = 5
NOBODY = "-"


class Evening(NamedTuple):
    losers: tuple[Order, ...] = ()  # of each game so far

    @property
    def game_number(self) -> int:
        return len(self.losers) + 1

    @property
    def is_over(self) -> bool:
        return len(self.losers) >= GAMES

    def after(self, winners: Order | None, order: Order) -> "Evening":
        """`winners` is None while the game goes on."""
        if winners is None:
            return self
        return Evening((*self.losers, tuple(seat for seat in order if seat not in winners)))

    def prints(self, seat: Seat) -> int:
        return sum(seat in losers for losers in self.losers)

    def winners(self, order: Order) -> Order:
        fewest = min(map(self.prints, order))
        return tuple(seat for seat in order if self.is_over and self.prints(seat) == fewest)


def to_text(evening: Evening) -> str:
    """
    >>> to_text(Evening((("left",), ("you", "left"), ())))
    'left you,left -'
    """
    return " ".join(",".join(losers) or NOBODY for losers in evening.losers)


def from_text(text: str, order: Order) -> Evening:
    losers = tuple(() if game == NOBODY else tuple(game.split(",")) for game in text.split())
    if len(losers) >= GAMES or not all(set(seats) <= set(order) for seats in losers):
        raise MalformedError("evening must name the losers of up to four games")
    return Evening(losers)
