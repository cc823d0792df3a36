"""The solitaire with fingers and keys, in two tabs, on each screen, and as the deal of the day."""

from datetime import date
from itertools import combinations

import pytest

from game.games import GAMES
from game.games.heart_to_heart import heart
from game.player.preferences import LANGUAGES
from tests.support.browser import settle
from tests.support.page import (
    LISTENER,
    announced,
    choose,
    expect,
    middle,
    press,
    profile_in,
    reload,
    resize,
    saved_game,
    snapshot,
)
from tests.support.solitaire import PLAY_ON
from tests.support.stand_ins import RECORD_MOTION

GAME = "game=heart-to-heart"
LISTING = GAMES["heart-to-heart"]
CATCH_SHARES = "navigator.share = async (data) => { window.shared = data; };"
BOXES = """(all) => all.filter((node) => node.checkVisibility()).map((node) => {
  const { left, top, right, bottom } = node.getBoundingClientRect();
  return { left, top, right, bottom };
})"""
# The height of each rank's type in pixels, whichever face shows. It is 0 for one that sticks out.
RANK_SIZES = """(cards) => cards.map((card) => {
  const large = card.querySelector(".rank"), corner = card.querySelector("text");
  const size = (node) => parseFloat(getComputedStyle(node).fontSize);
  if (large.scrollWidth > large.clientWidth) return 0;
  return large.checkVisibility() ? size(large) : size(corner) * corner.getScreenCTM().a;
})"""


def card(page, slot):
    return page.locator(f"[data-zone=grid] [data-slot='{slot}']")


def grid(page):
    cards = page.locator("[data-zone=grid] [data-slot]")
    faces = dict(cards.evaluate_all("all => all.map((c) => [c.dataset.slot, c.dataset.card])"))
    return tuple(faces.get(str(slot), heart.GAP) for slot in range(heart.SLOTS))


def played_and_lost(page):
    tallies = profile_in(page).journal.tallies(LISTING.name).values()
    return sum(tally.played for tally in tallies), sum(tally.lost for tally in tallies)


def test_fingers_take_a_pair_and_the_cards_slide_up(visit):
    page = visit(f"{GAME}&seed=soot", has_touch=True, script=RECORD_MOTION)
    choose(page, "speed", "fast")
    dealt = grid(page)
    pairs = heart.pairs(dealt)
    lonely = next(slot for slot in range(heart.SLOTS) if all(slot not in pair for pair in pairs))
    card(page, lonely).tap()
    expect(page.locator("#status")).to_contain_text("No other")
    page.tap("[data-zone=stock] button")
    expect(page.locator("#status")).to_have_text("Take a pair first")
    for slot in pairs[0]:
        card(page, slot).tap()
    expect(page.locator("#history [data-event=pair]")).to_have_count(1)
    settle(page)
    assert grid(page) == heart.without(dealt, pairs[0])
    kept = [card(page, slot) for slot in range(heart.SLOTS) if slot not in pairs[0]]
    starts = [*map(middle, kept), *[middle(page.locator("[data-move=draw]"))] * 2]
    page.evaluate("motions.length = 0")
    page.tap("[data-move=draw]")
    expect(page.locator("[data-zone=stock] [data-count]")).to_have_attribute("data-count", "25")
    settle(page)
    assert grid(page)[:23] == tuple(filter(None, heart.without(dealt, pairs[0])))
    slides = [one for one in page.evaluate("motions") if "transform" in one["moved"]]
    assert {int(one["slot"]): one["from"] for one in slides} == {
        slot: pytest.approx(starts[slot], abs=2) for slot in range(pairs[0][0], heart.SLOTS)
    }
    page.locator("#take-back").tap()
    page.locator("#take-back").tap()
    expect(page.locator("#take-back")).to_be_disabled()
    assert grid(page) == dealt


