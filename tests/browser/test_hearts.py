"""Hearts in the real page: by touch on a small phone, by keys, with several people, and shared."""

from game.engine import record
from tests.games.hearts.deals import setup
from tests.support.audits import AUDIT, AXE
from tests.support.browser import attempts, settle
from tests.support.embedding import frame_of
from tests.support.page import LISTENER, PLAY_AT_RANDOM, announced, expect, reload, resize, snapshot

HAND = "[data-place=bottom] [data-card]"
SIZES = [(320, 568), (390, 844), (568, 320), (820, 1180), (1280, 720)]
# For each card, the middle of its corner, if a square of this size there is all its own.
CORNERS = """(cards, size) => cards.map((card) => {
  const { x, y } = card.getBoundingClientRect();
  const edges = [5, size - 3];
  const isOwn = (dx, dy) => document.elementFromPoint(x + dx, y + dy) === card;
  return edges.every((dx) => edges.every((dy) => isOwn(dx, dy))) && [x + size / 2, y + size / 2];
})"""
# A long scorepad scrolls, but its names, its latest deal and its totals stay in view.
CUT_OFF = """() => [...document.querySelectorAll(`#table :is(button, h2, .card, .points, .sign,
    thead th, tbody tr:last-child, tfoot td)`)]
  .filter((node) => {
    const box = node.getBoundingClientRect();
    const room = node.closest(".sheet, #table").getBoundingClientRect();
    const beyond = [room.x - box.x, room.y - box.y, box.right - room.right, box.bottom - room.bottom];
    return node.checkVisibility() && Math.max(...beyond) > 1;
  }).map((node) => node.ariaLabel ?? node.textContent)"""

# Alt+R while the cards fly. A key from outside the page could come too late.
PASS_AND_REPEAT = """async () => {
  document.querySelector("[data-move=pass]").click();
  while (!document.querySelector("[data-event=pass]")) await new Promise(requestAnimationFrame);
  const keys = { key: "r", code: "KeyR", altKey: true, bubbles: true };
  document.body.dispatchEvent(new KeyboardEvent("keydown", keys));
  return document.querySelector("#notice p").textContent;
}"""


def cards(page, selector):
    return page.locator(selector).evaluate_all("all => all.map((card) => card.dataset.card)")


def tap(page, selector):
    corner = page.locator(selector).evaluate_all(CORNERS, 38)[0]
    # Two touches in quick succession on one spot would be a double tap.
    page.wait_for_function("performance.now() > (window.lastTap ?? 0) + 300")
    page.touchscreen.tap(*corner)
    page.evaluate("window.lastTap = performance.now()")
    settle(page)


def faults(page):
    """A card's corner is a sign: "Q" need not be part of the name "queen of spades"."""
    found = page.evaluate(AUDIT)
    return [
        one for one in found if one[0] != "label-content-name-mismatch" or "card face" not in one[1]
    ]


def play_until(page, selector):
    for _ in attempts(f"{selector} never appears", 70):
        if page.locator(selector).count():
            return
        page.evaluate(PLAY_AT_RANDOM, 1)


def check_sizes(page, *, has_hand=False):
    for size in reversed(SIZES):
        resize(page, size)
        assert page.evaluate(CUT_OFF) == [], size
        assert not has_hand or all(page.locator(HAND).evaluate_all(CORNERS, 38)), size


def test_a_deal_by_touch_on_a_small_phone_with_reloads_in_the_pass_and_in_a_trick(visit):
    page = visit("game=hearts&seed=touch&lang=de", has_touch=True)
    game = record.begin(setup("touch"))
    dealt = game.deal.hands["you"]
    assert tuple(cards(page, HAND)) == dealt
    check_sizes(page, has_hand=True)
    tap(page, f"[data-card='{dealt[5]}']")
    assert tuple(reload(page)["hands"]["you"]) == dealt
    assert cards(page, f"{HAND}[aria-pressed=true]") == [dealt[5]]
    tap(page, f"[data-card='{dealt[5]}']")
    for card in (*dealt[:4], dealt[1], dealt[3]):  # the fourth is refused, until one goes back
        tap(page, f"[data-card='{card}']")
    assert cards(page, f"{HAND}[aria-pressed=true]") == [dealt[0], dealt[2], dealt[3]]
    page.tap("[data-move=pass]")
    expect(page.locator("[data-new]")).to_have_count(3)
    assert not {dealt[0], dealt[2], dealt[3]} & set(cards(page, HAND))
    check_sizes(page, has_hand=True)

    before, trick = snapshot(page), cards(page, "[data-zone=trick] [data-card]")
    assert trick[0] == "2C"
    tap(page, f"{HAND}:not([data-move])")
    expect(page.locator("#status")).to_have_text("Du hast Kreuz und musst bedienen")
    assert snapshot(page) == before == reload(page)
    assert cards(page, "[data-zone=trick] [data-card]") == trick
    page.tap("#ask-hint")
    (hinted,) = cards(page, "[data-hint]")
    tap(page, "[data-hint]")
    expect(page.locator("[data-event=play][data-by=you]")).to_have_attribute("data-cards", hinted)
    page.tap("#last-trick")
    assert cards(page, "[data-zone=last-trick] [data-card]")[: len(trick) + 1] == [*trick, hinted]

    play_until(page, "[data-move=next]")
    check_sizes(page)
    scores = [int(cell) for cell in page.locator(".sheet b").all_inner_texts()]
    assert sum(scores) in (26, 78)
    page.tap("#all-hands")
    assert {seat: tuple(hand) for seat, hand in snapshot(page)["hands"].items()} == game.deal.hands
    check_sizes(page)


