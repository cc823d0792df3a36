"""Decides which game is on the table: it resumes, deals and undoes, and never loses one."""

from collections.abc import Sequence

from ..engine.seats import Seat
from ..engine.setup import order_of
from ..games import Listing
from . import address, chairs, dealing, small_table, starts, trails
from .address import (
    DEAL_OPTIONS,
    GAME_OPTIONS,
    SEATING_OPTIONS,
    Options,
    less,
    listing_of,
    only,
    save_name,
)
from .chairs import Chair
from .evening import Evening
from .profile import Profile
from .save_format import Entry, Save, UndoStep
from .session import Session
from .starts import AFRESH, Start

MOST_UNDONE = 10


class Switcher:
    session: Session
    just_dealt: bool
    refusal = ""  # the key of the sentence that says why house rules were ignored, until it is told

    def __init__(self, profile: Profile, options: Options, *, framed: bool = False) -> None:
        """Resume the game of this address, or deal one."""
        self._profile, self._saves = profile, profile.saves
        options = only(options, *GAME_OPTIONS)
        self._frame, seeded = save_name(options) if framed else None, "seed" in options
        shown = self._saves.at(shown_in_frame(profile, options)) if framed else None
        goes_on = shown and (shown.is_unfinished or not shown.game.result)
        saved = shown if goes_on else self._saves.at(options)
        if saved and not (saved.game.result and address.is_deal_link(options)):
            self._resume(saved)
        elif "house" in options and self._refuses(options):
            self.open(less(options, "house"), options.get("first", "you"))
        else:
            seats = address.seats_and_people(options)[0]
            rotation = "you" if seeded else profile.next_first(listing_of(options), seats)
            self._deal(options, options.get("first", rotation))

    @property
    def listing(self) -> Listing:
        return self.session.game.setup.listing

    @property
    def options(self) -> Options:
        return self.session.save.options

    def new_game(self) -> None:
        """Deal again, or an evening's next game. After a deal link, resume a game that waits."""
        save, options = self.session.save, less(self.options, *DEAL_OPTIONS)
        waiting = self._saves.at(options) if "seed" in save.options else None
        if waiting and waiting.is_unfinished:
            undo = self._undo_list()
            self._resume(waiting)
            self.session.amend(undo=undo)
        else:
            self._deal_next({**options, **small_table.grown(save)}, self._undo_list())

    def next_variant(self, listing: Listing, local: str = "") -> str:
        """The variant that an evening plays if it goes on with this game."""
        setup = self.session.game.setup
        if listing is setup.listing:
            return setup.variant
        wishes = (local, self._profile.choices(listing)["variant"], *listing.variants)
        return next(name for name in wishes if name and setup.seats in listing.seats_for(name))

    def next_game(self, listing: Listing, variant: str) -> None:
        """Go on with an evening whose game is over: the same chairs play this game."""
        self.catch_up()
        save, setup = self.session.save, self.session.game.setup
        if not (save.game.result and save.is_unfinished):  # another tab was quicker
            return
        if listing is self.listing:
            self.new_game()
            return
        options = {
            **address.game_option(listing),
            **chairs.options_for(listing, save.chairs, self._device_for(listing)),
            **(only(self.options, "deck") if listing.takes_own_decks else {}),
        }
        kind = {"variant": variant, **({"level": setup.level} if setup.has_level else {})}
        first = order_of(listing.name, setup.seats)[setup.order.index(self._next_first())]
        self._deal(options, first, Start(save.score, (), save.chairs, kind, continues=save))

    def games_in_reach(self) -> list[Listing]:
        """The games that catching up or Undo may lead to, since an evening changes its game."""
        save = self.session.save
        ids = [save.id] if save.evening else []
        ids += [step.id for step in save.undo]
        return [entry.setup.listing for one in ids for entry in self._saves.branches(one)]

    def practise(self, cards: tuple[str, ...]) -> None:
        """Deal only these pairs, to one person. The next game is a whole one again."""
        save = self.session.save
        start = Start(people=save.chairs, kind=dealing.choices_in(save.game.setup), practice=cards)
        self._deal(less(self.options, "seed"), "you", start)

    def change_setting(self, name: str, value: str) -> None:
        """Deal a game with another level, variant or other choice that the game remembers."""
        options, setup = less(self.options, *DEAL_OPTIONS, name), self.session.game.setup
        if name == "variant":
            # In an evening every seat must stay, and otherwise only the people's.
            seats = setup.seats if self.session.save.evening else setup.players
            dealing.check_room(self.listing, value, seats, setup.variant)
            options = less(options, "deck", "house")
        undo = self._undo_list()
        choice = {self.listing.house_choice(setup.variant) if name == "house" else name: value}
        self._profile.choose_for(self.listing, choice)
        # The address keeps saying what it said, so this game stays apart from the player's own.
        named = name in self.options or "seed" in self.options
        if "seed" in self.options and name == "house" and len(self.listing.variants) > 1:
            options["variant"] = setup.variant  # the rules were chosen for this one
        self._deal_next({**options, name: value} if named else options, undo, choice)

    def follow_import(self) -> None:
        """Take over what a backup brought. Its settings replace only a deal that is untouched."""
        self.catch_up()
        save, choices = self.session.save, self._profile.choices(self.listing)
        if not self._saves.branches(save.id):  # it has been finished on the other device
            self._leave_for_good()
        elif not (save.is_unfinished or save.evening):
            has_room = save.game.setup.players < self.listing.seats_for(choices["variant"]).stop
            if has_room and not dealing.choices_in(save.game.setup).items() <= choices.items():
                start = Start(undo=save.undo, people=save.chairs)
                self._deal(only(self.options, "game", *SEATING_OPTIONS), self._next_first(), start)

    def change_game(
        self, listing: Listing, deck: str = "", variant: str = "", *, alone: bool = False
    ) -> None:
        """Go to another game. Several people stay together, and an unfinished game is resumed."""
        options = address.game_option(listing)
        people = 1 if alone or listing.seats[-1] == 1 else self.session.game.setup.players
        last = self._saves.last_played(listing)
        if variant:
            options["variant"] = variant
        if people > 1:
            chosen = variant or self._profile.choices(listing)["variant"]
            dealing.check_room(listing, chosen, people)
            options["players"] = str(people)
            if (device := self._device_for(listing)) != "pass":
                options["device"] = device
        if listing.takes_own_decks and (deck := deck or self.options.get("deck", "")):
            options["deck"], last = deck, None  # an own deck comes along
        is_theirs = last and last.setup.players == people and variant in ("", last.setup.variant)
        if last and last.is_unfinished and is_theirs and last.options.get("small") != "1":
            self.go_on_with(last)
        else:
            first = self._profile.next_first(listing, address.seats_and_people(options)[0])
            self.open(options, first, self.session.save.chairs if people > 1 else ())

    def change_seating(
        self, seating: Options, people: Sequence[Chair] = (), *, evening: bool = False
    ) -> None:
        """Seat these people. If they sit there already, their game or their evening goes on."""
        save = self.session.save
        options = {**less(self.options, *DEAL_OPTIONS, "first", *SEATING_OPTIONS), **seating}
        in_evening = bool(save.score and not save.score.is_over)
        seated = chairs.seated(save.game.setup, people or save.chairs)
        has_same_seats = only(self.options, "players", "seats", "people") == less(seating, "device")
        stay = has_same_seats and evening == in_evening and not chairs.moved(save.chairs, seated)
        if stay and not evening:
            stay = not save.game.result and not chairs.all_renamed(save.chairs, seated)
        if stay and self.options.get("device") == seating.get("device"):
            self.session.amend(chairs=seated)
        elif stay and evening:  # the device is part of the rules, so it takes a new deal
            self.session.amend(chairs=seated)
            self._deal_next(options, self._undo_list())
        else:
            kind = starts.kind_of(save)
            start = Start(Evening() if evening else None, self._undo_list(), people, kind)
            self._deal(options, self._next_first(), start)

    def play_deck(self, deck: str, listing: Listing) -> None:
        if listing is self.listing:
            options = {**less(self.options, *DEAL_OPTIONS, "variant"), "deck": deck}
            self._deal_next(options, self._undo_list())
        else:
            self.change_game(listing, deck)

    def open(self, options: Options, first: Seat = "you", people: Sequence[Chair] = ()) -> None:
        """Go to another address: to its unfinished game or its day's result, else to a new one."""
        waiting = self._saves.at(options)
        if waiting and (waiting.is_unfinished or address.day_of(options.get("seed", ""))):
            self._resume(waiting)
        else:
            options = {**only(options, *GAME_OPTIONS), **small_table.grown(waiting)}
            self._deal(options, options.get("first", first), Start(people=people))

    def return_to(self, options: Options) -> None:
        """Go to the game of this address as it was left, even if that is unplayed or over."""
        if save := self._saves.at(options):
            self._resume(save)
        else:
            self.open(options)

    def go_on_with(self, listed: Entry) -> None:
        """Resume a game from the list. A branch that is picked comes first from now on."""
        entry = self._saves.entry_with(listed.key)
        if entry and (save := self._saves.load(entry)):
            first = self._saves.branches(save.id)[0]
            self._resume(save)
            self.session.amend(undo=(), priority=first.priority + int(first != entry))

    def delete(self, listed: Entry) -> Entry | None:
        """Delete a listed game, and return it for Undo. On the table, another takes its place."""
        if entry := self._saves.entry_with(listed.key):
            self._saves.delete(entry)
            if entry.id == self.session.save.id:
                self._leave_for_good()
        return entry

    def leave_evening(self) -> None:
        """End the evening. Its current game goes on by itself."""
        single = self._saves.put(self.session.save.single()._replace(undo=self._steps_back()))
        self.session.amend(is_called_off=True)
        self._resume(single)

    def undoable(self) -> list[tuple[UndoStep, Entry]]:
        """The steps that Undo can still take, each with the save that it leads to."""
        steps = ((step, self._saves.branches(step.id)) for step in self.session.save.undo)
        return [
            (step, branches[0])
            for step, branches in steps
            if branches and (branches[0].is_unfinished or branches[0].is_called_off)
        ]

    def undo(self) -> None:
        *earlier, (step, entry) = self.undoable()
        if not (save := self._saves.load(entry)):
            return
        self.forget_undo()
        self._profile.choose_for(self.listing, step.choices)
        current = self.session.save
        if step.evening_id == current.id:  # the game goes back into its evening
            trail = trails.joined(save.trail, current.trail)
            current = current._replace(trail=trails.after_move(trail, dealing.short_name()))
            save = current._replace(game=save.game, options=save.options, hints=save.hints)
        self._resume(save)
        self.session.amend(undo=tuple(step for step, _ in earlier), is_called_off=False)
        if save.evening:
            self._drop_single_copy(save)
        self._rotate()

    def forget_undo(self) -> None:
        if self.session.save.undo:
            self.session.amend(undo=())

    def catch_up(self) -> bool:
        """Take over what another tab has done here, and return whether the game changed."""
        self._profile.store.retry()
        ours, here = self.session.save, self._saves.entry_at(self.options)
        latest = here or next(iter(self._saves.branches(ours.id)), None)
        if not (latest and latest.is_news_to(ours) and (save := self._saves.load(latest))):
            if not here:  # another tab has deleted or tidied this game away, but it goes on
                self._saves.point(self.options, ours.id)
            return False
        self._resume(save)
        self.session.only_watches = True
        return True

    def _undo_list(self) -> tuple[UndoStep, ...]:
        """The steps that lead back from the next game. This game adds one if it is unfinished."""
        save = self.session.save
        return self._steps_back() if save.is_unfinished else save.undo

    def _steps_back(self) -> tuple[UndoStep, ...]:
        save = self.session.save
        return (*save.undo, UndoStep(save.id, self._profile.choices(self.listing)))[-MOST_UNDONE:]

    def _device_for(self, listing: Listing) -> str:
        wish = dealing.wished_device(self.session.game.setup, self._profile.settings().device)
        return dealing.device_for(listing, wish)

    def _next_first(self) -> Seat:
        setup = self.session.game.setup
        return setup.after(setup.first)

    def _resume(self, save: Save) -> None:
        if not save.chairs:
            save = save._replace(chairs=starts.usual_people(self._profile, save.game.setup))
        self.session, self.just_dealt = Session(self._profile, save), False
        self._saves.point(save.options, save.id)
        if self._frame is not None:
            self._profile.show_in_frame(self._frame, save_name(save.options))

    def _leave_for_good(self) -> None:
        """Replace a save that is gone by another branch of it, or else by another game."""
        save = self.session.save
        if branch := self._saves.find(save.id):
            self._resume(branch)
        else:
            self.open(less(self.options, *DEAL_OPTIONS), self._next_first(), save.chairs)

    def _drop_single_copy(self, evening: Save) -> None:
        """Delete the separate save of a game that is back in its evening."""
        for entry in self._saves.branches(evening.game.id):
            if trails.is_within(entry.trail, evening.trail):
                self._saves.retire(entry)

    def _refuses(self, options: Options) -> bool:
        """Whether the game refuses the house rules of this address. If so, note why."""
        setup = dealing.setup_for(options, self._profile.choices(listing_of(options)), "you")
        _, self.refusal = starts.settled(setup)
        return bool(self.refusal)

    def _deal_next(
        self, options: Options, undo: tuple[UndoStep, ...], change: Options | None = None
    ) -> None:
        start = starts.following(self.session.save, self._saves, undo, change or {})
        self._deal(options, self._next_first(), start)

    def _deal(self, options: Options, first: Seat, start: Start = AFRESH) -> None:
        save, refusal = starts.new_save(self._profile, options, first, start)
        self.refusal = refusal or self.refusal
        session = Session(self._profile, save)
        session.commit(save)
        self._resume(session.save)
        self.just_dealt, self.session.has_just_ended = True, bool(save.game.result)
        self._rotate()
        self._saves.tidy(needed={save.id, *(step.id for step in save.undo)})

    def _rotate(self) -> None:
        if "seed" not in self.options:
            seats = self.session.game.setup.seats
            self._profile.set_next_first(self.listing, seats, self._next_first())


def shown_in_frame(profile: Profile, options: Options) -> Options:
    """The address that a frame with these options had moved on to."""
    name = profile.shown_in_frame(save_name(options))
    shown = profile.saves.options_named(name)
    # A class always finds the teacher's deck and game again.
    if shown is None or ("deck" in options and not address.is_same_deck_and_game(shown, options)):
        return options
    return shown
