"""One game as people play it. A move is saved before it is shown, and before a computer thinks."""

from collections.abc import Generator, Iterator
from typing import Any, Literal

from ..engine.protocol import Action
from ..engine.record import AnyGame
from ..engine.seats import Eyes, Seat
from . import dealing, par, results, trails
from .profile import Profile
from .save_format import Save


class Session:
    def __init__(self, profile: Profile, save: Save) -> None:
        self._profile = profile
        self.save = save
        self.viewer: Seat | None = None  # who has the device, or peeks on a flat table
        self.draft: object = None  # a half-made choice, which only the game understands
        self.has_just_ended = False  # in this tab, and the page has yet to pass that on
        self.only_watches = False  # another tab made the last move, and tells how it ends
        self._has_unsaved_moves = False
        self._sitting = dealing.short_name()
        self._hinted: AnyGame | None = None  # the position of the last hint
        self._par_work: dict[int, Generator[None, None, int]] = {}  # by the number of the deal

    @property
    def game(self) -> AnyGame:
        return self.save.game

    @property
    def is_for_small_children(self) -> bool:
        return self.save.options.get("small") == "1"

    @property
    def phase(self) -> Literal["your-turn", "handover", "over"]:
        game = self.game
        if game.result:
            return "over"
        has_secrets = game.setup.device == "pass" and game.keepers
        return "handover" if has_secrets and self.eyes != (game.actor,) else "your-turn"

    @property
    def eyes(self) -> Eyes:
        """The seats whose cards are seen. Of open hands, the one in turn or next comes first."""
        game, setup = self.game, self.game.setup
        if setup.device == "open":
            return tuple(seat for seat in setup.circle_from(game.actor) if seat in setup.people)
        keepers = game.keepers if setup.players > 1 else setup.people
        if setup.device == "pass" and len(keepers) == 1:
            return keepers
        return (self.viewer,) if self.viewer else ()

    def take_device(self) -> None:
        self.viewer = self.game.actor

    def act(self, *actions: Action) -> None:
        """Make a person's move. Several actions are made as one."""
        game = self.game
        for action in actions:
            game = game.then(action)
        if game.setup.device == "flat" or game.setup != self.game.setup:
            self.viewer = None
        self._go_on_with(game)

    def rewind(self, actions: int) -> None:
        """Take moves back. An ending that is taken back counts no longer."""
        had_ended = self.game.result
        self._go_on_with(self.game.rewound(actions))
        if had_ended:
            self._profile.journal.add(results.without_result(self.save))

    def choose(self, draft: object, kept: str | None = None) -> None:
        """Hold a half-made choice. What is to be `kept` of it is stored."""
        self.draft = draft
        if kept not in (None, self.save.kept_draft):
            self.amend(kept_draft=kept)

    def work_on_par(self) -> bool:
        """Do one short step towards a missing par. Return False if none is missing."""
        self._plan_par()
        if not self._par_work:
            return False
        deal = min(self._par_work)
        try:
            next(self._par_work[deal])
        except StopIteration as done:
            del self._par_work[deal]
            self._note_par(deal, done.value)
        return True

    def count_hint(self) -> None:
        """Note that a hint was asked for. Asking again before the next move adds nothing."""
        if self._hinted is not self.game:
            self._hinted = self.game
            self.amend(hints=self.save.hints + 1)

    def think(self) -> Iterator[None]:
        """Make the computers' moves, with a pause after each. It may be left and begun again."""
        while self.game.waits_for_computer:
            self.save = self.save._replace(game=self.game.then(self.game.computer_action()))
            self._has_unsaved_moves = True
            self.has_just_ended = bool(self.game.result) and not self.only_watches
            yield
        if self._has_unsaved_moves:
            self._has_unsaved_moves = False
            self.commit(self.save)
        if self.game.setup.device == "pass" and self.viewer != self.game.actor:
            self.viewer = None

    def play_on(self) -> None:
        """Make the computers' moves, until a person must act or the game is over."""
        for _ in self.think():
            pass

    def commit(self, save: Save) -> None:
        """Store a deal or a move, and the result if that has ended the game."""
        if save.game.result:
            # The result comes first. If the tab dies in between, its id prevents a second count.
            line, journal = results.line_of(save), self._profile.journal
            journal.add(line)
            save = save._replace(best=journal.best(line) if line.effort else 0)
        self.save = self._profile.saves.put(save)

    def amend(self, **fields: Any) -> None:
        """Change and store what the save holds besides the game."""
        self.save = self._profile.saves.put(self.save._replace(**fields))

    def _plan_par(self) -> None:
        deal = self.game.setup.deal_number
        if par.applies(self.game.setup) and deal not in (*self.save.pars, *self._par_work):
            self._par_work[deal] = par.working_out(self.game)

    def _note_par(self, deal: int, points: int) -> None:
        """Note a deal's par. In the midst of a deal, it is stored only with the next move."""
        self.save = self.save._replace(pars={**self.save.pars, deal: points})
        if par.points_of(self.game) is None or self._par_work:
            return
        self.amend()
        journal, game = self._profile.journal, self.game
        for line in journal.results(game.setup.game) if game.result else ():
            if line.id == game.id and line.trail == self.save.trail and "par" not in line.facts:
                journal.add(results.with_par(line, self.save))

    def _go_on_with(self, game: AnyGame) -> None:
        self._plan_par()  # the next deal of a match leaves this one's cards behind
        trail = self.save.trail
        if game.setup == self.game.setup:  # else it is only the next deal, the same everywhere
            trail = trails.after_move(trail, self._sitting)
        self.commit(self.save._replace(game=game, trail=trail, undo=(), kept_draft=""))
        self.draft, self.has_just_ended, self.only_watches = None, bool(game.result), False


class UnsavedSession(Session):
    """Play that counts nowhere."""

    def commit(self, save: Save) -> None:
        self.save = save

    def amend(self, **fields: Any) -> None:
        self.save = self.save._replace(**fields)
