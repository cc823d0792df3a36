"""What lies on the table in a view, and what a press on each thing means."""

from collections.abc import Iterator, Sequence
from html import escape

from ....display import hands
from ....display.buttons import button, hint_button
from ....display.presses import Choose, Consult, Press, Refuse
from ....display.scene import Key, Layout, Look
from ....display.show import Moment
from ....display.take_back import take_back_button
from ....engine.cards import Card
from ....engine.moves import Event, Move, TableView
from ....engine.seats import Seat
from ..cousins import rank, suit
from ..rules import Game
from ..table import Table
from . import prompts, ring, tokens
from .narrator import Narrator

View = TableView[Table]

STOCK = "stock"
PILE_DEPTH = 3  # the cards of a pile that are drawn
KEEP_BUTTON = {"start": "button.no-move", "drawn": "button.keep"}


def hand_of(table: Table, seat: Seat) -> dict[Key, Look]:
    """The seat's hand, sorted by suit and rank, with the wild cards last."""
    cousin = table.cousin

    def place(card: Card) -> tuple[int, int]:
        is_wild = cousin.is_wild(rank(card))
        return 4 if is_wild else cousin.suits.index(suit(card)), cousin.deck.index(card)

    cards = sorted(table.known_cards(seat), key=place) or table.hands[seat]
    return hands.looks(seat, cards, has_copies=True)


def discards_of(table: Table) -> dict[Key, Look]:
    """The cards in sight on the discard pile, from the bottom up."""
    from_the_top = hands.looks("discard", table.discard[: -PILE_DEPTH - 1 : -1], has_copies=True)
    return {key: Look(look.face) for key, look in reversed(from_the_top.items())}


def advice(game: Game) -> Press:
    """The press that shows Hard's move. A call comes with the card that follows it."""
    moves = [game.computer_action("hard")]
    if moves[0].kind == "call":
        moves.append(game.then(moves[0]).computer_action("hard"))
    return Choose(tuple(moves))


