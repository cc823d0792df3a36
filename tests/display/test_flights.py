"""What flies from one scene to the next."""

from game.display import flights, paths
from game.display.scene import Look, Motion, Scene
from game.display.spots import Spot

DECK = Spot(0, 0, 80)
LOOKS = {
    "you": {card: Look(card) for card in ("KH", "8C", "9C", "AC")},
    "pairs": {"7C": Look("7C", attributes={"data_buried": True})},
}


def flown(motion, before, now, pace=1):
    scene = Scene(None, LOOKS, None, motion=motion)
    faces = [key for key in before if isinstance(key, str)]
    return dict(flights.of_cards(scene, before, faces, now, DECK, pace))


def test_a_taken_card_sets_out_from_its_slot_and_shows_its_back_until_it_is_edge_on():
    motion = Motion("take", 500, {"KH": ("left", 2)}, (("KH",),), paths.take)
    flight = flown(motion, {("left", 2): Spot(10, 20, 50)}, {"KH": Spot(110, 220, 100)}, 2)["KH"]
    assert flight.keyframes[0]["transform"].startswith("translate(-100.0px,-200.0px)")
    edge_on = next(frame for frame in flight.keyframes if "scale(0.000," in frame["transform"])
    assert (flight.milliseconds, flight.face_down) == (1000, 1000 * edge_on["offset"])


def test_of_the_other_cards_only_those_slide_that_move_in_sight():
    here, there = Spot(1, 1, 50), Spot(9, 1, 50)
    before = {"7C": here, "8C": here, "9C": here}
    now = {"7C": there, "8C": there, "9C": here._replace(layer=3), "AC": there}
    slides = flown(Motion("lay", 900), before, now)
    assert {key: flight[1:] for key, flight in slides.items()} == {"8C": (flights.SLIDE, 0)}
