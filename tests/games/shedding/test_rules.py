"""Each cousin's cards and house rules."""

from collections import Counter

import pytest

from game.engine import record
from game.engine.moves import Move
from game.games.shedding import rules
from game.games.shedding.cousins import LAST_CARD_DECK

from .positions import Play, first_game_where, setup_of

STOCK = "QC QD QH QS KC KD KH KS AC AD"
COLOURED_STOCK = "blue-1 blue-2 blue-3 blue-4 blue-5 blue-6 blue-7 blue-8"


@pytest.mark.parametrize(
    ("variant", "seats", "deck", "each"),
    [
        ("mau-mau", 2, 32, 5),
        ("mau-mau", 5, 32, 5),
        ("pesten", 6, 54, 7),
        ("crazy-eights", 2, 52, 7),
        ("crazy-eights", 3, 52, 5),
        ("huit-americain", 2, 52, 8),
        ("huit-americain", 5, 52, 8),
        ("vandatta", 5, 52, 7),
        ("last-card", 6, 108, 7),
    ],
)
def test_the_deal(variant, seats, deck, each):
    sizes = [len(pile) for pile in rules.deal(setup_of(variant, seats)).hands.values()]
    assert sizes == [*[each] * seats, 1, deck - each * seats - 1]


def test_the_deal_is_the_same_at_every_level_and_with_any_house_rule():
    deals = [rules.deal(setup_of("mau-mau", level=level)) for level in ("easy", "hard")]
    assert deals == [rules.deal(setup_of("mau-mau", house="jack-on-jack auto-call"))] * 2


@pytest.mark.parametrize("variant", ["mau-mau", "last-card"])
def test_play_goes_clockwise(variant):
    assert setup_of(variant, 5).order == ("you", "left", "across-2", "across-1", "right")


def test_the_deck_of_last_card():
    copies = Counter(LAST_CARD_DECK)
    assert [copies[c] for c in ("red-0", "blue-9", "green-draw2", "wild", "wild4")] == [
        *(1, 2, 2, 4, 4)
    ]


def test_a_card_fits_by_suit_or_rank_and_drawing_is_always_allowed():
    play = Play("mau-mau", "9C 10H 10S JD", "AS", discard="9H", stock=STOCK)
    assert play.legal == {"play 9C", "play 10H", "play JD", "draw"}


def test_only_the_drawn_card_may_follow_a_draw():
    play = Play("mau-mau", "9C 10H 10S", "AS", discard="9H", stock="KH").do("draw")
    assert play.legal == {"play KH", "keep"}
    assert play.do("keep").state.actor == "left"


def test_nobody_can_tell_a_kept_card_from_one_that_did_not_fit():
    def seen(stock, *moves):
        play = Play("mau-mau", "10S AC AD", "AS", discard="9H", stock=stock).do(*moves)
        return [event.seen_by(("left",)) for event in play.events]

    assert seen("KH", "draw", "keep") == seen("KC", "draw")


def test_sevens_add_up_and_nothing_else_answers_them():
    play = Play("mau-mau", "7H 9C 9D", "7S JD 8H", "AS 9S", discard="9H", stock=STOCK)
    assert play.do("play 7H").legal == {"play 7S", "draw"}
    play.do("play 7S", "draw")
    assert (play.sizes, play.state.actor, play.table.penalty) == ([2, 2, 6], "you", 0)


def test_twos_and_jokers_add_up_and_any_card_follows_a_joker():
    play = Play("pesten", "2H 2C 3S 4S", "JOKER 5D 6C", discard="9H", stock=STOCK)
    assert play.do("play 2H", "play JOKER").legal == {"play 2C", "draw"}
    assert play.do("draw").sizes == [10, 2]
    assert play.legal == {"play 5D", "play 6C", "call", "draw"}


