import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.decks import drafts
from game.decks.reading import read
from game.display import print_pages
from game.display.deck_faces import face, syllables
from game.engine.cards import NUMBERS, PAINTS
from game.engine.setup import Setup
from game.engine.variants import VARIANTS
from game.games.peter.show.narrator import Narrator
from tests.support.samples import CATALOGUES, text


def test_other_decks_are_left_to_their_own_painter():
    assert {face(card, "x") for card in ("10H", "BP", "JOKER", "fox-1", "pig-2")} == {None}


def test_each_colour_has_a_shape_of_its_own():
    assert all(face(f"{paint}-1", "") == face(f"{paint}-2", "") for paint in PAINTS)
    assert len({re.search(' d="(.*?)"', face(f"{paint}-1", ""))[1] for paint in PAINTS}) == 8


@pytest.mark.parametrize("number", NUMBERS)
def test_a_number_has_that_many_dots_and_none_touch(number):
    dots = ElementTree.fromstring(face(f"{number}-dots", "")).findall("circle")
    centres = [complex(float(dot.get("cx")), float(dot.get("cy"))) for dot in dots]
    assert len(set(centres)) == int(number)
    assert all(abs(a - b) > 2 * float(dots[0].get("r")) for a in centres for b in {*centres} - {a})


@given(st.text(st.characters(categories=("L", "M", "N", "P", "S", "Zs")), max_size=200))
def test_any_writing_stays_text(writing):
    assert "".join(ElementTree.fromstring(face("p26-2", writing)).itertext()) == writing


@pytest.mark.parametrize(
    "word",
    [
        "Ge-schwin-dig-keit",
        "un-der-wa-ter",
        "Eich-hörn-chen",
        "uni-ver-si-teit",
        "ка-ран-даш",
    ],
)
def test_a_long_word_breaks_between_its_syllables(word):
    assert "-".join(syllables(word.replace("-", ""))) == word


@pytest.mark.parametrize("language", CATALOGUES)
def test_every_deck_prints_whole_and_with_its_own_rules(language):
    words = text(language)
    for name, variant in VARIANTS.items():
        markup = print_pages.pages(Narrator(words, Setup("", name)), name, "")
        *sheets, rules = ElementTree.fromstring(f"<a>{re.sub('(<img.*?)>', '', markup)}</a>")
        assert sum(len(sheet.findall("div")) for sheet in sheets) == len(variant.deck)
        assert words(f"odd.{variant.odd_name}.rule") in rules.itertext()
        assert words(f"rules.pair.{variant.pair_rule}") in rules.itertext()


@pytest.mark.parametrize("language", CATALOGUES)
def test_the_editors_example_is_a_deck(language):
    example = drafts.Draft(text(language)("deck.example"))
    assert len(read(example, {}).deck.pairs) == 4
