"""Keeps the keyboard on the control that the table waits for. It takes no focus from elsewhere."""

from pyscript import document

from ..display.scene import Phase
from .dom import Js, find, plain

CARDS = "[data-seat] .card:is(:enabled, [tabindex])"
CONTROLS: dict[Phase, str] = {
    "busy": "#skip:not([hidden])",
    "your-turn": CARDS,
    "pairing": CARDS,
    "review": "#hand-on",
    "handover": "#continue",
    "over": "[data-ending] #play-again, [data-solved] #next-puzzle",
    "replay": "#replay-position",
}
NO_SCROLLING = plain({"preventScroll": True})


def move_to(node: Js) -> None:
    node.focus(NO_SCROLLING)


def control(phase: Phase) -> Js:
    return document.querySelector(CONTROLS[phase]) or find("#table").node


def follow(phase: Phase, *, leaving: str = "body, #table") -> None:
    """Focus moves if it is on something that `leaving` selects, or that can hold it no longer."""
    if document.hasFocus() and not document.querySelector("dialog[open]"):
        active = document.activeElement
        if active.matches(f"{leaving}, :disabled, [hidden], [hidden] *, dialog *"):
            move_to(control(phase))
