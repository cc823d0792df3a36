"""The picture in which Black Peter's table waits for a person."""

from ....display.scene import Motion, Scene
from ....display.show import Moment
from ....engine.events import Drew, Paired, WentOut
from ....engine.rules import Action, Draw, HandOn, Lay
from ....engine.seats import Seat
from ....engine.setup import Setup
from ....engine.view import View
from ....teaching import odds as coach
from ..hands import Arrangement
from . import circling, coach_words
from .narrator import Narrator
from .picture import Picture
from .scenes import scene_of


def at_rest(moment: Moment[View, Action], narrator: Narrator) -> Scene:
    return circling.with_offer(scene_of(picture_of(moment, narrator), narrator), moment, narrator)


def picture_of(moment: Moment[View, Action], narrator: Narrator) -> Picture:
    view, actor, kinds = moment.view, moment.actor, set(map(type, moment.legal))
    picture = Picture(view, moment.phase, "", mover=actor)
    if moment.phase == "over":
        return _ending(picture._replace(mover=None), narrator)
    if moment.phase == "handover":
        if Draw not in kinds:
            return picture
        giver = _giver(view, narrator.setup, actor)
        hint = narrator.text("prompt.curtain", giver=narrator.name(giver))
        return picture._replace(hint=hint, held_out=giver)
    if Lay in kinds:
        return _pairing(picture._replace(phase="pairing"), moment, narrator)
    if HandOn in kinds:
        return _review(picture._replace(phase="review"), moment.draft, narrator)
    return _turn(picture, moment, narrator)


def _giver(view: View, setup: Setup, taker: Seat) -> Seat:
    return next(seat for seat in reversed(setup.circle_from(taker)) if view.hands[seat])


def _drawers(view: View) -> set[Seat]:
    return {event.by for event in view.events if isinstance(event, Drew)}


def _turn(picture: Picture, moment: Moment[View, Action], narrator: Narrator) -> Picture:
    view, setup, taker = picture.view, narrator.setup, moment.actor
    giver, is_first_draw = _giver(view, setup, taker), taker not in _drawers(view)
    picture = picture._replace(giver=giver, held_out=giver, moods={giver: "hopeful"})
    prompt = "prompt.duel" if picture.is_duel else "prompt.draw"
    picture = picture._replace(status=narrator.about(taker, prompt, giver=narrator.name(giver)))
    if setup.device == "flat":
        # Faces are never held out in the middle, where the whole room would see them.
        hint = narrator.text("prompt.peek") if is_first_draw else ""
        return picture._replace(held_out=None if giver in view.eyes else giver, hint=hint)
    if setup.players > 1:
        is_alone = sum(bool(view.hands[person]) for person in setup.people) == 1
        return _with_news(picture, narrator, taker, alone=is_alone)
    if is_first_draw:
        colour = narrator.text("prompt.colour") if narrator.variant.pair_rule == "colour" else ""
        picture = picture._replace(hint=f"{narrator.odd('goal')} {colour}".strip())
    is_coached = "coach" in moment.settings.switches
    if is_coached and not moment.is_for_small_children and coach.serves(setup):
        if not (odds := coach.within_limit(setup, view, giver)):
            return picture._replace(hint=narrator.text("coach.lost-track"))
        return picture._replace(odds=odds, hint=coach_words.reason(narrator, view, giver, odds))
    return picture


def _pairing(picture: Picture, moment: Moment[View, Action], narrator: Narrator) -> Picture:
    picture = picture._replace(
        status=narrator.about(moment.actor, "prompt.pair"),
        hint=narrator.text(f"rules.pair.{narrator.variant.pair_rule}"),
        held_out=moment.actor,
    )
    if chosen := moment.draft_or(""):
        return picture._replace(chosen=chosen, marks=(chosen,), motion=Motion("chosen"))
    drawn = picture.view.hands[moment.actor][-1] if _drawers(picture.view) else None
    return picture._replace(marks=(drawn,) if drawn else ())


def _ending(picture: Picture, narrator: Narrator) -> Picture:
    lost = picture.view.lost
    assert lost
    cheer = "over.lost" if lost.by == narrator.listener else "over.safe"
    hint = narrator.text(cheer if narrator.listener else "over.family")
    return picture._replace(status=narrator.sentence(lost), hint=hint)


def _review(picture: Picture, draft: object, narrator: Narrator) -> Picture:
    (person,) = picture.view.eyes
    draw, *since = picture.view.since_draw_of(person)
    card = draw.card if isinstance(draw, Drew) and draw.card else ""
    paired = any(isinstance(event, Paired) for event in since)
    status = narrator.text("prompt.paired" if paired else "prompt.drew", card=narrator.card(card))
    if person in picture.view.out:
        return picture._replace(status=status, hint=narrator.text("prompt.review-out"))
    view = picture.view
    if isinstance(draft, Arrangement):
        hand, bait = draft
        baits = {**view.baits, person: hand.index(bait)} if bait else view.baits
        view = view._replace(hands={**view.hands, person: hand}, baits=baits)
    # Whoever drew straight from the curtain has not yet seen what was taken from them.
    earlier = picture.view._replace(events=picture.view.events[: -len(since) - 1])
    news = _with_news(picture._replace(view=earlier), narrator, person, alone=False)
    hint = f"{news.hint} {narrator.text('prompt.review')}".strip()
    marks = () if paired else (card,)
    return news._replace(view=view, status=status, hint=hint, marks=marks, held_out=person)


def _with_news(picture: Picture, narrator: Narrator, person: Seat, *, alone: bool) -> Picture:
    """The picture with what happened to this person since their last draw."""
    since = picture.view.since_draw_of(person)
    taken = [(e.by, e.card) for e in since if isinstance(e, Drew) and e.giver == person and e.card]
    sentences = [
        narrator.text("prompt.taken", name=narrator.name(by), card=narrator.card(card))
        for by, card in taken
    ]
    people = narrator.setup.people
    if alone and any(isinstance(event, WentOut) and event.by in people for event in since):
        sentences.insert(0, narrator.text("prompt.takes-device", name=narrator.name(person)))
    return picture._replace(hint=" ".join(sentences), taken=tuple(card for _, card in taken))
