"""Two devices, two tabs or a storage that refuses: each way in which data once got lost."""

import json

import pytest

from game.engine.record import Game
from game.games import GAMES
from game.player import backup, results, saves
from game.player.address import game_option
from game.player.chairs import Chair
from game.player.dealing import NoRoomError
from game.player.switcher import Switcher
from tests.support.any_game import play_to_the_end, sensible_action
from tests.support.family import ADA, BEN, FAMILY, TWO, exported, in_second_game, sit_down
from tests.support.samples import (
    advance,
    draw,
    finish,
    game_of,
    go_on,
    move,
    open_game,
    play_out,
    played,
    profile_of,
    unfinished,
)

HEARTS = {"game": "hearts", "level": "easy"}
SIX = tuple(Chair(True, name=name) for name in "ABCDEF")


def play(tab, moves=1):
    for _ in range(moves):
        tab.session.play_on()
        move(tab.session, game_of(tab).legal_actions()[0])


def play_to_deal(tab, number):
    while game_of(tab).setup.deal_number + 1 < number:
        play(tab)


def swap(giver, taker):
    backup.restore(exported(giver), profile_of(taker))


def test_a_match_that_was_only_opened_elsewhere_does_not_go_back():
    play(open_game(phone := {}, **HEARTS), 3)
    swap(phone, tablet := {})
    play_to_deal(ahead := open_game(tablet, **HEARTS), 4)
    go_on(opened := open_game(phone), phone, game_of(ahead).id)
    swap(phone, tablet)
    swap(tablet, phone)
    assert opened.catch_up()
    for storage in (phone, tablet):
        assert [save.game for save in unfinished(storage)] == [game_of(ahead)]


def test_a_game_that_went_two_ways_stays_twice_and_counts_once():
    draw(tab := open_game(phone := {}, variant="vieux-garcon", first="you"))
    swap(phone, tablet := {})
    other = open_game(tablet, **tab.options)
    move(other.session, game_of(other).legal_actions()[1])
    draw(tab), draw(tab)
    swap(tablet, phone)
    games = {save.game.actions: save for save in unfinished(phone)}
    assert games.keys() == {game_of(tab).actions, game_of(other).actions}
    assert not tab.catch_up()
    tab.go_on_with(profile_of(phone).saves.branches(game_of(tab).id)[1])
    assert game_of(open_game(phone, **tab.options)) == game_of(other)
    finish(tab)
    tab.go_on_with(*profile_of(phone).saves.waiting())
    finish(tab)
    assert (played(phone), unfinished(phone)) == (1, [])


def test_results_from_a_backup_are_added_once_and_the_question_counts_them():
    here, there = {}, {}
    for storage, games in ((here, 5), (there, 2)):
        tab = open_game(storage)
        for _ in range(games):
            finish(tab)
            tab.new_game()
    draw(open_game(there, first="you", variant="jack"))
    for expected in (backup.Additions(2, 1, 0, 0, 0), backup.Additions(0, 0, 0, 0, 0)):
        assert backup.additions(exported(there), profile_of(here)) == expected
        swap(there, here)
        assert played(here) == 7


def test_a_game_that_was_finished_elsewhere_leaves_the_list_and_the_table():
    draw(tab := open_game(phone := {}, first="you", variant="vieux-garcon"))
    swap(phone, tablet := {})
    finished = finish(open_game(tablet, **tab.options))
    swap(phone, tablet), swap(tablet, phone)
    tab.follow_import()
    assert (unfinished(phone), unfinished(tablet), played(phone)) == ([], [], 1)
    assert game_of(tab).id != finished.id


def test_a_tab_that_wakes_with_old_storage_undoes_nothing():
    class Stale(dict):
        def __setitem__(self, key, text):
            super().__setitem__(key, text)
            storage[key] = text

        def __delitem__(self, key):
            super().__delitem__(key)
            storage.pop(key, None)

    play(awake := open_game(storage := {}, **HEARTS))
    awake.session.act(game_of(awake).legal_actions()[0])
    asleep = Switcher(profile_of(Stale(storage)), HEARTS)
    play_to_deal(awake, 2)
    play(awake, 2)
    asleep.session.play_on()
    assert [save.game for save in unfinished(storage)] == [game_of(awake)]
    play(asleep)
    assert game_of(open_game(storage, **HEARTS)) == game_of(awake)


def test_the_days_deal_of_every_game_stays_finished_and_counts_once():
    storage = {}
    days = [
        {**game_option(one), "seed": "day-2027-02-14", "level": "easy"} for one in GAMES.values()
    ]
    ended = [play_to_the_end(open_game(storage, **day).session, sensible_action) for day in days]
    for number in range(40):
        open_game(storage, seed=str(number))
    assert [game_of(open_game(storage, **day)) for day in days] == ended
    play_to_the_end(open_game(elsewhere := {}, **days[0]).session, sensible_action)
    swap(elsewhere, storage)
    assert [played(storage, name) for name in GAMES] == [1] * len(GAMES)


def test_no_number_of_unfinished_games_drops_one_and_the_player_is_asked_to_tidy():
    tab, ids = open_game(storage := {}, warnings := [], game="memory", seats="1"), []
    for _ in range(saves.MANY_UNFINISHED):
        assert warnings == []
        play(tab)
        ids.append(game_of(tab).id)
        tab.new_game()
    assert [entry.id for entry in profile_of(storage).saves.waiting()] == ids[::-1]
    assert warnings == ["storage.many-games"]


