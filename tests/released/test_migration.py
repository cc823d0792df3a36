"""The one migration can be repeated, cut short or refused, and loses nothing."""

import json

import pytest

from game.player import backup
from game.player.migration import OLD_KEY
from game.player.stats import Tally
from tests.games.heart_to_heart.play import solved, stuck
from tests.support.family import exported
from tests.support.samples import (
    BACKUP_3,
    STORED,
    STORED_2,
    STORED_3,
    Crowded,
    draw,
    finish,
    game_of,
    open_game,
    play_out,
    played,
    profile_of,
    tally,
    unfinished,
)

every_format = pytest.mark.parametrize("sample", [STORED, STORED_2, STORED_3], ids=["1", "2", "3"])
PESTEN = "black-peter:play:mau-mau:game:game=mau-mau&variant=pesten&players=2"
HEART = "black-peter:play:heart-to-heart:"


class Dying(dict):
    """Storage whose tab is closed after so many changes."""

    changes = 0

    def _count(self):
        self.changes -= 1
        if self.changes < 0:
            raise KeyboardInterrupt

    def __setitem__(self, key, text):
        self._count()
        super().__setitem__(key, text)

    def __delitem__(self, key):
        self._count()
        super().__delitem__(key)


def kept_in(storage):
    found = backup.of(profile_of(storage, warnings := []))
    assert warnings == []
    return found._replace(journal=sorted(map(repr, found.journal)))


def changed(key, **fields):
    return json.dumps(json.loads(STORED_3[key]) | fields)


@every_format
def test_no_old_key_stays_and_a_second_start_writes_nothing(sample):
    profile_of(storage := dict(sample))
    assert [key for key in storage if OLD_KEY.match(key.removeprefix("black-peter:"))] == []
    profile_of(Dying(storage))


@every_format
def test_a_migration_that_is_cut_short_anywhere_comes_to_the_same(sample):
    whole = kept_in(dict(sample))
    for changes in range(200):
        (storage := Dying(sample)).changes = changes
        try:
            profile_of(storage)
        except KeyboardInterrupt:
            assert kept_in(dict(storage)) == whole, changes
        else:
            break
    assert changes >= len(sample)


@every_format
def test_with_storage_full_all_opens_and_no_old_key_is_touched(sample):
    (storage := Crowded(sample)).full = True
    assert backup.of(profile_of(storage)) == backup.of(profile_of(dict(sample)))
    assert storage == sample


def test_old_keys_that_turn_up_again_undo_no_move_and_double_no_result():
    tab = open_game(storage := dict(STORED_3))
    draw(tab)
    storage |= STORED_3
    assert game_of(open_game(storage)) == game_of(tab)
    finish(tab)
    backup.restore(backup.read(BACKUP_3.encode()), profile_of(storage))
    assert (played(storage), len(unfinished(storage))) == (2, 7)


def test_an_old_backup_does_not_bring_back_a_game_that_the_old_release_finished():
    stats = changed("black-peter:stats", counted=["fa7b44d364d8d61e"])
    backup.restore(
        backup.read(BACKUP_3.encode()), profile_of(storage := {"black-peter:stats": stats})
    )
    assert [save for save in unfinished(storage) if save.game.setup.game == "peter"] == []


def test_a_finished_game_of_format_1_is_not_listed():
    game = finish(open_game(dict(STORED)))
    actions = list(map(game.rules.write_action, game.actions))
    over = json.dumps(json.loads(STORED["black-peter:game:"]) | {"actions": actions})
    assert [save.id for save in unfinished({**STORED, "black-peter:game:": over})] == ["1111"]


def test_an_evening_that_was_stored_twice_appears_once_and_keeps_both_games():
    abandoned = changed(PESTEN, id="07fccd8c9b051f9f.abandoned", saved_at=5)
    storage = {PESTEN: STORED_3[PESTEN], "black-peter:play:mau-mau:kept:x:3": abandoned}
    assert [bool(save.evening) for save in unfinished(storage)] == [True, False]


def test_an_evening_that_had_just_been_ended_can_still_be_brought_back():
    old = json.loads(STORED_3[PESTEN])
    old["ended_evening"] = old.pop("evening")
    tab = open_game({PESTEN: json.dumps(old)}, game="mau-mau", variant="pesten", players="2")
    assert tab.session.save.evening is None
    tab.undo()
    assert tab.session.save.evening.game_number == 2


def test_a_solitaire_that_was_stuck_can_still_be_won_instead():
    key, game = f"{HEART}game:game=heart-to-heart", {"game": "heart-to-heart"}
    lost = stuck(game_of(open_game(dict(STORED_3), **game)))
    actions, mark = list(map(lost.rules.write_action, lost.actions)), f"{lost.id}/1"
    losses = [{"mark": mark, "row": "hearts normal 1", "streak": 2}]
    storage = {
        key: changed(key, actions=actions, unfinished=False),
        f"{HEART}stats": changed(
            f"{HEART}stats", rows=["hearts normal 1 3 1 2 0 2"], counted=[mark], losses=losses
        ),
    }
    assert tally(storage, "hearts", "normal", 1, **game) == Tally(3, 1, 2, 0, 2)
    session = open_game(storage, **game).session
    session.rewind(0)
    session.act(*solved(session.game).actions)
    assert tally(storage, "hearts", "normal", 1, **game) == Tally(3, 0, 3, 2, 2, helped=1)


@pytest.mark.parametrize("key", ["play:memory:stats", "damaged:0a1b2c3d:play:memory:stats"])
def test_sums_of_over_2000_rows_open_whole_even_where_they_were_called_damaged(key):
    rows = [f"own-{number:08x}-4 normal 1 1 0 1 1 1 9" for number in range(2001)]
    sums = json.dumps({"version": 2, "rows": rows, "counted": []})
    storage = {**STORED_3, f"black-peter:{key}": sums}
    storage.pop("black-peter:play:memory:stats" if "damaged" in key else "", None)
    play_out(open_game(storage, warnings := [], game="memory", size="3").session)
    assert (played(storage, "memory"), warnings) == (2002, [])
    assert len(exported(storage).balance["memory"]) == 2001


@pytest.mark.parametrize("key", [key for key, text in STORED_3.items() if '"unfinished"' in text])
def test_a_later_save_that_does_not_say_if_it_is_unfinished_is_set_aside_whole(key):
    save = json.loads(STORED_3[key])
    del save["unfinished"]
    storage = {key: (text := json.dumps(save))}
    profile_of(storage)
    assert [":damaged:" in name for name in storage if storage[name] == text] == [True]
