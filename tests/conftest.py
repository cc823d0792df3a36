import gc
import os
from random import Random

import pytest
from hypothesis import settings

# CI is seeded and quick. For a long run: FUZZ=10000 tests/run tests/player/test_fuzz.py
examples = int(os.environ.get("FUZZ", 0))
settings.register_profile(
    "ours", max_examples=examples or 150, derandomize=not examples, deadline=None, database=None
)
settings.load_profile("ours")
# Tests keep whole games in memory, which the collector would otherwise search again and again.
gc.set_threshold(50_000, 20, 100)


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    """A game without a seed is the same in every run too."""
    dice = Random(0)
    monkeypatch.setattr("game.player.dealing.random_name", lambda: dice.randbytes(8).hex())
