"""Which holder each card of a picture belongs to, how it looks there, and what a press means."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from ....display.markup import portrait
from ....display.presses import Choose, Press, Refuse
from ....display.scene import Key, Layout, Look
from ....engine.cards import Card
from ....engine.rules import Draw, Lay
from ....engine.seats import Seat
from . import coach_words
from .narrator import Narrator
from .picture import CURTAIN, Picture, keys

PAIRS_IN_SIGHT = 2  # on each seat's pile; they cover the rest
RISKS = {0.0: "safe", 1.0: "here"}
Marks = Mapping[Key, str]


def layout(picture: Picture, narrator: Narrator) -> Layout:
    marks, view = dict.fromkeys(picture.marks, picture.motion.kind), picture.view

    def look(seat: Seat, slot: int, key: Key) -> Look:
        if isinstance(key, str):
            return _face(picture, narrator, seat, slot, key, marks)
        return _back(picture, narrator, seat, slot, marks.get(key))

    return {
        **{s: {key: look(s, n, key) for n, key in enumerate(keys(view, s))} for s in view.hands},
        "pairs": _piles(picture, marks),
        "odd": _left_over(picture, narrator),
        CURTAIN: _stand_ins(picture, narrator),
        "aside": {
            ("taken", number): Look(card, attributes={"data_card": None})
            for number, card in enumerate(picture.taken)
        },
        "trail": {
            ("trail", number): Look(
                thing="stop", drawing=f"{portrait(narrator.character(seat))}<b>{slot + 1}</b>"
            )
            for number, (seat, slot) in enumerate(picture.trail)
        },
    }


def _face(
    picture: Picture, narrator: Narrator, seat: Seat, slot: int, card: Card, marks: Marks
) -> Look:
    phase = picture.phase if seat == picture.held_out else ""
    is_bait, mark = picture.view.baits.get(seat) == slot, marks.get(card)
    if phase == "pairing":
        pressed = {"aria_pressed": card == picture.chosen}
        press = _pairing(narrator, seat, picture.chosen, card)
        return Look(card, press=press, slot=slot, mark=mark, attributes=pressed, gesture="tap")
    attributes: dict[str, str | int | bool] = {
        "data_bait": is_bait,
        "data_number": card in picture.numbered and slot + 1,
        "data_spotlight": card == picture.spotlight,
    }
    if phase == "review":
        attributes |= {"role": "button", "tabindex": 0, "aria_pressed": is_bait}
    gesture = "arrange" if phase == "review" else ""
    return Look(card, slot=slot, mark=mark, attributes=attributes, gesture=gesture)


def _pairing(narrator: Narrator, seat: Seat, chosen: Card | None, card: Card) -> Press:
    """What a press on a card means while pairing. A double tap never takes the choice back."""
    if chosen is None or chosen == card:
        return Choose(card)
    if narrator.variant.pair_key(chosen) == narrator.variant.pair_key(card):
        return Lay(seat, (chosen, card))
    return Refuse(narrator.text("prompt.no-pair"), (chosen, card))


def _back(picture: Picture, narrator: Narrator, seat: Seat, slot: int, mark: str | None) -> Look:
    size, text = len(picture.view.hands[seat]), narrator.text
    label = text("table.back", slot=slot + 1, size=size)
    attributes: dict[str, str | bool] = {"data_bait": picture.view.baits.get(seat) == slot}
    if seat == picture.giver and (odds := picture.odds):
        percent, risk = text.percent(odds[slot]), odds[slot]
        is_least = percent == text.percent(min(odds))
        is_uneven = coach_words.differ(text, odds) or odds == (1,)
        label = narrator.odd("chance", percent=percent, slot=slot + 1, size=size)
        attributes |= {
            "data_odds": f"{risk:.10f}",
            "data_percent": percent,
            "data_risk": is_uneven and RISKS.get(risk, "lower" if is_least else "higher"),
        }
    is_offered = seat == picture.held_out and picture.phase == "your-turn"
    return Look(
        label=label,
        press=Draw(picture.mover or "", slot) if is_offered else None,
        slot=slot,
        mark=mark,
        attributes=attributes,
        drawing=f'<span data-number="{slot + 1}"></span>',
        stays_button=True,
        gesture="draw",
    )


def _stand_ins(picture: Picture, narrator: Narrator) -> dict[Key, Look]:
    if not (picture.held_out and picture.phase == "handover"):
        return {}
    offering = picture._replace(phase="your-turn")
    return {
        (CURTAIN, slot): _back(offering, narrator, picture.held_out, slot, None)._replace(slot=None)
        for slot in range(len(picture.view.hands[picture.held_out]))
    }


def _piles(picture: Picture, marks: Marks) -> dict[Key, Look]:
    looks: dict[Key, Look] = {}
    above = Counter(picture.view.laid_by)
    for number, owner in enumerate(picture.view.laid_by):
        above[owner] -= 1
        for card in picture.view.laid[2 * number : 2 * number + 2]:
            is_buried = above[owner] >= PAIRS_IN_SIGHT and card not in marks
            looks[card] = _laid(card, marks.get(card), is_buried)
    return looks


@lru_cache(maxsize=256)
def _laid(card: Card, mark: str | None, is_buried: bool) -> Look:
    return Look(card, mark=mark, attributes={"data_buried": is_buried})


def _left_over(picture: Picture, narrator: Narrator) -> dict[Key, Look]:
    odd, aside = picture.left_over[:1], picture.left_over[1:]
    looks: dict[Key, Look] = {card: Look(card, attributes={"data_odd": True}) for card in odd}
    return looks | {c: Look(c, narrator.text("table.aside", card=narrator.card(c))) for c in aside}
