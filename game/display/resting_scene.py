"""The scene in which the table waits for a person."""

from ..engine.events import Drew, Paired
from ..engine.rules import Setup
from ..engine.view import View, view_of
from ..player.session import Session
from ..teaching import odds as coach
from . import coach_words
from .narrator import Narrator
from .scene import Scene


def at_rest(session: Session, narrator: Narrator, *, coached: bool) -> Scene:
    state, phase = session.game.state, session.phase
    view = view_of(session.game.events, session.eyes)
    if view.lost:
        cheer = "over.lost" if view.lost.by == narrator.listener else "over.safe"
        hint = narrator.text(cheer if narrator.listener else "over.family")
        return Scene(view, phase, narrator.sentence(view.lost), hint)
    if phase == "handover":
        status = narrator.text("prompt.handover", name=narrator.name(state.actor))
        return Scene(view, phase, status, mover=state.actor)
    if phase == "review":
        return _review(view, narrator)
    status = narrator.about(state.turn, "prompt.draw", giver=narrator.name(state.giver))
    scene = Scene(view, phase, status, mover=state.turn, giver=state.giver)
    if state.setup.players > 1:
        return _with_taken_cards(scene, narrator)
    if coached and coach.serves(state.setup):
        odds = coach.odds(state.setup, view, state.giver)
        return scene._replace(odds=odds, hint=coach_words.reason(narrator, view, state.giver, odds))
    return scene if "you" in state.drawers else scene._replace(hint=narrator.odd("goal"))


def why_no_coach(setup: Setup) -> str | None:
    """The key of a sentence."""
    if coach.serves(setup):
        return None
    return "coach.needs-one-player" if setup.players > 1 else "coach.needs-partners"


def _review(view: View, narrator: Narrator) -> Scene:
    (person,) = view.eyes
    draw, *since = view.since_draw_of(person)
    card = draw.card if isinstance(draw, Drew) and draw.card else ""
    paired = any(isinstance(event, Paired) for event in since)
    status = narrator.text("prompt.paired" if paired else "prompt.drew", card=narrator.card(card))
    return Scene(view, "review", status, narrator.text("prompt.review"), person, marks=(card,))


def _with_taken_cards(scene: Scene, narrator: Narrator) -> Scene:
    taken = [
        (event.by, event.card)
        for event in scene.view.since_draw_of(scene.mover)
        if isinstance(event, Drew) and event.giver == scene.mover and event.card
    ]
    sentences = (
        narrator.text("prompt.taken", name=narrator.name(by), card=narrator.card(card))
        for by, card in taken
    )
    return scene._replace(hint=" ".join(sentences), taken=tuple(card for _, card in taken))
