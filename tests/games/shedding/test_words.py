"""What the table and the rules page say, held against what the rules allow."""

import re
from random import Random

import pytest

from game.display import staging
from game.display.presses import Refuse
from game.engine import record
from game.games.shedding import house
from game.games.shedding.cousins import COUSINS, rank, suit
from game.games.shedding.listing import EFFECT_NAMES
from tests.support.sample_size import sample_size
from tests.support.samples import CATALOGUES
from tests.support.scenes import narrator_of

from .positions import FIVE_COUSINS, Play, first_game_where, random_setup, scene_of, setup_of

STOCK = "QC QD QH QS KC KD"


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
    (Play("crazy-eights", "8D AS", "7S", discard="2C"), "Play a club, a 2 or an 8."),
    (
        Play("pesten", "JS 7C 8C", "AS JOKER", discard="9H").do("play JS", "wish H"),
        "Play a heart, as wished. Or play a joker.",
    ),
    (Play("pesten", "2H 7C 8C", "AH 2S", discard="9H").do("play 2H"), "Play a 2, or draw 2."),
    (Play("pesten", "7H", "AH", discard="9H"), "No winning with a special card."),
    (Play("vandatta", "8S", "7S", discard="8H", house="any-finish"), "No 8 on an 8."),
    (Play("vandatta", "5H 5C 6H", "7S", discard="9H").do("play 5H"), "You can only add a 5."),
    (Play("mau-mau", "AH", "7S", discard="9H", stock="KH").do("draw"), "Only the card you drew."),
]


@pytest.mark.parametrize(("play", "why"), REFUSALS)
def test_a_card_that_does_not_fit_says_why(play, why):
    def reasons(language):
        hand = scene_of(play, language).looks[play.state.actor].values()
        return {look.press.why for look in hand if not look.move}

    assert reasons("en") == {why}
    assert len({reasons(language).pop() for language in CATALOGUES}) == len(CATALOGUES)


def test_a_forgotten_call_is_still_explained_in_the_next_turn_and_then_no_more():
    play = Play("mau-mau", "10H 9C", "AS AC", discard="9H", stock=STOCK).do("play 10H", "draw")
    assert scene_of(play.do("keep")).hint == "You forgot “Mau!” That costs two cards."
    assert "forgot" not in scene_of(play.do("draw", "draw")).hint


def test_nobody_is_asked_to_draw_a_penalty_that_is_not_there():
    play = Play("mau-mau", "7H 9C", "AS", discard="9H").do(
        "play 7H"
    )  # the forgotten call takes all
    assert (play.legal, scene_of(play).status) == ({"keep"}, "Nothing to draw. Pass!")


def test_the_note_about_a_forgotten_call_leaves_the_wish_in_sight():
    play = Play("mau-mau", "10H 9C", "JS AC AD", discard="9H", stock=STOCK)
    hint = scene_of(play.do("play 10H", "play JS", "wish C")).hint
    assert hint == "Wished for: clubs. You forgot “Mau!” That costs two cards."


def test_a_last_card_that_fits_but_may_not_be_played_is_explained():
    scene = scene_of(Play("pesten", "7H", "AH", discard="9H", stock=STOCK))
    assert (scene.status, scene.hint) == (
        *("Not as your last card. Draw!", "No winning with a special card."),
    )


def test_whoever_follows_a_joker_is_told_that_any_card_may():
    play = Play("pesten", "JOKER 3C 4C", "AH", discard="9H", stock=STOCK).do("play JOKER", "draw")
    assert scene_of(play).hint == "Any card may follow a joker."


def check_sentence(sentence, game):
    """Hold an English sentence against the legal moves. Return whether it made a claim."""
    moves, narrator = game.legal_actions(), narrator_of(game)
    kinds = {move.kind for move in moves}
    cards = [move.what[0] for move in moves if move.kind == "play"]
    if re.match("Nothing fits|Draw [0-9]|Not as your last|That won’t stop", sentence):
        assert not cards, sentence
        assert "draw" in kinds or "won’t stop" in sentence, sentence
    elif sentence.startswith("Nothing to draw"):
        assert kinds <= {"keep", "call"}, sentence
    elif sentence.startswith(("Pass it on", "You may still")):
        assert cards, sentence
    elif re.match("Play it or keep|Only the card you drew", sentence):
        assert (cards, "keep" in kinds) == ([game.state.table.hands[game.actor][-1]], True)
    elif re.match("Play |You may add|You can only add", sentence):
        for card in cards:
            names = map(narrator.one, filter(None, (suit(card), rank(card))))
            assert any(re.search(rf"{name}\b", sentence) for name in names), (sentence, card)
    elif sentence.startswith("Any card may follow"):
        hand = game.state.table.hands[game.actor]
        assert set(cards) == set(hand) or len(hand) == 1 or game.state.table.step == "drawn"
    else:
        return False
    return True


