"""How the player has fared, for each variant, level and number of seats."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from .. import json_checks
from ..engine.events import WentOut
from ..engine.record import Game
from ..engine.setup import Setup
from ..engine.variants import LEVELS, VERSION_1_VARIANTS
from ..json_checks import MalformedError

VERSION = 2
REMEMBERED_GAMES = 50
MAX_ROWS = 2000
FIGURES = ("played", "lost", "out_first", "streak", "best_streak")
# A variant, a level and the seats. Three seats go unsaid.
Row = tuple[str, str] | tuple[str, str, int]
# Any variant is taken, so that a later release can add one without a new version.
LINE = re.compile(r"([a-z0-9-]{1,40}) (easy|normal|hard) ([2-6])((?: [0-9]{1,9}){5})")


class Tally(NamedTuple):
    played: int = 0
    lost: int = 0
    out_first: int = 0
    streak: int = 0
    best_streak: int = 0

    @property
    def safe(self) -> int:
        return self.played - self.lost


class Stats(NamedTuple):
    tallies: Mapping[Row, Tally] = {}
    counted: tuple[str, ...] = ()  # ids of the latest games, so that none counts twice

    @property
    def played(self) -> int:
        return sum(tally.played for tally in self.tallies.values())

    def tally(self, variant: str, level: str, seats: int = 3) -> Tally:
        return self.tallies.get(_row(variant, level, seats), Tally())

    def with_result(self, game: Game) -> "Stats":
        if game.id in self.counted:
            return self
        key = row_of(game.setup)
        old, lost = self.tally(*key), game.state.loser == "you"
        first_out = next(event.by for event in game.events if isinstance(event, WentOut))
        streak = 0 if lost else old.streak + 1
        new = Tally(
            played=old.played + 1,
            lost=old.lost + lost,
            out_first=old.out_first + (first_out == "you"),
            streak=streak,
            best_streak=max(streak, old.best_streak),
        )
        return Stats({**self.tallies, key: new}, (*self.counted, game.id)[-REMEMBERED_GAMES:])


def row_of(setup: Setup) -> Row:
    return _row(setup.variant, setup.level, setup.seats)


def fits_version_1(row: Row) -> bool:
    return len(row) == 2 and row[0] in VERSION_1_VARIANTS


def to_json(stats: Stats) -> dict[str, object]:
    """Version 2 has a line for each row: an older page takes many brackets for damage."""
    if all(map(fits_version_1, stats.tallies)):
        tallies = [
            {"variant": row[0], "level": row[1], **dict(zip(FIGURES, tally, strict=True))}
            for row, tally in stats.tallies.items()
        ]
        return {"version": 1, "tallies": tallies, "counted": list(stats.counted)}
    lines = [" ".join(map(str, (*row, 3)[:3] + tally)) for row, tally in stats.tallies.items()]
    return {"version": VERSION, "rows": lines, "counted": list(stats.counted)}


def from_json(data: object) -> Stats:
    json_checks.check_version(data, VERSION)
    is_version_1 = json_checks.field(data, "version", int) == 1
    tallies = {}
    for row, tally in _read_version_1(data) if is_version_1 else _read_lines(data):
        possible = tally.out_first <= tally.safe and tally.streak <= tally.best_streak <= tally.safe
        if row in tallies or not possible:
            raise MalformedError(f"the figures for {' '.join(row[:2])} do not add up")
        tallies[row] = tally
    return Stats(tallies, json_checks.texts(data, "counted", REMEMBERED_GAMES))


def _row(variant: str, level: str, seats: int) -> Row:
    return (variant, level) if seats == 3 else (variant, level, seats)


def _read_version_1(data: object) -> Iterator[tuple[Row, Tally]]:
    for row in json_checks.field(data, "tallies", list):
        variant = json_checks.choice(row, "variant", VERSION_1_VARIANTS, str)
        level = json_checks.choice(row, "level", LEVELS, str)
        yield (variant, level), Tally(*(json_checks.count(row, name) for name in FIGURES))


def _read_lines(data: object) -> Iterator[tuple[Row, Tally]]:
    for line in json_checks.texts(data, "rows", MAX_ROWS):
        if not (match := LINE.fullmatch(line)):
            raise MalformedError(f"unknown row {line[:40]!r}")
        yield _row(match[1], match[2], int(match[3])), Tally(*map(int, match[4].split()))
