"""An evening of different games: its stars, who picks, the crown, and what is kept of it."""

from itertools import permutations
from random import Random

import pytest

from game.display import staging
from game.engine.protocol import ranked
from game.engine.setup import Setup
from game.games import GAMES, HOME
from game.json_checks import MalformedError
from game.player import backup, dealing, evening
from game.player.chairs import Chair
from game.player.evening import Evening
from game.player.settings import Settings
from tests.support.any_game import play_to_the_end, sensible_action
from tests.support.family import exported
from tests.support.samples import game_of, open_game, profile_of, unfinished
from tests.support.scenes import narrator_of

CHAIRS = (
    Chair(True, "fox", "Ada"),
    Chair(False, "pig"),
    Chair(True, "owl", "Ben"),
    Chair(False, "lion"),
)
TABLE = {"players": "2", "seats": "4", "people": "1-3"}
TWO_OF_THREE = Setup("", players=2)


def begun(storage, device="pass", **options):
    tab = open_game(storage, level="easy", **options)
    profile_of(storage).choose(device=device)
    way = dealing.device_for(tab.listing, device)
    tab.change_seating(TABLE | ({} if way == "pass" else {"device": way}), CHAIRS, evening=True)
    return tab


def finish(tab):
    """People who always draw the first card can pass Black Peter round for ever."""
    dice = Random(0)

    def at_random(game):
        return dice.choice(game.legal_actions())

    return play_to_the_end(tab.session, at_random if tab.listing is HOME else sensible_action)


def go_on(tab, name):
    finish(tab)
    tab.next_game(GAMES[name], tab.next_variant(GAMES[name]))


@pytest.mark.parametrize("scores", [(3, 2, 1, 0), (1, 0, 0, 0), (1, 1, 1, 0), (0, 0, 0, 0)])
def test_every_game_hands_out_as_many_stars_and_a_better_place_gets_more(scores):
    for mixed in permutations(scores):
        score = Evening().after(ranked(dict(zip("abcd", mixed, strict=True))), tuple("abcd"))
        stars = list(map(score.stars, range(4)))
        assert sum(stars) == 6
        assert sorted(range(4), key=stars.__getitem__) == sorted(range(4), key=mixed.__getitem__)


def test_the_crown_goes_to_a_person_unless_one_plays_alone_and_nobody_wins_early():
    score = Evening(((3, 2, 1),) * 5)
    assert (score.crowned(TWO_OF_THREE), score.crowned(Setup(""))) == (("right",), ("left",))
    assert Evening(((1, 1, 3),) * 5).crowned(TWO_OF_THREE) == ("you", "right")
    assert Evening(((1, 2, 3),) * 4).crowned(TWO_OF_THREE) == ()


def test_the_person_who_came_last_picks_and_equals_take_turns():
    def picker(*places):
        return Evening(places).picker(TWO_OF_THREE)

    assert (picker((1, 2, 3)), picker((1, 2, 3), (3, 2, 1))) == ("right", "you")
    assert picker((3, 1, 2), (2, 2, 1)) == "you"
    assert (picker((1, 1, 1)), picker((1, 1, 1), (1, 1, 1))) == ("right", "you")


@pytest.mark.parametrize("text", ["1,2", "1,2,4", "you", "1,2,3 " * 5, "0,1,2"])
def test_a_stored_score_that_does_not_fit_the_table_is_refused(text):
    with pytest.raises(MalformedError):
        evening.from_text(text, 3)


def test_only_games_with_that_many_seats_are_offered():
    offered = {n: [one.name for one in dealing.evening_games(n)] for n in (3, 4)}
    assert offered[3] == ["peter", "memory", "mau-mau", "last-card"]
    assert offered[4] == [*offered[3], "hearts"]


def test_five_different_games_keep_the_chairs_the_stars_and_one_save_up_to_the_crown():
    profile_of(storage := {}).choose_for(GAMES["last-card"], {"house": "match"})
    tab, devices, firsts = begun(storage, "open", variant="animals-small"), [], []
    for name in ("mau-mau", "hearts", "last-card", "memory"):
        go_on(tab, name)
        save, setup = tab.session.save, game_of(tab).setup
        assert (setup.game, save.chairs, setup.level) == (name, CHAIRS, "easy")
        assert not setup.listing.is_match(setup.house)
        assert [one.id for one in unfinished(storage)] == [save.id]
        tab = open_game(storage, **tab.options)
        assert tab.session.save.evening == save.evening
        devices.append(setup.device)
        firsts.append(setup.order.index(setup.first))
    assert devices == ["open", "open", "open", "pass"]
    assert len(set(firsts)) == 4
    backup.restore(exported(storage), profile_of(elsewhere := {}))
    assert unfinished(elsewhere)[0].evening == tab.session.save.evening

    game = finish(tab)
    lines = sorted(profile_of(storage).journal.all_lines(), key=lambda line: line.ended_at)
    assert tab.session.save.score.places == tuple(tuple(line.places) for line in lines)
    assert [bool(line.crowned) for line in lines] == [False] * 4 + [True]
    assert set(lines[-1].crowned) <= {0, 2}
    assert unfinished(storage) == []
    scene = staging.at_rest(tab.session, narrator_of(game), Settings())
    wearing = [n for n, seat in enumerate(game.setup.order) if scene.plates[seat].wears_crown]
    assert (wearing, "wins!" in scene.hint) == (lines[-1].crowned, False)


def test_hearts_is_a_single_deal_from_the_start_and_again_after_the_crown():
    tab = begun({}, game="hearts", house="short")
    for _ in range(6):
        assert "single" in game_of(tab).setup.house
        finish(tab)
        tab.new_game()
    assert tab.session.save.evening.game_number == 2


def test_six_seats_get_a_cousin_that_has_room():
    tab = open_game({}, variant="animals-small", level="easy")
    tab.change_seating({"seats": "6"}, evening=True)
    go_on(tab, "mau-mau")
    assert (game_of(tab).setup.variant, game_of(tab).setup.seats) == ("pesten", 6)


def test_a_second_tab_follows_the_evening_to_its_next_game_and_cannot_pick_again():
    tab = begun(storage := {}, variant="animals-small")
    finish(tab)
    other = open_game(storage, **tab.options)
    tab.next_game(GAMES["last-card"], "last-card")
    assert other.games_in_reach() == [GAMES["last-card"]]
    other.next_game(GAMES["memory"], "animals")
    assert (game_of(other).id, len(unfinished(storage))) == (game_of(tab).id, 1)


def test_open_hands_come_along_from_the_shelf_and_a_flat_table_opens_no_hand():
    tab = open_game({}, game="mau-mau", players="2", device="open")
    tab.change_game(GAMES["hearts"])
    assert game_of(tab).setup.device == "open"
    tab = open_game({}, players="2", device="flat")
    tab.change_game(GAMES["hearts"])
    assert game_of(tab).setup.device == "pass"
