"""House rules: what each rank can be given, their plain form, and that any set can be played."""

from random import Random

import pytest

from game.engine import record
from game.engine.protocol import HouseRulesError
from game.games import GAMES
from game.games.shedding import house, rules
from game.games.shedding.cousins import COUSINS
from tests.support import any_game
from tests.support.sample_size import sample_size

from .positions import FIVE_COUSINS, Play, random_setup, setup_of

STOCK = "QC QD QH QS KC KD KH KS AC AD"


def test_the_listings_name_every_cousin_and_house_rule():
    listings = GAMES["mau-mau"], GAMES["last-card"]
    assert {variant for listing in listings for variant in listing.variants} == set(COUSINS)
    named = {rule for listing in listings for rule in listing.house_rules}
    assert named == {*house.SWITCHES, *house.RANK_RULES}


@pytest.mark.parametrize("variant", FIVE_COUSINS)
@pytest.mark.parametrize(
    ("effect", "moves", "then", "sizes"),
    [
        ("plain", [], "left", [2, 1, 1, 1]),
        ("skips", [], "across-1", [2, 1, 1, 1]),
        ("reverses", [], "right", [2, 1, 1, 1]),
        ("again", [], "you", [2, 1, 1, 1]),
        ("wishes", ["wish S"], "left", [2, 1, 1, 1]),
        ("draws-two", ["draw"], "across-1", [2, 3, 1, 1]),
        ("draws-five", ["draw"], "across-1", [2, 6, 1, 1]),
        ("all-draw", [], "you", [2, 2, 2, 2]),
    ],
)
def test_any_rank_takes_any_effect_and_loses_its_own(variant, effect, moves, then, sizes):
    for rank in COUSINS[variant].ranks:
        card = rank if rank == "JOKER" else f"{rank}H"
        others = "9C 9D" if rank != "9" else "10C 10D"
        top = "KH" if rank != "K" else "QH"
        rule = house.rank_rule(rank, effect)
        play = Play(variant, f"{card} {others}", *["9S"] * 3, discard=top, stock=STOCK, house=rule)
        play.do(f"play {card}", *moves)
        assert (play.state.actor, play.sizes) == (then, sizes), rule


def test_only_a_card_that_wishes_and_the_joker_go_on_any_suit():
    rules = "jack-plain queen-wishes joker-plain"
    play = Play("pesten", "JC QC JOKER", "AS", discard="9H", stock=STOCK, house=rules)
    assert play.legal == {"play QC", "play JOKER", "draw"}


def test_a_plain_jack_goes_on_a_jack():
    assert "play JC" in Play("mau-mau", "JC 9C", "AS", discard="JH", house="jack-plain").legal


def test_a_penalty_is_passed_on_by_another_ranks_card_only_if_that_fits():
    hands = "7H 10C 10D", "9H 9S 7C"
    play = Play("mau-mau", *hands, discard="KH", stock=STOCK, house="nine-draws-five")
    assert play.do("play 7H").legal == {"play 9H", "play 7C", "draw"}
    assert play.do("play 9H").table.penalty == 7


@pytest.mark.parametrize(
    ("variant", "named", "plain"),
    [
        ("mau-mau", "auto-call ace-again nine-reverses", "nine-reverses ace-again auto-call"),
        ("mau-mau", "seven-draws-two nine-plain stacking any-finish draw-one", ""),
        ("mau-mau", "jack-plain jack-on-jack", "jack-plain"),
        ("pesten", "jack-on-jack no-jack-finish no-special-finish", ""),
        ("crazy-eights", "no-stacking auto-call", ""),
        ("crazy-eights", "no-stacking two-draws-two", "two-draws-two no-stacking"),
        ("last-card", "strict-draw-four", ""),
    ],
)
def test_the_plain_form_has_only_what_changes_the_game(variant, named, plain):
    assert house.settle(setup_of(variant, house=named)) == tuple(plain.split())


ALL_SPECIAL = "nine-skips ten-skips queen-skips king-skips ace-again"


@pytest.mark.parametrize(
    ("named", "why"),
    [
        ("nine-skips nine-again", "contradiction"),
        ("draw-one draw-three", "contradiction"),
        ("two-skips", "no-such-card"),
        ("joker-plain", "no-such-card"),
        (f"{ALL_SPECIAL} no-special-finish", "no-way-out"),
        (f"{ALL_SPECIAL} jack-plain no-special-finish no-jack-finish", "no-way-out"),
    ],
)
def test_a_set_that_cannot_be_played_is_refused_with_its_reason(named, why):
    with pytest.raises(HouseRulesError, match=why):
        house.settle(setup_of("mau-mau", house=named))


def test_a_game_in_which_every_card_wishes_can_be_dealt():
    named = " ".join(house.rank_rule(rank, "wishes") for rank in COUSINS["mau-mau"].ranks)
    game = record.begin(setup_of("mau-mau", house=named))
    assert any(move.kind == "play" for move in game.legal_actions())


def test_no_cousin_is_cut_short_by_its_own_rules():
    for variant in COUSINS:
        for setup in (setup_of(variant, 2), setup_of(variant, 5)):
            most = setup._replace(seats=setup.listing.seats_for(variant)[-1])
            assert rules.most_moves(setup) == rules.most_moves(most) == 2000


def test_a_deal_in_which_hands_only_grow_ends_early():
    named = " ".join(house.rank_rule(rank, "draws-five") for rank in COUSINS["pesten"].ranks)
    game = record.begin(setup_of("pesten", house=f"{named} any-finish no-stacking"))
    while not game.result:
        game = game.then(game.computer_action("easy"))
    assert len(game.actions) == rules.SLOW_DEAL


@sample_size(60, 5000)
def test_any_set_of_rules_is_a_playable_game(sample):
    """Computers never need the limit that is meant for people who will not finish."""
    went_out = 0
    for seed in range(sample):
        setup = random_setup(Random(seed))
        game = record.begin(setup)
        while not game.state.table.winners:
            any_game.check_position(game)
            game = game.then(game.computer_action())
        any_game.check_position(game)
        assert len(game.actions) < setup.listing.most_actions, setup
        went_out += not all(game.state.table.hands.values())
    print(f"In {went_out} of {sample} games a seat went out.")
    assert went_out > sample * 0.7


def test_computers_stop_handing_the_last_wild_cards_round():
    """In this deal the stock comes down to the eights, and each wishes for what the next lacks."""
    named = "draw-until-fit no-special-finish"
    game = record.begin(setup_of("crazy-eights", 6, named, "0.8306258438450118", level="hard"))
    while not game.result:
        game = game.then(game.computer_action())
    assert not all(game.state.table.hands.values())
