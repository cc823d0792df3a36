"""The coach, the replay and the links that share a game."""

import re

import pytest

from game.engine.rules import Setup
from game.engine.view import view_of
from game.games.peter.replay import Replay
from game.teaching import odds as coach
from tests.support.browser import BACKS, finish, from_menu, settle, step, turns
from tests.support.page import choose, expect, press, snapshot
from tests.support.samples import LINK, always_first

GAME = always_first(Setup("c", level="easy"))
STORAGE = "({ ...localStorage })"


def test_the_coach_shows_the_odds_of_each_back(visit):
    page = visit("seed=c&level=easy")
    expect(page.locator("[data-odds]")).to_have_count(0)
    from_menu(page, "coach")
    signs = set()
    for _ in turns(page):
        now = snapshot(page)
        view = view_of(GAME.events[: len(now["history"]) + 1], ("you",))
        odds = coach.odds(GAME.setup, view, "left" if view.hands["left"] else "right")
        backs = page.locator(BACKS).evaluate_all(
            "all => all.map((b) => [{ ...b.dataset }, b.ariaLabel])"
        )
        assert [float(data["odds"]) for data, _ in backs] == pytest.approx(odds, abs=1e-6)
        assert all(f"{data['percent']} chance of Black Peter" in name for data, name in backs)
        expect(page.locator("#hint")).to_contain_text("Peter")
        signs |= {data.get("risk") for data, _ in backs}
        is_even = len({data["percent"] for data, _ in backs}) == 1 and odds != (1,)
        assert all(("risk" not in data) == is_even for data, _ in backs)
        step(page)
    assert signs >= {None, "lower", "higher"}


def test_the_replay_steps_scrubs_and_plays_and_changes_nothing(visit):
    page, replay = visit("seed=c&level=easy"), Replay(GAME)
    finish(page)
    ending, storage = snapshot(page), page.evaluate(STORAGE)

    def expect_step(number):
        slider = page.get_by_role("slider")
        expect(slider).to_have_attribute("aria-valuetext", f"Move {number} of {replay.last_step}")
        hands = replay.view(number).hands
        assert snapshot(page)["hands"] == {seat: list(hand) for seat, hand in hands.items()}

    page.get_by_role("button", name="Where was Peter?").click()
    expect_step(0)
    expect(page.locator("[data-spotlight]")).to_have_attribute("data-card", "BP")
    page.keyboard.press("ArrowRight")
    expect_step(1)
    page.get_by_role("button", name="Next move").click()
    expect_step(2)
    page.get_by_role("button", name="Previous move").click()
    expect_step(1)
    page.get_by_role("button", name="Next risky draw").click()
    expect(page.locator("#hint")).to_contain_text(re.compile("could be known|Lucky"))
    picked = page.locator("[data-mark]")
    badge = picked.evaluate("card => getComputedStyle(card, '::before').content")
    assert badge == f'"{int(picked.get_attribute("data-slot")) + 1}"'
    page.get_by_role("slider").fill(str(replay.last_step - 2))
    page.get_by_role("button", name="Play", exact=True).click()
    expect_step(replay.last_step)
    page.get_by_role("button", name="Back to my game").click()
    assert (snapshot(page), page.evaluate(STORAGE)) == (ending, storage)


def test_links_go_to_the_share_sheet_else_the_clipboard_else_a_field(visit):
    page = visit(
        "level=hard&variant=jack&first=right", permissions=["clipboard-read", "clipboard-write"]
    )
    opening = snapshot(page)
    finish(page)
    ending = snapshot(page)
    page.click("#actions [data-do=share]")
    page.get_by_role("button", name="Send or copy the replay").click()
    expect(page.locator("#share-message")).to_have_text("Copied.")
    watch = page.evaluate("navigator.clipboard.readText()")
    page.evaluate("() => { delete Navigator.prototype.clipboard; }")
    page.get_by_role("button", name="Send or copy this deal").click()
    expect(page.locator("#share-message")).to_contain_text("Copy this")
    deal = page.locator("#share").get_by_label("Link").input_value()
    page.evaluate("() => { navigator.share = async (data) => { window.shared = data.url; }; }")
    page.get_by_role("button", name="Send or copy this deal").click()
    page.wait_for_function("() => window.shared")
    assert page.evaluate("shared") == deal
    page.keyboard.press("Escape")
    choose(page, "speed", "instant")
    page.goto(deal + ".")
    settle(page)
    assert snapshot(page) == opening
    page.goto(watch + ").")
    page.get_by_role("slider").press("End")
    assert [line["event"] for line in snapshot(page)["history"]] == [
        x["event"] for x in ending["history"]
    ]
    assert len(watch) < 2000


def test_a_replay_link_whole_or_broken_spares_the_visitors_game(visit, host):
    page = visit()
    step(page)
    own, storage = snapshot(page), page.evaluate(STORAGE)
    for way_out in ("[data-do=come-back]", "#new-game"):
        page.goto(host.url + LINK)
        expect(page.locator("#table")).to_have_attribute("data-phase", "replay")
        press(page, way_out)
        assert (snapshot(page), page.url) == (own, host.url)
    for fragment, message in ((LINK[:-20], "cut short"), (LINK + "a" * 20_000, "too long")):
        page.goto(host.url + fragment)
        expect(page.locator("#notice")).to_contain_text(message)
        assert (snapshot(page), page.evaluate(STORAGE)) == (own, storage)
