"""The table after a deal: the score sheet, or all four hands as they were dealt."""

from ....display import hands
from ....display.buttons import button
from ....display.presses import Choose
from ....display.scene import Attributes, Mood, Scene
from ....display.score_sheet import next_deal, score_sheet
from ....display.show import Moment
from ....engine.moves import Move
from ....engine.seats import Seat
from .. import bits
from ..table import Table
from .looks import Looks
from .narrator import Narrator
from .scenes import View, scene_of


def after_deal(moment: Moment[View, Move], narrator: Narrator) -> Scene:
    """The scene of the score sheet or, while the draft is True, of the hands as dealt."""
    view, text, order = moment.view, narrator.text, narrator.setup.order
    table, is_open, result = view.table, bool(moment.draft), moment.result
    leaders = [seat for seat in order if table.totals[seat] == min(table.totals.values())]
    status, hint = _verdict(table, narrator, leaders)
    layout: dict[str, Looks] = {
        seat: _dealt(view, narrator, seat) if is_open else {} for seat in order
    }
    if is_open:
        status, hint = text("hands.title"), text("hands.passed") if table.passed else ""
    else:
        sheet = score_sheet(narrator, table.deal_scores, table.totals, table.goal, leaders)
        layout["sheet"] = {"sheet": sheet}
    words, icon = ("hands.scores", "list") if is_open else ("hands.show", "eye")
    turn_over = Choose(not is_open, text("hands.scores" if is_open else "hands.title"))
    layout["buttons"] = {
        **({} if result else {"next": next_deal(text, moment.legal[0])}),
        "hands": button(text(words), icon, turn_over, id="all-hands"),
    }
    moods = {seat: _mood(table, seat, leaders) for seat in order}
    scene = scene_of(view, narrator, layout, status, moods, page="hands" if is_open else "sheet")
    scene = scene._replace(phase=moment.phase, hint=hint, sound="out")
    return scene._replace(winners=result.winners) if result else scene._replace(mover=moment.actor)


def _verdict(table: Table, narrator: Narrator, leaders: list[Seat]) -> tuple[str, str]:
    text, best = narrator.text, narrator.points(table.totals[leaders[0]])
    if table.shooter:
        news = narrator.about(table.shooter, "log.moon")
    elif you := narrator.listener:
        points = table.deal_scores[you]
        news = text("match.yours" if points else "match.clean", points=narrator.points(points))
    else:
        news = text("match.played")
    if table.is_match_over:
        return narrator.about(leaders[0], "log.won"), text("match.lowest", points=best)
    if max(table.totals.values()) >= table.goal:
        return news, text("match.tie")
    if leaders[1:]:
        return news, text("match.level", points=best)
    return news, narrator.about(leaders[0], "match.leads", points=best)


def _mood(table: Table, seat: Seat, leaders: list[Seat]) -> Mood:
    if table.is_match_over:
        is_last = table.totals[seat] == max(table.totals.values())
        return "cheering" if seat in leaders else "rueful" if is_last else "pleased"
    points = table.deal_scores[seat]
    return "pleased" if points <= 0 else "rueful" if points >= bits.MOON / 2 else "calm"


def _dealt(view: View, narrator: Narrator, seat: Seat) -> Looks:
    shown = next(one for one in reversed(view.events) if (one.kind, one.by) == ("reveal", seat))
    hand = hands.looks(seat, shown.cards)
    tag: Attributes = {"data_passed_on": True, "data_tag": narrator.text("tag.passed")}
    for card in filter(None, (shown.cards[slot] for slot in shown.slots)):
        label = narrator.text("label.passed", card=narrator.card(card))
        hand[card] = hand[card]._replace(label=label, attributes=tag)
    return hand
