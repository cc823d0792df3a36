"""Shedding games of format 3 go on as their mirror images, by the rules that they began with.

The sample was written by the release of that format. Beside its storage and its backup, it tells
how that release played each deal out. There, a seat is a place in the order of play, from 0.
"""

import json

import pytest

from game.engine.moves import read_move
from game.games import GAMES
from game.player import address, backup
from tests.support.samples import FIXTURES, open_game, play_out, profile_of, unfinished

SAMPLE = json.loads((FIXTURES / "shedding-v3.json").read_bytes())


def opened():
    return dict(SAMPLE["storage"])


def imported():
    backup.restore(backup.read(SAMPLE["backup"].encode()), profile_of(storage := {}))
    return storage


from_storage_and_backup = pytest.mark.parametrize("source", [opened, imported])


@from_storage_and_backup
def test_the_same_people_hold_the_same_cards_and_have_the_same_moves_to_the_end(source):
    saves = {save.game.id: save for save in unfinished(source())}
    assert saves.keys() == SAMPLE["games"].keys()
    for game_id, before in SAMPLE["games"].items():
        save = saves[game_id]
        game, order = save.game, save.game.setup.order
        assert order[1] == "left"
        assert order.index(game.setup.first) == before["first"]
        assert list(map(order.index, game.setup.people)) == before["people"]
        assert [chair.character for chair in save.chairs] == before["characters"]
        lost = save.evening and [
            sum(p > 1 for p in own) for own in zip(*save.evening.places, strict=True)
        ]
        assert lost == before["prints"]
        assert [" ".join(game.state.table.hands[seat]) for seat in order] == before["hands"]
        for line in before["rest"]:
            place, move, legal = line.split(": ")
            seat = order[int(place)]
            assert set(game.legal_actions()) == {
                read_move(f"{seat} {one}") for one in legal.split(", ")
            }
            game = game.then(read_move(f"{seat} {move}"))
        table = game.state.table
        assert list(map(order.index, table.winners)) == before["winners"]
        assert [table.scores[seat] for seat in order] == before["scores"]


@from_storage_and_backup
def test_each_cousin_remembers_the_house_rules_that_it_heeded(source):
    profile = profile_of(source())
    chosen = profile.choices(GAMES["mau-mau"])
    assert (chosen["house"], chosen["house:pesten"], chosen["house:crazy-eights"]) == (
        *("nine-reverses,no-stacking", "no-stacking", ""),
    )
    assert profile.choices(GAMES["last-card"])["house"] == "stacking"


def test_the_same_person_begins_the_next_game():
    for seats, place in ((5, 3), (6, 2)):
        old = json.loads(opened()[f"black-peter:play:mau-mau:rotation:{seats}"])["next"]
        assert old == {5: "across-2", 6: "across-1"}[seats]
        setup = open_game(opened(), game="mau-mau", seats=str(seats)).session.game.setup
        assert setup.order.index(setup.first) == place


def test_the_link_that_began_a_game_resumes_it_and_the_next_game_has_todays_rules():
    tab = open_game(opened(), game="mau-mau", variant="pesten", seats="6", first="right")
    assert tab.session.game.id in SAMPLE["games"]
    assert (tab.session.game.setup.first, tab.session.game.setup.house) == ("left", ("any-finish",))
    play_out(tab.session)
    tab.new_game()
    assert tab.session.game.setup.house == ("no-stacking",)


def test_a_link_with_house_rules_resumes_its_game_though_their_order_has_changed():
    old = "jack-on-jack,no-stacking,nine-reverses,ace-again,no-jack-finish,auto-call"
    options = address.read([("game", "mau-mau"), ("variant", "pesten"), ("house", old)], ()).options
    assert open_game(opened(), **options).session.game.id in SAMPLE["games"]


def test_an_evening_keeps_its_rules_to_its_end():
    options = {"variant": "pesten", "players": "3", "seats": "4", "people": "1-2-4"}
    tab = open_game(opened(), game="mau-mau", **options)
    tab.new_game()
    assert (tab.session.save.evening.game_number, tab.session.game.setup.house) == (
        *(3, ("any-finish",)),
    )