def test_a_deleted_game_leaves_the_table_and_can_be_put_back():
    play(tab := open_game(storage := {}, **HEARTS), 2)
    game, kept = game_of(tab), profile_of(storage).saves
    deleted = tab.delete(*kept.waiting())
    assert (unfinished(storage), game_of(tab).id != game.id) == ([], True)
    kept.add(deleted)
    assert [save.game for save in unfinished(storage)] == [game]


@pytest.mark.parametrize("refused", [("__setitem__",), ("__setitem__", "get", "__iter__")])
def test_moves_that_storage_refused_are_stored_once_it_is_allowed_again(refused, monkeypatch):
    class Storage(dict):
        pass

    def refuse(*_):
        raise OSError("denied")

    play(tab := open_game(storage := Storage(), **HEARTS), 2)
    with monkeypatch.context() as patch:
        for method in refused:
            patch.setattr(Storage, method, refuse, raising=False)
        for _ in range(20):
            assert not tab.catch_up()
            play(tab)
    assert not tab.catch_up()  # as when the page is left
    assert game_of(open_game(storage, **HEARTS)) == game_of(tab)
    assert sum(":save:" in key for key in storage) == 1


def test_a_file_with_an_impossible_move_costs_no_game():
    draw(tab := open_game(storage := {}, first="you", variant="vieux-garcon"))
    data = json.loads(backup.write(exported(storage)))
    data["games"][0]["actions"].append("you draw 99")
    backup.restore(backup.read(json.dumps(data).encode()), profile_of(storage))
    assert game_of(open_game(storage, warnings := [], **tab.options)) == game_of(tab)
    assert warnings == ["storage.damaged.game"]


def test_a_result_says_who_sat_where_and_what_help_was_used():
    tab = open_game(storage := {}, game="mau-mau")
    sit_down(tab, storage, FAMILY)
    tab.session.count_hint(), tab.session.count_hint()
    tab = open_game(storage, **tab.options)
    game = play_to_the_end(tab.session, Game.computer_action)
    (line,) = profile_of(storage).journal.results("mau-mau")
    assert line.chairs == ["person fox Ada", "person owl Ben", "computer lion "]
    assert line.scores == [game.result.scores[seat] for seat in game.setup.order]
    assert (line.id, line.hints, line.take_backs, line.is_rated) == (game.id, 1, 0, False)
    assert results.checked(line) == line


def test_a_game_with_too_few_seats_is_refused_and_a_cousin_offered():
    tab = open_game(storage := {}, game="mau-mau", variant="pesten")
    tab.change_seating({"players": "6"}, SIX, evening=True)
    before = dict(storage)
    with pytest.raises(NoRoomError) as refusal:
        tab.change_setting("variant", "mau-mau")
    assert (refusal.value.cousin, storage) == ("crazy-eights", before)
    tab.change_game(GAMES["peter"])
    for name, cousin in (("hearts", ""), ("mau-mau", "pesten")):
        with pytest.raises(NoRoomError) as refusal:
            tab.change_game(GAMES[name])
        assert refusal.value.cousin == cousin
    tab.change_game(GAMES["mau-mau"], variant="crazy-eights")
    assert [chair.name for chair in tab.session.save.chairs] == list("ABCDEF")


def begun_second_game(storage):
    tab = in_second_game(storage)
    while not tab.session.save.is_begun:
        advance(tab.session)
    return tab


def test_an_evening_whose_deck_was_changed_is_listed_once_and_ends_with_its_crown():
    tab = begun_second_game(storage := {})
    abandoned = game_of(tab)
    tab.change_setting("variant", "colours")
    assert [bool(save.evening) for save in unfinished(storage)] == [True, False]
    for _ in range(4):
        play_out(tab.session)
        if not tab.session.save.score.is_over:
            tab.new_game()
    assert [(save.game, save.evening) for save in unfinished(storage)] == [(abandoned, None)]
    assert played(storage) == 5


def test_undo_puts_a_game_back_into_its_evening():
    before = (tab := begun_second_game(storage := {})).session.save
    tab.change_setting("variant", "colours")
    tab.undo()
    assert [(s.game, s.evening) for s in unfinished(storage)] == [(before.game, before.evening)]
    assert game_of(open_game(storage, **before.options)) == before.game


def test_an_evening_goes_on_with_another_choice_of_device():
    before = (tab := in_second_game(storage := {})).session.save
    tab.change_seating({**TWO, "device": "flat"}, FAMILY, evening=True)
    assert (game_of(tab).setup.device, tab.session.save.evening) == ("flat", before.evening)
    assert [save.id for save in unfinished(storage)] == [before.id]


def test_an_evening_that_was_ended_comes_back_even_after_play_again():
    play_out((tab := in_second_game(storage := {})).session)
    score = tab.session.save.score
    tab.leave_evening()
    tab.new_game()
    assert unfinished(storage) == []
    (tab := open_game(storage, **tab.options)).undo()
    assert [save.score for save in unfinished(storage)] == [score] == [tab.session.save.score]
    assert played(storage) == 2


def test_a_corrected_name_keeps_a_single_game_but_other_people_get_their_own():
    sit_down(tab := open_game(storage := {}), storage, FAMILY)
    game, corrected = game_of(tab), (ADA._replace(name="Adah"), *FAMILY[1:])
    sit_down(tab, storage, corrected)
    assert (game_of(tab), open_game(storage, **TWO).session.save.chairs) == (game, corrected)
    sit_down(tab, storage, (ADA._replace(name="Cy"), BEN._replace(name="Di"), FAMILY[2]))
    assert game_of(tab).id != game.id
