"""The list of unfinished games, backups and stalled tabs, in the real page."""

import pytest

from tests.support.browser import from_corner, from_home, open_ways, settle
from tests.support.page import PLAY_AT_RANDOM, expect, press, reload, saved_game, snapshot
from tests.support.samples import FIXTURES

HEARTS = "game=hearts&level=easy"
# The tab makes a move, and then hears nothing more until the test's server answers.
MOVE_AND_BLOCK = """() => setTimeout(() => {
  document.querySelector("[data-move]").click();
  const request = new XMLHttpRequest();
  request.open("GET", "wake-me", false);
  request.send();
})"""
REFUSE = """const { setItem } = Storage.prototype;
Storage.prototype.setItem = function (...pair) {
  if (window.refuses) throw new DOMException("", "QuotaExceededError");
  setItem.apply(this, pair);
};"""


def load_backup(page, name):
    from_corner(page, "backup")
    page.set_input_files("#import-file", FIXTURES / name)
    page.click("[data-do=confirm]")


def test_the_list_tells_a_match_and_an_evening_and_deletes_with_undo(visit):
    page = visit()
    load_backup(page, "backup-v3.json")
    press(page, "[data-do=statistics]")
    expect(page.locator("#tallies [data-name=hearts]")).to_have_attribute("data-played", "1")
    press(page, "[data-do=kept]")
    rows = page.locator("#kept-games li")
    expect(rows).to_have_count(8)
    expect(rows.filter(has_text="Spel 2 van 5")).to_have_count(1)
    hearts = rows.filter(has_text="Hartenjagen")
    expect(hearts).to_contain_text("Ronde 2")
    expect(hearts).to_contain_text("20")
    hearts.locator("[data-do=go-on]").click()
    expect(page.locator("#table")).to_have_attribute("data-game", "hearts")
    settle(page)
    match = saved_game(page)
    press(page, "[data-do=kept]")
    hearts.locator("[data-do=delete-game]").press("Enter")
    expect(rows).to_have_count(7)
    assert saved_game(page).id != match.id
    page.keyboard.press("Enter")  # on Undo
    hearts.locator("[data-do=go-on]").click()
    settle(page)
    assert saved_game(page) == match


def test_a_backup_needs_no_games_code(visit, errors):
    page = visit()
    page.route("**/box-*/*", lambda route: route.abort())
    load_backup(page, "backup-v4.json")
    with page.expect_download() as download:
        page.click("[data-do=export]")
    assert download.value.path().read_text("utf-8").count('"unfinished":true') == 8
    assert all("ERR_FAILED" in error for error in errors)
    errors.clear()


@pytest.mark.full_browser  # each tab has a process of its own, and so its own copy of the storage
def test_a_tab_that_was_blocked_undoes_no_move_of_the_other(visit):
    page = visit(HEARTS)
    page.evaluate(PLAY_AT_RANDOM, 6)
    sleeper, held = visit(HEARTS, page.context.new_page()), []
    sleeper.route("**/wake-me", lambda route: held.append(route))
    with sleeper.expect_request("**/wake-me"):
        sleeper.evaluate(MOVE_AND_BLOCK)
    page.evaluate(PLAY_AT_RANDOM, 30)
    ahead = saved_game(page)
    assert ahead.setup.deal_number
    page.close()
    held[0].fulfill(body="")
    settle(sleeper)
    reload(sleeper)
    from_home(sleeper, "[data-do=kept]")
    expect(sleeper.locator("#kept-games [aria-current=true]").first).to_be_visible()
    assert [
        card
        for card in snapshot(sleeper)["hands"]["you"]
        if card not in ahead.view(("you",)).table.hands["you"]
    ] == []
    expect(sleeper.locator("#kept-games")).to_contain_text(f"Deal {ahead.setup.deal_number + 1}")


def test_moves_made_while_storage_refused_are_there_after_a_reload(visit):
    page = visit(HEARTS, script=REFUSE)
    page.evaluate("window.refuses = true")
    page.evaluate(PLAY_AT_RANDOM, 12)
    page.evaluate("window.refuses = false")
    position = snapshot(page)
    assert reload(page) == position


def test_six_people_are_told_that_a_game_seats_five_and_get_a_cousin(visit):
    page = visit("players=6")
    page.click("#bar [data-do=games]")
    page.click("#shelf [value=mau-mau]")
    expect(page.locator("#notice")).to_contain_text("Mau-Mau seats only 5.")
    page.get_by_role("button", name="Play Pesten").click()
    expect(page.locator("#table")).to_have_attribute("data-game", "mau-mau")
    assert (settle(page), saved_game(page).setup.players) == ("handover", 6)
    open_ways(page)
    page.click("#ways [value=mau-mau]")
    expect(page.locator("#accept")).to_have_text("Play Crazy Eights")
    assert saved_game(page).setup.variant == "pesten"
