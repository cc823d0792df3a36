"""Motion and sound tell the truth, and nothing depends on them."""

import pytest

from game.engine import record
from game.engine.events import Drew
from game.engine.rules import Setup
from game.engine.variants import VARIANTS
from game.engine.view import view_of
from tests.support.audits import MISFITS
from tests.support.browser import BACKS, finish, from_menu, settle, step
from tests.support.page import choose, expect, middle, snapshot
from tests.support.peter_history import contract_line
from tests.support.samples import always_first, seed_where
from tests.support.stand_ins import RECORD_MOTION

RECORD_TONES = """window.tones = []; const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { tones.push(this.type); start.call(this, at); };"""
TIMING = {"offset", "computedOffset", "easing", "composite"}


def test_cards_start_from_their_slot_or_the_deck_and_only_transforms_and_opacity_move(visit):
    page = visit("seed=golden", script=RECORD_MOTION)
    choose(page, "speed", "fast")
    start = middle(page.locator(BACKS).nth(2))
    kept = page.locator("[data-seat=right] [data-slot='0']").element_handle()
    page.locator(BACKS).nth(2).click()
    settle(page)
    motions, hands = page.evaluate("motions"), record.begin(Setup("golden")).state.hands
    taken = next(m for m in motions if m.get("mark") == "take" and "transform" in m["moved"])
    assert (taken["seat"], taken["slot"], taken["card"]) == (
        "you",
        str(len(hands["you"])),
        hands["left"][2],
    )
    assert taken["from"] == pytest.approx(start, abs=2)
    assert [m["character"] for m in motions if m["id"] == "prop-paw"] == ["pig", "lion"]
    assert {name for m in motions for name in m["moved"]} - TIMING == {"transform", "opacity"}
    assert kept.evaluate("node => node.isConnected")
    page.evaluate("motions.length = 0")
    from_menu(page, "new-game")
    settle(page)
    dealt = page.evaluate("motions")[: len(VARIANTS["classic"].deck)]
    assert len({(m["seat"], m["slot"]) for m in dealt}) == 33
    assert len({tuple(map(round, m["from"])) for m in dealt}) == 1


def test_at_instant_speed_nothing_is_animated(visit):
    watch = """window.started = [];
      for (const type of ["animationstart", "transitionrun"]) addEventListener(type, (event) => {
        if (event.target.closest("[data-instant] #table")) started.push(event.animationName ?? event.propertyName);
      });"""
    page = visit("seed=golden", script=RECORD_MOTION + watch)
    page.evaluate("started.length = 0")
    finish(page)
    page.click("#play-again")
    step(page)
    assert page.evaluate("[motions, started]") == [[], []]


def test_with_reduced_motion_nothing_moves_but_each_slot_is_marked(visit):
    page = visit("seed=golden", script=RECORD_MOTION, reduced_motion="reduce")
    choose(page, "speed", "fast")
    step(page)
    draws = [event for event in always_first(Setup("golden")).events if isinstance(event, Drew)]
    marks = page.evaluate("marks")
    for draw in draws[1:3]:
        assert f"pick,{draw.giver},{draw.slot}" in marks
        assert f"pass,{draw.by},{draw.lands}" in marks
    assert page.evaluate("[motions, document.getAnimations()]") == [[], []]


def test_turning_the_phone_or_hiding_the_tab_in_mid_move_does_no_harm(visit):
    page = visit("seed=golden", script=RECORD_MOTION)
    choose(page, "speed", "fast")
    page.locator(BACKS).first.click()
    page.wait_for_function("() => marks.some((mark) => mark.startsWith('pass'))")
    page.set_viewport_size({"width": 844, "height": 390})
    assert settle(page) == "your-turn"
    page.wait_for_function("() => !document.getAnimations().length")  # the backs glide into place
    assert page.evaluate(MISFITS) == []
    # A browser without a window never hides a tab, so the page is only told that it is hidden.
    page.locator(BACKS).first.click()
    page.evaluate("""() => new Promise(function look(done) {
      if (!document.getAnimations().length) return setTimeout(look, 5, done);
      Object.defineProperty(document, "hidden", { value: true });
      done();
    })""")
    assert settle(page) == "your-turn"
    page.evaluate("motions.length = 0")
    step(page)
    assert [motion for motion in page.evaluate("motions") if "mark" in motion] == []
    finish(page)
    seen = view_of(always_first(Setup("golden")).events, ("you",))
    assert snapshot(page)["history"] == list(map(contract_line, seen.events[1:]))


def test_sound_is_off_until_it_is_switched_on_and_peter_has_a_voice(visit):
    def peter_at_second_draw(game):
        draws = [
            event.card for event in game.events if isinstance(event, Drew) and event.by == "you"
        ]
        return draws[1:2] == ["BP"]

    seed = seed_where(peter_at_second_draw, always_first, variant="animals-small")
    page = visit(f"seed={seed}&variant=animals-small", script=RECORD_TONES, speed="fast")
    step(page)
    assert page.evaluate("tones") == []
    page.get_by_role("switch", name="Sound").click()
    assert set(page.evaluate("tones")) == {"triangle"}
    page.locator(BACKS).first.click()
    page.wait_for_function("() => tones.includes('sawtooth')")


def test_peter_can_leap_at_the_first_draw_before_further_pictures_have_come(new_page, visit):
    page = new_page(script="HTMLImageElement.prototype.decode = () => new Promise(() => {})")
    visit(page=page)
    page.wait_for_function("() => document.querySelector('#prop-peter').naturalWidth")


@pytest.mark.parametrize("loser", ["you", "left"])
def test_winning_and_losing_look_different_without_the_words(visit, loser):
    seed = seed_where(lambda game: game.state.loser == loser, always_first, variant="animals-small")
    page = visit(f"seed={seed}&variant=animals-small")
    finish(page)
    expect(page.locator("#table")).to_have_attribute(
        "data-ending", "sorry" if loser == "you" else "cheer"
    )
    expect(page.locator("[data-mood=cheering]")).to_have_count(2)
    expect(page.locator(f"[data-seat={loser}] [data-mood=rueful]")).to_be_visible()
    peter, face = (
        middle(page.locator(s)) for s in ("#prop-peter", f"[data-seat={loser}] .portrait")
    )
    assert peter == pytest.approx(face, abs=90)
