"""What browsers do not promise: speech, sound, a wake lock, storage, and a pointer that can hold."""

import pytest

from game.engine import record
from game.engine.rules import Setup
from tests.support.browser import finish, settle, step
from tests.support.page import (
    LISTENER,
    announced,
    choose,
    expect,
    middle,
    press,
    reload,
    snapshot,
    your_draws,
)
from tests.support.stand_ins import VOICES

# In the order of an iPhone, with an Android's codes after them.
PHONE = """window.localVoices = [
    voice("en-US", "com.apple.speech.synthesis.voice.Albert"), voice("en-US", "Bad News"),
    voice("en-US", "com.apple.eloquence.en-US.Eddy"), voice("", "Nameless"),
    voice("en-US", "com.apple.voice.compact.en-US.Samantha"),
    voice("swa-KEN-f00", "Swahili"), voice("swe-SWE-f00", "Swedish"),
  ];
  navigator.audioSession = { type: "auto" };"""
# As in Safari, the lock is refused until the page has been touched.
SHY_WAKE_LOCK = """window.asked = [];
  addEventListener("pointerup", () => { window.touched = true; }, true);
  if (navigator.wakeLock) navigator.wakeLock.request = async () => {
    asked.push(window.touched ? "granted" : "refused");
    if (!window.touched) throw new DOMException("", "NotAllowedError");
    return (window.lock = { released: false, release() {} });
  };"""
COUNT_PERSIST = """window.asked = 0;
  if (navigator.storage) navigator.storage.persist = async () => (asked++, false);"""
FIREFOX = (
    "Object.defineProperty(navigator, 'userAgent', { value: 'Gecko/20100101 Firefox/153.0' });"
)
# What Chromium sends for the default action of TalkBack, NVDA or JAWS.
DEFAULT_ACTION = """(node) => {
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
    node.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerId: 1, pointerType: "mouse" }));
  }
}"""


def voice_over(page, selector):
    """Its double tap is a touch with no size and no force."""
    x, y = middle(page.locator(selector))
    point = {"x": x, "y": y, "radiusX": 0.17, "radiusY": 0.17, "force": 0}
    devtools = page.context.new_cdp_session(page)
    now = page.evaluate(
        "Date.now() / 1000 + (window.taps = (window.taps ?? 0) + 1)"
    )  # no double tap
    for kind, points in (("touchStart", [point]), ("touchEnd", [])):
        touch = {"type": kind, "touchPoints": points, "timestamp": now}
        devtools.send("Input.dispatchTouchEvent", touch)


def talk_back(page, selector):
    page.locator(selector).evaluate(DEFAULT_ACTION)


@pytest.mark.parametrize(
    ("language", "voice"), [("en", "com.apple.voice.compact.en-US.Samantha"), ("sv", "Swedish")]
)
def test_little_ones_is_heard_from_its_first_prompt_in_a_proper_voice(visit, language, voice):
    page = visit(f"lang={language}", script=VOICES + PHONE, has_touch=True)
    assert page.evaluate("navigator.audioSession.type") == "auto"
    page.tap("#small")
    settle(page)
    assert page.evaluate("spoken") == [[page.inner_text("#status"), voice]]
    assert page.evaluate("navigator.audioSession.type") == "playback"
    press(page, "#grown-up")
    assert page.evaluate("navigator.audioSession.type") == "auto"


def test_a_screen_reader_peeks_and_leaves_little_ones_where_a_tap_does_neither(visit):
    page = visit("players=4&device=flat&seed=a", has_touch=True, size=(1024, 768), script=LISTENER)
    hand = list(record.begin(Setup("a", players=4, seats=4)).state.hands["right"])
    peek, faces = "[data-seat=right] [data-peek]", page.locator("[data-seat] [data-card]")
    page.tap(peek)
    expect(faces).to_have_count(0)
    for click in (voice_over, talk_back, press):
        click(page, peek)
        expect(faces).to_have_count(len(hand))
        assert snapshot(page)["hands"]["right"] == hand
        assert len(announced(page)[-1].split(", ")) == len(hand)
        click(page, peek)
        expect(faces).to_have_count(0)
    press(page, peek)
    step(page)
    expect(faces).to_have_count(0)
    for click in (voice_over, talk_back):
        press(page, "#small")
        settle(page)
        page.tap("#grown-up")
        assert "small=1" in page.url
        click(page, "#grown-up")
        expect(page.locator("#grown-up")).to_be_hidden()


def test_a_wake_lock_that_was_refused_or_taken_is_asked_for_on_the_next_tap(visit):
    page = visit("players=2&device=flat", script=SHY_WAKE_LOCK)
    assert "screen-wake-lock" in page.input_value("#snippet")
    page.wait_for_function("() => asked.length")
    page.click("#heading")
    page.wait_for_function("() => window.lock")
    page.click("#heading")
    page.evaluate("lock.released = true")
    page.click("#heading")
    page.wait_for_function("() => !lock.released")
    assert page.evaluate("asked") == ["refused", "granted", "granted"]


@pytest.mark.parametrize("prompts", [False, True])
def test_storage_is_made_persistent_with_the_first_result_and_a_prompt_is_explained(visit, prompts):
    page = visit("variant=vieux-garcon", script=COUNT_PERSIST + (FIREFOX if prompts else ""))
    assert page.evaluate("navigator.storage.persisted().then(() => asked)") == 0
    finish(page)
    page.wait_for_function("() => asked")
    assert ("asks about storage" in page.text_content("#notice")) == prompts
    visit("variant=animals-small", page)
    finish(page)
    assert page.evaluate("navigator.storage.persisted().then(() => asked)") == (not prompts)


@pytest.mark.cold(unpacked=True)
def test_two_copies_on_one_origin_keep_their_own_game_and_language(visit, host, files):
    host.files = files | {f"fork/{name}": content for name, content in files.items()}
    page = visit()
    choose(page, "lang", "de")
    step(page)
    game, fork = snapshot(page), page.context.new_page()
    fork.goto(f"{host.url}fork/index.html?speed=instant")
    settle(fork)
    assert (fork.title(), your_draws(fork)) == ("Black Peter", [])
    choose(fork, "lang", "sv")
    step(fork)
    assert snapshot(page) == game == reload(page)
    assert page.title() == "Schwarzer Peter"
    reload(fork)
    assert (fork.evaluate("blackPeter.language"), your_draws(fork)) == ("sv", [0])
