"""The scorepad, taking back, the review and the first deal's lessons, without a browser."""

import re

import pytest

from game.display import staging
from game.display.score_sheet import scorepad
from game.engine import record
from game.engine.setup import PadRow
from game.games.hearts.show.review import Leave, Review
from game.json_checks import MalformedError
from game.player.session import UnsavedSession
from game.player.settings import Settings
from tests.support.played import played
from tests.support.samples import CATALOGUES, open_game, profile_of
from tests.support.scenes import boxes_of, narrator_of

from .deals import after, laid_out, played_out, setup, suit


def scene_in(session, language="en"):
    session.play_on()
    return staging.at_rest(session, narrator_of(session.game, language), Settings())


def rows(markup):
    found = re.findall(r'data-deal="(\d+)" data-points="([^"]*)"', markup)
    return [(int(deal), tuple(map(int, points.split()))) for deal, points in found]


def pad_of(game):
    return scorepad(narrator_of(game), game.setup, {})


def to_the_end(session):
    while session.play_on() or not session.game.result:
        session.act(session.game.legal_actions()[0])


def test_the_scorepad_lists_every_deal_with_its_queen_or_moon_and_survives_storing():
    (match,) = played("hearts")
    ends = [game.state for game in match if game.state.is_played_out][:-1]
    last = record.from_json(record.to_json(match[-1]))
    assert last == match[-1]
    assert rows(pad_of(last)) == [
        (n, (*end.deal_scores.values(),)) for n, end in enumerate(ends, 1)
    ]
    marks = re.findall(r'data-pad-mark="(\w+)"', pad_of(last))
    assert marks == ["moon" if end.shooter else "queen" for end in ends]


def test_a_match_from_an_earlier_release_shows_its_earlier_deals_as_one_line():
    game = played_out(laid_out(suit("C"), scores=(20, 30, 8, 20)))
    game = game.then(*game.legal_actions())
    assert rows(pad_of(game)) == [(3, (20, 30, 8, 20)), (4, (0, 26, 26, 26))]
    assert "Earlier" in pad_of(game)


@pytest.mark.parametrize(
    "pad", [["1 2 3"], ["1 2 3 x"], ["1 2 3 4<b>"], [4], ["0 0 0 26"] * 2, "0"]
)
def test_a_damaged_scorepad_is_refused(pad):
    game = record.begin(setup().after_deal(PadRow.unmarked((0, 0, 13, 13))))
    with pytest.raises(MalformedError):
        record.from_json(record.to_json(game) | {"pad": pad})


def test_a_moon_may_subtract_and_a_single_deal_may_have_several_winners():
    moon = played_out(laid_out(suit("C"), house=("moon-subtracts",), scores=(90, 80, 80, 80)))
    assert ([*moon.state.totals.values()], moon.result) == ([64, 80, 80, 80], None)
    games = [played_out(record.begin(setup(str(n), house=("single",)))) for n in range(12)]
    for game in games:
        points = game.state.deal_scores
        assert game.result.winners == tuple(s for s in points if points[s] == min(points.values()))
    assert max(len(game.result.winners) for game in games) > 1


def test_take_back_undoes_one_card_or_the_pass_and_is_named_in_the_result():
    session = open_game({}, game="hearts", seed="back", house="single").session
    assert not scene_in(session).all_looks().get("take-back").press
    before = []
    while len(session.game.state.tricks) < 9:
        before.append(session.game.actions)
        session.act(session.game.legal_actions()[0])
        session.play_on()
    for actions in reversed(before):
        session.rewind(scene_in(session).all_looks().get("take-back").press.actions)
        assert session.game.actions == actions
    session.count_hint()
    to_the_end(session)
    while session.work_on_par():
        pass
    scene, points = scene_in(session), session.game.state.deal_scores["you"]
    assert scene.hint.endswith(f"1 hint · {len(before)} take-backs")
    assert re.fullmatch(
        f"{points} points? · Par {session.save.pars[0]} · 1 hint · {len(before)} take-backs",
        scene.outcome,
    )


def test_in_company_nothing_can_be_taken_back():
    session = open_game({}, game="hearts", players="2").session
    session.take_device()
    assert scene_in(session).all_looks().get("hint")
    assert not scene_in(session).all_looks().get("take-back")


def test_chosen_cards_outlast_a_reload_but_not_their_pass():
    session = open_game(storage := {}, game="hearts", players="2").session
    session.take_device()
    chosen = session.game.deal.hands["you"][4:7]
    for card in chosen:
        press = scene_in(session).all_looks().get(card).press
        session.choose(press.draft, press.kept)
    session = open_game(storage, game="hearts", players="2").session
    assert not any(look.face for held in scene_in(session).looks.values() for look in held.values())
    session.take_device()
    assert scene_in(session).all_looks().get("pass").press.what == chosen
    session.act(scene_in(session).all_looks().get("pass").press)
    assert open_game(storage, game="hearts", players="2").session.save.kept_draft == ""


@pytest.mark.parametrize("scores", [(), (1, 2, 3, 20)])
def test_only_the_first_deal_says_why_a_trick_went_to_its_taker(scores):
    game = after(laid_out("3C", "4C", "AC 2D", "2C 3D", scores=scores), "2C 3C 4C AC 2D 3D")
    narrator = narrator_of(game)
    hints = {scene.hint for scene in staging.frames(game, 0, ("you",), narrator)}
    assert ("The highest card in clubs, the first suit, takes it." in hints) == (not scores)
    session = open_game({}, game="hearts").session
    session.save = session.save._replace(game=game)
    scene = scene_in(session)
    assert ("highest in clubs" in scene.hint) == (not scores)
    assert [look.attributes["data_tag"] for look in scene.looks["trick"].values()] == [
        "first",
        None,
    ]


@pytest.mark.parametrize("number", [0, 3])
def test_a_review_shows_each_trick_with_all_hands_and_marks_hards_cards(number):
    game = played_out(record.begin(setup("careless", deal_number=number)))
    review = Review(game)
    assert 1 <= len(review.marks) <= 3
    for step in range(review.last_step + 1):
        scene = review.scene(step, narrator_of(game))
        looks = [look for held in scene.looks.values() for look in held.values() if look.face]
        assert len(looks) == 52 - 4 * max(0, step - 1)
        assert {look.face for look in looks} == set(scene.place(boxes_of(game)).cards)
        assert tuple(scene.looks["trick"]) == (game.state.tricks[step - 1].cards if step else ())
        hinted = tuple(look.face for look in looks if look.attributes.get("data_hint"))
        if mark := review.marks.get(step):
            assert scene.all_looks().get("try").press.draft is Leave.TO_TRY
            assert hinted == review.before_choice(step).computer_action("hard").what
            assert len({review.scene(step, narrator_of(game, c)).hint for c in CATALOGUES}) == 5
        assert bool(hinted) == bool(mark)


def test_tips_leads_from_mark_to_mark_and_round_again():
    review = Review(game := played_out(record.begin(setup("careless"))))
    steps = [max(review.marks)]
    for _ in review.marks:
        steps.append(review.scene(steps[-1], narrator_of(game)).all_looks().get("tip").press.draft)
    assert steps[1:] == sorted(review.marks)


def test_trying_another_way_stores_nothing():
    real = open_game(storage := {}, game="hearts", house="single").session
    to_the_end(real)
    before, start = dict(storage), Review(real.game).before_choice(2)
    trying = UnsavedSession(profile_of(storage), real.save._replace(game=start))
    trying.count_hint()
    trying.act(start.legal_actions()[-1])
    trying.rewind(len(start.actions))
    to_the_end(trying)
    assert storage == before
