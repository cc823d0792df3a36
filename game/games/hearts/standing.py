"""What the points of one deal are worth to a seat that wants to win the match.

A seat's room is the goal minus its score, so a short match is a long one that is half over.
Seat 0 is the one that asks. Like `bits.py`, this file is also compiled by the trainer.
"""

from math import exp, sqrt

from . import bits
from .position import BySeat, Position

FOR_POINTS = 0.35  # the share of a result's worth that is plain points, so a lost cause plays on


def win_chance(rooms: BySeat, in_play: int) -> float:
    """Estimate the chance of winning the match, with `in_play` points of this deal to come.

    >>> win_chance((100, 100, 100, 100), 0), round(win_chance((30, 29, 5, 0), 0), 3)
    (0.25, 1.0)
    """
    most, spread, total = max(rooms), _spread(min(rooms), in_play), 0.0
    for room in rooms:
        total += exp((room - most) / spread)
    return exp((rooms[0] - most) / spread) / total


def _spread(least_room: int, in_play: int) -> float:
    """Return the lead, in points, that makes a seat e times as likely to win as another."""
    later_deals = 4.3 * least_room + 60 if least_room > 0 else 0.01
    return sqrt(later_deals + 2 * in_play)


def worth(rooms: BySeat, scores: BySeat, in_play: int) -> float:
    """Return what a seat has after a deal with these scores, in points of an even match.

    Only the difference between two results of the same deal has a meaning.
    """
    a_point = 0.25 * 0.75 / _spread(max(1, min(rooms)), 0)  # the slope of a chance of one in four
    winning = win_chance(rooms_after(rooms, scores), in_play) / a_point
    lead = (scores[1] + scores[2] + scores[3]) / 3 - scores[0]
    return (1 - FOR_POINTS) * winning + FOR_POINTS * lead


def rooms_after(rooms: BySeat, scores: BySeat) -> BySeat:
    return rooms[0] - scores[0], rooms[1] - scores[1], rooms[2] - scores[2], rooms[3] - scores[3]


def is_moon_fatal(at: Position, seat: int) -> bool:
    """Return whether a seat's moon would end the match with another seat ahead."""
    rooms = rooms_after(at.rooms, moon_scores(at, seat))
    return min(rooms) <= 0 and rooms[seat] < max(rooms)


def moon_scores(at: Position, seat: int) -> BySeat:
    """Return what the seats write down if this one takes every penalty that is left."""
    taken = with_more(at.taken, seat, bits.PENALTIES & ~at.gone)
    return scores_of(taken, at.jack, at.moon_subtracts)


def scores_of(taken: BySeat, jack: int, moon_subtracts: bool) -> BySeat:
    """Return what the seats write down if the deal ends with these cards taken."""
    is_moon = False
    for cards in taken:
        is_moon |= cards & bits.PENALTIES == bits.PENALTIES
    off = bits.MOON if is_moon and moon_subtracts else 0
    return (
        bits.score(taken[0], is_moon, jack) - off,
        bits.score(taken[1], is_moon, jack) - off,
        bits.score(taken[2], is_moon, jack) - off,
        bits.score(taken[3], is_moon, jack) - off,
    )


def with_more(numbers: BySeat, seat: int, more: int) -> BySeat:
    """Return the numbers with `more` added to one seat's."""
    return (
        numbers[0] + (more if seat == 0 else 0),
        numbers[1] + (more if seat == 1 else 0),
        numbers[2] + (more if seat == 2 else 0),
        numbers[3] + (more if seat == 3 else 0),
    )
