"""No unfinished game is lost, whatever takes its place."""

import pytest

from game.engine import record
from game.engine.rules import Draw
from game.games import HOME
from game.games.peter import hands
from game.player.evening import Evening
from tests.support.samples import (
    STORED,
    Crowded,
    advance,
    draw,
    go_on,
    move,
    open_game,
    play_out,
    played,
    profile_of,
    unfinished,
)


def waiting(storage):
    return [save.game for save in unfinished(storage)]


def under_way(storage, **options):
    """A tab whose game has had a draw and is not over."""
    while True:
        tab = open_game(storage, **options)
        while tab.session.phase != "over" and not tab.session.save.is_unfinished:
            advance(tab.session)
        if tab.session.save.is_unfinished:
            return tab
        tab.new_game()


def test_undo_is_still_offered_after_a_reload_and_ends_with_the_next_move():
    tab = under_way(storage := {})
    game = tab.session.game
    tab.change_setting("level", "hard")
    reloaded = open_game(storage)
    reloaded.undo()
    assert (reloaded.session.game, profile_of(storage).choices(HOME)["level"]) == (game, "normal")
    reloaded.new_game()
    draw(reloaded)
    assert (open_game(storage).undoable(), game in waiting(storage)) == ([], True)


def test_undo_goes_back_through_every_game_and_keeps_another_tabs_moves():
    tab = open_game(storage := {}, seed="golden")
    draw(tab)
    for level in ("hard", "easy"):
        tab.change_setting("level", level)
    other = open_game(storage, seed="golden")
    draw(other)
    tab.undo()
    assert (tab.session.game, tab.undoable()) == (other.session.game, [])


def test_choosing_a_level_always_deals_and_keeps_the_game_that_waited_there():
    tab = under_way(storage := {}, level="easy", first="you")
    easy = tab.session.game
    tab.change_setting("level", "hard")
    draw(tab)
    hard = tab.session.game
    tab.change_setting("level", "easy")
    assert (tab.just_dealt, tab.session.game.setup.level) == (True, "easy")
    assert waiting(storage) == [hard, easy]
    go_on(tab, storage, easy.id)
    assert open_game(storage, level="easy", first="you").session.game == easy
    assert len(waiting(storage)) == 2


def test_a_second_tabs_new_game_reaches_the_first_with_the_way_back():
    one = under_way(storage := {})
    game, other = one.session.game, open_game(storage)
    other.new_game()
    assert one.catch_up()
    one.undo()
    assert one.session.game == game


def test_the_game_last_played_is_found_from_any_address():
    tab = open_game(storage := {}, seed="x", level="easy", variant="jack")
    play_out(tab.session)
    tab.new_game()
    tab.session.play_on()
    last = profile_of(storage).saves.last_played()
    assert open_game(storage, **last.options).session.game == tab.session.game
    assert profile_of({}).saves.last_played() is None


def test_a_frame_comes_back_to_the_game_on_screen_until_that_is_over():
    frame = open_game(storage := {}, framed=True, variant="animals-small")
    frame.change_setting("variant", "jack")
    frame.session.play_on()
    assert (
        open_game(storage, framed=True, variant="animals-small").session.game == frame.session.game
    )
    assert open_game(storage, variant="animals-small").session.game.setup.variant == "animals-small"
    play_out(frame.session)
    again = open_game(storage, framed=True, variant="animals-small")
    assert again.session.game.setup.variant == "animals-small"


def test_writes_that_storage_refused_arrive_once_there_is_room():
    tab = open_game(storage := Crowded())
    storage.full = True
    play_out(tab.session)
    assert played(storage) == 0
    storage.full = False
    tab.new_game()
    assert played(storage) >= 1


def test_a_game_past_the_limit_keeps_its_last_readable_save_and_says_so():
    storage, warnings, address = {}, [], {"players": "3", "seed": "s", "variant": "vieux-garcon"}
    tab = open_game(storage, warnings, **address)
    while len(tab.session.game.actions) < HOME.most_actions + 3:
        advance(tab.session)
        assert not tab.catch_up()
    assert len(open_game(storage, warnings, **address).session.game.actions) == HOME.most_actions
    assert warnings == ["storage.too-long"]


def test_computers_fill_a_table_that_is_too_small_for_its_game():
    tab = open_game(storage := {}, game="hearts")
    tab.change_seating({"seats": "2", "players": "2"}, evening=True)
    assert (tab.session.game.setup.seats, tab.session.game.setup.players) == (4, 2)
    assert open_game(storage, **tab.options).session.game == tab.session.game


def test_released_saves_are_listed_and_kept_when_they_make_way():
    storage = dict(STORED)
    open_game(storage).new_game()
    assert {game.id for game in waiting(storage)} == {"0123456789abcdef", "1111"}


