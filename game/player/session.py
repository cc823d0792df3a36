"""The game at one address. Every change is applied and saved before anything is shown."""

import os
from typing import NamedTuple

from ..engine import chance, record
from ..engine.record import Game
from ..engine.rules import Action, Draw, HandOn, Setup
from ..engine.seats import Seat, next_seat
from ..engine.view import Eyes
from .address import Options, less, save_name
from .profile import Profile
from .settings import Settings


class Abandoned(NamedTuple):
    """What it takes to undo a new game."""

    options: Options
    game: Game
    settings: Settings


class Session:
    game: Game
    just_dealt: bool

    def __init__(self, profile: Profile, options: Options) -> None:
        self.profile = profile
        self.options = options
        self.holder: Seat | None = None  # who has the device, at a family table
        self.abandoned: list[Abandoned] = []  # since the last move
        self._unconfirmed_result: Game | None = None
        self._opened = False

    def open(self) -> None:
        """Resume or deal, once. Until then nothing is stored, as when a replay link is watched."""
        if self._opened:
            return
        self._opened, seeded = True, "seed" in self.options
        saved = self.profile.load(save_name(self.options))
        if saved and not (saved.state.loser and seeded):
            self._resume(saved)
        else:
            rotation = "you" if seeded else self.profile.next_first()
            self._deal(self._setup(self.options.get("first", rotation)))

    @property
    def phase(self) -> str:
        state = self.game.state
        if state.loser:
            return "over"
        if self.eyes != (state.actor,):
            return "handover"
        return "review" if state.reviewing else "your-turn"

    @property
    def eyes(self) -> Eyes:
        state = self.game.state
        if state.setup.players == 1:
            return state.setup.people
        if len(state.live_people) == 1:
            return state.live_people
        return (self.holder,) if self.holder else ()

    def draw(self, slot: int) -> None:
        self._play(Draw(self.game.state.actor, slot))

    def shuffle(self) -> None:
        # A child may tap this for ever, but the record has to stay loadable.
        if len(self.game.actions) < record.MAX_ACTIONS // 2:
            self._play(chance.shuffle(self.game.state, len(self.game.actions)))

    def hand_on(self) -> None:
        self._play(HandOn(self.game.state.actor))
        self.holder = None

    def take_device(self) -> None:
        self.holder = self.game.state.actor

    def new_game(self) -> None:
        self._leave_for(less(self.options, "seed"), self.profile.settings())

    def change_game(self, name: str, value: str) -> None:
        """Start a game with another level, variant or number of players."""
        before = self.profile.settings()
        options = less(self.options, "seed", name)
        if name != "players":
            self.profile.choose(**{name: value})
        # The address keeps saying what it said, so this game stays apart from the player's own.
        named = value != "1" if name == "players" else options != self.options
        self._leave_for({**options, name: value} if named else options, before)

    def undo(self) -> None:
        self.options, game, settings = self.abandoned.pop()
        self.profile.choose(level=settings.level, variant=settings.variant)
        self._rotate_after(game)
        saved = self.profile.load(save_name(self.options))
        if saved and saved.id == game.id:  # another tab may have played on
            self._resume(saved)
        else:
            self._resume(game)
            self._commit(game)

    def catch_up(self) -> bool:
        """Take over what another tab did at this address. True if the game changed."""
        if self._unconfirmed_result:
            # Two tabs that finish at the same moment overwrite each other's statistics.
            self.profile.count(self._unconfirmed_result)
            self._unconfirmed_result = None
        name = save_name(self.options)
        saved = self._opened and self.profile.changed_elsewhere(name) and self.profile.load(name)
        if not saved or saved == self.game:
            return False
        self._resume(saved)
        self.abandoned.clear()
        return True

    def preferences(self) -> Settings:
        """The stored settings, overruled by the address."""
        stored = self.profile.settings()
        return stored._replace(
            speed=self.options.get("speed", stored.speed),
            lang=self.options.get("lang", stored.lang),
            coach=self.options["coach"] == "1" if "coach" in self.options else stored.coach,
        )

    def prefer(self, name: str, value: object) -> None:
        self.profile.choose(**{name: value})
        self.options = less(self.options, name)

    def _play(self, action: Action) -> None:
        self._commit(self.game.then(action).after_computers())
        self.abandoned.clear()

    def _commit(self, game: Game) -> None:
        # Counted before it is saved: if the tab dies in between, the id prevents a second count.
        if game.state.loser and game.setup.players == 1 and "seed" not in self.options:
            self.profile.count(game)
            self._unconfirmed_result = game
        self.profile.save(save_name(self.options), game)
        self.game = game

    def _leave_for(self, options: Options, settings: Settings) -> None:
        if _is_under_way(self.game):
            self.abandoned.append(Abandoned(self.options, self.game, settings))
        moved = save_name(options) != save_name(self.options)
        self.options = options
        setup = self._setup(next_seat(self.game.setup.first))
        # Moving to an address never destroys a game that waits there.
        waiting = self.profile.load(save_name(options)) if moved else None
        if waiting and (_is_under_way(waiting) or _is_fresh_deal_like(waiting, setup)):
            self._resume(waiting)
        else:
            self._deal(setup)

    def _resume(self, game: Game) -> None:
        self.game, self.holder, self.just_dealt = game.after_computers(), None, False

    def _setup(self, first: Seat) -> Setup:
        defaults = Settings() if "seed" in self.options else self.profile.settings()
        return Setup(
            seed=self.options.get("seed") or os.urandom(8).hex(),
            variant=self.options.get("variant", defaults.variant),
            level=self.options.get("level", defaults.level),
            first=first,
            players=int(self.options.get("players", 1)),
        )

    def _deal(self, setup: Setup) -> None:
        self.holder, self.just_dealt = None, True
        self._commit(record.begin(setup, os.urandom(8).hex()).after_computers())
        self._rotate_after(self.game)
        self.profile.drop_old_saves()

    def _rotate_after(self, game: Game) -> None:
        if "seed" not in self.options:
            self.profile.set_next_first(next_seat(game.setup.first))


def _is_under_way(game: Game) -> bool:
    return not game.state.loser and any(seat in game.state.drawers for seat in game.setup.people)


def _is_fresh_deal_like(game: Game, setup: Setup) -> bool:
    same_kind = (game.setup.variant, game.setup.level) == (setup.variant, setup.level)
    return same_kind and not game.state.loser
