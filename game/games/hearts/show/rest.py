"""The table while it waits for a person to pass or to play, and what each press then means."""

from typing import NamedTuple

from ....display.buttons import button, hint_button
from ....display.presses import Choose, Consult, Press, Refuse
from ....display.scene import Scene
from ....display.show import Moment
from ....display.take_back import take_back_button
from ....engine.cards import Card, Hand
from ....engine.moves import Move
from .. import bits
from ..advice import Advice, advise
from ..rules import PASS_SIZE, Game
from ..table import in_order
from . import looks
from .ending import after_deal
from .narrator import Narrator
from .scenes import View, giver_of, layout, scene_of


class Draft(NamedTuple):
    chosen: Hand = ()  # to be passed
    advice: Advice = Advice((), None)
    looks_back: bool = False  # at the last trick


def at_rest(moment: Moment[View, Move], narrator: Narrator) -> Scene:
    if moment.view.table.is_played_out:
        return after_deal(moment, narrator)
    if moment.phase == "handover":
        covered = layout(moment.view, narrator)
        del covered["buttons"]
        return scene_of(moment.view, narrator, covered, "")._replace(phase="handover")
    return Turn(moment, narrator).scene()


class Turn:
    def __init__(self, moment: Moment[View, Move], narrator: Narrator) -> None:
        self._moment, self._narrator, self._text = moment, narrator, narrator.text
        self._table = moment.view.table
        self._seat, self._hand = moment.actor, in_order(self._table.hands[moment.actor])
        kept = [card for card in dict.fromkeys(moment.kept_draft.split()) if card in self._hand]
        chosen = tuple(kept[:PASS_SIZE]) if self._table.is_passing else ()
        self._draft = moment.draft_or(Draft(chosen))
        self._looks = layout(moment.view, narrator)

    def scene(self) -> Scene:
        status, hint = self._passing() if self._table.is_passing else self._playing()
        self._looks["buttons"] |= {
            **take_back_button(self._text, self._table.setup, self._moment, whole_turn=False),
            "hint": hint_button(self._text, Consult(self._advise)),
        }
        if (advice := self._draft.advice).cards and not self._draft.looks_back:
            status = self._text("pass.hint-marked") if advice.cards[1:] else self._tip(advice)
            hint = self._narrator.reason(advice.reason, self._seat)
        view, chosen = self._moment.view, self._draft.chosen
        scene = scene_of(view, self._narrator, self._looks, status, laid_out=chosen)
        return scene._replace(phase="your-turn", hint=hint, mover=self._seat)

    def _passing(self) -> tuple[str, str]:
        table, chosen, text = self._table, self._draft.chosen, self._text
        for card in self._hand:
            press = self._choosing(card)
            move = "choose" if isinstance(press, Choose) else ""
            self._offer_card(card, press, move, aria_pressed=card in chosen)
        ready = Move(self._seat, "pass", in_order(chosen)) if len(chosen) == PASS_SIZE else None
        words, move = text(f"pass.{table.direction}"), "pass" if ready else ""
        send = button(words, "up", ready, move, "primary", data_direction=table.direction)
        self._looks["passing"] = {**looks.passing_places(table), "pass": send}
        receiver = self._narrator.name(table.receiver(self._seat))
        status = self._narrator.about(self._seat, "pass.task", receiver=receiver)
        if table.is_first_deal and not chosen:
            return status, text("pass.aim")
        return status, text("pass.change") if chosen else ""

    def _choosing(self, card: Card) -> Press:
        draft, text = self._draft, self._text
        if card in draft.chosen:
            chosen = tuple(other for other in draft.chosen if other != card)
        elif len(draft.chosen) < PASS_SIZE:
            chosen = (*draft.chosen, card)
        else:
            return Refuse(text("why.three-only"), (card,), draft)
        say = text("pass.count", number=len(chosen))
        return Choose(draft._replace(chosen=chosen), say, kept=" ".join(chosen))

    def _playing(self) -> tuple[str, str]:
        table, narrator, legal = self._table, self._narrator, self._moment.legal
        fitting = [card for card in self._hand if Move(self._seat, "play", (card,)) in legal]
        for card in self._hand:
            if card in fitting:
                self._offer_card(card, Move(self._seat, "play", (card,)), "play")
            else:
                label = self._text("label.barred", card=narrator.card(card))
                draft = Draft(advice=self._draft.advice)
                why = Refuse(narrator.why_not(table, card), (card,), draft)
                self._offer_card(card, why, "", data_fits="no", aria_label=label, tabindex="-1")
        if table.tricks and (looking_back := self._looking_back()):
            return looking_back
        if (finish := Move(self._seat, "finish")) in legal:
            skip = button(self._text("trick.finish"), "skip-ahead", finish, "finish", "primary")
            self._looks["skipping"] = {"finish": skip}
        return narrator.task(table), self._news()

    def _looking_back(self) -> tuple[str, str] | None:
        """Offer the last trick. If the draft asks for it, show it and return its two captions."""
        last, is_on, narrator = self._table.tricks[-1], self._draft.looks_back, self._narrator
        cards = looks.trick(narrator, last.leader, last.cards)
        told = " ".join(f"{look.label}." for look in cards.values())
        taken = narrator.trick(last.taker, last.points)
        say = narrator.task(self._table) if is_on else f"{told} {taken}"
        toggle = Choose(self._draft._replace(looks_back=not is_on), say)
        buttons = self._looks["buttons"]
        buttons["last trick"] = buttons["last trick"].offering(toggle, aria_pressed=is_on)
        if not is_on:
            return None
        self._looks["trick"] = {}
        self._looks["last-trick"] = looks.won_by(cards, last.taker)
        return self._text("trick.last"), taken

    def _news(self) -> str:
        table, narrator = self._table, self._narrator
        if not table.has_points_in_play:
            return self._text("trick.no-points")
        if self._has_seen_hearts_break():
            return self._text("trick.broken")
        # A first deal teaches why, and among several people the trick may have gone unseen.
        if table.tricks and (table.is_first_deal or not narrator.listener):
            last = table.tricks[-1]
            return narrator.about(last.taker, "trick.went", suit=narrator.suit_of(last.cards[0]))
        if table.tricks:
            return ""
        if table.received:
            return self._text("pass.new", giver=narrator.name(giver_of(table, self._seat)))
        return self._text("pass.aim" if table.is_first_deal else "pass.none")

    def _has_seen_hearts_break(self) -> bool:
        """Whether hearts were broken since the seat's last move."""
        table, recent = self._table, self._narrator.recent(self._moment.view, self._seat)
        new = bits.set_of(tuple(event.cards[0] for event in recent if event.kind == "play"))
        return table.hearts_are_broken and not table.gone & table.breakers & ~new

    def _advise(self, game: Game) -> Press:
        advice = advise(game)
        say = f"{self._tip(advice)}. {self._narrator.reason(advice.reason, self._seat)}"
        return Choose(Draft(self._draft.chosen, advice), say.strip())

    def _tip(self, advice: Advice) -> str:
        key = "pass.hint" if self._table.is_passing else "task.hint"
        return self._text(key, cards=self._narrator.cards(advice.cards))

    def _offer_card(self, card: Card, press: Press, move: str, **more: str | bool) -> None:
        hand, is_hinted = self._looks[self._seat], card in self._draft.advice.cards
        hand[card] = hand[card].offering(press, move, data_hint=is_hinted, **more)
