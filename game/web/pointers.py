"""Turns fingers, the mouse and keys into presses on whatever has a `data-do`.

A browser makes no click of a tap that slides, lingers or has another finger beside it. A child's
taps do all three, so pointers are followed here, and a click counts only where no pointer was.

A press counts only if it was meant. A repeat of the last press is not, nor is a brush over
something that has to be held.

A screen reader cannot hold. Its click goes straight to the control's `on_press`, as a key's does.
"""

import asyncio
from collections.abc import Callable

from pyscript import document, window

from .dom import Js, listen, spawn
from .presses import SLIP, Gesture, Press, Response, gesture_of, response_to
from .repeats import LastPress

PRESSABLE = "[data-do]:not(:disabled), dialog fieldset label"
NATIVE = "dialog, summary, summary *"  # a click on a backdrop or a fold changes the page too
IS_CHROMIUM = window.navigator.vendor == "Google Inc."
DOUBLE_TAP, DOUBLE_CLICK, LATE_CLICK = 280, 600, 700  # milliseconds
IGNORED = Gesture(up=lambda _: False)
ON_A_LABEL = Response(lambda label: label.click(), repeatable=True)


def _response(press: Press) -> Response:
    return response_to(press.action) if press.action else ON_A_LABEL


def _gesture(press: Press) -> Gesture:
    return IGNORED if press.is_ignored else gesture_of(press.action) or Gesture()


def _is_made_up(event: Js) -> bool:
    """Return whether a screen reader made the event. Safari's real mouse has no pressure too."""
    is_odd = event.width < 1 or (event.pointerType == "mouse" and IS_CHROMIUM)
    return bool(is_odd and not event.pressure)


class Pointers:
    """Follows every pointer on the page.

    `person_at` says for whom a press on a node would act, where people share the device.
    `is_scripted` says whether a program is playing, whose quick presses are all meant.
    """

    def __init__(self, person_at: Callable[[Js], str], is_scripted: Callable[[], bool]) -> None:
        self._person_at, self._is_scripted = person_at, is_scripted
        self._presses: dict[int, Press] = {}
        self._last: LastPress | None = None
        self._click_due_by = 0.0
        for name, handler in {
            "pointerdown": self._down,
            "mousedown": self._count_clicks,
            "pointermove": self._move,
            "pointerup": self._up,
            "pointercancel": self._cancel,
            "touchend": self._end_cancelled_touch,
            "scroll": lambda _: self._forget(lambda press: press.was_cancelled),
            "click": self._click,
            "contextmenu": lambda event: self._presses and event.preventDefault(),
        }.items():
            listen(document, name, handler, first=True)

    def _down(self, event: Js) -> None:
        self._click_due_by = 0
        self._forget(lambda press: press.was_cancelled)
        if event.button or _is_made_up(event):
            return
        control, is_mouse = event.target.closest(PRESSABLE), event.pointerType == "mouse"
        press = Press(control or event.target, event)
        press.person = self._person_at(control) if control else ""
        can_act = bool(control or event.target.closest("dialog"))
        # A mouse counts its own double clicks.
        is_repeat = self._is_repeat(press, may_be_a_slip=can_act and not is_mouse)
        if not (control or is_repeat):
            return
        if not is_mouse:
            event.preventDefault()  # no mouse events are made up, which would only delay us
            press.is_second = bool(self._last and self._last.pause_before(press) < DOUBLE_TAP)
        _response(press)  # its gesture is connected with it
        gesture = _gesture(press)
        holding = {other.action for other in self._presses.values() if not other.is_ignored}
        self._presses[event.pointerId] = press
        if is_repeat or (gesture.hold and press.action in holding):
            press.is_ignored = True
        elif gesture.hold:
            spawn(self._wait_for_hold(press))
        else:
            gesture.down(press)

    def _is_repeat(self, press: Press, *, may_be_a_slip: bool) -> bool:
        if not self._last or self._is_scripted():
            return False
        return self._last.refuses(press, may_be_a_slip=may_be_a_slip)

    async def _wait_for_hold(self, press: Press) -> None:
        await asyncio.sleep(_gesture(press).hold)
        if press in self._presses.values() and not press.was_cancelled:
            _gesture(press).down(press)

    def _count_clicks(self, event: Js) -> None:
        """Mark the second click of a double click."""
        # The count also rises while someone clicks away at a busy table, so the time decides.
        if event.detail > 1 and self._last:
            for press in self._presses.values():
                press.is_second = press.time - self._last.ended < DOUBLE_CLICK

    def _move(self, event: Js) -> None:
        if self._presses and (press := self._presses.get(event.pointerId)):
            press.dx, press.dy = event.clientX - press.x, event.clientY - press.y
            _gesture(press).move(press)

    def _up(self, event: Js) -> None:
        if press := self._presses.pop(event.pointerId, None):
            self._end(press, event, event.timeStamp)

    def _cancel(self, event: Js) -> None:
        if press := self._presses.get(event.pointerId):
            press.was_cancelled = True
            _gesture(press).cancel(press)

    def _end_cancelled_touch(self, event: Js) -> None:
        """End a press that the browser took for a scroll in a dialog, where nothing scrolled."""
        for pointer, press in list(self._presses.items()):
            if press.was_cancelled and not gesture_of(press.action):
                self._end(self._presses.pop(pointer), event.changedTouches.item(0), event.timeStamp)

    def _end(self, press: Press, point: Js, time: float) -> None:
        press.dx, press.dy = point.clientX - press.x, point.clientY - press.y
        self._click_due_by = time + LATE_CLICK
        handler, repeatable = _response(press)
        is_double = press.is_second and press.distance <= SLIP and not repeatable
        # The turn may have passed while the finger was down.
        is_late = press.person != self._person_at(press.node)
        if is_late and not press.is_ignored:
            self._last = LastPress(press, time, repeatable=repeatable)  # drumming on is no better
        if is_double or is_late:
            _gesture(press).cancel(press)
        elif _gesture(press).up(press) and not press.node.matches(":disabled"):
            self._last = LastPress(press, time, repeatable=repeatable)
            # A finger that merely rests on another control must not press it when it lifts.
            if not repeatable:
                self._forget(lambda _: True)
            handler(press.node)

    def _forget(self, which: Callable[[Press], bool]) -> None:
        for pointer in [pointer for pointer, press in self._presses.items() if which(press)]:
            press = self._presses.pop(pointer)
            _gesture(press).cancel(press)

    def _click(self, event: Js) -> None:
        if event.isTrusted and event.detail and event.timeStamp < self._click_due_by:
            self._click_due_by = 0  # it repeats a press that was just dealt with
            event.preventDefault()
            event.stopPropagation()
        elif node := event.target.closest("[data-do]:not(:disabled)"):
            response_to(node.dataset.do).handler(node)
        elif event.isTrusted and event.detail and event.target.matches(NATIVE):
            self._last = LastPress(Press(event.target, event), event.timeStamp, repeatable=False)
