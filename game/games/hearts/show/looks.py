"""The cards and tokens of Hearts as they lie in a view, before any of them takes a press."""

from collections.abc import Iterator
from html import escape

from ....display import hands
from ....display.card_svg import SUIT_SHAPES
from ....display.markup import icon
from ....display.scene import Attributes, Key, Look
from ....display.score_sheet import number, scorepad_button
from ....engine.cards import Card, Hand, suit
from ....engine.seats import Seat
from .. import bits
from ..rules import playable
from ..table import Table, in_order
from .narrator import Narrator

Looks = dict[Key, Look]

# The two halves of a heart, which the styles can part.
HALVES = (
    '<path d="M0 9.5c-3-4.5-9.5-8-9.5-13.5c0-6 7.8-7.2 9.5-1.4l-2 3.4l3.5 3l-2.5 3.5z"/>'
    '<path d="M0 9.5c3-4.5 9.5-8 9.5-13.5c0-6-7.8-7.2-9.5-1.4l-2 3.4l3.5 3l-2.5 3.5z"/>'
)


def hand(table: Table, narrator: Narrator, seat: Seat) -> Looks:
    """The seat's sorted hand. Cards that were passed to it have a tag until it has played."""
    cards = table.hands.get(seat, ())
    if None in cards:
        return hands.looks(seat, cards)
    new = table.received.get(seat, ()) if len(cards) == len(bits.DECK) // 4 else ()
    tag: Attributes = {"data_new": True, "data_tag": narrator.text("tag.new")}
    # Playable cards rise during the move before, so that nobody waits for them to settle.
    is_next = seat == table.actor and table.leader and len(table.trick) < len(table.hands)
    fitting = playable(table, seat) if is_next else ()
    return {
        key: look._replace(
            attributes={"data_fits": key in fitting and "yes", **(tag if key in new else {})},
            stays_button=True,
        )
        for key, look in hands.looks(seat, in_order(cards)).items()
    }


def dealt(table: Table, narrator: Narrator, seat: Seat) -> Looks:
    """The seat's hand as it was dealt, with a tag on each card that it passed."""
    hand = hands.looks(seat, table.dealt[seat])
    tag: Attributes = {"data_passed_on": True, "data_tag": narrator.text("tag.passed")}
    for card in table.passed_on[seat]:
        label = narrator.text("label.passed", card=narrator.card(card))
        hand[card] = hand[card]._replace(label=label, attributes=tag)
    return hand


def trick(narrator: Narrator, leader: Seat, cards: Hand) -> Looks:
    """The cards of a trick, with a tag on the one that was led."""

    def look(seat: Seat, card: Card) -> Look:
        key, tag = ("first", narrator.text("tag.first")) if seat == leader else ("played", None)
        label = narrator.text(f"label.{key}", name=narrator.name(seat), card=narrator.card(card))
        return Look(card, label, attributes={"data_by": seat, "data_tag": tag})

    seats = narrator.setup.circle_from(leader) if cards else ()
    return {card: look(seat, card) for seat, card in zip(seats, cards, strict=False)}


def won_by(cards: Looks, taker: Seat) -> Looks:
    """The same cards, with a ring on the one that took the trick."""
    return {
        key: look._replace(mark="best") if look.attributes["data_by"] == taker else look
        for key, look in cards.items()
    }


def points(table: Table, narrator: Narrator, seat: Seat) -> Looks:
    """What the seat has taken in this deal. Its plate says the same to a screen reader."""
    taken, count = table.taken.get(seat, 0), table.points[seat]
    held = [card for card, bit in (("QS", bits.QUEEN), ("JD", table.jack)) if taken & bit]
    cards = "".join(
        f'<i data-suit="{suit(card)}">{narrator.text.corner(card)}{_suit(suit(card))}</i>'
        for card in held
    )
    drawing = f"<b>{_suit('H')}{number(count)}</b>{cards}"
    attributes = {"aria_hidden": True, "data_points": count}
    # A new number is a new node, so that the styles can make it jump.
    return {f"points {seat} {count}": Look(thing="points", drawing=drawing, attributes=attributes)}


def signs(table: Table, narrator: Narrator) -> Iterator[tuple[Key, Look]]:
    text, is_broken = narrator.text, table.hearts_are_broken
    words = text("sign.broken" if is_broken else "sign.unbroken")
    lines = text("sign.hearts"), words
    drawing = _drawing(HALVES) + "".join(f"<span>{escape(line)}</span>" for line in lines)
    label = " ".join(lines)
    sign = Look(label=label, thing="sign", drawing=drawing, attributes={"id": "hearts-broken"})
    state = "true" if is_broken else "false"
    yield "broken", sign.offering(None, data_broken=state, data_passing=table.is_passing)
    if not table.is_single:
        deal = escape(text("sheet.title", number=table.setup.deal_number + 1))
        pad = scorepad_button(text)
        yield "match", pad._replace(thing="sign", drawing=f"<b>{deal}</b>{pad.drawing}")


def passing_places(table: Table) -> Looks:
    """The marks where the three chosen cards go, each with an arrow for the direction."""
    look = Look(thing="gap", drawing=icon("up"), attributes={"data_direction": table.direction})
    return {("gap", place): look for place in range(3)}


def _suit(letter: str) -> str:
    return _drawing(f'<path d="M0 0{SUIT_SHAPES[letter]}"/>')


def _drawing(paths: str) -> str:
    return f'<svg viewBox="-11 -11 22 22" aria-hidden="true">{paths}</svg>'
