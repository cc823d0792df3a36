"""Where a press changes what lies under the finger, a repeat does not act."""

from itertools import product

import pytest

from game.engine import record
from game.engine.setup import Setup
from tests.support.audits import LARGE, SMALL
from tests.support.browser import BACKS, attempts, first_pair, settle, step
from tests.support.page import PLAIN_TIMERS, choose, expect, middle, press, resize, snapshot

# Those of the points at which a finger would hit such a control, or a dialog's backdrop.
HITS = """([selector, points]) =>
  points.filter(([x, y]) => document.elementFromPoint(x, y)?.closest("button, dialog > *, dialog")?.matches(selector))"""
OPEN_DIALOG = "dialog[open]"
# Notes the milliseconds of each card's flight.
DURATIONS = """{
  const { animate } = Element.prototype;
  window.durations = [];
  Element.prototype.animate = function (frames, time) {
    if (frames[0]?.transform) durations.push(time);
    return animate.call(this, frames, time);
  };
}"""


def touch(page, spot, *, at):
    """Taps with its own times, however slow this machine is."""
    devtools, points = page.context.new_cdp_session(page), [{"x": spot[0], "y": spot[1]}]
    for kind, fingers, time in (("touchStart", points, at), ("touchEnd", [], at + 0.03)):
        event = {"type": kind, "touchPoints": fingers, "timestamp": time}
        devtools.send("Input.dispatchTouchEvent", event)


def tap(page, spot, *, at):
    touch(page, spot, at=at)
    return settle(page)


def later(page):
    """Returns a time in seconds that is well after every tap so far."""
    return page.evaluate("Date.now() / 1000 + (window.ahead = (window.ahead ?? 0) + 10)")


def points_on(page, selector, among=None):
    size = page.viewport_size
    grid = product(range(4, size["width"], 12), range(4, size["height"], 12))
    return page.evaluate(HITS, [selector, among or list(grid)])


