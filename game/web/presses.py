"""What a press does, for each action that a control can name in `data-do`."""

from collections.abc import Callable
from math import hypot
from typing import NamedTuple

from . import leisure
from .dom import Handler, Js

SLIP = 32  # pixels that a press may slide


class Press:
    """One pointer on one node, from when it comes down until it lifts."""

    def __init__(self, node: Js, event: Js) -> None:
        self.node = node
        self.action: str = node.getAttribute("data-do") or ""
        self.x, self.y, self.time = map(float, (event.clientX, event.clientY, event.timeStamp))
        self.dx = self.dy = 0.0
        self.person = ""  # for whom it would act, where several people share the device
        self.is_second = False  # of a double click or tap
        self.was_cancelled = self.is_ignored = False

    @property
    def distance(self) -> float:
        return hypot(self.dx, self.dy)

    @property
    def is_on_target(self) -> bool:
        if self.distance <= SLIP:
            return True
        box, x, y = self.node.getBoundingClientRect(), self.x + self.dx, self.y + self.dy
        return bool(box.left <= x <= box.right and box.top <= y <= box.bottom)


class Gesture(NamedTuple):
    """What a control does that follows the pointer. `up` says whether the press is to count."""

    down: Callable[[Press], object] = lambda _: None
    move: Callable[[Press], object] = lambda _: None
    up: Callable[[Press], bool] = lambda press: press.is_on_target
    cancel: Callable[[Press], object] = lambda _: None
    hold: float = 0  # seconds before `down`. Only one finger at a time can hold.


class Response(NamedTuple):
    handler: Handler
    repeatable: bool


_responses: dict[str, Response] = {}
_gestures: dict[str, Gesture] = {}


def on_press(action: str, handler: Handler, *, repeatable: bool = False) -> None:
    """Set the handler of a pressed node. A double tap counts once, unless `repeatable`."""
    _responses[action] = Response(handler, repeatable)


def on_gesture(action: str, gesture: Gesture) -> None:
    _gestures[action] = gesture


def response_to(action: str) -> Response:
    """Return what `on_press` was given, after connecting the action if that was still to come."""
    leisure.connect_until(lambda: action in _responses)
    return _responses[action]


def gesture_of(action: str) -> Gesture | None:
    return _gestures.get(action)
