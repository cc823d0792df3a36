"""The seats, the middle and the buttons stand where a player expects them."""

import pytest

from game.games import GAMES
from tests.support.audits import misfits
from tests.support.browser import BACKS, attempts, from_shelf, settle
from tests.support.page import PLAY_AT_RANDOM, middle, resize

WIDE = ((1024, 768), (1280, 800))
SCREENS = ((320, 568), (390, 844), (844, 390), *WIDE)
WIDTHS = "nodes => nodes.map((node) => node.offsetWidth)"
BOXES = "nodes => nodes.map((node) => node.getBoundingClientRect().toJSON())"
# Stops each hop at its highest, or at its start.
HOLD_HOPS = """(share) => document.getAnimations().forEach((animation) => {
  if (animation.animationName !== "figure-hop") return;
  animation.pause();
  animation.currentTime = animation.effect.getTiming().duration * share;
})"""


def play_until(page, selector):
    for _ in attempts(f"{selector} never appears"):
        if page.evaluate("(selector) => Boolean(document.querySelector(selector))", selector):
            return
        page.evaluate(PLAY_AT_RANDOM, 1)


def places_of(page, selector):
    places = {}
    for size in SCREENS:
        resize(page, size)
        places[size] = pytest.approx(middle(page.locator(selector)), abs=1)
    return places


def assert_stays(page, selector, places):
    for size, place in places.items():
        resize(page, size)
        assert middle(page.locator(selector)) == place, size


@pytest.mark.long
def test_on_the_lowest_phone_the_backs_and_your_name_keep_their_distance(visit):
    page, ring = visit("seed=screens", size=(568, 320)), 4
    backs, hand = (
        page.locator(one).evaluate_all(BOXES) for one in (BACKS, "[data-seat=you] .card")
    )
    assert min(card["top"] for card in hand) - max(back["bottom"] for back in backs) >= 12
    for name in GAMES:
        from_shelf(page, name)
        settle(page)
        (plate,) = page.locator("[data-seat=you] h2").evaluate_all(BOXES)
        assert min(plate["left"], 320 - plate["bottom"]) >= ring + 4, name


@pytest.mark.parametrize("name", [name for name in GAMES if GAMES[name].seats[-1] > 1])
def test_on_a_wide_screen_all_seats_are_equal_and_the_middle_is_in_the_middle(visit, name):
    seats = GAMES[name].seats_for(GAMES[name].usual_variant)[-1]
    page = visit(f"game={name}&seats={seats}&level=easy&seed=screens")
    for width, height in WIDE:
        resize(page, (width, height))
        widths = page.locator("[data-seat] .portrait").evaluate_all(WIDTHS)
        assert widths == [widths[0]] * seats
        assert widths[0] >= 90
        for selector in ("#center", "#status"):
            assert middle(page.locator(selector))[0] == pytest.approx(width / 2, abs=1)
        assert page.locator("#center").bounding_box()["height"] >= 0.3 * height


@pytest.mark.long
def test_in_hearts_hint_stays_in_its_place_and_the_sheet_lies_above_its_buttons(visit):
    page = visit("game=hearts&level=easy&seed=screens")
    places = places_of(page, "#ask-hint")
    play_until(page, "#last-trick")
    assert_stays(page, "#ask-hint", places)
    play_until(page, "[data-zone=sheet]")
    for size in SCREENS:
        assert misfits(page, [size]) == {}
        sheet = page.locator("#table .sheet").bounding_box()
        button = page.locator("[data-move=next]").bounding_box()
        assert sheet["x"] + sheet["width"] / 2 == pytest.approx(size[0] / 2, abs=1)
        assert sheet["y"] + sheet["height"] < button["y"]


@pytest.mark.long
def test_the_lesser_buttons_of_an_ending_in_hearts_share_a_row(visit):
    page = visit("game=hearts&house=single&level=easy&seed=screens")
    assert page.evaluate(PLAY_AT_RANDOM, 500) == "over"
    for size in (*SCREENS, (568, 320)):
        resize(page, size)
        boxes = page.locator("#actions button:not(.primary):visible").evaluate_all(BOXES)
        assert len(boxes) == 4
        assert max(box["top"] for box in boxes) < min(box["bottom"] for box in boxes), size


@pytest.mark.long
def test_take_back_keeps_its_place_when_the_solitaire_is_stuck(visit):
    page = visit("game=heart-to-heart&level=hard&seed=screens")
    places = places_of(page, "#take-back")
    assert page.evaluate(PLAY_AT_RANDOM, 500) == "over"
    assert page.get_attribute("#table", "data-winners") == ""
    assert_stays(page, "#take-back", places)


@pytest.mark.full_browser
@pytest.mark.long
def test_a_winner_hops_behind_the_name(visit):
    page = visit("game=memory&size=3&seed=screens")
    assert page.evaluate(PLAY_AT_RANDOM, 500) == "over"
    page.evaluate("delete document.querySelector('#screen').dataset.instant")
    seat = page.locator("[data-seat]:has([data-mood=cheering])").first
    pictures = {".name": set(), ".portrait": set()}
    for share in (0, 0.55):
        page.evaluate(HOLD_HOPS, share)
        for selector, seen in pictures.items():
            seen.add(page.screenshot(clip=seat.locator(selector).bounding_box()))
    assert [len(seen) for seen in pictures.values()] == [1, 2]


def test_the_largest_grid_can_be_played_on_a_phone_held_sideways(visit):
    page = visit("game=memory&variant=cards&size=52&seats=6&lang=de", size=(844, 390))
    widths = page.locator("[data-zone=grid] [data-slot]").evaluate_all(WIDTHS)
    assert (len(widths), min(widths) >= 40) == (104, True)
    assert misfits(page, [(844, 390)]) == {}
