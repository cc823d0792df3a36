"""The faces of Last Card."""

import re

from black_peter import art
from game.engine.cards import FULL_DECK, JOKER
from game.games.shedding.cousins import LAST_CARD_DECK
from game.games.shedding.faces import face
from tests.support.samples import ROOT

FACES = [face(card, "") for card in set(LAST_CARD_DECK)]


def test_every_card_differs_by_its_corner_alone_and_without_its_colour():
    corners = {re.sub(r'<image .*?>| data-(colour|paint)=".*?"', "", face) for face in FACES}
    assert len(corners) == len(FACES) == 54


def test_every_card_has_its_picture():
    assert {re.search(r'href="(.*?)"', face)[1] for face in FACES} <= set(art.drawings(ROOT))


def test_the_cousins_keep_the_shared_faces():
    assert {face(card, "") for card in (*FULL_DECK, JOKER)} == {""}
