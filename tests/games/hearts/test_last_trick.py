"""The last trick has no choice in it, so nobody is asked."""

import pytest

from game.engine import record

from .deals import setup


@pytest.mark.parametrize("players", [1, 4])
def test_people_are_asked_for_twelve_cards_and_the_thirteenth_plays_itself(players):
    game, asked = record.begin(setup(players=players)).after_computers(), []
    while not game.state.is_played_out:
        asked.append(move := game.legal_actions()[0])
        game = game.then(move).after_computers()
    assert [move.kind for move in asked].count("play") == 12 * players
    assert [move.kind for move in game.actions].count("play") == 52
    assert not game.waits_for_computer
