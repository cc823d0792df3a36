"""Every card can be seen and tapped on every screen, and motion tells the truth."""

import pytest
from playwright.sync_api import expect

from game.engine import record
from game.engine.events import Drew
from game.engine.rules import Setup
from game.engine.variants import VARIANTS
from tests.support.browser import BACKS, finish, settle, step
from tests.support.samples import CATALOGUES, always_first, seed_where

from .page import choose, snapshot

SMALL = [(320, 568), (568, 320), (320, 320), (640, 360), (844, 390), (390, 664), (768, 1024)]
# The side of the largest square of each card that a finger hits, from its top left corner.
UNCOVERED = """(cards) => cards.map((card) => {
  const box = card.getBoundingClientRect();
  const hits = (x, y) => document.elementFromPoint(box.x + x, box.y + y)?.closest(".card") === card;
  let side = 8;
  while (side < 60 && hits(side + .4, 8) && hits(8, side + .4)) side++;
  return hits(side - 3, side - 3) ? side : 0;
})"""
MISFITS = """() => [...document.querySelectorAll(
  "#screen :is(button, a, input, #talk p, h2, .hand .card, #odd .card)")].filter((node) => {
  const box = node.getBoundingClientRect();
  const room = (node.closest("#talk") ?? node).getBoundingClientRect();
  return box.width && (box.left < -.5 || box.right > innerWidth + .5
    || box.top < Math.max(0, room.top) - 1 || box.bottom > Math.min(innerHeight, room.bottom) + 1);
}).map((node) => node.outerHTML.slice(0, 90)).concat(
  document.documentElement.scrollWidth > innerWidth ? ["sideways scroll"] : [])"""
RECORD_MOTION = """
window.motions = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (keyframes, options) {
  const { x, y, width, height } = this.getBoundingClientRect();
  const seat = this.closest("[data-seat]")?.dataset.seat;
  const deck = document.querySelector("[data-deck]")?.getBoundingClientRect().toJSON();
  motions.push({ ...this.dataset, seat, x, y, width, height, keyframes, deck });
  return animate.call(this, keyframes, options);
};
window.marks = [];
new MutationObserver(() => document.querySelectorAll("[data-seat] [data-mark]").forEach((card) => {
  const { seat } = card.closest("[data-seat]").dataset;
  marks.push([card.dataset.mark, seat, card.dataset.slot].join());
})).observe(document, { subtree: true, childList: true, attributeFilter: ["data-mark"] });
"""


def largest_hand(variant, size):
    def wanted(game):
        state = game.after_computers().state
        return len(state.hands["left"]) == size and len(state.hands["you"]) >= size - 3

    return seed_where(wanted, variant=variant, first="left")


