"""The scorepad of a match. It lies on the table between deals, and else in a dialog."""

from html import escape

from ..engine.moves import Move
from ..engine.record import NEXT
from ..engine.setup import PadRow, Setup
from ..player.par import Pars
from .buttons import button, page_button
from .catalogue import Text
from .markup import portrait
from .narrator import Narrator
from .scene import Look


def score_sheet(narrator: Narrator, deal: PadRow, pars: Pars, below: str = "") -> Look:
    """The look for the holder "sheet", with the deal that has just ended and markup `below`."""
    pad = scorepad(narrator, narrator.setup.after_deal(deal), pars)
    return Look(thing="sheet", drawing=pad + below)


def scorepad(narrator: Narrator, setup: Setup, pars: Pars) -> str:
    """A table of all the deals before this setup's. A bar shows how near a total is to the goal."""
    text, style = narrator.text, narrator.pad_style
    totals, first = setup.scores or (0,) * setup.seats, setup.deal_number - len(setup.pad)
    has_pars = bool(style.goal and setup.pad) and any(n < setup.deal_number for n in pars)

    def row(deal: int, title: str, line: PadRow, par: int | None = None) -> str:
        cells = "".join(
            f"<td>{number(points)}{style.marks.get(mark, '')}</td>"
            for points, mark in zip(line.points, line.marks, strict=True)
        )
        if has_pars:
            cells += f'<td class="par">{"" if par is None else number(par)}</td>'
        listed = " ".join(map(str, line.points))
        return f'<tr data-deal="{deal}" data-points="{listed}"><th scope="row">{title}{cells}'

    rows = [row(n + 1, str(n + 1), one, pars.get(n)) for n, one in enumerate(setup.pad, first)]
    # A match from an earlier release has only the sum of its first deals.
    unlisted = tuple(
        total - sum(one.points[place] for one in setup.pad) for place, total in enumerate(totals)
    )
    if any(unlisted):
        rows.insert(0, row(first, escape(text("sheet.earlier")), PadRow.unmarked(unlisted)))
    heads = "".join(
        f'<th scope="col">{portrait(narrator.character(seat))}'
        f"<bdi>{escape(narrator.plain_name(seat))}</bdi>"
        for seat in setup.order
    )
    if has_pars:
        heads += f'<th scope="col" class="par">{escape(text("sheet.par"))}'
    foot = _totals(narrator, totals) + ("<td>" if has_pars else "") if style.goal else ""
    return (
        f'<div class="pad" role="group" tabindex="0" aria-label="{escape(text("sheet.name"))}">'
        f'<table><thead><tr><th scope="col">{escape(text("sheet.deal"))}{heads}'
        f"<tbody>{''.join(rows)}{foot}</table></div>"
    )


def _totals(narrator: Narrator, totals: tuple[int, ...]) -> str:
    text, (goal, lowest_wins, _) = narrator.text, narrator.pad_style
    best = min(totals) if lowest_wins else max(totals)
    cells = "".join(
        f"<td{' data-leads' if total == best and any(totals) else ''}><b>{number(total)}</b>"
        f'<progress aria-hidden="true" max="{goal}" value="{total}"></progress>'
        for total in totals
    )
    title = f"{escape(text('sheet.total'))} <i>{escape(text('sheet.goal', goal=goal))}</i>"
    return f'<tfoot><tr><th scope="row">{title}{cells}'


def scorepad_button(text: Text) -> Look:
    """The button that opens the scorepad during a deal, whoever's turn it is."""
    return page_button(text("sheet.name"), "list", "scorepad", id="open-scorepad")


def next_deal(text: Text, move: Move | None) -> Look:
    return button(text("sheet.next"), "arrow", move, NEXT, "primary", data_focus=True)


def number(points: int) -> str:
    """The points as text, with a true minus sign."""
    return str(points).replace("-", "−")
