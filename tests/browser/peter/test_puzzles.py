from datetime import date

import pytest

from game.engine.view import view_of
from game.games.peter import puzzles
from tests.support.audits import SMALL, misfits
from tests.support.browser import BACKS, settle, step
from tests.support.page import LISTENER, announced, expect, press, profile_in, reload, snapshot
from tests.support.peter_history import contract_line

DAY = puzzles.daily(date(2026, 12, 24))
# Late on the 24th in New York, when it is the 25th in most of the world.
EVENING = "2026-12-25T03:00:00Z"
CATCH_SHARES = "navigator.share = async (data) => { window.shared = data; };"


def answer(page, puzzle, *, right):
    assert settle(page) == "your-turn"
    page.locator(BACKS).nth(puzzle.answer if right else puzzle.answer - 1).click()
    assert settle(page) == "over"
    expect(page.locator("#table")).to_have_attribute("data-solved", str(right).lower())


def test_a_days_five_are_played_kept_and_shared_and_the_game_is_untouched(visit):
    page = visit("level=easy", timezone_id="America/New_York", script=CATCH_SHARES + LISTENER)
    step(page)
    game, storage = snapshot(page), page.evaluate("({ ...localStorage })")
    page.clock.set_system_time(EVENING)
    press(page, "[data-do=games]")
    press(page, "#shelf-today [value=peter]")
    for number, puzzle in enumerate(DAY):
        settle(page)
        seen = view_of(puzzle.events, ("you",))
        assert snapshot(page)["history"] == list(map(contract_line, seen.events[1:]))
        assert snapshot(page)["hands"] == {seat: list(hand) for seat, hand in seen.hands.items()}
        answer(page, puzzle, right=number != 2)
        faces = view_of(puzzle.events, puzzle.setup.order).hands
        assert snapshot(page)["hands"] == {seat: list(hand) for seat, hand in faces.items()}
        expect(page.locator("#trail > span")).to_have_count(len(puzzle.trail))
        expect(page.locator("[data-card=BP]")).to_have_attribute(
            "data-number", str(puzzle.answer + 1)
        )
        if number == 2:
            assert any(line.startswith("At the start") for line in announced(page))
            reload(page)  # to the next puzzle, not to a second try
        elif number < 4:
            expect(page.locator("#next-puzzle")).to_be_focused()
            page.keyboard.press("Enter")
    page.click("#share-puzzles")
    shared = page.wait_for_function("() => window.shared").json_value()
    assert shared["text"] == "Where is Peter? 24 Dec 🟩🟩⬛🟩🟩"
    assert shared["url"].endswith("?puzzle=2026-12-24&friend=11011")
    page.click("#next-puzzle")
    expect(page.get_by_role("button", name="24 Dec: 4 of 5 found")).to_be_visible()
    expect(page.get_by_role("button", name="25 Dec")).to_be_disabled()
    page.keyboard.press("Escape")
    page.locator("[data-do=come-back]:visible").click()
    assert snapshot(page) == game
    assert page.evaluate("({ ...localStorage })").items() >= storage.items()
    assert profile_in(page).notes()["puzzles"] == {"2026-12-24": "11011"}


def test_a_shared_link_shows_the_senders_result_only_at_the_end(visit):
    page = visit("puzzle=2026-12-24&friend=11011&lang=de", script=CATCH_SHARES)
    for number, puzzle in enumerate(DAY):
        expect(page.locator("#friend-score")).to_be_hidden()
        assert settle(page) == "your-turn"
        assert number < 4 or misfits(page, SMALL) == {}
        answer(page, puzzle, right=False)
        if number == 1:  # a detour, and back without the link
            page.locator("[data-do=come-back]:visible").click()
            visit("puzzle=2026-12-24&lang=de", page)
        elif number < 4:
            page.click("#next-puzzle")
    expect(page.locator("#friend-score")).to_contain_text("🟩🟩⬛🟩🟩")
    assert misfits(page, SMALL) == {}
    page.get_by_role("button", name="Meins zurückschicken").click()
    assert page.wait_for_function("() => window.shared").json_value()["url"].endswith("=00000")


@pytest.mark.long
def test_the_moves_can_be_watched_again_and_practice_is_endless_and_not_kept(visit):
    page = visit("puzzle=2026-02-30")
    expect(page.locator("#notice")).to_contain_text("2026-02-30")
    press(page, "[data-do=games]")
    press(page, "#shelf-today [value=peter]")
    page.click("[data-do=calendar]")
    page.get_by_role("button", name="Follow the cat").click()
    settle(page)
    first = snapshot(page)
    page.get_by_role("button", name="Watch again").click()
    expect(page.locator("#history > li")).to_have_count(0)
    assert (settle(page), snapshot(page)) == ("your-turn", first)
    page.locator(BACKS).first.click()
    page.click("#next-puzzle")
    assert (settle(page), snapshot(page) != first, profile_in(page).notes().get("puzzles")) == (
        "your-turn",
        True,
        None,
    )
