"""The album: a place for every sticker, and what earns it."""

from collections.abc import Collection

from ...display import family
from ...display.catalogue import Text
from ...games import GAMES
from ...player.people import Person
from ..dom import Element, find, loader, make


def address(sticker: str) -> str:
    return f"{loader.art}sticker-{sticker}.svg"


def picture(sticker: str) -> Element:
    return make("img", src=address(sticker), alt="", width=64, height=64)


def draw(earned: Collection[str], owner: Person | None, text: Text) -> None:
    """Fill the album. Its `owner` can pick a sticker for their card backs."""

    def place(sticker: str, key: str) -> Element:
        is_earned = sticker in earned
        state = text("album.earned" if is_earned else "album.missing")
        parts = picture(sticker).attributes(alt=state), make("small").text(text(key))
        item = make("li", data_sticker=sticker, data_earned=is_earned)
        if not (owner and is_earned):
            return item.children(*parts)
        is_chosen = sticker == owner.sticker
        button = make("button", data_do="favourite", value=sticker, aria_pressed=is_chosen)
        return item.children(button.children(*parts))

    rows = {game: [place(*one) for one in family.album(game).items()] for game in GAMES}
    sections = (
        make("section").children(make("h4").text(text(f"game.{game}")), make("ul").children(*row))
        for game, row in rows.items()
        if row
    )
    find("#album").children(*sections)
    count = sum(map(len, rows.values()))
    find("#album-count").text(text("album.count", earned=len(earned), all=count))
    find("#album-note").attributes(hidden=not (owner and earned))
