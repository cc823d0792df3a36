"""Nothing that a player keeps is dropped without a word."""

import json
from datetime import date, timedelta
from itertools import product

import pytest

from game import decks
from game.decks import Deck, keeping
from game.engine.setup import LEVELS, MAX_FACE, OWN_PAIRS
from game.engine.setup_json import MAX_DECK_NAME, MAX_SEED
from game.games import GAMES
from game.games.peter import watch_links
from game.player import address, backup
from game.player.chairs import Chair
from game.player.stats import Tally
from tests.support.family import exported, in_second_game
from tests.support.samples import (
    BACKUP,
    BACKUP_2,
    LINK,
    draw,
    go_on,
    open_game,
    play_out,
    played,
    profile_of,
)


def waiting(storage):
    return {entry.id for entry in profile_of(storage).saves.waiting()}


def test_an_older_backup_adds_no_second_copy_of_an_evening_and_a_newer_one_moves_it_on():
    tab = in_second_game(storage := {})
    older = exported(behind := dict(storage))
    play_out(tab.session)
    tab.new_game()
    backup.restore(older, profile_of(storage))
    backup.restore(exported(storage), profile_of(behind))
    assert waiting(storage) == waiting(behind) == {tab.session.save.id}


def test_a_version_2_backup_adds_no_second_copy_of_its_evening():
    backup.restore(old := backup.read(BACKUP_2.encode()), profile_of(storage := {}))
    tab = open_game(storage)
    go_on(tab, storage, next(entry.id for entry in old.games if entry.evening))
    play_out(tab.session)
    tab.new_game()
    backup.restore(old, profile_of(storage))
    assert [e.id for e in profile_of(storage).saves.waiting() if e.evening] == [tab.session.save.id]


def test_results_that_a_reset_erased_can_be_brought_back_beside_later_ones():
    backup.restore(backup.read(BACKUP.encode()), profile := profile_of(storage := {}))
    play_out(open_game(storage, level="easy").session)
    profile.erase_results()
    assert (played(storage), profile_of(storage).erased.played("peter")) == (0, 14)
    play_out(open_game(storage, level="normal").session)
    profile.bring_back_results()
    assert (played(storage), profile_of(storage).erased.played("peter")) == (15, 0)


@pytest.mark.parametrize("letter", ["ж", "語", "𐌰", '"'])
def test_the_fullest_backup_imports_whole_in_any_alphabet(letter):
    def deck(number):
        faces = [f"{number}.{n}".ljust(MAX_FACE, letter) for n in range(2 * max(OWN_PAIRS))]
        name = str(number).ljust(MAX_DECK_NAME, letter)
        return Deck(tuple(zip(faces[::2], faces[1::2], strict=True)), name, ("ru", "ja"))

    profile = profile_of(storage := {})
    profile.keep_decks(keeping.Kept({deck(n).title: deck(n) for n in range(50)}))
    profile.choose(chairs=(Chair(True, "fox", letter * 12), Chair(True, "pig", letter)))
    for number in range(30):
        draw(open_game(storage, seed=letter * MAX_SEED, deck=decks.as_option(deck(number))))
    days = {str(date(2026, 1, 1) + timedelta(n)): "10101" for n in range(3650)}
    profile.keep_notes({"puzzles": days, "friends": days})
    rows = {
        name: dict.fromkeys(product(game.variants, LEVELS, game.seats), Tally(9, 2, 1, 1, 3))
        for name, game in GAMES.items()
    }
    profile.journal.merge([], rows)
    full = backup.of(profile)
    assert (len(full.games), len(full.decks.decks)) == (30, 50)
    backup.restore(exported(storage), profile_of(empty := {}))
    assert backup.of(profile_of(empty)) == full


def test_a_backup_that_is_cut_anywhere_is_called_damaged():
    content = BACKUP_2.encode()
    for length in range(content.index(b",") + 1, len(content) - 1, 37):
        with pytest.raises(backup.BackupError) as refusal:
            backup.read(content[:length])
        assert str(refusal.value) == "import.damaged"


def test_many_lists_are_no_damage_but_deep_ones_are():
    wide = json.loads(BACKUP) | {"notes": [[[]]] * 5000}
    assert backup.read(json.dumps(wide).encode()) == backup.read(BACKUP.encode())
    with pytest.raises(backup.BackupError, match="damaged"):
        backup.read(BACKUP.replace("{", '{"notes":' + "[" * 60 + "]" * 60 + ",", 1).encode())


@pytest.mark.parametrize("hash_sign", ["%23", "%2523"])
@pytest.mark.parametrize("query", ["?", "?lang=de", "?lang=de&"])
def test_a_link_whose_hash_sign_was_escaped_keeps_its_fragment(query, hash_sign):
    options, fragment = address.parts(query + LINK.replace("#", hash_sign), "")
    assert options == query[1:]
    assert watch_links.read(fragment) == watch_links.read(LINK)


@pytest.mark.parametrize(
    ("query", "meant"),
    [
        ("?puzzle=2026-12-20?utm_source=news", "puzzle=2026-12-20&utm_source=news"),
        ("?seed=why?", "seed=why?"),
        ("?seed=a%3Fb%3Dc%23deck", "seed=a%3Fb%3Dc%23deck"),
    ],
)
def test_options_after_a_second_question_mark_are_options(query, meant):
    assert address.parts(query, "") == (meant, "")
