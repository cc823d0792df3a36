"""One line of the journal: how a game ended."""

import time
import zlib
from collections.abc import Iterable
from datetime import date
from itertools import chain
from typing import NamedTuple

from ..engine.record import MAX_ID
from ..engine.setup import LEVELS, OWN, Setup
from ..games import GAMES
from ..json_checks import MalformedError, NewerVersionError, is_text
from . import chairs, par, trails
from .address import day_of, is_deal_link
from .save_format import Entry, Save

LINK, PRACTICE = "link", "practice"
Fact = str | int | bool


class Line(NamedTuple):
    """Lists run over the seats in the order of play. A line with no places holds no result."""

    id: str  # of the game
    game: str
    trail: dict[str, int]
    closes_save: bool  # unless an evening goes on, or the ending was taken back
    ended_at: int = 0  # milliseconds since 1970
    day: str = ""  # by the player's own calendar
    kind: str = ""
    level: str = "normal"
    house: str = ""
    source: str = ""  # of the deal: LINK, PRACTICE, the date of a day's deal, or else random
    evening_id: str = ""
    chairs: list[str] = []
    winners: list[int] = []
    places: list[int] = []
    scores: list[int] = []
    effort: int = 0
    hints: int = 0
    take_backs: int = 0
    facts: dict[str, Fact] = {}  # the game's own
    feats: list[dict[str, int]] = []
    crowned: list[int] = []  # the chairs that won the evening, if this was its last game

    @property
    def is_rated(self) -> bool:
        """Whether it counts in the figures by level: one person played a deal new to them."""
        people = sum(chair.startswith("person") for chair in self.chairs)
        return people == 1 and self.source not in (LINK, PRACTICE)

    @property
    def had_help(self) -> bool:
        return bool(self.hints or self.take_backs)

    @property
    def save_id(self) -> str:
        return self.evening_id or self.id

    def closes(self, entry: Entry) -> bool:
        """Whether an unfinished state of this line's save went on to end here."""
        leads_here = trails.is_within(entry.trail, self.trail)
        return self.closes_save and entry.is_unfinished and leads_here


TYPES = tuple(map(type, Line("", "", {}, closes_save=False)))


def line_of(save: Save) -> Line:
    """The line for a game that has just ended."""
    game, setup, result = save.game, save.game.setup, save.game.result
    assert result
    source = PRACTICE if setup.practice else LINK if is_deal_link(save.options) else ""
    crowned = save.score.crowned(setup) if save.score else ()
    line = without_result(save)._replace(
        closes_save=not save.is_unfinished,
        day=date.today().isoformat(),
        kind=kind_of(setup),
        level=setup.level,
        house=" ".join(setup.house),
        source=source or day_of(setup.seed),
        evening_id=save.evening_id,
        chairs=[chairs.to_line(chair) for chair in chairs.seated(setup, save.chairs)],
        winners=[setup.order.index(seat) for seat in result.winners],
        places=[result.places[seat] for seat in setup.order],
        scores=[result.scores[seat] for seat in setup.order],
        effort=result.effort,
        hints=save.hints,
        take_backs=game.rewinds,
        facts={name: fact for name, fact in result.facts.items() if isinstance(fact, Fact)},
        feats=[dict(result.feats.get(seat, {})) for seat in setup.order] if result.feats else [],
        crowned=[setup.order.index(seat) for seat in crowned],
    )
    return with_par(line, save)


def with_par(line: Line, save: Save) -> Line:
    """The line with par among its facts and its person's feats, if the save knows it."""
    if not (feats := par.figures(save.game, save.pars)):
        return line
    own, *others = line.feats or [{} for _ in line.places]
    return line._replace(facts=line.facts | {"par": feats.pop("par")}, feats=[own | feats, *others])


def without_result(save: Save) -> Line:
    """The line for an ending that was taken back."""
    return Line(save.game.id, save.game.setup.game, dict(save.trail), False, int(time.time() * 1e3))


def kind_of(setup: Setup) -> str:
    """The variant, with its size. Other numbers of pairs, or other words, do not compare."""
    kind = setup.variant
    if setup.size and kind == OWN:
        kind += f"-{zlib.crc32(' '.join(chain(*setup.own_deck)).encode()):08x}"
    return f"{kind}-{setup.size}" if setup.size else kind


def standing(lines: Iterable[Line]) -> list[Line]:
    """One result for each finished game, the oldest first."""
    by_id: dict[str, list[Line]] = {}
    for line in lines:
        by_id.setdefault(line.id, []).append(line)
    chosen = (same[0] if len(same) == 1 else _first_ending(same) for same in by_id.values())
    return sorted((line for line in chosen if line and line.places), key=_age)


def read_line(row: object) -> Line:
    """A line from its JSON list, or else MalformedError."""
    if not isinstance(row, list) or tuple(map(type, row)) != TYPES:
        raise MalformedError("a line of the journal has the wrong fields")
    return Line._make(row)


def checked(line: Line) -> Line:
    """A line from a file, or else MalformedError. Stored pages have a checksum instead."""
    if line.game not in GAMES:
        raise NewerVersionError("an unknown game")
    trails.checked(line.trail)
    seats = len([chairs.from_line(chair) for chair in line.chairs])
    texts = (line.id, line.day, line.kind, line.source, line.evening_id, *line.facts)
    counts = (line.ended_at, line.effort, line.hints, line.take_backs, *line.places)
    named = (*line.winners, *line.crowned)
    if not (
        line.level in LEVELS
        and len(line.places) == len(line.scores) == seats
        and all(is_text(text, MAX_ID) for text in texts)
        and all(type(number) is int for number in (*named, *line.places, *line.scores))
        and all(0 <= count < 10**15 for count in counts)
        and all(0 <= place < seats for place in named)
        and all(isinstance(fact, int) or is_text(fact, 2000) for fact in line.facts.values())
        and len(line.feats) in (0, seats)
        and all(isinstance(feats, dict) and _are_counts(feats) for feats in line.feats)
        and is_text(line.house, 2000)
    ):
        raise MalformedError("a line of the journal does not add up")
    return line


def _are_counts(feats: dict[str, int]) -> bool:
    return all(is_text(name, MAX_ID) and type(count) is int for name, count in feats.items())


def _first_ending(lines: list[Line]) -> Line | None:
    """The line that counts for a game: after a take-back the later ending, else the first."""

    def went_on(line: Line) -> bool:
        return any(o.trail != line.trail and trails.is_within(line.trail, o.trail) for o in lines)

    endings = (line for line in lines if (line.places or line.closes_save) and not went_on(line))
    return min(endings, key=_age, default=None)


def _age(line: Line) -> tuple[object, ...]:
    """The key that sorts lines oldest first. Of two about one ending, the fuller comes first."""
    return line.ended_at, line.id, -len(line.facts), line.scores
