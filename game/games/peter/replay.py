"""A finished game with all cards face up, one move at a time."""

from collections.abc import Iterator

from ...engine.events import Drew, Shuffled
from ...engine.variants import ruleset
from ...engine.view import View, view_of
from ...teaching.odds import ROUNDING
from .lessons import lessons
from .rules import Game
from .show.frames import pictures
from .show.narrator import Narrator
from .show.picture import Picture, keys


class Replay:
    """A game in steps. Step 0 is the table after the opening pairs, and each move adds one."""

    def __init__(self, game: Game) -> None:
        self.game = game
        moves = [i for i, event in enumerate(game.events) if isinstance(event, Drew | Shuffled)]
        self._events_by = [*moves, len(game.events)]  # how many have happened, at each step
        self._odd = game.state.hands[game.state.turn][0]
        self.last_step = len(moves)
        # The steps before a draw that could have been safer, with the odds that were known.
        self.lessons = lessons(game)

    def view(self, step: int) -> View:
        return view_of(self.game.events[: self._events_by[step]], self.game.setup.order)

    def picture(self, step: int, narrator: Narrator) -> Picture:
        view, text, setup = self.view(step), narrator.text, self.game.setup
        status = self._whereabouts(view, narrator)
        picture = Picture(view, "replay", status, spotlight=self._odd, numbered=(self._odd,))
        if step in self.lessons:
            return self._with_lesson(picture, *self.lessons[step], narrator)
        is_judged = setup.players == 1 and setup.device == "pass" and ruleset(setup).odd
        if step in (0, self.last_step) and is_judged:
            count = len(self.lessons)
            summary = text("replay.lessons", count=count) if count else text("replay.flawless")
            return picture._replace(hint=summary)
        return picture

    def frames_to(self, step: int, narrator: Narrator) -> Iterator[Picture]:
        events = self.game.events[self._events_by[step - 1] : self._events_by[step]]
        for picture in pictures(self.view(step - 1), events, narrator, watching=True):
            yield picture._replace(phase="replay", spotlight=self._odd, held_out=None)

    def _with_lesson(
        self, picture: Picture, draw: Drew, odds: tuple[float, ...], narrator: Narrator
    ) -> Picture:
        """The picture with a word on the safest card, which by bad luck may be the odd one."""
        hand, text = keys(picture.view, draw.giver), narrator.text
        safest = [slot for slot, risk in enumerate(odds) if risk <= min(odds) + ROUNDING]
        slot = min(safest, key=lambda slot: hand[slot] == self._odd)
        hint = narrator.about_odd(
            "replay.lucky" if hand[slot] == self._odd else "replay.lesson",
            slot=draw.slot + 1,
            risk=text.percent(odds[draw.slot]),
            safest=slot + 1,
            least=text.percent(odds[slot]),
        )
        return picture._replace(
            hint=hint,
            mover=draw.by,
            giver=draw.giver,
            marks=(hand[draw.slot],),
            numbered=(*picture.numbered, hand[draw.slot], hand[slot]),
        )

    def _whereabouts(self, view: View, narrator: Narrator) -> str:
        if view.lost:
            return narrator.sentence(view.lost)
        seat = next(seat for seat, hand in view.hands.items() if self._odd in hand)
        slot = view.hands[seat].index(self._odd) + 1
        return narrator.about(seat, "replay.holder", card=narrator.card(self._odd), slot=slot)
