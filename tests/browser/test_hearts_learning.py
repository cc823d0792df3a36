"""What makes a better player of Hearts, in the real page: take-back, scorepad, par and review."""

import pytest

from tests.support.audits import AUDIT, AXE
from tests.support.browser import attempts, settle
from tests.support.embedding import frame_of
from tests.support.page import LISTENER, PLAY_AT_RANDOM, announced, expect, reload, snapshot

FOLLOW_HINT = """() => {
  const find = (selector) => document.querySelector(selector);
  find("#ask-hint").click();
  const cards = [...document.querySelectorAll("[data-hint]")].map((card) => card.dataset.card);
  for (const card of cards) find(`[data-card="${card}"]`).click();
  find("[data-move=pass]")?.click();
}"""
STORED = "JSON.stringify(Object.entries(localStorage).sort())"


def pad(page):
    rows = page.locator("[data-zone=sheet] [data-deal]")
    return rows.evaluate_all("rows => rows.map(({ dataset }) => [dataset.deal, dataset.points])")


def faults(page):
    """A card's corner is a sign: "Q" need not be part of the name "queen of spades"."""
    return [one for one in page.evaluate(AUDIT) if "card face" not in one[1]]


def finish_deal(page):
    for _ in attempts("The deal does not end.", 70):
        if page.locator("#review, #leave-try.primary").count():
            return
        page.evaluate(PLAY_AT_RANDOM, 1)


def press(page, selector):
    page.locator(selector).press("Enter")
    return settle(page)


@pytest.mark.long
def test_following_every_hint_in_the_days_deal_scores_par_and_shares_that(visit):
    page = visit("game=hearts&day=2027-02-14")
    expect(page.locator("#level-name")).to_have_text("Hard")
    dealt = snapshot(page)
    for _ in attempts("Nothing is passed."):
        if page.locator("#take-back:enabled").count():
            break
        page.evaluate(PLAY_AT_RANDOM, 1)
    press(page, "#take-back")
    assert snapshot(page) == dealt
    for hints in attempts("The deal does not end.", 15):
        page.evaluate(FOLLOW_HINT)
        if settle(page) == "over":
            asked = hints + 1
            break
    points = page.get_attribute("[data-seat=you]", "data-score")
    expect(page.locator("#par")).to_have_attribute("data-points", points)
    assert reload(page)["phase"] == "over"
    page.click("#share-open")
    expect(page.locator("#share-outcome")).to_contain_text(
        f"Par {points} · {asked} hints · 1 take-back"
    )


def test_the_scorepad_and_the_review_by_keys_and_a_try_that_counts_nowhere(visit):
    page = visit("game=hearts&seed=careless", script=LISTENER + AXE.read_text("utf-8"))
    finish_deal(page)
    (first,) = pad(page)
    press(page, "[data-move=next]")
    press(page, "#open-scorepad")
    assert (pad(page), faults(page)) == ([first], [])
    page.keyboard.press("Escape")
    expect(page.locator("[data-zone=sheet]")).to_have_count(0)
    finish_deal(page)
    expect(page.locator("#par")).to_be_visible()
    sheet, stored = pad(page), page.evaluate(STORED)
    assert (sheet[0], sheet[1][0]) == (first, "2")

    assert press(page, "#review") == "replay"
    expect(page.locator("#review-forward")).to_be_focused()
    expect(page.locator("[data-seat] [data-card]")).to_have_count(52)
    page.keyboard.press("Enter")
    expect(page.locator("[data-zone=trick] [data-card]").first).to_have_attribute("data-card", "2C")
    press(page, "#review-tip")
    hinted = page.locator("[data-hint]").first.get_attribute("data-card")
    assert page.text_content("#hint") in " ".join(announced(page))
    assert faults(page) == []

    assert press(page, "#review-try") == "your-turn"
    expect(page.locator("[data-seat]:not([data-seat=you]) [data-card]")).to_have_count(0)
    press(page, f"[data-card='{hinted}'][data-move]")
    finish_deal(page)
    expect(page.locator("#status")).to_contain_text("This way")
    expect(page.locator("#leave-try")).to_be_focused()
    press(page, "#leave-try")
    assert press(page, "#review-close") == "your-turn"
    assert (pad(page), page.evaluate(STORED)) == (sheet, stored)


@pytest.mark.long
def test_a_try_in_a_frame_sends_no_second_result(new_page, host, embed):
    page = new_page()
    (frame,) = embed(page, frame_of(host, "game=hearts&house=single&level=easy"))
    assert frame.evaluate(PLAY_AT_RANDOM, 2000) == "over"
    frame.click("#review")
    frame.click("#review-try")
    finish_deal(frame)
    frame.click("#leave-try")
    frame.click("#review-close")
    expect(frame.locator("#par")).to_be_visible()
    assert [message["type"] for message in page.evaluate("messages")] == ["ready", "game-over"]


@pytest.mark.long
def test_last_card_has_the_same_scorepad(visit):
    page = visit("game=last-card&house=match&seed=pad&seats=2")
    for _ in attempts("The deal does not end."):
        if page.locator("[data-move=next]").count():
            break
        page.evaluate(PLAY_AT_RANDOM, 1)
    scores = [page.get_attribute(f"[data-seat={seat}]", "data-score") for seat in ("you", "left")]
    assert pad(page) == [["1", " ".join(scores)]]
    press(page, "[data-move=next]")
    reload(page)
    page.click("#open-scorepad")
    assert pad(page) == [["1", " ".join(scores)]]