def middle(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def starts_at(motion):
    offset = motion["keyframes"][0]["transform"].partition("translate(")[2].partition(")")[0]
    x, y = (float(part.removesuffix("px")) for part in offset.split(","))
    return middle({**motion, "x": motion["x"] + x, "y": motion["y"] + y})


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("Promise.allSettled(document.getAnimations().map((one) => one.finish()))")


@pytest.mark.parametrize(
    ("variant", "cards"), [("classic", 12), ("animals", 12), ("vieux-garcon", 18)]
)
def test_the_largest_hand_can_be_tapped_on_every_screen(visit, variant, cards):
    page = visit(
        f"variant={variant}&first=left&coach=1&lang=de&seed={largest_hand(variant, cards)}"
    )
    for size in [*SMALL, (390, 844), (1280, 720), (2560, 1440)]:
        resize(page, size)
        sides = page.locator(BACKS).evaluate_all(UNCOVERED)
        assert len(sides) == cards
        assert min(sides) >= (24 if size in SMALL else 40), size
        assert min(page.locator("[data-seat=you] .card").evaluate_all(UNCOVERED)) >= 14, size
        assert size == (320, 320) or page.evaluate(MISFITS) == [], size


@pytest.mark.parametrize(
    "query", ["seed=c&level=easy&coach=1", "seed=c&variant=jijinuki&players=2"]
)
def test_every_language_fits_the_smallest_screens_in_every_phase(visit, query):
    page, checked = visit(query), set()

    def check():
        if (phase := settle(page)) not in checked:
            checked.add(phase)
            for language in CATALOGUES:
                choose(page, "lang", language)
                for size in SMALL[:2]:
                    resize(page, size)
                    assert page.evaluate(MISFITS) == [], (phase, language, size)
        return phase

    while check() != "over":
        step(page)
    page.click("#replay-open")
    assert check() == "replay"


def test_the_table_keeps_clear_of_the_system_bars(visit):
    page = visit(size=(844, 390))
    insets = {"top": 20, "left": 47, "right": 47, "bottom": 21}
    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    for node in page.locator("#screen :is(button, h2, .hand .card):visible").all():
        box = node.bounding_box()
        assert 47 <= box["x"] <= 844 - 47 - box["width"]
        assert 20 <= box["y"] <= 390 - 21 - box["height"]


def test_a_drawn_card_starts_from_its_slot_and_only_transforms_and_opacity_move(visit):
    page = visit("seed=golden", script=RECORD_MOTION)
    choose(page, "speed", "fast")
    back = page.locator(BACKS).nth(2)
    start = back.bounding_box()
    kept = page.locator("[data-seat=right] [data-slot='0']").element_handle()
    back.click(position={"x": 10, "y": 12})
    settle(page)
    motions = page.evaluate("motions")
    cover, taken = (motion for motion in motions if motion.get("mark") == "take")
    assert cover["keyframes"] == {"opacity": [1, 1]}
    hand = record.begin(Setup("golden")).state.hands
    assert (taken["seat"], taken["slot"]) == ("you", str(len(hand["you"])))
    assert taken["card"] == hand["left"][2]
    assert starts_at(taken) == pytest.approx(middle(start), abs=16)
    frames = [m["keyframes"] for m in motions]
    moved = {name for f in frames for one in (f if isinstance(f, list) else [f]) for name in one}
    assert moved == {"transform", "opacity", "offset", "easing"}
    assert kept.evaluate("node => node.isConnected")


def test_every_card_of_a_deal_comes_from_the_deck(visit):
    # Wide enough that no hand needs a second row, which would move the deck.
    page = visit("variant=animals-small", script=RECORD_MOTION, size=(1600, 900))
    choose(page, "speed", "fast")
    page.click("#new-game")
    settle(page)
    dealt = [m for m in page.evaluate("motions") if m["deck"] and type(m["keyframes"]) is list]
    assert len(dealt) == len(VARIANTS["animals-small"].deck)
    for motion in dealt:
        assert starts_at(motion) == pytest.approx(middle(motion["deck"]), abs=1)
    expect(page.locator("[data-deck]")).to_have_count(0)


def test_the_cards_that_the_pile_leaves_out_would_be_covered(visit):
    page = visit("seed=golden&variant=old-maid")
    places = page.locator("#pairs .card").evaluate_all("""(cards) => cards.map((card) => {
      const { rotate, translate, opacity } = getComputedStyle(card);
      return { place: rotate + translate, shown: opacity === "1" };
    })""")
    left_out = {card["place"] for card in places if not card["shown"]}
    assert left_out
    assert left_out <= {card["place"] for card in places if card["shown"]}


def test_a_back_swells_under_the_finger_and_is_drawn_when_the_finger_leaves(visit):
    page = visit("seed=golden", script=RECORD_MOTION, has_touch=True)
    choose(page, "speed", "fast")
    box, before = page.locator(BACKS).nth(1).bounding_box(), snapshot(page)
    finger = [{"x": box["x"] + 10, "y": box["y"] + 10}]
    touch = page.context.new_cdp_session(page)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": finger})
    page.wait_for_function("() => motions.length")
    touch.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    assert page.evaluate("motions.map(({ seat, slot }) => [seat, slot])") == [["left", "1"]]
    assert snapshot(page) == before
    page.touchscreen.tap(**finger[0])
    expect(page.locator("[data-event=draw][data-by=you]")).to_have_attribute("data-slot", "1")


def test_at_instant_speed_nothing_is_animated(visit):
    watch = """window.started = [];
      for (const type of ["animationstart", "transitionrun"]) addEventListener(type, (event) => {
        if (event.target.closest("#table")) started.push(event.animationName ?? event.propertyName);
      });"""
    page = visit("seed=golden", script=RECORD_MOTION + watch)
    finish(page)
    page.click("#new-game")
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
    assert page.evaluate("motions") == []


def test_turning_the_phone_or_hiding_the_tab_in_mid_move_does_no_harm(visit):
    page = visit("seed=golden")
    choose(page, "speed", "fast")
    page.locator(BACKS).first.click(position={"x": 10, "y": 12})
    page.wait_for_function("() => document.querySelector('[data-mark=pass]')")
    page.set_viewport_size({"width": 844, "height": 390})
    assert settle(page) == "your-turn"
    # A browser without a window never hides a tab, so the page is only told that it is hidden.
    page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    finish(page)
    assert len(snapshot(page)["history"]) == len(always_first(Setup("golden")).events) - 1


def test_sound_is_off_until_it_is_switched_on(visit):
    count_tones = """window.tones = 0; const start = OscillatorNode.prototype.start;
      OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };"""
    page = visit("seed=golden&variant=animals-small", script=count_tones, speed="fast")
    step(page)
    assert page.evaluate("tones") == 0
    page.get_by_role("switch", name="Sound").click()
    at_switch = page.evaluate("tones")
    step(page)
    assert page.evaluate("tones") > at_switch > 0
