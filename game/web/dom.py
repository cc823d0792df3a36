"""The few ways in which Python reads, changes and listens to the page."""

import asyncio
import json
import traceback
from collections.abc import Callable, Coroutine, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any, Self

from pyscript import document, window
from pyscript.ffi import create_proxy

from ..display import markup

Js = Any  # an object of the browser's
Handler = Callable[[Js], object]
Value = str | int | bool | None

loader = window.blackPeter
IS_FRAMED = bool(loader.framed)  # Python cannot look at a window of another origin
_parse_json = window.JSON.parse
_tasks: set[asyncio.Task[None]] = set()


class Element:
    """A node that remembers what was written to it, because each call into the page is slow.

    Each method sets the part of the node that it is named after, and returns the element.
    """

    def __init__(self, node: Js) -> None:
        self.node = node
        self.replaced: Mapping[str, Value] = {}  # what `replace_attributes` has set
        self._written: dict[str, object] = {}
        self._children: tuple[Element, ...] = ()
        self._parent: Element | None = None

    def attributes(self, **attributes: Value) -> Self:
        """Set attributes: `data_out=True` adds `data-out`, and None or False removes it."""
        for name, value in attributes.items():
            text = _as_text(name, value)
            if not self._changes(name, text):
                continue
            if text is None:
                self.node.removeAttribute(name.replace("_", "-"))
            else:
                self.node.setAttribute(name.replace("_", "-"), text)
        return self

    def replace_attributes(self, attributes: Mapping[str, Value]) -> Self:
        """Set attributes, and remove those of the last such call that are not named again."""
        given = {name: one for name, one in attributes.items() if _as_text(name, one) is not None}
        self.attributes(**dict.fromkeys(self.replaced.keys() - given.keys()), **given)
        self.replaced = given
        return self

    def text(self, text: str) -> Self:
        if self._changes("#text", text):
            self.node.textContent = text
        return self

    def html(self, html: str) -> Self:
        """Set our own markup. A player's words go through `text` or `attributes`."""
        if self._changes("#markup", html):
            self.node.innerHTML = html
        return self

    def children(self, *children: "Element") -> Self:
        """Set the children. Those that keep their order stay in place, which spares much work."""
        if children == self._children:
            return self
        staying = tuple(child for child in self._children if child in children)
        if staying and staying == children[: len(staying)]:
            for child in set(self._children).difference(staying):
                if child._parent is self:  # else another element has taken it meanwhile
                    child.node.remove()
            self.node.append(*(child.node for child in children[len(staying) :]))
        else:
            self.node.replaceChildren(*(child.node for child in children))
        for child in children:
            child._parent = self
        self._children = children
        return self

    def style(self, name: str, value: object) -> Self:
        if self._changes(name, value):
            self.node.style.setProperty(name, str(value))
        return self

    def css_text(self, text: str) -> Self:
        if self._changes("#styles", text):
            self.node.style.cssText = text
        return self

    def query(self, selector: str) -> "Element":
        """Return the first descendant that matches."""
        return Element(self.node.querySelector(selector))

    def _changes(self, name: str, value: object) -> bool:
        if name in self._written and self._written[name] == value:
            return False
        self._written[name] = value
        return True


def _as_text(name: str, value: Value) -> str | None:
    if isinstance(value, bool) and name.startswith("aria"):  # ARIA spells its booleans out
        return "true" if value else "false"
    return None if value is None or value is False else "" if value is True else str(value)


@cache
def find(selector: str) -> Element:
    return Element(document.querySelector(selector))


def make(tag: str, kind: str = "", /, **attributes: Value) -> Element:
    """Return a new element. `kind` is its class."""
    element = Element(document.createElement(tag))
    return element.attributes(**({"class": kind} if kind else {}), **attributes)


def icon(name: str) -> Element:
    """Return one of the icons in static/symbols.svg."""
    return make("span", "icon").html(markup.icon(name))


def figure(character: str, element: Element | None = None) -> Element:
    return (element or make("span", "portrait")).html(markup.figure(character))


def plain(value: object) -> Js:
    """Return Python data as JavaScript data, in one call and with no proxy to free."""
    return _parse_json(json.dumps(value))


@contextmanager
def guarded() -> Iterator[None]:
    """Stop the table with a friendly message if an unexpected error is raised."""
    try:
        yield
    except Exception:
        window.console.error(traceback.format_exc())
        for task in _tasks:
            task.cancel()
        loader.fail("error")


def spawn(work: Coroutine[None, None, None]) -> asyncio.Task[None]:
    def report(task: asyncio.Task[None]) -> None:
        _tasks.discard(task)
        with guarded():
            if not task.cancelled():
                task.result()

    task = asyncio.ensure_future(work)
    _tasks.add(task)
    task.add_done_callback(report)
    return task


class Job:
    """Work of which only the latest counts: starting it again cancels what still runs."""

    task: asyncio.Task[None] | None = None

    def start(self, work: Coroutine[None, None, None]) -> None:
        self.stop()
        self.task = spawn(work)

    def stop(self) -> None:
        if self.task:
            self.task.cancel()
        self.task = None


def listen(target: Js, event_type: str, handler: Handler, *, first: bool = False) -> None:
    """Add a listener for the life of the page. Its proxy is never freed, so add each only once."""
    target.addEventListener(event_type, create_proxy(guarded()(handler)), first)


def on_tap(handler: Callable[[], None]) -> None:
    """Call `handler` inside each tap or click, when the browser allows sound and the like."""
    for event_type in ("pointerup", "touchend", "click"):
        listen(document, event_type, lambda _: handler())


def on_resize(handler: Callable[[], None], *nodes: Js) -> None:
    observer = window.ResizeObserver.new(create_proxy(guarded()(lambda *_: handler())))
    for node in nodes:
        observer.observe(node)
