"""Each game's felt, back and picture reach the page."""

import re

from game.games import GAMES, HOME
from tests.support.browser import from_shelf
from tests.support.page import expect

DRAWN = "all => Promise.all(all.map((img) => img.decode().then(() => img.src.split('/').pop())))"


def test_the_felt_and_the_backs_change_with_the_game_and_change_back(visit):
    page = visit("game=last-card")
    for name, back in (("mau-mau", "mau-mau-back"), (HOME.name, "back")):
        from_shelf(page, name)
        felt, backs = page.locator("#table"), page.locator("#table .back").first
        expect(felt).to_have_css("background-image", re.compile(f"/{name}-felt.svg"))
        expect(backs).to_have_css("background-image", re.compile(f"/{back}.png"))


def test_the_shelf_has_every_picture_and_only_last_card_explains_its_shapes(visit):
    page = visit("game=last-card")
    shapes = page.locator("#four-shapes li")
    expect(shapes).to_have_text(["Red heart", "Yellow star", "Green square", "Blue circle"])
    expect(shapes.first).to_be_visible()
    from_shelf(page, "mau-mau")
    expect(shapes.first).to_be_hidden()
    assert page.locator("#shelf img").evaluate_all(DRAWN) == [f"{n}-shelf.svg" for n in GAMES]
