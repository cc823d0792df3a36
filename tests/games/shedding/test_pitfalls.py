"""What other programs of this family get wrong."""

import json
from operator import attrgetter
from typing import get_args

import pytest

from game.engine import record
from game.engine.protocol import Deal, IllegalActionError
from game.games.shedding import rules
from game.games.shedding.cousins import COUSINS, rank
from game.games.shedding.table import Step

from .positions import Play, first_game_where, setup_of


def test_the_stock_runs_out_during_a_penalty():
    play = Play("mau-mau", "7H 9C 9D", "AS", discard="KC KD KH", stock="QS").do("play 7H", "draw")
    assert play.table.hands["left"][:2] == ("AS", "QS")
    assert (play.sizes, len(play.table.stock), play.table.discard) == ([2, 3], 2, ("7H",))


def test_a_penalty_larger_than_all_that_is_left_takes_what_there_is():
    play = Play("pesten", "JOKER 9C 9D", "AS", discard="KH", stock="QS").do("play JOKER", "draw")
    assert (play.sizes, play.table.penalty, play.state.actor) == ([2, 3], 0, "you")


def test_with_stock_and_discards_empty_a_seat_passes_and_the_fewest_cards_win():
    play = Play("crazy-eights", "2C 3C", "4C", "5C", discard="KH")
    assert play.legal == {"keep"}
    assert not play.do("keep", "keep").result
    assert play.do("keep").result.winners == ("left", "right")


def test_a_played_card_breaks_a_run_of_passes():
    play = Play("crazy-eights", "2C 3C", "4H 9D", discard="KH")
    assert not play.do("keep", "play 4H", "draw", "keep", "keep").result


def test_a_wish_outlasts_a_draw_and_a_reshuffle_but_not_the_next_card():
    play = Play("mau-mau", "JC 9S 9D 10S", "AD 9C", discard="KH").do("play JC", "wish S", "draw")
    assert ("reshuffle" in play.kinds, play.table.wish) == (True, "S")
    assert play.do("play 9S").table.wish == ""
    assert play.legal == {"play 9C", "draw"}


def test_a_wish_ends_with_its_game():
    play = Play("crazy-eights", "8C 2D", "3D", discard="KH").do("play 8C", "wish S", "draw")
    assert play.table.wish == "S"
    assert play.do("keep", "keep").result
    assert play.table.wish == ""


@pytest.mark.parametrize(
    ("variant", "card", "top"),
    [
        *(("mau-mau", "JC", "KH"), ("huit-americain", "8C", "KH"), ("crazy-eights", "8C", "KH")),
        *(("last-card", "wild", "red-1"), ("last-card", "wild4", "red-1")),
    ],
)
def test_the_winning_card_wishes_nothing(variant, card, top):
    play = Play(variant, card, top, discard=top).do(f"play {card}")
    assert (play.result.winners, play.legal, play.table.must_wish) == (("you",), set(), False)


@pytest.mark.parametrize(
    ("variant", "card", "top", "then"),
    [
        ("last-card", "red-reverse", "red-1", "you"),
        ("last-card", "red-skip", "red-1", "you"),
        ("last-card", "red-draw2", "red-1", "you"),
        ("mau-mau", "8H", "KH", "you"),
        ("pesten", "8H", "KH", "you"),
        ("pesten", "AH", "KH", "you"),
        ("huit-americain", "JH", "KH", "left"),
    ],
)
def test_reverse_and_skip_with_two_seats(variant, card, top, then):
    play = Play(variant, f"{card} {top} {top}", top, discard=top)
    assert play.do(f"play {card}").state.actor == then


def opened_with(variant, card, seats=4):
    setup = setup_of(variant, seats)
    rest = list(COUSINS[variant].deck)
    rest.remove(card)
    hands = {seat: tuple(rest.pop() for _ in range(rules.hand_size(setup))) for seat in setup.order}
    return record.begin(setup, deal=Deal({**hands, "discard": (card,), "stock": tuple(rest)}))


@pytest.mark.parametrize(
    ("variant", "card"),
    [("mau-mau", "7H"), ("mau-mau", "8H"), ("pesten", "2H"), ("pesten", "AH")],
)
def test_a_special_opening_card_has_no_effect_in_mau_mau(variant, card):
    game = opened_with(variant, card)
    table = game.state.table
    assert (game.actor, table.penalty, table.order) == ("you", 0, game.setup.order)


@pytest.mark.parametrize(
    ("card", "seats", "begins", "you_hold"),
    [
        ("red-skip", 4, "left", 7),
        ("red-draw2", 4, "left", 9),
        ("red-reverse", 4, "right", 7),
        ("red-reverse", 2, "left", 7),
    ],
)
def test_the_opening_card_of_last_card_acts_on_the_first_player(card, seats, begins, you_hold):
    game = opened_with("last-card", card, seats)
    assert (game.actor, len(game.state.table.hands["you"])) == (begins, you_hold)


def test_the_first_player_names_the_colour_of_an_opening_wild_and_then_plays():
    game = opened_with("last-card", "wild")
    assert {move.kind for move in game.legal_actions()} == {"wish"}
    game = game.then(game.legal_actions()[0])
    assert (game.actor, game.state.table.wish) == ("you", "red")


@pytest.mark.parametrize(
    ("variant", "card"),
    [
        *(("mau-mau", "JH"), ("pesten", "JH"), ("pesten", "JOKER")),
        *(("crazy-eights", "8H"), ("last-card", "wild4")),
    ],
)
def test_a_wild_card_never_opens(variant, card):
    deals = [rules.deal(setup_of(variant, seed=str(seed))) for seed in range(150)]
    assert rank(card) not in {rank(deal.hands["discard"][0]) for deal in deals}
    with pytest.raises(IllegalActionError):
        opened_with(variant, card)


@pytest.mark.parametrize(
    "is_pending",
    [
        *map(attrgetter, ("must_wish", "wish", "penalty", "has_called")),
        *(lambda table, step=step: table.step == step for step in get_args(Step)[1:]),
    ],
)
@pytest.mark.parametrize("variant", ["mau-mau", "last-card"])
def test_a_reload_keeps_what_is_pending(variant, is_pending):
    house = "stacking play-after-penalty same-rank"
    game = first_game_where(lambda game: is_pending(game.state.table), variant, house=house)
    reloaded = record.from_json(json.loads(json.dumps(record.to_json(game))))
    assert reloaded.state.table == game.state.table
    assert reloaded.legal_actions() == game.legal_actions()


def test_a_game_that_nobody_wants_to_end_ends_while_it_can_still_be_saved():
    """Both seats draw whenever they can, and play only so as not to pass."""
    game = record.begin(setup_of("crazy-eights", 2, players=2))
    while not game.result:
        legal = game.legal_actions()
        game = game.then(legal[-1] if not game.state.table.can_draw else legal[0])
    assert len(game.actions) == game.setup.listing.most_actions
    assert record.from_json(record.to_json(game)).result == game.result
