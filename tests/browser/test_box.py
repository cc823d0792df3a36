"""The shelf, Back, and a page that shows only what applies to its game."""

import pytest

from game.decks import Deck
from game.games import GAMES
from game.player import links
from tests.support.browser import finish, from_menu, from_shelf, open_ways, settle, step
from tests.support.page import PLAY_AT_RANDOM, choose, expect, reload, resize, snapshot
from tests.support.samples import CATALOGUES

ENGLISH = CATALOGUES["en"]
CONTROLS = ":is(button, summary, select):not([data-do=close]):visible"


def arrives_at(page, game):
    expect(page.locator("#table")).to_have_attribute("data-game", game)
    settle(page)
    return snapshot(page)


def menu(page):
    page.click("#bar [data-do=menu]")
    actions = page.locator(f"#menu {CONTROLS}").evaluate_all("all => all.map((b) => b.dataset.do)")
    page.keyboard.press("Escape")
    return set(actions)


def test_the_shelf_shows_all_games_at_once_and_their_variants_one_step_later(visit):
    page = visit("lang=fr")
    page.click("#bar [data-do=games]")
    shelf = page.locator("#shelf button")
    expect(shelf).to_have_count(len(GAMES))
    for size in ((320, 568), (568, 320), (390, 844), (1280, 720)):
        resize(page, size)
        for button in shelf.all():
            expect(button).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#shelf [value=hearts] small")).to_have_text("Dès 10 ans · à 4 · 30 min")
    expect(page.locator(f"#games {CONTROLS}")).to_have_count(len(GAMES) + 2)
    game = snapshot(page)
    page.click("#shelf [aria-pressed=true]")
    assert (page.locator("dialog[open]").count(), snapshot(page)) == (0, game)
    page.click("#bar [data-do=games]")
    page.click("#ways-open")
    expect(page.locator("#ways [value=animals]")).to_be_visible()
    expect(page.locator("#ways [value=old-maid]")).to_be_hidden()


def test_each_game_is_two_taps_away_and_has_its_own_page(visit):
    page, rules = visit("seed=golden"), set()
    for name in list(GAMES)[1:]:
        from_shelf(page, name)
        settle(page)
        expect(page).to_have_title(ENGLISH[f"game.{name}"])
        description = page.get_attribute("meta[name=description]", "content")
        assert ENGLISH[f"game.{name}.note"] in description
        assert f'title="{ENGLISH[f"game.{name}"]}"' in page.input_value("#snippet")
        expect(page.locator("#snippet")).to_be_hidden()
        assert not menu(page) & {"coach"}
        from_menu(page, "rules")
        expect(page.locator("#rules h2:visible").first).to_have_text(ENGLISH["rules.title"])
        rules.add(page.inner_text("#rules"))
        own = page.locator("#about > section:visible:not(:has(#more-games))").all_inner_texts()
        assert not [word for word in ("Black Peter", "coach", "puzzle") if word in " ".join(own)]
        others = [ENGLISH[f"game.{other}"] for other in GAMES if other != name]
        expect(page.locator("#more-games a:visible")).to_have_text(others)
        page.click("#to-table")
    assert len(rules) == len(GAMES) - 1


def test_back_returns_through_the_games_as_they_were_left(new_page, visit, host):
    page = new_page()
    page.goto(host.url + "preview.jpg")
    deck = Deck(tuple((word, word.upper()) for word in ("a", "b", "c", "d", "e", "f")))
    visit(f"level=easy{links.deck_fragment(deck)}", page)
    first, address = snapshot(page), page.url
    from_menu(page, "rules")
    page.get_by_role("link", name="Mau-Mau").click()
    arrives_at(page, "mau-mau")
    expect(page.locator("#bar")).to_be_in_viewport()
    choose(page, "variant", "pesten")
    page.evaluate(PLAY_AT_RANDOM, 2)
    second = snapshot(page)
    from_shelf(page, "heart-to-heart")
    third = reload(page)
    from_menu(page, "settings")
    page.go_back()
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert arrives_at(page, "heart-to-heart") == third
    page.go_back()
    assert arrives_at(page, "mau-mau") == second
    page.go_forward()
    assert arrives_at(page, "heart-to-heart") == third
    page.go_back()
    arrives_at(page, "mau-mau")
    page.evaluate("history.back()")
    assert arrives_at(page, "peter") == first
    assert page.url.partition("#")[2] == address.partition("#")[2]
    page.evaluate("history.back()")
    page.wait_for_url("**/preview.jpg")


