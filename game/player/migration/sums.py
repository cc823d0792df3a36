"""Older statistics, which were sums. They become the journal's opening balance."""

from typing import NamedTuple

from ... import json_checks
from ...engine.record import MAX_ID
from .. import chairs, stats
from ..address import day_of
from ..results import Line
from ..save_format import Entry
from ..stats import Tallies, Tally
from .saves import trail_at

FORMAT_1_FIGURES = ("played", "lost", "out_first", "streak", "best_streak")


class Sums(NamedTuple):
    tallies: Tallies = {}
    counted: tuple[str, ...] = ()  # the latest games, each as "ID" or "ID/REWINDS"
    streak_before: int | None = None  # if the last game was a loss that can be taken back


def read(data: object) -> Sums:
    json_checks.check_version(data, 2)
    counted = json_checks.texts(data, "counted", 50)
    if json_checks.field(data, "version", int) == 1:
        rows = [_format_1_row(row) for row in json_checks.field(data, "tallies", list)]
    else:
        rows = json_checks.field(data, "rows", list)
    streaks = {
        json_checks.text(loss, "mark", 60): json_checks.count(loss, "streak")
        for loss in json_checks.optional(data, "losses", list) or ()
    }
    return Sums(stats.read_rows(rows), counted, streaks.get(counted[-1]) if counted else None)


def added(sums: Sums, more: Sums) -> Sums:
    """The sums with format 2's rows from `stats:more`, unless format 3 had added those."""
    tallies = {**more.tallies, **sums.tallies}
    if not set(more.counted[-1:]) <= set(sums.counted):
        tallies |= {row: sums.tallies.get(row, Tally()).then(t) for row, t in more.tallies.items()}
    return sums._replace(tallies=tallies, counted=more.counted + sums.counted)


def opening(game: str, sums: Sums, saves: dict[str, Entry]) -> tuple[Tallies, list[Line]]:
    """A game's opening balance, and lines that keep its latest games from counting again.

    `saves` has the migrated saves by their old ids.
    """
    tallies, lines = dict(sums.tallies), {}
    for mark in sums.counted:
        old_id, _, rewinds = mark.partition("/")
        entry = saves.get(old_id)
        if len(old_id) > MAX_ID or (entry and entry.is_unfinished and not entry.evening):
            continue  # its loss was taken back, and counts no longer
        trail = trail_at(int(rewinds[:5]) if rewinds.isdecimal() else 0)
        game_id = entry.game_id if entry else old_id
        lines[game_id] = Line(game_id, game, dict(trail), closes_save=True)
    if sums.streak_before is not None and (entry := saves.get(sums.counted[-1].partition("/")[0])):
        row = entry.setup.variant, entry.setup.level, entry.setup.seats
        if not entry.is_unfinished and (tally := tallies.get(row, Tally())).lost:
            tally = tally._replace(played=tally.played - 1, lost=tally.lost - 1)
            tallies[row] = tally._replace(streak=min(sums.streak_before, tally.best_streak))
            lines[entry.game_id] = _loss(entry)
    return tallies, list(lines.values())


def _loss(entry: Entry) -> Line:
    """The line of a solitaire that is stuck, so that taking a move back still undoes the loss."""
    setup = entry.setup
    return Line(
        entry.game_id,
        setup.game,
        dict(entry.trail),
        closes_save=True,
        ended_at=entry.saved_at,
        kind=setup.variant,
        level=setup.level,
        source=day_of(setup.seed),
        chairs=[chairs.to_line(chair) for chair in chairs.seated(setup, entry.chairs)],
        places=[1] * setup.seats,
        scores=[0] * setup.seats,
        take_backs=entry.rewinds,
    )


def _format_1_row(row: object) -> str:
    kind = (json_checks.field(row, name, str) for name in ("variant", "level"))
    return " ".join([*kind, "3", *(str(json_checks.count(row, name)) for name in FORMAT_1_FIGURES)])
