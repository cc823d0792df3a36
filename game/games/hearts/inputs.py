"""What Hard's network is told about a position, and about each card that it could choose.

Every input is a whole number below 128. Any change here needs new weights: see
docs/hearts-computers.md. Like `bits.py`, this file is also compiled by the trainer, which is
why it builds tuples of a fixed length. New inputs go last, so that earlier weights can still play.
"""

from . import bits, standing
from .bits import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    NOTHING,
    PENALTIES,
    QUEEN,
    SPADES,
    SUIT_SETS,
    TOP_SPADES,
    above,
    below,
)
from .position import BySeat, Position, moon_seat

Inputs = tuple[int, ...]

LOW_SPADES = SPADES & (QUEEN - 1)
LOW_CARDS = sum(bits.of_rank(rank) for rank in range(5))  # up to the six
HIGH_CARDS = sum(bits.of_rank(rank) for rank in range(9, 13))  # from the jack
NO_TRICK = (0,) * 17
EVEN = 48  # stands for a worth of nothing, as no input is negative
SURE = 100  # chances are in per cent
# The chance that a seat has none of some cards, by how many seats may have them and their number.
CHANCE_OF_NONE = tuple(
    SURE * (seats - 1) ** count // seats**count for seats in (1, 2, 3) for count in range(14)
)


def position_inputs(at: Position) -> Inputs:
    return (
        *_progress(at),
        *_counting_cards(at),
        *_own_suit(at, CLUBS),
        *_own_suit(at, DIAMONDS),
        *_own_suit(at, SPADES),
        *_own_suit(at, HEARTS),
        *_other_seat(at, 1),
        *_other_seat(at, 2),
        *_other_seat(at, 3),
        *_habits(at, 1),
        *_habits(at, 2),
        *_habits(at, 3),
        *_exchange(at),
        *_match(at),
    )


def _by_suit(cards: int) -> Inputs:
    return (
        (cards & CLUBS).bit_count(),
        (cards & DIAMONDS).bit_count(),
        (cards & SPADES).bit_count(),
        (cards & HEARTS).bit_count(),
    )


def _own_suit(at: Position, suit: int) -> Inputs:
    out = at.out & suit
    return (*holding(at.hand & suit, out), out.bit_count(), (at.received & suit).bit_count())


def _progress(at: Position) -> Inputs:
    """How far the passing, the trick, the deal and a moon have come."""
    size, shooter = at.trick.bit_count(), moon_seat(at)
    is_open = at.gone & PENALTIES == 0
    if at.gone and (is_open or shooter == 0) and standing.is_moon_fatal(at, 0):
        shooter, is_open = NOTHING, False  # a moon that must not be shot is as good as stopped
    return (
        at.to_pass > 0,
        at.to_pass,
        at.direction == 0,
        at.gone.bit_count() // 4,
        at.gone == 0,
        size == 0,
        size == 1,
        size == 2,
        size == 3,
        at.led == 0,
        at.led == 1,
        at.led == 2,
        at.led == 3,
        (at.trick & HEARTS).bit_count(),
        above(at.best, at.out).bit_count() if size else 0,
        at.gone & at.breakers != 0,
        at.breakers == HEARTS,
        is_open,
        not is_open and shooter == NOTHING,
        shooter == 0,
        (at.gone & HEARTS).bit_count() if shooter == 0 else 0,
        at.taken[0].bit_count() // 4,
        (at.received & LOW_CARDS).bit_count(),
        (at.received & HIGH_CARDS).bit_count(),
    )


def _counting_cards(at: Position) -> Inputs:
    """Where the queen, her guards and the jack are."""
    guards = (at.hand & LOW_SPADES).bit_count()
    return (
        at.hand & QUEEN != 0,
        at.out & QUEEN != 0,
        at.trick & QUEEN != 0,
        (at.hand & TOP_SPADES).bit_count(),
        (at.out & TOP_SPADES).bit_count(),
        at.trick & TOP_SPADES != 0,
        max(0, 5 - guards) if at.hand & QUEEN else 0,
        max(0, 4 - guards) if at.hand & TOP_SPADES and at.out & QUEEN else 0,
        at.hand & at.jack != 0,
        at.out & at.jack != 0,
        at.trick & at.jack != 0,
    )


def holding(mine: int, others: int) -> Inputs:
    """One seat's cards of a suit, ranked against the other cards of that suit."""
    if not mine:
        return 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
    but_lowest = mine & mine - 1 or mine
    but_lowest_two = but_lowest & but_lowest - 1 or but_lowest
    but_highest = mine ^ 1 << bits.highest(mine) or mine
    return (
        0,
        mine.bit_count(),
        mine.bit_count() == 1,
        below(bits.lowest(mine), others).bit_count(),
        below(bits.lowest(but_lowest), others).bit_count(),
        below(bits.lowest(but_lowest_two), others).bit_count(),
        below(bits.highest(mine), others).bit_count(),
        above(bits.highest(mine), others).bit_count(),
        above(bits.highest(but_highest), others).bit_count(),
        (above(bits.highest(others), mine) if others else mine).bit_count(),  # sure to win
        below(bits.lowest(others), mine).bit_count() if others else 0,  # sure to lose
    )


