"""Five games at one table. The loser of each gets a paw print, and the fewest prints win."""

from typing import NamedTuple

from ..engine.seats import Order, Seat

GAMES = 5


class Evening(NamedTuple):
    losers: tuple[Seat, ...] = ()

    @property
    def is_over(self) -> bool:
        return len(self.losers) >= GAMES

    def after(self, loser: Seat | None) -> "Evening":
        return Evening((*self.losers, loser)) if loser else self

    def winners(self, order: Order) -> Order:
        fewest = min(map(self.losers.count, order))
        return tuple(s for s in order if self.is_over and self.losers.count(s) == fewest)