@sample_size(25, 1000)
def test_no_prompt_hides_a_legal_move(sample):
    claims = 0
    for seed in range(sample):
        dice = Random(seed)
        game = record.begin(random_setup(dice))
        while not game.state.table.winners and len(game.actions) < 60:
            scene = scene_of(game)
            presses = [look.press for held in scene.looks.values() for look in held.values()]
            refusals = {press.why for press in presses if isinstance(press, Refuse)}
            claims += sum(check_sentence(s, game) for s in (scene.status, scene.hint, *refusals))
            is_careless = dice.random() < 0.2
            game = game.then(
                dice.choice(game.legal_actions()) if is_careless else game.computer_action("easy")
            )
    assert claims > 20 * sample


def frames_after_playing(wanted, variant, house=""):
    """The status and the small line of each scene of the first computer's move that is wanted."""

    def is_it(game):
        table = game.state.table
        if game.actor == "you" or table.winners or len(table.hands[game.actor]) < 3:
            return False
        move = game.computer_action("normal")
        return move.kind == "play" and wanted(table, *move.what)

    before = first_game_where(is_it, variant, house=house)
    game = before.then(before.computer_action("normal"))
    scenes = staging.frames(game, len(before.events), ("you",), narrator_of(game))
    return [(scene.status, scene.hint) for scene in scenes]


@pytest.mark.parametrize(
    ("variant", "special"), [(name, rank) for name in COUSINS for rank in COUSINS[name].effects]
)
def test_every_special_card_explains_itself_when_it_acts(variant, special):
    narrator = narrator_of(record.begin(setup_of(variant)))
    (_, hint), *_ = frames_after_playing(lambda _, card: rank(card) == special, variant)
    does = narrator.text(f"does.{COUSINS[variant].effects[special]}")
    assert hint == f"{narrator.heading(special)}: {does}"


def test_a_computer_that_lays_several_cards_in_a_row_says_why():
    _, (status, hint) = frames_after_playing(lambda _, card: rank(card) == "7", "pesten")
    assert (status.endswith(" plays again."), hint) == (True, "7: Another turn.")
    (status, hint), *_ = frames_after_playing(lambda table, _: table.step == "adding", "vandatta")
    assert (" added: " in status, hint) == (
        *(True, "After a plain card, you may add others of its rank."),
    )


def test_a_computer_that_lays_any_card_on_a_joker_says_why():
    def is_plain_on_joker(table, card):
        return table.top == "JOKER" and rank(card) not in table.cousin.effects

    assert frames_after_playing(is_plain_on_joker, "pesten")[0][1] == "Any card may follow a joker."


@pytest.mark.parametrize("language", CATALOGUES)
@pytest.mark.parametrize("variant", COUSINS)
def test_other_rules_give_another_rules_page_and_another_sheet(variant, language):
    usual = setup_of(variant)
    named = house.switches_for(usual)
    if variant in FIVE_COUSINS:
        ranks = COUSINS[variant].ranks
        named += [house.rank_rule(rank, effect) for rank in ranks for effect in EFFECT_NAMES]
    houses = {house.settle(usual._replace(house=(rule,))) for rule in named} | {()}
    narrator = narrator_of(record.begin(usual), language)
    narrators = [narrator._replace(setup=usual._replace(house=one)) for one in houses]
    assert len({repr(one.rules()) for one in narrators}) == len(houses) > 5
    assert len({one.on_paper().rules for one in narrators}) == len(houses)


def test_the_rules_page_of_vandatta():
    how, special, _ = narrator_of(record.begin(setup_of("vandatta", house="two-skips"))).rules()
    assert special.points == [
        "2: The next player misses a turn.",
        "8: Goes on any card. But not on another 8. You choose what must follow it.",
        "Ace: All the others draw one card. You play again.",
    ]
    for words in ("three at most", "add others of its rank", "may not be a special", "“Lappen!”"):
        assert words in " ".join(how.points)