def test_keys_move_through_the_heart_and_a_screen_reader_hears_the_hint(visit):
    page = visit(f"{GAME}&seed=soot", script=LISTENER)
    dealt = grid(page)
    expect(card(page, 0)).to_be_focused()
    for keys, slot in (("Right", 1), ("Right", 2), ("Down Down", 14), ("Left Down Down Down", 24)):
        for key in keys.split():
            page.keyboard.press(f"Arrow{key}")
        expect(card(page, slot)).to_be_focused()
    page.keyboard.press("End")
    expect(page.locator("[data-zone=stock] button")).to_be_focused()
    page.press("#ask-hint", "Enter")
    hinted = page.locator("[data-hint]")
    names = hinted.evaluate_all("all => all.map((card) => card.ariaLabel)")
    expect(page.locator("#announcer")).to_contain_text(f"{names[0]}, and {names[1]}.")
    hinted.first.press("Enter")
    expect(hinted.first).to_have_attribute("aria-pressed", "true")
    hinted.last.press("Space")
    expect(page.locator("[data-zone] :focus")).to_have_count(1)
    expect(page.locator("#announcer")).to_contain_text("You took a pair")
    page.press("#restart", "Enter")
    expect(page.locator("#announcer")).to_contain_text("The cards lie as they were dealt.")
    expect(page.locator("[data-zone] :focus")).to_have_count(1)
    assert grid(page) == dealt
    page.press("#take-back", "Enter")
    expect(page.locator("#announcer")).to_have_text("Your moves are back.")
    assert grid(page).count(heart.GAP) == 2
    assert sum(line.startswith("You took") for line in announced(page)) == 1


def test_a_stuck_game_is_taken_back_in_another_tab_and_won_by_hints(visit):
    page = visit(f"{GAME}&level=hard&day=2027-02-14")
    page.evaluate(PLAY_ON, False)
    expect(page.locator("#status")).to_have_text("No more moves")
    expect(page.locator("#table")).to_have_attribute("data-winners", "")
    expect(page.locator("#take-back")).to_be_focused()
    place, moves = middle(page.locator("#take-back")), len(saved_game(page).actions)
    for _ in range(3):
        page.keyboard.press("Enter")
    assert len(saved_game(page).actions) == moves - 3
    assert middle(page.locator("#take-back")) == pytest.approx(place, abs=1)
    page.evaluate(PLAY_ON, False)
    assert played_and_lost(page) == (1, 1)
    other = visit(f"{GAME}&level=hard&day=2027-02-14", page=page.context.new_page())
    other.click("#take-back")
    expect(page.locator("#table")).to_have_attribute("data-phase", "your-turn")
    other.close()
    position = snapshot(page), grid(page)
    assert (reload(page), grid(page)) == position
    assert played_and_lost(page) == (0, 0)
    page.click("#ask-hint")
    expect(page.locator("#status")).to_have_text("This way can’t win")
    for _ in range(int(page.inner_text("#hint").split()[2])):
        page.click("#take-back")
    page.evaluate(PLAY_ON, True)
    expect(page.locator("#table")).to_have_attribute("data-winners", "you")
    assert played_and_lost(page) == (1, 0)


@pytest.mark.long
def test_todays_deal_opens_from_the_shelf_and_its_result_is_shared(visit, host):
    page = visit(GAME, script=CATCH_SHARES)
    press(page, "[data-do=games]")
    press(page, "#shelf-today [value=heart-to-heart]")
    expect(page.locator("#variant-name")).to_contain_text("Deal of")
    settle(page)
    day = date.fromisoformat(page.url.partition("day=")[2][:10])
    assert day.day == page.evaluate("new Date().getDate()")
    dealt = grid(page)
    page.evaluate(PLAY_ON, True)
    page.click("#actions [data-do=share]")
    page.click("[data-do=share-deal]")
    shared = page.wait_for_function("window.shared").json_value()
    game = saved_game(page)
    assert shared["text"].endswith(f"{game.result.effort} close-ups · {len(game.actions)} hints")
    assert shared["url"] == f"{host.url}?{GAME}&day={day}"
    assert grid(visit(f"{GAME}&day=today")) == dealt


def test_on_every_screen_each_rank_is_legible_and_nothing_is_covered(visit):
    page = visit(f"{GAME}&seed=soot")
    smallest, larger = ((568, 320), (320, 568)), ((768, 1024), (1280, 800), (390, 844))
    for language in LANGUAGES:
        choose(page, "lang", language)
        expect(page.locator("html")).to_have_attribute("lang", language)
        for width, height in smallest + larger if language == "en" else smallest:
            resize(page, (width, height))
            parts = page.locator("[data-zone] button, #actions button, #status, #hint")
            boxes = parts.evaluate_all(BOXES)
            assert len(boxes) == heart.SLOTS + 6
            assert all(0 <= box["left"] < box["right"] <= width for box in boxes)
            assert all(0 <= box["top"] < box["bottom"] <= height for box in boxes)
            assert not any(overlap(*two) for two in combinations(boxes, 2))
            assert min(page.locator("[data-zone=grid] button").evaluate_all(RANK_SIZES)) >= 19


def overlap(one, other):
    return all(
        min(one[end], other[end]) - max(one[start], other[start]) > 1
        for start, end in (("left", "right"), ("top", "bottom"))
    )
