"""Keeping a deck replaces none, and backups bring every deck and every list together."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.decks import Deck, editing, keeping
from game.decks.drafts import Draft
from game.decks.keeping import MAX_DECKS, Kept
from game.decks.list_text import write
from game.decks.reading import read
from game.player import backup
from tests.support.family import exported
from tests.support.samples import profile_of

PAIRS = tuple((f"word {n}", f"Wort {n}") for n in range(60))
WEEK = Deck(PAIRS[:4], "Week")
LONG = Draft(write(PAIRS), name="Year")


def keep(kept, draft):
    return editing.kept_with(kept, draft, read(draft, {}))


@pytest.mark.parametrize(
    "change",
    [{"text": write(PAIRS[3:7])}, {"text": write(PAIRS[:5])}, {"name": "Next"}],
    ids=["one pair in common", "one pair more", "another name"],
)
def test_a_changed_deck_is_kept_beside_the_one_that_was_opened(change):
    kept = Kept({"Week": WEEK})
    opened = editing.of(WEEK, kept, {})
    assert keep(kept, opened) == kept
    changed = opened._replace(**change)
    assert list(keep(kept, changed).decks.values()) == [WEEK, read(changed, {}).deck]


def test_each_part_of_a_long_list_is_a_deck_that_opens_with_the_whole_list():
    kept, draft = Kept(), LONG
    for _ in range(3):
        kept, reading = keep(kept, draft), read(draft, {})
        draft = editing.only(draft, reading, editing.following(reading))
    parts = [PAIRS[:26], PAIRS[26:52], (*PAIRS[:18], *PAIRS[52:])]
    assert [deck.pairs for deck in kept.decks.values()] == parts
    for title, deck in kept.decks.items():
        opened = editing.of(deck, kept, {})
        assert (opened.text, opened.opened, read(opened, {}).deck) == (LONG.text, title, deck)
        assert editing.is_kept(kept, opened, read(opened, {}))


@pytest.mark.parametrize(
    "text",
    [
        "Farm\n" + write(PAIRS[:4]),
        "\n".join(f"{one}\t{other}\tnote {one}" for one, other in PAIRS[:4]),
    ],
    ids=["a title", "a third column"],
)
def test_what_is_left_out_of_a_deck_is_kept_with_it(text):
    assert keep(Kept(), Draft(text, name="Week")) == Kept({"Week": WEEK}, {"Week": Draft(text)})


@pytest.mark.parametrize("draft", [LONG, Draft("half = a thought", name="Year")])
def test_a_draft_that_was_never_kept_travels_in_a_backup(draft):
    profile_of(phone := {}).keep_draft(draft)
    tablet = profile_of({})
    tablet.keep_draft(own := Draft("the tablet's own"))
    assert backup.additions(exported(phone), tablet).decks == 1
    backup.restore(exported(phone), tablet)
    assert (tablet.kept_decks(), tablet.draft()) == (Kept({}, {"Year": draft}), own)
    assert backup.additions(exported(phone), tablet).decks == 0


def test_a_draft_that_is_kept_does_not_travel_a_second_time():
    for draft in (LONG, Draft(write(WEEK.pairs))):
        profile = profile_of(phone := {})
        profile.keep_draft(draft)
        profile.keep_decks(kept := keep(Kept(), draft))
        assert exported(phone).decks == kept


def test_a_merge_leaves_no_deck_out_for_want_of_room():
    def full(name):
        return Kept({f"{name}{n}": WEEK._replace(name=f"{name}{n}") for n in range(MAX_DECKS)})

    assert len(keeping.merged(full("a"), full("b")).decks) == 2 * MAX_DECKS


# Short, whole and long lists that overlap, and that often begin with the same 26 pairs.
lists = st.builds(
    lambda start, length, last, name: Draft(write((*PAIRS[start:][:length], *last)), name=name),
    st.sampled_from([0, 3]),
    st.sampled_from([2, 4, 26, 30]),
    st.sampled_from([(), (("x", "y"),), (("v", "w"),)]),
    st.sampled_from(["", "Week"]),
)
steps = st.tuples(st.integers(0, 1), st.sampled_from(["type", "keep", "import"]), lists)


@given(st.lists(steps, max_size=8))
def test_devices_that_swap_backups_have_every_deck_once_and_every_line(steps):
    storages, decks, lines = ({}, {}), set(), set()

    def swap():
        for giver, taker in (storages, storages[::-1]):
            backup.restore(exported(giver), profile_of(taker))
        return [exported(storage).decks for storage in storages]  # each with its own draft

    for device, step, draft in steps:
        profile = profile_of(storages[device])
        if step == "import":
            backup.restore(exported(storages[1 - device]), profile)
        else:
            profile.keep_draft(draft)
        if step == "keep" and not (reading := read(draft, {})).problem:
            profile.keep_decks(keep(profile.kept_decks(), draft))
            decks.add(reading.deck)
            lines.update(draft.text.splitlines())
    for draft in filter(None, (profile_of(storage).draft() for storage in storages)):
        lines.update(draft.text.splitlines())
    for kept in (swapped := swap()):
        assert sorted(kept.decks.values()) == sorted(decks)
        texts = [*(write(deck.pairs) for deck in decks), *(one.text for one in kept.lists.values())]
        assert lines <= set("\n".join(texts).splitlines())
    assert swap() == swapped
