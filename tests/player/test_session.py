"""Dealing, resuming and counting, as a player meets them."""

from itertools import count

import pytest

from game.engine.events import WentOut
from game.engine.rules import Draw, Setup
from game.games import HOME
from game.player import stats
from game.player.address import usual_choices
from game.player.settings import Settings
from tests.support.samples import (
    advance,
    always_first,
    draw,
    finish,
    game_of,
    move,
    open_game,
    phase_shown,
    played,
    profile_of,
    seed_where,
    tally,
)


def change(tab, name, value):
    if name == "players":
        tab.change_seating({} if value == "1" else {name: value})
    else:
        tab.change_setting(name, value)


def test_the_first_move_rotates_and_survives_a_reload():
    storage, firsts = {}, []
    for _ in range(4):
        tab = open_game(storage)
        firsts.append(game_of(tab).setup.first)
        tab.new_game()
    assert firsts == ["you", "right", "left", "you"]


def test_first_names_the_opening_game_only():
    storage = {}
    tab = open_game(storage, first="left")
    assert game_of(tab).setup.first == "left"
    tab.new_game()
    assert game_of(open_game(storage, first="left")).setup.first == "you"


def test_a_seed_ignores_what_is_stored_and_stores_no_setting():
    storage = {}
    own = open_game(storage)
    change(own, "level", "hard")
    change(own, "variant", "jack")
    before = dict(storage)
    visitor = open_game(storage, seed="x", speed="fast")
    finish(visitor)
    assert game_of(visitor)._replace(id="") == always_first(Setup("x"))
    new = {key.split(":")[1] for key, _ in storage.items() - before.items()}
    assert (new, storage.items() > before.items()) == ({"save", "address", "journal"}, True)
    assert game_of(open_game(storage, seed="x")).state.drawers == ()


def test_new_game_on_a_seed_link_drops_the_seed_and_spares_your_own_game():
    storage = {}
    visitor = open_game(storage, seed="x", level="easy")
    visitor.new_game()
    assert (visitor.options, game_of(visitor).setup.first) == ({"level": "easy"}, "right")
    own = open_game(storage)
    draw(own)
    visitor = open_game(storage, seed="x")
    visitor.new_game()
    assert game_of(visitor) == game_of(open_game(storage)) == game_of(own)


@pytest.mark.parametrize("options", [{}, {"level": "easy"}, {"seed": "x"}])
@pytest.mark.parametrize("choice", [("level", "hard"), ("variant", "jack"), ("players", "2"), None])
def test_leaving_a_game_that_you_drew_in_can_be_undone(options, choice):
    storage = {}
    tab = open_game(storage, **options)
    draw(tab)
    game, rotation = game_of(tab), profile_of(storage).next_first(HOME, 3)
    if choice:
        change(tab, *choice)
        assert str(getattr(game_of(tab).setup, choice[0])) == choice[1]
        tab.session.play_on()
        assert game_of(open_game(storage, **tab.options)) == game_of(tab)
    else:
        tab.new_game()
    tab.new_game()
    tab.undo()
    assert (tab.options, game_of(tab)) == (options, game)
    assert game_of(open_game(storage, **options)) == game
    assert profile_of(storage).settings() == Settings()
    assert profile_of(storage).choices(HOME) == usual_choices(HOME)
    assert "seed" in options or profile_of(storage).next_first(HOME, 3) == rotation


def test_old_deals_that_nobody_touched_are_tidied_away_but_not_the_plain_one(monkeypatch):
    monkeypatch.setattr("game.player.saves.time.time", count().__next__)
    plain = game_of(open_game(storage := {}))
    for n in range(70):
        open_game(storage, seed=str(n))
    kept = [n for n in range(70) if profile_of(storage).saves.at({"seed": str(n)})]
    assert kept == list(range(70 - len(kept), 70))
    assert 20 <= len(kept) <= 30
    assert len(storage) < 2 * 31 + 2
    assert game_of(open_game(storage)) == plain


def test_two_tabs_at_one_address_share_the_game_and_count_it_once():
    storage = {}
    one, other = open_game(storage), open_game(storage)
    finish(one)
    assert other.catch_up()
    assert game_of(other) == game_of(one)
    assert not other.catch_up()
    assert played(storage) == 1


def test_family_games_stay_out_of_the_figures_by_level_and_resume_behind_the_curtain():
    storage = {}
    session = open_game(storage, players="3", seed="a").session
    session.take_device()
    move(session, Draw("you", 0))
    resumed = open_game(storage, players="3", seed="a").session
    assert (phase_shown(session), resumed.phase, resumed.eyes) == ("review", "handover", ())
    resumed.take_device()
    assert (phase_shown(resumed), resumed.eyes) == ("review", ("you",))
    finish(open_game(storage, players="2"))
    assert (played(storage), profile_of(storage).journal.tallies("peter")) == (1, {})


def test_there_is_no_curtain_once_one_person_is_left():
    def you_leave_early(game):
        return WentOut("you") in game.events[:-9]

    tab = open_game({}, players="2", seed=seed_where(you_leave_early, always_first, players=2))
    while game_of(tab).state.hands["you"]:
        advance(tab.session)
    assert (phase_shown(tab.session), tab.session.eyes) == ("your-turn", ("right",))


def test_tallies_follow_the_results_and_each_takes_little_room():
    storage, results = {}, ""
    tab = open_game(storage)
    for _ in range(300):
        finish(tab)
        first_out = next(e.by for e in game_of(tab).events if isinstance(e, WentOut))
        results += "L" if game_of(tab).state.loser == "you" else "F" if first_out == "you" else "S"
        tab.new_game()
    streaks = [len(run) for run in results.split("L")]
    expected = stats.Tally(300, results.count("L"), results.count("F"), streaks[-1], max(streaks))
    assert tally(storage, "classic", "normal", 3) == expected
    assert sum(len(text) for key, text in storage.items() if ":journal:" in key) < 300 * 50


def test_an_untouched_old_deal_does_not_override_what_was_just_chosen():
    tab = open_game({})
    for choice in [("players", "2"), ("players", "1"), ("variant", "animals"), ("players", "2")]:
        change(tab, *choice)
    assert (game_of(tab).setup.variant, game_of(tab).setup.players) == ("animals", 2)