class Looks:
    """Lays out a view. Only `legal` moves take a press, and `news` is the event being shown."""

    def __init__(
        self,
        view: View,
        narrator: Narrator,
        news: Event | None = None,
        legal: Sequence[Move] = (),
        hinted: Sequence[Move] = (),
    ) -> None:
        self.table, self.narrator, self.text = view.table, narrator, narrator.text
        self.news, self.legal, self.hinted = news or Event("turn"), legal, hinted
        self.eyes = view.eyes
        self.viewer = view.eyes[0] if view.eyes and not view.table.winners else None
        self.is_their_turn = self.viewer == self.table.turn
        self.takes_presses = self.is_their_turn and bool(legal)
        # The keyboard starts on a wish or a card that fits, but a call has to come before it.
        choices = [move for move in legal if move.kind in ("play", "wish")]
        calls = [move for move in legal if move.kind == "call" and choices]
        self.first = next(iter((*hinted, *calls, *choices, *legal)), None)

    def layout(self, moment: Moment[View, Move] | None = None) -> Layout:
        """Lay everything out. Only a table at rest has a `moment`."""
        table, seats = self.table, self.narrator.setup.order
        looks = {
            **{seat: self._hand(seat) for seat in seats},
            **{f"tray {seat}": dict(self._beside(seat)) for seat in seats},
            STOCK: self._stock(),
            "discard": discards_of(table),
            "signs": dict(self._signs()),
        }
        if table.must_wish and self.is_their_turn:
            looks["wishes"] = {f"wish {suit}": self._wish(suit) for suit in table.cousin.suits}
        if self.viewer:
            looks[f"tools {self.viewer}"] = dict(self._tools(moment))
        return looks

    def _offering(self, look: Look, kind: str, *what: str, otherwise: Press = None) -> Look:
        move = Move(self.table.turn, kind, what)
        look = look._replace(stays_button=True)
        if move not in self.legal:
            return look._replace(press=otherwise if self.takes_presses else None)
        is_hinted, is_first = move in self.hinted, move == self.first
        return look.offering(move, kind, data_hint=is_hinted, data_focus=is_first)

    def _hand(self, seat: Seat) -> dict[Key, Look]:
        hand, is_own = hand_of(self.table, seat), seat == self.viewer
        return {key: self._own_card(key, look) for key, look in hand.items()} if is_own else hand

    def _own_card(self, key: Key, look: Look) -> Look:
        table, narrator, card = self.table, self.narrator, look.face
        if not (card and self.is_their_turn and self.news.kind in ("turn", "call", "draw")):
            return look._replace(stays_button=True)
        if not table.objection(card):
            return self._offering(look._replace(attributes={"data_fits": "yes"}), "play", card)
        if not table.must_wish:
            label = self.text("table.no-fit", card=narrator.card(card))
            look = look._replace(label=label, attributes={"data_fits": "no"})
        why = Refuse(prompts.why_not(table, card, narrator), (key,))
        return self._offering(look, "play", card, otherwise=why)

    def _stock(self) -> dict[Key, Look]:
        table, text = self.table, self.text
        why = prompts.why_not_draw(table, self.narrator)
        label = prompts.draw_label(table, self.narrator)
        top = Look(
            label=f"{label}. {text('table.stock', count=len(table.stock))}",
            thing="" if table.stock else "card empty",
            drawing=tokens.ROUND if table.can_draw and not table.stock else "",
        )
        top = self._offering(top, "draw", otherwise=Refuse(why, (STOCK,)))
        under = range(min(len(table.stock) - 1, PILE_DEPTH))
        return {**{(STOCK, depth): Look() for depth in under}, STOCK: top}

    def _signs(self) -> Iterator[tuple[Key, Look]]:
        table, narrator, text = self.table, self.narrator, self.text
        if not table.winners:
            yield "direction", self._ring()
        if table.penalty:
            yield "penalty", Look(drawing=tokens.of_sign(f"+{table.penalty}"), thing="penalty")
        if table.wish:
            label = text("table.wish", suit=narrator.suit(table.wish))
            yield "wish", Look(label=label, drawing=tokens.of_suit(table.wish), thing="wish")
        if Move(table.turn, "keep") in self.legal:
            words = text(KEEP_BUTTON.get(table.step, "button.done"))
            yield "keep", self._offering(button(words, "arrow", None, thing="keep"), "keep")

    def _ring(self) -> Look:
        table, order = self.table, self.narrator.setup.order
        if len(order) == 2 or not (table.turn and self.eyes):
            return Look(drawing=ring.drawing(), thing="direction")
        following, is_clockwise = table.next_to(table.turn), table.order == order
        bearings = ring.bearings(order, self.eyes[0])
        arrow = ring.drawing(bearings[table.turn], bearings[following], is_clockwise=is_clockwise)
        label = self.text("table.next", name=self.narrator.name(following))
        turned = {"data_reversed": not is_clockwise}
        return Look(label=label, attributes=turned, drawing=arrow, thing="direction")

    def _wish(self, suit: str) -> Look:
        look = Look(label=self.narrator.suit(suit), drawing=tokens.of_suit(suit), thing="wish")
        return self._offering(look._replace(attributes={"data_suit": suit}), "wish", suit)

    def _beside(self, seat: Seat) -> Iterator[tuple[Key, Look]]:
        table, held = self.table, len(self.table.hands[seat])
        if held and not table.known_cards(seat):
            count, is_last = tokens.of_sign(str(held)), {"data_last": held == 1}
            yield f"count {seat}", Look(attributes=is_last, drawing=count, thing="count")
        if (self.news.kind, self.news.by) == ("skip", seat):
            yield f"skipped {seat}", Look(drawing=tokens.of_sign("skip"), thing="skipped")
        if seat in table.winners:
            yield f"star {seat}", Look(drawing=tokens.STAR, thing="star")
        if table.has_called and seat == table.turn and not self.is_their_turn and held:
            words = f'<b aria-hidden="true">{escape(self.narrator.call)}</b>'
            yield f"bubble {seat}", Look(drawing=words, thing="bubble")

    def _tools(self, moment: Moment[View, Move] | None) -> Iterator[tuple[Key, Look]]:
        table, text = self.table, self.text
        if table.cousin.call:
            has_called = table.has_called and self.is_their_turn
            look = button(self.narrator.call, "speech", None, thing="call", data_called=has_called)
            is_early = table.cousin.call == "yourself" and not has_called
            why = Refuse(text("why.wish-first" if table.must_wish else "why.call"))
            if is_early or has_called:
                yield "call", self._offering(look, "call", otherwise=why if is_early else None)
        yield from take_back_button(text, self.narrator.setup, moment).items()
        yield "hint", hint_button(text, Consult(advice) if self.takes_presses else None)
