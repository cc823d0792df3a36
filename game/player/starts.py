"""Starts a new game: its save, and what that takes over from the game before."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine import record
from ..engine.protocol import HouseRulesError
from ..engine.seats import Seat
from ..engine.setup import Setup
from . import chairs, dealing, trails
from .address import Options, less, listing_of
from .chairs import Chair
from .evening import Evening
from .profile import Profile
from .save_format import Save, UndoStep
from .saves import Saves


class Start(NamedTuple):
    """What a new game takes over from the one before."""

    evening: Evening | None = None
    undo: tuple[UndoStep, ...] = ()
    people: Sequence[Chair] = ()
    kind: Options = {}  # its level, variant and so on, where the address does not name them
    continues: Save | None = None  # the evening whose next game it is
    practice: tuple[str, ...] = ()


AFRESH = Start()


def following(save: Save, saves: Saves, undo: tuple[UndoStep, ...], change: Options) -> Start:
    """The start of another game of this kind. An evening goes on, or begins again."""
    start = Start(score := save.score, undo, save.chairs, {**kind_of(save), **change})
    if not score:
        return start
    if score.is_over:
        return start._replace(evening=Evening(), undo=())
    if save.game.result:
        return start._replace(continues=save, undo=())
    if not save.is_begun:
        return start._replace(continues=save, undo=save.undo)
    # The evening's game was played in, so that is kept by itself.
    single = saves.put(save.single()._replace(undo=()))
    saves.point(single.options, single.id)
    step = UndoStep(single.id, undo[-1].choices, save.id)
    moved_on = save._replace(trail=trails.after_move(save.trail, dealing.short_name()))
    return start._replace(continues=moved_on, undo=(*undo[:-1], step))


def kind_of(save: Save) -> Options:
    """The choices of this game, as far as they say what the player likes."""
    setup, score = save.game.setup, save.score
    if "seed" in save.options:  # somebody else chose
        return {}
    unsaid = ["variant"] if setup.own_deck else []
    if not score or score.is_over:  # a game's house rules outlast it only in its evening
        unsaid.append(setup.listing.house_choice(setup.variant))
    if setup.size + 1 == setup.listing.sizes_for(setup.variant, len(setup.own_deck)).stop:
        unsaid.append("size")  # a small deck may have cut it down
    return less(dealing.choices_in(setup), *unsaid)


def new_save(profile: Profile, options: Options, first: Seat, start: Start) -> tuple[Save, str]:
    """Deal a game without storing it. Also return why its house rules were refused, if so."""
    remembered = {**profile.choices(listing_of(options)), **start.kind}
    setup = dealing.setup_for(options, remembered, first)
    stays = start.continues and start.continues.game.setup.game == setup.game
    if start.evening and not stays and (fitted := dealing.for_evening(setup)) != setup:
        setup, options = fitted, less(options, "house")
    setup, refusal = settled(setup)
    options = dealing.address_of(setup, less(options, "house") if refusal else options)
    if start.practice:
        setup = setup._replace(practice=start.practice, seats=1, players=1, sitting=())
    people = chairs.seated(setup, start.people) if start.people else usual_people(profile, setup)
    game = record.begin(setup, dealing.id_for(options))
    save = Save(game, options, people, start.evening, undo=start.undo)
    if before := start.continues:
        save = save._replace(evening_id=before.id, trail=before.trail)
        save = save._replace(priority=before.priority, saved_at=before.saved_at)
    elif start.evening:
        save = save._replace(evening_id=dealing.random_name())
    return save, refusal


def settled(setup: Setup) -> tuple[Setup, str]:
    """Put the house rules in their plain form. If they make no game, drop them and say why."""
    try:
        return setup._replace(house=record.rules_of(setup).settle_house(setup)), ""
    except HouseRulesError as error:
        return setup._replace(house=()), str(error)


def usual_people(profile: Profile, setup: Setup) -> tuple[Chair, ...]:
    """The chairs of whoever plays here alone, or else of the last table."""
    if setup.players == 1:
        return chairs.seated(setup, [Chair(True, player=profile.alone_id())])
    return chairs.seated(setup, profile.settings().chairs)
