"""Every card can be seen and tapped, and every word fits, on every screen."""

import pytest

from tests.support import games
from tests.support.audits import LARGE, MISFITS, SMALL, misfits
from tests.support.browser import BACKS, finish, from_menu, settle, step, turns
from tests.support.page import PLAY_AT_RANDOM, choose, expect, press, resize
from tests.support.sample_size import long_case
from tests.support.samples import CATALOGUES, seed_where

# The least uncovered area of a back in px², for up to so many cards.
AREAS = {(390, 844): {12: 4500, 8: 7000, 2: 20_000}}
AREAS |= {size: {12: 8500, 8: 13_000, 2: 20_000} for size in ((1024, 768), (1280, 720))}
# A card's size, if a finger hits it near each of its corners.
UNCOVERED = """(cards) => cards.map((card) => {
  const { x, y, width, height } = card.getBoundingClientRect();
  const hits = ([across, down]) => card.contains(document.elementFromPoint(x + width * across, y + height * down));
  const font = parseFloat(getComputedStyle(card).fontSize);
  return [[.06, .06], [.94, .06], [.06, .94], [.94, .94]].every(hits) ? [width, height, font] : [0, 0, 0];
})"""
WHOLE = """(names) => names.map((name) =>
  name.scrollWidth <= name.clientWidth && name.checkVisibility({ opacityProperty: true }))"""
SWITCH_LANGUAGE = """(code) => {
  const menu = document.querySelector("#language");
  menu.value = code;
  menu.dispatchEvent(new Event("change", { bubbles: true }));
}"""


def largest_hand(size, **setup):
    def wanted(game):
        state = game.after_computers().state
        return len(state.hands["left"]) == size and len(state.hands["you"]) >= size - 3

    return seed_where(wanted, first="left", **setup)


def test_the_offered_backs_are_large_all_through_a_game(visit):
    def shrinks(game):
        hands = [
            g.state.hands[g.state.giver]
            for g in games.positions(game.setup, games.first_action)
            if g.state.actor == "you"
        ]
        return {12, 8, 2} <= set(map(len, hands))

    page, seen = visit(f"first=left&coach=1&seed={seed_where(shrinks, first='left')}"), set()
    for _ in turns(page):
        count = page.locator(BACKS).count()
        seen.add(count)
        for size, areas in AREAS.items():
            resize(page, size)
            least = max(area for most, area in areas.items() if count <= most)
            assert min(w * h for w, h, _ in page.locator(BACKS).evaluate_all(UNCOVERED)) >= least, (
                size,
                count,
            )
        step(page)
    assert seen >= {12, 8, 2}


def check_backs(page, count):
    for size in SMALL + LARGE:
        assert misfits(page, [size]) == {}
        backs = page.locator(BACKS).evaluate_all(UNCOVERED)
        assert len(backs) == count
        assert min(width for width, _, _ in backs) >= 24, size
        assert min(font for _, _, font in backs) >= 12, size


@pytest.mark.parametrize(
    ("variant", "seats", "cards"),
    [("vieux-garcon", 3, 18), ("babanuki", 6, 10), long_case("animals", 4, 9)],
)
def test_the_largest_hand_can_be_tapped_on_every_screen(visit, variant, seats, cards):
    seed = largest_hand(cards, variant=variant, seats=seats)
    check_backs(
        visit(f"variant={variant}&seats={seats}&first=left&coach=1&lang=de&seed={seed}"), cards
    )


def test_twenty_seven_cards_can_be_tapped_on_every_screen(visit):
    page = visit("variant=babanuki&seats=2&pairs=manual&seed=a")
    expect(page.locator(BACKS)).to_have_count(27)
    for size in SMALL + LARGE:
        assert misfits(page, [size]) == {}
        assert min(width for width, _, _ in page.locator(BACKS).evaluate_all(UNCOVERED)) >= 24, size


@pytest.mark.parametrize(
    ("query", "steps", "phases"),
    [
        ("seed=c&level=easy&coach=1", 1, 2),
        long_case("seed=c&pairs=manual", 1, 2),
        long_case("seed=c&variant=jijinuki&players=2&seats=6", 3, 4),
        long_case("seed=c&variant=words&players=5&seats=6&device=flat", 1, 2),
    ],
)
def test_every_language_fits_in_every_phase(visit, query, steps, phases):
    page, checked, found = visit(query), set(), {}
    choose(page, "lang", "en")

    def check():
        if (phase := settle(page)) not in checked:
            checked.add(phase)
            for size in [*SMALL[:3], (768, 1024)]:
                resize(page, size)
                for language in CATALOGUES:
                    page.evaluate(SWITCH_LANGUAGE, language)
                    if faults := page.evaluate(MISFITS):
                        found[phase, size, language] = faults
        return phase

    for _ in range(steps):
        check()
        step(page)
    finish(page)
    assert (check(), len(checked)) == ("over", phases)
    page.click("#replay-open")
    assert (check(), found) == ("replay", {})


def test_every_language_fits_the_dialogs(visit):
    page, found = visit("players=3", size=(320, 568)), {}
    for language in CATALOGUES:
        choose(page, "lang", language)
        for name in ("menu", "games", "ways", "players", "settings", "statistics", "backup"):
            press(page, f"[data-do={name}]")
            if faults := page.evaluate(MISFITS):
                found[language, name] = faults
            page.keyboard.press("Escape")
    assert found == {}


