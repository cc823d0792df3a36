"""The seats of each table, in the order of play."""

from functools import cache

Seat = str
Order = tuple[Seat, ...]
Eyes = tuple[Seat, ...]  # whose cards may be seen: one seat, none at the curtain, all in a replay

ORDERS: dict[int, Order] = {
    1: ("you",),
    2: ("you", "left"),
    3: ("you", "right", "left"),
    4: ("you", "right", "across-1", "left"),
    5: ("you", "right", "across-1", "across-2", "left"),
    6: ("you", "right", "across-1", "across-2", "across-3", "left"),
}
CLOCKWISE = {seats: (order[0], *order[:0:-1]) for seats, order in ORDERS.items()}
MOST_SEATS = max(ORDERS)


@cache
def circle_from(seat: Seat, order: Order) -> Order:
    start = order.index(seat)
    return order[start:] + order[:start]