def _other_seat(at: Position, seat: int) -> Inputs:
    """Describe what another seat may hold and has played. High leads betray a moon."""
    possible, likely, is_shooter = at.possible[seat], at.likely[seat], moon_seat(at) == seat
    return (
        at.direction == seat,
        at.winner == seat,
        possible & CLUBS == 0,
        possible & DIAMONDS == 0,
        possible & SPADES == 0,
        possible & HEARTS == 0,
        possible & QUEEN != 0,
        at.known[seat] & QUEEN != 0,
        at.known[seat] & TOP_SPADES != 0,
        (at.known[seat] & HEARTS).bit_count(),
        is_shooter,
        (at.gone & HEARTS).bit_count() if is_shooter else 0,
        at.taken[seat].bit_count() // 4,
        (at.leads[seat] & HIGH_CARDS).bit_count(),
        (at.leads[seat] & LOW_CARDS).bit_count(),
        (at.leads[seat] & LOW_SPADES).bit_count(),
        (at.discards[seat] & LOW_CARDS).bit_count(),
        (at.discards[seat] & ~QUEEN).bit_count() if at.out & QUEEN else 0,
        at.played[seat] & TOP_SPADES != 0 and at.out & QUEEN != 0,
        min(at.surprises[seat].bit_count(), 3),
        likely & QUEEN != 0,
        likely & TOP_SPADES != 0,
        (likely & HEARTS & HIGH_CARDS).bit_count(),
        (likely & HIGH_CARDS).bit_count(),
    )


def _habits(at: Position, seat: int) -> Inputs:
    """Describe which suits another seat has played and thrown away, and its points."""
    has_hunted_the_queen = at.leads[seat] & SPADES != 0 and at.out & QUEEN != 0
    return (
        *_by_suit(at.played[seat]),
        *_by_suit(at.discards[seat]),
        (at.taken[seat] & HEARTS).bit_count(),
        at.taken[seat] & QUEEN != 0,
        (at.leads[seat] & HEARTS).bit_count(),
        has_hunted_the_queen,
    )


def _exchange(at: Position) -> Inputs:
    """Describe the cards that were passed, which tell what their giver feared."""
    return (
        *_by_suit(at.known[at.direction]),
        at.received & QUEEN != 0,
        (at.received & TOP_SPADES).bit_count(),
        (at.received & LOW_SPADES).bit_count(),
        (at.received & HEARTS & HIGH_CARDS).bit_count(),
        (at.hand & HIGH_CARDS).bit_count(),
        (at.hand & LOW_CARDS).bit_count(),
        at.hand & bits.TWO_OF_CLUBS != 0,
    )


def _match(at: Position) -> Inputs:
    """Describe the match, with the points of this deal so far."""
    points = standing.scores_of(at.taken, at.jack, at.moon_subtracts)
    rooms, in_play = standing.rooms_after(at.rooms, points), bits.penalty(~at.gone)
    so_far = standing.worth(at.rooms, points, in_play)
    return (
        round(SURE * standing.win_chance(rooms, in_play)),
        _within(min(rooms), SURE),
        *_stakes(at, 0, points, so_far),
        *_stakes(at, 1, points, so_far),
        *_stakes(at, 2, points, so_far),
        *_stakes(at, 3, points, so_far),
    )


def _stakes(at: Position, seat: int, points: BySeat, so_far: float) -> Inputs:
    """Describe where a seat stands, and what its hearts, queen or moon would be worth to us."""
    rooms, to_come = standing.rooms_after(at.rooms, points), PENALTIES & ~at.gone
    in_play, hearts = bits.penalty(to_come), min(4, (to_come & HEARTS).bit_count())
    with_hearts = standing.with_more(points, seat, hearts)
    for_hearts = standing.worth(at.rooms, with_hearts, in_play - hearts)
    for_queen = for_moon = so_far
    if to_come & QUEEN:
        for_queen = standing.worth(at.rooms, standing.with_more(points, seat, 13), in_play - 13)
    may_shoot = at.gone & PENALTIES & ~at.taken[seat] == 0
    if may_shoot:
        for_moon = standing.worth(at.rooms, standing.moon_scores(at, seat), 0)
    return (
        _within(max(rooms) - rooms[seat], 50),
        _within(bits.MOON - rooms[seat], bits.MOON),
        rooms[seat] <= 0,
        _within(EVEN + round(4 * (for_hearts - so_far)), 127),
        _within(EVEN + round(2 * (for_queen - so_far)), 127),
        _within(EVEN + round(for_moon - so_far), 127),
        may_shoot and standing.is_moon_fatal(at, seat),
    )


def _within(number: int, most: int) -> int:
    return min(max(0, number), most)


