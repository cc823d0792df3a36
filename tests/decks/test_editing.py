"""Editing a deck, and choosing from a long list."""

import json
import random

import pytest

from game import decks
from game.decks import Deck, drafts, editing, keeping
from game.decks.drafts import MAX_TEXT, Draft, Format
from game.decks.keeping import Kept
from game.decks.list_text import write
from game.decks.reading import MAX_LINES, Remark
from game.decks.reading import read as read_draft
from game.json_checks import MalformedError
from game.player import links
from game.player.migration import parts

PAIRS = tuple((f"word {n}", f"Wort {n}") for n in range(60))
WEEK = Deck(PAIRS[:4], "Week", ("en", "de"))
EDITED = WEEK._replace(pairs=(*PAIRS[:3], ("word 3", "Wörtchen")))


def read(draft):
    return read_draft(draft, {})


def test_a_long_list_deals_the_pairs_that_are_ticked():
    draft = Draft(write(PAIRS))
    assert (read(draft).problem, read(draft).deck.pairs) == (None, PAIRS[:26])
    draft = editing.ticked(draft, read(draft), {PAIRS[0]: False})
    assert read(draft).deck.pairs == PAIRS[1:26]
    draft = editing.ticked(draft, read(draft), {PAIRS[30]: True, PAIRS[31]: True})
    assert read(draft).problem == Remark("many", number=26)
    draft = editing.only(draft, read(draft), editing.following(read(draft)))
    assert read(draft).deck.pairs == PAIRS[32:58]
    draft = editing.corrected(draft, read(draft), 32, ("new", "neu"))
    assert read(draft).deck.pairs == (("new", "neu"), *PAIRS[33:58])
    assert editing.following(read(draft)) == [*PAIRS[58:], *PAIRS[:24]]


def test_a_deck_can_be_typed_into_the_table_alone():
    draft = Draft()
    for place, (one, other) in enumerate(WEEK.pairs):
        for typed in ((one, ""), ("", ""), (one + " ", other)):
            draft = editing.corrected(draft, read(draft), place, typed)
            assert len(read(draft).entries) == place + 1
    assert draft.text == "word 0 = Wort 0\nword 1 = Wort 1\nword 2 = Wort 2\nword 3 = Wort 3"


def test_confirming_one_unclear_row_leaves_the_other_unclear():
    draft = Draft("a - b - c\nd - e - f\ng - h\ni - j\nk - l")
    draft = editing.corrected(draft, read(draft), 0, read(draft).grid.rows[0].pair)
    assert read(draft).deck.pairs[:2] == (("a", "b - c"), ("g", "h"))
    assert read(draft).problem == Remark("rows", number=1)


def test_the_limits():
    assert read(Draft(write(PAIRS[:3]))).problem == Remark("few", number=4)
    assert len(read(Draft("\n".join(map(str, range(MAX_LINES))))).entries) == MAX_LINES
    assert read(Draft("a\n" * (MAX_LINES + 1))).problem == Remark("many-lines", number=MAX_LINES)
    assert read(Draft("a = b\n" * 10**6)).problem == Remark("long-text", number=MAX_TEXT)


def test_another_list_is_no_edit_of_the_deck_that_was_opened():
    opened = editing.of(WEEK, Kept({"Week": WEEK}), {})
    assert (opened.opened, editing.is_another_list(opened, write(EDITED.pairs))) == ("Week", False)
    assert editing.is_another_list(opened, "a\tb\nc\td")
    assert editing.started_over(opened, "a\tb\nc\td") == Draft("a\tb\nc\td")
    assert editing.started_over(opened._replace(name="Next"), "").name == "Next"


@pytest.mark.parametrize("opened", ["Week", "Week (2)", ""])
@pytest.mark.parametrize("top", ["", "English = German\n", "#html:true\n#deck:A\n#tags:b\n#c\n"])
def test_a_new_list_drops_the_name_though_it_shares_a_heading_and_a_pair(opened, top):
    draft, text = (
        Draft(top + write(PAIRS[:6]), name="Week ", opened=opened),
        top + write(PAIRS[5:11]),
    )
    assert editing.is_another_list(draft, text)
    assert editing.started_over(draft, text) == Draft(text)
    for edit in (PAIRS[:1], PAIRS, PAIRS[2:8]):
        assert not editing.is_another_list(draft, top + write(edit))


def test_a_draft_is_stored_whole():
    full = Draft("a\tb", Format("tab", False, (2, 0)), "W", ("", "de"), {("a", "b"): False}, "W")
    for draft in (Draft(), full):
        assert drafts.from_json(json.loads(json.dumps(drafts.to_json(draft)))) == draft


@pytest.mark.parametrize(
    "deck",
    [WEEK, Deck(PAIRS[:4]), Deck(PAIRS[:4], "de en ü"), Deck(PAIRS[:26], "", ("", "pt-BR"))],
)
def test_name_and_languages_travel_with_a_deck(deck):
    assert decks.from_option(decks.as_option(deck)) == deck
    assert links.read_deck_fragment(links.deck_fragment(deck)) == deck
    kept = Kept({"Any title": deck})
    assert keeping.from_json(keeping.to_json(kept)) == kept


def test_a_language_must_be_one():
    with pytest.raises(MalformedError):
        decks.from_option(decks.as_option(WEEK._replace(languages=('"><b', "de"))))


def test_a_deck_of_version_1_is_named_by_its_title():
    faces = decks.as_option(Deck(WEEK.pairs))
    kept = parts.read_decks({"version": 1, "decks": {"W": faces, "word 0, word 1, word 2…": faces}})
    assert [*kept.decks.values()] == [Deck(WEEK.pairs, "W"), Deck(WEEK.pairs)]


def test_the_bare_cards_of_a_kept_deck_are_known_as_that_deck():
    assert keeping.as_kept(Deck(WEEK.pairs), Kept({"Week": WEEK})) == WEEK
    assert keeping.as_kept(Deck(WEEK.pairs, "Other"), Kept({"Week": WEEK})).name == "Other"


def test_the_largest_deck_that_the_editor_accepts_fits_a_link():
    letters = random.Random(1).choices(range(0x4E00, 0x9FFF), k=52 * 200)
    for length in (76, 77):
        faces = ["".join(map(chr, letters[start::52][:length])) for start in range(52)]
        reading = read(Draft(write(zip(faces[::2], faces[1::2], strict=True))))
        assert bool(reading.problem) == (length > 76)
        if not reading.problem:
            assert links.read_deck_fragment(links.deck_fragment(reading.deck)) == reading.deck