def spot_over(page, beneath, opener, control):
    """Opens a dialog, and returns a spot at which its control covers one of the table's."""
    for size in (*LARGE, *SMALL):
        resize(page, size)
        points = points_on(page, beneath)
        press(page, opener)
        page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
        if both := points_on(page, control, points):
            return both[len(both) // 2]
        page.keyboard.press("Escape")
    raise AssertionError(f"On no screen does {control} lie over {beneath}.")


def drum(page, spot, pauses=(0.34, 0.5, 0.7)):
    """Taps once, and again after each pause. Returns the time of the last tap."""
    now = later(page)
    for pause in (0, *pauses):
        tap(page, spot, at=(now := now + pause))
    return now


@pytest.mark.long
def test_a_repeat_on_play_lifts_no_curtain(visit):
    page = visit("players=3&seed=a", speed="fast", has_touch=True)
    choose(page, "speed", "instant")  # as a setting, it is a family's choice
    spot = spot_over(page, "#continue", "[data-do=players]", "#sit-down")
    now = drum(page, spot)
    expect(page.locator(OPEN_DIALOG)).to_have_count(0)
    assert (settle(page), page.locator("[data-seat] [data-card]").count()) == ("handover", 0)
    assert tap(page, spot, at=now + 1) != "handover"


@pytest.mark.long
def test_a_repeat_on_an_unfinished_game_draws_nobodys_card(visit):
    page = visit("players=3&device=flat&seed=a&variant=vieux-garcon", speed="fast", has_touch=True)
    step(page)
    before = snapshot(page)
    spot = spot_over(page, BACKS, "[data-do=kept]", "#kept-games [data-do=go-on]")
    now = drum(page, spot)
    assert (page.locator(OPEN_DIALOG).count(), snapshot(page)) == (0, before)
    tap(page, spot, at=now + 1)
    assert snapshot(page) != before


@pytest.mark.long
def test_drumming_on_a_missed_card_turns_it_up_for_nobody(visit):
    table = "game=memory&players=2&seats=2&seed=a&first=you"
    page = visit(table, speed="fast", has_touch=True, script=PLAIN_TIMERS, private=True)
    grid = record.begin(Setup("a", "animals", players=2, seats=2, game="memory")).state.grid
    wrong = next(n for n, card in enumerate(grid) if card.split("-")[0] != grid[0].split("-")[0])
    first, second = (middle(page.locator(f"[data-slot='{slot}']")) for slot in (0, wrong))
    up, now = page.locator("[data-zone=grid] [data-card]"), later(page)
    tap(page, first, at=now)
    choose(page, "speed", "normal")
    expect(page.locator("#settings")).to_be_hidden()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    touch(page, second, at=now + 1)
    expect(page.locator("#table")).to_have_attribute("data-phase", "busy")
    page.clock.run_for(1000)
    expect(up).to_have_count(2)
    for beat in range(6):  # after a look at the miss, and until after it has been turned back
        touch(page, second, at=now + 2 + 0.3 * beat)
        page.clock.run_for(300)
    assert (page.get_attribute("#table", "data-phase"), up.count()) == ("your-turn", 0)
    page.clock.run_for(1000)
    page.clock.resume()
    tap(page, second, at=now + 5)
    expect(up).to_have_count(1)


def test_a_repeat_acts_on_nothing_that_a_dialog_brings_or_uncovers(visit):
    page = visit("seed=golden&variant=vieux-garcon", speed="fast", has_touch=True)
    before = snapshot(page)
    drum(page, middle(page.locator("#bar [data-do=games]")))
    expect(page.locator("#shelf")).to_be_visible()
    page.keyboard.press("Escape")
    drum(page, spot_over(page, BACKS, "#bar [data-do=menu]", "#menu [data-do=settings]"))
    expect(page.locator("#settings")).to_be_visible()
    page.keyboard.press("Escape")
    drum(page, spot_over(page, BACKS, "#bar [data-do=menu]", "#menu"))
    assert (page.locator(OPEN_DIALOG).count(), snapshot(page)) == (0, before)


def test_a_repeat_takes_no_card_that_has_slid_under_the_finger(visit):
    page = visit("game=hearts&seed=a", speed="fast", has_touch=True)
    choose(page, "speed", "instant")
    hand, chosen = "[data-seat=you] [aria-pressed=false]", page.locator("[aria-pressed=true].card")
    box = page.locator(hand).nth(2).bounding_box()
    spot = box["x"] + 3, box["y"] + box["height"] / 2  # where it covers its neighbour
    now = drum(page, spot)
    assert (chosen.count(), len(points_on(page, hand, [spot]))) == (1, 1)
    tap(page, spot, at=now + 1)
    expect(chosen).to_have_count(2)


def test_a_repeated_tap_never_acts_for_the_next_person(visit):
    page = visit("players=3&device=flat&seed=a&variant=vieux-garcon", speed="fast", has_touch=True)
    draws, now = page.locator("[data-event=draw]"), page.evaluate("Date.now()") / 1000
    spot = middle(page.locator(BACKS).first)
    tap(page, spot, at=now)
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).matches(':enabled')", spot)
    for pause in (0.5, 1.0):
        tap(page, spot, at=now + pause)
        expect(draws).to_have_count(1)
    tap(page, spot, at=now + 2)
    expect(draws).to_have_count(2)

    visit("players=3&pairs=manual&variant=animals-small&seed=s2", page, speed="fast")
    press(page, "#continue")
    assert settle(page) == "pairing"
    for _ in range(3):  # a hand of six holds three pairs at most
        one, other = (middle(page.locator(f"[data-card='{c}']")) for c in first_pair(page))
        now = page.evaluate("Date.now()") / 1000
        tap(page, one, at=now)
        if tap(page, other, at=now + 0.4) == "handover":
            break
    assert tap(page, other, at=now + 0.81) == "handover"


@pytest.mark.long
def test_drumming_on_the_felt_hurries_the_others_and_draws_no_card(visit):
    page = visit("seed=a&first=you", speed="slow", has_touch=True, script=DURATIONS)
    spot = middle(page.locator(BACKS).first)
    page.locator(BACKS).last.press("Enter")
    expect(page.locator("[data-event=draw][data-by=right]")).to_be_attached()
    usual, now = max(page.evaluate("durations.splice(0)")), later(page)
    for _ in attempts("The table never waits."):
        touch(page, spot, at=(now := now + 0.3))
        if page.locator(BACKS).count():
            break
    assert points_on(page, BACKS, [spot])
    for _ in range(3):
        tap(page, spot, at=(now := now + 0.3))
    assert page.locator("[data-event=draw][data-by=you]").count() == 1
    assert page.evaluate("durations")[-1] < 200 < usual  # the hand is held out in a hurry
