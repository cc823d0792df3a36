"""Puts a scene of a shedding game together."""

from functools import partial

from ....display.scene import Layout, Mood, Plate, Scene
from ....display.score_sheet import scorepad_button
from ....engine.moves import Event
from ....engine.seats import Seat
from ..table import Table
from .looks import STOCK, View
from .narrator import Narrator
from .placing import place

# Of the seat that an event is about, and of the seat that did it to them.
MOODS: dict[str, tuple[Mood, Mood]] = {
    "take": ("startled", "pleased"),
    "skip": ("rueful", "pleased"),
    "forgot": ("startled", "calm"),
    "wish": ("pleased", "calm"),
}


def scene_of(view: View, narrator: Narrator, looks: Layout, news: Event | None = None) -> Scene:
    table, seats = view.table, narrator.setup.order
    if table.cousin.goal and not table.winners:
        looks = {**looks, "corner": {"scorepad": scorepad_button(narrator.text)}}
    return Scene(
        view,
        looks,
        partial(place, looks, seats),
        mover=table.turn or None,
        plates={seat: _plate(table, seat, news, narrator) for seat in seats},
        attributes={
            "#table": {
                "data_shedding": True,
                "data_wish": table.wish or None,
                "data_wishing": "wishes" in looks,
                "data_played_out": bool(table.winners),
            },
            STOCK: {"data_count": len(table.stock)},
            "discard": {"role": "group", "aria_label": narrator.text("table.discard")},
        },
    )


def _plate(table: Table, seat: Seat, news: Event | None, narrator: Narrator) -> Plate:
    text, score, held = narrator.text, table.scores[seat], len(table.hands[seat])
    label = text("seat.label", name=narrator.name(seat), count=held)
    if table.cousin.goal:
        label = f"{label}, {text('table.points', count=score)}"
    badge = str(score) if table.cousin.goal else ""
    plate = Plate(label, _mood(table, seat, news), score if table.cousin.points else held, badge)
    return plate._replace(wears_crown=0 < table.cousin.goal <= score)


def _mood(table: Table, seat: Seat, news: Event | None) -> Mood:
    """The seat's mood. It follows only from what everybody has seen."""
    held = len(table.hands[seat])
    if table.winners or not all(table.hands.values()):
        return "cheering" if seat in table.winners or not held else "rueful"
    if news and news.kind in MOODS and seat in (news.by, table.turn):
        return MOODS[news.kind][seat != news.by]
    if table.penalty and seat == table.turn:
        return "pleased" if table.must_wish or (news and news.kind == "play") else "startled"
    return "hopeful" if held == 1 else "calm"
