"""Find the Pairs, by finger, key and ear, alone, in a class and for small children."""

from itertools import combinations

from game.decks import Deck
from game.games.memory.rules import belong_together
from game.player import links
from tests.support.audits import AUDIT, AXE
from tests.support.browser import open_ways, settle, step, turns
from tests.support.embedding import frame_of
from tests.support.page import (
    LISTENER,
    Fingers,
    announced,
    expect,
    middle,
    reload,
    resize,
    saved_game,
    snapshot,
)
from tests.support.stand_ins import VOICES

SCREENS = ((320, 568), (390, 844), (568, 320), (820, 1180), (1280, 720))
PAIRS = (
    *(("sunflower seed", "Sonnenblumenkernbrot"), ("internationalisation", "Weltweitmachung")),
    *(("speed", "Geschwindigkeit"), ("owl", "Eule"), ("squirrel", "Eichhörnchen")),
    *(("hen", "Huhn"), ("bee", "Biene"), ("washing machine", "Waschmaschinenpulver")),
)
DECK = links.deck_fragment(Deck(PAIRS, "Week 1", ("en", "de")))
UP = "[data-zone=grid] [data-card]"
MOST_UP = f"""window.mostUp = 0;
new MutationObserver(() => mostUp = Math.max(mostUp, document.querySelectorAll("{UP}").length))
  .observe(document, {{ subtree: true, attributes: true, childList: true }});"""
BOXES = "all => all.map((card) => card.getBoundingClientRect().toJSON())"
CLICKS = "slots => slots.forEach((n) => document.querySelector(`[data-zone=grid] [data-slot='${n}']`).click())"
# The size of the type, and whether all of it is on the card.
TYPE = """(card) => {
  const text = card.querySelector(".writing > span"), inner = text.getBoundingClientRect();
  const fits = inner.height <= card.getBoundingClientRect().height && text.scrollWidth <= card.offsetWidth;
  return [parseFloat(getComputedStyle(text).fontSize), fits];
}"""
# With an iPhone's audio session, so that one page shows both.
ANDROID = """Object.defineProperty(navigator, "userAgent", { value: `${navigator.userAgent} Android` });
  navigator.audioSession = { type: "auto" };"""


def pairs_on(page):
    grid = saved_game(page).state.grid
    slots = combinations(range(len(grid)), 2)
    return [(one, other) for one, other in slots if belong_together(grid[one], grid[other])]


def card(page, slot):
    return page.locator(f"[data-zone=grid] [data-slot='{slot}']")


def turn_up(page, *slots):
    """All in one task, faster than any finger."""
    page.evaluate(CLICKS, slots)
    return settle(page)


def flips(page):
    return [int(move.what[0]) for move in saved_game(page).actions if move.by == "you"]


def test_fast_fingers_lose_no_tap_and_a_miss_leaves_no_trace(visit):
    page = visit(
        "game=memory&seats=1&seed=a", speed="slow", script=MOST_UP + LISTENER, has_touch=True
    )
    (a, a2), (b, b2), (c, c2), (d, _), *_ = pairs_on(page)
    fingers, points = Fingers(page), {n: middle(card(page, n)) for n in range(16)}
    # Two of the taps are on a card that is up.
    for slot in (a, a, b, b, c, d, a, a2, b, b2, c2, d):
        fingers.down(0, *points[slot])
        fingers.up(0)
    expect(page.locator("#history li")).to_have_count(5)
    expect(page.locator(UP)).to_have_count(2)
    missed = [saved_game(page).state.grid[slot].partition("-")[0] for slot in (c, d)]
    settle(page)
    assert (flips(page), page.evaluate("mostUp")) == ([a, b, c, d, a, a2, b, b2, c2, d], 2)
    assert f"You turn up row {d // 4 + 1}, column {d % 4 + 1}: {missed[1]}" in announced(page)
    shown = page.inner_html("#screen") + page.inner_html("#history")
    assert [name for name in missed if name in shown] == []
    assert snapshot(page)["history"][0] == {"event": "miss", "by": "you", "slots": f"{a} {b}"}


def test_keys_walk_the_grid_and_keep_their_place_through_a_computers_turn(visit):
    page = visit("game=memory&seed=a&level=easy", speed="fast", script=AXE.read_text("utf-8"))
    assert (5, 6) not in pairs_on(page)
    for key in ("ArrowDown", "ArrowRight", "Enter", "ArrowRight"):
        page.keyboard.press(key)
    expect(card(page, 6)).to_be_focused()
    expect(card(page, 6)).to_have_accessible_name("row 2, column 3")
    settle(page)
    assert page.evaluate(AUDIT) == []
    page.keyboard.press("Space")
    page.keyboard.press("ArrowUp")
    settle(page)
    assert (flips(page), saved_game(page).actions[2].by) == ([5, 6], "left")
    expect(card(page, 2)).to_be_focused()


def test_the_grid_keeps_its_arrangement_on_every_screen_and_after_a_reload(visit):
    def arrangement():
        boxes = page.locator("[data-zone=grid] [data-slot]").evaluate_all(BOXES)
        width, height = page.viewport_size.values()
        assert all(b["x"] >= 0 and b["right"] <= width and b["bottom"] <= height for b in boxes)
        across, down = (sorted({round(box[way]) for box in boxes}) for way in "xy")
        return [(across.index(round(box["x"])), down.index(round(box["y"]))) for box in boxes]

    page = visit("game=memory&seats=6&size=12", has_touch=True)
    first = arrangement()
    assert (len(first), card(page, 0).bounding_box()["width"] >= 64) == (24, True)
    for size in SCREENS:
        resize(page, size)
        assert arrangement() == first
    reload(page)
    assert arrangement() == first


