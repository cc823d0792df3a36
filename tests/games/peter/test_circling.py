import pytest

from game.display import staging
from game.engine import record
from game.engine.protocol import IllegalActionError
from game.engine.rules import Mix, Setup
from game.games.peter.show.narrator import Narrator
from game.player.save_format import Save
from game.player.session import Session
from game.player.settings import Settings
from tests.support import games
from tests.support.samples import profile_of, text


def offer(game):
    session = Session(profile_of({}), Save(game))
    session.viewer = game.actor if game.setup.device == "pass" else None
    return (
        staging.at_rest(session, Narrator(text(), game.setup), Settings())
        .all_looks()
        .get("mix-all")
    )


@pytest.mark.parametrize("device", ["flat", "pass"])
def test_people_who_always_take_the_first_card_are_offered_a_shuffle_and_finish(device):
    game = record.begin(Setup("kept", "letters", players=6, seats=6, device=device))
    positions, offers = set(), 0
    for _ in range(games.MOST_ACTIONS):
        if game.result:
            break
        position = (game.state.turn, game.state.reviewing, *game.state.hands.values())
        if look := offer(game):
            assert position in positions
            game, offers = game.then(look.press.ask(game)), offers + 1
            assert not offer(game)
        else:
            positions.add(position)
            game = game.then(game.legal_actions()[0])
    assert (bool(game.result), offers > 0) == (True, True)
    assert record.from_json(record.to_json(game)) == game


def test_nobody_shuffles_a_computers_hand_or_only_some_hands():
    for setup, order in ((Setup("a", players=2), None), (Setup("a", players=3), (0,))):
        game = record.begin(setup)
        whole = tuple(slot for hand in game.state.hands.values() for slot in range(len(hand)))
        with pytest.raises(IllegalActionError):
            game.then(Mix("you", order or whole))
