"""Lasting players, the family book and the shelf's top, in the real page."""

from game.engine.rules import Setup
from tests.support.audits import AUDIT, AXE
from tests.support.browser import finish, from_menu, settle, step
from tests.support.page import PLAY_AT_RANDOM, expect, press, resize, saved_game
from tests.support.samples import always_first, seed_where

CONTROLS = ":is(button, input, select, summary):visible"
SHARE_SHEET = "navigator.share = async (data) => { window.shared = data; };"
LIES_ON = """(sticker) => {
  const one = sticker.getBoundingClientRect();
  const others = document.querySelectorAll("#table :is(h2, .portrait, #odd .card, button)");
  return [...others].filter((node) => {
    const other = node.getBoundingClientRect();
    return one.left < other.right && other.left < one.right
      && one.top < other.bottom && other.top < one.bottom;
  }).map((node) => node.outerHTML.slice(0, 60));
}"""


def open_shelf(page):
    page.click("#bar [data-do=games]")


def test_a_first_visitor_is_asked_nothing_and_finds_few_controls(visit):
    page = visit()
    expect(page.locator("#bar [data-do=games]")).to_have_text("6 games")
    counts = [page.locator(f"#bar {CONTROLS}").count()]
    for name in ("menu", "games"):
        page.click(f"#bar [data-do={name}]")
        counts.append(page.locator(f"#{name} {CONTROLS}").count())
        page.keyboard.press("Escape")
    assert counts == [4, 8, 9]


def test_a_family_is_remembered_with_its_crown_and_seated_by_its_faces(visit):
    page = visit("variant=animals-small")
    open_shelf(page)
    page.click("#shelf-together")
    for field, name in zip(page.locator("#chairs input").all(), ("Ada", "<b>Ben"), strict=False):
        field.fill(name)
    page.click("#sit-down")
    for number in range(5):
        if number:
            press(page, "#play-again")
        finish(page)
    from_menu(page, "statistics")
    cards = page.locator("#book [data-person]")
    expect(cards.locator("strong")).to_have_text(["Ada", "<b>Ben"])
    expect(cards.last).to_have_attribute("data-played", "5")
    assert "1" in [card.get_attribute("data-crowns") for card in cards.all()]
    expect(page.locator("#book [data-sticker]")).to_have_count(24)
    page.evaluate(AXE.read_text("utf-8"))
    assert page.evaluate(AUDIT) == []

    cards.last.click()
    page.fill("#book-name", "Benno")
    page.keyboard.press("Enter")
    page.click("[data-do=remove-person]")
    expect(cards).to_have_count(1)
    page.keyboard.press("Enter")  # on Undo
    expect(cards.last).to_have_attribute("data-played", "5")
    expect(page.locator("[data-seat] .name", has_text="Benno")).to_have_count(1)

    visit("game=mau-mau", page)
    from_menu(page, "players")
    page.locator("#bench button", has_text="Ada").click()
    page.get_by_label("Name of player 2").fill("Ben")
    page.get_by_role("button", name="Only a new name for").click()
    page.click("#sit-down")
    assert (settle(page), saved_game(page).setup.players) == ("your-turn", 1)
    from_menu(page, "statistics")
    expect(cards.locator("strong")).to_have_text(["Ada", "Ben"])


def test_the_ending_shows_a_new_sticker_which_can_go_on_the_card_backs(visit):
    seed = seed_where(lambda game: "you" in game.result.winners, always_first)
    assert always_first(Setup(seed)).state.loser != "you"
    page = visit(f"seed={seed}")
    from_menu(page, "players")
    page.get_by_label("Name of player 1").fill("Ada")
    page.click("#sit-down")
    finish(page)
    expect(page.locator("#new-stickers")).to_contain_text("Get away from Peter")
    for size in ((320, 568), (390, 844), (844, 390), (1280, 800)):
        resize(page, size)
        assert page.locator("#new-stickers li").first.evaluate(LIES_ON) == [], size
    from_menu(page, "statistics")
    page.click("[data-sticker=peter-win][data-earned] button")
    visit(page=page)
    sticker = "node => getComputedStyle(node).getPropertyValue('--sticker').includes('peter-win')"
    back = page.locator("[data-seat=left] .back").first.element_handle()
    page.wait_for_function(sticker, arg=back)


def test_the_shelf_goes_on_with_a_game_and_ticks_and_shares_the_day(visit):
    page = visit("variant=vieux-garcon", script=SHARE_SHEET)
    step(page)
    left = saved_game(page)
    open_shelf(page)
    today = page.locator("#shelf-today button[value]")
    expect(today).to_have_count(3)
    for game in ("hearts", "heart-to-heart"):
        page.click(f"#shelf-today [value={game}]")
        expect(page.locator("#table")).to_have_attribute("data-game", game)
        assert page.evaluate(PLAY_AT_RANDOM, 1000) == "over"
        page.click("#to-shelf")
        expect(page.locator(f"#shelf-today [value={game}]")).to_have_attribute("data-done", "")
    page.click("#share-today")
    lines = page.wait_for_function("window.shared").json_value()["text"].splitlines()
    assert lines[1] == "Where is Peter?: –"
    assert f"Hearts: {today.nth(1).locator('small').inner_text()}" == lines[2]
    page.click("#shelf-today [value=peter]")
    expect(page.locator("#puzzle-name")).to_contain_text("1/5")
    open_shelf(page)
    page.click("#shelf-continue button")
    assert (settle(page), saved_game(page)) == ("your-turn", left)

    visit("embed=1&variant=vieux-garcon", page)
    open_shelf(page)
    expect(page.locator("#home")).to_be_hidden()
