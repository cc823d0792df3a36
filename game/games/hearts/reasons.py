"""Why a card is worth playing or passing: a fact about it, checked against one seat's position.

Hard's network gives no reasons. These are what a good player would point out about its choice,
the weightiest first. Each has the sentence `reason.NAME`.
"""

from collections.abc import Iterator
from typing import NamedTuple

from . import bits
from .bits import HEARTS, NOTHING, PENALTIES, QUEEN, SPADES, SUIT_SETS, TOP_SPADES, above, below
from .inputs import HIGH_CARDS, LOW_SPADES
from .position import Position, distinct_options, moon_seat

MOON_IN_SIGHT = 4  # penalty cards in one seat's tricks, with none in any other's
FEW, MANY = 2, 6  # cards of a suit


class Reason(NamedTuple):
    name: str
    suit: int = NOTHING
    seat: int = 0  # counted from the one that chooses
    number: int = 0


def to_pass(at: Position, cards: int) -> Reason | None:
    """Return a fact about passing these three cards, if there is one."""
    return next(_passing(cards, at.hand & ~cards), None)


def to_play(at: Position, card: int) -> Reason | None:
    """Return a fact about playing this card, if there is one."""
    return next(_playing(at, card), None)


def _passing(cards: int, kept: int) -> Iterator[Reason]:
    if cards & QUEEN:
        yield Reason("pass-queen")
    if cards & TOP_SPADES and not kept & (QUEEN | TOP_SPADES):
        yield Reason("pass-top-spades")
    for suit, whole in enumerate(SUIT_SETS):
        if cards & whole and not kept & whole:
            yield Reason("pass-suit", suit)
    high = (cards & HIGH_CARDS).bit_count()
    if high > 1:
        yield Reason("pass-high", number=high)
    for suit, whole in enumerate(SUIT_SETS):
        if cards & whole and (kept & whole).bit_count() <= FEW:
            yield Reason("pass-short", suit, number=(kept & whole).bit_count())
    if not high:
        yield Reason("pass-low")


def _playing(at: Position, card: int) -> Iterator[Reason]:
    if at.options == 1 << card:
        yield Reason("only")
    if not (PENALTIES | at.jack) & ~at.gone:
        yield Reason("no-points-left")
    if len(distinct_options(at)) == 1:
        yield Reason("all-alike")
    if (at.gone & PENALTIES).bit_count() >= MOON_IN_SIGHT:
        yield from _about_a_moon(at, card)
    if (at.trick | 1 << card) & at.jack and _is_sure_to_win(at, card):
        yield Reason("takes-jack")
    if 1 << card == QUEEN and _cannot_win(at, card):
        yield Reason("gives-queen")
    if at.led not in (NOTHING, card // 13):
        yield from _discarding(at, card)
    elif _cannot_win(at, card):
        yield from _emptying(at, card)
        yield from _losing(at, card)
    else:
        yield from _emptying(at, card)
        yield from _risking(at, card)


def _about_a_moon(at: Position, card: int) -> Iterator[Reason]:
    shooter, trick = moon_seat(at), at.trick | 1 << card
    if shooter == 0 and _is_sure_to_win(at, card):
        yield Reason("keeps-moon")
    if shooter > 0 and trick & PENALTIES:
        was_stopped = at.trick & PENALTIES and not _may_take(at, shooter, at.best)
        if not was_stopped and not _may_take(at, shooter, _best_with(at, card)):
            yield Reason("stops-moon", seat=shooter)


def _discarding(at: Position, card: int) -> Iterator[Reason]:
    if 1 << card & TOP_SPADES and at.out & QUEEN:
        yield Reason("sheds-top-spade")
    yield from _emptying(at, card)
    if 1 << card & HEARTS:
        yield Reason("gives-heart")
    if below(card, at.out) and not above(card, at.hand):
        yield Reason("sheds-highest", card // 13)
    yield Reason("cannot-win")


def _emptying(at: Position, card: int) -> Iterator[Reason]:
    """Yield that this is the last card of its suit, if another seat can still lead that suit."""
    suit = SUIT_SETS[card // 13]
    if at.hand & suit == 1 << card and (at.out & suit).bit_count() > len(_seats_to_come(at)):
        has_queen = at.hand & QUEEN & ~suit
        yield Reason("last-for-queen" if has_queen else "last-of-suit", card // 13)


def _losing(at: Position, card: int) -> Iterator[Reason]:
    losers = 0 if at.led == NOTHING else below(at.best, at.options)
    is_highest = losers.bit_count() > 1 and card == bits.highest(losers)
    yield Reason("highest-loser" if is_highest else "cannot-win")


def _risking(at: Position, card: int) -> Iterator[Reason]:
    """Yield the facts about playing a card that is winning the trick so far."""
    suit, to_come = card // 13, _seats_to_come(at)
    is_clean = not (at.trick | 1 << card) & PENALTIES
    lower, higher = below(card, at.out).bit_count(), above(card, at.out).bit_count()
    if is_clean and not to_come:
        yield Reason("free-trick")
    if is_clean and not at.gone:
        yield Reason("first-trick")
    if 1 << card & LOW_SPADES and at.out & QUEEN:
        yield Reason("hunts-queen" if at.led == NOTHING else "under-queen")
    if at.led != NOTHING and _is_sure_to_win(at, bits.lowest(at.options)):
        yield Reason("takes-anyway")
    if higher and lower <= FEW and at.led == NOTHING:
        yield Reason("one-lower" if lower == 1 else "two-lower", suit, number=lower)
    yield from _about_a_moon(at, card)
    if at.led != NOTHING and card == bits.lowest(at.options) and not _is_sure_to_win(at, card):
        yield Reason("lowest", suit)
    queen_may_come = any(at.possible[seat] & QUEEN for seat in to_come)
    if not queen_may_come and not (at.trick | 1 << card) & QUEEN and not at.gone & QUEEN:
        yield Reason("no-queen")
    out = (at.out & SUIT_SETS[suit]).bit_count()
    has_run_out = any(not at.possible[seat] & SUIT_SETS[suit] for seat in to_come)
    if is_clean and SUIT_SETS[suit] != SPADES and out >= MANY and not has_run_out:
        yield Reason("many-out", suit, number=out)
    if higher > lower and not _is_sure_to_win(at, card):
        yield Reason("many-higher", suit, number=higher)


def _seats_to_come(at: Position) -> range:
    return range(1, 4 - at.trick.bit_count())


def _best_with(at: Position, card: int) -> int:
    """Return the card that is winning the trick once this one has been played."""
    return card if at.led == NOTHING or above(at.best, 1 << card) else at.best


def _may_take(at: Position, seat: int, best: int) -> bool:
    """Return whether another seat could get a trick that `best` is winning."""
    if seat in _seats_to_come(at):
        return bool(above(best, at.possible[seat]))
    return seat == at.winner and best == at.best


def _is_sure_to_win(at: Position, card: int) -> bool:
    is_beatable = any(_may_take(at, seat, card) for seat in _seats_to_come(at))
    return _best_with(at, card) == card and not is_beatable


def _cannot_win(at: Position, card: int) -> bool:
    if at.led == NOTHING:
        return bool(above(card, at.out)) and not below(card, at.out)
    return _best_with(at, card) != card
