"""The scenes of any game, without a browser."""

from game.display import staging
from game.display.show import show_of
from game.display.spots import Box
from game.player.save_format import Save
from game.player.session import Session
from game.player.settings import Settings

from .played import before_last_action
from .samples import profile_of, text


def narrator_of(game, language="en"):
    setup = game.setup
    return show_of(setup).narrator(text(language, setup.listing), setup).seating(())


def boxes_of(game):
    parts = {"hand": (180, 90), "pile": (50, 50), "figure": (80, 80)}
    return {"middle": Box(195, 400, 370, 330)} | {
        f"{part} {seat}": Box(195, 100 * place, *size)
        for place, seat in enumerate(game.setup.order)
        for part, size in parts.items()
    }


def scenes_of(game, language="en"):
    """The last action's frames, and then the table at rest, for whoever must act."""
    session, narrator = Session(profile_of({}), Save(game)), narrator_of(game, language)
    if session.phase == "handover":  # as on the page, where only the curtain offers it
        session.take_device()
    known = len(before_last_action(game).events) if game.actions else 0
    scenes = list(staging.frames(game, known, session.eyes, narrator))
    if not game.waits_for_computer:
        scenes.append(staging.at_rest(session, narrator, Settings()))
    return scenes
