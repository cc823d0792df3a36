"""The scenes of a move: they join up, keep to the pace, and give no hidden card away."""

from collections import defaultdict
from itertools import groupby

from hypothesis import assume, given
from hypothesis import strategies as st

from game.display import staging
from game.display.scene import Motion
from game.display.spots import Box
from game.engine import record
from game.engine.events import Drew
from game.engine.rules import Deal, IllegalActionError, Setup, hand_sizes
from game.engine.variants import ruleset
from game.engine.view import View, view_of
from game.games.peter.show.frames import MILLISECONDS, after_loading, pictures
from game.games.peter.show.looks import layout
from game.games.peter.show.narrator import Narrator
from game.games.peter.show.picture import Picture
from game.games.peter.show.scenes import scene_of
from tests.support import games
from tests.support.samples import CATALOGUES, always_first, seed_where, setups, text

PETERS_MOMENTS = ("peter", "rid", "reveal", "hop")


def pictures_of(game, eyes=("you",), language="en"):
    return list(pictures(View(eyes), game.events, Narrator(text(language), game.setup)))


def scenes_of(game, eyes=("you",)):
    return list(staging.frames(game, 0, eyes, Narrator(text(), game.setup)))


def swapped(game, one, other):
    swap = {one: other, other: one}
    hands = {seat: tuple(swap.get(c, c) for c in hand) for seat, hand in game.deal.hands.items()}
    twin = record.begin(game.setup, game.id, Deal(hands, game.deal.aside))
    for action in game.actions:
        twin = twin.then(action)
    return twin


@given(setups, st.data())
def test_no_face_motion_or_wait_depends_on_unseen_cards(setup, data):
    """Peter changes places with an unseen card, wherever the game stays the same to these eyes."""
    history, eyes = list(games.positions(setup)), () if setup.device == "flat" else ("you",)
    game = data.draw(st.sampled_from(history[: len(history) // 2 + 1]))
    view = view_of(game.events, eyes)
    unseen = [
        card for hand in game.state.hands.values() for card in hand if repr(card) not in repr(view)
    ]
    assume(len(unseen) > 1)
    one = ruleset(setup).odd if ruleset(setup).odd in unseen else unseen[0]
    twins = []
    for other in set(unseen) - {one}:
        try:
            twins.append(swapped(game, one, other))
        except IllegalActionError:
            continue
    twins = [twin for twin in twins if view_of(twin.events, eyes) == view]
    assume(twins)
    for twin in twins[:3]:
        assert twin.state.hands != game.state.hands
        assert pictures_of(twin, eyes) == pictures_of(game, eyes)


@given(setups, st.integers(0, 3), st.sampled_from(list(CATALOGUES)))
def test_every_card_comes_from_a_card_of_the_scene_before(setup, which, language):
    game, on_table = games.finished(setup), set()
    eyes = [(), ("you",), ("left",), setup.order][which]
    narrator = Narrator(text(language), setup)
    for scene in pictures_of(game, eyes, language):
        now = {key for cards in layout(scene, narrator).values() for key in cards} - {
            game.deal.aside
        }
        assert {*scene.motion.leaders, *scene.marks, *scene.enlarged} <= now
        sources = [scene.motion.origins.get(key, key) for key in now]
        assert scene.motion.kind == "deal" or sorted(map(str, sources)) == sorted(
            map(str, on_table)
        )
        assert "None" not in scene.status
        on_table = now
    assert scene.view == view_of(game.events, eyes)


@given(setups)
def test_every_event_can_be_told_to_whoever_has_the_device(setup):
    narrator = Narrator(text(), setup)
    for eyes in [("you",), ()] if setup.players > 1 or setup.device == "flat" else [("you",)]:
        assert "None" not in " ".join(
            map(narrator.sentence, view_of(games.finished(setup).events, eyes).events)
        )


def test_a_round_of_three_draws_and_the_opening_keep_to_their_time():
    rounds = 0
    for number in range(150):
        scenes = pictures_of(always_first(Setup(str(number), level="hard")))
        your_draws = [
            sum(isinstance(e, Drew) and e.by == "you" for e in s.view.events) for s in scenes
        ]
        opening, *turns = (
            [scene for _, scene in group]
            for _, group in groupby(zip(your_draws, scenes, strict=True), lambda pair: pair[0])
        )
        assert sum(scene.motion.milliseconds for scene in opening) + MILLISECONDS["offer"] <= 2500
        for turn in turns:
            if not any(s.view.out or s.motion.kind in PETERS_MOMENTS for s in turn):
                assert sum(s.motion.milliseconds for s in turn) + MILLISECONDS["offer"] <= 3700
                rounds += 1
    assert rounds > 300


def test_the_opening_pairs_of_all_seats_go_down_together():
    game = record.begin(Setup("golden", "old-maid", seats=6))
    deal, opening, *_ = pictures_of(game)
    assert sorted(map(len, deal.view.hands.values())) == sorted(hand_sizes(game.setup).values())
    assert opening.motion.leaders == view_of(game.events, ()).laid


def test_after_loading_only_the_opening_is_cut_short():
    game = record.begin(Setup("golden", level="hard", first="right")).after_computers()
    usual = scenes_of(game)
    assert [scene.motion.kind for scene in usual[:3]] == ["deal", "opening", "pick"]
    dealt, opening, *rest = after_loading(usual)
    assert dealt.motion.milliseconds == 0
    assert 0 < opening.motion.milliseconds < MILLISECONDS["opening"]
    assert rest == usual[2:]
    assert "shuffle" in [scene.motion.kind for scene in rest]

    you_start = scenes_of(record.begin(Setup("golden", level="hard")).after_computers())
    assert [scene.motion.kind for scene in you_start] == ["deal", "opening", "shuffle"]
    assert [scene.motion.kind for scene in after_loading(you_start)] == ["rest", "opening"]
    offer = Picture(you_start[-1].view, "busy", "", held_out="left", motion=Motion("offer", 200))
    _, together = after_loading([*you_start, scene_of(offer, Narrator(text(), game.setup))])
    assert together.motion.groups == you_start[1].motion.groups
    boxes = defaultdict(lambda: Box(0, 0, 300, 100), middle=Box(0, 500, 300, 100))
    held_out = {key for key, spot in together.place(boxes).cards.items() if spot.y > 250}
    assert held_out == set(together.looks["left"])


def test_peter_springs_out_when_you_draw_him_and_you_are_seen_to_be_rid_of_him():
    def comes_and_goes(game):
        return {"peter", "rid"} <= {scene.motion.kind for scene in pictures_of(game)}

    game = always_first(Setup(seed_where(comes_and_goes, always_first)))
    moments = {scene.motion.kind: scene for scene in pictures_of(game)}
    assert (moments["peter"].enlarged, moments["peter"].mood_of("you")) == (("BP",), "startled")
    assert moments["rid"].mood_of("you") == "relieved"
    loser, end = game.state.loser, moments["hop"]
    order, shown = game.setup.order, scenes_of(game)[-1]
    assert {seat: (end.mood_of(seat), shown.plates[seat].gets_print) for seat in order} == {
        seat: ("rueful", True) if seat == loser else ("cheering", False)
        for seat in game.setup.order
    }


@given(setups.filter(lambda setup: setup.players > 1))
def test_among_people_peter_gets_no_fuss_that_the_room_could_notice(setup):
    scenes = pictures_of(games.finished(setup))
    assert not {"peter", "rid"} & {scene.motion.kind for scene in scenes}
    assert "startled" not in {mood for scene in scenes for mood in scene.moods.values()}
