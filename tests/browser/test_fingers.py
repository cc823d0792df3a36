"""Every press that a child means acts once, and none scrolls the page."""

from tests.support.browser import BACKS, from_menu, settle
from tests.support.page import PLAIN_TIMERS, Fingers, expect, middle, snapshot, your_draws

LONG_GAME = "seed=golden&variant=vieux-garcon"


def test_a_clumsy_touch_draws_the_card_that_was_pressed(visit):
    page = visit(LONG_GAME, has_touch=True, is_mobile=True)
    fingers, backs, expected = Fingers(page), page.locator(BACKS), []

    def check(*slots):
        expected.extend(slots)
        page.wait_for_function(
            "(n) => document.querySelectorAll('[data-event=draw][data-by=you]').length >= n",
            arg=len(expected),
        )
        assert (settle(page), your_draws(page), page.evaluate("scrollY")) == (
            "your-turn",
            expected,
            0,
        )

    for slot, resting_on in ((1, page.locator("#status")), (3, backs.nth(0))):
        fingers.down(0, *middle(resting_on))
        fingers.down(1, *middle(backs.nth(slot)))
        fingers.up(1)
        check(slot)
        fingers.up(0)
        check()
    for slot, way in ((2, (20, 0)), (0, (0, -20))):
        fingers.down(0, *middle(backs.nth(slot)))
        fingers.slide(0, *way)
        fingers.up(0)
        check(slot)

    x, y = middle(backs.nth(1))
    for end in (lambda: fingers.up(0), fingers.cancel):
        fingers.down(0, x, y)
        fingers.slide(0, 30, -150)
        page.wait_for_function(
            "(y) => document.querySelector('[data-pressed]').getBoundingClientRect().bottom < y - 50",
            arg=y,
        )
        end()
        expect(page.locator("[data-pressed]")).to_have_count(0)
        assert middle(backs.nth(1)) == (x, y)
        check()
    fingers.down(0, x, y)
    fingers.slide(0, 0, 200)
    fingers.up(0)
    check(1)


def test_every_button_forgives_a_slide_and_a_resting_finger(visit):
    page = visit(has_touch=True, is_mobile=True)
    fingers = Fingers(page)
    for selector in (
        "#bar [data-do=menu]",
        "#menu [data-do=settings]",
        "label:has([value=slow])",
        "#settings [data-do=close]",
    ):
        fingers.down(0, *middle(page.locator(selector)))
        fingers.slide(0, 0, 20)
        fingers.up(0)
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page.locator("[value=slow]")).to_be_checked()
    fingers.down(0, *middle(page.locator("#status")))
    fingers.down(1, *middle(page.locator("#sound")))
    fingers.up(1)
    expect(page.locator("#sound")).to_be_checked()


def test_a_double_click_a_double_tap_or_a_held_key_draws_one_card(visit):
    page = visit(LONG_GAME, has_touch=True)
    backs = page.locator(BACKS)
    page.mouse.dblclick(*middle(backs.first))
    settle(page)
    assert len(your_draws(page)) == 1
    devtools, (x, y) = page.context.new_cdp_session(page), middle(backs.first)
    now = page.evaluate("Date.now()") / 1000
    for beat in range(4):  # with their own times, however slow this machine is
        touch = (
            {"type": "touchEnd", "touchPoints": []}
            if beat % 2
            else {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
        )
        devtools.send("Input.dispatchTouchEvent", {**touch, "timestamp": now + beat * 0.07})
        settle(page)
    assert len(your_draws(page)) == 2
    backs.evaluate_all("backs => { backs[0].click(); backs[1].click(); }")
    settle(page)
    assert len(your_draws(page)) == 3
    backs.first.focus()
    for _ in range(4):
        page.keyboard.down("Enter")
        settle(page)
    assert len(your_draws(page)) == 4


def test_the_first_click_of_a_turn_counts_after_clicking_through_the_round(visit):
    page = visit(LONG_GAME, speed="fast")
    page.locator(BACKS).first.click()
    page.mouse.click(*middle(page.locator("#status")), click_count=2)
    settle(page)
    page.mouse.move(*middle(page.locator(BACKS).nth(2)))
    page.mouse.down(click_count=9)
    page.mouse.up(click_count=9)
    settle(page)
    assert your_draws(page) == [0, 2]


def test_tap_twice_draws_only_the_card_that_is_tapped_twice(visit):
    page = visit(LONG_GAME, has_touch=True)
    from_menu(page, "settings")
    page.get_by_label("Tap twice to draw").check()
    page.keyboard.press("Escape")
    for slot in (0, 2):
        page.locator(BACKS).nth(slot).tap()
        expect(page.locator("[data-mark=chosen]")).to_have_attribute("data-slot", str(slot))
    expect(page.locator("#status")).to_have_text("Tap it again to draw it.")
    page.locator(BACKS).nth(2).tap()
    expect(page.locator("[data-event=draw][data-by=you]")).to_have_attribute("data-slot", "2")
    settle(page)
    page.locator(BACKS).first.evaluate("back => back.click()")
    settle(page)
    assert your_draws(page) == [2, 0]


def test_a_character_a_card_and_a_pile_answer_a_touch_and_change_nothing(visit):
    watch = """window.answers = 0; const animate = Element.prototype.animate;
      Element.prototype.animate = function (...all) { answers++; return animate.apply(this, all); };"""
    page = visit("seed=golden", script=watch, has_touch=True)
    before = snapshot(page)
    for count, selector in enumerate(
        ("[data-seat=left] .portrait", "[data-seat=you] .card", "#pairs .card"), 1
    ):
        page.locator(selector).last.tap()
        page.wait_for_function("(count) => answers === count", arg=count)
    assert snapshot(page) == before


def test_a_tap_or_a_second_finger_shows_no_hand(visit):
    watch = """window.shown = new Set(); new MutationObserver(() => {
      for (const card of document.querySelectorAll("[data-seat] [data-card]")) shown.add(card.closest("[data-seat]").dataset.seat);
    }).observe(document, { subtree: true, childList: true });"""
    page = visit(
        "players=3&device=flat&seed=a", has_touch=True, script=watch + PLAIN_TIMERS, private=True
    )
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    fingers = Fingers(page)
    you, left, right = (
        middle(page.locator(f"[data-seat={s}] [data-peek]")) for s in ("you", "left", "right")
    )
    fingers.down(0, *left)
    page.clock.run_for(90)
    fingers.up(0)
    fingers.down(0, *you)
    page.clock.run_for(1000)
    fingers.down(1, *right)
    page.clock.run_for(1000)
    fingers.up(1)
    expect(page.locator("[data-seat=you] [data-card]").first).to_be_visible()
    assert page.evaluate("[...shown]") == ["you"]
