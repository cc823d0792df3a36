"""The player's own game. The session applies and saves a move, and then the stage shows it."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from pyscript import document, window

from .. import decks
from ..display import staging
from ..display.presses import Choose, Consult, Cue, Press, Redo, Refuse, Rewind, Roll
from ..display.scene import Key, Scene
from ..display.show import Moment, show_of
from ..engine.protocol import Action, View
from ..engine.seats import Eyes
from ..engine.setup import Setup
from ..games import Listing
from ..player.address import DAY, GAME_OPTIONS, Options, game_option, less, listing_of, only
from ..player.chairs import Chair
from ..player.dealing import NoRoomError
from ..player.save_format import Entry
from ..player.saves import EVENING
from ..player.session import Session
from ..player.switcher import Switcher, shown_in_frame
from . import dates, dialogs, offers, parent_page
from .dom import IS_FRAMED, find, listen, spawn
from .notices import Offer
from .page import Page
from .presses import on_press

READING_PAUSE = 0.05  # seconds


class LiveGame:
    name = "game"
    is_foreign = False

    def __init__(self, page: Page, options: Options) -> None:
        self._page, self._stage = page, page.stage
        self._first_options = only(options, *GAME_OPTIONS)
        self._has_begun = False
        self.class_link: Options = {}  # the address of the deck that came by link, to go back to
        self.on_rest: list[Callable[[Scene], None]] = []
        on_press("continue", lambda _: self._take_device())
        on_press("daily", lambda _: self._open_todays_deal())
        for moment in ("storage", "pageshow"):
            listen(window, moment, lambda _: self._catch_up())
        listen(window, "pagehide", lambda _: self._hide())
        # A phone may close a hidden page without another word.
        listen(document, "visibilitychange", lambda _: page.profile.store.retry())

    @cached_property
    def switcher(self) -> Switcher:
        """Made when first needed: somebody who only watches a link gets nothing stored."""
        return Switcher(self._page.profile, self._first_options, framed=IS_FRAMED)

    @property
    def session(self) -> Session:
        return self.switcher.session

    @property
    def setup(self) -> Setup:
        return self.session.game.setup

    @property
    def is_open(self) -> bool:
        return "switcher" in vars(self)

    @property
    def is_for_small_children(self) -> bool:
        return self.session.is_for_small_children

    @property
    def keeps_awake(self) -> bool:
        return self.setup.device == "flat"

    def first_games(self) -> list[Listing]:
        """Those whose code the first game on the table may need."""
        options = self._first_options
        shown = shown_in_frame(self._page.profile, options) if IS_FRAMED else options
        return [listing_of(options), listing_of(shown)]

    @property
    def chairs(self) -> Sequence[Chair]:
        return self.session.save.chairs

    def address(self) -> tuple[Options, str]:
        return self.switcher.options if self.is_open else self._first_options, ""

    def begin(self) -> None:
        self.offer_undo()
        self._tell_refusal()
        if self.switcher.just_dealt:
            self.switcher.just_dealt = False
            self._show_deal()
        else:
            self._stage.jump()
            self.redraw()
        if not self._has_begun:
            self._has_begun = True
            parent_page.ready()
        spawn(self._read_journal(self.setup.game))

    def redraw(self) -> None:
        self.session.play_on()
        self._rest(self.scene())

    def leave(self) -> None:
        if self.is_open:
            self.session.play_on()
            self._report()

    def scene(self) -> Scene:
        return staging.at_rest(self.session, self._page.narrator, self._page.preferences.current())

    def press(self, press: Press, key: Key | None = None) -> None:
        """What a look means. A game's own gesture may also come here, or go straight to `act`."""
        if not self._takes_input():
            return
        match press:
            case None | Cue.NOTHING:
                pass
            case Cue.HURRY:
                self._stage.end_frame()
            case Consult(ask):
                self.session.count_hint()
                self.press(ask(self.session.game), key)
            case Roll(ask):
                self.act(ask(self.session.game), picked=key)
            case Choose(draft, say):
                self.session.draft = draft
                self._rest(self.scene(), say=say, glide=True)
            case Refuse(why, cards, draft):
                self.session.draft = draft
                self._rest(self.scene()._replace(status=why), say=why, glide=True)
                self._stage.refuse(cards)
            case Rewind(actions, say, draft):
                self.session.rewind(actions)
                self.session.draft = draft
                self._jump(say)
            case Redo(actions, say):
                self.session.act(*actions)
                self._jump(say)
            case _:
                self.act(press, picked=key)

    def act(self, *actions: Action, picked: Key | None = None, eyes: Eyes | None = None) -> None:
        """A person watches their own move, so it is shown to the eyes from before it."""
        if not self._takes_input():
            return
        session, before = self.session, self.session.game
        if session.phase == "handover":  # a move can lift the curtain
            session.take_device()
        eyes = () if self.setup.device == "flat" else session.eyes if eyes is None else eyes
        if actions:
            session.act(*actions)
        self.offer_undo()
        if session.game.setup == before.setup:
            self._play_from(len(before.events), eyes, picked)
        else:  # the next deal of a match
            self.switcher.just_dealt = True
            self._page.enter(self)

    def switch(self, change: Callable[[Switcher], None], needs: Listing | None = None) -> None:
        """Put another game on the table, which `needs` its code if it may be of another kind."""

        def change_and_note(switcher: Switcher) -> None:
            before = switcher.listing
            change(switcher)
            if switcher.listing is not before:
                self._page.navigation.step_on()

        self._page.with_games([needs] if needs else [], lambda: self._switch(change_and_note))

    def go_on_with(self, entry: Entry) -> None:
        self.switch(lambda switcher: switcher.go_on_with(entry), entry.setup.listing)

    def holds(self, entry: Entry) -> bool:
        """Whether this save is the player's current game."""
        return self.is_open and entry.id == self.session.save.id

    def return_to(self, options: Options) -> None:
        """By the browser's history, to which it adds no entry."""
        self._page.with_games(
            [listing_of(options)],
            lambda: self._switch(lambda switcher: switcher.return_to(options)),
        )

    def new_game(self) -> None:
        self.switch(Switcher.new_game)
        if self.session.save.is_unfinished and not self._stage.playing:
            self._page.notices.remark("notice.resumed")

    def come_back(self) -> None:
        """From a replay or a puzzle, to the game that was played last."""
        if not self.is_open and not self._first_options:
            last = self._page.profile.saves.last_played()
            self._first_options = dict(last.options if last else {})
        self._page.with_games(self.first_games(), lambda: self._page.enter(self))

    def open_deck(self, deck: decks.Deck) -> None:
        """A link's deck."""
        options = {**less(self.address()[0], "variant"), "deck": decks.as_option(deck)}
        if not listing_of(options).takes_own_decks:
            options = only(options, "deck")
        self.class_link = options
        if self.is_open:
            self.switch(lambda switcher: switcher.open(options), listing_of(options))
        else:
            self._first_options = options
            self._page.with_games([listing_of(options)], lambda: self._page.enter(self))

    def play_deck(self, deck: decks.Deck, listing: Listing) -> None:
        self.switch(lambda switcher: switcher.play_deck(decks.as_option(deck), listing), listing)

    def forget_undo(self) -> None:
        if self._page.mode is self:
            self.switcher.forget_undo()

    async def _read_journal(self, game: str) -> None:
        """Read the game's results bit by bit while the table waits, for the ending to use."""
        pages = self._page.profile.journal.read_ahead(game)
        while self.setup.game == game:
            await asyncio.sleep(READING_PAUSE)
            if not self._stage.playing and next(pages, True):
                return

    def _hide(self) -> None:
        self._catch_up()
        self.leave()

    def _takes_input(self) -> bool:
        """A press that was meant for an older position than another tab's is refused."""
        is_ready = self._stage.is_open or not self._stage.playing
        return self._page.mode is self and is_ready and not self._catch_up()

    def _switch(self, change: Callable[[Switcher], None]) -> None:
        """If the last game's ending went unseen, tell it."""
        self.leave()
        page, session, narrator = self._page, self.session, self._page.narrator
        is_untold = session.game.result and page.mode is self and self._stage.phase != "over"
        try:
            change(self.switcher)
        except NoRoomError as refusal:
            page.enter(self)
            page.notices.move_on(offers.more_seats(page, refusal, self.switch))
            page.announce_notices()
            return
        page.enter(self)
        if is_untold and self.session.game.id != session.game.id:
            game, show = session.game, show_of(narrator.setup)
            view = game.view(session.eyes)
            ending = Moment[View, Action](view, "over", game.actor, (), result=game.result)

            def words() -> str:
                told = show.at_rest(ending, page.translated(narrator)).status
                return page.text("notice.ended", ending=told)

            page.notices.tell(words)

    def offer_undo(self) -> None:
        """Clear the notices that the last move has outdated, and offer what still stands."""
        if self._page.mode is self:
            self._page.notices.move_on(None if self.is_for_small_children else self._offer())

    def _offer(self) -> Offer | None:
        save, page = self.session.save, self._page
        undo = offers.undo(page, self.switcher, self.switch)
        if undo or self._has_begun or IS_FRAMED or save.evening or save.options:
            return undo
        # The plain address has its own game, so a family would not find its evening there.
        evenings = page.profile.saves.entries(EVENING)
        return offers.waiting_evening(page, evenings[0], self.switch) if evenings else None

    def _tell_refusal(self) -> None:
        page, setup, why = self._page, self.setup, self.switcher.refusal
        if why:
            self.switcher.refusal = ""
            page.notices.tell(lambda: page.text("notice.house", why=page.text_for(setup)(why)))

    def _jump(self, say: str) -> None:
        """Show a position that no single move has led to."""
        self.offer_undo()
        self._stage.jump()
        self._rest(self.scene(), say=say, glide=True)

    def _take_device(self) -> None:
        if self._stage.phase == "handover":
            self.act()

    def _open_todays_deal(self) -> None:
        options = {**game_option(self.setup.listing), "seed": f"{DAY}{dates.today()}"}
        self.switch(lambda switcher: switcher.open(options))
        dialogs.close()

    def _show_deal(self) -> None:
        self._play_from(0, self.setup.people if self._page.narrator.listener else ())

    def _play_from(self, known: int, eyes: Eyes, picked: Key | None = None) -> None:
        session, page, show = self.session, self._page, show_of(self.setup)

        def scenes() -> Iterator[Scene | None]:
            """The person's move is shown first, so that no computer holds up the finger."""
            evening, shown = session.save.evening, len(session.game.events)
            yield from staging.frames(session.game, known, eyes, page.narrator, evening)
            yield from session.think()
            yield from staging.frames(session.game, shown, eyes, page.narrator, evening)
            yield from show.lead_in(self.scene())

        playing = scenes() if self._has_begun else show.after_loading(filter(None, scenes()))
        self._stage.play(playing, known, self.redraw, picked=picked)

    def _rest(self, scene: Scene, *, say: str | None = None, glide: bool = False) -> None:
        # A deal from a link is a detour, so its ending leads back.
        is_detour = scene.phase == "over" and "seed" in self.switcher.options
        waiting = self._page.profile.saves.waiting() if is_detour else []
        find("#go-on").attributes(hidden=not waiting, value=waiting[0].key if waiting else None)
        if scene.phase == "handover" and self._stage.scene and self._stage.scene.view.eyes:
            self.offer_undo()  # the last moves, told again, name the last person's cards
        self._stage.rest(scene, say=say, glide=glide)
        self._report()
        for listener in self.on_rest:
            listener(scene)

    def _report(self) -> None:
        """A result is known before it is shown. It is held back so as not to spoil the ending."""
        if self.session.has_just_ended:
            self.session.has_just_ended = False
            parent_page.game_over(self.session.save)

    def _catch_up(self) -> bool:
        if not self.is_open:
            return False
        ours = self.session
        if not self.switcher.catch_up():
            return False
        if ours.has_just_ended:
            parent_page.game_over(ours.save)
        if self._page.mode is self:
            self._page.enter(self)
            if self.session.save.id != ours.save.id and ours.save.is_unfinished:
                self._page.notices.remark("notice.other-tab")
        return True
