"""Keeps the keyboard on the control that the table waits for. It takes no focus from elsewhere."""

from itertools import chain

from pyscript import document

from ..display.scene import Phase
from .dom import Js, find, plain

CARDS = ":is([data-seat], [data-zone]) .card:is(:enabled, [tabindex]), [data-zone] [data-move]"
NO_SCROLLING = plain({"preventScroll": True})


def move_to(node: Js) -> None:
    node.focus(NO_SCROLLING)


def control(phase: Phase) -> Js:
    """Return what the table waits for. A scene marks it `data-focus`, a page `data-focus-at`."""
    chosen = document.querySelector("[data-focus]:enabled") if phase != "busy" else None
    marked = document.querySelectorAll(f"[data-focus-at={phase}]")
    in_sight = (node for node in marked if node.getClientRects().length)
    moves = ("[data-seat] [data-move]", "[data-move]", CARDS) if not marked.length else ()
    candidates = chain([chosen], in_sight, map(document.querySelector, moves))
    return next(filter(None, candidates), find("#table").node)


def follow(phase: Phase, *, leaving: str = "body, #table") -> None:
    """Focus the phase's control, if the focus is on `leaving` or on something hidden."""
    if document.hasFocus() and not document.querySelector("dialog[open]"):
        active = document.activeElement
        if active.matches("#take-back:enabled") and leaving != "*":
            return  # it is pressed again and again, whatever phase each press leads to
        if active.matches(f"{leaving}, :disabled, [hidden], [hidden] *, dialog *"):
            move_to(control(phase))
