"""How a person alone has fared, for each variant, level and number of seats."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from .. import json_checks
from ..engine.setup import OWN, Setup
from ..engine.setup_json import VERSION
from ..games import GAMES, Listing
from ..json_checks import MalformedError, NewerVersionError
from .results import Line

Row = tuple[str, str, int]  # a kind of game, a level and the number of seats
ROW = re.compile(r"([a-z0-9-]{1,40}) (easy|normal|hard) ([1-6])((?: [0-9]{1,9}){5,6})")


class Tally(NamedTuple):
    played: int = 0
    lost: int = 0
    first: int = 0  # won, and in first place
    streak: int = 0
    best_streak: int = 0
    best: int = 0  # the least effort, in a game that measures it
    helped: int = 0  # won with hints or take-backs. The opening balance does not know.

    @property
    def won(self) -> int:
        return self.played - self.lost

    def then(self, later: "Tally") -> "Tally":
        streak = later.streak + (0 if later.lost else self.streak)
        return Tally(
            self.played + later.played,
            self.lost + later.lost,
            self.first + later.first,
            streak,
            max(streak, self.best_streak, later.best_streak),
            min(filter(None, (self.best, later.best)), default=0),
            self.helped + later.helped,
        )


Tallies = Mapping[Row, Tally]
Balance = Mapping[str, Tallies]  # by game: the sums that older releases kept in place of a journal


def played(tallies: Tallies) -> int:
    return sum(tally.played for tally in tallies.values())


def tally_of(line: Line) -> Tally:
    """The figures of a single game, for the person in its first seat.

    A win with help sets no best, and neither lengthens a streak nor ends it.
    """
    if 0 not in line.winners:
        return Tally(played=1, lost=1)
    won = Tally(played=1, first=int(line.places[0] == 1))
    if line.had_help:
        return won._replace(helped=1)
    return won._replace(streak=1, best_streak=1, best=line.effort)


def tallied(opening: Tallies, results: Iterable[Line]) -> Tallies:
    """The opening sums, carried on through the results that are rated."""
    tallies = dict(opening)
    for line in results:
        if line.is_rated:
            row = line.kind, line.level, len(line.places)
            tallies[row] = tallies.get(row, Tally()).then(tally_of(line))
    return tallies


def best(opening: Tallies, lines: Iterable[Line], like: Line) -> int:
    """The least effort in a rated game that compares with this one, or 0."""

    def compares(kind: str, level: str, seats: int) -> bool:
        is_as_hard = seats == 1 or level == like.level
        return is_as_hard and (kind, seats) == (like.kind, len(like.places))

    least = min((t.best for row, t in opening.items() if t.best and compares(*row)), default=0)
    for line in lines:
        is_less = line.effort and (not least or line.effort < least)  # the cheap test comes first
        if is_less and line.is_rated and compares(line.kind, line.level, len(line.places)):
            least = tally_of(line).best or least
    return least


def merged(*balances: Balance) -> Balance:
    """These balances as one. Sums have no ids, so each row comes from the one with most games."""
    together: dict[str, dict[Row, Tally]] = {}
    for balance in balances:
        for game, tallies in balance.items():
            for row, tally in tallies.items():
                rows = together.setdefault(game, {})
                rows[row] = max(rows.get(row, tally), tally)
    return together


def to_show(listing: Listing, tallies: Tallies) -> list[tuple[str, Setup, Tally]]:
    """Each kind that was played, the most played first. Levels that mean nothing are summed."""
    sums: dict[tuple[str, Setup], Tally] = {}
    for row, tally in tallies.items():
        if tally.played and (setup := _setup_of(listing, row)):
            kind = row[0], setup if setup.has_level else setup._replace(level="normal")
            sums[kind] = sums.get(kind, Tally()).then(tally)
    return sorted(((*kind, tally) for kind, tally in sums.items()), key=lambda one: -one[2].played)


def _setup_of(listing: Listing, row: Row) -> Setup | None:
    """As much of a setup as the row says, or None for a row of a later release."""
    (variant, level, seats), size = row, "0"
    if "size" in listing.options:
        variant, _, size = variant.rpartition("-")
        variant = OWN if variant.startswith(f"{OWN}-") else variant
    is_known = variant in listing.variants or (variant == OWN and listing.takes_own_decks)
    if not (is_known and seats in listing.seats and size.isdecimal()):
        return None
    return Setup("", variant, level, seats=seats, game=listing.name, size=int(size))


def to_json(balance: Balance) -> dict[str, object]:
    rows = {
        game: [" ".join(map(str, (*row, *tally[:-1]))) for row, tally in sorted(tallies.items())]
        for game, tallies in sorted(balance.items())
    }
    return {"version": VERSION, "games": rows}


def from_json(data: object) -> Balance:
    json_checks.check_version(data, VERSION)
    games = json_checks.field(data, "games", dict)
    if not set(games) <= set(GAMES):
        raise NewerVersionError("an unknown game")
    return merged({game: read_rows(json_checks.field(games, game, list)) for game in games})


def read_rows(lines: Iterable[object]) -> Tallies:
    """The tallies that these stored rows give.

    >>> read_rows(["words easy 4 12 5 3 2 4"])["words", "easy", 4].won
    7
    """
    tallies = {}
    for line in lines:
        if not (match := ROW.fullmatch(str(line))):
            raise MalformedError(f"unknown row {str(line)[:40]!r}")
        row, tally = (match[1], match[2], int(match[3])), Tally(*map(int, match[4].split()))
        is_possible = tally.first <= tally.won and tally.streak <= tally.best_streak <= tally.won
        if row in tallies or not is_possible:
            raise MalformedError(f"the figures for {match[1]} do not add up")
        tallies[row] = tally
    return tallies
