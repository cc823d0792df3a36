"""The table of Hearts, as far as that needs no browser."""

import json

import pytest

from game.display import staging
from game.display.presses import Refuse
from game.display.score_sheet import score_sheet
from game.display.show import Moment
from game.display.spots import Box
from game.engine import record
from game.engine.moves import Move
from game.engine.setup import PadRow
from game.games.hearts.show import SHOW
from game.player import address, backup, links
from game.player.chairs import Chair
from tests.support.played import played, some_positions
from tests.support.samples import CATALOGUES, advance, game_of, open_game, profile_of
from tests.support.scenes import boxes_of, narrator_of, scenes_of

from .deals import after, laid_out, played_out, setup, suit


def scene_of(game, draft=None, language="en"):
    """For whoever must act."""
    phase, view = "over" if game.result else "your-turn", game.view((game.actor,))
    moment = Moment(view, phase, game.actor, game.legal_actions(), draft, game.result)
    return SHOW.at_rest(moment, narrator_of(game, language))


def pressing(game, *keys):
    """The scene after presses that make no move."""
    scene = scene_of(game)
    for key in keys:
        press = scene.all_looks().get(key).press
        scene = scene_of(game, (press.ask(game) if key == "hint" else press).draft)
    return scene


def marked(scene, attribute, value=True):
    looks = (look for held in scene.looks.values() for look in held.values())
    return [look.face for look in looks if look.attributes.get(attribute) == value]


def frames_of(game):
    return list(staging.frames(game, 0, ("you",), narrator_of(game)))


def test_the_table_offers_every_legal_play_and_every_other_card_says_why_not():
    games = [game for game in some_positions("hearts", 120) if not game.state.is_passing]
    assert games
    for game in games:
        scene = scene_of(game)
        looks = [look for held in scene.looks.values() for look in held.values()]
        assert {look.press for look in looks if look.move} == set(game.legal_actions())
        assert all(look.move == look.press.kind for look in looks if look.move)
        hand = scene.looks[game.actor].values()
        assert all(look.move or isinstance(look.press, Refuse) for look in hand)


def test_no_other_hand_is_shown_not_even_the_cards_that_you_passed_to_it():
    for scene in frames_of(played_out(record.begin(setup()))):
        assert not any(look.face for s in setup().order[1:] for look in scene.looks[s].values())


@pytest.mark.parametrize(
    ("game", "card", "why"),
    [
        (laid_out("2C 3C"), "3C", "The 2 of clubs begins"),
        (after(laid_out("3C 2D", "", "", "2C"), "2C"), "2D", "You have clubs, so you must follow"),
        (
            after(laid_out(f"{suit('D', 'AD')} 2H", "", "", "2C"), "2C"),
            "2H",
            "No points on the first trick",
        ),
        (
            after(laid_out("AC 2H", "3C", "4C", "2C"), "2C AC 3C 4C"),
            "2H",
            "No heart can go first until one has been played",
        ),
    ],
)
def test_a_card_that_may_not_be_played_says_why(game, card, why):
    assert scene_of(game).all_looks().get(card).press.why == why
    assert (
        len({scene_of(game, None, code).all_looks().get(card).press.why for code in CATALOGUES})
        == 5
    )


def test_three_cards_are_chosen_and_changed_and_a_fourth_loses_none():
    game = laid_out("2C 3C 4C 5C", deal_number=0)
    assert not pressing(game, "2C", "3C").all_looks().get("pass").press
    assert marked(pressing(game, "2C", "3C", "4C", "5C"), "aria_pressed", True) == [
        *("2C", "3C", "4C")
    ]
    changed = pressing(game, "4C", "3C", "2C", "3C", "5C")
    assert changed.all_looks().get("pass").press == Move("you", "pass", ("2C", "4C", "5C"))


@pytest.mark.parametrize(
    ("number", "words", "name"),
    [(0, "Pass left", "Leo"), (1, "Pass right", "Rosa"), (2, "Pass across", "Otto")],
)
def test_the_direction_is_shown(number, words, name):
    scene = scene_of(record.begin(setup(deal_number=number)))
    assert (words in scene.all_looks().get("pass").drawing, name in scene.status) == (True, True)


def test_the_cards_that_you_get_are_marked_until_you_play():
    game = record.begin(setup())
    game = game.then(game.legal_actions()[0]).after_computers()
    assert set(marked(scene_of(game), "data_new")) == set(game.state.passed["right"])
    assert not marked(scene_of(game.then(game.legal_actions()[0]).after_computers()), "data_new")


def test_a_hint_marks_what_hard_would_do_on_any_level():
    for game in [one for one in played("hearts")[0][:56:5] if one.state.has_points_in_play]:
        hints = marked(pressing(game, "hint"), "data_hint")
        assert hints == list(game.computer_action("hard").what)


def test_the_last_trick_is_shown_in_place_of_this_one_and_put_away_again():
    game = after(laid_out("3C", "4C", "AC 2D", "2C 3D"), "2C 3C 4C AC 2D 3D")
    scene = pressing(game, "last trick")
    assert (list(scene.looks["last-trick"]), scene.looks["trick"]) == (["2C", "3C", "4C", "AC"], {})
    assert scene.all_looks().get("AC").mark == "best"
    assert list(pressing(game, "last trick", "last trick").looks["trick"]) == ["2D", "3D"]


