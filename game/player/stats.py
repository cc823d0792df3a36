"""How the player has fared, for each variant and level."""

from collections.abc import Mapping
from typing import NamedTuple

from .. import json_checks
from ..engine.events import WentOut
from ..engine.record import Game
from ..engine.variants import LEVELS, VARIANTS
from ..json_checks import MalformedError

VERSION = 1
REMEMBERED_GAMES = 50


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
    tallies: Mapping[tuple[str, str], Tally] = {}
    counted: tuple[str, ...] = ()  # ids of the latest games, so that none counts twice

    @property
    def played(self) -> int:
        return sum(tally.played for tally in self.tallies.values())

    def tally(self, variant: str, level: str) -> Tally:
        return self.tallies.get((variant, level), Tally())

    def with_result(self, game: Game) -> "Stats":
        if game.id in self.counted:
            return self
        key = game.setup.variant, game.setup.level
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


def to_json(stats: Stats) -> dict[str, object]:
    rows = [
        {"variant": variant, "level": level, **tally._asdict()}
        for (variant, level), tally in stats.tallies.items()
    ]
    return {"version": VERSION, "tallies": rows, "counted": list(stats.counted)}


def from_json(data: object) -> Stats:
    json_checks.check_version(data, VERSION)
    tallies = {}
    for row in json_checks.field(data, "tallies", list):
        key = (
            json_checks.choice(row, "variant", VARIANTS, str),
            json_checks.choice(row, "level", LEVELS, str),
        )
        tally = Tally(*(json_checks.count(row, name) for name in Tally._fields))
        possible = tally.out_first <= tally.safe and tally.streak <= tally.best_streak <= tally.safe
        if key in tallies or not possible:
            raise MalformedError(f"the figures for {' '.join(key)} do not add up")
        tallies[key] = tally
    return Stats(tallies, json_checks.texts(data, "counted", REMEMBERED_GAMES))
