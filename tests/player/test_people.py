"""A game belongs to the people who play it, and keeps its kind and its evening."""

from game.games import HOME
from game.player.chairs import Chair
from tests.support.family import ADA, BEN, FAMILY, in_second_game, sit_down
from tests.support.samples import advance, draw, go_on, open_game, play_out, profile_of

OTHERS = (Chair(True, "frog", "Cy"), Chair(True, "bear", "Di"), Chair(False, "lion"))


def test_a_save_keeps_its_people_when_another_table_has_played():
    tab = in_second_game(storage := {})
    evening = tab.session.save
    sit_down(tab, storage, OTHERS)
    assert tab.session.save.chairs == OTHERS
    go_on(tab, storage, evening.id)
    assert (tab.session.save.chairs, tab.session.save.evening) == (FAMILY, evening.evening)
    play_out(tab.session)
    tab.new_game()
    assert (tab.session.save.chairs, tab.session.save.evening.game_number) == (FAMILY, 3)


def test_a_corrected_name_keeps_the_game_and_the_evening_and_reaches_another_tab():
    tab = in_second_game(storage := {})
    tab.session.play_on()
    before, twin = tab.session.save, open_game(storage, **tab.options)
    corrected = (ADA._replace(name="Adah"), *FAMILY[1:])
    sit_down(tab, storage, corrected, evening=True)
    assert twin.catch_up()
    for save in (tab.session.save, twin.session.save):
        assert (save.game, save.evening, save.chairs) == (before.game, before.evening, corrected)


def test_people_who_change_seats_begin_another_evening_and_can_go_back():
    tab = in_second_game(storage := {})
    before = tab.session.save
    sit_down(tab, storage, (BEN, ADA, FAMILY[2]), evening=True)
    assert tab.session.save.evening.game_number == 1
    tab.undo()
    assert (tab.session.save.evening, tab.session.save.chairs) == (before.evening, FAMILY)


def test_ending_an_evening_can_be_undone_after_a_reload_but_not_after_a_move():
    tab = in_second_game(storage := {})
    score = tab.session.save.evening
    tab.leave_evening()
    reloaded = open_game(storage, **tab.options)
    assert reloaded.session.save.evening is None
    reloaded.undo()
    assert reloaded.session.save.evening == score
    reloaded.leave_evening()
    advance(reloaded.session), advance(reloaded.session)
    assert open_game(storage, **tab.options).undoable() == []


def test_play_again_and_a_new_level_deal_the_kind_that_is_on_the_table():
    tab = open_game(storage := {}, first="you")
    tab.change_setting("variant", "vieux-garcon")
    tab.session.play_on()
    draw(tab)
    french = tab.session.game.id
    tab.change_setting("variant", "colours")
    tab.change_setting("pairs", "manual")
    go_on(tab, storage, french)
    tab.new_game()
    assert tab.session.game.setup[1:3] == ("vieux-garcon", "normal")
    tab.change_setting("level", "hard")
    setup = tab.session.game.setup
    assert (setup.variant, setup.level, setup.option("pairs")) == ("vieux-garcon", "hard", "auto")
    assert profile_of(storage).choices(HOME)["variant"] == "colours"
