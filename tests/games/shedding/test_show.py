"""The table of the shedding games, as far as that needs no browser."""

import pytest

from game.display import staging
from game.display.presses import Refuse
from game.games.shedding.show.looks import advice
from tests.support.played import some_positions
from tests.support.scenes import narrator_of, scenes_of

from .positions import Play, first_game_where, scene_of


@pytest.mark.parametrize("name", ["mau-mau", "last-card"])
def test_the_table_offers_every_legal_move_and_every_other_card_says_why_not(name):
    games = [g for g in some_positions(name, 60) if not (g.waits_for_computer or g.result)]
    assert games
    for game in games:
        scene = scenes_of(game)[-1]
        looks = [look for held in scene.looks.values() for look in held.values()]
        assert {look.press for look in looks if look.move} == set(game.legal_actions())
        assert all(look.move == look.press.kind for look in looks if look.move)
        if not game.state.table.winners:
            hand = scene.looks[game.actor].values()
            assert all(look.move or isinstance(look.press, Refuse) for look in hand)


def test_the_hand_is_sorted_by_suit_and_rank_with_wild_cards_last():
    hand = scene_of(Play("pesten", "JOKER AH 2H JC 10S 9S KD 3C", "7S", discard="9H")).looks["you"]
    assert " ".join(look.face for look in hand.values()) == "3C KD 9S 10S 2H AH JC JOKER"


def test_a_hint_is_hards_move_and_brings_the_card_with_the_call():
    def must_call(game):
        return game.actor == "you" and game.computer_action("hard").kind == "call"

    game = first_game_where(must_call, "mau-mau", level="easy")
    call, card = advice(game).draft
    assert (call.kind, card) == ("call", game.then(call).computer_action("hard"))


def test_two_plain_turns_of_computers_are_brisk_and_each_has_its_scene():
    def two_plain_turns(game):
        told = [(event.kind, event.by) for event in game.events[-5:]]
        return told[1:] == [("play", "left"), ("turn", "right"), ("play", "right"), ("turn", "you")]

    game = first_game_where(two_plain_turns, "crazy-eights")
    scenes = list(staging.frames(game, len(game.events) - 4, ("you",), narrator_of(game)))
    assert [(scene.mover, scene.motion.milliseconds >= 600) for scene in scenes] == [
        *(("left", True), ("right", True), ("you", False))
    ]
    assert sum(scene.motion.milliseconds for scene in scenes) < 2000
