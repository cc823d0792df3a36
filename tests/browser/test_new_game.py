"""A game that was added by its folder and one line is in the page, and can be played there."""

from itertools import islice

import pytest

from black_peter import site
from game.games import GAMES
from tests.support.browser import from_shelf, settle, turns
from tests.support.command import copy_with_go_fish
from tests.support.host import UnpackedHost
from tests.support.page import PLAY_AT_RANDOM, choose, expect, press, snapshot


@pytest.fixture
def host(tmp_path):
    server = UnpackedHost(site.build(copy_with_go_fish(tmp_path)))
    yield server
    server.stop()


def seats_with_faces(page):
    return [seat for seat, hand in snapshot(page)["hands"].items() if any(hand)]


@pytest.mark.long
def test_go_fish_is_found_and_played_alone_and_behind_the_curtain(visit):
    page = visit("lang=sv")
    expect(page.locator("#bar [data-do=games]")).to_have_text(f"{len(GAMES) + 1} spel")
    expect(page.locator("#more-games [href='?game=go-fish']")).to_have_text("Finns i sjön")
    from_shelf(page, "go-fish")
    settle(page)
    expect(page.locator("#game-rules")).to_contain_text("4 kort av samma valör")
    choose(page, "sets", "twos")
    expect(page.locator("#game-rules")).to_contain_text("2 kort av samma valör")
    assert page.evaluate(PLAY_AT_RANDOM, 1000) == "over"
    expect(page.locator("#status")).to_contain_text("Flest grupper")

    visit("game=go-fish&players=2&sets=fours&seed=pond", page=page)
    askers = set()
    for phase in islice(turns(page), 16):
        actor = page.locator("#table").get_attribute("data-turn")
        assert seats_with_faces(page) == ([] if phase == "handover" else [actor])
        askers.add((phase, actor))
        press(page, "#continue" if phase == "handover" else "[data-move=ask]")
    assert askers == {(p, seat) for p in ("handover", "your-turn") for seat in ("you", "right")}