@pytest.mark.parametrize("table", [{}, {"players": "2", "seats": "4", "device": "flat"}])
def test_an_evening_is_five_games_with_the_first_move_rotating(table):
    tab, places, firsts = open_game(storage := {}, variant="animals-small"), [], []
    tab.change_seating(table, evening=True)
    for number in range(5):
        assert tab.session.save.evening == Evening(tuple(places))
        play_out(tab.session)
        places.append(tuple(map(tab.session.game.result.places.get, tab.session.game.setup.order)))
        firsts.append(tab.session.game.setup.first)
        tab = open_game(storage, **tab.options)
        assert len(waiting(storage)) == (number < 4)
        score = tab.session.save.score
        tab.new_game()
    order = tab.session.game.setup.order
    assert firsts[1:] == [tab.session.game.setup.after(seat) for seat in firsts[:-1]]
    rivals = tab.session.game.setup.people if table else order
    sums = {seat: sum(game[order.index(seat)] for game in places) for seat in rivals}
    crowned = score.crowned(tab.session.game.setup)
    assert crowned == tuple(seat for seat in rivals if sums[seat] == min(sums.values()))
    crowns = [line.crowned for line in profile_of(storage).journal.results("peter")]
    assert sorted(crowns) == [[]] * 4 + [list(map(order.index, crowned))]
    assert tab.session.save.evening == Evening()
    tab.leave_evening()
    assert open_game(storage, **tab.options).session.save.evening is None


def test_each_table_has_a_rotation_of_its_own():
    tab, firsts = open_game(storage := {}, seats="4"), []
    for _ in range(5):
        firsts.append(tab.session.game.setup.first)
        tab.new_game()
    assert firsts == ["you", "right", "across-1", "left", "you"]
    assert open_game(storage).session.game.setup.first == "you"


def test_small_children_get_their_game_without_changing_a_setting():
    setup = open_game(storage := {}, small="1").session.game.setup
    assert (setup.variant, setup.level, setup.option("pairs")) == (
        "animals-small",
        "easy",
        "manual",
    )
    assert "black-peter:settings" not in storage


def test_an_arrangement_and_its_bait_enter_the_record_only_with_the_hand_on():
    session = open_game({}, players="3", seed="a").session
    session.take_device()
    move(session, Draw("you", 0))
    hand, before = session.game.state.hands["you"], session.game
    session.draft = hands.arranged(session.game, session.draft).moving(hand[0], 2)
    session.draft = hands.arranged(session.game, session.draft).lifting(hand[0])
    assert session.game == before
    move(session, *hands.handing_on(session.game, session.draft))
    assert session.game.state.hands["you"] == (*hand[1:3], hand[0], *hand[3:])
    assert record.to_json(session.game)["actions"][-2:] == ["you bait 2", "you hand-on"]


class Tight(dict):
    """Storage with room for so many more characters."""

    room = 10**9

    def __setitem__(self, key, value):
        if (growth := len(value) - len(self.get(key, ""))) > self.room:
            raise OSError("quota")
        self.room -= growth
        super().__setitem__(key, value)


def test_nearly_full_storage_loses_no_game_on_its_way_to_or_from_the_list():
    tab = under_way(storage := Tight(), variant="vieux-garcon")
    game, storage.room = tab.session.game, 100
    tab.new_game()
    assert waiting(storage) == [game]
    storage.room = 10**9
    tab.catch_up()
    storage.room = 0
    go_on(tab, storage, game.id)
    assert waiting(storage) == [game]
    storage.room = 10**9
    tab.catch_up()
    assert waiting(storage) == [game] == [open_game(storage, variant="vieux-garcon").session.game]


def test_an_evening_goes_on_through_another_deck_and_a_frames_reload():
    frame = open_game(storage := {}, framed=True)
    frame.change_seating({"seats": "4"}, evening=True)
    frame.change_setting("variant", "animals-small")
    play_out(frame.session)
    score, frame = frame.session.save.score, open_game(storage, framed=True)
    frame.change_setting("level", "easy")
    assert (frame.session.save.evening, len(waiting(storage))) == (score, 1)
    assert len(score.places) == 1


def test_undo_restores_the_way_of_pairing():
    tab = under_way(storage := {})
    tab.change_setting("pairs", "manual")
    tab.undo()
    assert profile_of(storage).choices(HOME)["pairs"] == "auto"


def test_a_time_that_no_calendar_has_is_damage():
    storage, warnings = (
        {key: text.replace('"saved_at":', '"saved_at":9999') for key, text in STORED.items()},
        [],
    )
    open_game(storage, warnings)
    assert warnings == ["storage.damaged.game"]