def test_the_main_button_stays_in_view_with_a_large_font(new_page, visit):
    page = new_page((360, 640))
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    visit("players=2&seed=c&variant=animals-small&lang=de", page)
    assert page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    for _ in range(4):
        assert page.evaluate(MISFITS) == []
        step(page)
    finish(page)
    assert page.evaluate(MISFITS) == []
    expect(page.locator("#play-again")).to_be_in_viewport(ratio=1)


def test_nothing_behind_the_curtain_takes_the_place_of_hand_on(visit):
    page, sizes = visit("players=3&seed=a1&variant=vieux-garcon"), SMALL + LARGE
    step(page), step(page)
    places = {}
    for size in sizes:
        resize(page, size)
        places[size] = page.locator("#hand-on").bounding_box()
    step(page)
    for size, was in places.items():
        resize(page, size)
        for box in (node.bounding_box() for node in page.locator("#curtain button").all()):
            apart = (
                box[start] + box[length] <= was[start] or was[start] + was[length] <= box[start]
                for start, length in (("x", "width"), ("y", "height"))
            )
            assert any(apart), size


def test_the_curtain_has_room_for_long_names_and_large_cards(visit):
    page = visit("players=5")
    from_menu(page, "players")
    for seat, field in enumerate(page.locator("#chairs input").all()):
        field.fill(f"Großmama Hannelore {seat}")
    page.click("#sit-down")
    assert settle(visit("seed=3&players=5&lang=de", page=page)) == "handover"
    expect(page.locator("#hint")).to_contain_text("Großmama")
    assert misfits(page, [(568, 320), (320, 568)]) == {}
    assert page.locator("#curtain .back").first.bounding_box()["width"] >= 44


def test_on_a_small_phone_undo_is_easy_to_hit_and_the_moves_open_at_the_latest(visit):
    page = visit("seed=golden", size=(360, 640))
    step(page)
    press(page, "#new-game")
    settle(page)
    undo, cross = (page.locator(s).bounding_box() for s in ("#undo", "[data-do=dismiss]"))
    assert (undo["height"] >= 44, cross["x"] - undo["x"] - undo["width"] >= 100) == (True, True)
    page.keyboard.press("Alt+r")
    assert page.locator("#undo").bounding_box() == undo
    page.click("#undo")
    finish(page)
    from_menu(page, "moves")
    expect(page.locator("#history > li").last).to_be_in_viewport()


def test_repeating_the_last_moves_takes_no_room_from_the_cards(visit):
    page = visit("seed=s37&level=easy&coach=1", size=(320, 568))
    step(page)
    before = page.locator("#center").bounding_box()
    page.keyboard.press("Alt+r")
    expect(page.locator("#notice")).to_contain_text("You took card")
    assert (page.locator("#center").bounding_box(), misfits(page, [(320, 568)])) == (before, {})


@pytest.mark.parametrize(
    "query",
    [
        "variant=animals-small",
        long_case("game=memory&variant=cards"),
        long_case("game=heart-to-heart&day=today"),
    ],
)
def test_the_bar_cuts_neither_the_game_nor_the_level(visit, query):
    page = visit(f"{query}&level=easy")
    choose(page, "lang", "en")
    for language in CATALOGUES:
        page.evaluate(SWITCH_LANGUAGE, language)
        expect(page.locator("#level-name")).to_have_text(CATALOGUES[language]["level.easy"])
        for width in (320, 360, 390):
            resize(page, (width, 568))
            names = page.locator("#heading :is(h1, span:not(:empty))").evaluate_all(WHOLE)
            assert names == [True] * 3, (language, width)
            assert page.locator("#bar").bounding_box()["height"] <= 52, (language, width)


def test_a_flat_tables_shuffle_buttons_are_as_large_as_a_finger(visit):
    page = visit("players=6&device=flat&seed=c")
    for size in [*SMALL[1:3], *LARGE[:2]]:
        assert misfits(page, [size]) == {}
        buttons = page.locator(".tools button").evaluate_all(UNCOVERED)
        assert len(buttons) == 6
        assert min(min(width, height) for width, height, _ in buttons) >= 43.9, size


@pytest.mark.parametrize("seats", [long_case(3), 6])
def test_the_losing_card_is_large_at_the_end_and_in_a_replay_where_peter_covers_nobody(
    visit, seats
):
    page = visit(f"seed=c&seats={seats}", size=(375, 553))
    assert page.evaluate(PLAY_AT_RANDOM, 900) == "over"
    expect(page.locator("#prop-peter")).to_be_visible()
    assert page.locator("#odd .card").bounding_box()["width"] >= 50
    page.click("#replay-open")
    slider = page.locator("#replay-position").bounding_box()
    page.keyboard.press("End")
    assert page.locator("#odd .card").bounding_box()["width"] >= 50
    expect(page.locator("#prop-peter")).to_be_hidden()
    assert page.locator("#replay-position").bounding_box() == slider


def test_the_table_keeps_clear_of_the_system_bars(visit):
    page = visit(size=(844, 390))
    insets = {"top": 20, "left": 47, "right": 47, "bottom": 21}
    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    resize(page, (844, 390))
    for node in page.locator("#screen :is(button, h2, .hand .card):visible").all():
        box = node.bounding_box()
        assert 46 <= box["x"] <= 844 - 46 - box["width"]
        assert 20 <= box["y"] <= 390 - 19 - box["height"]
