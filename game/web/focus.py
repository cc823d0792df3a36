"""Keeps the keyboard on the control that the table waits for. It takes no focus from elsewhere."""

from pyscript import document

from ..display.scene import Phase
from .dom import Js, find, plain

CARDS = ":is([data-seat], [data-zone]) .card:is(:enabled, [tabindex]), [data-zone] [data-move]"
ON_OFFER = ("[data-focus]:enabled", "[data-seat] [data-move]", "[data-move]", CARDS)
NO_SCROLLING = plain({"preventScroll": True})


def move_to(node: Js) -> None:
    node.focus(NO_SCROLLING)


def control(phase: Phase) -> Js:
    """Return what the table waits for. A scene marks it `data-focus`, a page `data-focus-at`."""
    marked = document.querySelectorAll(f"[data-focus-at={phase}]:not([hidden])")
    in_sight = (node for node in marked if node.getClientRects().length)
    chosen, *moves = [None] if phase == "busy" else map(document.querySelector, ON_OFFER)
    return chosen or next(in_sight, None) or next(filter(None, moves), find("#table").node)


def follow(phase: Phase, *, leaving: str = "body, #table") -> None:
    """Focus the phase's control, if the focus is on `leaving` or on something hidden."""
    if document.hasFocus() and not document.querySelector("dialog[open]"):
        active = document.activeElement
        if active.matches("#take-back:enabled") and leaving != "*":
            return  # it is pressed again and again, whatever phase each press leads to
        if active.matches(f"{leaving}, :disabled, [hidden], [hidden] *, dialog *"):
            move_to(control(phase))
