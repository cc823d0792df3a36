import re
from itertools import pairwise

import pytest

from game.decks import Deck, list_text
from game.engine.cards import NUMBERS
from game.player import backup, links
from tests.support.browser import BACKS, finish, from_menu, open_ways, settle, step
from tests.support.deck_editor import open_editor
from tests.support.page import expect, press, profile_in, reload, snapshot
from tests.support.paper import printed
from tests.support.sample_size import long_case
from tests.support.samples import CATALOGUES
from tests.support.stand_ins import PRINT_DIALOG

PLAIN = "dog = Hund\n3 + 4 = 7\nice cream = Eis\nsun"
PLAIN_PAIRS = (("dog", "Hund"), ("3 + 4", "7"), ("ice cream", "Eis"), ("sun", "sun"))
MARKUP = (
    ("<img src=x onerror=alert(1)>", "</span><b>bold"),
    ("&amp; {{name}} $art", "\"'><script>alert(2)</script>"),
    *((f"<i>{number}</i>", f"<em>{number}") for number in range(8)),
)
INJECTED = "[onerror], :is(.card, #history, #heading, #deck, #print-sheet) :is(b, i, em, script)"
PAPERS = {"A4": (210, 297), "Letter": (215.9, 279.4)}
FIT = """cards => cards.map((card) => {
  const range = new Range(), box = card.getBoundingClientRect(), text = card.querySelector("[dir]");
  range.selectNodeContents(text);
  const ink = range.getBoundingClientRect(), size = parseFloat(getComputedStyle(text).fontSize);
  const inside = ink.left >= box.left && ink.right <= box.right
    && ink.top >= box.top && ink.bottom <= box.bottom;
  const lines = Math.round(text.offsetHeight / size / 1.15);
  return [card.textContent, { inside, size, lines, share: ink.width / box.width }];
})"""


def corners(*ranks):
    return [2 * rank for rank in ranks for _ in "CDHS"]


def kept(page):
    return profile_in(page).decks()


def cell(page, line, card):
    return page.get_by_label(f"Line {line}, card {card}", exact=True)


def test_a_pasted_list_is_corrected_and_chosen_from_in_the_table(visit):
    page = visit(size=(360, 640), has_touch=True)
    status = page.locator("#deck-status")
    rows = [f"word {n}\tWort {n}\tnote {n}" for n in range(30)]
    open_editor(page)
    page.fill("#deck-text", "a = b " * 10**4)
    expect(status).to_contain_text("over 50000 characters")
    page.fill("#deck-text", "\n".join(["Farm", "Englisch\tDeutsch\t", "goat\tWort 1\t", *rows]))
    expect(page.locator("#deck-table [data-left-out] small")).to_have_text(
        ["Left out: a title or a note.", "Left out: the heading."]
    )
    page.tap("#deck-play")
    expect(page.locator("[data-faulty]")).to_contain_text("“Wort 1” is also in line 3")
    expect(cell(page, 5, 2)).to_be_focused()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("a = b ")
    expect(status).to_contain_text("26 of 31 pairs are ticked")
    expect(cell(page, 5, 2)).to_have_value("a = b ")
    page.tap("[data-do=deck-choose][value=next]")
    page.get_by_label("Deal line 3", exact=True).tap()
    page.select_option("#deck-column-0", "2")
    page.select_option("#deck-column-0", "0")
    page.get_by_label("New pair, card 1").press_sequentially("hen")
    page.keyboard.press("Tab")
    page.keyboard.type("Huhn")
    page.fill("#deck-name", "Week 1")
    assert kept(page) == {}

    reload(page)
    open_editor(page)
    page.tap("#deck-play")
    settle(page)
    pairs = [
        (f"word {n}", "a = b" if n == 1 else f"Wort {n}") for n in (*range(20), *range(25, 30))
    ]
    deck = Deck((*pairs, ("hen", "Huhn")), "Week 1", ("en", "de"))
    assert kept(page) == {"Week 1": deck}
    assert page.url.endswith(links.deck_fragment(deck))

    open_editor(page)
    page.fill("#deck-text", "a b\nc d\ne f\ng h\ni j")
    expect(cell(page, 1, 2)).to_have_value("a b")
    page.select_option("#deck-separator", "spaces")
    page.locator("#deck-table tbody").first.get_by_role("button", name="This is a heading").tap()
    expect(page.locator("#deck-preview .card")).to_have_text(list("cdefghij"))

    page.fill("#deck-text", "")
    page.fill("#deck-text", "#separator:tab\n#html:true\n<i>caf&eacute;</i>\tcoffee")
    expect(cell(page, 3, 1)).to_have_value("café")


