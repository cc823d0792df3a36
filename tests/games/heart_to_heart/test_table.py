"""What the table offers and says."""

from random import Random

import pytest

from game.display.presses import Choose
from game.display.show import Moment
from game.engine.moves import Move
from game.games.heart_to_heart.hints import Hint
from game.games.heart_to_heart.show.buttons import Draft
from game.games.heart_to_heart.show.frames import frames
from game.games.heart_to_heart.show.rest import at_rest
from tests.support.scenes import narrator_of

from .play import at_random, dealt


def table_of(game, draft=None):
    moment = Moment(game.view(("you",)), "", "you", (), draft, game.result, len(game.actions))
    return at_rest(moment, narrator_of(game))


def moves_on(scene):
    return [look.press for key in scene.offered() if (look := scene.all_looks().get(key)).move]


def test_the_presses_lead_to_every_legal_move_and_no_more_moves_is_true():
    dice, stuck = Random(0), 0
    for seed in range(8):
        for game in at_random(dealt(seed), dice, is_hasty=True):
            scene = table_of(game)
            presses = moves_on(scene)
            for first in [press for press in presses if isinstance(press, Choose)]:
                presses += moves_on(table_of(game, first.draft))
            assert {one for one in presses if isinstance(one, Move)} == set(game.legal_actions())
            is_stuck = not presses and not game.state.table.is_won
            assert (scene.status == "No more moves") == is_stuck
            stuck += is_stuck
    assert stuck


def test_the_next_pair_can_be_chosen_while_the_last_one_flies():
    before = dealt("soot")
    game = before.then(before.legal_actions()[0])
    (flight,) = frames(before.view(("you",)), game.events[-1:], narrator_of(game))
    assert flight.is_open
    assert moves_on(flight) == moves_on(table_of(game)) != []


@pytest.mark.parametrize(
    ("hint", "words", "marked"),
    [
        (Hint(0, True, (5, 6)), "Take this pair", [5, 6]),
        (Hint(0, True, None), "Close up now: tap the stock", [27]),
        (Hint(0, False), "I found no way to win There may still be one.", []),
        (Hint(1, True), "This way can’t win Take back 1 move, and you can.", []),
        (Hint(3, False), "This way can’t win Take back at least 3 moves.", []),
    ],
)
def test_a_hint_says_only_what_is_known(hint, words, marked):
    scene = table_of(dealt("soot"), Draft(hint=hint))
    assert f"{scene.status} {scene.hint}".strip() == words
    # A card is named by its slot, and the stock by its count.
    looks = [
        look
        for look in map(scene.all_looks().get, scene.offered())
        if look.attributes.get("data_hint")
    ]
    assert [look.slot or look.attributes["data_count"] for look in looks] == marked