@pytest.mark.parametrize(
    ("variant", "house", "card", "then"),
    [
        ("mau-mau", "", "8H", "right"),
        ("mau-mau", "", "9H", "left"),
        ("mau-mau", "", "AH", "left"),
        ("mau-mau", "nine-reverses", "9H", "right"),
        ("mau-mau", "ace-again", "AH", "you"),
        ("mau-mau", "no-stacking", "7H", "right"),
        ("pesten", "", "7H", "you"),
        ("pesten", "", "8H", "right"),
        ("pesten", "", "AH", "right"),
        ("crazy-eights", "", "7H", "left"),
        ("crazy-eights", "", "2H", "left"),
        ("huit-americain", "", "7H", "right"),
        ("huit-americain", "", "10S", "you"),
        ("huit-americain", "", "JH", "right"),
        ("huit-americain", "", "2H", "left"),
        ("vandatta", "", "AH", "you"),
        ("vandatta", "", "7H", "left"),
    ],
)
def test_who_is_next(variant, house, card, then):
    play = Play(variant, f"{card} 9C 9D", "7S", "AS", discard="10H", stock=STOCK, house=house)
    assert play.do(f"play {card}").state.actor == then


@pytest.mark.parametrize(
    ("variant", "house", "wild", "fits"),
    [
        ("mau-mau", "", "J", False),
        ("mau-mau", "jack-on-jack", "J", True),
        ("pesten", "", "J", True),
        ("crazy-eights", "", "8", True),
        ("huit-americain", "", "8", True),
        ("vandatta", "", "8", False),
        ("vandatta", "eight-on-eight", "8", True),
    ],
)
def test_a_wishing_card_on_another(variant, house, wild, fits):
    play = Play(variant, f"{wild}C 9C 9D", f"{wild}S QS QC", discard="10H", house=house)
    assert play.do(f"play {wild}C").legal == {"wish C", "wish D", "wish H", "wish S"}
    assert play.do("wish S").legal == {"play QS", "draw", *[f"play {wild}S"] * fits}


def test_the_aces_of_huit_americain_add_up():
    play = Play("huit-americain", "AH 9C 9D", "AS 8D 2H", "3S", discard="9H", stock=STOCK)
    assert play.do("play AH").legal == {"play AS", "draw"}
    assert play.do("play AS", "draw").sizes == [2, 2, 5]


def test_after_an_ace_of_vandatta_all_others_draw_one_and_you_play_again():
    play = Play("vandatta", "AH 9C 2H", "3S", "4S", discard="9H", stock=STOCK).do("play AH")
    assert play.kinds == ["play", "take", "take", "again", "turn"]
    assert (play.sizes, play.legal) == ([2, 2, 2], {"play 2H", "call", "draw"})


@pytest.mark.parametrize(
    ("variant", "house", "stock", "size", "then"),
    [
        ("vandatta", "", "2C 3H 4H 5H", 3, "you"),
        ("vandatta", "", "2C 3C 4H 5H", 4, "you"),
        ("vandatta", "", "2C 3C 4C 5H", 4, "left"),
        ("vandatta", "", "2C 8C 4H 5H", 3, "you"),
        ("vandatta", "draw-one", "2C 3H 4H 5H", 2, "left"),
        ("pesten", "draw-three", "2C 3C 4H 5H", 4, "you"),
        ("pesten", "draw-until-fit", "2C 3C 4C 5H 6H", 5, "you"),
    ],
)
def test_drawing_stops_at_the_first_card_that_fits(variant, house, stock, size, then):
    play = Play(variant, "KS", "QS", discard="9H", stock=stock, house=house).do("draw")
    assert (play.sizes[0], play.state.actor) == (size, then)


def test_a_draw_of_three_goes_on_into_the_discards():
    play = Play("vandatta", "KS", "QS", discard="3H 9H", stock="2C").do("draw")
    assert play.table.hands["you"] == ("KS", "2C", "3H")


def test_cards_of_the_same_rank_may_follow_a_plain_card():
    def after(*moves, house=""):
        hand = "5H 5C 5S 6H 8H AH AC"
        return Play("vandatta", hand, "QS", "KS", discard="9H", stock=STOCK, house=house).do(*moves)

    assert after("play 5H").legal == {"play 5C", "play 5S", "keep"}
    assert after("play 5H", "keep").state.actor == "left"
    assert after("play 5H", "play 5S", "play 5C").state.actor == "left"
    assert after("play 6H").state.actor == "left"
    assert after("play 5H", house="one-at-a-time").state.actor == "left"
    assert after("play AH", house="ace-skips").state.actor == "right"


