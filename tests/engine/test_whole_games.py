"""Properties that hold for every variant, level, first mover and number of people."""

import json

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from game.display.event_scenes import frames
from game.display.narrator import Narrator
from game.display.scene import keys
from game.engine import record
from game.engine.events import Drew
from game.engine.rules import Deal, Setup
from game.engine.seats import SEATS
from game.engine.variants import LEVELS, VARIANTS
from game.engine.view import View, view_of
from tests.support import games
from tests.support.samples import CATALOGUES, GOLDEN, always_first, text

setups = st.builds(
    Setup,
    st.text(max_size=10),
    st.sampled_from(list(VARIANTS)),
    st.sampled_from(list(LEVELS)),
    st.sampled_from(SEATS),
    st.integers(1, 3),
)


@given(setups)
def test_every_position_keeps_the_invariants(setup):
    games.check(list(games.positions(setup)))


@given(setups)
def test_a_record_replays_to_the_same_game(setup):
    game = games.finished(setup)
    assert record.from_json(json.loads(json.dumps(record.to_json(game)))) == game


@given(setups, st.sampled_from(SEATS))
def test_a_view_shows_the_own_hand_and_only_backs_of_the_others(setup, seat):
    for game in list(games.positions(setup))[:-1]:
        view = view_of(game.events, (seat,))
        hidden = {other: (None,) * len(hand) for other, hand in game.state.hands.items()}
        assert view.hands == {**hidden, seat: game.state.hands[seat]}
        for event in view.events:
            if isinstance(event, Drew):
                assert (event.card is not None) == (seat in (event.by, event.giver))


@given(setups, st.data())
def test_swapping_two_unseen_cards_changes_no_view_and_no_scene(setup, data):
    history = list(games.positions(setup))
    game = data.draw(st.sampled_from(history[: len(history) // 3 + 1]))
    view = view_of(game.events, ("you",))
    seen = repr(view)
    unseen = [card for card in game.state.hands["left"] if repr(card) not in seen]
    unseen = [card for card in unseen if card in game.deal.hands["left"]]
    assume(len(unseen) > 1 and setup.ruleset.has_single_partners)
    swap = {unseen[0]: unseen[-1], unseen[-1]: unseen[0]}
    hands = {s: tuple(swap.get(c, c) for c in hand) for s, hand in game.deal.hands.items()}
    other = record.begin(setup, game.id, Deal(hands, game.deal.aside))
    for action in game.actions:
        assume(view_of(other.events, ()).laid == view.laid[: len(view_of(other.events, ()).laid)])
        other = other.then(action)
    assume(view_of(other.events, ()).laid == view.laid)
    assert other.state.hands != game.state.hands
    assert view_of(other.events, ("you",)) == view
    narrator, start = Narrator(text(), setup), View(("you",))
    assert list(frames(start, other.events, narrator)) == list(frames(start, game.events, narrator))


@given(setups, st.sampled_from([(), ("you",), ("left",), SEATS]), st.sampled_from(list(CATALOGUES)))
def test_every_moving_card_comes_from_a_card_of_the_scene_before(setup, eyes, language):
    game, on_table = games.finished(setup), set()
    for scene in frames(View(eyes), game.events, Narrator(text(language), setup)):
        now = {key for seat in SEATS for key in keys(scene.view, seat)} | set(scene.view.laid)
        now |= {scene.view.lost.card} if scene.view.lost else set()
        assert {*scene.motion.origins, *scene.motion.leaders, *scene.marks} <= now
        assert set(scene.motion.origins.values()) <= on_table
        assert scene.motion.kind == "deal" or now - on_table <= set(scene.motion.origins)
        assert "None" not in scene.status
        on_table = now
    assert scene.view == view_of(game.events, eyes)


@given(setups)
def test_the_deal_brings_every_card_once_in_small_packets(setup):
    game = record.begin(setup)
    scenes = list(frames(View(SEATS), game.events[:1], Narrator(text(), setup)))
    assert not any(scenes[0].view.hands.values())
    packets = [scene.motion.leaders for scene in scenes[1:]]
    assert all(1 <= len(packet) <= 4 for packet in packets)
    assert sorted(sum(packets, ())) == sorted(sum(game.deal.hands.values(), ()))
    assert scenes[-1].view.hands == game.deal.hands


@pytest.mark.parametrize("variant", VARIANTS)
def test_always_taking_slot_0_ends_every_game(variant):
    for n in range(1002):
        setup = Setup(str(n), variant, list(LEVELS)[n % 3], SEATS[n // 3 % 3])
        assert len(always_first(setup).actions) < games.MOST_ACTIONS


def test_released_seeds_give_the_same_games_for_ever():
    for game in GOLDEN:
        assert always_first(game.setup) == game
