"""Deals between players that are given by name, through the game's own rules."""

from collections.abc import Sequence
from statistics import fmean

from game.engine.setup import Setup
from game.games.hearts import computer, rules
from game.games.hearts.computer import Player
from game.games.hearts.ducking import duck
from game.games.hearts.table import Table

from .earlier import earlier
from .shooter import shoot

PLAYERS: dict[str, Player] = {
    **computer.PLAYERS,
    "baseline": lambda at, _: duck(at),
    "beginner": lambda at, dice: duck(at) if dice.random() < 0.5 else computer.any_card(at, dice),
    "earlier": lambda at, _: earlier(at),
    "shooter": lambda at, _: shoot(at),
    "random": computer.any_card,
}


def setups(count: int, seed: str) -> list[Setup]:
    """The four directions of passing take turns."""
    return [Setup(seed, "hearts", seats=4, game="hearts", deal_number=n) for n in range(count)]


def played(setup: Setup, names: Sequence[str]) -> Table:
    """One deal, until no point is left in play."""
    players = {seat: PLAYERS[name] for seat, name in zip(setup.order, names, strict=True)}
    (table, _), dice = rules.start(setup, rules.deal(setup)), setup.dice("players")
    while table.has_points_in_play:
        move = computer.move_of(players[table.actor], table, table.actor, dice)
        table, _ = rules.apply(table, move)
    return table


def duel(setup: Setup, one: str, other: str) -> tuple[float, float]:
    """The mean points of each side in this pair of deals."""
    first = [*played(setup, (one, other) * 2).deal_scores.values()]
    second = [*played(setup, (other, one) * 2).deal_scores.values()]
    return fmean(first[::2] + second[1::2]), fmean(first[1::2] + second[::2])


def is_match_won(seed: str, person: str, level: str) -> bool:
    setup: Setup | None = setups(1, seed)[0]
    while setup:
        table = played(setup, (person, level, level, level))
        while not table.is_played_out:
            table, _ = rules.apply(table, rules.legal_actions(table, table.actor)[0])
        setup = rules.sequel(table)
    return table.totals["you"] == min(table.totals.values())


def is_moon_shot(setup: Setup, defender: str) -> bool:
    return played(setup, ("shooter", defender, defender, defender)).shooter == "you"
