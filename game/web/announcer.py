"""The one live region, which tells a screen reader of each move once."""

from .dom import find, make


def announce(sentence: str) -> None:
    if sentence:
        find("#announcer").node.append(make("p").say(sentence).node)


def clear() -> None:
    """Only the stage calls this: old sentences may name cards that the next person must not see."""
    find("#announcer").node.replaceChildren()