def test_a_deck_from_a_link_is_kept_and_edited_and_nothing_is_lost(visit):
    deck = Deck(PLAIN_PAIRS, "Week 1", ("en", "de"))
    edited = deck._replace(pairs=(("dog", "Dogge"), *PLAIN_PAIRS[1:]))
    page = visit(links.deck_fragment(deck))
    text = page.locator("#deck-text")
    expect(page.locator("#variant-name")).to_have_text("Week 1")
    open_editor(page)
    page.click("#deck-keep")
    assert kept(page) == {"Week 1": deck}
    cell(page, 1, 2).fill("Dogge")
    page.get_by_role("button", name="Replace “Week 1”").click()
    assert kept(page) == {"Week 1": edited}
    expect(page.locator("#deck-message")).to_contain_text("replaced “Week 1”")
    expect(page.locator("#deck-replace")).to_be_hidden()
    page.click("#deck-play")
    open_editor(page)
    page.click("#deck-undo")
    assert kept(page) == {"Week 1": deck}

    page.click("#deck-new")
    text.fill(list_text.write(edited.pairs))
    page.fill("#deck-name", "Week 1")
    page.click("#deck-keep")
    assert kept(page) == {"Week 1 (2)": edited._replace(languages=("", "")), "Week 1": deck}

    text.fill("half a thought")
    page.click("[data-do=deck-load][value='Week 1']")
    expect(text).to_have_value(list_text.write(PLAIN_PAIRS))
    page.click("[data-do=deck-delete][value='Week 1']")
    assert "Week 1" not in kept(page)
    page.keyboard.press("Enter")
    assert kept(page)["Week 1"] == deck
    page.keyboard.press("Enter")
    expect(text).to_have_value("half a thought")


def test_no_deck_makes_way_for_the_next_and_every_list_reaches_another_device(visit):
    words = [(f"word {n}", f"Wort {n}") for n in range(70)]
    weeks, year = (words[:4], words[3:7]), list_text.write(words[10:])
    page = visit()
    open_editor(page)
    for week in weeks:
        page.fill("#deck-text", list_text.write(week))
        page.click("#deck-class")
        page.click("#class-link [data-do=deck]")
    page.fill("#deck-text", year)
    page.click("#deck-keep")
    page.click("[data-do=deck-choose][value=next]")
    page.click("#deck-play")
    dealt = [words[36:62], words[10:36], *reversed(weeks)]
    assert [list(deck.pairs) for deck in kept(page).values()] == dealt
    open_editor(page)
    page.fill("#deck-text", "half a thought")
    file = backup.write(backup.of(profile_in(page))).encode()

    page.evaluate("localStorage.clear()")
    visit("", page)
    press(page, "[data-do=backup]")
    page.set_input_files("#import-file", {"name": "a.json", "mimeType": "", "buffer": file})
    expect(page.locator("#stats-message")).to_contain_text("5 decks")
    page.click("[data-do=confirm]")
    page.keyboard.press("Escape")
    open_editor(page)
    expect(page.locator("#deck-text")).to_have_value("half a thought")
    expect(page.locator("[data-do=deck-load]")).to_have_count(4)
    page.locator("[data-do=deck-load]").first.click()
    expect(page.locator("#deck-text")).to_have_value(year)
    expect(page.locator("#deck-preview .card").first).to_have_text("word 36")
    page.click("[data-do=list-load]")
    expect(page.locator("#deck-text")).to_have_value("half a thought")


def test_any_text_is_as_large_as_fits_its_card(visit):
    words = ["WWW", "mmm", "QUOD", "grenouille", "12 × 12", "щука", "fffff", "ÅÅÅÅÅ", "little"]
    long_words = ["Schmetterlingsflügel", "internationalisation", "W" * 20, "1234567890" * 2]
    long = ["W" * 200, "今日は良い天気ですね" * 6, "🍎" * 20, "كلب صغير! " * 5 + "كلب"]
    faces = [*words, *long_words, *long, "The quick brown fox jumps over the lazy dog"]
    page = visit()
    open_editor(page)
    page.fill("#deck-text", list_text.write(tuple(zip(faces[::2], faces[1::2], strict=True))))
    page.evaluate("document.fonts.ready")
    for width in (68, 85, 240):
        page.locator("#deck-preview").evaluate(f"n => n.style.setProperty('--width', '{width}px')")
        fits = dict(page.locator("#deck-preview .card").evaluate_all(FIT))
        assert [face for face in faces if not fits[face]["inside"]] == []
        assert [word for word in words + long_words if fits[word]["size"] < 12] == []
    assert [word for word in words + long_words[:2] if fits[word]["lines"] > 1] == []
    assert [word for word in words if fits[word]["share"] < 0.85] == []
    expect(page.locator("#deck-preview [dir]", has_text="كلب")).to_have_css("direction", "rtl")
    expect(page.locator("#ruler")).to_be_empty()
    page.keyboard.press("Escape")
    open_ways(page)
    middles = page.locator("#ways .lesson text").evaluate_all(
        "texts => texts.map((text) => Math.round(text.getBBox().x + text.getBBox().width / 2))"
    )
    assert max(map(abs, middles)) <= 2


