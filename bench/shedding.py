"""How strong the computers of Mau-Mau and its cousins are: `python -m bench.shedding`.

One seat plays against seats that are all of another kind. It takes each place at the table in
turn, so that going first helps nobody. Name cousins, such as `pesten`, to measure only those, or
`match` for the matches of Last Card.
"""

import sys
import time
from collections.abc import Mapping
from math import sqrt
from random import Random
from typing import NamedTuple

from game.engine.dice import one_of
from game.engine.moves import Move, TableView
from game.engine.setup import LEVELS, Setup
from game.games.shedding import rules
from game.games.shedding.computer import choose
from game.games.shedding.cousins import COUSINS
from game.games.shedding.table import Table, empty_table

HEEDLESS = "heedless"  # Hard, playing each deal of a match as if points did not count


class Row(NamedTuple):
    name: str  # a cousin, or "match"
    seats: int
    one: str
    others: str
    games: int = 4000


AGAINST_RANDOM = [(level, "random") for level in LEVELS]
PAIRINGS = [*AGAINST_RANDOM, ("normal", "easy"), ("hard", "normal")]
ROWS = [
    *(Row(cousin, 2, *pairing) for cousin in COUSINS for pairing in PAIRINGS),
    *(Row("last-card", 4, *pairing) for pairing in AGAINST_RANDOM),
    *(Row("match", seats, "hard", HEEDLESS, 2000) for seats in (2, 4)),
]


def random_move(legal: list[Move], dice: Random) -> Move:
    """Pick any card that fits, and any suit. Draw only if none does, and always call."""
    choices = [move for move in legal if move.kind in ("play", "wish")]
    calls = [move for move in legal if move.kind == "call"]
    return one_of(calls or choices, dice) if choices else legal[0]


def played_out(setup: Setup, kinds: Mapping[str, str]) -> rules.State:
    """Play one deal, with a level, "random" or HEEDLESS in each seat."""
    state, opening = rules.start(setup, rules.deal(setup))
    events, dice = list(opening), setup.dice("bench")
    blank = {seat: setup._replace(house=()) if kinds[seat] == HEEDLESS else setup for seat in kinds}
    views: dict[str, TableView[Table]] = {
        seat: TableView((seat,), empty_table(blank[seat])) for seat in kinds
    }
    while not state.table.winners:
        seat = state.actor
        legal = list(rules.legal_actions(state, seat))
        if kinds[seat] == "random":
            move = random_move(legal, dice)
        else:
            views[seat] = views[seat].after_all(events[len(views[seat].events) :])
            level = "hard" if kinds[seat] == HEEDLESS else kinds[seat]
            move = choose(views[seat], legal, level, dice)
        state, more = rules.apply(state, move)
        events += more
    return state


def share_of_win(setup: Setup, kinds: Mapping[str, str]) -> float:
    """Play one game or match, and return the share of its win that goes to the seat `you`."""
    state = played_out(setup, kinds)
    while sequel := rules.sequel(state):
        state = played_out(sequel, kinds)
    result = rules.result(state, ())
    assert result
    return ("you" in result.winners) / len(result.winners)


def win_rate(row: Row) -> float:
    table = Setup("", row.name, seats=row.seats, game="mau-mau")
    if row.name in ("last-card", "match"):
        house = ("match",) if row.name == "match" else ()
        table = table._replace(game="last-card", variant="last-card", house=house)
    kinds = {**dict.fromkeys(table.order, row.others), "you": row.one}
    setups = (
        table._replace(seed=f"strength {number}", first=table.order[number % row.seats])
        for number in range(row.games)
    )
    return sum(share_of_win(setup, kinds) for setup in setups) / row.games


def with_interval(rate: float, games: int) -> str:
    """
    >>> with_interval(0.5, 10_000)
    '50.0 ± 1.0'
    """
    return f"{100 * rate:.1f} ± {196 * sqrt(rate * (1 - rate) / games):.1f}"


def main(*names: str) -> None:
    for row in ROWS:
        if row.name in names or not names:
            began = time.process_time()
            rate = with_interval(win_rate(row), row.games)
            took = f"{time.process_time() - began:.0f} CPU-seconds"
            against = f"{row.seats - 1} {row.others}"
            print(f"{row.name}: {row.one} wins {rate}% against {against} ({took})", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
