"""A finished game with all cards face up, one move at a time."""

from collections.abc import Iterator
from itertools import accumulate

from ..engine.events import Drew, Shuffled
from ..engine.record import Game
from ..engine.seats import SEATS
from ..engine.view import View
from ..teaching import reasons as advice
from .event_scenes import frames
from .narrator import Narrator
from .scene import Scene, keys

WORTH_A_WORD = 0.05  # by how much a safer card must have been safer


class Replay:
    """Step 0 is the table after the opening pairs, and each move adds a step."""

    def __init__(self, game: Game) -> None:
        self.game = game
        views = list(accumulate(game.events, View.after, initial=View(SEATS)))
        moves = [i for i, event in enumerate(game.events) if isinstance(event, Drew | Shuffled)]
        self.views = [views[index] for index in (*moves, len(game.events))]
        self._odd = game.state.hands[game.state.turn][0]
        self.last_step = len(moves)
        # The steps before a draw that could have been safer, with the odds that were known.
        self.lessons: dict[int, tuple[Drew, tuple[float, ...]]] = {}
        for step, index in enumerate(moves):
            draw = game.events[index]
            if isinstance(draw, Drew) and draw.by == "you" and game.setup.players == 1:
                odds = advice.known_risks(game.setup, self.views[step], draw.giver)
                if odds[draw.slot] - min(odds) >= WORTH_A_WORD:
                    self.lessons[step] = draw, odds

    def scene(self, step: int, narrator: Narrator) -> Scene:
        view, text = self.views[step], narrator.text
        scene = Scene(view, "replay", self._whereabouts(view, narrator), spotlight=self._odd)
        if step in self.lessons:
            draw, odds = self.lessons[step]
            hint = text(
                "replay.lesson",
                slot=draw.slot + 1,
                risk=text.percent(odds[draw.slot]),
                safest=odds.index(min(odds)) + 1,
                least=text.percent(min(odds)),
            )
            picked = keys(view, draw.giver)[draw.slot]
            return scene._replace(hint=hint, mover=draw.by, giver=draw.giver, marks=(picked,))
        if (
            step in (0, self.last_step)
            and self.game.setup.players == 1
            and self.game.setup.ruleset.odd
        ):
            count = len(self.lessons)
            summary = text("replay.lessons", count=count) if count else text("replay.flawless")
            return scene._replace(hint=summary)
        return scene

    def frames_to(self, step: int, narrator: Narrator) -> Iterator[Scene]:
        before = self.views[step - 1]
        events = self.views[step].events[len(before.events) :]
        for scene in frames(before, events, narrator):
            yield scene._replace(phase="replay", spotlight=self._odd)

    def _whereabouts(self, view: View, narrator: Narrator) -> str:
        if view.lost:
            return narrator.sentence(view.lost)
        seat = next(seat for seat in SEATS if self._odd in view.hands[seat])
        slot = view.hands[seat].index(self._odd) + 1
        return narrator.about(seat, "replay.holder", card=narrator.card(self._odd), slot=slot)
