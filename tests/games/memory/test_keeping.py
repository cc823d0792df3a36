"""Bests, practice and the growing table, as the saves and the statistics see them."""

from game import decks
from game.games import GAMES, HOME
from game.games.memory.rules import belong_together, flip
from game.player import backup, small_table
from game.player.preferences import Preferences
from tests.support.samples import game_of, open_game, profile_of

from .tables import WORDS

MEMORY, ALONE = GAMES["memory"], {"game": "memory", "seats": "1"}


def finish(tab, misses=0):
    """In one turn for each pair, after so many misses, unless Peter gets the cream first."""
    grid = game_of(tab).state.grid
    pairs = [
        (a, b) for b in range(len(grid)) for a in range(b) if belong_together(grid[a], grid[b])
    ]
    for slots in [(pairs[0][0], pairs[1][0])] * misses + pairs:
        if not game_of(tab).result:
            tab.session.act(*(flip(game_of(tab).actor, slot) for slot in slots))
    return tab


def test_a_best_belongs_to_one_deck_and_size_whatever_the_level():
    def best(misses, **options):
        return finish(open_game(storage, **ALONE, **options), misses).session.save.best

    storage, one, other = {}, *(decks.as_option(decks.Deck(p)) for p in (WORDS, WORDS[::-1]))
    assert [best(2), best(5, level="hard"), best(9, size="4")] == [10, 10, 13]
    assert [best(1, variant="colours"), best(4, variant="colours", size="12")] == [9, 9]
    assert [best(0, deck=one), best(3, deck=other)] == [4, 7]


def test_practice_is_played_alone_resumes_is_not_counted_and_leads_back():
    storage, cards = {}, ("fox-1", "pig-1", "lion-1")
    profile_of(storage).choose_for(MEMORY, {"variant": "colours"})
    tab = finish(open_game(storage, game="memory", seed="a"))
    tab.practise(cards)
    assert sorted(game_of(tab).state.grid)[::2] == sorted(cards)
    assert game_of(open_game(storage, game="memory")) == game_of(tab)
    assert game_of(finish(tab)).result.facts["practice"]
    assert (game_of(tab).setup.seats, profile_of(storage).journal.tallies("memory")) == (1, {})
    tab.new_game()
    assert (len(game_of(tab).state.grid), game_of(tab).setup.seats) == (16, 2)


def test_a_begun_practice_and_a_best_go_through_a_backup():
    storage, elsewhere = {}, {}
    tab = finish(open_game(storage, **ALONE))
    tab.practise(("fox-1", "pig-1", "lion-1"))
    tab.session.act(flip("you", 0))
    file = backup.write(backup.of(profile_of(storage))).encode()
    backup.restore(backup.read(file), profile_of(elsewhere))
    restored = open_game(elsewhere, **ALONE)
    assert (game_of(restored), restored.session.save.best) == (game_of(tab), 0)
    assert profile_of(elsewhere).journal.tallies("memory")["animals-8", "normal", 1].best == 8


def test_a_small_deck_does_not_shrink_the_next_one():
    tab = open_game({}, game="memory", deck=decks.as_option(decks.Deck(WORDS)))
    sizes = [game_of(tab).setup.size]
    tab.change_setting("variant", "animals")
    assert [*sizes, game_of(tab).setup.size] == [4, 8]


def test_the_small_table_grows_after_a_good_game_up_to_the_deck():
    tab, sizes = open_game({}, **ALONE, small="1", variant="colours"), []
    for misses in (0, 20, 0, 0, 0, 0, 0):
        sizes.append(game_of(tab).setup.size)
        finish(tab, misses).new_game()
    assert sizes == [4, 5, 5, 6, 7, 8, 8]


def test_a_small_child_takes_deck_and_parent_to_the_other_game_and_keeps_the_size():
    storage, wishes = {}, {"variant": "numbers", "players": "2", "small": "1"}
    finish(open_game(storage, game="memory", small="1")).new_game()
    saves = profile_of(storage).saves
    assert small_table.options(saves, HOME, wishes | {"game": "memory", "size": "5"}) == wishes
    assert small_table.options(saves, MEMORY, wishes) == wishes | {"game": "memory", "size": "5"}


def test_only_the_address_can_make_the_cards_turn_unseen():
    profile = profile_of({})
    profile.choose(speed="instant")
    stored, asked = (Preferences(profile, given, "en") for given in ({}, {"speed": "instant"}))
    speeds = stored.for_game(HOME), stored.for_game(MEMORY), asked.for_game(MEMORY)
    assert [settings.speed for settings in speeds] == ["instant", "fast", "instant"]
