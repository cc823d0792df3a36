"""Where cards lie, and the ways that they travel."""

import re
from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.display.paths import Stop, Trip, keyframes, leap
from game.display.scene import Motion, Placing
from game.display.spots import TALL, Box, Spot, fan
from game.games.peter.show.placing import BACKS, HELD_OUT
from game.games.peter.show.routes import ROUTES, routed

boxes = st.builds(
    Box, st.just(0), st.just(0), st.integers(60, 1400), st.integers(30, 700), st.just(0)
)
spots = st.builds(
    Spot, st.integers(0, 900), st.integers(0, 900), st.integers(20, 200), st.just(0), st.just(0)
)


@given(boxes, st.integers(1, 27), st.sampled_from([HELD_OUT, BACKS]))
def test_a_hand_fits_its_box_and_runs_like_lines_of_text(box, count, style):
    cards = fan(box, count, style, 0)
    assert len(cards) == count
    for card in cards:
        assert abs(card.x) + card.width / 2 <= box.width / 2 + 0.2
        assert abs(card.y) + card.width * TALL / 2 <= box.height / 2 + card.width * 0.03 + 0.2
    for one, following in pairwise(cards):
        is_beside = following.x - one.x >= style.beside * one.width - 0.3
        assert is_beside or following.y - one.y >= style.below * one.width - 0.3
        assert following.layer > one.layer


@given(boxes, st.integers(2, 27))
def test_no_card_that_is_held_out_covers_another(box, count):
    for one, other in combinations(fan(box, count, HELD_OUT, 0), 2):
        assert abs(one.x - other.x) >= one.width or abs(one.y - other.y) >= one.width * TALL


def test_a_turned_hand_runs_from_its_owners_left():
    for angle, first in {0: (-1, 0), 180: (1, 0), 90: (0, -1), -90: (0, 1)}.items():
        card = fan(Box(0, 0, 400, 100, angle), 2, HELD_OUT, 0)[0]
        assert (round(card.x / 40), round(card.y / 40), card.angle) == (*first, angle)


def drawn_at(frame, end):
    x, y, _, _, scale = map(float, re.findall(r"-?[\d.]+", frame["transform"]))
    return end.x + x, end.y + y, end.width * scale


@given(st.sampled_from([*ROUTES, "found"]), st.lists(spots, min_size=1, max_size=6), spots, spots)
def test_every_route_leads_from_where_the_card_was_to_where_it_lies(kind, starts, end, deck):
    stops = routed(Motion(kind)).route(Trip(starts[-1], end, len(starts) - 1, starts, deck))
    frames = keyframes(stops, end)
    assert drawn_at(frames[0], end) == pytest.approx(
        (deck if kind == "deal" else starts[-1])[:3], abs=0.2
    )
    assert drawn_at(frames[-1], end) == end[:3]
    offsets = [frame["offset"] for frame in frames]
    assert (offsets[0], offsets[-1], sorted(offsets)) == (0, 1, offsets)
    assert [stop.turn for stop in stops].count(0) == (kind in ("take", "peter", "reveal", "turn"))


@given(spots, spots)
def test_the_paw_and_peter_come_to_rest_on_their_spots(start, end):
    paw = routed(Motion("pick", 320)).props({}, Placing({}, {"paw": end}), start)["paw"]
    for stops in (paw, leap(start, end, 0.2)):
        assert stops[-1] == Stop(stops[-1].part, end)
        assert [stop.part for stop in stops] == sorted(stop.part for stop in stops)
