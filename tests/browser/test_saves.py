"""Saves, statistics, backups, options and languages, in the real page."""

from game.engine.variants import VARIANTS
from tests.support.browser import BACKS, finish, settle, step
from tests.support.samples import BACKUP, CATALOGUES, STORED

from .page import LISTENER, announced, choose, expect, games_counted, reload, snapshot, stored

# Every text that a frame was drawn with, from the very first.
FRAMES = """window.shown = new Set();
(function look() {
  const { body } = document;
  if (body?.checkVisibility({ visibilityProperty: true })) shown.add(body.innerText);
  requestAnimationFrame(look);
})();"""


def test_a_reload_in_any_phase_undoes_nothing_and_counts_once(visit):
    page = visit("variant=jack")
    opening = snapshot(page)
    assert reload(page) == opening
    choose(page, "speed", "slow")
    page.locator(BACKS).first.click(position={"x": 10, "y": 12})
    expect(page.locator("#table")).to_have_attribute("data-phase", "busy")
    assert reload(page)["history"][len(opening["history"])]["by"] == "you"
    choose(page, "speed", "instant")
    finish(page)
    ending = snapshot(page)
    assert (reload(page), games_counted(page)) == (ending, 1)
    page.click("#play-again")
    assert stored(page, "game:variant=jack")["first"] == "right"


def test_a_new_game_or_level_can_be_undone(visit):
    page = visit(script=LISTENER)
    step(page)
    game = snapshot(page)
    choose(page, "level", "hard")
    expect(page.locator("#level-name")).to_have_text("Hard")
    page.click("#new-game")
    page.keyboard.press("Alt+r")
    heard_before = len(announced(page))
    page.get_by_role("button", name="Undo").click()
    settle(page)
    assert announced(page)[heard_before:] == [page.locator("#status").inner_text()]
    assert (snapshot(page), stored(page, "settings")["level"]) == (game, "normal")


def test_two_tabs_lose_no_result_and_count_none_twice(visit):
    page = visit()
    twin = visit(page=page.context.new_page())
    step(page)
    expect(twin.locator("#history > li")).to_have_count(len(snapshot(page)["history"]))
    assert snapshot(twin) == snapshot(page)
    finish(twin)
    expect(page.locator("#table")).to_have_attribute("data-phase", "over")
    visit("level=hard", twin)
    finish(twin)
    assert games_counted(twin) == 2


def test_released_data_opens_and_damage_is_set_aside(visit):
    page = visit()
    data = STORED | {"black-peter:rotation": "[" * 299}
    page.evaluate("data => Object.assign(localStorage, data)", data)
    assert [line["event"] for line in reload(page)["history"]].count("draw") == 6
    expect(page).to_have_title("Svarte Petter")
    page.click("#new-game")
    expect(page.locator("#notice")).to_contain_text(CATALOGUES["sv"]["storage.damaged.rotation"])
    assert "[" * 299 in page.evaluate("Object.values(localStorage)")


def test_with_storage_full_the_page_says_so_once_and_plays_on(visit):
    fill = """for (let size = 1 << 22, n = 0; size; n++)
      try { localStorage.setItem(n, "x".repeat(size)); } catch { size >>= 1; }"""
    page = visit(script=fill + LISTENER)
    finish(page)
    assert announced(page).count(CATALOGUES["en"]["storage.unavailable"]) == 1
    page.click("[data-do=statistics]")
    expect(page.locator("[data-level=normal] dd").first).to_have_text("1")


def test_statistics_export_import_and_reset(visit):
    page = visit("level=hard")
    finish(page)
    page.click("[data-do=statistics]")
    hard, message = page.locator("[data-level=hard]"), page.locator("#stats-message")
    expect(hard.locator(".luck")).to_contain_text(
        f"{1 - VARIANTS['classic'].blind_loss('hard'):.0%}"
    )
    with page.expect_download() as download:
        page.get_by_role("button", name="Save to a file").click()
    exported = download.value.path().read_bytes()

    def load(content):
        with page.expect_file_chooser() as chooser:
            page.click("[data-do=import]")
        chooser.value.set_files({"name": "a.json", "mimeType": "text/plain", "buffer": content})

    before = stored(page, "stats")
    for content, cause in (
        (b" " * 1_000_001, "over 1 MB"),
        (b"\x89PNG\xff", "not saved by this game"),
        (BACKUP[:-9].encode("utf-8-sig"), "damaged"),
        (BACKUP.replace("\n", "\r\n").encode("utf-16"), "holds 13 games. Replace your settings"),
    ):
        load(content)
        expect(message).to_contain_text(cause)
        assert stored(page, "stats") == before
    page.click("[data-do=confirm]")
    expect(hard.locator("dd")).to_have_text(["12", "7", "3", "5", "2", "4"])
    expect(page).to_have_title("Svarte Petter")
    for answer, left in (("cancel", 13), ("confirm", 0)):
        page.click("[data-do=reset]")
        page.click(f"[data-do={answer}]")
        assert games_counted(page) == left
    load(exported)
    page.click("[data-do=confirm]")
    assert stored(page, "stats") == before


def test_options_as_people_type_them_and_markup_stays_text(visit):
    page = visit("LEVEL=%20Hard&Lang=DE-at&coach=on&first=<img src=x>&seed=<b>&other=1")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("#level-name")).to_have_text("Schwer")
    expect(page.locator("#coach")).to_be_checked()
    expect(page.locator("#notice")).to_contain_text(
        "„first“ in der Adresse kann nicht „<img src=x>“"
    )
    assert (page.locator("#notice img").count(), stored(page, "settings")) == (0, None)
    page.locator("[data-do=dismiss]").press("Enter")
    expect(page.locator("#notice")).to_be_hidden()
    expect(page.locator(BACKS).first).to_be_focused()


def test_a_german_visitor_never_sees_english_and_can_switch_in_mid_game(visit):
    page = visit("seed=a", locale="de-DE", script=FRAMES)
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
