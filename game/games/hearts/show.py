"""How Hearts is shown."""

from collections.abc import Iterable, Iterator

from ...display.game_words import words_of
from ...display.scene import Motion, Scene
from ...display.show import Moment, Show
from ...engine.moves import Move
from .endings import after_deal
from .frames import frames
from .narrator import Narrator
from .rules import RULES
from .scenes import View, layout, scene_of
from .turns import Turn

SETTLING = 200  # milliseconds


def at_rest(moment: Moment[View, Move], narrator: Narrator) -> Scene:
    if moment.view.table.is_played_out:
        return after_deal(moment, narrator)
    if moment.phase == "handover":
        covered = layout(moment.view, narrator)
        del covered["buttons"]
        return scene_of(moment.view, narrator, covered, "")._replace(phase="handover")
    return Turn(moment, narrator).scene()


def lead_in(rest: Scene) -> Iterator[Scene]:
    """The cards that fit rise before the table takes input, so that nobody taps a moving card."""
    if rest.mover and rest.phase == "your-turn":
        yield rest.locked()._replace(motion=Motion("offer", SETTLING))


def after_loading(scenes: Iterable[Scene]) -> Iterator[Scene]:
    """The cards were dealt while Python loaded."""
    return (scene for scene in scenes if scene.motion.kind != "deal")


SHOW = Show(
    RULES,
    Narrator,
    at_rest,
    frames,
    words_of(__package__),
    lead_in,
    after_loading,
    luck=lambda setup: 1 / setup.seats,
)
