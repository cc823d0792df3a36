import re

import pytest

from game.display.scene import Look
from game.display.spots import Box
from game.engine.setup import Setup
from game.games.shedding.show import placing, ring


def order_of(seats):
    return Setup("", "last-card", seats=seats, game="last-card").order


def shaft(drawing):
    line = re.search(r'class="shaft" d="M(.*?)"', drawing)[1]
    return [tuple(map(float, point.split(","))) for point in line.split()]


def test_the_seats_have_their_bearings_from_whoever_sits_at_the_bottom():
    order = order_of(4)
    assert ring.bearings(order, "you") == {"you": 0, "left": 90, "across-1": 180, "right": 270}
    assert ring.bearings(order, "right") == {"right": 0, "you": 90, "left": 180, "across-1": 270}


@pytest.mark.parametrize(("end", "is_clockwise", "side"), [(90, True, -1), (270, False, 1)])
def test_the_arrow_runs_from_the_bottom_to_the_neighbour_on_the_short_way(end, is_clockwise, side):
    points = shaft(ring.drawing(0, end, is_clockwise=is_clockwise))
    assert (points[0], points[-1]) == ((0, 90), (155 * side, 0))
    assert all(x * side >= 0 and y >= 0 for x, y in points)


@pytest.mark.parametrize(("is_reversed", "side"), [(False, 1), (True, -1)])
def test_the_button_that_keeps_a_card_lies_opposite_your_arrow(is_reversed, side):
    signs = {"direction": Look(attributes={"data_reversed": is_reversed}), "keep": Look()}
    looks = {"stock": {"stock": Look()}, "discard": {}, "signs": signs, "you": {}, "tray you": {}}
    boxes = dict.fromkeys(("middle", "hand you", "figure you"), Box(0, 0, 370, 200))
    assert placing.place(looks, ("you",), boxes).cards["keep"].x * side > 100


@pytest.mark.parametrize("seats", range(3, 7))
def test_the_arrows_of_a_round_go_once_round_the_piles_and_touch_neither(seats):
    bearings = list(ring.bearings(order_of(seats), "you").values())
    ends = zip(bearings, [*bearings[1:], 0], strict=True)
    arrows = [shaft(ring.drawing(start, end)) for start, end in ends]
    assert [arrow[-1] for arrow in arrows] == [arrow[0] for arrow in (*arrows[1:], arrows[0])]
    assert all(abs(x) > 110 or abs(y) > 70 for arrow in arrows for x, y in arrow)
