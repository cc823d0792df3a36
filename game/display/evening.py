"""An evening on the table: each seat's stars, who picks the next game, and the crown."""

from ..player.evening import Evening
from .catalogue import Text
from .narrator import Narrator
from .scene import Plate, Scene


def during(scene: Scene, evening: Evening | None, narrator: Narrator) -> Scene:
    """Return the scene with the evening's stars. They replace a game's own print and crown."""
    if not evening:
        return scene
    plates = {}
    for chair, seat in enumerate(narrator.setup.order):
        plate = scene.plates.get(seat, Plate())._replace(gets_print=False, wears_crown=False)
        plates[seat] = plate._replace(stars=evening.stars(chair))
    return scene._replace(plates=plates, evening=evening)


def after_game(scene: Scene, score: Evening, narrator: Narrator) -> Scene:
    """Return a game's ending with the new score. At the last, only the crown is named."""
    setup, text = narrator.setup, narrator.text
    scene = during(scene, score, narrator)._replace(evening=scene.evening)
    if not (crowned := score.crowned(setup)):
        picks = narrator.about(score.picker(setup), "evening.picks")
        return scene._replace(hint=picks, spoken=f"{scene.status} {picks}")
    plates = {seat: plate._replace(mood="pleased") for seat, plate in scene.plates.items()}
    plates |= {seat: plates[seat]._replace(wears_crown=True, mood="cheering") for seat in crowned}
    status = narrator.about(crowned[0], "evening.won")
    if crowned[1:]:
        status = text("evening.tie", names=text.listed(map(narrator.name, crowned)))
    stars = plates[crowned[0]].stars
    is_outdone = any(plate.stars > stars for plate in plates.values())
    hint = text("evening.people-only") if is_outdone else stars_in_words(stars, text)
    return scene._replace(plates=plates, status=status, hint=hint)


def figure(stars: float) -> str:
    """Return a number of stars as it is written.

    >>> figure(0), figure(0.5), figure(3.5)
    ('0', '½', '3½')
    """
    return f"{int(stars) or ''}½" if stars % 1 else str(int(stars))


def stars_in_words(stars: float, text: Text) -> str:
    return text("evening.stars", number=figure(stars))
