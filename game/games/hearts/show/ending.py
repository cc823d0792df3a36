"""The table after a deal: the scorepad with par, or all four hands as they were dealt."""

from html import escape

from ....display.buttons import button, page_button
from ....display.presses import Choose
from ....display.scene import Mood, Scene
from ....display.score_sheet import next_deal, number, score_sheet
from ....display.show import Moment
from ....display.take_back import help_used
from ....engine.moves import Move
from ....engine.seats import Seat
from ....player import par
from .. import bits
from ..table import Table
from . import looks
from .narrator import Narrator
from .scenes import View, scene_of


def after_deal(moment: Moment[View, Move], narrator: Narrator) -> Scene:
    """The scene of the scorepad or, while the draft is True, of the hands as dealt."""
    view, text, order = moment.view, narrator.text, narrator.setup.order
    table, is_open, result = view.table, bool(moment.draft), moment.result
    leaders = [seat for seat in order if table.totals[seat] == min(table.totals.values())]
    status, hint = _verdict(moment, narrator, leaders)
    layout = {seat: looks.dealt(table, narrator, seat) if is_open else {} for seat in order}
    if is_open:
        status, hint = text("hands.title"), text("hands.passed") if table.passed else ""
    else:
        sheet = score_sheet(narrator, table.pad_row, moment.pars, _par_note(moment, narrator))
        layout["sheet"] = {"sheet": sheet}
    words, icon = ("hands.scores", "list") if is_open else ("hands.show", "eye")
    turn_over = Choose(not is_open, text("hands.scores" if is_open else "hands.title"))
    layout["buttons"] = {
        **({} if result else {"next": next_deal(text, moment.legal[0])}),
        "review": page_button(text("review.open"), "bulb", "review", id="review"),
        "hands": button(text(words), icon, turn_over, id="all-hands"),
    }
    moods = {seat: _mood(table, seat, leaders) for seat in order}
    scene = scene_of(view, narrator, layout, status, moods, page="hands" if is_open else "sheet")
    scene = scene._replace(phase=moment.phase, hint=hint, sound="out")
    if result:
        return scene._replace(winners=result.winners, outcome=_outcome(moment, narrator))
    return scene._replace(mover=moment.actor)


def _verdict(
    moment: Moment[View, Move], narrator: Narrator, leaders: list[Seat]
) -> tuple[str, str]:
    """The status after a deal, and the smaller line below it."""
    table, text = moment.view.table, narrator.text
    best = narrator.points(table.totals[leaders[0]])
    if table.is_match_over:
        helped = help_used(text, moment.hints, moment.rewinds)
        lowest = " · ".join((text("match.lowest", points=best), *helped))
        if leaders[1:]:
            return text("match.shared", names=text.listed(map(narrator.name, leaders))), lowest
        return narrator.about(leaders[0], "log.won"), lowest
    news = " · ".join((_news(table, narrator), *_par(moment, narrator)))
    if max(table.totals.values()) >= table.goal:
        return news, text("match.tie")
    if leaders[1:]:
        return news, text("match.level", points=best)
    return news, narrator.about(leaders[0], "match.leads", points=best)


def _news(table: Table, narrator: Narrator) -> str:
    if table.shooter:
        return narrator.about(table.shooter, "log.moon")
    if not (you := narrator.listener):
        return narrator.text("match.played")
    points = table.deal_scores[you]
    return narrator.text("match.yours" if points else "match.clean", points=narrator.points(points))


def _par(moment: Moment[View, Move], narrator: Narrator) -> list[str]:
    """This deal's par in words, once it is known."""
    points = moment.pars.get(narrator.setup.deal_number)
    return [] if points is None else [narrator.text("par.name", points=number(points))]


def _par_note(moment: Moment[View, Move], narrator: Narrator) -> str:
    """The line below the scorepad. It keeps its room while par is being worked out."""
    if not par.applies(narrator.setup):
        return ""
    points, text = moment.pars.get(narrator.setup.deal_number), narrator.text
    known = "" if points is None else f' id="par" data-points="{points}"'
    name = text("par.name", points="…" if points is None else number(points))
    return f"<p{known}><strong>{escape(name)}</strong> {escape(text('par.note'))}</p>"


def _outcome(moment: Moment[View, Move], narrator: Narrator) -> str:
    """The line that is shared with the link, for someone alone: points, par and any help."""
    table, text = moment.view.table, narrator.text
    if not (you := narrator.listener):
        return ""
    pars = _par(moment, narrator) if table.is_single else []
    helped = help_used(text, moment.hints, moment.rewinds) or [text("help.none")]
    return " · ".join((narrator.points(table.totals[you]), *pars, *helped))


def _mood(table: Table, seat: Seat, leaders: list[Seat]) -> Mood:
    if table.is_match_over:
        is_last = table.totals[seat] == max(table.totals.values())
        return "cheering" if seat in leaders else "rueful" if is_last else "pleased"
    points = table.deal_scores[seat]
    return "pleased" if points <= 0 else "rueful" if points >= bits.MOON / 2 else "calm"
