"""Tells a press that only repeats the last one from a press that is meant.

A press often changes what lies under the finger: a dialog opens or closes, a card leaves, the turn
passes. Whoever taps twice, or drums, has not chosen what lies there now.
"""

from math import hypot, inf

from .dom import Js
from .presses import SLIP, Press

CHANGE_OVER = 800  # milliseconds of rest before the same spot answers with something new


class LastPress:
    """The last press that counted, and whether its spot has rested since."""

    def __init__(self, press: Press, ended: float, *, repeatable: bool) -> None:
        self._press, self._repeatable = press, repeatable
        self._meaning = _meaning(press.node)
        self.ended = ended
        self._refused = self._touched = ended  # when a press here was last refused, or last came

    def pause_before(self, press: Press) -> float:
        """Return the milliseconds from this press to the next, or infinity at another spot."""
        is_near = hypot(press.x - self._press.x, press.y - self._press.y) <= SLIP
        return press.time - self.ended if is_near else inf

    def refuses(self, press: Press, *, may_be_a_slip: bool) -> bool:
        """Note the next press, and return whether it is a repeat that would do something new.

        Only a press that `may_be_a_slip` is refused for hitting another control. Any press is
        refused for acting for another person, even after drumming through a whole busy round.
        """
        if self.pause_before(press) == inf or press.time - self._touched >= CHANGE_OVER:
            return False
        self._touched = press.time
        is_for_another = press.person not in ("", self._press.person)
        is_soon = press.time - self._refused < CHANGE_OVER
        if is_for_another or (may_be_a_slip and is_soon and self._has_given_way_to(press)):
            self._refused = press.time
            return True
        return False

    def _has_given_way_to(self, press: Press) -> bool:
        """Return whether the next press has hit something that came with the last one."""
        last = self._press
        if last.action == "poke":  # it changes nothing, so whatever came, came by itself
            return False
        if press.action != last.action or press.node.tagName != last.node.tagName:
            return True
        is_as_it_was = _lies_under(last) and _meaning(last.node) == self._meaning
        return not (self._repeatable or is_as_it_was)


def _lies_under(press: Press) -> bool:
    """Return whether the pressed node is still at the spot. One that has gone has no width."""
    box = press.node.getBoundingClientRect()
    is_level = box.top - SLIP <= press.y <= box.bottom + SLIP
    return bool(box.width and is_level and box.left - SLIP <= press.x <= box.right + SLIP)


def _meaning(node: Js) -> tuple[str, str]:
    return node.getAttribute("data-do"), node.getAttribute("data-move")
