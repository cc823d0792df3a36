"""A saved game: its record, its address, its people and its evening."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from .. import decks, json_checks
from ..engine import record, setup_json
from ..engine.record import MAX_ID, AnyGame
from ..engine.setup import Setup
from ..json_checks import MalformedError
from . import chairs, evening, trails
from .address import Options, from_save_name, listing_of, save_name, valid_choices
from .chairs import Chair
from .evening import Evening
from .par import Pars
from .trails import Trail

MAX_DRAFT = 100


class UndoStep(NamedTuple):
    """What it takes to undo a new game: the save before it, and what was remembered back then."""

    id: str
    choices: Options
    evening_id: str = ""  # of the evening that this game was taken out of


class Save(NamedTuple):
    """One game, or an evening with its current game."""

    game: AnyGame
    options: Options = {}
    chairs: tuple[Chair, ...] = ()  # the people of this game, whoever has played since
    evening: Evening | None = None  # as it stood before this game
    evening_id: str = ""
    is_called_off: bool = False  # the player has ended this evening, and only Undo leads back
    undo: tuple[UndoStep, ...] = ()
    trail: Trail = {}
    priority: int = 0  # among branches of one game, the one that the player picked has the highest
    hints: int = 0
    best: int = 0  # at the end: the least effort so far, as the ending tells it
    pars: Pars = {}
    kept_draft: str = ""  # a half-made choice that outlasts a reload, in the game's own words
    saved_at: int = 0

    @property
    def id(self) -> str:
        return self.evening_id or self.game.id

    @property
    def score(self) -> Evening | None:
        return self.evening and self.evening.after(self.game.result, self.game.setup.order)

    @property
    def is_begun(self) -> bool:
        """Whether a person has played in this game."""
        game, people = self.game, self.game.setup.people
        return bool(game.setup.scores or game.rewinds) or any(a.by in people for a in game.actions)

    @property
    def is_unfinished(self) -> bool:
        """Whether it is kept until it ends. A deal that nobody has touched is not."""
        if self.is_called_off:
            return False
        if (score := self.score) and score.places:
            return not score.is_over
        return self.is_begun and not self.game.result

    def single(self) -> "Save":
        """The current game on its own, outside its evening."""
        return self._replace(evening=None, evening_id="", priority=0)


class Entry(NamedTuple):
    """What can be told of a save without replaying it, and so without its game's code."""

    game_id: str
    setup: Setup
    actions: tuple[str, ...]
    rewinds: int
    is_unfinished: bool
    options: Options
    chairs: tuple[Chair, ...]
    evening: Evening | None
    evening_id: str
    is_called_off: bool
    undo: tuple[UndoStep, ...]
    trail: Trail
    priority: int
    hints: int
    best: int
    pars: Pars
    kept_draft: str
    saved_at: int
    data: Mapping[str, object]  # all of it, as it is stored
    key: str = ""

    @property
    def id(self) -> str:
        return self.evening_id or self.game_id

    @property
    def progress(self) -> tuple[int, ...]:
        """How far it has got. Only two states that have got equally far go by the clock."""
        game_number = self.evening.game_number if self.evening else 0
        return sum(self.trail.values()), game_number, self.setup.deal_number, self.saved_at

    def leads_to(self, other: "Entry") -> bool:
        """Whether `other` is this save as it went on, so that no move is lost with this one."""
        if self._stretch != other._stretch:
            return trails.is_within(self.trail, other.trail) and self.progress <= other.progress
        if self.actions == other.actions:
            return self.progress <= other.progress
        return self.actions == other.actions[: len(self.actions)]

    def is_news_to(self, ours: Save) -> bool:
        """Whether this, saved by another tab, holds something that our tab must take over.

        Computers' moves do not count, because our tab makes the same ones.
        """
        if self.id != ours.id:
            return True
        if self.trail != ours.trail:
            return not trails.is_within(self.trail, ours.trail)
        theirs = self.game_id, self.setup, self.chairs or ours.chairs, self.hints
        return theirs != (ours.game.id, ours.game.setup, ours.chairs, ours.hints)

    @property
    def _stretch(self) -> object:
        """What two states must share for their actions to be compared."""
        return self.game_id, self.setup, self.rewinds


