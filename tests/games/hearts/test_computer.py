"""What the computers know and do. `bench/hearts` measures how well they play."""

import pkgutil
import struct
from random import Random
from statistics import fmean

import pytest

from game.engine import record
from game.engine.dice import shuffled
from game.engine.setup import LEVELS
from game.games.hearts import bits, computer, inputs, network, rules, standing
from game.games.hearts.ducking import duck
from game.games.hearts.position import distinct_options
from game.games.hearts.table import JACK_COUNTS, MOON_SUBTRACTS, QUEEN_BREAKS_NOTHING, SHORT
from tests.support import any_game
from tests.support.hearts import duels
from tests.support.hearts.earlier import NO_SCORES

from .deals import after, laid_out, setup, suit


def position(game):
    return computer.position(game.view((game.actor,)).table, game.actor)


def turns(count, level="easy"):
    """Every turn of some deals. The last has both house rules."""
    for n in range(count):
        house = (JACK_COUNTS, QUEEN_BREAKS_NOTHING) if n == count - 1 else ()
        game = record.begin(setup(deal_number=n, house=house))
        while not game.state.is_played_out:
            yield game
            game = game.then(game.computer_action(level))


def test_what_a_seat_believes_is_true():
    voids = 0
    for game in turns(5):
        at, circle = position(game), game.setup.circle_from(game.actor)
        hands = [bits.set_of(game.state.hands[seat]) for seat in circle]
        assert at.options == bits.set_of({c for m in game.legal_actions() for c in m.what})
        assert at.taken == tuple(game.state.taken[seat] for seat in circle)
        for known, hand, possible in zip(at.known, hands, at.possible, strict=True):
            assert known & hand == known
            assert hand & possible == hand
        voids += bool(at.out & ~at.possible[1] & ~sum(at.known))
    assert voids


def test_a_seat_remembers_what_it_passed_and_who_could_not_follow():
    game = laid_out(suit("C"), suit("D"), suit("S"), suit("H"), deal_number=0)
    for cards in ("2C 3C 4C", "2D 3D 4D", "2S 3S 4S", "2H 3H 4H"):
        game = game.then(game.rules.read_action(f"{game.actor} pass {cards}"))
    at = position(after(game, "2C 2D 2S AC"))
    assert at.known == (0, bits.set_of(["3C", "4C"]), 0, 0)
    assert at.discards == (0, 0, bits.set_of(["2D"]), bits.set_of(["2S"]))


@pytest.mark.parametrize("level", LEVELS)
def test_swapping_unseen_cards_changes_no_pass_and_no_play(level):
    compared, dice = [], Random(level)
    for turn, game in enumerate(turns(2, level)):
        if game.state.is_passing or turn % 9 == 0:
            choice = game.computer_action(level)
            assert choice in game.legal_actions()
            for twin in any_game.twins(game, game.actor, dice):
                assert twin.computer_action(level) == choice
                compared.append(choice.kind)
    assert min(compared.count("pass"), compared.count("play")) >= 10


@pytest.mark.parametrize(
    ("trick", "hand", "card"),
    [
        ("", "9D 3S 4C", "3S"),
        ("KS", "2S QS AS", "QS"),
        ("10D", "2D 9D JD", "9D"),
        ("3S", "5S QS KS", "5S"),
        ("3S 2S 4S", "5S JS QS", "JS"),
        ("3D", "AH KS QS", "QS"),
        ("3D", "AH KS 2S", "KS"),
        ("3D", "KH AC 2S", "AC"),
    ],
)
def test_the_baseline_ducks(trick, hand, card):
    plays = [bits.NUMBER[card] for card in f"2C 7C 6C 5C {trick}".split()]
    first = (-1 - len(trick.split())) % 4  # the seat after it took the first trick
    rules = 0, bits.PENALTIES, NO_SCORES, False
    at = computer.position_of(bits.set_of(hand.split()), 0, 0, 0, first, plays, *rules)
    assert bits.DECK[duck(at)] == card


