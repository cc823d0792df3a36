"""The buttons that a scene can put on the table."""

from html import escape

from .catalogue import Text
from .markup import icon
from .presses import Consult, Press
from .scene import Look


def button(
    words: str, symbol: str, press: Press, move: str = "", thing: str = "plain", **more: str | bool
) -> Look:
    """A button with an icon and words. `thing` is its class, and `more` are its attributes."""
    drawing = f"{icon(symbol)}<span>{escape(words)}</span>"
    return Look(drawing=drawing, thing=thing, stays_button=True).offering(press, move, **more)


def page_button(words: str, symbol: str, action: str, **more: str | bool) -> Look:
    """A button that works at any time, because the page handles it as `data-do=action`."""
    return button(words, symbol, None, "", "plain", disabled=False, **more)._replace(gesture=action)


def hint_button(text: Text, ask: Consult | None = None) -> Look:
    """The button that asks for a hint. It is disabled while there is nothing to `ask`."""
    return button(text("button.hint"), "bulb", ask, id="ask-hint")
