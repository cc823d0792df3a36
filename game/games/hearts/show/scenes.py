"""Puts a scene of Hearts together."""

from collections.abc import Mapping, Sequence
from functools import partial

from ....display.buttons import button, hint_button
from ....display.scene import Attributes, Key, Layout, Look, Mood, Plate, Scene
from ....display.score_sheet import number
from ....display.take_back import take_back_button
from ....engine.moves import TableView
from ....engine.seats import Seat
from ..table import Table
from . import looks, placing
from .narrator import Narrator

View = TableView[Table]


def layout(view: View, narrator: Narrator) -> dict[str, looks.Looks]:
    """The table as it lies. The buttons stay while others play, but take no press."""
    table, order = view.table, narrator.setup.order
    return {
        **{seat: looks.hand(table, narrator, seat) for seat in order},
        **{f"tools {seat}": looks.points(table, narrator, seat) for seat in order},
        "trick": looks.trick(narrator, table.leader, table.trick),
        "signs": dict(looks.signs(table, narrator)),
        "buttons": _buttons(table, narrator),
    }


def scene_of(
    view: View,
    narrator: Narrator,
    layout: Layout,
    status: str,
    moods: Mapping[Seat, Mood] = {},
    *,
    laid_out: Sequence[Key] = (),
    taker: Seat = "",
    page: str = "play",
    light: str | None = None,
) -> Scene:
    """A scene of this layout. The styles seat players by `page`: "play", "sheet" or "hands"."""
    order = narrator.setup.order
    place = partial(placing.place, layout, order, laid_out, taker)
    plates = {seat: _plate(view.table, narrator, seat, moods.get(seat, "calm")) for seat in order}
    marks: Attributes = {"data_hearts": page, "data_sheet": page != "play", "data_light": light}
    return Scene(view, layout, place, status=status, plates=plates, attributes={"#table": marks})


def giver_of(table: Table, seat: Seat) -> Seat:
    return next(other for other in table.passed if table.receiver(other) == seat)


def _buttons(table: Table, narrator: Narrator) -> dict[Key, Look]:
    text = narrator.text
    last = button(text("trick.last"), "eye", None, id="last-trick", aria_pressed=False)
    return {
        **({"last trick": last} if table.tricks else {}),
        **take_back_button(text, table.setup),
        "hint": hint_button(text),
    }


def _plate(table: Table, narrator: Narrator, seat: Seat, mood: Mood) -> Plate:
    total = table.totals[seat]
    taken = (table.deal_scores if table.is_played_out else table.points)[seat]
    score = total if table.is_played_out else total + taken
    name, points = narrator.name(seat), narrator.points(taken)
    label = narrator.text("label.seat", name=name, points=points, total=score)
    has_total = bool(table.setup.scores) and not table.is_played_out
    has_won = table.is_match_over and total == min(table.totals.values())
    return Plate(label, mood, score, number(total) if has_total else "", wears_crown=has_won)
