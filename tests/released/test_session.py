import json

import pytest

from game.engine.events import WentOut
from game.engine.rules import Setup
from game.player import stats
from game.player.settings import Settings
from tests.support.samples import always_first, open_session, play_out, seed_where


def test_the_first_move_rotates_and_survives_a_reload():
    shelf, firsts = {}, []
    for _ in range(4):
        session = open_session(shelf)
        firsts.append(session.game.setup.first)
        session.new_game()
    assert firsts == ["you", "right", "left", "you"]


def test_first_names_the_opening_game_only():
    shelf = {}
    session = open_session(shelf, first="left")
    assert session.game.setup.first == "left"
    session.new_game()
    assert open_session(shelf, first="left").game.setup.first == "you"


def test_a_seed_ignores_what_is_stored_and_stores_no_setting():
    shelf = {}
    own = open_session(shelf)
    own.change_game("level", "hard")
    own.change_game("variant", "jack")
    before = dict(shelf)
    visitor = open_session(shelf, seed="x", speed="fast")
    play_out(visitor)
    assert visitor.game._replace(id="") == always_first(Setup("x"))
    assert {key: shelf[key] for key in shelf if "seed=x" not in key} == before
    assert open_session(shelf, seed="x").game.state.drawers == ()


def test_new_game_on_a_seed_link_drops_the_seed_and_spares_your_own_game():
    shelf = {}
    visitor = open_session(shelf, seed="x", level="easy")
    visitor.new_game()
    assert (visitor.options, visitor.game.setup.first) == ({"level": "easy"}, "right")
    own = open_session(shelf)
    own.draw(0)
    visitor = open_session(shelf, seed="x")
    visitor.new_game()
    assert visitor.game == open_session(shelf).game == own.game


@pytest.mark.parametrize("options", [{}, {"level": "easy"}, {"seed": "x"}])
@pytest.mark.parametrize("change", [("level", "hard"), ("variant", "jack"), ("players", "2"), None])
def test_leaving_a_game_that_you_drew_in_can_be_undone(options, change):
    shelf = {}
    session = open_session(shelf, **options)
    session.draw(0)
    game, rotation = session.game, session.profile.next_first()
    if change:
        session.change_game(*change)
        assert str(getattr(session.game.setup, change[0])) == change[1]
        assert open_session(shelf, **session.options).game == session.game
    else:
        session.new_game()
    session.new_game()
    session.undo()
    assert (session.options, session.game) == (options, game)
    assert open_session(shelf, **options).game == game
    assert session.profile.settings() == Settings()
    assert "seed" in options or session.profile.next_first() == rotation


def test_the_ten_latest_saves_and_the_plain_one_are_kept(monkeypatch):
    shelf, clock = {}, iter(range(1000))
    monkeypatch.setattr("game.player.saves.time.time", lambda: next(clock))
    open_session(shelf)
    for n in range(14):
        open_session(shelf, seed=str(n))
    saves = {key.partition(":game:")[2] for key in shelf if ":game:" in key}
    assert saves == {"", *(f"seed={n}" for n in range(4, 14))}


def test_two_tabs_at_one_address_share_the_game_and_count_it_once():
    shelf = {}
    one, other = open_session(shelf), open_session(shelf)
    play_out(one)
    assert other.catch_up()
    assert other.game == one.game
    assert not other.catch_up()
    assert open_session(shelf).profile.stats().played == 1


def test_a_result_that_another_tab_overwrote_is_counted_again():
    shelf = {}
    one, other = open_session(shelf, level="easy"), open_session(shelf, level="hard")
    play_out(one)
    del shelf["black-peter:stats"]  # the other tab read the statistics just before
    play_out(other)
    one.catch_up()
    other.catch_up()
    assert one.profile.stats().played == 2


def test_family_games_stay_out_of_the_statistics_and_resume_behind_the_curtain():
    shelf = {}
    session = open_session(shelf, players="3", seed="a")
    session.take_device()
    session.draw(0)
    resumed = open_session(shelf, players="3", seed="a")
    assert (session.phase, resumed.phase, resumed.eyes) == ("review", "handover", ())
    resumed.take_device()
    assert (resumed.phase, resumed.eyes) == ("review", ("you",))
    play_out(open_session(shelf, players="2"))
    assert session.profile.stats().played == 0


def test_there_is_no_curtain_once_one_person_is_left():
    def you_leave_early(game):
        return WentOut("you") in game.events[:-9]

    session = open_session(
        {}, players="2", seed=seed_where(you_leave_early, always_first, players=2)
    )
    moves = {"review": session.hand_on, "handover": session.take_device}
    while session.game.state.hands["you"]:
        moves.get(session.phase, lambda: session.draw(0))()
    assert (session.phase, session.eyes) == ("your-turn", ("right",))


def test_tallies_follow_the_results_and_storage_stays_bounded():
    shelf, results, sizes = {}, "", []
    session = open_session(shelf)
    for _ in range(300):
        play_out(session)
        first_out = next(e.by for e in session.game.events if isinstance(e, WentOut))
        results += "L" if session.game.state.loser == "you" else "F" if first_out == "you" else "S"
        sizes.append(len(shelf["black-peter:stats"]))
        session.new_game()
    streaks = [len(run) for run in results.split("L")]
    expected = stats.Tally(300, results.count("L"), results.count("F"), streaks[-1], max(streaks))
    assert session.profile.stats().tallies == {("classic", "normal"): expected}
    assert sizes[-1] < sizes[60] + 10
    assert json.loads(shelf["black-peter:stats"])["version"] == 1


def test_an_untouched_old_deal_does_not_override_what_was_just_chosen():
    session = open_session({})
    for change in [("players", "2"), ("players", "1"), ("variant", "animals"), ("players", "2")]:
        session.change_game(*change)
    assert (session.game.setup.variant, session.game.setup.players) == ("animals", 2)
