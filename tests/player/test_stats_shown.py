"""What the statistics dialog lists."""

from game.games import GAMES, HOME
from game.player import stats
from game.player.stats import Tally


def shown(listing, tallies):
    rows = stats.to_show(listing, tallies)
    return [(s.variant, s.size, s.seats, tally.played, tally.best) for _, s, tally in rows]


def test_rows_that_this_release_cannot_name_and_empty_ones_are_left_out():
    tallies = {
        ("jack", "easy", 3): Tally(1),
        ("animals-small", "easy", 2): Tally(5),
        ("classic", "easy", 3): Tally(0),
        ("classic", "easy", 1): Tally(9),
        ("from-a-later-release", "easy", 3): Tally(9),
    }
    assert shown(HOME, tallies) == [("animals-small", 0, 2, 5, 0), ("jack", 0, 3, 1, 0)]


def test_games_alone_are_summed_over_the_levels_but_not_over_sizes_or_decks():
    tallies = {
        ("animals-8", "easy", 1): Tally(2, best=14),
        ("animals-8", "hard", 1): Tally(3, best=12),
        ("animals-4", "hard", 1): Tally(4, best=6),
        ("own-0a1b2c3d-4", "hard", 1): Tally(2, best=7),
        ("own-ffffffff-4", "hard", 1): Tally(1, best=8),
        ("animals", "hard", 1): Tally(9),
    }
    assert shown(GAMES["memory"], tallies) == [
        ("animals", 8, 1, 5, 12),
        ("animals", 4, 1, 4, 6),
        ("own", 4, 1, 2, 7),
        ("own", 4, 1, 1, 8),
    ]