def to_json(save: Save) -> dict[str, object]:
    optional = {
        "evening_id": save.evening_id,
        "called_off": save.is_called_off,
        "undo": [{**step._asdict(), "choices": dict(step.choices)} for step in save.undo],
        "trail": dict(save.trail),
        "priority": save.priority,
        "hints": save.hints,
        "best": save.best,
        "pars": {str(deal): par for deal, par in save.pars.items()},
        "draft": save.kept_draft,
    }
    return {
        **record.to_json(save.game),
        "address": save_name(save.options),
        "chairs": [chairs.to_line(chair) for chair in save.chairs],
        "unfinished": save.is_unfinished,
        "saved_at": save.saved_at,
        **({"evening": evening.to_text(save.evening)} if save.evening else {}),
        **{name: value for name, value in optional.items() if value},
    }


def replayed(entry: Entry) -> Save:
    """The whole save. A record that breaks its game's rules raises MalformedError."""
    return Save(record.from_json(entry.data), *(getattr(entry, name) for name in Save._fields[1:]))


def read_entry(data: object) -> Entry:
    setup = setup_json.read(data)
    assert isinstance(data, dict)
    places = json_checks.optional(data, "evening", str)
    steps = json_checks.optional(data, "undo", list) or ()
    return Entry(
        game_id=json_checks.text(data, "id", MAX_ID),
        setup=setup,
        actions=json_checks.texts(data, "actions", setup.listing.most_actions),
        is_unfinished=json_checks.field(data, "unfinished", bool),
        options=_read_options(data, setup),
        chairs=_read_chairs(data, setup),
        evening=None if places is None else evening.from_text(places, setup.seats),
        evening_id=json_checks.text(data, "evening_id", MAX_ID) if "evening_id" in data else "",
        is_called_off=bool(json_checks.optional(data, "called_off", bool)),
        undo=tuple(_read_undo_step(step, setup) for step in steps),
        trail=trails.checked(json_checks.optional(data, "trail", dict) or {}),
        rewinds=json_checks.count_or_zero(data, "rewinds"),
        priority=json_checks.count_or_zero(data, "priority"),
        hints=json_checks.count_or_zero(data, "hints"),
        best=json_checks.count_or_zero(data, "best"),
        pars=_read_pars(json_checks.optional(data, "pars", dict) or {}),
        kept_draft=json_checks.text(data, "draft", MAX_DRAFT) if "draft" in data else "",
        saved_at=json_checks.choice(data, "saved_at", range(10**15), int),
        data=data,
    )


def _read_options(data: object, setup: Setup) -> Options:
    options = from_save_name(json_checks.field(data, "address", str))
    if listing_of(options) is not setup.listing:
        raise MalformedError("the address must name the record's game")
    return {**options, **decks.option_of(setup)}


def _read_pars(pars: dict[str, object]) -> Pars:
    if not all(re.fullmatch("[0-9]{1,15}", deal) for deal in pars):
        raise MalformedError("pars must go by the number of the deal")
    return {int(deal): json_checks.choice(pars, deal, range(-999, 1000), int) for deal in pars}


def _read_chairs(data: object, setup: Setup) -> tuple[Chair, ...]:
    seated = tuple(map(chairs.from_line, json_checks.field(data, "chairs", list)))
    if seated and not chairs.fits(seated, setup):
        raise MalformedError("chairs must match the seats")
    return seated


def _read_undo_step(step: object, setup: Setup) -> UndoStep:
    stored = json_checks.field(step, "choices", dict)
    choices = {name: json_checks.field(stored, name, str) for name in stored}
    save_id, evening_id = (json_checks.text(step, name, MAX_ID) for name in ("id", "evening_id"))
    return UndoStep(save_id, valid_choices(setup.listing, choices), evening_id)
