"""The table while it waits for a person, or when a deal is over."""

from functools import partial

from ....display import company
from ....display.scene import Key, Look, Scene
from ....display.score_sheet import next_deal, score_sheet
from ....display.show import Moment
from ....display.take_back import help_used
from ....engine.moves import Move
from ....engine.protocol import Result
from . import prompts
from .looks import Looks, View
from .narrator import Narrator
from .placing import place_ending
from .scenes import scene_of

NEWS = 2  # sentences; the curtain had room for more


def at_rest(moment: Moment[View, Move], narrator: Narrator) -> Scene:
    view = moment.view
    table, hinted = view.table, moment.draft_or(tuple[Move, ...]())
    legal = moment.legal if moment.phase == "your-turn" else ()
    looks = Looks(view, narrator, legal=legal, hinted=hinted).layout(moment)
    scene = scene_of(view, narrator, looks)._replace(phase=moment.phase)
    if table.winners:
        return _ending(scene, moment, narrator)
    if not legal:
        return scene
    scene = scene._replace(hint=_news(moment, narrator) or prompts.aside(view, narrator))
    if hinted:
        return scene._replace(status=prompts.tip(hinted, table, narrator))
    sound = "out" if view.events[-1].kind == "call" else ""
    return scene._replace(status=prompts.prompt(table, narrator), sound=sound)


def _news(moment: Moment[View, Move], narrator: Narrator) -> str:
    """What a person has missed behind the curtain. On their first turn, what fits matters more."""
    setup, view = narrator.setup, moment.view
    was_away = setup.players > 1 and not setup.has_open_hands and moment.actor in moment.movers
    if not was_away or moment.movers[-1] == moment.actor:
        return ""
    return company.news(view, moment.actor, narrator, NEWS)


def _ending(scene: Scene, moment: Moment[View, Move], narrator: Narrator) -> Scene:
    """The scene after a deal: with Peter if it is the only one, else with the score sheet."""
    view = moment.view
    table, result = view.table, moment.result
    status, hint = _verdict(view, result, narrator)
    if result and (used := help_used(narrator.text, moment.hints, moment.rewinds)):
        hint = " · ".join((hint, *used))
    winners, mover = (result.winners, None) if result else (None, moment.actor)
    scene = scene._replace(status=status, hint=hint, winners=winners, mover=mover)
    if not table.cousin.goal:
        return scene._replace(place=partial(place_ending, scene.looks, narrator.setup.order))
    sheet = score_sheet(narrator, table.pad_row(narrator.setup), moment.pars)
    buttons: dict[Key, Look] = {move.kind: next_deal(narrator.text, move) for move in moment.legal}
    marks = {**scene.attributes["#table"], "data_sheet": True}
    scene = scene._replace(looks={**scene.looks, "sheet": {"sheet": sheet}, "buttons": buttons})
    return scene._replace(attributes={**scene.attributes, "#table": marks})


def _verdict(view: View, result: Result | None, narrator: Narrator) -> tuple[str, str]:
    table, text, told = view.table, narrator.text, narrator.line(view.events[-1])
    winners, status = result.winners if result else table.winners, told.sentence if told else ""
    if len(winners) > 1:
        status = text("end.shared", names=text.listed(map(narrator.name, winners)))
    elif result and table.cousin.goal:
        return narrator.about(winners[0], "end.match"), status
    if all(table.hands.values()):
        return status, text("end.blocked")
    if not result:
        return status, text("end.goal", number=table.cousin.goal)
    left = len(table.hands[narrator.listener]) if narrator.listener else 0
    return status, text("end.left", count=left) if left else text("end.well-played")
