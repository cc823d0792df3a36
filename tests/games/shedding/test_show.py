"""The table of the shedding games, as far as that needs no browser."""

from itertools import combinations

import pytest

from game.display import card_svg, staging
from game.display.presses import Refuse
from game.display.show import Moment
from game.engine.moves import Event, TableView
from game.games import GAMES
from game.games.shedding import rules
from game.games.shedding.cousins import COUSINS, LAST_CARD_DECK
from game.games.shedding.show import SHOW
from game.games.shedding.show.looks import advice
from tests.support.played import some_positions
from tests.support.samples import CATALOGUES
from tests.support.scenes import narrator_of, scenes_of

from .positions import Play, first_game_where

STOCK = "QC QD QH QS KC KD"


def scene_of(play, language="en"):
    """For the seat in turn, with every hand in sight."""
    seat = play.state.actor
    view = TableView((seat,), play.table, (Event("turn", seat), *play.events))
    legal = tuple(rules.legal_actions(play.state, seat))
    return SHOW.at_rest(Moment(view, "your-turn", seat, legal), narrator_of(play.state, language))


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


def test_the_first_turn_says_what_fits_and_later_ones_name_the_top_card():
    play = Play("mau-mau", "AH AC KS", "AD KD QD", discard="9H", stock=STOCK)
    assert scene_of(play).hint == "Play a heart or a 9."
    assert scene_of(play.do("play AH", "play AD")).hint == "On top: ace of diamonds."


REFUSALS = [
    (Play("mau-mau", "AS AC", "7S", discard="9H"), "Play a heart or a 9."),
    (Play("pesten", "AS AC", "7S", discard="8D"), "Play a diamond or an 8."),
    (Play("last-card", "red-1", "red-2", discard="blue-skip"), "Play blue or a Skip."),
    (Play("last-card", "wild4 red-1", "red-2", discard="red-3"), "Not while you hold red."),
    (Play("mau-mau", "JS", "7S", discard="JH"), "No jack on a jack."),
    (Play("mau-mau", "JS", "7S", discard="9H", house="no-jack-finish"), "No winning with a jack."),
    (Play("mau-mau", "JS 7C 8C", "AS", discard="9H").do("play JS"), "Make your wish first."),
    (
        Play("mau-mau", "JS 7C 8C", "AS", discard="9H").do("play JS", "wish H"),
        "Play a heart, as wished.",
    ),
    (
        Play("mau-mau", "7H 7C 8C", "AH", discard="9H").do("play 7H"),
        "That won’t stop it. Draw 2.",
    ),
    (Play("mau-mau", "AH", "7S", discard="9H", stock="KH").do("draw"), "Only the card you drew."),
]


@pytest.mark.parametrize(("play", "why"), REFUSALS)
def test_a_card_that_does_not_fit_says_why(play, why):
    def reasons(language):
        hand = scene_of(play, language).looks[play.state.actor].values()
        return {look.press.why for look in hand if not look.move}

    assert reasons("en") == {why}
    assert len({reasons(language).pop() for language in CATALOGUES}) == len(CATALOGUES)


def test_the_hand_is_sorted_by_suit_and_rank_with_wild_cards_last():
    hand = scene_of(Play("pesten", "JOKER AH 2H JC 10S 9S KD 3C", "7S", discard="9H")).looks["you"]
    assert " ".join(look.face for look in hand.values()) == "3C KD 9S 10S 2H AH JC JOKER"


def test_a_forgotten_call_is_still_explained_in_the_next_turn_and_then_no_more():
    play = Play("mau-mau", "10H 9C", "AS AC", discard="9H", stock=STOCK).do("play 10H", "draw")
    assert scene_of(play.do("keep")).hint == "You forgot “Mau!” That costs two cards."
    assert "forgot" not in scene_of(play.do("draw", "draw")).hint


def test_nobody_is_asked_to_draw_a_penalty_that_is_not_there():
    play = Play("mau-mau", "7H 9C", "AS", discard="9H").do(
        "play 7H"
    )  # the forgotten call takes all
    assert (play.legal, scene_of(play).status) == ({"keep"}, "Nothing to draw. Pass!")


def test_a_hint_is_hards_move_and_brings_the_card_with_the_call():
    def must_call(game):
        return game.actor == "you" and game.computer_action("hard").kind == "call"

    game = first_game_where(must_call, "mau-mau", level="easy")
    call, card = advice(game).draft
    assert (call.kind, card) == ("call", game.then(call).computer_action("hard"))


def test_two_plain_turns_of_computers_are_brisk_and_each_has_its_scene():
    def two_plain_turns(game):
        told = [(event.kind, event.by) for event in game.events[-5:]]
        return told[1:] == [("play", "right"), ("turn", "left"), ("play", "left"), ("turn", "you")]

    game = first_game_where(two_plain_turns, "crazy-eights")
    scenes = list(staging.frames(game, len(game.events) - 4, ("you",), narrator_of(game)))
    assert [(scene.mover, scene.motion.milliseconds >= 600) for scene in scenes] == [
        *(("right", True), ("left", True), ("you", False))
    ]
    assert sum(scene.motion.milliseconds for scene in scenes) < 2000


@pytest.mark.parametrize("variant", COUSINS)
def test_each_house_rule_that_is_offered_changes_the_rules_page(variant):
    def narrator(house):
        return narrator_of(Play(variant, "", "", "", discard="", house=house).state)

    offered = narrator("").house_rules()
    for rule in GAMES[narrator("").setup.game].house_rules:
        assert (narrator(rule).rules() != narrator("").rules()) == (rule in offered), rule


def test_the_faces_of_last_card_differ_without_their_colours():
    narrator = narrator_of(Play("last-card", "", "", discard="").state)
    faces = [card_svg.face(card, narrator.writing(card), "") for card in set(LAST_CARD_DECK)]
    assert all('class="coloured"' in face for face in faces)
    shapes = [face.partition("<rect")[2] for face in faces]  # the colour is named before this
    assert all(one != other for one, other in combinations(shapes, 2))
    assert 'class="coloured"' not in card_svg.face("red-1", "red-1", "")  # of the colours deck
