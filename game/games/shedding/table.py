"""The table as events change it, and which cards fit on it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from ...engine.cards import Card, Hand
from ...engine.moves import Event, Faces
from ...engine.seats import Order, Seat
from ...engine.setup import PadRow, Setup
from .cousins import Cousin, rank, suit, suit_and_rank
from .house import cousin_of

# How far a turn has got. Only at its start may a seat draw; later it may end the turn instead.
Step = Literal["start", "drawn", "after-penalty", "adding"]


class Table(NamedTuple):
    cousin: Cousin
    order: Order  # of play; a reverse turns it round
    hands: Mapping[Seat, Faces]  # each in the order in which its cards came
    scores: Mapping[Seat, int]
    stock: Faces = ()  # from the top
    discard: Hand = ()  # from the bottom
    turn: Seat = ""
    wish: str = ""
    penalty: int = 0  # cards that wait to be drawn
    must_wish: bool = False
    step: Step = "start"
    has_called: bool = False
    passes: int = 0  # in a row
    winners: Order = ()  # of this deal

    @property
    def top(self) -> Card:
        return self.discard[-1]

    @property
    def asked_suit(self) -> str:
        """The suit that must be followed. Empty on a joker, which any card may follow."""
        return self.wish or suit(self.discard[-1])

    @property
    def can_draw(self) -> bool:
        return bool(self.stock) or len(self.discard) > 1

    def next_to(self, seat: Seat) -> Seat:
        return self.order[(self.order.index(seat) + 1) % len(self.order)]

    def pad_row(self, setup: Setup) -> PadRow:
        """What each seat has gained in this deal."""
        before = empty_table(setup).scores
        return PadRow.unmarked(tuple(self.scores[seat] - before[seat] for seat in setup.order))

    def known_cards(self, seat: Seat) -> Hand:
        return tuple(filter(None, self.hands[seat]))

    def playable(self) -> Hand:
        """The cards that the seat in turn may play, as far as they are known."""
        return tuple(card for card in self.known_cards(self.turn) if not self.objection(card))

    def objection(self, card: Card) -> str:
        """Why the seat in turn may not play this card of its hand, or nothing if it may."""
        hand = self.hands[self.turn]
        if self.must_wish:
            return "wish-first"
        if self.step == "drawn" and card != hand[-1]:
            return "only-drawn"
        if self.step == "adding" and rank(card) != rank(self.top):
            return "only-same-rank"
        if len(hand) == 1 and not self.cousin.may_finish(card):
            return "not-last"
        return self.mismatch(card)

    def mismatch(self, card: Card) -> str:
        """Why this card does not go on the pile, or nothing if it does."""
        cousin = self.cousin
        its_suit, its_rank = suit_and_rank(card)
        top_suit, top_rank = suit_and_rank(self.discard[-1])
        asked, effect = self.wish or top_suit, cousin.effect(its_rank)
        if self.penalty and not effect.penalty:
            return "penalty"
        if its_suit and not effect.wishes:
            return "" if asked in (its_suit, "") or its_rank == top_rank else "no-match"
        if its_rank == cousin.not_on_itself == top_rank:
            return "not-on-itself"
        if effect.wishes and effect.penalty and not self._is_draw_four_free:
            return "last-resort" if asked in map(suit, self.known_cards(self.turn)) else ""
        return ""

    @property
    def _is_draw_four_free(self) -> bool:
        when = self.cousin.free_draw_four
        return when == "always" or (when == "on-penalty" and self.penalty > 0)

    def after(self, event: Event) -> "Table":
        by, cards = event.by, event.cards
        match event.kind:
            case "turn":
                return self._replace(turn=by, penalty=event.number, step="start", has_called=False)
            case "may-play":
                return self._replace(turn=by, penalty=0, step="after-penalty")
            case "play":
                hand = list(self.hands[by])
                hand.remove(cards[0] if cards[0] in hand else None)
                return self._covered(str(cards[0]), {**self.hands, by: tuple(hand)}, bool(hand))
            case "open":
                return self._covered(str(cards[0]), self.hands, acts=self.cousin.opening_acts)
            case "draw" | "take":  # by choice, or as a penalty
                return self._replace(
                    hands={**self.hands, by: self.hands[by] + cards},
                    stock=self.stock[len(cards) :],
                    step="drawn" if event.kind == "draw" else self.step,
                    has_called=False,
                )
            case "wish":
                return self._replace(wish=event.suit, must_wish=False)
            case "call":
                return self._replace(has_called=True)
            case "reverse":
                return self._replace(order=self.order[::-1])
            case "pass":
                return self._replace(passes=self.passes + 1)
            case "stock" | "reshuffle":
                return self._replace(stock=self.stock + cards, discard=self.discard[-1:])
            case "deal" | "show":
                return self._replace(hands={**self.hands, by: cards})
            case "won":
                return self._replace(
                    winners=(*self.winners, by),
                    scores={**self.scores, by: self.scores[by] + event.number},
                    wish="",
                    penalty=0,
                    must_wish=False,
                    step="start",
                )
        return self

    def _covered(self, card: Card, hands: Mapping[Seat, Faces], acts: bool) -> "Table":
        cousin, effect = self.cousin, self.cousin.effect(rank(card))
        may_add = acts and cousin.adds_same_rank and rank(card) not in cousin.effects
        return self._replace(
            hands=hands,
            discard=(*self.discard, card),
            wish="",
            must_wish=acts and effect.wishes,
            penalty=self.penalty + (effect.penalty if acts else 0),
            step="adding" if may_add else "start",
            passes=0,
        )


def empty_table(setup: Setup) -> Table:
    order = setup.order
    scores = dict(zip(order, setup.scores or [0] * len(order), strict=True))
    return Table(cousin_of(setup), order, dict.fromkeys(order, ()), scores)
