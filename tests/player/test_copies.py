"""Two copies of the game on one origin, as on GitHub Pages."""

import pytest

from game.player import backup
from game.player.copies import OwnKeys
from tests.support.samples import (
    STORED,
    STORED_2,
    Crowded,
    draw,
    finish,
    game_of,
    open_game,
    played,
    profile_of,
)


def kept_by(storage):
    return backup.of(profile_of(storage))


def test_each_copy_has_its_own_games_settings_and_statistics():
    one, other = OwnKeys(origin := {}, "/"), OwnKeys(origin, "/fork/")
    assert (kept_by(other), origin) == (kept_by({}), {})  # looking claims nothing
    finish(open_game(one, level="hard"))
    profile_of(one).choose(lang="sv")
    draw(tab := open_game(one))
    before = kept_by(one)
    assert kept_by(other) == kept_by({})
    draw(other_tab := open_game(other))
    assert game_of(open_game(OwnKeys(origin, "/fork/"))) == game_of(other_tab) != game_of(tab)
    assert kept_by(OwnKeys(origin, "/")) == before == kept_by(origin)


@pytest.mark.parametrize("released", [STORED, STORED_2])
def test_what_a_release_stored_opens_whole_in_each_copy_and_parts_from_then_on(released):
    whole, origin = kept_by(dict(released)), dict(released)
    one, other = OwnKeys(origin, "/a/"), OwnKeys(origin, "/b/")
    assert kept_by(one) == kept_by(other) == whole
    finish(open_game(one, first="you", variant="vieux-garcon"))
    assert kept_by(OwnKeys(origin, "/b/")) == whole != kept_by(one)
    profile_of(other).erase_results()
    assert played(OwnKeys(origin, "/b/")) == 0


@pytest.mark.parametrize("released", [STORED, STORED_2])
def test_a_copy_that_is_updated_late_brings_what_it_stored_meanwhile(released):
    profile_of(OwnKeys(origin := {}, "/new/")).choose(sound=True)
    origin |= released
    profile_of(OwnKeys(origin, "/new/"))  # this one migrates what it finds
    assert kept_by(OwnKeys(origin, "/old/")) == kept_by(dict(released))


def test_what_found_no_room_is_inherited_on_a_later_visit():
    profile_of(OwnKeys(origin := Crowded(STORED_2), "/a/")).choose(sound=True)
    origin.full = True
    assert played(OwnKeys(origin, "/b/")) == 0
    origin.full = False
    assert kept_by(OwnKeys(origin, "/b/")) == kept_by(OwnKeys(origin, "/a/"))
