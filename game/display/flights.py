"""What moves when one scene follows another, as animations that the page only has to start."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from .paths import Stop, Trip, keyframes
from .scene import Key, Placing, Scene, Spots
from .spots import Spot

SLIDE = 280  # milliseconds at most, for a card that only makes room


class Flight(NamedTuple):
    keyframes: list[dict[str, object]]
    milliseconds: float
    face_down: float = 0  # milliseconds for which a card that turns over still shows its back


def of_cards(
    scene: Scene, before: Spots, faces_before: Collection[Key], now: Spots, deck: Spot, pace: float
) -> Iterator[tuple[Key, Flight]]:
    motion, milliseconds = scene.motion, scene.motion.milliseconds * pace
    looks = scene.all_looks()
    was = {key: motion.origins.get(key, key) for key in now}
    for group in motion.groups:
        starts = [before.get(was[key], deck) for key in group]
        for index, key in enumerate(group):
            stops = motion.route(Trip(starts[index], now[key], index, starts, deck))
            turns_over = looks[key].face and was[key] not in faces_before
            edge_on = next((stop.part for stop in stops if turns_over and not stop.turn), 0)
            yield key, Flight(keyframes(stops, now[key]), milliseconds, milliseconds * edge_on)
    slide = min(milliseconds or SLIDE, SLIDE * pace)
    for key in now.keys() - motion.leaders:
        start = before.get(was[key])
        if start and start[:4] != now[key][:4] and not looks[key].attributes.get("data_buried"):
            yield key, Flight(keyframes([Stop(0, start)], now[key]), slide)


def of_props(
    scene: Scene, before: Spots, placing: Placing, deck: Spot, pace: float
) -> Iterator[tuple[str, Flight]]:
    motion = scene.motion
    for name, stops in (motion.props(before, placing, deck) if motion.props else {}).items():
        yield name, Flight(keyframes(stops, placing.props[name]), motion.milliseconds * pace)
