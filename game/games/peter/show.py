"""How Black Peter is shown."""

from collections.abc import Iterable, Iterator, Sequence

from ...display.scene import Motion, Scene
from ...display.show import Moment, Show
from ...engine.events import Drew, Event
from ...engine.rules import Action
from ...engine.setup import OWN, Setup
from ...engine.view import View
from . import circling, event_pictures, resting_picture
from .luck import blind_loss
from .narrator import Narrator
from .rules import RULES
from .scenes import scene_of


def at_rest(moment: Moment[View, Action], narrator: Narrator) -> Scene:
    scene = scene_of(resting_picture.at_rest(moment, narrator), narrator)
    return circling.with_offer(scene, moment, narrator)


def frames(view: View, events: Sequence[Event], narrator: Narrator) -> Iterator[Scene]:
    return (scene_of(one, narrator) for one in event_pictures.frames(view, events, narrator))


def offering(rest: Scene) -> Iterator[Scene]:
    """The hand is held out before the table takes input, so that nobody taps a moving card."""
    if rest.phase not in ("over", "handover"):
        motion = Motion("offer", event_pictures.MILLISECONDS["offer"])
        yield rest.locked()._replace(motion=motion)


def after_loading(scenes: Iterable[Scene]) -> Iterator[Scene]:
    """The first cards were dealt while Python loaded, and the player has waited long enough."""
    short = list(_shortened(scenes))
    # The hand is held out while the pairs go down, unless a computer moves first.
    if [scene.motion.kind for scene in short[-2:]] == ["opening", "offer"]:
        *earlier, opening, offer = short
        marked = offer.marking("opening", *opening.motion.leaders)
        short = [*earlier, marked._replace(motion=opening.motion)]
    yield from short


def _shortened(scenes: Iterable[Scene]) -> Iterator[Scene]:
    for scene in scenes:
        motion = scene.motion
        if any(isinstance(event, Drew) for event in scene.view.events) or motion.kind == "pick":
            yield scene
        elif motion.kind == "deal":
            yield scene._replace(motion=Motion())
        elif motion.kind != "shuffle":  # before the first draw, there is no card to follow
            yield scene._replace(motion=motion._replace(milliseconds=motion.milliseconds * 2 // 3))


def luck(setup: Setup) -> float | None:
    """Own decks come in many sizes, so they have no one figure."""
    return None if setup.variant == OWN else 1 - blind_loss(setup.variant, setup.level, setup.seats)


SHOW = Show(
    RULES,
    Narrator,
    at_rest,
    frames,
    lead_in=offering,
    after_loading=after_loading,
    figures={
        "stats.played": "played",
        "stats.safe": "won",
        "stats.out_first": "first",
        "stats.lost": "lost",
        "stats.streak": "streak",
        "stats.best_streak": "best_streak",
    },
    luck=luck,
)
