"""One game as people play it. Every move is applied and saved before anything is shown."""

from typing import Literal, NamedTuple

from ..engine import chance, record, rules
from ..engine.cards import Card, Hand, without
from ..engine.record import Game
from ..engine.rules import Action, Arrange, Bait, Draw, HandOn, Lay, Shuffle
from ..engine.seats import Seat
from ..engine.view import Eyes
from .profile import Profile
from .saves import Save

Waiting = Literal["your-turn", "pairing", "review", "handover", "over"]


class Arrangement(NamedTuple):
    """How a person has laid out their hand. It enters the record when they hand on."""

    hand: Hand
    bait: Card | None = None


class Session:
    def __init__(self, profile: Profile, save: Save) -> None:
        self._profile = profile
        self.save = save._replace(game=save.game.after_computers())
        self.holder: Seat | None = None  # who has the device, or peeks on a flat table
        self.arrangement: Arrangement | None = None

    @property
    def game(self) -> Game:
        return self.save.game

    @property
    def phase(self) -> Waiting:
        state = self.game.state
        if state.loser:
            return "over"
        if state.setup.device == "pass" and self.eyes != (state.actor,):
            return "handover"
        return "pairing" if state.pairing else "review" if state.reviewing else "your-turn"

    @property
    def eyes(self) -> Eyes:
        state = self.game.state
        if state.setup.device == "pass":
            if state.setup.players == 1:
                return state.setup.people
            if len(state.live_people) == 1:
                return state.live_people
        return (self.holder,) if self.holder else ()

    def may(self, kind: type[Action], seat: Seat | None = None) -> bool:
        state = self.game.state
        return self.phase != "handover" and kind in rules.allowed(state, seat or state.actor)

    def draw(self, slot: int) -> None:
        self._play(Draw(self.game.state.actor, slot))

    def is_pair(self, one: Card, other: Card) -> bool:
        legal = set(rules.legal_actions(self.game.state, self.game.state.actor))
        return any(Lay(self.game.state.actor, two) in legal for two in ((one, other), (other, one)))

    def lay(self, one: Card, other: Card) -> None:
        self._play(Lay(self.game.state.actor, (one, other)))

    def shuffle(self, seat: Seat | None = None) -> None:
        state, self.arrangement = self.game.state, None
        if self._has_room():
            self._play(
                chance.shuffle(state, state.tick)
                if self.may(Shuffle, seat)
                else chance.rearrangement(state, seat or state.actor, len(self.game.actions))
            )

    def move_card(self, card: Card, slot: int) -> None:
        now = self._arranged()
        others = without(now.hand, card)
        self.arrangement = now._replace(hand=(*others[:slot], card, *others[slot:]))

    def hold_higher(self, card: Card) -> None:
        """Or lower again, if it is the bait already."""
        now = self._arranged()
        self.arrangement = now._replace(bait=None if card == now.bait else card)

    def hand_on(self) -> None:
        state, (hand, bait) = self.game.state, self._arranged()
        seat, held, actions = state.actor, state.hands[state.actor], list[Action]()
        if hand != held and self._has_room():
            actions.append(Arrange(seat, tuple(map(held.index, hand))))
        if bait and self._has_room():
            actions.append(Bait(seat, hand.index(bait)))
        self._play(*actions, HandOn(seat))
        self.holder = None

    def take_device(self) -> None:
        self.holder = self.game.state.actor

    def commit(self, save: Save, *, follows: str | None = None) -> None:
        self.save, game = save, save.game
        # Counted before it is saved: if the tab dies in between, the id prevents a second count.
        if game.state.loser and game.setup.players == 1 and "seed" not in save.options:
            self._profile.count(game)
        self._profile.saves.put(save, follows=follows)

    def _play(self, *actions: Action) -> None:
        game = self.game
        for action in actions:
            game = game.then(action)
        self.commit(self.save._replace(game=game.after_computers(), undo=()))
        self.arrangement = None
        if self.game.setup.device == "flat" or self.holder != self.game.state.actor:
            self.holder = None

    def _arranged(self) -> Arrangement:
        return self.arrangement or Arrangement(self.game.state.hands[self.game.state.actor])

    def _has_room(self) -> bool:
        """A child may shuffle for ever, but the record has to stay loadable."""
        return len(self.game.actions) < record.MAX_ACTIONS // 2