def test_a_shared_deck_is_played_coached_replayed_and_printed_as_text(visit, host):
    faces = [face for pair in MARKUP for face in pair]
    deck = Deck(MARKUP, "<b>Class</b>")
    page = visit(
        "pairs=manual", script=PRINT_DIALOG, permissions=["clipboard-read", "clipboard-write"]
    )
    open_editor(page)
    page.fill("#deck-text", list_text.write(MARKUP))
    page.fill("#deck-name", "<b>Class</b>")
    expect(page.locator("#deck-preview .card")).to_have_text(faces)
    ((*sheets, rules),) = printed(page, "#deck-print")
    cards = [card for sheet in sheets for card in sheet.cards]
    assert cards == [*(face.replace(" ", "") for face in faces), ""]
    assert rules.text.startswith("<b>Class</b> 21 cards")
    expect(page.locator("#deck-kept")).to_have_text("<b>Class</b>")
    assert page.locator(INJECTED).count() == 0
    page.click("#deck-share")
    expect(page.locator("#deck output.shared")).to_have_text("Copied.")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == host.url + "?pairs=manual" + links.deck_fragment(deck)

    pupil = visit("seed=lesson&coach=1" + links.deck_fragment(deck))
    odds = pupil.locator(BACKS).evaluate_all("backs => backs.map((back) => +back.dataset.odds)")
    assert 0 < sum(odds) <= 1.000001
    step(pupil)
    assert snapshot(pupil) == reload(pupil)
    finish(pupil)
    history = pupil.locator("#history").text_content()
    assert all(face in history for face in faces)
    pupil.click("#replay-open")
    expect(pupil.locator("#table")).to_have_attribute("data-phase", "replay")
    pupil.locator("#replay-position").fill("0")
    shown = pupil.locator("#table [data-card^=p]").evaluate_all(
        "cards => cards.map((card) => [card.dataset.card, card.textContent])"
    )
    names = [f"p{pair}-{side}" for pair in range(1, 11) for side in (1, 2)]
    assert dict(shown) == dict(zip(names, faces, strict=True))
    assert pupil.locator(INJECTED).count() == 0
    assert not [hit for hit in host.hits if re.search("deck=|Class|onerror", str(hit))]


@pytest.mark.parametrize(
    ("variant", "language", "odd", "cards"),
    [
        ("numbers", "de", "cat", [*(text for number in NUMBERS for text in (number, "")), ""]),
        long_case(
            "jack", "en", "jack", [*corners("7", "8", "9", "10"), *"JQQQQKKKK", *corners("A")]
        ),
    ],
)
def test_a_printed_deck_has_true_size_on_both_papers(visit, variant, language, odd, cards):
    page = visit(f"variant={variant}&lang={language}", script=PRINT_DIALOG, color_scheme="dark")
    from_menu(page, "settings")
    prints = printed(page, "[data-do=print]", PAPERS)
    for (*sheets, rules), size in zip(prints, PAPERS.values(), strict=True):
        assert len(sheets) == -(-len(cards) // 9)
        assert [card for sheet in sheets for card in sheet.cards] == cards
        for sheet in sheets:
            assert sheet.size == pytest.approx(size, abs=0.5)
            for cuts, card, edge in (
                (sheet.cuts_across, 63, size[0]),
                (sheet.cuts_down, 88, size[1]),
            ):
                assert {round(far - near, 1) for near, far in pairwise(cuts)} == {card}
                assert 6.4 < cuts[0] < cuts[-1] < edge - 6.4  # a printer cannot reach the edge
        assert CATALOGUES[language][f"odd.{odd}.rule"].replace(" ", "") in rules.text.replace(
            " ", ""
        )
    page.keyboard.press("Escape")
    expect(page.locator("#print-sheet")).to_be_empty()


@pytest.mark.full_browser  # the headless shell never tries to print
def test_a_sandbox_that_forbids_printing_is_named(new_page, host, embed, errors):
    frame = f'<iframe src="{host.url}?embed=1" width=640 height=480 sandbox=allow-scripts></iframe>'
    (game,) = embed(new_page(), frame)
    open_editor(game)
    game.fill("#deck-text", PLAIN)
    game.click("#deck-print")
    expect(game.locator("#deck footer")).to_contain_text("does not allow printing")
    assert "allow-modals" in errors.pop()
