"""The three seats, in the order of play."""

from functools import cache

Seat = str

SEATS: tuple[Seat, ...] = ("you", "right", "left")


@cache
def circle_from(seat: Seat) -> tuple[Seat, ...]:
    start = SEATS.index(seat)
    return SEATS[start:] + SEATS[:start]


def next_seat(seat: Seat) -> Seat:
    return circle_from(seat)[1]
