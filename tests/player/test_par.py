"""Par is what following every hint scores, and it reaches the save and the journal."""

import pytest

from game.engine.setup import LEVELS
from game.player import address, links, par
from tests.support.samples import game_of, open_game, profile_of


def finish_deal(session, level):
    session.play_on()
    while par.points_of(session.game) is None:
        session.act(session.game.computer_action(level))
        session.play_on()
    return par.points_of(session.game)


def work_out(session):
    while session.work_on_par():
        pass


def line_in(storage):
    (line,) = profile_of(storage).journal.results("hearts")
    return line


@pytest.mark.parametrize("level", LEVELS)
def test_following_every_hint_scores_exactly_par_even_after_a_take_back(level):
    session = open_game({}, game="hearts", level=level, seed="par", house="short").session
    for deal in range(3):
        session.play_on()
        session.act(session.game.legal_actions()[0])
        session.play_on()
        session.rewind(0)
        points = finish_deal(session, "hard")
        work_out(session)
        assert session.save.pars[deal] == points
        if not session.game.result:
            session.act(*session.game.legal_actions())
        else:
            break


def test_par_is_stored_with_the_next_move_and_is_not_worked_out_again():
    session = open_game(storage := {}, game="hearts").session
    before = dict(storage)
    work_out(session)
    assert storage == before
    session.act(session.game.legal_actions()[0])
    reloaded = open_game(storage, game="hearts").session
    assert not reloaded.work_on_par()
    assert reloaded.save.pars == session.save.pars != {}


@pytest.mark.parametrize("is_in_time", [True, False])
def test_the_journal_gets_par_and_feats_once_even_if_the_match_ended_first(is_in_time):
    session, points = open_game(storage := {}, game="hearts", house="short").session, []
    while True:
        if is_in_time:
            work_out(session)
        points.append(finish_deal(session, "easy"))
        if session.game.result:
            break
        session.act(*session.game.legal_actions())
    assert ("par" in line_in(storage).facts) == is_in_time
    work_out(session)
    line, pars = line_in(storage), [session.save.pars[deal] for deal in range(len(points))]
    assert line.facts["par"] == sum(pars)
    own = line.feats[0]
    assert (own["par_deals"], own["over_par"]) == (len(points), sum(points) - sum(pars))
    assert own["beat_par"] == sum(map(int.__lt__, points, pars))
    assert own["clean"] + own["moons"] == points.count(0)
    assert sum(feats["moons"] + feats["queens"] for feats in line.feats) == len(points)


@pytest.mark.parametrize("options", [{"game": "hearts", "players": "2"}, {"game": "last-card"}, {}])
def test_there_is_no_par_in_company_or_in_other_games(options):
    assert not open_game({}, **options).session.work_on_par()


def test_the_days_deal_of_hearts_is_one_deal_against_hard_whatever_was_chosen_before():
    open_game(storage := {}, game="hearts").change_setting("house", "jack-of-diamonds")
    game = game_of(open_game(storage, game="hearts", seed="day-2027-02-14"))
    assert (game.setup.level, game.setup.house) == ("hard", ("single",))
    assert game.deal == game_of(open_game({}, game="hearts", seed="day-2027-02-14")).deal
    assert address.as_linked(links.setup_options(game.setup)) == {
        "game": "hearts",
        "day": "2027-02-14",
    }


def test_a_link_to_a_days_match_from_an_earlier_release_still_gives_that_match():
    day = {"game": "hearts", "seed": "day-2027-02-14"}
    match = game_of(open_game({}, **day)).setup._replace(level="normal", house=())
    options, rejected = address.read(links.setup_options(match).items(), ())
    assert (rejected, game_of(open_game({}, **options)).setup) == ({}, match)