def test_a_suggested_game_is_a_real_link(visit, host):
    links = visit().locator("#more-games a").evaluate_all("all => all.map((link) => link.href)")
    assert links == [host.url, *(f"{host.url}?game={name}" for name in list(GAMES)[1:])]


@pytest.mark.parametrize(
    ("query", "has_tips", "has_coach", "has_level"),
    [
        ("variant=animals", True, True, True),
        ("variant=old-maid&coach=1", False, False, True),
        ("variant=babanuki&players=3", True, False, False),
    ],
)
def test_tips_coach_and_level_show_only_where_they_apply(
    visit, query, has_tips, has_coach, has_level
):
    page = visit(query)
    assert ("coach" in menu(page), bool(page.inner_text("#level-name"))) == (has_coach, has_level)
    from_menu(page, "settings")
    expect(page.locator("#level-choice")).to_be_visible(visible=has_level)
    page.keyboard.press("Escape")
    page.locator("#more-games").scroll_into_view_if_needed()
    expect(page.locator("#tips")).to_be_visible(visible=has_tips)
    assert "Peter" not in page.text_content("#tips")
    expect(page.locator("#tip-coach")).to_be_visible(visible=has_coach)
    expect(page.locator("#fairness")).to_be_visible(visible=has_level)
    expect(page.locator("#fairness table")).to_be_hidden()


def test_statistics_and_unfinished_games_appear_when_there_are_some_and_cover_all_games(visit):
    page = visit("variant=animals-small")
    from_menu(page, "statistics")
    expect(page.locator("#stats-total")).to_have_text(ENGLISH["stats.none"])
    expect(page.locator("#statistics :is(summary, dd):visible")).to_have_count(0)
    page.keyboard.press("Escape")
    finish(page)
    step(visit("seed=golden", page))
    visit("game=memory&size=3&seats=1", page)
    assert page.evaluate(PLAY_AT_RANDOM, 1000) == "over"
    visit("game=hearts", page)  # a new page, which has no other game's code yet
    page.click("#bar [data-do=games]")
    expect(page.locator("#shelf-continue button")).to_have_count(1)
    page.keyboard.press("Escape")
    from_menu(page, "statistics")
    page.click("#by-level > summary")
    expect(page.locator("#stats-total")).to_have_text("In all: 2 games.")
    expect(page.locator("#tallies summary:visible")).to_have_text(
        ["Black Peter1", "Find the Pairs1"]
    )
    page.locator("#tallies summary:visible").last.click()
    titles = ["Animals, short · Normal · 3 seats", "Animals · 3 pairs · alone"]
    expect(page.locator("#tallies h3:visible")).to_have_text(titles)
    expect(page.locator("#tallies [data-name=memory]")).to_contain_text("Fewest turns")


def test_the_list_of_moves_begins_with_your_last_turn(visit):
    page = visit("seed=golden")
    for _ in range(2):
        step(page)
        from_menu(page, "moves")
        lines = page.locator("#history > li").all_text_contents()
        last_draw = max(at for at, line in enumerate(lines) if line.startswith("You took"))
        expect(page.locator("#history .recent")).to_have_text(lines[last_draw:])
        expect(page.locator("#history .recent").first).to_be_focused()
        page.keyboard.press("Escape")


def test_a_size_and_house_rules_are_among_the_ways_to_play(visit):
    page = visit("game=memory&seats=1")
    open_ways(page)
    page.select_option("#size", "5")
    expect(page.locator("[data-zone=grid] [data-slot]")).to_have_count(10)
    page.click("#ways [data-do=games]")
    page.click("#shelf [value=hearts]")
    arrives_at(page, "hearts")
    open_ways(page)
    expect(page.locator("#house-rules input:visible")).to_have_count(5)
    expect(page.locator("#ways :is(#size, #variants):visible")).to_have_count(0)
