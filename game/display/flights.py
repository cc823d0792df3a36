"""What moves when one scene follows another, as animations that the page only has to start."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from .card_looks import Layout
from .card_paths import ROUTES, Spot, Stop, Trip, hover, keyframes, leap
from .scene import Key, Scene

SLIDE = 280  # milliseconds at most, for a card that only makes room


class Flight(NamedTuple):
    keyframes: list[dict[str, object]]
    milliseconds: float
    face_down: float = 0  # milliseconds for which a card that turns over still shows its back


def of_cards(
    scene: Scene,
    looks: Layout,
    before: Mapping[Key, Spot],
    now: Mapping[Key, Spot],
    deck: Spot,
    pace: float,
) -> Iterator[tuple[Key, Flight]]:
    motion, milliseconds = scene.motion, scene.motion.milliseconds * pace
    was = {key: motion.origins.get(key, key) for key in now}
    for group in motion.groups:
        starts = [before.get(was[key], deck) for key in group]
        for index, key in enumerate(group):
            stops = ROUTES[motion.kind](Trip(starts[index], now[key], index, starts, deck))
            turns_over = isinstance(key, str) and not isinstance(was[key], str)
            edge_on = next((stop.part for stop in stops if turns_over and not stop.turn), 0)
            yield key, Flight(keyframes(stops, now[key]), milliseconds, milliseconds * edge_on)
    slide = min(milliseconds or SLIDE, SLIDE * pace)
    buried = {key for key, look in looks["pairs"].items() if look.buried}
    for key in now.keys() - motion.leaders - buried:
        if (start := before.get(was[key])) and start[:4] != now[key][:4]:
            yield key, Flight(keyframes([Stop(0, start)], now[key]), slide)


def of_props(
    scene: Scene, before: Mapping[Key, Spot], props: Mapping[str, Spot], deck: Spot, pace: float
) -> Iterator[tuple[str, Flight]]:
    motion, name = scene.motion, "paw" if "paw" in props else "peter"
    if motion.kind == "pick":  # the longer it has, the further it wanders
        stops = hover(props[name], props[name].width * motion.milliseconds / 600)
    elif motion.kind == "rid":  # he rides away on his card
        start = before.get(motion.origins[motion.leaders[0]], deck)
        stops = ROUTES["rid"](Trip(start, props[name], 0, [start], deck))
    elif motion.kind in ("peter", "hop"):
        stops = leap(deck, props[name], 0.2 if motion.kind == "peter" else 0)
    else:
        return
    yield name, Flight(keyframes(stops, props[name]), motion.milliseconds * pace)