def card_inputs(at: Position, card: int) -> Inputs:
    return (
        *_card_in_its_suit(at, card),
        *_card_in_the_trick(at, card),
        *_card_against(at, card, 1),
        *_card_against(at, card, 2),
        *_card_against(at, card, 3),
        *_suit_so_far(at, card, 1),
        *_suit_so_far(at, card, 2),
        *_suit_so_far(at, card, 3),
    )


def _card_against(at: Position, card: int, seat: int) -> Inputs:
    suit = SUIT_SETS[card // 13]
    return (
        at.possible[seat] & suit == 0,
        (at.known[seat] & suit).bit_count(),
        min(below(card, at.likely[seat]).bit_count(), 4),
        min(above(card, at.likely[seat]).bit_count(), 4),
    )


def _suit_so_far(at: Position, card: int, seat: int) -> Inputs:
    """Describe what another seat has done with this card's suit."""
    suit = SUIT_SETS[card // 13]
    played = at.played[seat] & suit
    return (
        played.bit_count(),
        (at.leads[seat] & suit).bit_count(),
        (at.discards[seat] & suit).bit_count(),
        below(bits.lowest(played), at.out).bit_count() if played else 0,
        above(bits.highest(played), at.out).bit_count() if played else 0,
        above(card, at.known[seat]) != 0,
    )


def _card_in_its_suit(at: Position, card: int) -> Inputs:
    bit, suit = 1 << card, SUIT_SETS[card // 13]
    kept, out = at.hand & suit ^ bit, at.out & suit
    higher, lower = above(card, out).bit_count(), below(card, out).bit_count()
    return (
        suit == CLUBS,
        suit == SPADES,
        suit == HEARTS,
        card % 13,
        bit == QUEEN,
        bit & TOP_SPADES != 0 and at.out & QUEEN != 0,
        bit & LOW_SPADES != 0 and at.out & QUEEN != 0,
        suit == SPADES and at.hand & QUEEN != 0,
        bit == at.jack,
        below(card, at.jack & (out | at.trick)) != 0,
        higher,
        lower,
        higher == 0,
        lower == 0,
        min(lower, 3),
        out == 0,
        above(card, kept).bit_count(),
        below(card, kept).bit_count(),
        kept == 0,
        above(card, kept) == 0,
        below(card, kept) == 0,
        below(bits.lowest(kept), out).bit_count() if kept else 0,
        below(bits.highest(kept), out).bit_count() if kept else 0,
        above(bits.highest(kept), out).bit_count() if kept else 0,
        (at.received & suit).bit_count(),
    )


def _card_in_the_trick(at: Position, card: int) -> Inputs:
    """What would become of the trick, if the seats that are still to play duck when they can."""
    if at.to_pass:
        return NO_TRICK
    trick, suit = at.trick | 1 << card, SUIT_SETS[card // 13 if at.led == NOTHING else at.led]
    best = bits.highest(trick & suit)
    can_be_beaten = False
    for seat in range(1, 5 - trick.bit_count()):
        can_be_beaten |= above(best, at.possible[seat]) != 0
    is_to_shooter = best != card and at.winner == moon_seat(at)
    certain = (
        1 << card & suit == 0,
        best == card,
        best == card and not can_be_beaten,
        can_be_beaten,
        (trick & HEARTS).bit_count() if best == card else 0,
        is_to_shooter,
        trick & PENALTIES != 0 and not is_to_shooter,
    )
    return (*certain, *_risks(at, card, best, at.possible), *_risks(at, card, best, at.likely))


def _risks(at: Position, card: int, best: int, hands: BySeat) -> Inputs:
    """Describe how likely the card is to take the trick, and points with it."""
    trick = at.trick | 1 << card
    stands, discard, queen = _chances(at, trick, best, hands)
    takes = stands if best == card else 0
    return (
        takes,
        takes * (trick & HEARTS).bit_count() // 4,
        takes * discard // SURE,
        takes * queen // SURE,
        discard,
    )


def _chances(at: Position, trick: int, best: int, hands: BySeat) -> tuple[int, int, int]:
    """The chances that the best card stays best, of a discard, and of the queen in the trick."""
    suit, followers = SUIT_SETS[best // 13], 0
    for seat in range(1, 4):
        followers += hands[seat] & suit != 0
    row = 14 * max(0, followers - 1)
    stands, all_follow, no_queen = SURE, SURE, 0 if trick & QUEEN else SURE
    for seat in range(1, 5 - trick.bit_count()):
        hand, known = hands[seat], at.known[seat]
        void = 0 if known & suit else CHANCE_OF_NONE[row + (hand & suit).bit_count()]
        none_lower = CHANCE_OF_NONE[row + below(best, hand).bit_count()]
        stands = stands * (SURE if below(best, known) else SURE - none_lower + void) // SURE
        all_follow = all_follow * (SURE - void) // SURE
        if hand & QUEEN:
            drops = SURE if below(best, QUEEN) else void
            no_queen = no_queen * (SURE - (drops if known & QUEEN else drops // 3)) // SURE
    return stands, SURE - all_follow, SURE - no_queen
