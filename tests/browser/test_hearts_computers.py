"""The computers of Hearts choose alike in the page and in CPython."""

from game.engine import record
from tests.support.browser import attempts
from tests.support.page import PLAY_AT_RANDOM, saved_game

ADDRESS = "game=hearts&level=hard&seed=alike"


def test_hard_passes_and_plays_the_cards_that_it_does_in_cpython(visit):
    page = visit(ADDRESS)
    for _ in attempts("The deal does not end."):
        page.evaluate(PLAY_AT_RANDOM, 1)
        saved = saved_game(page)
        if saved.state.is_played_out:
            break
    game = record.begin(saved.setup)
    for action in saved.actions:
        game = game.then(action if action.by == "you" else game.computer_action("hard"))
    assert game.actions == saved.actions
