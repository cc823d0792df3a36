"""A hint's reason is true of the real hands, and a review marks only clear mistakes."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from game.engine import record
from game.engine.moves import Move
from game.games.hearts import advice, bits, computer, reasons
from game.games.hearts.bits import HEARTS, PENALTIES, QUEEN, SUIT_SETS, above, below
from game.games.hearts.table import JACK_COUNTS
from tests.support import any_game
from tests.support.samples import OWN_WORDS

from .deals import after, laid_out, played_out, setup, suit


@cache
def turns():
    """Careless play leads to every kind of position. A seat's last option is often a heart."""
    found = []
    for n in range(24):
        game = record.begin(setup(f"why {n}", house=(JACK_COUNTS,) if n % 3 == 0 else ()))
        while not game.state.is_played_out:
            found.append(game)
            level = ("easy", "normal", "easy", "")[n % 4]
            game = game.then(game.computer_action(level) if level else game.legal_actions()[-1])
    return found


def position(game):
    return computer.position(game.view((game.actor,)).table, game.actor)


def endings(game, card):
    """The taker and the cards of this trick, for each way that the real hands can finish it."""
    table = game.state
    circle, ways = table.setup.circle_from(table.leader), [(*table.trick, bits.DECK[card])]
    led = bits.NUMBER[ways[0][0]] // 13
    for seat in circle[len(ways[0]) :]:
        fits = bits.playable(bits.set_of(table.hands[seat]), led, table.gone, table.breakers)
        ways = [(*way, one) for way in ways for one in bits.DECK if fits >> bits.NUMBER[one] & 1]
    best = [bits.DECK[bits.winning_card(bits.set_of(way), led)] for way in ways]
    return [(circle[way.index(one)], bits.set_of(way)) for way, one in zip(ways, best, strict=True)]