def test_of_neighbouring_cards_only_the_highest_is_weighed_unless_one_counts():
    hand = "2C 3C 5C 10D JD QD JS QS KS AS 2H 3H 4H"
    for house, diamonds in (((), "QD"), ((JACK_COUNTS,), "10D JD QD")):
        cards = distinct_options(position(laid_out(hand, deal_number=0, house=house)))
        assert " ".join(bits.DECK[card] for card in cards) == f"3C 5C {diamonds} JS QS AS 4H"


def test_the_weights_are_small_and_fit_the_inputs():
    assert len(pkgutil.get_data(network.__name__, network.WEIGHTS)) < 100_000
    trained = network.trained()
    for at in map(position, turns(4)):
        rows = [(inputs.position_inputs(at), trained.position)]
        rows += [(inputs.card_inputs(at, card), trained.card) for card in distinct_options(at)]
        for values, layer in rows:
            assert len(values) == len(layer.columns)
            assert all(0 <= value < 128 for value in values)


def test_packed_arithmetic_gives_what_a_plain_matrix_gives():
    dice = Random(0)
    biases = [dice.randint(-(10**6), 10**6) for _ in range(9)]
    rows = [[dice.randint(1, 900), *(dice.randint(-127, 127) for _ in biases)] for _ in range(20)]
    data = struct.pack("<2H9i", 20, 9, *biases) + b"".join(struct.pack("<H9b", *r) for r in rows)
    values = [dice.randint(0, 127) for _ in rows]
    sums = [
        bias + sum(value * row[0] * row[1 + n] for value, row in zip(values, rows, strict=True))
        for n, bias in enumerate(biases)
    ]
    assert min(sums) < 0 < max(sums)
    expected = [max(0, total >> network.SHIFT) for total in sums]
    assert network.read(data * 5).hidden.outputs(values) == expected


def test_hard_is_well_ahead_of_the_baseline():
    """A coarse check, which fails if the inputs change and the weights do not."""
    results = [duels.duel(deal, "hard", "baseline") for deal in duels.setups(60, "test")]
    assert fmean(theirs - ours for ours, theirs in results) > 3


def test_normal_plays_as_hard_from_the_first_point_of_anothers_moon_and_else_ducks():
    """The benchmark measures how many moons that stops."""
    woken = 0
    for game in turns(5):
        at, takers = position(game), [seat for seat, n in game.state.points.items() if n > 0]
        is_moon_on = len(takers) == 1 and takers != [game.actor]
        if not at.jack:
            expected = computer.hard(at, Random(0)) if is_moon_on else duck(at)
            assert computer.normal(at, Random(0)) == expected
            woken += is_moon_on and expected != duck(at)
    assert woken


@pytest.mark.parametrize(
    ("scores", "house", "is_fatal"),
    [
        ((60, 20, 80, 50), (), True),  # 80 becomes 106, and 46 beats 60
        ((40, 20, 80, 50), (), False),
        ((60, 20, 70, 50), (), False),
        ((40, 10, 30, 20), (SHORT,), True),
        ((60, 20, 80, 50), (MOON_SUBTRACTS,), False),
    ],
)
def test_hard_knows_when_its_moon_would_lose_the_match(scores, house, is_fatal):
    at = position(laid_out("2C", scores=scores, house=house))
    assert standing.is_moon_fatal(at, 0) == is_fatal


def test_hard_shoots_the_moon_with_a_strong_hand_unless_that_loses_the_match():
    hand = "2C AC KC AD KD QD AS KS QS AH KH 10H 3H"

    def moons(scores):
        rests = (
            shuffled([c for c in bits.DECK if c not in hand.split()], Random(n)) for n in range(12)
        )
        games = (laid_out(hand, " ".join(r[:13]), " ".join(r[13:26]), scores=scores) for r in rests)
        return sum(_against_duckers(game.state).shooter == "you" for game in games)

    assert moons((60, 20, 80, 50)) < moons((40, 20, 80, 50)) / 2


def _against_duckers(table):
    while table.has_points_in_play:
        player = duels.PLAYERS["hard" if table.actor == "you" else "baseline"]
        table, _ = rules.apply(table, computer.move_of(player, table, table.actor, Random(0)))
    return table
