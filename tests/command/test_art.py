"""The pictures that the build makes of our drawings."""

import gzip
import re
from xml.etree import ElementTree

import pytest

from game.display.card_svg import face
from game.engine import cards, variants
from game.engine.variants import VARIANTS
from tests.support.samples import ROOT

ALL_CARDS = {card for variant in VARIANTS.values() for card in variant.deck}


@pytest.fixture(scope="module")
def drawings(files):
    return {path.split("/", 1)[1]: files[path] for path in files if path.endswith(".svg")}


def test_all_card_pictures_together_cost_under_120_kb_packed(drawings):
    names = set(re.findall(r'"([\w-]+\.svg)"', "".join(face(card, "", "") for card in ALL_CARDS)))
    assert len(names) == 12 + len(cards.ANIMALS) + 2  # with Peter and the joker
    assert sum(len(gzip.compress(drawings[name])) for name in names) < 120_000


def test_each_drawing_holds_every_part_that_it_uses_once(drawings):
    for name, drawing in drawings.items():
        ids = [part.get("id") for part in ElementTree.fromstring(drawing).iterfind(".//*[@id]")]
        assert len(ids) == len(set(ids)), name
        assert set(re.findall(r'(?:href="|url\()#([\w.-]+)', drawing.decode())) <= set(ids), name


@pytest.mark.parametrize(
    ("name", "moods"),
    [("fox", {"calm"}), ("J-D", {"pleased"}), ("J-C", {"pleased", "not-calm"})],
)
def test_a_drawing_has_the_face_of_one_mood(drawings, name, moods):
    assert set(re.findall(r'"when-([\w-]+)"', drawings[f"{name}.svg"].decode())) == moods


def test_the_lion_on_a_card_is_the_lion_at_the_table(drawings):
    mane = re.search(
        rb'<!-- mane -->\s*<path (d=".*?")', (ROOT / "static/characters/lion.svg").read_bytes()
    )
    assert {name for name in ("lion", "K-H", "K-S") if mane[1] in drawings[f"{name}.svg"]} == {
        "lion",
        "K-H",
    }


def test_the_courts_that_pair_in_the_classic_game_show_the_same_animal(drawings):
    ranks_and_colours = {}
    for card in (rank + suit for rank in "JQK" for suit in cards.COLOURS):
        (animal,) = re.findall(rb'href="#(\w+)-head"', drawings[f"{card[0]}-{card[1]}.svg"])
        ranks_and_colours.setdefault(animal, set()).add(variants.rank_and_colour(card))
    assert [len(kinds) for kinds in ranks_and_colours.values()] == [1] * 6
