"""What the table shows and says while it waits, and in a replay."""

import re

import pytest
from hypothesis import given, settings

from game.display import staging
from game.display.show import Moment
from game.engine.rules import Setup
from game.engine.variants import LEVELS, ruleset
from game.games.peter.replay import Replay
from game.games.peter.show import coach_words, rest
from game.games.peter.show.looks import layout
from game.games.peter.show.narrator import Narrator
from game.games.peter.show.picture import CURTAIN
from game.player.links import setup_options
from game.player.settings import Settings
from tests.support import games
from tests.support.sample_size import sample_size
from tests.support.samples import advance, always_first, open_game, seed_where, setups, text

COACHED = Settings(switches=("coach",))


def coached_picture(session):
    game, view = session.game, session.game.view(session.eyes)
    moment = Moment(view, session.phase, game.actor, game.legal_actions(), settings=COACHED)
    return rest.picture_of(moment, Narrator(text(), game.setup))


def rests(coached=False, **options):
    """Each scene in which a game waits, with its session."""
    session = open_game({}, **options).session
    narrator = Narrator(text(), session.game.setup)
    for _ in range(400):
        yield staging.at_rest(session, narrator, COACHED if coached else Settings()), session
        if session.phase == "over":
            return
        advance(session)


@settings(max_examples=20)
@given(setups.filter(lambda setup: setup.seed.strip()))
def test_the_table_offers_what_is_legal_and_shows_only_the_holders_faces(setup):
    for scene, session in rests(coached=True, **setup_options(setup)):
        state, looks = session.game.state, scene.looks
        offered = {
            holder for holder, cards in looks.items() if any(one.press for one in cards.values())
        }
        expected = {
            "your-turn": {state.giver},
            "pairing": {state.actor},
            "handover": offered & {CURTAIN},
        }
        way_out = {"buttons"} if "mix-all" in looks.get("buttons", {}) else set()
        assert offered == expected.get(scene.phase, set()) | way_out
        faces = {seat for seat, hand in scene.view.hands.items() if any(hand)}
        assert faces <= (
            set() if scene.phase == "handover" or setup.device == "flat" else {state.actor}
        )
        assert scene.status


def test_a_chosen_stand_in_shows_its_mark():
    curtain = next(rests(players="2", seed="a"))[0].marking("pick", (CURTAIN, 1))
    assert [bool(look.mark) for look in curtain.looks[CURTAIN].values()][:3] == [
        False,
        True,
        False,
    ]


def test_the_first_turn_says_once_that_a_pair_needs_the_same_colour():
    assert ["same rank and colour" in scene.hint for scene, _ in rests(seed="golden")][:3] == [
        True,
        False,
        False,
    ]
    assert "colour" not in next(rests(seed="golden", variant="old-maid"))[0].hint


def test_when_one_of_two_people_goes_out_the_other_is_told_to_take_the_device():
    hints = [scene.hint for scene, _ in rests(players="2", seed="s262")]
    assert sum("takes the device" in hint for hint in hints) == 1


def test_somebody_who_has_just_gone_out_is_not_told_to_arrange_cards():
    reviews = [
        scene
        for seed in "abcdef"
        for scene, _ in rests(players="4", seed=seed, variant="animals-small")
        if scene.phase == "review" and scene.mover in scene.view.out
    ]
    assert {scene.hint for scene in reviews} == {"You are safe! Hand on."}


def test_the_coach_calls_cards_riskier_only_where_their_figures_differ():
    advance(session := open_game({}, seed="s27", level="easy", first="you").session)
    scene = coached_picture(session)
    assert max(scene.odds) - min(scene.odds) > 1e-6
    assert (coach_words.differ(text(), scene.odds), "riskier" in scene.hint) == (False, False)
    assert text().percent(scene.odds[0]) in scene.hint


@pytest.mark.parametrize("seats", ["2", "3"])
@sample_size(60, long=120)
def test_the_coach_names_peter_and_its_reason_is_true(seats, sample):
    hints = set()
    for number in range(sample):
        for scene, session in rests(
            True, seed=str(number), level=list(LEVELS)[number % 3], seats=seats
        ):
            if coached_picture(session).odds:
                hints.add(scene.hint)
                assert "Peter" in scene.hint
                if "with Rosa" in scene.hint or "to Rosa and is still there" in scene.hint:
                    assert "BP" in session.game.state.hands["right"]
    passed = "Peter went from you to Rosa, and Leo then took that very card."
    assert (passed in hints) == (seats == "3")


def lessons_of(game):
    replay, narrator = Replay(game), Narrator(text(), game.setup)
    return [replay.picture(step, narrator) for step in replay.lessons]


@pytest.mark.parametrize("variant", ["classic", "babanuki"])
def test_a_replay_points_out_drawing_a_card_that_you_could_have_followed(variant):
    def blunder(game):
        return any("100% for card 1" in scene.hint for scene in lessons_of(game))

    game = always_first(
        Setup(seed_where(blunder, always_first, variant=variant, level="easy"), variant, "easy")
    )
    scene = next(scene for scene in lessons_of(game) if "100%" in scene.hint)
    assert scene.marks == (ruleset(game.setup).odd,)


def test_a_lesson_numbers_its_cards_and_owns_up_when_the_safer_one_was_peter():
    lucky = 0
    for number in range(400):
        setup = Setup(str(number), level="easy")
        for scene in lessons_of(games.finished(setup)):
            named = int(re.findall(r"card (\d+)", scene.hint)[-1])
            is_peter = scene.view.hands[scene.giver][named - 1] == "BP"
            looks = layout(scene, Narrator(text(), setup))[scene.giver].values()
            assert {int(n) for n in re.findall(r"card (\d+)", scene.hint)} <= {
                look.attributes["data_number"] for look in looks
            }
            assert is_peter == scene.hint.startswith("Lucky!")
            lucky += is_peter
    assert lucky


@given(setups)
def test_a_replay_of_any_table_steps_from_the_opening_to_the_end(setup):
    replay, narrator = Replay(games.finished(setup)), Narrator(text(), setup, spectating=True)
    for step in range(1, replay.last_step + 1, 9):
        assert (
            list(replay.frames_to(step, narrator))[-1].view == replay.picture(step, narrator).view
        )
    assert replay.picture(replay.last_step, narrator).view.lost
