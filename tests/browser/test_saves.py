"""Saves, statistics, backups, options and languages, in the real page."""

from game.engine.rules import Setup
from game.games.peter.luck import blind_loss
from game.games.peter.show.narrator import Narrator
from tests.support.browser import (
    BACKS,
    finish,
    from_corner,
    from_home,
    from_menu,
    open_ways,
    settle,
    step,
)
from tests.support.page import (
    LISTENER,
    announced,
    choose,
    expect,
    games_counted,
    press,
    profile_in,
    reload,
    saved_game,
    snapshot,
    stored,
)
from tests.support.samples import BACKUP, CATALOGUES, FIXTURES, LINK, STORED, always_first, text

# Every text that a frame was drawn with, from the very first.
FRAMES = """window.shown = new Set();
(function look() {
  const { body } = document;
  if (body?.checkVisibility({ opacityProperty: true })) shown.add(body.innerText);
  requestAnimationFrame(look);
})();"""


def test_a_reload_in_any_phase_undoes_nothing_and_counts_once(visit):
    page = visit("variant=jack")
    opening = snapshot(page)
    assert reload(page) == opening
    choose(page, "speed", "slow")
    page.locator(BACKS).first.click()
    expect(page.locator("#table")).to_have_attribute("data-phase", "busy")
    assert reload(page)["history"][len(opening["history"])]["by"] == "you"
    choose(page, "speed", "instant")
    finish(page)
    ending = snapshot(page)
    assert (reload(page), games_counted(page)) == (ending, 1)
    page.click("#play-again")
    assert saved_game(page).setup.first == "right"


def test_a_new_game_or_level_can_be_undone(visit):
    page = visit(script=LISTENER)
    step(page)
    game = snapshot(page)
    choose(page, "level", "hard")
    expect(page.locator("#level-name")).to_have_text("Hard")
    from_menu(page, "new-game")
    reload(page)
    heard_before = len(announced(page))
    page.get_by_role("button", name="Undo").click()
    settle(page)
    assert announced(page)[heard_before:] == [page.locator("#status").inner_text()]
    assert (snapshot(page), stored(page, "choices:peter")["level"]) == (game, "normal")


def test_two_tabs_lose_no_result_and_count_none_twice(visit):
    page = visit()
    twin = visit(page=page.context.new_page())
    step(page)
    expect(twin.locator("#history > li")).to_have_count(len(snapshot(page)["history"]))
    assert snapshot(twin) == snapshot(page)
    finish(twin)
    expect(page.locator("#table")).to_have_attribute("data-phase", "over")
    from_menu(page, "statistics")
    visit("level=hard", twin)
    finish(twin)
    expect(page.locator("#stats-total")).to_contain_text("2 games")
    assert games_counted(twin) == 2


def test_released_data_opens_and_damage_is_set_aside(visit):
    page = visit()
    data = STORED | {"black-peter:rotation": "[" * 299}
    page.evaluate("data => (localStorage.clear(), Object.assign(localStorage, data), 0)", data)
    assert [line["event"] for line in reload(page)["history"]].count("draw") == 6
    expect(page).to_have_title("Svarte Petter")
    expect(page.locator("#notice")).to_contain_text(CATALOGUES["sv"]["storage.damaged.note"])
    assert "[" * 299 in page.evaluate("Object.values(localStorage)")


def test_with_storage_full_the_page_says_so_once_and_plays_on(visit):
    fill = """for (let size = 1 << 22, n = 0; size; n++)
      try { localStorage.setItem(n, "x".repeat(size)); } catch { size >>= 1; }"""
    page = visit(script=fill + LISTENER)
    finish(page)
    assert announced(page).count(CATALOGUES["en"]["storage.unavailable"]) == 1
    from_menu(page, "statistics")
    expect(page.locator("#book-page dd").first).to_have_text("1")
    press(page, "[data-do=backup]")
    page.set_input_files("#import-file", FIXTURES / "backup-v1.json")
    page.click("[data-do=confirm]")
    expect(page.locator("#stats-message")).to_have_text(CATALOGUES["sv"]["stats.not-stored"])
    page.keyboard.press("Escape")
    page.evaluate("localStorage.clear()")
    from_menu(page, "new-game")
    assert games_counted(page) >= 14


def test_statistics_export_import_and_reset(visit, tmp_path):
    page = visit("level=hard")
    finish(page)
    from_menu(page, "statistics")
    page.click("#by-level > summary")
    hard, message = page.locator("[data-level=hard]"), page.locator("#stats-message")
    expect(hard.locator(".luck")).to_contain_text(f"{1 - blind_loss('classic', 'hard', 3):.0%}")
    press(page, "[data-do=backup]")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save to a file").click()
    exported = download.value.path().read_bytes()

    def load(content):
        with page.expect_file_chooser() as chooser:
            page.click("[data-do=import]")
        (file := tmp_path / f"{len(content)}.json").write_bytes(content)
        chooser.value.set_files(file)

    before = profile_in(page).journal.tallies("peter")
    for content, cause in (
        (b"", "is empty"),
        (b" " * 32_000_001, "over 32 MB"),
        (b"\x89PNG\xff", "not saved by this game"),
        (BACKUP[:-9].encode("utf-8-sig"), "damaged"),
        (BACKUP.replace("\n", "\r\n").encode("utf-16"), "adds 13 results and 2 players. Load it"),
    ):
        load(content)
        expect(message).to_contain_text(cause)
        assert profile_in(page).journal.tallies("peter") == before
    page.click("[data-do=confirm]")
    expect(page).to_have_title("Svarte Petter")
    expect(message).to_have_text(CATALOGUES["sv"]["stats.done"])
    press(page, "[data-do=statistics]")
    page.click("#by-level > summary")
    expect(hard.locator("dd").first).to_have_text("13")
    expect(page.locator("#stats-total")).to_contain_text("14")
    press(page, "[data-do=backup]")
    for answer, left in (("cancel", 14), ("confirm", 0)):
        page.click("[data-do=reset]")
        page.click(f"[data-do={answer}]")
        assert games_counted(page) == left
    load(exported)
    page.click("[data-do=confirm]")
    assert profile_in(page).journal.tallies("peter") == before


