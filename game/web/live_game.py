"""The player's own game. The session applies and saves a move, and then the stage shows it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

from pyscript import document, window

from .. import decks
from ..display.scene import Scene
from ..display.show import Moment, show_of
from ..engine.protocol import Action, View
from ..games import Listing
from ..player import people
from ..player.address import GAME_OPTIONS, Options, less, listing_of, only
from ..player.chairs import Chair
from ..player.dealing import NoRoomError
from ..player.save_format import Entry
from ..player.saves import EVENING
from ..player.session import Session
from ..player.switcher import Switcher, shown_in_frame
from . import bundles, offers, parent_page
from .dom import IS_FRAMED, find, listen
from .idle_work import IdleWork
from .notices import Offer
from .page import Page
from .playing import Playing
from .presses import on_press


class LiveGame(Playing):
    name = "game"

    def __init__(self, page: Page, options: Options) -> None:
        super().__init__(page)
        self._first_options = only(options, *GAME_OPTIONS)
        self._has_begun = False
        self._idle_work = IdleWork(page.stage, self._is_waiting_with, self.redraw)
        self.class_link: Options = {}  # the address of the deck that came by link, to go back to
        self.on_rest: list[Callable[[Scene], None]] = []
        on_press("continue", lambda _: self._continue())
        for moment in ("storage", "pageshow"):
            listen(window, moment, lambda _: self._catch_up())
        listen(window, "pagehide", lambda _: self._hide())
        # A phone may close a hidden page without another word.
        listen(document, "visibilitychange", lambda _: page.profile.store.retry())

    @cached_property
    def switcher(self) -> Switcher:
        """The switcher, made when first needed, so that watching a link stores nothing."""
        return Switcher(self._page.profile, self._first_options, framed=IS_FRAMED)

    @property
    def session(self) -> Session:
        return self.switcher.session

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
        """The games whose code the first game on the table may need."""
        options = self._first_options
        shown = shown_in_frame(self._page.profile, options) if IS_FRAMED else options
        return [listing_of(options), listing_of(shown)]

    @property
    def chairs(self) -> Sequence[Chair]:
        return people.dressed(self.session.save.chairs, self._page.profile.people())

    def address(self) -> tuple[Options, str]:
        return self.switcher.options if self.is_open else self._first_options, ""

    def begin(self) -> None:
        self.offer_undo()
        self._tell_refusal()
        if self.switcher.just_dealt:
            self.switcher.just_dealt = False
            self._play_from(0, self.session.eyes)
        else:
            self._stage.jump()
            self.redraw()
        if not self._has_begun:
            self._has_begun = True
            parent_page.ready()
        self._idle_work.read_ahead(self._page.profile.journal, self.setup.game)

    def leave(self) -> None:
        if self.is_open:
            self.session.play_on()
            self._report()

    def switch(self, change: Callable[[Switcher], None], needs: Listing | None = None) -> None:
        """Put another game on the table, which `needs` its code if it may be of another kind."""

        def change_and_note(switcher: Switcher) -> None:
            before = switcher.listing
            change(switcher)
            if switcher.listing is not before:
                self._page.navigation.step_on()

        self._switch_with([needs] if needs else [], change_and_note)

    def open(self, options: Options) -> None:
        self.switch(lambda switcher: switcher.open(options), listing_of(options))

    def change_game(self, listing: Listing, variant: str = "") -> None:
        self.switch(lambda switcher: switcher.change_game(listing, variant=variant), listing)

    def change_setting(self, name: str, value: str) -> None:
        """Deal a new game with this choice, since the rules are fixed once a game is dealt."""
        self.switch(lambda switcher: switcher.change_setting(name, value))

    def go_on_with(self, entry: Entry) -> None:
        self.switch(lambda switcher: switcher.go_on_with(entry), entry.setup.listing)

    def holds(self, entry: Entry) -> bool:
        """Whether this save is the player's current game."""
        return self.is_open and entry.id == self.session.save.id

    def return_to(self, options: Options) -> None:
        """Go to the game that Back or Forward has led to, and add no entry to the history."""
        self._switch_with([listing_of(options)], lambda switcher: switcher.return_to(options))

    def new_game(self) -> None:
        self.switch(Switcher.new_game)
        if self.session.save.is_unfinished and not self._stage.playing:
            self._page.notices.remark("notice.resumed")

    def come_back(self) -> None:
        """Leave a replay or a puzzle for the game that was played last."""
        if not self.is_open and not self._first_options:
            last = self._page.profile.saves.last_played()
            self._first_options = dict(last.options if last else {})
        self._page.arrivals.onto_table(self.first_games(), lambda: self._page.enter(self))

    def open_deck(self, deck: decks.Deck) -> None:
        """Play the deck that a link has brought."""
        options = {**less(self.address()[0], "variant"), "deck": decks.as_option(deck)}
        if not listing_of(options).takes_own_decks:
            options = only(options, "deck")
        self.class_link = options
        if self.is_open:
            self.open(options)
        else:
            self._first_options = options
            self._page.arrivals.onto_table([listing_of(options)], lambda: self._page.enter(self))

    def play_deck(self, deck: decks.Deck, listing: Listing) -> None:
        self.switch(lambda switcher: switcher.play_deck(decks.as_option(deck), listing), listing)

    def forget_undo(self) -> None:
        if self._page.mode is self:
            self.switcher.forget_undo()

    def _is_waiting_with(self, session: Session) -> bool:
        return self._page.mode is self and self.session is session and not self._stage.playing

    def _takes_input(self) -> bool:
        """Whether a press counts. It does not if another tab has moved on meanwhile."""
        return super()._takes_input() and not self._catch_up()

    def _moved(self) -> None:
        self.offer_undo()

    def _dealt_again(self) -> None:
        self.switcher.just_dealt = True
        self._page.enter(self)

    def _to_play(self, scenes: Iterator[Scene | None]) -> Iterable[Scene | None]:
        shorten = show_of(self.setup).after_loading
        return scenes if self._has_begun else shorten(filter(None, scenes))

    def _continue(self) -> None:
        if self._stage.phase == "handover" and isinstance(mode := self._page.mode, Playing):
            mode.act()

    def _hide(self) -> None:
        self._catch_up()
        self.leave()

    def _switch_with(self, needed: list[Listing], change: Callable[[Switcher], None]) -> None:
        """Make the change once the code of every game that it may lead to has arrived."""
        games = [*needed, *self.switcher.games_in_reach()]
        self._page.arrivals.onto_table(games, lambda: self._switch(change))

    def _switch(self, change: Callable[[Switcher], None]) -> None:
        """Make the change, and tell the last game's ending if that went unseen."""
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
            offer = None if self.is_for_small_children else self._offer()
            is_opening = not (self._has_begun and self.session.save.is_begun)
            voice = offers.doubtful_voice(self._page) if is_opening else None
            self._page.notices.move_on(offer or voice)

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

    def _rest(self, scene: Scene, *, say: str | None = None, glide: bool = False) -> None:
        # A deal from a link is a detour, so its ending leads back.
        is_detour = scene.phase == "over" and "seed" in self.switcher.options
        waiting = self._page.profile.saves.waiting() if is_detour else []
        find("#go-on").attributes(hidden=not waiting, value=waiting[0].key if waiting else None)
        if scene.phase == "handover" and self._stage.scene and self._stage.scene.view.eyes:
            self.offer_undo()  # the last moves, told again, name the last person's cards
        self._offer_next_games(scene)
        super()._rest(scene, say=say, glide=glide)
        self._report()
        self._idle_work.work_on_par(self.session)
        for listener in self.on_rest:
            listener(scene)

    def _offer_next_games(self, scene: Scene) -> None:
        def pick(listing: Listing, variant: str) -> None:
            """Go on with no new entry in the browser's history: an evening is one stop there."""
            self._switch_with([listing], lambda switcher: switcher.next_game(listing, variant))

        if scene.phase == "over" and self.session.save.is_unfinished:
            from . import next_games  # only now, so that a game starts sooner

            next_games.offer(self._page, self.switcher, pick)
        else:
            find("#next-games").children()

    def _report(self) -> None:
        """Tell the parent page of a result. That waits until now so as not to spoil the ending."""
        if self.session.has_just_ended:
            self.session.has_just_ended = False
            parent_page.game_over(self.session.save)

    def _catch_up(self) -> bool:
        if not self.is_open:
            return False
        if missing := bundles.missing(self.switcher.games_in_reach()):
            self._page.arrivals.then(missing, self._catch_up)
            return True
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
