"""Taking moves back and the day's deal, as the saves, other tabs and the statistics see them."""

from itertools import permutations

import pytest

from game.games import GAMES
from game.player import address, backup, links
from game.player.save_format import Save
from game.player.session import Session
from game.player.stats import Tally
from tests.support.samples import game_of, open_game, played, profile_of, tally

from .play import dealt, solved, stuck

NAME = "heart-to-heart"
GAME = {"game": NAME}


def figures(storage):
    return tally(storage, "hearts", "normal", 1, game=NAME)


def play_on(tab, ending):
    game = game_of(tab)
    tab.session.act(*ending(game).actions[len(game.actions) :])


def read(**typed):
    return address.read({**GAME, **typed}.items(), (), today="2027-02-14")


def test_another_tab_and_a_reload_follow_a_move_that_is_taken_back():
    storage = {}
    one, other = open_game(storage, **GAME), open_game(storage, **GAME)
    one.session.act(*solved(game_of(one)).actions[:3])
    for kept in (3, 2, 0):
        if kept < 3:
            one.session.rewind(kept)
        assert (other.catch_up(), one.catch_up()) == (True, False)
        assert len(game_of(other).actions) == kept
        assert game_of(other) == game_of(one) == game_of(open_game(storage, **GAME))


def test_a_loss_that_is_taken_back_does_not_count_and_the_streak_goes_on():
    storage = {}
    tab = open_game(storage, **GAME)
    play_on(tab, solved)
    tab.new_game()
    for _ in range(2):
        play_on(tab, stuck)
        assert figures(storage)[:5] == (2, 1, 1, 0, 1)
        loser, tab = tab, open_game(storage, **GAME)
        tab.session.rewind(0)
        loser.catch_up()
        assert figures(storage)[:5] == (1, 0, 1, 1, 1)
    play_on(tab, solved)
    assert figures(storage)[:5] == (2, 0, 2, 1, 1)


@pytest.mark.parametrize("ask_for_help", [Session.count_hint, lambda session: session.rewind(0)])
def test_a_win_with_help_is_counted_as_such_and_sets_no_best(ask_for_help):
    tab = open_game(storage := {}, **GAME)
    ask_for_help(tab.session)
    play_on(tab, solved)
    assert figures(storage) == Tally(played=1, first=1, helped=1)
    assert tab.session.save.best == 0
    tab.new_game()
    play_on(tab, solved)
    assert figures(storage) == Tally(2, 0, 2, 1, 1, best=game_of(tab).result.effort, helped=1)


@pytest.mark.parametrize("taken_back", [*permutations((1, 3, 5))])
def test_losses_taken_back_in_any_order_leave_the_statistics_as_if_they_had_never_been(taken_back):
    def finished(numbers):
        storage, sessions = {}, {}
        for n in numbers:
            game = endings[n](dealt(n, "easy" if n == 3 else "normal"))._replace(id=str(n))
            sessions[n] = Session(profile_of(storage), Save(game, GAME))
            sessions[n].commit(sessions[n].save)
        return profile_of(storage).journal, sessions

    endings, left = (solved, stuck, solved, stuck, solved, stuck, solved, solved), list(range(8))
    journal, sessions = finished(left)
    for n in taken_back:
        sessions[n].rewind(0)
        left.remove(n)
        assert journal.tallies(NAME) == finished(left)[0].tallies(NAME)


def test_a_loss_that_was_taken_back_stays_away_when_an_older_backup_brings_it_again():
    tab = open_game(storage := {}, **GAME)
    play_on(tab, stuck)
    file = backup.write(backup.of(profile_of(storage)))
    tab.session.rewind(0)
    backup.restore(backup.read(file.encode()), profile_of(storage))
    assert (played(storage, NAME), game_of(open_game(storage, **GAME))) == (0, game_of(tab))
    play_on(tab, solved)
    (line,) = profile_of(storage).journal.results(NAME)
    assert (line.winners, line.take_backs) == ([0], 1)


def test_taking_back_the_loss_of_a_deal_link_leaves_the_statistics_alone():
    storage = {}
    for tab in (open_game(storage, **GAME), open_game(storage, seed="soot", **GAME)):
        play_on(tab, stuck)
    tab.session.rewind(0)
    assert figures(storage) == Tally(played=1, lost=1)


@pytest.mark.parametrize("day", ["today", " Today.", "2027-02-14", "2027 02 14"])
def test_a_day_is_a_seed(day):
    assert read(day=day) == ({**GAME, "seed": "day-2027-02-14"}, {})


@pytest.mark.parametrize(
    "typed", [{"day": "2027-02-30"}, {"day": ""}, {"day": "today", "seed": "a"}]
)
def test_a_day_that_cannot_be_dealt_is_reported(typed):
    assert read(**typed).rejected == {"day": typed["day"]}


def test_the_days_deal_is_the_same_for_everyone_and_is_counted_once():
    storage, options = {}, read(day="today").options
    profile_of(storage).choose_for(GAMES["heart-to-heart"], {"level": "hard"})
    tab = open_game(storage, **options)
    assert game_of(tab).deal == game_of(open_game({}, **options)).deal
    assert game_of(tab).deal != game_of(open_game({}, **read(day="2027-02-15").options)).deal
    link = address.as_linked(links.setup_options(game_of(tab).setup))
    assert link == {**GAME, "day": "2027-02-14"}
    play_on(tab, solved)
    won = game_of(tab)
    tab.new_game()
    tab.open(options)
    assert game_of(tab) == game_of(open_game(storage, **options)) == won
    assert figures(storage).played == 1
