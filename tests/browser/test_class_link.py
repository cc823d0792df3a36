"""From a teacher's list to a pupil's table. ZXing reads the codes, as a phone would."""

import io
from hashlib import sha256

import pytest
import zxingcpp
from PIL import Image

from game.decks import Deck, list_text
from game.games import GAMES, HOME
from game.player import links
from tests.support import paper
from tests.support.browser import from_menu, from_shelf, settle
from tests.support.deck_editor import open_editor
from tests.support.offline import installed, unplug
from tests.support.page import choose, expect, reload
from tests.support.stand_ins import PRINT_DIALOG

CLASS_GAMES = [listing for listing in GAMES.values() if listing.takes_own_decks]
PAIRS = (
    *(("owl", "Eule"), ("goat", "Ziege"), ("hen", "Huhn"), ("bee", "Biene"), ("toad", "Kröte")),
    *(("ant", "Ameise"), ("ox", "Ochse"), ("deer", "Reh"), ("crow", "Krähe"), ("eel", "Aal")),
)
DECK = Deck(PAIRS, "Week 1", ("en", "de"))
LIST = "English\tGerman\n" + "\n".join(map("\t".join, PAIRS))
FACES = "cards => cards.map((card) => [card.textContent, card.querySelector('[lang]').lang])"


def scanned(element):
    picture = Image.open(io.BytesIO(element.screenshot()))
    (code,) = zxingcpp.read_barcodes(picture, formats=zxingcpp.BarcodeFormat.QRCode)
    return code.text


def class_link(page, text=LIST, game=HOME.name):
    open_editor(page)
    page.fill("#deck-text", text)
    page.fill("#deck-name", DECK.name)
    page.click("#deck-class")
    page.check(f"#class-games [value={game}]")
    return page.input_value("#class-address")


def on_table(page):
    settle(page)
    return page.get_attribute("#table", "data-game"), page.text_content("#variant-name")


@pytest.mark.parametrize("listing", CLASS_GAMES, ids=lambda listing: listing.name)
@pytest.mark.full_browser
def test_the_code_on_screen_and_on_paper_keeps_a_pupil_on_the_deck(visit, host, listing):
    page = visit(size=(1280, 720), script=PRINT_DIALOG)
    assert not [hit for hit in host.hits if "qr-code" in hit.path]
    link, code = class_link(page, game=listing.name), page.locator("#class-code svg")
    assert scanned(code) == link
    assert code.bounding_box()["height"] > 0.8 * 720
    page.click("#class-print")
    page.wait_for_function("() => window.loaded")
    *sheets, rules = paper.read(page.pdf(format="Letter"))
    cards = [card for sheet in sheets for card in sheet.cards if card]
    assert cards == [face for pair in PAIRS for face in pair]
    assert page.locator("#print-sheet .peter").count() == (listing is HOME)
    assert rules.text.startswith("Week 1")
    assert "Scan to play" in rules.text
    page.emulate_media(media="print")
    assert scanned(page.locator(".paper-code svg")) == link

    pupil = visit(link.partition("?")[2] or links.deck_fragment(DECK))
    assert on_table(pupil) == (listing.name, "Week 1")
    if pupil.locator("[data-move]").count():
        pupil.locator("[data-move]").first.click()
    own = pupil.locator("#table [data-card^=p]")
    expect(own.first).to_be_attached()
    languages = {
        face: code for pair in PAIRS for face, code in zip(pair, DECK.languages, strict=True)
    }
    assert dict(own.evaluate_all(FACES)).items() <= languages.items()
    from_menu(pupil, "new-game")
    reload(pupil)
    assert on_table(pupil) == (listing.name, "Week 1")
    assert pupil.url.endswith(links.deck_fragment(DECK))


def test_a_class_embed_does_not_lose_the_deck(visit, embed):
    page, start = visit(size=(800, 700)), (CLASS_GAMES[-1].name, "Week 1")
    class_link(page, game=start[0])
    code = page.input_value("#class-embed")
    (frame,) = embed(page, code)
    page.evaluate("scrollTo(0, document.body.scrollHeight)")  # all of the frame
    assert on_table(frame) == start
    for listing in CLASS_GAMES:
        from_shelf(frame, listing.name)
        assert on_table(frame) == (listing.name, "Week 1")
    from_shelf(frame, "mau-mau")
    frame.click("#bar [data-do=games]")
    frame.click("#class-deck")
    assert on_table(frame) == start
    choose(frame, "variant", "colours")
    assert on_table(frame) != start
    assert on_table(*embed(page, code)) == start


@pytest.mark.cold
@pytest.mark.long
@pytest.mark.full_browser
def test_codes_are_made_offline_up_to_the_longest_that_scans(visit, host):
    def hard_to_pack(pairs):
        faces = [sha256(bytes([number])).hexdigest()[:26] for number in range(2 * pairs)]
        return list_text.write(zip(faces[::2], faces[1::2], strict=True))

    page = installed(visit)
    unplug(page, host)
    reload(page)
    page.set_viewport_size({"width": 1024, "height": 768})
    link = class_link(page, hard_to_pack(22))
    assert len(link) > 1200
    assert scanned(page.locator("#class-code svg")) == link
    page.keyboard.press("Escape")
    link = class_link(page, hard_to_pack(26))
    expect(page.locator("#class-code")).to_contain_text("too long for a QR code")
    assert page.locator("#class-code svg").count() == 0
    page.goto(link)
    assert on_table(page) == (HOME.name, "Week 1")
