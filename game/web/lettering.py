"""Has the browser measure the text on a card, so that it is as large as fits.

Sizes are in hundredths of the card's width, so they hold however the card is resized. The rules
that apply them are in static/css/decks.css.
"""

from contextlib import suppress
from functools import lru_cache

from pyodide.ffi import JsException
from pyscript import document

from .dom import Element, Js, find, spawn

ROOM_WIDTH, ROOM_HEIGHT = 88, 126  # a little less than the card gives, against rounding
SQUARE_HEIGHT = 94
LARGEST = 60
LEGIBLE = 20  # for this size, a word that has no syllables to break at is broken anywhere
STEP = 0.94
RULER_SIZE = 100  # pixels. The ruler's width changes instead, since each size of type costs time.
FONT = "700 1em Nunito"


def draw(element: Element, markup: str) -> Element:
    """Put card faces into an element, which need not be in the document."""
    element.html(markup)
    if 'class="writing"' in markup and element.node.querySelector(".writing:not([style])"):
        _fit(element)
        if not document.fonts.check(FONT):
            spawn(_fit_again(element))
    return element


async def _fit_again(element: Element) -> None:
    with suppress(JsException):  # without the typeface, the first measures stay right
        await document.fonts.load(FONT)
        _sizes.cache_clear()
        _fit(element)


def _fit(element: Element) -> None:
    for writing in element.node.querySelectorAll(".writing"):
        writing.style.cssText = _sizes(writing.innerHTML)


@lru_cache(maxsize=256)
def _sizes(markup: str) -> str:
    """Return as CSS the type sizes: whole and hyphenated, on a tall and on a square card."""
    ruler = find("#ruler").node
    ruler.innerHTML = markup
    text = ruler.firstChild
    whole = _lowered(text, _widest(text, "whole"), ROOM_HEIGHT)
    broken = _lowered(text, max(_widest(text, "broken"), LEGIBLE), ROOM_HEIGHT)
    sizes = {
        "whole": whole,
        "broken": broken,
        "square-whole": _lowered(text, whole, SQUARE_HEIGHT),
        "square-broken": _lowered(text, broken, SQUARE_HEIGHT),
    }
    ruler.innerHTML = ""  # a card that is turned back must leave no trace
    return ";".join(f"--{name}:{size:.2f}" for name, size in sizes.items())


def _widest(text: Js, words: str) -> float:
    """Return the size at which the longest piece that cannot break fills a line."""
    text.style.width = ""
    text.dataset.narrowest = words
    width: int = text.offsetWidth + 1
    text.removeAttribute("data-narrowest")
    return min(LARGEST, ROOM_WIDTH * RULER_SIZE / width)


def _lowered(text: Js, size: float, room: float) -> float:
    """Return the largest size, up to `size`, at which all lines have room."""
    while True:
        text.style.width = f"{ROOM_WIDTH * RULER_SIZE / size}px"
        if text.offsetHeight * size / RULER_SIZE <= room:
            return size
        size *= STEP
