"""Together against Peter, and the endings for small children."""

from random import Random

import pytest

from game.display import staging
from game.engine import record
from game.engine.setup import LEVELS
from game.games import GAMES
from game.games.memory.together import STEPS, steps_for
from game.player.settings import Settings
from tests.support import any_game
from tests.support.memory import misses, play, won
from tests.support.samples import game_of, open_game, profile_of, share
from tests.support.scenes import boxes_of, narrator_of, scenes_of

from .tables import flipped, laid_out

TEAM = {"house": ("together",), "level": "easy", "players": 2}
MISS, PAIRS = (0, 1), (0, 4, 1, 5, 2, 6, 3, 7)


def test_all_win_with_one_step_to_spare_and_nobody_wins_at_the_last_step():
    nearly = flipped(laid_out(**TEAM), *MISS * 5)
    saved, lost = flipped(nearly, *PAIRS), flipped(nearly, *MISS)
    assert (saved.result.winners, saved.result.places) == (("you", "left"), {"you": 1, "left": 1})
    assert (lost.result.winners, lost.legal_actions()) == ((), ())
    assert (saved.result.next_size, lost.result.next_size) == (5, 0)
    assert record.from_json(record.to_json(lost)) == lost


def test_the_cat_walks_at_a_miss_but_not_at_a_pair_and_never_covers_a_card():
    def walk(*slots):
        game = flipped(laid_out(**TEAM), *slots)
        scene = scenes_of(game)[-1]
        spots = scene.place(boxes_of(game)).cards
        top = min(spots[k].y - spots[k].width * spots[k].tall / 2 for k in scene.looks["grid"])
        assert spots["cat"].y + spots["cat"].width / 2 <= top + 0.2
        return scene.attributes["#table"]["data_steps_left"], spots["cream"].x - spots["cat"].x

    (start, whole), after_pair, (left, rest) = walk(), walk(0, 4), walk(*MISS * 3)
    assert (start, after_pair, left) == (6, (6, whole), 3)
    assert rest == pytest.approx(whole / 2, abs=0.2)


def test_the_last_miss_takes_no_tap_and_the_ending_shows_every_pair():
    *frames, end = scenes_of(flipped(laid_out(**TEAM), *MISS * 6))
    assert [scene.offered() for scene in frames] == [[], []]
    assert sum(bool(look.face) for look in end.looks["review"].values()) == 8
    assert end.status == "The cat got the cream. Yum!"
    assert end.attributes["#table"]["data_steps_left"] == 0


def test_every_size_has_its_steps_and_an_easier_level_never_has_fewer():
    sizes = GAMES["memory"].sizes_for("cards")
    assert {len(row.split()) for row in STEPS.values()} == {len(sizes)}
    for size in sizes:
        easy, normal, hard = (steps_for(level, size) for level in LEVELS)
        assert easy >= normal >= hard


@pytest.mark.parametrize("size", [4, 8])
def test_two_cards_of_memory_win_four_in_five_on_easy_and_seldom_on_hard(size):
    assert won(size, "easy", "easy", 150) == share(0.8, 150)
    assert won(size, "hard", "easy", 40) < 0.4 < 0.7 < won(size, "hard", "hard", 40)


def test_the_quick_simulation_misses_as_often_as_the_computer():
    dice = Random(0)
    quick = sum(misses(8, 7, dice) for _ in range(500)) / 500
    real = sum(play(str(n), 8, ("normal",)).effort - 8 for n in range(100)) / 100
    assert quick == pytest.approx(real, abs=0.5)


def test_the_rule_stays_through_a_change_of_deck_and_gives_people_a_level():
    tab = open_game(storage := {}, game="memory", players="2")
    assert not game_of(tab).setup.has_level
    tab.change_setting("house", "together")
    tab.change_setting("variant", "colours")
    assert (game_of(tab).setup.house, game_of(tab).setup.has_level) == (("together",), True)
    assert profile_of(storage).choices(tab.listing)["house"] == "together"


@pytest.mark.parametrize("options", [{}, {"game": "memory"}], ids=["peter", "memory"])
def test_no_ending_is_sad_for_a_small_child(options):
    lost = 0
    for seed in map(str, range(12)):
        session = open_game({}, **options, small="1", seed=seed).session
        game = any_game.play_to_the_end(session, lambda game: game.legal_actions()[0])
        narrator = narrator_of(game)._replace(is_for_small_children=True)
        frames = staging.frames(game, 0, ("you",), narrator)
        for scene in (*frames, staging.at_rest(session, narrator, Settings())):
            if mood := staging.ending(scene, narrator):
                faces = {(plate.mood, plate.gets_print) for plate in scene.plates.values()}
                assert (mood, faces) == ("cheer", {("cheering", False)})
        lost += "you" not in game.result.winners
    assert lost
