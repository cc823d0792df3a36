"""Draws the deck's faces ahead of time, so that no card turns up blank while its picture loads.

It is the whole deck, and never in the document, so it tells nothing of the deal.
"""

import asyncio

from ....web.app import App
from ....web.cards import picture
from ....web.dom import Element, Job
from ..decks import pairs_of
from ..show.narrator import Narrator

PAUSE = 0.03  # seconds between two cards, for the table


class Faces:
    def __init__(self, app: App) -> None:
        self._app = app
        self._deck: object = None
        self._drawn: list[Element] = []  # the browser keeps a picture while a node uses it
        self._drawing = Job()
        app.on_dress.append(self._follow_deck)

    def _follow_deck(self) -> None:
        narrator = self._app.narrator
        deck = narrator.setup.variant, narrator.setup.own_deck
        if isinstance(narrator, Narrator) and deck != self._deck:
            self._deck, self._drawn = deck, []
            self._drawing.start(self._draw(narrator))

    async def _draw(self, narrator: Narrator) -> None:
        for card in dict.fromkeys(sum(reversed(pairs_of(narrator.setup)), ())):
            await asyncio.sleep(PAUSE)
            self._drawn.append(picture(card, narrator))