def test_a_deal_by_keys_is_announced_and_passes_axe_and_the_next_is_sent_to_a_friend(visit):
    page = visit("game=hearts&seed=keys", script=LISTENER + AXE.read_text("utf-8"))
    for key in ("Enter", "ArrowRight", "Space", "ArrowRight", "Enter", "End"):
        page.keyboard.press(key)
    expect(page.locator("[data-move=pass]")).to_be_focused()
    assert faults(page) == []
    for turn in attempts("The deal does not end.", 15):
        page.keyboard.press("Enter")
        settle(page)
        if page.locator("[data-move=next]").count():
            break
        expect(page.locator("[data-move=play]:focus")).to_have_count(1)
        assert turn != 5 or faults(page) == []
    expect(page.locator("[data-move=next]")).to_be_focused()
    assert faults(page) == []
    heard = " ".join(announced(page))
    lines = page.locator("#history > li").all_text_contents()
    assert len(lines) >= 4 + 1 + 52 + 13
    assert [line for line in lines if line not in heard] == []

    page.keyboard.press("Enter")
    settle(page)
    second = cards(page, HAND)
    play_until(page, "[data-move=next]")
    page.click("#actions [data-do=share]")
    page.click("[data-do=share-deal]")
    expect(page.locator("#share-link")).to_be_visible()
    page.goto(page.input_value("#share-link") + "&speed=instant")
    settle(page)
    assert cards(page, HAND) == second
    expect(page.locator("[data-zone=passing] button")).to_have_text("Pass right")


def test_the_curtain_falls_between_people_and_all_pass_before_anyone_sees(visit):
    page, hands = visit("game=hearts&seed=two&players=2"), record.begin(setup("two")).deal.hands
    for seat in ("you", "left"):
        assert (settle(page), cards(page, "#table [data-card]")) == ("handover", [])
        assert " of " not in page.locator("#history").text_content()
        page.locator("#continue").press("Enter")
        settle(page)
        assert tuple(cards(page, "#table [data-card]")) == hands[seat]
        for card in hands[seat][:3]:
            page.locator(f"[data-card='{card}']").press("Enter")
        page.locator("[data-move=pass]").press("Enter")
        if seat == "you":  # in the midst of the pass
            assert reload(page)["phase"] == "handover"
    settle(page)
    assert [line["event"] for line in snapshot(page)["history"]][:4] == ["pass"] * 4


def test_moves_that_are_told_again_leave_with_their_person(visit):
    page = visit("game=hearts&seed=two&players=2&speed=normal")
    page.locator("#continue").press("Enter")
    settle(page)
    for card in cards(page, HAND)[:3]:
        page.locator(f"[data-card='{card}']").press("Enter")
    assert " of " in page.evaluate(PASS_AND_REPEAT)
    assert settle(page) == "handover"
    assert page.locator("#notice p").text_content() == ""


def test_a_match_in_a_frame_tells_its_result_once(new_page, host, embed):
    page = new_page()
    (frame,) = embed(page, frame_of(host, "game=hearts&house=short&level=easy"))
    assert frame.evaluate(CUT_OFF) == []
    assert frame.evaluate(PLAY_AT_RANDOM, 2000) == "over"
    assert frame.evaluate(CUT_OFF) == []
    page.wait_for_function("messages.length > 1")
    _, told = page.evaluate("messages")
    shown = {
        seat: frame.get_attribute(f"[data-seat={seat}]", "data-score") for seat in told["scores"]
    }
    assert {seat: str(score) for seat, score in told["scores"].items()} == shown
    assert (told["game"], told["winners"]) == ("hearts", [min(shown, key=told["scores"].get)])
    assert max(told["scores"].values()) >= 50
