"""The samples of each stored format open whole."""

from game.decks import Deck
from game.decks.keeping import Kept
from game.games import GAMES, HOME
from game.games.peter import watch_links
from game.player import backup, links
from game.player.chairs import Chair
from tests.support.samples import (
    BACKUP_2,
    BACKUP_3,
    BACKUP_4,
    FIXTURES,
    STORED_2,
    STORED_3,
    STORED_4,
    draw,
    open_game,
    played,
    profile_of,
    tally,
    unfinished,
)

GAMES_OF_3 = ("peter", "memory", "mau-mau", "last-card", "hearts", "heart-to-heart")
LINKS_2 = (FIXTURES / "links-v2.txt").read_text().split()
LINKS_3 = (FIXTURES / "links-v3.txt").read_text().split()


def check_sample_2(storage):
    profile = profile_of(storage)
    settings = profile.settings()
    assert settings.chairs[:2] == (Chair(True, "fox", "Zoë 🇸🇪"), Chair(False, "owl", ""))
    assert (settings.switches, settings.device) == (("coach", "tap_twice"), "flat")
    assert profile.choices(HOME)["variant"] == "colours"
    assert (played(storage), tally(storage, "colours", "hard", 5).played) == (
        14,
        1,
    )
    saves = {save.game.setup.variant: save for save in unfinished(storage)}
    assert saves["own"].game.setup.own_deck == profile.decks()["German"].pairs
    assert saves["own"].game.setup.option("pairs") == "manual"
    assert len(saves["colours"].evening.places) == 1
    assert saves["colours"].game.setup.people == ("you", "across-1")
    assert (len(unfinished(storage)), profile.notes()["puzzles"]) == (
        4,
        {"2026-12-24": "11011"},
    )


def test_version_2_opens_whole_from_storage_and_from_a_file():
    check_sample_2(dict(STORED_2))
    backup.restore(backup.read(BACKUP_2.encode()), profile_of(storage := {}))
    check_sample_2(storage)
    assert watch_links.read(LINKS_2[0]).setup.seats == 5
    assert links.read_deck_fragment(LINKS_2[1]).pairs[0] == ("dog", "Hund")


def test_an_import_adds_games_and_decks_and_replaces_none():
    tab, profile = open_game(storage := {}, first="you"), profile_of(storage)
    draw(tab)
    profile.keep_decks(Kept({"German": Deck(tuple((str(n), str(n)) for n in range(4)), "German")}))
    profile.set_note("puzzles", "2026-12-24", "00")
    for _ in range(2):
        backup.restore(backup.read(BACKUP_2.encode()), profile)
    assert open_game(storage, first="you").session.game == tab.session.game
    assert (len(unfinished(storage)), list(profile.decks())) == (5, ["German", "German (2)"])
    assert profile.notes()["puzzles"] == {"2026-12-24": "00011"}


def check_sample_3(storage):
    profile = profile_of(storage)
    assert [played(storage, game) for game in GAMES_OF_3] == [1] * 6
    assert profile.choices(GAMES["last-card"])["house"] == "match,stacking"
    saves = {(s.game.setup.game, s.game.setup.variant): s for s in unfinished(storage)}
    assert {kind: (len(s.game.actions), s.game.setup.scores) for kind, s in saves.items()} == {
        ("peter", "classic"): (10, ()),
        ("memory", "animals"): (4, ()),
        ("memory", "own"): (8, ()),
        ("mau-mau", "mau-mau"): (6, ()),
        ("mau-mau", "pesten"): (4, ()),
        ("last-card", "last-card"): (1, (0, 230, 0)),
        ("hearts", "hearts"): (21, (20, 0, 5, 1)),
        ("heart-to-heart", "hearts"): (1, ()),
    }
    assert saves["heart-to-heart", "hearts"].game.rewinds == 1
    assert saves["memory", "own"].game.setup.deck_languages == ("en", "ru")
    evening = saves["mau-mau", "pesten"]
    assert (evening.evening.places, evening.chairs[1].name) == (((1, 2, 2),), "太郎")
    assert profile.decks()["Week 1"].pairs[0] == ("dog", "собака")
    assert profile.notes()["friends"] == {"2026-12-24": "10101"}


def test_version_3_opens_whole_from_storage_and_from_a_file():
    check_sample_3(dict(STORED_3))
    backup.restore(backup.read(BACKUP_3.encode()), profile := profile_of(storage := {}))
    check_sample_3(storage)
    assert watch_links.read(LINKS_3[0]).result.winners == ("right", "left")
    assert links.read_deck_fragment(LINKS_3[1]) == profile.decks()["Week 1"]


def test_version_4_opens_whole_from_storage_and_from_a_file():
    backup.restore(backup.read(BACKUP_4.encode()), profile_of(restored := {}))
    for storage in (dict(STORED_4), restored):
        profile = profile_of(storage, warnings := [])
        assert [played(storage, game) for game in GAMES_OF_3] == [2] * 6
        assert [len(profile.journal.results(game)) for game in GAMES_OF_3] == [1] * 6
        assert profile.journal.results("hearts")[0].hints == 1
        assert sorted(save.game.setup.game for save in unfinished(storage)) == sorted(
            [*GAMES_OF_3, "memory", "mau-mau"]
        )
        assert profile.decks()["Week 1"].pairs[0] == ("dog", "собака")
        assert (profile.notes()["friends"], warnings) == ({"2026-12-24": "10101"}, [])
