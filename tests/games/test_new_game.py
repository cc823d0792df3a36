"""A game takes its folder and one line in the list. `tests/fixtures/go_fish` is the proof."""

import re
import sys

import pytest

from tests.support.command import copy_with_go_fish, run

# The files with cases for each game. Collecting all tests would take seconds.
FOR_EVERY_GAME = [
    *(f"tests/games/test_every_{part}.py" for part in ("game", "show", "book", "look")),
    "tests/released/test_every_game.py",
    "tests/display/test_languages.py",
    "tests/player/test_family.py",
    "tests/test_layers.py",
]
BENCHMARKS = """
from bench import million, pace, screens
pace.DEALS = 1
pace.main()
print(*screens.usual_queries())
print("checked", million.actions_in_checked_game(("go-fish", 0)))
"""


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Runs Python in a copy of the project that has the game, and returns what it prints."""
    checkout = copy_with_go_fish(tmp_path_factory.mktemp("box"))

    def output(*arguments):
        result = run(*arguments, command=[sys.executable], cwd=checkout)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    return output


def test_strict_mypy_accepts_it(python):
    assert "no issues found in 6 source files" in python("-m", "mypy", "game/games/go_fish")


def test_the_tests_of_every_game_find_it_and_pass(python):
    report = python("-m", "pytest", "-rpf", *FOR_EVERY_GAME, "-k", "go-fish or go_fish")
    assert set(re.findall(r"PASSED (\S+)::", report)) == set(FOR_EVERY_GAME)
    assert "from_a_backup[go-fish sets=twos]" in report


def test_the_benchmarks_find_it(python):
    report = python("-c", BENCHMARKS)
    assert re.search(r"go-fish: median [1-9].*game=go-fish&seats=4.*checked [1-9]", report, re.S)
