"""Asks a game for its scenes, and adds what all share: the curtain's words and the evening."""

from collections.abc import Iterator

from ..engine.record import AnyGame
from ..engine.seats import Eyes
from ..player.evening import Evening
from ..player.session import Session
from ..player.settings import Settings
from . import company, evening
from .narrator import Narrator
from .scene import Scene
from .show import Moment, show_of

NEWS_AT_CURTAIN = 5  # sentences


def at_rest(session: Session, narrator: Narrator, settings: Settings) -> Scene:
    game, phase, text = session.game, session.phase, narrator.text
    legal = game.legal_actions()
    moment = Moment(
        game.view(session.eyes),
        phase,
        game.actor,
        tuple(filter(game.rules.is_blind, legal)) if phase == "handover" else legal,
        session.draft,
        game.result,
        len(game.actions),
        settings,
        session.is_for_small_children,
        session.save.best,
        bool(session.save.evening),
        game.rewinds,
        session.save.hints,
        tuple(action.by for action in game.actions),
        session.save.kept_draft,
        session.save.pars,
    )
    scene = _never_sad(show_of(game.setup).at_rest(moment, narrator), narrator)
    scene = evening.during(scene, session.save.evening, narrator)
    if phase == "handover":
        status = text("prompt.handover", name=narrator.name(game.actor))
        news = company.news(moment.view, game.actor, narrator, NEWS_AT_CURTAIN)
        return scene._replace(status=status, hint=scene.hint or news, mover=game.actor)
    score = session.save.score if moment.result else None
    return evening.after_game(scene, score, narrator) if score else scene


def frames(
    game: AnyGame, known: int, eyes: Eyes, narrator: Narrator, score: Evening | None = None
) -> Iterator[Scene]:
    """The scenes of all events but the first `known`."""
    before, seen = game._replace(events=game.events[:known]).view(eyes), game.view(eyes).events
    for scene in show_of(game.setup).frames(before, seen[known:], narrator):
        yield evening.during(_never_sad(scene, narrator), score, narrator)


def lead_in(rest: Scene, eyes_before: Eyes, narrator: Narrator) -> Iterator[Scene]:
    """The scenes between the last frame and this scene at rest."""
    setup = narrator.setup
    if setup.has_open_hands and rest.view.eyes != eyes_before and rest.phase == "your-turn":
        yield company.turning(rest, setup.order)
    yield from show_of(setup).lead_in(rest)


def ending(scene: Scene, narrator: Narrator) -> str | None:
    """The mood of an ending's light and tune, or None if the scene is no ending."""
    if scene.winners is None:
        return None
    winners = [seat for seat, plate in scene.plates.items() if plate.wears_crown] or scene.winners
    has_lost = narrator.listener and narrator.listener not in winners
    return "sorry" if has_lost and not narrator.is_for_small_children else "cheer"


def _never_sad(scene: Scene, narrator: Narrator) -> Scene:
    """Let everyone cheer at a small child's ending, and give nobody a paw print."""
    if scene.winners is None or not narrator.is_for_small_children:
        return scene
    plates = {s: one._replace(mood="cheering", gets_print=False) for s, one in scene.plates.items()}
    return scene._replace(plates=plates)
