"""Hint, Take back and Restart, pressed as a player would."""

from random import Random

from game.display import staging
from game.display.presses import Consult, Redo, Rewind
from game.player.save_format import Save
from game.player.session import Session
from game.player.settings import Settings
from tests.support.samples import profile_of
from tests.support.scenes import narrator_of

from .play import at_random, dealt, solved, stuck


def seated(game, hints=0):
    save = Save(game._replace(id="a"), {"game": "heart-to-heart"}, hints=hints)
    return Session(profile_of({}), save)


def scene_of(session):
    return staging.at_rest(session, narrator_of(session.game), Settings())


def press(session, key):
    match scene_of(session).all_looks().get(key).press:
        case Consult(ask):
            session.count_hint()
            session.draft = ask(session.game).draft
        case Rewind(actions, _, draft):
            session.rewind(actions)
            session.draft = draft
        case Redo(actions, _):
            session.act(*actions)
        case other:
            session.draft = other.draft
    return scene_of(session)


def test_take_back_undoes_a_restart_whatever_was_tapped_in_between():
    game = stuck(dealt("soot"))
    session = seated(game)
    scene = press(session, "restart")
    assert (session.game.actions, scene.hint) == ((), "“Take back” undoes the restart.")
    for key in ("hint", "stock", *scene.looks["grid"]):
        press(session, key)
        session.draft = session.draft._replace(chosen=None)
    press(session, "take-back")
    assert session.game.actions == game.actions


def test_a_stuck_game_keeps_its_buttons_and_its_hint_counts_down_to_a_move_that_wins():
    game = stuck(dealt("q1", "hard"))
    session = seated(game)
    row = list(scene_of(seated(game.rewound(1))).looks["buttons"])
    assert list(scene_of(session).looks["buttons"]) == row == ["hint", "take-back", "restart"]
    assert scene_of(session).all_looks().get("take-back").attributes["data_focus"]
    scene = press(session, "hint")
    count = session.draft.hint.moves_back
    assert count > 1
    for left in range(count, 0, -1):
        assert scene.status == "This way can’t win"
        assert scene.hint.startswith(f"Take back {left} move")
        scene = press(session, "take-back")
    assert any(scene.all_looks().get(key).attributes.get("data_hint") for key in scene.offered())
    assert session.draft.hint == seated_hint(session.game)
    assert session.save.hints == 1


def seated_hint(game):
    press(session := seated(game), "hint")
    return session.draft.hint


def test_no_prompt_advises_the_move_that_has_just_lost():
    prompts = set()
    for seed in range(30):
        game = at_random(dealt(seed, "hard"), Random(seed))[-1]
        session = seated(game)
        while (scene := press(session, "take-back")).status == "This way can’t win":
            assert len(session.game.legal_actions()) == 1
            prompts.add(scene.hint)
        assert (scene.status, len(session.game.legal_actions()) > 1) == ("Try another move", True)
    assert prompts == {"Take back at least 1 move."}


def test_the_ending_and_the_shared_line_say_what_help_was_used():
    won = solved(dealt("soot"))
    figures = f"Won with {won.result.effort} close-ups"
    assert scene_of(seated(won)).outcome == f"❤️ {figures}"
    scene = scene_of(seated(won._replace(rewinds=1), hints=30))
    assert scene.hint == f"{figures} · 30 hints · 1 take-back"
    assert scene.outcome == f"💡 {scene.hint}"
