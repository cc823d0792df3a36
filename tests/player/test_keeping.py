"""Nothing that a player keeps is dropped without a word."""

import json
from datetime import date, timedelta
from itertools import product

import pytest

from game.engine.setup import LEVELS, MAX_FACE, OWN_PAIRS
from game.engine.setup_json import MAX_DECK_NAME, MAX_SEED
from game.games import GAMES, HOME
from game.player import address, backup, decks, links
from game.player.chairs import Chair
from game.player.decks import Deck
from game.player.saves import MAX_UNFINISHED
from game.player.stats import Stats, Tally
from tests.support.family import exported, in_second_game
from tests.support.samples import BACKUP, BACKUP_2, LINK, draw, open_game, play_out, profile_of


def begin_games(storage, count, name="own", warnings=None):
    ids = []
    for number in range(count):
        draw(tab := open_game(storage, warnings, seed=f"{name} {number}", variant="vieux-garcon"))
        ids.append(tab.session.game.id)
    return ids


def waiting(storage):
    return {entry.id for entry in profile_of(storage).saves.waiting()}


def test_an_import_never_displaces_the_players_own_games_and_says_what_found_no_room():
    own, more = begin_games(here := {}, 6), begin_games(there := {}, 8, "more")
    assert backup.restore(exported(there), profile_of(here)).games == 0
    assert waiting(here) == {*own, *more}
    begin_games(full := {}, MAX_UNFINISHED, "full")
    assert backup.restore(exported(full), profile_of(here)).games == 14
    assert waiting(here) > {*own, *more}
    assert backup.restore(exported(full), profile_of(empty := {})).games == 0
    assert waiting(empty) == waiting(full)


def test_single_games_make_way_before_an_evening_and_the_player_is_told():
    evening, warnings = in_second_game(storage := {}).session.game.id, []
    ids = begin_games(storage, MAX_UNFINISHED - 1, warnings=warnings)
    assert (waiting(storage), warnings) == ({evening, *ids}, [])
    ids += begin_games(storage, 1, "one more", warnings)
    assert (waiting(storage), warnings) == ({evening, *ids[1:]}, ["storage.dropped"])


def test_an_older_backup_adds_no_second_copy_of_an_evening_and_a_newer_one_moves_it_on():
    tab = in_second_game(storage := {})
    older = exported(behind := dict(storage))
    play_out(tab.session)
    tab.new_game()
    backup.restore(older, profile_of(storage))
    backup.restore(exported(storage), profile_of(behind))
    assert waiting(storage) == waiting(behind) == {tab.session.game.id}


def test_a_version_2_backup_adds_no_second_copy_of_its_evening():
    backup.restore(old := backup.read(BACKUP_2.encode()), profile_of(storage := {}))
    tab = open_game(storage)
    tab.go_on_with(next(save.game.id for save in old.games if save.evening))
    play_out(tab.session)
    tab.new_game()
    backup.restore(old, profile_of(storage))
    assert [e.id for e in profile_of(storage).saves.waiting() if e.evening] == [tab.session.game.id]


def test_a_game_that_comes_back_from_a_backup_is_counted_when_it_is_finished():
    draw(tab := open_game(storage := {}, first="you", variant="vieux-garcon"))
    game_id, before = tab.session.game.id, exported(storage)
    play_out(tab.session)
    tab.new_game()
    backup.restore(before, profile_of(storage))
    assert profile_of(storage).stats(HOME).played == 0
    tab = open_game(storage)
    tab.go_on_with(game_id)
    play_out(tab.session)
    assert profile_of(storage).stats(HOME).played == 1


def test_statistics_that_an_import_or_a_reset_replaced_can_be_brought_back():
    profile, own = profile_of({}), {("jack", "easy", 3): Tally(7, 2, 1, 1, 3)}
    profile.replace_stats({HOME.name: Stats(own)})
    backup.restore(backup.read(BACKUP.encode()), profile)
    assert profile.stats(HOME).played == 13
    profile.replace_stats(profile.earlier_stats())
    assert (profile.stats(HOME).tallies, profile.earlier_stats()[HOME.name].played) == (own, 13)
    profile.replace_stats({})
    assert (profile.stats(HOME).played, profile.earlier_stats()[HOME.name].tallies) == (0, own)


@pytest.mark.parametrize("letter", ["ж", "語", "𐌰", '"'])
def test_the_fullest_backup_imports_whole_in_any_alphabet(letter):
    def deck(number):
        faces = [f"{number}.{n}".ljust(MAX_FACE, letter) for n in range(2 * max(OWN_PAIRS))]
        name = str(number).ljust(MAX_DECK_NAME, letter)
        return Deck(tuple(zip(faces[::2], faces[1::2], strict=True)), name, ("ru", "ja"))

    profile = profile_of(storage := {})
    profile.keep_decks({deck(n).title: deck(n) for n in range(decks.MAX_DECKS)})
    profile.choose(chairs=(Chair(True, "fox", letter * 12), Chair(True, "pig", letter)))
    for number in range(MAX_UNFINISHED):
        draw(open_game(storage, seed=letter * MAX_SEED, deck=decks.as_option(deck(number))))
    days = {str(date(2026, 1, 1) + timedelta(n)): "10101" for n in range(3650)}
    profile.add_puzzle_results(days)
    profile.add_friends_results(days)
    rows = {
        name: Stats(dict.fromkeys(product(game.variants, LEVELS, game.seats), Tally(9, 2, 1, 1, 3)))
        for name, game in GAMES.items()
    }
    profile.replace_stats(rows)
    full = backup.of(profile)
    assert (len(full.games), len(full.decks)) == (MAX_UNFINISHED, decks.MAX_DECKS)
    assert backup.restore(exported(storage), profile_of(empty := {})) == (0, 0)
    assert backup.of(profile_of(empty)) == full


def test_a_backup_that_is_cut_anywhere_is_called_damaged():
    content = BACKUP_2.encode()
    for length in range(content.index(b",") + 1, len(content) - 1, 37):
        with pytest.raises(backup.BackupError) as refusal:
            backup.read(content[:length])
        assert refusal.value.cause == "import.damaged"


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
    assert links.read_watch_fragment(fragment) == links.read_watch_fragment(LINK)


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
