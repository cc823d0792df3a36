"""What the frames of all games share. A frame is a scene that shows an event as it happens."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest

from ..engine.protocol import EventT, ViewT
from . import paths
from .scene import Key, Motion, Scene


def steps(
    view: ViewT,
    events: Sequence[EventT],
    together: Callable[[EventT, EventT], bool] = lambda event, following: False,
) -> Iterator[tuple[ViewT, EventT, ViewT, EventT | None]]:
    """Yield the view before each event, the event, the view after it, and the following event.

    Neighbours that belong `together` make one step, which has the last of them as its event.
    """
    start = 0
    for end, (event, following) in enumerate(zip_longest(events, events[1:]), start=1):
        if following is None or not together(event, following):
            before, view, start = view, view.after_all(events[start:end]), end
            yield before, view.events[-1], view, following


def dealing(hands: Iterable[Iterable[Key]], milliseconds: int) -> Motion:
    """The motion that deals these cards from the deck, one to each hand in turn."""
    cards = tuple(key for one_each in zip_longest(*hands) for key in one_each if key)
    return Motion("deal", milliseconds, groups=(cards,), route=paths.deal)


def already_dealt(scenes: Iterable[Scene]) -> Iterator[Scene]:
    """The same scenes, but the deal stands still: the page dealt cards while Python loaded."""
    return (s._replace(motion=Motion()) if s.motion.kind == "deal" else s for s in scenes)
