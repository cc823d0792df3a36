"""The result that a pupil hands in."""

from datetime import date

import pytest

from game import decks
from game.games.memory.rules import belong_together, flip
from game.games.memory.show import ending
from game.games.memory.show.report import report
from tests.support.samples import game_of, open_game, profile_of
from tests.support.scenes import narrator_of, scenes_of

from .tables import WORDS

CLASS = {"game": "memory", "seats": "1", "deck": decks.as_option(decks.Deck(WORDS, "Week 1"))}


def finish(tab, *, misses=False):
    """Find every pair. With `misses`, first miss the one with the lowest card, having seen it."""
    grid = game_of(tab).state.grid
    slots = sorted(range(len(grid)), key=grid.__getitem__)
    pairs = list(zip(slots[::2], slots[1::2], strict=True))
    assert all(belong_together(grid[a], grid[b]) for a, b in pairs)
    (a, a2), (b, b2), *_ = pairs
    for turn in [(a, b), (a2, b2), *pairs] if misses else pairs:
        tab.session.act(*(flip(game_of(tab).actor, slot) for slot in turn))
    return tab


def practise(tab):
    tab.practise(ending.to_practise(game_of(tab).view(()), game_of(tab).setup))
    return finish(tab)


def report_of(tab, storage):
    journal = profile_of(storage).journal.results("memory")
    return report(tab.session.save, journal, narrator_of(game_of(tab)), date.isoformat)


def test_the_result_has_the_deck_the_day_the_whole_game_and_each_practice_after_a_reload():
    finish(tab := open_game(storage := {}, **CLASS)).new_game()  # an earlier game is left out
    practise(practise(finish(tab, misses=True)))
    tab = open_game(storage, **CLASS)
    day = profile_of(storage).journal.results("memory")[-1].day
    assert report_of(tab, storage).split("\n\n") == [
        f"Find the Pairs · Week 1\n{day}",
        f"Whole game · 4 pairs · Turns: 6\nTricky pairs:\n{' = '.join(WORDS[0])} (missed once)",
        *["Practice · 3 pairs · Turns: 3\nNo pair was tricky."] * 2,
    ]
    tab.new_game()
    assert "Practice" not in report_of(finish(tab), storage)
    assert "Whole game · 4 pairs · Turns: 4" in report_of(tab, {})


def test_the_result_of_a_practice_keeps_the_scores_against_a_computer():
    tab = open_game(storage := {}, game="memory", variant="letters", seed="a")
    lines = report_of(practise(finish(tab)), storage).splitlines()
    assert lines[3:6] == ["Whole game · 8 pairs · Turns: 8", "You: 8 pairs", "Leo: 0 pairs"]


@pytest.mark.parametrize(("variant", "is_hidden"), [("animals", True), ("letters", False)])
def test_only_a_deck_that_teaches_offers_a_practice_and_a_result(variant, is_hidden):
    tab = finish(open_game({}, game="memory", seats="1", variant=variant), misses=True)
    shown = scenes_of(game_of(tab))[-1].attributes
    assert shown["#practise"] == shown["#copy-result"] == {"hidden": is_hidden}
