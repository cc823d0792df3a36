"""The score sheet that lies on the table between the deals of a match."""

from collections.abc import Collection, Mapping
from html import escape

from ..engine.moves import Move
from ..engine.record import NEXT
from ..engine.seats import Seat
from .buttons import button
from .catalogue import Text
from .markup import portrait
from .narrator import Narrator
from .scene import Look

Scores = Mapping[Seat, int]


def score_sheet(
    narrator: Narrator, gained: Scores, totals: Scores, goal: int, leaders: Collection[Seat]
) -> Look:
    """The look for the holder "sheet". A bar shows how near each total is to the `goal`."""
    text = narrator.text
    heads = (
        escape(text("sheet.title", number=narrator.setup.deal_number + 1)),
        escape(text("sheet.deal")),
        f"{escape(text('sheet.total'))} <i>({escape(text('sheet.goal', goal=goal))})</i>",
    )

    def row(seat: Seat) -> str:
        return (
            f'<tr{" data-leads" if seat in leaders else ""}><th scope="row"><span>'
            f"{portrait(narrator.character(seat))}"
            f"<bdi>{escape(narrator.plain_name(seat))}</bdi></span></th>"
            f"<td>{_signed(gained.get(seat, 0))}</td>"
            f'<td><span><progress aria-hidden="true" max="{goal}" value="{totals[seat]}">'
            f"</progress><b>{number(totals[seat])}</b></span></td></tr>"
        )

    head = "".join(f'<th scope="col">{words}</th>' for words in heads)
    rows = "".join(map(row, narrator.setup.order))
    return Look(thing="sheet", drawing=f"<table><thead><tr>{head}<tbody>{rows}</table>")


def next_deal(text: Text, move: Move | None) -> Look:
    return button(text("sheet.next"), "arrow", move, NEXT, "primary", data_focus=True)


def _signed(points: int) -> str:
    return f"+{points}" if points > 0 else number(points)


def number(points: int) -> str:
    """The points as text, with a true minus sign."""
    return str(points).replace("-", "−")