def test_words_of_twenty_letters_fit_at_12_pixels(visit):
    page = visit(f"game=memory&seats=2{DECK}", has_touch=True)
    page.evaluate("document.fonts.ready")
    grid = saved_game(page).state.grid
    for pair in pairs_on(page):
        longer = max(pair, key=lambda n: len(PAIRS[int(grid[n][1]) - 1][int(grid[n][-1]) - 1]))
        turn_up(page, longer)
        for size in SCREENS[:3]:
            resize(page, size)
            pixels, fits = page.locator(UP).evaluate(TYPE)
            assert (pixels >= 12, fits) == (True, True), (grid[longer], size, pixels)
        turn_up(page, sum(pair) - longer)


def test_a_pupil_hears_the_words_hands_in_the_result_and_practises(new_page, host, embed):
    page = new_page(script=VOICES + ANDROID + AXE.read_text("utf-8"), size=(800, 700))
    markup = frame_of(host, f"game=memory&seats=1&size=4{DECK}", 'allow="clipboard-write"')
    (frame,) = embed(page, markup)
    frame.evaluate(
        "localVoices = [voice('en_GB', 'Daniel'), voice('de_CH', 'Urs'), voice('de_DE', 'Anna')]"
    )
    assert frame.evaluate("navigator.audioSession.type") == "playback"
    expect(frame.locator("#notice p")).to_contain_text("may have no voice for German")
    frame.click("#accept")
    grid, pairs = saved_game(frame).state.grid, pairs_on(frame)
    (a, a2), (b, b2), *_ = pairs
    hard = PAIRS[int(grid[a][1]) - 1]
    for slot in (a, b, a2, b2):
        card(frame, slot).click()
        settle(frame)
        if slot in (a, a2):
            language = ("en", "de")[int(grid[slot][-1]) - 1]
            expect(card(frame, slot)).to_have_attribute("lang", language)
    assert sorted(frame.evaluate("spoken")) == sorted([[hard[0], "Daniel"], [hard[1], "Anna"]])
    frame.click("#sound")
    assert turn_up(frame, *sum(pairs, ())) == "over"
    assert len(frame.evaluate("spoken")) == 2
    expect(frame.locator("#status")).to_have_text("All pairs in 6 turns!")
    expect(frame.locator("#hint")).to_have_text(
        "Your best: 6. Perfect memory needs 5.9 on average."
    )
    review = frame.locator("[data-zone=review] [data-card]").all_text_contents()
    assert (len(review), tuple(review[:2])) == (8, hard)
    assert frame.evaluate(AUDIT) == []
    page.wait_for_function("() => messages.length == 2")
    message = page.evaluate("messages[1]")
    assert (message["game"], message["turns"], message["missed"]) == ("memory", 6, [list(hard)])
    frame.click("#copy-result")
    assert frame.input_value("#result-text").endswith(f"{hard[0]} = {hard[1]} (missed once)")
    frame.click("#result [data-do=close]")
    frame.locator("#practise").press("Enter")
    settle(frame)
    assert (len(saved_game(frame).state.grid), grid[a] in saved_game(frame).state.grid) == (6, True)
    turn_up(frame, *sum(pairs_on(frame), ()))
    frame.click("#copy-result")
    _, whole, practice = frame.input_value("#result-text").split("\n\n")
    assert ("Turns: 6" in whole, "Turns: 3" in practice) == (True, True)
    frame.click("#result [data-do=close]")
    frame.locator("#play-again").press("Enter")
    settle(frame)
    expect(frame.locator("[data-move=flip]")).to_have_count(8)
    expect(frame.locator("#variant-name")).to_have_text("Week 1")


def test_a_small_child_picks_it_by_picture_and_a_parent_joins_both_games(visit):
    page = visit()
    page.click("#small")
    page.locator("#small-games").get_by_role("button", name="Find the Pairs").click()
    expect(page.locator("[data-move=flip]")).to_have_count(8)
    first, *others = sum(pairs_on(page), ())
    turn_up(page, first)
    expect(page.locator("#small-games")).to_be_hidden()
    turn_up(page, *others)
    expect(page.locator("#table")).to_have_attribute("data-steps-left", "6")
    page.locator("#small-decks").get_by_role("button", name="Colours").press("Enter")
    expect(page.locator("#variant-name")).to_have_text("Colours")
    assert (settle(page), len(saved_game(page).state.grid)) == ("your-turn", 10)

    page.locator("#grown-up").press("Enter")
    open_ways(page)
    page.click("[data-do=small-table]")
    expect(page.locator("#small-game [aria-pressed=true]")).to_have_text("Black Peter")
    page.click("#small-game [value=memory]")
    page.locator("#small-deck").get_by_role("button", name="Numbers").click()
    page.check("#small-parent")
    page.click("#small-play")
    settle(page)
    setup = saved_game(page).setup
    assert (setup.variant, setup.people, setup.size) == ("numbers", ("you", "left"), 5)
    page.click("#small-games [value=peter]")
    expect(page.locator("#variant-name")).to_have_text("Numbers")
    unseen = {"handover", "pairing", "your-turn"}
    for phase in turns(page):
        if not (unseen := unseen - {phase}):
            break
        step(page)
    assert not unseen
    page.locator("#grown-up").press("Enter")
    expect(page.locator("#variant-name")).to_have_attribute("data-variant", "classic")