def test_nobody_can_tell_whether_a_card_of_the_same_rank_was_kept():
    def seen(hand, *moves):
        play = Play("vandatta", hand, "QS", discard="9H").do("play 5H", *moves)
        return [event.seen_by(("left",)) for event in play.events]

    assert seen("5H 5C 2S", "keep") == seen("5H 6C 2S")


def test_going_out_with_a_pair_needs_the_call():
    def pair():
        return Play("vandatta", "5H 5C", "QS", discard="9H", stock=STOCK)

    assert pair().do("call", "play 5H", "play 5C").result.winners == ("you",)
    assert pair().do("play 5H", "play 5C").sizes == [2, 1]


@pytest.mark.parametrize(
    ("variant", "house", "card", "wins"),
    [
        *(("pesten", "", card, False) for card in ("2H", "7H", "8H", "JC", "AH", "JOKER")),
        ("pesten", "", "3H", True),
        ("pesten", "any-finish", "7H", True),
        ("pesten", "any-finish no-jack-finish", "JC", False),
        ("pesten", "seven-plain", "7H", True),
        ("pesten", "three-skips", "3H", False),
        ("vandatta", "", "8C", False),
        ("huit-americain", "", "8C", True),
        ("mau-mau", "no-special-finish", "8H", False),
    ],
)
def test_which_cards_may_be_the_last(variant, house, card, wins):
    play = Play(variant, card, "AS", discard="9H", stock=STOCK, house=house)
    assert play.legal == ({"draw", f"play {card}"} if wins else {"draw"})


@pytest.mark.parametrize(("house", "moves"), [("", ["draw"]), ("no-stacking", [])])
def test_playing_after_a_penalty(house, moves):
    def after(hand, stock):
        house_rules = f"{house} play-after-penalty"
        play = Play("mau-mau", "7H 9C 9D", hand, "AS", discard="9H", stock=stock, house=house_rules)
        return play.do("play 7H", *moves)

    play = after("10H 10S", "KH KS QC")
    assert (play.state.actor, play.legal) == ("left", {"play 10H", "play KH", "keep"})
    assert (play.do("play KH").state.actor, play.table.penalty) == ("right", 0)
    assert after("10C 10S", "KC KS QC").state.actor == "right"


def test_no_winning_with_a_jack():
    assert Play("mau-mau", "JC", "AS", discard="9H").do("play JC").result.winners == ("you",)
    assert Play("mau-mau", "JC", "AS", discard="9H", house="no-jack-finish").legal == {"keep"}


@pytest.mark.parametrize(
    ("variant", "house", "moves", "left"),
    [
        ("mau-mau", "", ["call", "play 10H"], 1),
        ("mau-mau", "", ["play 10H"], 3),
        ("pesten", "", ["play 10H"], 3),
        ("mau-mau", "auto-call", ["play 10H"], 1),
        ("crazy-eights", "", ["play 10H"], 1),
    ],
)
def test_a_forgotten_call_costs_two_cards(variant, house, moves, left):
    play = Play(variant, "10H 9C", "AS", discard="9H", stock=STOCK, house=house)
    assert ("call" in play.legal) == (variant != "crazy-eights" and not house)
    assert play.do(*moves).sizes == [left, 1]
    assert ("forgot" in play.kinds) == (left == 3)


def test_a_call_is_for_two_cards_and_for_one_turn():
    assert "call" not in Play("mau-mau", "10H 9C 9D", "AS", discard="9H").legal
    assert "call" in Play("mau-mau", "AC", "AS", discard="9H", stock="KH").do("draw").legal
    play = Play("mau-mau", "10H 9C", "AS", discard="9H").do("call")
    assert "call" not in play.legal
    play = Play("mau-mau", "10H 9C", "AH AS 8S", discard="9H").do("call", "keep", "play AH")
    assert "call" in play.legal


