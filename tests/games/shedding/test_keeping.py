"""Evenings and backups of the shedding games."""

import pytest

from game.engine.record import Game
from game.games.shedding.listing import RANK_NAMES
from game.player import address, backup
from game.player.dealing import NoRoomError
from game.player.evening import GAMES
from tests.support.any_game import play_to_the_end
from tests.support.family import FAMILY, exported, sit_down
from tests.support.samples import advance, open_game, profile_of

from .positions import FIVE_COUSINS

ORDERS = [
    *({"game": "mau-mau", "variant": name} for name in FIVE_COUSINS),
    {"game": "last-card", "house": "stacking"},
]


@pytest.mark.parametrize("options", ORDERS, ids=str)
def test_an_evening_keeps_each_games_places_and_comes_back_from_a_backup(options):
    tab = open_game(storage := {}, **options)
    sit_down(tab, storage, FAMILY, evening=True)
    places = []
    for _ in range(GAMES - 1):
        game = play_to_the_end(tab.session, Game.computer_action)
        places.append(tuple(map(game.result.places.get, game.setup.order)))
        tab.new_game()
    save = tab.session.save
    assert save.evening.places == tuple(places)
    assert save.game.setup.variant == options.get("variant", "last-card")
    assert ",".join(save.game.setup.house) == options.get("house", "")
    backup.restore(exported(storage), profile_of(elsewhere := {}))
    restored = profile_of(elsewhere).saves.find(save.id)
    assert (restored.game, restored.evening) == (save.game, save.evening)


@pytest.mark.parametrize("table", [{"seats": "6"}, {"players": "6"}, {"people": "1-6"}], ids=str)
def test_a_reload_finds_a_table_of_six_and_the_five_that_the_small_deck_leaves(table):
    tab = open_game(storage := {}, game="mau-mau")
    tab.change_setting("variant", "pesten")
    tab.change_seating(table)
    for seats in (6, 5):
        tab.session.play_on()
        options, rejected = address.read(tab.options.items(), ())
        assert (tab.session.game.setup.seats, rejected) == (seats, {})
        assert open_game(storage, **options).session.game == tab.session.game
        if table == {"players": "6"}:
            with pytest.raises(NoRoomError):
                tab.change_setting("variant", "mau-mau")
            return
        tab.change_setting("variant", "mau-mau")


def test_a_link_to_a_later_deal_is_no_unfinished_game_until_it_is_touched():
    tab = open_game(storage := {}, game="last-card", house="match", seed="soot", deal="3")
    assert profile_of(storage).saves.waiting() == []
    tab.session.act(tab.session.game.legal_actions()[0])
    assert [entry.id for entry in profile_of(storage).saves.waiting()] == [tab.session.game.id]


def house_of(tab):
    return tab.session.game.setup.house


def test_each_cousin_remembers_its_own_house_rules_also_in_a_backup():
    tab = open_game(storage := {}, game="mau-mau", house="ace-again")
    tab.change_setting("house", "nine-skips")
    tab.change_setting("variant", "pesten")
    assert house_of(tab) == ()
    tab.change_setting("house", "two-plain")
    tab.change_setting("variant", "mau-mau")
    assert house_of(tab) == ("nine-skips",)
    backup.restore(exported(storage), profile_of(elsewhere := {}))
    assert house_of(open_game(elsewhere, game="mau-mau", variant="pesten")) == ("two-plain",)


def test_undo_brings_back_a_cousins_rules_with_its_game():
    tab = open_game({}, game="mau-mau", variant="vandatta")
    tab.change_setting("house", "two-skips")
    advance(tab.session)
    tab.change_setting("house", "two-again,draw-one")
    tab.undo()
    tab.new_game()
    assert house_of(tab) == ("two-skips",)


def test_a_links_house_rules_are_dealt_in_their_plain_form():
    tab = open_game({}, game="mau-mau", variant="pesten", house="two-draws-two,any-finish")
    assert (house_of(tab), tab.refusal) == (("any-finish",), "")


def test_a_link_whose_rules_are_refused_opens_the_game_that_waits_without_them():
    tab = open_game(storage := {}, game="mau-mau")
    advance(tab.session)
    refused = open_game(storage, game="mau-mau", house="two-skips")
    assert (refused.refusal, refused.options) == ("refused.no-such-card", {"game": "mau-mau"})
    assert refused.session.game.id == tab.session.game.id


def test_the_longest_set_of_rules_survives_a_reload():
    ranks = [f"{rank}-draws-five" for rank in RANK_NAMES[1:-1]]
    switches = "no-stacking,play-after-penalty,draw-until-fit,same-rank,any-finish,no-jack-finish"
    typed = {"game": "mau-mau", "variant": "pesten", "house": f"{','.join(ranks)},{switches}"}
    options, rejected = address.read(typed.items(), ())
    tab = open_game(storage := {}, **options)
    advance(tab.session)
    assert (len(house_of(tab)), rejected) == (18, {})
    assert open_game(storage, **options).session.game == tab.session.game
