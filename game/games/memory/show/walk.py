"""Peter's walk to the cream, in a strip above the cards."""

from ....display.scene import Key, Look, Placing, Scene
from ....display.spots import PILE, Box, Boxes, Spot
from ..rules import Table, steps_left
from ..together import steps_in
from .narrator import Narrator

MOST_STONES = 24  # on a longer way, each stone stands for several steps
LOWEST, HIGHEST = 40, 110  # pixels, of the strip


def added_to(scene: Scene, table: Table, narrator: Narrator) -> Scene:
    """Return the scene with the walk, if Peter plays. The cards move down to make room."""
    steps, left = steps_in(narrator.setup), steps_left(narrator.setup, table)
    if steps is None or left is None:
        return scene
    stones, walked = min(steps, MOST_STONES), 1 - left / steps
    prints = (steps - left) * stones // steps
    words = narrator.text("walk.left", count=left)
    mood = "fed" if not left else "close" if left <= 2 else "walking"
    looks: dict[Key, Look] = {
        "way": Look(thing="way", drawing="<b></b>" * prints + "<i></i>" * (stones - prints)),
        "cream": Look(thing="cream", attributes={"hidden": not left}),
        # The styles begin a new hop whenever the foot changes.
        "cat": Look(thing="cat", label=words, attributes={"data_is": mood, "data_foot": left % 2}),
    }

    def place(boxes: Boxes) -> Placing:
        box = boxes["middle"]
        height = min(max(box.height * 0.14, LOWEST), HIGHEST, box.width / 5)
        below = box._replace(y=box.y + height / 2, height=box.height - height)
        cards, props = scene.place({**boxes, "middle": below})
        strip = box._replace(y=box.y - below.height / 2, height=height)
        return Placing({**cards, **_spots(strip, walked, stones)}, props)

    on_table = {**scene.attributes.get("#table", {}), "data_steps_left": left}
    walking = scene._replace(looks={**scene.looks, "walk": looks}, place=place, hint=words)
    return walking._replace(attributes={**scene.attributes, "#table": on_table})


def _spots(strip: Box, walked: float, stones: int) -> dict[Key, Spot]:
    """The spots of the way, of Peter on it, and of the cream one step beyond its last stone."""
    size, half = strip.height, (min(strip.width, strip.height * 9) - strip.height) / 2
    way = strip.spot(-half / stones, size * 0.3, 2 * half, layer=PILE)
    return {
        "way": way._replace(tall=size * 0.3 / (2 * half)),
        "cream": strip.spot(half, 0, size, layer=PILE + 1)._replace(tall=1),
        "cat": strip.spot(half * (2 * walked - 1), 0, size, layer=PILE + 2)._replace(tall=1),
    }
