"""The one live region, which tells a screen reader of each move once."""

from .dom import find, make


def announce(sentence: str) -> None:
    if sentence:
        find("#announcer").node.append(make("p").text(sentence).node)


def glimpse(where: str, name: str, language: str) -> None:
    """Announce a card. Its name stays in the document only until `forget_glimpse`."""
    card = make("span", lang=language or None).text(name)
    sentence = make("p", "glimpse").children(make("span").text(f"{where} "), card)
    find("#announcer").node.append(sentence.node)


def forget_glimpse() -> None:
    if sentence := find("#announcer").node.querySelector(".glimpse"):
        sentence.remove()


def clear() -> None:
    """Remove all old sentences, which may name cards that the next person must not see."""
    find("#announcer").node.replaceChildren()
