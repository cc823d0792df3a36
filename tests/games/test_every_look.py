"""Each game is a place of its own, and words can be read there."""

import re

import pytest
from PIL import ImageColor

from game.games import GAMES, HOME
from tests.support.samples import ROOT

SHARED = (ROOT / "static/css/look.css").read_text("utf-8")
CREAM = ImageColor.getrgb("#fffaf0")


def look(listing, scheme="light"):
    """The properties in force on a game's table."""
    folder = ROOT / "game/games" / listing.folder
    css = SHARED + "".join(path.read_text("utf-8") for path in folder.rglob("look.css"))
    if scheme == "light":
        css = re.sub(r"@media \(prefers-color-scheme: dark\).*", "", css)
    blocks = re.findall(rf'(?::root\)|\[data-look="{listing.name}"\]) \{{(.*?)[;\s]\}}', css, re.S)
    return dict(re.findall(r"--([\w-]+): ([^;]+)", ";".join(blocks)))


def luminance(colour):
    shares = [value / 255 for value in colour]
    linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("name", ["felt", "pattern", "back", "garland", "cheer", "sorry"])
def test_no_two_games_share_their(name):
    assert len({look(listing).get(name) for listing in GAMES.values()}) == len(GAMES)


@pytest.mark.parametrize("name", [name for name in GAMES if name != HOME.name])
def test_a_game_has_a_picture_for_both_endings(name):
    assert {"cheer", "sorry", "garland"} <= set(look(GAMES[name]))


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("name", GAMES)
def test_words_have_enough_contrast_on_the_pattern_where_the_felt_is_lightest(name, scheme):
    tile = ROOT / "game/games" / GAMES[name].folder / f"art/{name}-felt.svg"
    opacity = float(re.search(r'opacity="(.*?)"', tile.read_text("utf-8"))[1])
    felt = ImageColor.getrgb(look(GAMES[name], scheme)["felt-light"])
    ground = [value + (255 - value) * opacity for value in felt]
    assert (luminance(CREAM) + 0.05) / (luminance(ground) + 0.05) >= 4.5


@pytest.mark.parametrize("name", GAMES)
def test_the_shelf_shows_a_game_on_its_own_felt(name):
    picture = ROOT / "game/games" / GAMES[name].folder / f"art/{name}-shelf.svg"
    assert f'fill="{look(GAMES[name])["felt-light"]}"' in picture.read_text("utf-8")
