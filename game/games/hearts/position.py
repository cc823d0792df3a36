"""All that one seat knows when it must choose a card. Every computer chooses from this alone.

Seats are counted from the one that chooses, which is 0, in the order of play. Like `bits.py`,
this file is also compiled by the trainer.
"""

from collections.abc import Sequence
from typing import NamedTuple

from . import bits
from .bits import ALL, NOTHING, QUEEN, SUIT_SETS, TOP_SPADES

BySeat = tuple[int, int, int, int]


class Position(NamedTuple):
    """A plural is a set of cards. Three cards are passed by choosing one card three times."""

    hand: int
    options: int  # the cards that may be chosen now
    to_pass: int  # how many cards are still to be chosen for passing
    direction: int  # the seat that they go to; 0 if there is no passing
    received: int
    out: int  # the cards that the others hold between them
    trick: int
    led: int  # a suit, or NOTHING
    best: int  # the card that is winning the trick, or NOTHING
    winner: int  # the seat that played it, or NOTHING
    gone: int  # the cards of finished tricks
    taken: BySeat
    played: BySeat
    leads: BySeat
    discards: BySeat  # played to a trick of another suit
    known: BySeat  # what a seat still holds of the cards that were passed to it from here
    possible: BySeat  # what a seat may hold, given those and the suits that it could not follow
    likely: BySeat  # the same, less the cards that a careful player would have played by now
    surprises: BySeat  # the cards that it played although they were not likely
    jack: int
    breakers: int
    rooms: BySeat  # the goal of the match minus each seat's score before this deal
    moon_subtracts: bool


def position_of(
    hand: int,
    passed: int,
    received: int,
    direction: int,
    first: int,
    plays: Sequence[int],
    jack: int,
    breakers: int,
    rooms: BySeat,
    moon_subtracts: bool,
) -> Position:
    """The position after `plays`: every card so far, beginning with that of the seat `first`."""
    taken, played, leads = [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]
    discards, voids, known = [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]
    doubted, surprises = [0, 0, 0, 0], [0, 0, 0, 0]
    seat, trick, gone = first, 0, 0
    led = best = winner = NOTHING
    for card in plays:
        played[seat] |= 1 << card
        surprises[seat] |= doubted[seat] & 1 << card
        doubted[seat] |= _safer_cards(card, best, trick.bit_count() == 3, gone == 0)
        if not trick:
            led = card // 13
            leads[seat] |= 1 << card
        elif card // 13 != led:
            discards[seat] |= 1 << card
            voids[seat] |= SUIT_SETS[led]
        trick |= 1 << card
        if bits.winning_card(trick, led) == card:
            best, winner = card, seat
        seat = (seat + 1) % 4
        if trick.bit_count() == 4:
            taken[winner] |= trick
            seat, trick, gone = winner, 0, gone | trick
            led = best = winner = NOTHING

    out = ALL & ~(hand | trick | gone)
    known[direction] = passed & out
    possible = [out & ~passed & ~voids[seat] | known[seat] for seat in range(4)]
    possible[0] = hand
    likely = [possible[seat] & ~doubted[seat] | known[seat] for seat in range(4)]
    to_pass = 3 - passed.bit_count() if direction else 0
    options = hand if to_pass else bits.playable(hand, led, gone, breakers)
    return Position(
        hand,
        options,
        to_pass,
        direction,
        received,
        out,
        trick,
        led,
        best,
        winner,
        gone,
        _by_seat(taken),
        _by_seat(played),
        _by_seat(leads),
        _by_seat(discards),
        _by_seat(known),
        _by_seat(possible),
        _by_seat(likely),
        _by_seat(surprises),
        jack,
        breakers,
        rooms,
        moon_subtracts,
    )


def _safer_cards(card: int, best: int, is_last: bool, is_first_trick: bool) -> int:
    """What a careful player would rather have played than this card, if it had held them."""
    rank, higher = card % 13, bits.above(card, ALL)
    lower_ranks = bits.of_rank(rank) - bits.of_rank(0)
    if best == NOTHING:
        return lower_ranks & ~bits.HEARTS | bits.below(card, ALL)
    if 1 << card == QUEEN:
        return 0
    if card // 13 != best // 13:
        higher_ranks = 0 if 1 << card & TOP_SPADES else ALL & ~lower_ranks & ~bits.of_rank(rank)
        worse = higher_ranks | QUEEN | higher & TOP_SPADES
        return worse & ~bits.PENALTIES if is_first_trick else worse
    if card < best:
        return bits.below(best, higher | QUEEN)
    return bits.below(best, ALL) | higher & ~QUEEN if is_last else bits.below(card, ALL)


def _by_seat(sets: list[int]) -> BySeat:
    return sets[0], sets[1], sets[2], sets[3]


def distinct_options(at: Position) -> list[int]:
    """The options that differ. Of cards with no other left between them, only the highest."""
    cards: list[int] = []
    counted, rest = QUEEN | at.jack, at.options
    while rest:
        card = bits.lowest(rest)
        rest &= rest - 1
        next_up = bits.above(card, rest | at.out | at.trick)
        next_up &= -next_up
        if not next_up & rest or (next_up | 1 << card) & counted:
            cards.append(card)
    return cards


def moon_seat(at: Position) -> int:
    """The seat that has taken all the penalties so far, or NOTHING."""
    penalties = at.gone & bits.PENALTIES
    for seat in range(4):
        if penalties and at.taken[seat] & penalties == penalties:
            return seat
    return NOTHING
