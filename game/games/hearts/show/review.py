"""A finished deal to step through: first the pass, then each trick, with all hands open."""

from collections.abc import Mapping
from enum import Enum, auto
from functools import partial

from ....display import hands
from ....display.buttons import button, page_button
from ....display.presses import Choose
from ....display.scene import Key, Look, Plate, Scene
from ....display.score_sheet import number
from ....engine.seats import Seat
from .. import advice
from ..advice import Mark
from ..rules import Game
from ..table import Table, in_order
from . import looks, placing
from .narrator import Narrator
from .scenes import View, scene_of


class Leave(Enum):
    """The drafts of the buttons that lead out of the review. Any other draft is a step."""

    TO_TRY = auto()
    TO_SHEET = auto()


class Review:
    def __init__(self, game: Game) -> None:
        self.game, self._history = game, advice.history(game)
        self.last_step = len(game.state.tricks)
        # The clearest mark of a step is entered last.
        by_gap = sorted(advice.marks(self._history), key=lambda mark: mark.gap)
        self.marks = {self._step_of(mark.action): mark for mark in by_gap}

    def before_choice(self, step: int) -> Game | None:
        """Return the deal as it stood before the step's marked choice, or else a person's."""
        if mark := self.marks.get(step):
            return self._history[mark.action]
        people = self.game.setup.people
        choices = (n for n, move in enumerate(self.game.actions) if move.by in people)
        return next((self._history[n] for n in choices if self._step_of(n) == step), None)

    def scene(self, step: int, narrator: Narrator) -> Scene:
        view = self._view(step)
        table, order, mark = view.table, narrator.setup.order, self.marks.get(step)
        layout = {seat: self._hand(table, step, narrator, seat) for seat in order}
        layout["trick"] = {}
        status = narrator.text("review.pass" if self.game.state.passed else "hands.title")
        if step:
            trick = table.tricks[-1]
            cards = looks.trick(narrator, trick.leader, trick.cards)
            layout["trick"] = looks.won_by(cards, trick.taker)
            title = narrator.text("review.trick", number=step)
            status = f"{title} · {narrator.trick(trick.taker, trick.points)}"
        if mark:
            hand = layout[mark.move.by]
            for card in mark.advice.cards:
                label = narrator.text("task.hint", cards=narrator.card(card))
                hand[card] = hand[card].offering(None, data_hint=True)._replace(label=label)
        layout["buttons"] = self._buttons(step, narrator)
        return scene_of(view, narrator, layout, status, page="hands")._replace(
            phase="replay",
            hint=_told(mark, narrator) if mark else "" if step else self._summary(narrator),
            place=partial(placing.place_review, layout, order),
            plates=_plates(table.points),
        )

    def _step_of(self, action: int) -> int:
        table = self._history[action].state
        return 0 if table.is_passing else len(table.tricks) + 1

    def _view(self, step: int) -> View:
        game = next(game for game in self._history if len(game.state.tricks) == step)
        return game.view(game.setup.order)

    def _hand(self, table: Table, step: int, narrator: Narrator, seat: Seat) -> looks.Looks:
        if step:
            return hands.looks(seat, in_order(table.hands[seat]))
        return looks.dealt(self.game.state, narrator, seat)

    def _summary(self, narrator: Narrator) -> str:
        if not self.marks:
            return narrator.text("review.no-marks")
        return narrator.text("review.marks", count=len(self.marks))

    def _buttons(self, step: int, narrator: Narrator) -> dict[Key, Look]:
        is_last = step == self.last_step

        def to(name: str, symbol: str, goal: object, is_on: object = True) -> Look:
            press = Choose(goal) if is_on else None
            has_focus = name == ("close" if is_last else "forward")
            words = narrator.text(f"review.{name}")
            return button(words, symbol, press, id=f"review-{name}", data_focus=has_focus)

        marked = sorted(self.marks)
        tip = next((later for later in marked if later > step), min(marked, default=0))
        forward = to("forward", "next", step + 1, not is_last)
        return {
            "back": to("back", "previous", step - 1, step)._replace(gesture="tap"),
            "forward": forward._replace(gesture="tap"),
            "tip": to("tip", "bulb", tip, marked),
            "try": to("try", "play", Leave.TO_TRY, not is_last and self.before_choice(step)),
            "close": to("close", "cross", Leave.TO_SHEET),
        }


def _told(mark: Mark, narrator: Narrator) -> str:
    seat, cards = mark.move.by, narrator.cards(mark.advice.cards)
    if mark.advice.cards[1:]:  # three names would not fit
        better = f"{narrator.text('pass.hint-marked')}."
    else:
        better = narrator.about(seat, "review.better", cards=cards)
    return f"{better} {narrator.reason(mark.advice.reason, seat)}".strip()


def trying(scene: Scene, narrator: Narrator) -> Scene:
    """Return a scene of play that says it is only a try, with a way back to the review."""
    back = page_button(narrator.text("review.trying"), "cross", "review", id="leave-try")
    signs = {**scene.looks["signs"], "match": back._replace(thing="sign")}
    return scene._replace(looks={**scene.looks, "signs": signs})


def tried(view: View, real: Game, narrator: Narrator, seat: Seat) -> Scene:
    """Return the end of a try, which compares a seat's points with those of the real deal."""
    text, order = narrator.text, narrator.setup.order
    layout = {seat: looks.dealt(view.table, narrator, seat) for seat in order}
    back = page_button(text("review.to-review"), "arrow", "review", id="leave-try", data_focus=True)
    layout["buttons"] = {"review": back._replace(thing="primary")}
    now, really = (narrator.points(table.deal_scores[seat]) for table in (view.table, real.state))
    scene = scene_of(view, narrator, layout, text("review.tried", points=now), page="hands")
    hint = text("review.really", points=really)
    return scene._replace(phase="replay", hint=hint, plates=_plates(view.table.deal_scores))


def _plates(scores: Mapping[Seat, int]) -> dict[Seat, Plate]:
    return {seat: Plate(score=points, badge=number(points)) for seat, points in scores.items()}