def holds(reason, game, card):
    """What each sentence claims, checked against the cards that the seat cannot see."""
    table, me, ends, bit = game.state, game.actor, endings(game, card), 1 << card
    hand, its_suit = bits.set_of(table.hands[me]), SUIT_SETS[card // 13]
    others = sum(bits.set_of(cards) for seat, cards in table.hands.items() if seat != me)
    legal = [bits.NUMBER[move.what[0]] for move in game.legal_actions() if move.what]
    named, so_far = table.setup.circle_from(me)[reason.seat], table.gone & PENALTIES
    wins, loses = all(taker == me for taker, _ in ends), all(taker != me for taker, _ in ends)
    lower, higher = below(card, others).bit_count(), above(card, others).bit_count()
    rest = others | bits.set_of(table.trick)
    no_queen_for_me = not any(taker == me and cards & QUEEN for taker, cards in ends)
    claims = {
        "only": lambda: legal == [card],
        "no-points-left": lambda: not table.has_points_in_play,
        "all-alike": lambda: (
            {(n // 13, below(n, rest)) for n in legal} == {(card // 13, below(card, rest))}
        ),
        "stops-moon": lambda: (
            table.taken[named] & PENALTIES == so_far != 0
            and all(taker != named and cards & PENALTIES for taker, cards in ends)
        ),
        "keeps-moon": lambda: wins and table.taken[me] & PENALTIES == so_far != 0,
        "takes-jack": lambda: wins and all(cards & table.jack for _, cards in ends),
        "gives-queen": lambda: loses and bit == QUEEN,
        "gives-heart": lambda: loses and bit & HEARTS,
        "sheds-top-spade": lambda: loses and others & QUEEN and above(bits.lowest(QUEEN), bit),
        "sheds-highest": lambda: loses and lower and not above(card, hand),
        "last-for-queen": lambda: hand & its_suit == bit and hand & QUEEN & ~bit,
        "last-of-suit": lambda: hand & its_suit == bit and others & its_suit,
        "cannot-win": lambda: loses,
        "highest-loser": lambda: loses and all(is_best(game, n) for n in legal if n > card),
        "free-trick": lambda: len(table.trick) == 3 and not ends[0][1] & PENALTIES,
        "first-trick": lambda: not table.tricks,
        "hunts-queen": lambda: others & QUEEN and its_suit & QUEEN and no_queen_for_me,
        "under-queen": lambda: above(card, QUEEN) and no_queen_for_me,
        "takes-anyway": lambda: all(taker == me for n in legal for taker, _ in endings(game, n)),
        "one-lower": lambda: lower == reason.number == 1,
        "two-lower": lambda: lower == reason.number == 2,
        "lowest": lambda: higher and not below(card, hand),
        "no-queen": lambda: not any(cards & QUEEN for _, cards in ends),
        "many-out": lambda: lower + higher == reason.number,
        "many-higher": lambda: higher > lower,
    }
    return claims[reason.name]() and reason.suit in (bits.NOTHING, card // 13)


def is_best(game, card):
    return card > bits.winning_card(bits.set_of(game.state.trick), game.state.led)


def sentences():
    keys = [key for key in OWN_WORDS["hearts"]["en"] if key.startswith("reason.")]
    return {key.removeprefix("reason.") for key in keys}


def test_whichever_card_is_played_its_reason_is_true_and_has_a_sentence():
    seen = Counter()
    for game in (one for one in turns() if not one.state.is_passing):
        at = position(game)
        for card in (n for n in range(52) if at.options >> n & 1):
            if reason := reasons.to_play(at, card):
                assert holds(reason, game, card), (reason, bits.DECK[card], game.state)
                seen[reason.name] += 1
    assert set(seen) == {name for name in sentences() if not name.startswith("pass-")}


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("QS 2C 3C", ("pass-queen",)),
        ("AS 2C 3C", ("pass-short", 0, 0, 2)),  # the queen stays, so the ace cannot catch her
        ("2D 3D 2C", ("pass-suit", 1)),
        ("AH KH 2C", ("pass-high", -1, 0, 2)),
        ("2C 2H 3H", ("pass-short", 3, 0, 2)),
        ("2C AH 3S", ("pass-short", 2, 0, 2)),
    ],
)
def test_a_pass_has_the_weightiest_reason_that_holds(cards, reason):
    at = position(laid_out("2C 3C 4C 5C 2D 3D 3S QS AS 2H 3H KH AH", deal_number=0))
    assert reasons.to_pass(at, bits.set_of(cards.split())) == reasons.Reason(*reason)


def test_where_no_reason_holds_none_is_claimed():
    at = position(laid_out("2C 3C 4C AC 2D 3D 4D 5D 2H 3H 4H 5H 2S", deal_number=0))
    assert reasons.to_pass(at, bits.set_of(["AC", "2D", "2H"])) is None
    assert reasons.to_pass(at, bits.set_of(["2C", "2D", "2H"])).name == "pass-low"


def test_swapping_unseen_cards_changes_no_hint_no_reason_and_no_judgement():
    compared, dice = 0, Random(0)
    for game in turns()[:112:5]:
        move = game.legal_actions()[0]
        for twin in any_game.twins(game, game.actor, dice):
            assert advice.advise(twin) == advice.advise(game)
            assert advice.gap(twin, move) == advice.gap(game, move)
            compared += 1
    assert compared >= 10


def test_whoever_follows_every_hint_gets_no_mark():
    for number in range(4):
        game = played_out(record.begin(setup(players=4, deal_number=number)), "hard")
        assert advice.marks(advice.history(game)) == []


def test_a_review_marks_the_three_clearest_of_a_persons_mistakes_in_the_order_of_play():
    game = played_out(record.begin(setup("careless", players=2)))
    history = advice.history(game)
    marks = advice.marks(history)
    assert len(marks) == 3
    assert [mark.action for mark in marks] == sorted(mark.action for mark in marks)
    for mark in marks:
        assert mark.move == game.actions[mark.action]
        assert mark.move.by in game.setup.people
        assert (
            mark.move.what != mark.advice.cards == history[mark.action].computer_action("hard").what
        )


def test_taking_the_queen_when_a_low_spade_would_do_is_a_clear_mistake():
    game = laid_out(f"3C 2S AS {suit('D', '2D 3D AD')}", "AC 5S", "4C QS", "2C 6S")
    game = after(game, "2C 3C AC 4C 5S QS 6S")
    assert advice.advise(game) == (("2S",), reasons.Reason("cannot-win"))
    assert advice.gap(game, Move("you", "play", ("AS",))) > advice.CLEARLY
