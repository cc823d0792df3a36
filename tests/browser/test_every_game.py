"""Each game of the box is played to its end in the real page, with reloads on the way."""

import pytest

from game.games import GAMES
from tests.support.browser import from_shelf, settle
from tests.support.page import (
    PLAY_AT_RANDOM,
    expect,
    profile_in,
    reload,
    saved_game,
    snapshot,
)

MISSING_ICONS = """() => [...document.querySelectorAll("use[href^='#']")]
  .map((use) => use.getAttribute("href")).filter((id) => !document.getElementById(id.slice(1)))"""


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_played_to_its_end_with_reloads_and_counted_once(visit, name):
    listing, page = GAMES[name], visit(f"game={name}")
    expect(page.locator("#table")).to_have_attribute("data-game", name)
    page.evaluate(PLAY_AT_RANDOM, 3)
    settle(page)
    assert page.evaluate(MISSING_ICONS) == []
    position, save = snapshot(page), saved_game(page)
    assert (reload(page), saved_game(page)) == (position, save)
    assert page.evaluate(PLAY_AT_RANDOM, 10_000) == "over"
    result = saved_game(page).result
    assert page.evaluate(MISSING_ICONS) == []
    ending = snapshot(page)
    assert reload(page) == ending
    expect(page.locator("#table")).to_have_attribute("data-winners", " ".join(result.winners))
    for seat, score in result.scores.items():
        expect(page.locator(f"[data-seat={seat}]")).to_have_attribute("data-score", str(score))
    (tally,) = profile_in(page).journal.tallies(listing.name).values()
    assert (tally.played, tally.lost) == (1, int("you" not in result.winners))


def test_the_repeated_moves_of_one_game_make_way_for_the_next_game(visit):
    page, names = visit(), list(GAMES)
    for following in [*names[1:], names[0]]:
        page.evaluate(PLAY_AT_RANDOM, 4)
        settle(page)
        page.keyboard.press("Alt+r")
        expect(page.locator("#notice[data-floats]")).to_be_visible()
        from_shelf(page, following)
        expect(page.locator("#notice[data-floats]")).to_have_count(0)


def test_an_unknown_game_gets_a_notice_and_black_peter(visit):
    page = visit("game=chess")
    expect(page.locator("#notice")).to_contain_text("“game” in the address can’t be “chess”")
    expect(page.locator("#table")).to_have_attribute("data-game", "peter")