def test_you_are_told_once_that_hearts_are_broken():
    game, told = record.begin(setup()), []
    while not game.state.is_played_out:
        if game.actor == "you" and game.state.hearts_are_broken:
            told.append(scene_of(game).hint == "Now a heart can go first!")
        game = game.then(game.computer_action())
    assert told[0]
    assert not any(told[1:])


def test_the_queen_and_a_moon_take_longer_than_any_other_card():
    game = played_out(laid_out(suit("C")))
    scenes = {scene.motion.kind: scene for scene in frames_of(game)}
    waits = [scenes[kind].motion.milliseconds for kind in ("play", "queen", "moon")]
    assert waits == sorted(set(waits))
    assert [plate.mood for plate in scenes["moon"].plates.values()] == ["cheering"] + 3 * [
        "startled"
    ]
    assert scene_of(game).status == "You shoot the moon!"


def test_after_a_deal_all_hands_are_shown_as_dealt_with_the_passed_cards_marked():
    game = played_out(record.begin(setup()))
    scene = pressing(game, "hands")
    assert {seat: tuple(scene.looks[seat]) for seat in game.setup.order} == game.deal.hands
    assert set(marked(scene, "data_passed_on")) == set(sum(game.state.passed.values(), ()))


@pytest.mark.parametrize(
    ("scores", "light"), [((0, 99, 99, 99), "cheer"), ((99, 0, 9, 9), "sorry")]
)
def test_winning_and_losing_differ_without_the_words(scores, light):
    game = played_out(laid_out(suit("C"), scores=tuple(score + 80 for score in scores)))
    scene = scenes_of(game)[-1]
    crowned = [seat for seat, plate in scene.plates.items() if plate.wears_crown]
    assert (staging.ending(scene, narrator_of(game)), crowned) == (light, [*game.result.winners])
    assert scene.plates["you"].mood == {"cheer": "cheering", "sorry": "rueful"}[light]


def test_a_name_on_the_score_sheet_stays_text():
    game = record.begin(setup(players=2))
    narrator = narrator_of(game).seating([Chair(True, "fox", "<b>A"), Chair(True, "owl", "B")])
    sheet = score_sheet(narrator, PadRow.unmarked((-10,) * 4), {}).drawing
    assert ("&lt;b&gt;A" in sheet, sheet.count("−10")) == (True, 8)


def test_no_card_of_a_trick_covers_the_corner_of_another():
    game = after(laid_out("3C", "4C", "AC 2D", "2C 3D"), "2C 3C 4C AC 2D 3D")
    boxes = boxes_of(game) | {"hand you": Box(195, 800, 380, 200)}
    spots = pressing(game, "last trick").place(boxes).cards
    trick = [spots[card] for card in game.state.tricks[0].cards]
    for card in trick:
        x, y = card.x - 0.35 * card.width, card.y - 0.45 * card.width
        for other in (one for one in trick if one.layer > card.layer):
            assert abs(other.x - x) > 0.6 * card.width or abs(other.y - y) > 0.9 * card.width


def test_a_link_gives_a_friend_the_deal_that_was_just_played_and_new_game_drops_it():
    game = next(one for one in played("hearts")[0] if one.setup.deal_number == 2)
    options, rejected = address.read(links.setup_options(game.setup).items(), ())
    friend = open_game({}, **options)
    assert (rejected, game_of(friend).deal) == ({}, game.deal)
    assert game_of(friend).state.direction == "across"
    friend.new_game()
    assert game_of(friend).setup.deal_number == 0
    assert address.read([("deal", "3")], ()).rejected == {"deal": "3"}  # Black Peter has no match


def test_a_record_holds_one_deal_however_long_the_match_is():
    (match,) = played("hearts")
    assert match[-1].setup.deal_number > 1
    assert max(len(game.actions) for game in match) <= match[0].setup.listing.most_actions
    assert max(len(json.dumps(record.to_json(game))) for game in match) < 2000


def test_a_match_goes_on_from_a_backup():
    tab = open_game(storage := {}, game="hearts")
    for _ in range(20):
        advance(tab.session)
    assert game_of(tab).setup.scores
    file = backup.write(backup.of(profile_of(storage)))
    backup.restore(backup.read(file.encode()), profile_of(elsewhere := {}))
    assert game_of(open_game(elsewhere, game="hearts")) == game_of(tab)


def test_skip_is_offered_beside_the_hint_and_the_last_trick():
    games = []
    for seed in range(20):
        game = record.begin(setup(str(seed), players=4))
        while not game.state.is_played_out:
            legal = game.legal_actions()
            games += [game] * (legal[-1].kind == "finish")
            game = game.then(legal[-1])  # hearts go first, so the points are soon gone
    assert games
    for game in games:
        assert {"finish", "hint", "last trick"} <= set(scene_of(game).offered())