def test_a_forgotten_call_leaves_the_penalty_for_the_next_seat():
    play = Play("mau-mau", "7H 9C", "AS", discard="9H", stock=STOCK).do("play 7H", "draw")
    assert play.sizes == [3, 3]


def test_a_draw_two_is_drawn_at_once_unless_penalties_add_up():
    hands = "red-draw2 red-1 red-2", "blue-draw2 wild4 green-3", "green-1"
    play = Play("last-card", *hands, discard="red-5", stock=COLOURED_STOCK).do("play red-draw2")
    assert (play.sizes, play.state.actor) == ([2, 5, 1], "right")
    play = Play("last-card", *hands, discard="red-5", stock=COLOURED_STOCK, house="stacking")
    assert play.do("play red-draw2").legal == {"play blue-draw2", "play wild4", "draw"}
    assert play.do("play wild4", "wish red", "draw").sizes == [2, 2, 7]


@pytest.mark.parametrize(
    ("hand", "house", "allowed"),
    [("red-1", "", False), ("blue-5", "", True), ("red-1", "free-draw-four", True)],
)
def test_a_draw_four_needs_a_hand_without_the_colour(hand, house, allowed):
    play = Play("last-card", f"wild4 {hand}", "blue-1", discard="red-5", house=house)
    assert ("play wild4" in play.legal) == allowed


@pytest.mark.parametrize(
    ("house", "allowed"), [("stacking", True), ("stacking strict-draw-four", False)]
)
def test_a_draw_four_answers_a_pending_penalty_whatever_else_you_hold(house, allowed):
    hands = "red-draw2 red-1 red-2", "wild4 red-3"
    play = Play("last-card", *hands, discard="red-5", stock=COLOURED_STOCK, house=house)
    assert "play wild4" not in play.do("play red-1").legal
    play = Play("last-card", *hands, discard="red-5", stock=COLOURED_STOCK, house=house)
    assert ("play wild4" in play.do("play red-draw2").legal) == allowed


@pytest.mark.parametrize(
    ("stock", "discard", "size", "legal"),
    [
        ("blue-1 blue-2 red-3 red-4", "red-5", 4, {"play red-3", "keep"}),
        ("blue-1 blue-2", "red-3 red-5", 4, {"play red-3", "keep"}),
        ("blue-1", "blue-2 red-5", 3, {"keep"}),  # the other seat's turn, with nothing to draw
    ],
)
def test_drawing_until_a_card_fits(stock, discard, size, legal):
    play = Play(
        "last-card", "green-1", "green-2", discard=discard, stock=stock, house="draw-until-fit"
    )
    assert (play.do("draw").sizes[0], play.legal) == (size, legal)


def test_a_last_draw_four_is_still_drawn_and_scored():
    hands = "wild4", "red-9 red-skip", "wild green-0"
    play = Play("last-card", *hands, discard="red-5", stock=COLOURED_STOCK).do("play wild4")
    assert play.result.scores == {"you": 9 + 20 + 50 + 1 + 2 + 3 + 4, "right": 0, "left": 0}
    assert play.result.places == {"you": 1, "left": 3, "right": 2}


def test_a_match_goes_to_500():
    def after_scoring_nine(before):
        hands = "red-1", "red-9"
        return Play("last-card", *hands, discard="red-5", house="match", scores=before).do(
            "play red-1"
        )

    play = after_scoring_nine((490, 30))
    following = rules.sequel(play.state)
    assert (play.result, following.scores, following.first) == (None, (499, 30), "left")
    play = after_scoring_nine((491, 30))
    assert (rules.sequel(play.state), play.result.scores) == (None, {"you": 500, "left": 30})


def test_the_next_deal_of_a_match_is_another_and_keeps_the_scores():
    game = first_game_where(lambda game: game.state.table.winners, "last-card", house="match")
    following = record.from_json(record.to_json(game.then(Move("you", "next"))))
    assert following.deal != game.deal
    assert following.state.table.scores == game.state.table.scores
    assert not following.state.table.winners