def test_options_as_people_type_them_and_markup_stays_text(visit):
    page = visit("LEVEL=%20Hard&amp;Lang=DE-at&coach=on&first=<img src=x>&seed=<b>&other=1")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("#level-name")).to_have_text("Schwer")
    expect(page.locator("#coach")).to_be_checked()
    expect(page.locator("#notice")).to_contain_text(
        "„first“ in der Adresse kann nicht „<img src=x>“"
    )
    assert (page.locator("#notice img").count(), stored(page, "settings")) == (0, None)
    choose(page, "lang", "en")
    expect(page.locator("#notice")).to_contain_text("The option “first”")
    page.locator("[data-do=dismiss]").press("Enter")
    expect(page.locator("#notice")).to_be_hidden()
    expect(page.locator(BACKS).first).to_be_focused()


def test_a_german_visitor_never_sees_english_and_can_switch_in_mid_game(visit):
    page = visit("seed=a", locale="de-AT", script=FRAMES)
    step(page)
    shown = " ".join(page.evaluate("[...shown]"))
    assert "Die Karten werden gemischt" in shown
    english = [
        s for key, s in CATALOGUES["en"].items() if s != CATALOGUES["de"][key] and len(s) > 9
    ]
    assert [sentence for sentence in english if sentence in shown] == []
    game = snapshot(page)
    jack = page.locator("[data-card^=J] text").first
    expect(jack).to_have_text("B")
    choose(page, "lang", "sv")
    expect(jack).to_have_text("Kn")
    expect(page.locator("#history > li").first).to_contain_text("lade ner ett par")
    assert (reload(page), page.title()) == (game, "Svarte Petter")


def test_a_second_tabs_new_game_is_told_and_every_game_is_in_the_list(visit):
    page = visit("variant=vieux-garcon")
    step(page)
    game = snapshot(page)
    twin = visit("variant=vieux-garcon", page.context.new_page())
    from_menu(twin, "new-game")
    expect(page.locator("#notice")).to_contain_text("Another tab")
    choose(twin, "variant", "old-maid")
    from_home(twin, "[data-do=kept]")
    twin.locator("#kept").locator("[data-do=go-on]", has_text="Vieux Garçon").click()
    assert (snapshot(twin), "variant=vieux-garcon" in twin.url) == (game, True)
    open_ways(twin)
    expect(twin.locator("#ways [aria-current=true]")).to_have_attribute("value", "vieux-garcon")


def test_a_new_level_in_the_last_round_tells_how_it_ended(visit):
    page = visit("seed=s106&first=you")
    step(page), step(page)
    choose(page, "speed", "slow")
    page.locator(BACKS).first.click()
    choose(page, "level", "hard")
    lost = always_first(Setup("s106")).events[-1]
    expect(page.locator("#notice")).to_contain_text(Narrator(text(), Setup("")).sentence(lost))


def test_a_deal_link_and_a_watch_link_both_lead_back_to_the_game_last_played(visit, host):
    page = visit("players=2&variant=vieux-garcon")
    step(page), step(page)
    family = snapshot(page)["history"]
    visit("seed=golden&variant=animals-small", page)
    finish(page)
    page.get_by_role("button", name="Back to my game").click()
    assert (settle(page), len(snapshot(page)["history"])) == ("handover", len(family))
    page.goto(f"{host.url}?speed=instant{LINK}")
    page.get_by_role("button", name="Back to my game").click()
    assert (settle(page), "players=2" in page.url) == ("handover", True)


def test_a_level_chosen_while_watching_keeps_the_unseen_game(visit, host):
    page = visit("first=you")
    step(page)
    game = snapshot(page)
    page.goto(page.url + LINK)
    choose(page, "level", "easy")
    page.click("#undo")
    assert snapshot(page) == game


def test_a_backup_brings_its_games_and_shows_its_settings_at_once(visit):
    page = visit("level=easy&variant=jack&lang=de")
    from_corner(page, "backup")
    page.set_input_files("#import-file", FIXTURES / "backup-v2.json")
    page.click("[data-do=confirm]")
    page.keyboard.press("Escape")
    expect(page.locator("#game-name")).to_have_text("FärgerSvår")
    from_home(page, "[data-do=kept]")
    expect(page.locator("#kept-games [data-do=go-on]")).to_have_count(4)
