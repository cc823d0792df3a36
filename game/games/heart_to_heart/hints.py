"""What can truly be said to a player who asks for help."""

from typing import NamedTuple

from .heart import Layout
from .rules import Game, Table
from .solver import BUDGET, Step, solve


class Hint(NamedTuple):
    moves_back: int  # how many moves are known to have been made in a lost game
    is_way_found: bool  # from the position before those moves
    step: Step = None  # the first of that way

    def after_take_back(self) -> "Hint | None":
        """What is left of this hint once one more move is taken back."""
        return self._replace(moves_back=self.moves_back - 1) if self.moves_back else None


def hint(game: Game, budget: int = BUDGET) -> Hint:
    """Find the latest position that can be won, going back until the budget is spent."""
    lost: set[Layout] = set()
    for moves_back, layout in enumerate(reversed(_layouts(game))):
        way, is_certain = solve(layout, budget, lost)
        if way:
            return Hint(moves_back, True, way[0])
        if not is_certain:
            return Hint(moves_back, False)
    return Hint(len(game.actions) + 1, False)  # a deal from an altered file may have no way


def _layouts(game: Game) -> list[Layout]:
    """The game's layout after the deal, and after each move."""
    table, layouts = Table(), []
    for event in game.events:
        table = table.after(event)
        if event.kind in ("deal", "pair", "close-up"):
            layouts.append(table.grid + tuple(filter(None, table.stock)))
    return layouts
