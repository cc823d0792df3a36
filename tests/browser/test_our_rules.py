"""A family's own rules for Mau-Mau and its cousins, in the real page."""

import pytest

from tests.support.audits import AUDIT, AXE
from tests.support.browser import from_menu, from_shelf, open_ways, settle
from tests.support.page import expect, reload, snapshot
from tests.support.paper import printed
from tests.support.sample_size import long_case
from tests.support.stand_ins import PRINT_DIALOG

ALL_SPECIAL = "nine-skips,ten-skips,queen-skips,king-skips,ace-again"


def give(page, rank, effect):
    page.tap(f"#our-ranks [value='{rank}']")
    page.tap(f"#our-effects [value={effect}]")


def test_several_changes_by_touch_deal_one_game_with_one_undo(visit):
    page = visit("game=mau-mau", has_touch=True, size=(360, 640))
    rules = page.locator("#rules")
    page.tap("[data-move=draw]")
    settle(page)
    before = snapshot(page)
    open_ways(page)
    page.tap("#our-rules-open")
    expect(page.locator("#our-ranks .card")).to_have_count(8)
    give(page, "K", "draws-five")
    give(page, "8", "plain")
    page.get_by_label("A jack may go on a jack.").tap()
    assert snapshot(page) == before
    page.tap("#play-our-rules")
    expect(rules).to_contain_text("King: The next player draws 5")
    expect(rules).not_to_contain_text("But not on another jack")
    expect(rules).not_to_contain_text("8: ")
    expect(page.locator("#snippet")).to_contain_text("eight-plain%2Cking-draws-five%2Cjack-on-jack")
    page.tap("#undo")
    expect(rules).to_contain_text("But not on another jack")
    expect(page.locator("#undo")).to_be_hidden()
    assert snapshot(page) == before


def test_the_keyboard_sets_rules_that_each_cousin_remembers_for_itself(visit):
    page = visit("game=mau-mau", script=AXE.read_text("utf-8"))
    rules = page.locator("#rules")
    from_menu(page, "our-rules")
    assert page.evaluate(AUDIT) == []
    for key in ("Tab", "ArrowRight", "ArrowRight", "Tab", "ArrowDown", "ArrowDown"):
        page.keyboard.press(key)
    expect(page.get_by_role("radio", name="9: Play turns round.")).to_be_checked()
    expect(page.get_by_role("group", name="9: what does it do?").locator(":focus")).to_be_checked()
    page.locator("#play-our-rules").press("Enter")
    reload(page)
    expect(rules).to_contain_text("9: Play goes the other way round.")
    open_ways(page)
    expect(page.locator("#our-rules-open")).to_contain_text("Mau-Mau, with 1 house rule.")
    page.click("#ways [value=crazy-eights]")
    expect(rules).to_contain_text("8: Goes on any card.")
    expect(rules).not_to_contain_text("9: ")
    open_ways(page)
    page.click("#ways [value=mau-mau]")
    expect(rules).to_contain_text("9: Play goes the other way round.")
    from_menu(page, "our-rules")
    page.click("#usual-rules")
    page.click("#play-our-rules")
    expect(rules).not_to_contain_text("9: ")


@pytest.mark.long
def test_rules_that_nobody_could_win_by_are_refused_in_a_link_and_in_the_dialog(visit):
    page = visit(f"game=mau-mau&house={ALL_SPECIAL},no-special-finish")
    expect(page.locator("#notice")).to_contain_text("no card may be the last one")
    expect(page.locator("#rules")).not_to_contain_text("King: ")
    visit(f"game=mau-mau&house={ALL_SPECIAL}", page)
    from_menu(page, "our-rules")
    page.get_by_label("You cannot win with a special card.").check()
    expect(page.locator("#our-rules-message")).to_contain_text("no card may be the last one")
    expect(page.locator("#play-our-rules")).to_be_disabled()
    page.check("#our-effects [value=plain]")
    expect(page.locator("#play-our-rules")).to_be_enabled()


def test_the_printed_sheet_has_the_rules_as_they_are_set(visit):
    page = visit("game=mau-mau&variant=pesten&house=king-all-draw,same-rank", script=PRINT_DIALOG)
    special = page.locator("#game-rules li", has_text="King: ").text_content()
    from_menu(page, "our-rules")
    for (sheet,) in printed(page, "#print-rules", ("A4", "Letter"), has_pictures=False):
        text = sheet.text.replace(" ", "")
        for words in ("Pesten", special, "add others of its rank", "Call “Last card!”"):
            assert words.replace(" ", "") in text


@pytest.mark.parametrize(
    ("language", "cousin"),
    [("nl", "Pesten"), long_case("fr", "Huit américain"), long_case("sv", "Vändåtta")],
)
def test_the_shelf_names_the_local_cousin_but_the_plain_link_is_mau_mau(visit, language, cousin):
    page = visit(f"game=mau-mau&lang={language}")
    expect(page).to_have_title("Mau-Mau")
    from_shelf(page, "mau-mau")
    expect(page.locator("#shelf [value=mau-mau] strong")).to_have_text(cousin)
    expect(page).to_have_title(cousin)
    open_ways(page)
    expect(page.locator("#variants button")).to_have_count(5)
    visit(f"game=mau-mau&lang={language}", page)
    expect(page).to_have_title("Mau-Mau")
