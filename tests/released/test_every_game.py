"""What today's release writes for each game of the box opens whole, with each of its options."""

from urllib.parse import parse_qsl, urlencode

import pytest

from game.games import GAMES
from game.player import address, backup, dealing, links
from tests.support.any_game import play_to_the_end, sensible_action
from tests.support.family import exported
from tests.support.samples import game_of, move, open_game, profile_of, unfinished

every_choice = pytest.mark.parametrize(
    ("name", "chosen"),
    [
        pytest.param(name, chosen, id=f"{name} {urlencode(chosen)}".strip())
        for name, listing in GAMES.items()
        for chosen in ({}, *({one: listing.options[one][-1]} for one in listing.own_options))
    ],
)


def options_in(query):
    options, rejected = address.read(parse_qsl(query), ())
    assert not rejected
    return options


@every_choice
def test_an_address_and_the_link_to_its_deal_give_the_same_setup(name, chosen):
    setup = game_of(open_game({}, **options_in(f"game={name}&{urlencode(chosen)}"))).setup
    assert (setup.game, dict(setup.options)) == (name, chosen)
    linked = options_in(urlencode(links.setup_options(setup)))
    assert dealing.setup_for(linked, {}, linked["first"]) == setup


@every_choice
def test_a_save_a_result_and_a_choice_open_whole_from_storage_and_from_a_backup(name, chosen):
    listing, options = GAMES[name], options_in(f"game={name}&level=easy")
    profile_of(storage := {}).choose_for(listing, chosen)
    tab = open_game(storage, **options)
    ended = play_to_the_end(tab.session, sensible_action)
    tab.new_game()
    tab.session.play_on()
    move(tab.session, sensible_action(game_of(tab)))
    assert dict(game_of(tab).setup.options) == chosen

    backup.restore(exported(storage), profile_of(restored := {}))
    for opened in (storage, restored):
        profile = profile_of(opened, warnings := [])
        assert [save.game for save in unfinished(opened)] == [game_of(tab)]
        (line,) = profile.journal.results(name)
        assert (line.id, line.scores) == (
            ended.id,
            list(map(ended.result.scores.get, ended.setup.order)),
        )
        assert chosen.items() <= profile.choices(listing).items()
        assert warnings == []
    assert exported(restored) == exported(storage)
