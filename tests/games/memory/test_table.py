"""What the table shows, as far as that needs no browser."""

from itertools import combinations

import pytest

from game.display import staging
from game.display.presses import Cue
from game.display.spots import Box
from game.games.memory.rules import flip
from game.games.memory.show import ending, placing
from tests.support.scenes import narrator_of, scenes_of

from .tables import flipped, laid_out

# The frog is missed twice and the pig once, although their partners had been seen.
MISSES, REST = (0, 1, 2, 4, 6, 3, 5, 0, 5, 3), (0, 4, 1, 5, 2, 6, 3, 7)


def faces(scene):
    return {look.slot: look.face for look in scene.looks["grid"].values() if look.face}


def presses(scene):
    return {look.slot: look.press for look in scene.looks["grid"].values()}


@pytest.mark.parametrize("pairs", range(3, 53))
def test_every_size_fills_its_box_in_reading_order_without_overlap(pairs):
    cells = placing.cells(2 * pairs)
    assert (len(set(cells)), sorted(cells)) == (2 * pairs, list(cells))
    for box in (Box(0, 0, 374, 600), Box(0, 0, 280, 272)):
        placed = placing.place(2 * pairs, {}, {"middle": box}).cards
        spots = [placed["grid", slot] for slot in range(2 * pairs)]
        width, height = spots[0].width, spots[0].width * spots[0].tall
        across = (2 * max(abs(spot.x) for spot in spots) + width) / box.width
        down = (2 * max(abs(spot.y) for spot in spots) + height) / box.height
        assert max(across, down) == pytest.approx(1, abs=0.01)
        for one, other in combinations(spots[:24], 2):
            assert abs(one.x - other.x) > width or abs(one.y - other.y) > height


def test_a_miss_is_shown_turned_back_and_told_by_its_places_alone():
    game = flipped(laid_out(seats=1), 0, 1)
    miss, back, rest = scenes_of(game)
    assert (faces(miss), faces(back), faces(rest)) == ({0: "fox-1", 1: "frog-1"}, {}, {})
    assert (miss.glimpse, back.glimpse) == (("frog-1", "You turn up row 1, column 2:"), None)
    assert [line for line in map(narrator_of(game).line, game.events) if line] == [
        (
            "You found no pair: row 1, column 1 and row 1, column 2.",
            {"event": "miss", "by": "you", "slots": "0 1"},
        )
    ]


@pytest.mark.parametrize(
    ("players", "third"), [(2, flip("left", 2)), (1, Cue.HURRY)], ids=["person", "computer"]
)
def test_a_tap_during_a_miss_counts_only_if_a_person_is_next(players, third):
    miss = scenes_of(flipped(laid_out(players=players), 0, 1))[0]
    assert [presses(miss)[slot] for slot in range(3)] == [Cue.NOTHING, Cue.NOTHING, third]


def test_no_frame_shows_three_cards_or_offers_a_move_out_of_turn():
    game = laid_out(seats=3, level="easy")
    while not game.result:
        known, game = len(game.events), game.then(game.legal_actions()[-1]).after_computers()
        for scene in staging.frames(game, known, ("you",), narrator_of(game)):
            assert len(faces(scene)) <= 2
            moves = [press for press in presses(scene).values() if not isinstance(press, Cue)]
            assert set(moves) <= set(game.legal_actions())


def test_the_ending_puts_the_hard_pairs_first_and_fills_up_a_practice():
    game = flipped(laid_out(seats=1), *MISSES, *REST)
    scene = scenes_of(game)[-1]
    assert [look.face or look.label for look in scene.looks["review"].values()] == [
        *("frog-1", "frog-2", "missed 2 times", "pig-1", "pig-2", "missed once"),
        *("fox-1", "fox-2", "whale-1", "whale-2"),
    ]
    assert scene.status == "All pairs in 9 turns!"
    assert ending.to_practise(game.view(()), game.setup) == ("frog-1", "pig-1", "fox-1")
