"""Pairs found by hand, and the table for small children."""

from random import Random

import pytest

from game.engine.cards import ANIMALS
from game.engine.rules import Setup
from tests.support.browser import attempts, finish, first_pair, from_menu, settle, step, turns
from tests.support.page import (
    PLAIN_TIMERS,
    PLAY_AT_RANDOM,
    Fingers,
    choose,
    expect,
    middle,
    reload,
    snapshot,
    stored,
)
from tests.support.samples import always_first
from tests.support.stand_ins import VOICES

PLAY_CARDS_FIRST = """async () => {
  const table = document.querySelector("#table");
  while (table.dataset.phase != "over") {
    const moves = ["[data-move=play]", "[data-move]:not([data-move=call])"];
    moves.map((move) => document.querySelector(move)).find(Boolean)?.click();
    await new Promise((done) => setTimeout(done, 5));
  }
}"""


def card(page, name):
    return page.locator(f"[data-seat] [data-card='{name}']")


def test_pairs_are_found_by_taps_and_keys_and_the_game_stays_the_same(visit):
    page = visit("seed=golden&variant=numbers&pairs=manual&seats=2")
    one, other = first_pair(page)
    wrong = next(name for name in snapshot(page)["hands"]["you"] if name not in (one, other))
    before = snapshot(page)
    card(page, one).click()
    expect(card(page, one)).to_have_attribute("aria-pressed", "true")
    card(page, wrong).click()
    expect(page.locator("[aria-pressed=true]")).to_have_count(0)
    assert snapshot(page) == before
    for name in (other, one):
        card(page, name).press("Enter")
    expect(page.locator("[data-event=pair][data-by=you]")).to_have_attribute(
        "data-cards", " ".join(sorted((one, other)))
    )
    settle(page)
    assert snapshot(page) == reload(page)
    finish(page)
    draws = [
        (line["by"], int(line["slot"]))
        for line in snapshot(page)["history"]
        if line["event"] == "draw"
    ]
    auto = always_first(Setup("golden", "numbers", seats=2))
    assert draws == [(e.by, e.slot) for e in auto.events if hasattr(e, "giver")]


def test_the_pair_stirs_after_five_idle_seconds_and_later_the_finger_points(visit):
    page = visit("seed=golden&variant=animals-small", script=PLAIN_TIMERS, private=True)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    choose(page, "pairs", "manual")
    for _ in attempts("No deal had a pair for you.", 30):
        if settle_by_clock(page) == "pairing":
            break
        page.evaluate("document.querySelector('#new-game').click()")
    assert stored(page, "choices:peter")["pairs"] == "manual"
    stirring = page.locator("[data-mark=stir]")
    page.clock.run_for(4000)
    expect(stirring).to_have_count(0)
    page.clock.run_for(1100)
    expect(stirring).to_have_count(2)
    expect(page.locator("#prop-finger")).to_be_hidden()
    page.clock.run_for(4100)
    expect(page.locator("#prop-finger")).to_be_visible()


def settle_by_clock(page):
    for _ in attempts("The table stays busy."):
        if (phase := snapshot(page)["phase"]) != "busy":
            break
        page.clock.run_for(20)
    return phase


def wait_for_finger(page):
    for _ in attempts("The finger does not point.", 50):
        if page.locator("#prop-finger").is_visible():
            break
        page.clock.run_for(2600)
    return middle(page.locator("#prop-finger"))


def test_a_child_who_follows_the_finger_plays_two_games_and_cannot_leave(visit):
    page = visit(
        "variant=jack", script=PLAIN_TIMERS + VOICES, has_touch=True, is_mobile=True, private=True
    )
    step(page)
    own, settings, dice = snapshot(page), stored(page, "settings"), Random(1)
    page.clock.install()
    page.get_by_role("button", name="Little ones").tap()
    settle(page)
    assert page.evaluate("spoken") == []
    page.evaluate("localVoices = [voice('en-US', 'Samantha')]")
    for _ in range(2):
        for _ in turns(page):
            page.touchscreen.tap(
                dice.uniform(0, 390), dice.choice([dice.uniform(60, 250), dice.uniform(780, 844)])
            )
            x, y = wait_for_finger(page)
            page.touchscreen.tap(x, y + 45)
        expect(page.locator("#screen button:visible")).to_have_count(9)  # 2 games and 5 decks
        page.clock.run_for(1000)
        page.locator("#play-again").tap()
    assert (page.url.count("small=1"), stored(page, "settings")) == (1, settings)
    spoken = page.evaluate("spoken")
    assert {"Find a pair!", "Take one from Leo!"} <= {words for words, _ in spoken}
    assert set(ANIMALS) & {words for words, _ in spoken}
    assert {name for _, name in spoken} == {"Samantha"}
    fingers = Fingers(page)
    fingers.down(0, *middle(page.locator("#grown-up")))
    expect(page.locator("#grown-up")).to_be_hidden()
    fingers.up(0)
    assert snapshot(page) == own
    page.locator("#small").press("Enter")
    page.locator("#grown-up").press("Enter")
    assert snapshot(page) == own


@pytest.mark.long
def test_two_children_play_an_evening_with_open_hands_and_one_of_them_is_helped(visit):
    page = visit("game=mau-mau&players=2&seats=2", script=PLAIN_TIMERS + VOICES, private=True)
    page.evaluate("localVoices = [voice('en-US', 'Samantha')]")
    from_menu(page, "players")
    page.locator("#helped").get_by_label("Player 2").check()
    page.get_by_label("An evening").check()
    page.get_by_label("face up").check()
    page.click("#sit-down")
    assert settle(page) == "your-turn"
    expect(page.locator("[data-seat] .back")).to_have_count(0)
    for _ in turns(page):
        turn = page.locator("#table").get_attribute("data-turn")
        expect(page.locator("[data-place=bottom]")).to_have_attribute("data-seat", turn)
        if turn == "left":
            break
        page.evaluate(PLAY_AT_RANDOM, 1)
    expect(page.locator("#prop-finger")).to_be_visible()
    page.evaluate(PLAY_CARDS_FIRST)
    spoken = {words for words, _ in page.evaluate("spoken")}
    assert "Your turn, Leo!" in spoken
    assert "Your turn, Player 1!" not in spoken
    expect(page.locator("[data-event=forgot][data-by=left]")).to_have_count(0)
    expect(page.locator("#next-games button")).to_have_count(4)
    page.locator("#next-games").get_by_role("button", name="Last Card").press("Enter")
    expect(page.locator("#table")).to_have_attribute("data-game", "last-card")
    expect(page.locator("#evening-game")).to_have_text("Game 2 of 5")
    assert settle(page) == "your-turn"
    expect(page.locator(".stars:visible")).to_have_text(["1"])
