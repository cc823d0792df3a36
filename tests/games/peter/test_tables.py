"""Two to six seats, pairs found by hand, the flat table and bait."""

import json
from collections import Counter
from random import Random

import pytest
from hypothesis import given

from game.engine import record, rules
from game.engine.events import Baited, Drew, Paired, Shuffled, WentOut
from game.engine.rules import (
    Arrange,
    Bait,
    Deal,
    Draw,
    HandOn,
    IllegalActionError,
    Lay,
    Setup,
    Shuffle,
)
from game.engine.seats import ORDERS
from game.engine.variants import VARIANTS, ruleset
from game.engine.view import view_of
from game.games import HOME
from game.games.peter.rules import deal
from tests.support import games
from tests.support.sample_size import sample_size
from tests.support.samples import position, seed_where, setups, share


@pytest.mark.parametrize("seats", HOME.seats)
@pytest.mark.parametrize("variant", VARIANTS)
@sample_size(6, long=200)
def test_every_variant_keeps_the_invariants_at_every_table(variant, seats, sample):
    kinds = [kind for kind in games.kinds() if (kind.variant, kind.seats) == (variant, seats)]
    for number, kind in enumerate(Random(variant).sample(kinds, min(sample, len(kinds)))):
        games.check(list(games.positions(kind._replace(seed=str(number)))))


@pytest.mark.parametrize("seats", HOME.seats)
@pytest.mark.parametrize(("level", "factor"), [("easy", 0.5), ("normal", 1), ("hard", 1.5)])
@sample_size(1500, long=4000)
def test_the_odds_of_being_dealt_peter(seats, level, factor, sample):
    deals = (deal(Setup(str(n), level=level, seats=seats)).hands for n in range(sample))
    holders = Counter(seat for hands in deals for seat in hands if "BP" in hands[seat])
    expected = [factor / seats, *[(1 - factor / seats) / (seats - 1)] * (seats - 1)]
    assert [holders[seat] / sample for seat in ORDERS[seats]] == [
        share(p, sample) for p in expected
    ]


def test_spare_cards_go_round_from_the_first_mover():
    sizes = rules.hand_sizes(Setup("", first="across-3", seats=6))
    assert list(sizes.values()) == [6, 5, 5, 5, 6, 6]


def test_every_computer_in_play_shuffles_wherever_the_people_sit():
    game = record.begin(Setup("a", level="hard", players=2, seats=5, sitting=(0, 2)))
    assert game.setup.people == ("you", "across-1")
    assert game.state.must_shuffle == ("right", "across-2", "left")


@given(setups)
def test_exactly_the_listed_actions_are_accepted(setup):
    for game in list(games.positions(setup))[::7]:
        for seat, hand in game.state.hands.items():
            same = tuple(range(len(hand)))
            tried = [HandOn(seat), Shuffle(seat, same), Arrange(seat, same)]
            tried += [kind(seat, slot) for kind in (Draw, Bait) for slot in (-1, 0, 3, 30)]
            tried += [Lay(seat, (hand[0], card)) for card in hand]
            legal = set(map(repr, rules.legal_actions(game.state, seat)))
            for action in tried:
                if repr(action) in legal:
                    game.then(action)
                else:
                    with pytest.raises(IllegalActionError):
                        game.then(action)


@given(setups.filter(lambda setup: ruleset(setup).has_single_partners))
def test_a_seed_plays_the_same_game_however_pairs_are_laid_and_the_device_is_shared(setup):
    def story(**way):
        game = record.begin(setup._replace(device=way["device"]).with_options(**way))
        while not game.state.loser and len(game.state.drawers) < 40:
            game = game.then(games.first_action(game, None))
            if way["device"] == "flat" and not game.state.loser and game.state.live_people:
                seat = game.state.live_people[0]
                same = game.then(Arrange(seat, tuple(range(len(game.state.hands[seat])))))
                assert same.state == game.state
        return [event for event in game.events if isinstance(event, Drew | Shuffled)]

    plain = story(device="pass", pairs="auto")
    assert story(device="pass", pairs="manual") == plain == story(device="flat", pairs="auto")


def test_a_drawn_pair_waits_to_be_found_even_when_it_ends_the_game():
    state, events = rules.apply(position("BP 7C", "", "7S", pairs="manual"), Draw("you", 0))
    assert (len(events), state.loser, state.pairing) == (1, None, ("you",))
    state, events = rules.apply(state, Lay("you", ("7S", "7C")))
    assert (events[:2], state.loser) == ((Paired("you", ("7C", "7S"), 1), WentOut("left")), "you")


def test_of_three_of_a_kind_any_two_are_a_pair():
    def kings(game):
        return [card for card in game.deal.hands["you"] if card[0] == "K"]

    seed = seed_where(lambda game: len(kings(game)) == 3, variant="old-maid")
    game = record.begin(Setup(seed, "old-maid").with_options(pairs="manual"))
    for left in kings(game):
        after = game.then(Lay("you", tuple(card for card in kings(game) if card != left)))
        assert [card for card in after.state.hands["you"] if card[0] == "K"] == [left]


def test_bait_is_public_until_the_hand_is_drawn_from():
    game = record.begin(Setup("a", players=3)).then(Draw("you", 0)).then(Bait("you", 2))
    assert (game.events[-1], view_of(game.events, ()).baits) == (Baited("you", 2), {"you": 2})
    game = game.then(HandOn("you")).then(Draw("right", 0))
    assert view_of(game.events, ()).baits == {}


def test_a_record_keeps_a_bait():
    baited = record.begin(Setup("a", players=3)).then(Draw("you", 0)).then(Bait("you", 0))
    assert record.from_json(json.loads(json.dumps(record.to_json(baited)))) == baited


def test_a_deal_must_fit_its_table():
    with pytest.raises(IllegalActionError, match="sizes"):
        rules.start(Setup("", seats=4), Deal(deal(Setup("")).hands))
