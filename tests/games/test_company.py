"""Several people at one device: open hands, what the curtain tells, and help for one child."""

from random import Random

import pytest

from game.display import company, staging
from game.display.presses import Choose
from game.games import GAMES
from game.player import backup, people
from game.player.chairs import Chair
from game.player.settings import Settings
from tests.support.family import exported
from tests.support.samples import game_of, open_game, profile_of
from tests.support.scenes import boxes_of, narrator_of

OPEN = [name for name, listing in GAMES.items() if "open" in listing.options.get("device", ())]
TWO = {"players": "2", "level": "easy", "seed": "kids"}


def moments(tab, most=40):
    """The session at each rest, while people do anything that is legal."""
    session, dice = tab.session, Random(0)
    for _ in range(most):
        session.play_on()
        if session.game.result or session.game.rules.sequel(session.game.state):
            return
        yield session
        if session.phase == "handover":
            session.take_device()
        else:
            session.act(dice.choice(session.game.legal_actions()))


def scene_of(session):
    return staging.at_rest(session, narrator_of(session.game), Settings())


@pytest.mark.parametrize("name", OPEN)
def test_open_hands_show_the_people_and_hide_the_computers_with_no_curtain(name):
    tab, actors = open_game({}, game=name, device="open", **TWO), set()
    for session in moments(tab):
        scene, game = scene_of(session), session.game
        assert (scene.phase, scene.view.eyes[0]) == ("your-turn", game.actor)
        for seat in game.setup.order:
            hand = scene.looks[seat].values()
            assert {bool(look.face) for look in hand} <= {seat in game.setup.people}
            assert seat == game.actor or not any(look.press for look in hand)
        actors.add(game.actor)
    assert actors == set(game_of(tab).setup.people)


@pytest.mark.parametrize("name", OPEN)
def test_computers_play_the_same_whether_hands_are_open_or_not(name):
    def played(device):
        tab = open_game({}, game=name, device=device, **TWO)
        for _ in moments(tab, 60):
            if len(game_of(tab).actions) >= 20:
                break
        return game_of(tab).actions[:20]

    assert played("open") == played("pass")


def test_open_hands_move_round_only_when_another_person_is_next():
    tab, turned, before = open_game({}, game="last-card", device="open", **TWO), set(), None
    for session in moments(tab):
        scene, game = scene_of(session), session.game
        frames = list(staging.lead_in(scene, before or session.eyes, narrator_of(game)))
        assert bool(frames) == (before not in (None, session.eyes))
        for frame in frames:
            assert set(frame.motion.leaders) <= set(frame.place(boxes_of(game)).cards)
            assert not frame.offered()
        turned.add(bool(frames))
        before = session.eyes
    assert turned == {True, False}


@pytest.mark.parametrize("name", ["mau-mau", "hearts"])
def test_the_curtain_tells_the_last_card_played_and_no_card_of_a_hand(name):
    told = 0
    for session in moments(open_game({}, game=name, **TWO), 60):
        game, narrator = session.game, narrator_of(session.game)
        last = next((e for e in reversed(game.events) if narrator.line(e)), None)
        if session.phase == "handover":
            hint = scene_of(session).hint
            hands = game.view(game.setup.order).table.hands.values()
            assert not any(narrator.card(card) in hint for hand in hands for card in hand)
            if last and last.kind == "play" and last.by != game.actor:
                assert hint.endswith(narrator.line(last).sentence)
                told += 1
    assert told


def test_a_half_played_trick_is_not_said_to_be_taken():
    seen = 0
    for session in moments(open_game({}, game="hearts", deal="4", **TWO)):
        table = session.game.view(()).table
        if session.phase == "your-turn" and table.trick and table.tricks:
            assert "takes the trick" not in scene_of(session).hint
            seen += "The last trick went to" in scene_of(session).hint
    assert seen


def test_a_drawn_card_lingers_marked_before_the_curtain_and_only_there():
    def lingering(**table):
        tab = open_game({}, game="mau-mau", **TWO | table)
        for session in moments(tab, 200):
            game = session.game
            draw = next((move for move in game.legal_actions() if move.kind == "draw"), None)
            if draw and (after := game.then(draw)).actor != game.actor:
                frames = staging.frames(after, len(game.events), (game.actor,), narrator_of(game))
                reading = [frame for frame in frames if frame.motion.kind == "read"]
                return [
                    one.face for f in reading for one in f.looks[game.actor].values() if one.mark
                ]
        raise AssertionError("nobody drew")

    assert all(drawn := lingering())
    assert drawn
    assert lingering(device="open") == lingering(players="1") == []


@pytest.mark.parametrize("name", ["mau-mau", "last-card"])
def test_a_take_back_returns_to_the_last_turn_and_is_noted(name):
    def button():
        return scene_of(session).all_looks().get("take-back")

    session = open_game({}, game=name, seed="kids", level="easy").session
    before = session.game
    assert button().press is None
    while session.game.actor == "you":
        session.act(session.game.legal_actions()[0])
    session.play_on()
    session.rewind(button().press.actions)
    assert session.game == before._replace(rewinds=1)
    while not session.game.result:
        session.act(session.game.computer_action("hard"))
        session.play_on()
    assert "1 take-back" in scene_of(session).hint
    assert "points" not in scene_of(session).status
    session = open_game({}, game=name, device="open", **TWO).session
    assert button() is None


@pytest.mark.parametrize("name", ["memory", *OPEN])
def test_a_child_who_only_follows_the_finger_finishes_the_game(name):
    table = {"device": "open"} if name in OPEN else {}
    single = {"house": "single"} if name == "hearts" else {}
    session = open_game({}, game=name, **TWO, **table, **single).session
    narrator = narrator_of(session.game)._replace(helped=session.game.setup.people)
    for _ in range(600):
        session.play_on()
        if (game := session.game).result:
            break
        scene = staging.at_rest(session, narrator, Settings())
        press = (
            scene.all_looks()
            .get(company.to_point_at(scene, scene.place(boxes_of(game)).cards))
            .press
        )
        if isinstance(press, Choose):
            session.choose(press.draft)
        else:
            session.act(*game.rules.forgettable(game.state, press), press)
    assert session.game.result
    forgetful = {event.by for event in session.game.events if event.kind == "forgot"}
    assert forgetful.isdisjoint(narrator.helped)


def test_help_stays_with_its_player_through_a_new_name_and_a_backup():
    profile = profile_of(storage := {})
    mia, ben = profile.seat([Chair(True, "frog", "Mia"), Chair(True, "owl", "Ben")])
    profile.keep_people(people.with_help(profile.people(), {mia: True, ben: False}))
    (mimi,) = profile.seat([mia._replace(name="Mimi")])
    backup.restore(exported(storage), elsewhere := profile_of({}))
    assert [people.is_helped(elsewhere.people(), chair) for chair in (mimi, ben)] == [True, False]
