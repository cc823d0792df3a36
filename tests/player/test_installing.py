"""The apps that can be installed from Little ones and from own decks."""

from game import decks
from game.player import installing

HOME = "https://example.org/box/"
USUAL = {"name": "Box", "scope": "../", "start_url": "../", "icons": [{"src": "../art/icon.png"}]}
ONE, OTHER = (
    decks.as_option(decks.Deck(tuple((f"{word} {n}", str(n)) for n in range(4)), "Week"))
    for word in ("dog", "cat")
)


def manifest(**options):
    return installing.manifest(USUAL, f"{HOME}game/manifest", options, dict)


def test_each_deck_and_game_is_an_app_of_its_own_and_little_ones_is_one():
    apps = ({"deck": ONE}, {"deck": OTHER}, {"deck": ONE, "game": "memory"}, {"small": "1"})
    ids = [manifest(**options)["id"] for options in apps]
    assert len({*ids, HOME}) == 5
    assert not any("#" in one for one in ids)
    assert manifest(small="1", game="memory", size="5")["id"] == ids[-1]
    assert manifest(deck=ONE, lang="de")["id"] == ids[0]


def test_an_app_has_its_decks_name_and_starts_with_a_new_deal():
    app = manifest(deck=ONE, seed="a", lang="de")
    assert (app["name"], app["start_url"]) == ("Week", {"deck": ONE, "lang": "de"})
    assert (app["scope"], app["icons"]) == (HOME, [{"src": f"{HOME}art/icon.png"}])
