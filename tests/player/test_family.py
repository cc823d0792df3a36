"""Lasting players, and what the family book draws from the journal."""

import json
from itertools import permutations
from random import Random

import pytest

from game.display import family
from game.display.book import Played, book_of
from game.games import GAMES
from game.games.peter import watch_links
from game.player import backup, links, people
from game.player.chairs import Chair
from game.player.people import Person
from tests.support.any_game import play_to_the_end, sensible_action
from tests.support.family import TWO, exported
from tests.support.samples import BACKUP_2, STORED, finish, open_game, profile_of

ADA, BEN, LEO = Chair(True, "fox", "Ada"), Chair(True, "owl", "Ben"), Chair(False, "lion")


def sit(storage, *chairs, evening=False, **options):
    """A tab at which these people have sat down, as in the dialog."""
    tab = open_game(storage, **options or {"variant": "classic"})
    table = TWO if sum(chair.person for chair in chairs) > 1 else {}
    table = {**table, "seats": "2"} if len(chairs) == 2 else table
    tab.change_seating(table, profile_of(storage).seat(chairs), evening=evening)
    return tab


def games_by_name(storage):
    records = family.records(profile_of(storage))
    return {r.person and r.person.name: sum(map(r.played, GAMES)) for r in records}


def change(storage, old_name, **fields):
    profile = profile_of(storage)
    person = people.named(profile.people(), old_name)
    profile.keep_people(people.changed(profile.people(), person, **fields))


def test_a_name_typed_once_is_a_player_in_every_game_and_seat():
    finish(sit(storage := {}, ADA, BEN, LEO))
    tab = sit(storage, BEN._replace(name="ben"), ADA, LEO, game="mau-mau")
    game = play_to_the_end(tab.session, sensible_action)
    ada, ben = family.records(profile_of(storage))
    assert (ada.played("peter"), ada.played("mau-mau"), ben.played("mau-mau")) == (1, 1, 1)
    assert [ben.won("mau-mau"), ada.won("mau-mau")] == [
        seat in game.result.winners for seat in game.setup.people
    ]


def test_earlier_results_are_the_first_players_and_later_ones_go_to_who_says_so():
    finish(open_game(storage := {"black-peter:stats": STORED["black-peter:stats"]}))
    assert games_by_name(storage) == {None: 14}
    finish(sit(storage, ADA, BEN, LEO))
    assert games_by_name(storage) == {"Ada": 15, "Ben": 1}
    finish(sit(storage, BEN, LEO, Chair(False)))
    tab = open_game(storage, game="heart-to-heart")
    play_to_the_end(tab.session, sensible_action)
    assert games_by_name(storage) == {"Ada": 15, "Ben": 3}
    assert people.dressed(tab.session.save.chairs, profile_of(storage).people())[0][1:3] == BEN[1:3]


def test_a_new_name_keeps_the_results_and_the_old_one_is_free_for_somebody_else():
    finish(sit(storage := {}, ADA, BEN, LEO))
    change(storage, "Ada", name="Adele")
    finish(sit(storage, ADA, BEN, LEO))
    assert games_by_name(storage) == {"Adele": 1, "Ben": 2, "Ada": 1}


def test_somebody_who_is_removed_stays_away_through_a_backup_and_comes_back_whole():
    finish(sit(storage := {}, ADA, BEN, LEO))
    older = exported(storage)
    change(storage, "Ben", is_removed=True)
    backup.restore(older, profile_of(storage))
    assert games_by_name(storage) == {"Ada": 1}
    change(storage, "Ben", is_removed=False)
    assert games_by_name(storage) == {"Ada": 1, "Ben": 1}


def test_two_backups_that_know_one_name_give_one_player_and_each_keeps_their_own_games():
    phone, tablet = {}, {}
    finish(open_game(phone)), finish(open_game(tablet))
    finish(sit(phone, ADA, BEN, LEO))
    finish(sit(tablet, BEN._replace(name="Benn"), ADA._replace(name="ＡＤＡ"), LEO))
    change(tablet, "Benn", name="Ben")
    assert backup.additions(exported(phone), profile_of(tablet)).people == 0
    for giver, taker in ((phone, tablet), (tablet, phone)) * 2:
        backup.restore(exported(giver), profile_of(taker))
    assert games_by_name(phone) == games_by_name(tablet)
    assert sorted(games_by_name(phone).values()) == [3, 3]


def test_people_merge_to_the_same_in_any_order():
    entries = [
        Person(("0000000a",), "Ada", "fox", 1, 1),
        Person(("0000000a",), "Adele", "pig", 1, 5),
        Person(("0000000b",), "adele", "owl", 2, 3),
        Person(("0000000c",), "Ada", "owl", 3, 4),
    ]
    (merged,) = {people.merged(order) for order in permutations(entries)}
    assert [(one.name, len(one.ids)) for one in merged] == [("Adele", 2), ("Ada", 1)]


def test_the_names_of_an_older_release_become_players():
    backup.restore(backup.read(BACKUP_2.encode()), profile_of(restored := {}))
    assert list(games_by_name(restored)) == ["Zoë 🇸🇪", "مريم"]
    assert games_by_name(dict(STORED)) == {"Zoë": 13, "太郎": 0}


def test_an_evenings_crown_goes_into_the_book():
    tab = sit(storage := {}, ADA, BEN, evening=True)
    for number in range(5):
        if number:
            tab.new_game()
        finish(tab)
    last = profile_of(storage).journal.results("peter")[-1]
    crowns = [record.crowns for record in family.records(profile_of(storage))]
    assert crowns == [int(seat in last.crowned) for seat in (0, 1)] != [0, 0]


def test_a_sticker_is_new_only_in_the_first_game_that_earns_it():
    tab, seen = open_game(storage := {}, variant="animals-small"), []
    for _ in range(90):
        game = finish(tab)
        seen += [
            sticker for _, sticker in family.new_stickers(profile_of(storage), "peter", game.id)
        ]
        tab.new_game()
    (record,) = family.records(profile_of(storage))
    assert sorted(seen) == sorted(record.stickers()) == sorted(family.album("peter"))


@pytest.mark.parametrize("help_used", [{"hints": 1}, {"take_backs": 1}, {"source": "link"}])
@pytest.mark.parametrize("name", GAMES)
def test_a_best_is_made_without_help(name, help_used):
    def bests(**change):
        line = finished._replace(winners=[0], **change)
        return [fact for fact in book_of(GAMES[name]).facts([Played(line, 0)]) if fact.is_best]

    tab = open_game(storage := {}, game=name, level="easy", seats=str(GAMES[name].seats[0]))
    dice = Random(0)
    play_to_the_end(tab.session, lambda game: dice.choice(game.legal_actions()))
    (finished,) = profile_of(storage).journal.results(name)
    assert bests()
    assert bests(**help_used) == []


def test_no_name_is_in_a_link():
    game = finish(sit({}, ADA, BEN, LEO))
    watched = watch_links.read(watch_links.write(game))
    assert "Ada" not in json.dumps(links.setup_options(game.setup)) + repr(watched)
