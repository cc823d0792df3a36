"""Keeps the keyboard on the control that the table waits for. It takes no focus from elsewhere."""

from pyscript import document

from ..display.scene import Phase
from .dom import Js, find, plain

CARDS = ":is([data-seat], [data-zone]) .card:is(:enabled, [tabindex]), [data-zone] [data-move]"
# In a phase with no control of its own, the first of these that finds anything counts.
ON_OFFER = ("[data-focus]:enabled", "[data-seat] [data-move]", "[data-move]", CARDS)
CONTROLS: dict[Phase, str] = {
    "busy": "#skip:not([hidden])",
    "review": "#hand-on",
    "handover": "#continue",
    "over": "[data-ending] #play-again, [data-solved] #next-puzzle",
    "replay": "[data-mode=replay] #replay-position, [data-focus]:enabled",
}
WAY_ON = "[data-ending] [data-focus]:enabled"  # an ending that can be undone keeps the game first
NO_SCROLLING = plain({"preventScroll": True})


def move_to(node: Js) -> None:
    node.focus(NO_SCROLLING)


def control(phase: Phase) -> Js:
    selectors = (WAY_ON, CONTROLS[phase]) if phase in CONTROLS else ON_OFFER
    return next(filter(None, map(document.querySelector, selectors)), find("#table").node)


def follow(phase: Phase, *, leaving: str = "body, #table") -> None:
    """Focus the phase's control, if the focus is on `leaving` or on something hidden."""
    if document.hasFocus() and not document.querySelector("dialog[open]"):
        active = document.activeElement
        if active.matches("#take-back:enabled") and leaving != "*":
            return  # it is pressed again and again, whatever phase each press leads to
        if active.matches(f"{leaving}, :disabled, [hidden], [hidden] *, dialog *"):
            move_to(control(phase))
