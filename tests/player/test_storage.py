"""Stored data, backup files and links: released samples stay readable, and damage does no harm."""

import json

import pytest

from game.engine.rules import Setup
from game.games import HOME
from game.games.peter import watch_links
from game.player import address as options
from game.player import backup, links
from game.player.backup import BackupError
from game.player.chairs import Chair
from game.player.links import LinkError
from game.player.settings import Settings
from game.player.stats import Tally
from game.player.switcher import Switcher
from tests.support import games
from tests.support.samples import (
    BACKUP,
    CATALOGUES,
    LINK,
    STORED,
    Crowded,
    always_first,
    finish,
    game_of,
    open_game,
    played,
    profile_of,
    tally,
)

NAMED = (Chair(True, "koala", "Zoë"), Chair(True, "pig", "太郎"), Chair(False, "lion"))
SETTINGS = Settings("fast", "sv", True, ("coach",), chairs=NAMED)
CHOICES = {"level": "hard", "variant": "classic", "pairs": "auto"}
# The start of a key in each format, and what its warning calls it.
OLD_PARTS = {"settings": "settings", "stats": "stats", "rotation": "note", "game:": "game"}
PARTS = {
    **{"settings": "settings", "choices:": "settings", "journal:balance": "stats"},
    **{"journal:peter": "stats", "first:": "note", "address:": "note", "save:": "game"},
}
every_part = pytest.mark.parametrize(
    ("is_old", "part"), [*((True, part) for part in OLD_PARTS), *((False, part) for part in PARTS)]
)


def spoiled(is_old, part, junk):
    """Storage in format 1 or today's with junk under one key, and that key."""
    storage = dict(STORED)
    if not is_old:
        profile_of(storage)
    key = min(key for key in storage if key.startswith(f"black-peter:{part}"))
    return {**storage, key: junk}, key


def use_everything(storage, warnings):
    profile = profile_of(storage, warnings)
    tab = Switcher(profile, {})
    profile.choose(speed="slow")
    finish(tab)
    tab.new_game()
    return tab, profile


def test_version_1_opens_whole():
    storage, warnings = dict(STORED), []
    tab = open_game(storage, warnings)
    assert (game_of(tab).id, len(game_of(tab).state.drawers)) == ("0123456789abcdef", 6)
    assert profile_of(storage).settings() == SETTINGS
    assert profile_of(storage).choices(HOME) == CHOICES
    assert tally(storage, "classic", "hard", 3) == Tally(12, 5, 3, 2, 4)
    assert profile_of(storage).next_first(HOME, 3) == "right"
    family = open_game(dict(STORED), warnings, players="2")
    assert (family.session.phase, game_of(family).state.reviewing) == ("handover", "you")
    assert warnings == []


@every_part
@pytest.mark.parametrize("junk", ["", "{", "null", '{"version":1}', "[" * 5000, "\ud800"], ids=len)
def test_a_damaged_part_is_set_aside_and_the_others_are_kept(is_old, part, junk):
    (storage, _), warnings = spoiled(is_old, part, junk), []
    whole, found = backup.of(profile_of(dict(STORED))), backup.of(profile_of(storage, warnings))
    profile = profile_of(storage, warnings)
    profile.next_first(HOME, 3), profile.saves.at({})
    subject = (OLD_PARTS if is_old else PARTS)[part]
    is_harmless = (part, junk) == ("choices:", '{"version":1}')  # every choice is optional
    assert warnings == ([] if is_harmless else [f"storage.damaged.{subject}"])
    assert is_harmless or [text for key, text in storage.items() if ":damaged:" in key] == [junk]
    for other, field in {"settings": "settings", "stats": "balance", "game": "games"}.items():
        assert other == subject or getattr(found, field) == getattr(whole, field)


@every_part
def test_data_from_a_newer_version_is_never_overwritten(is_old, part):
    (storage, key), warnings = spoiled(is_old, part, newer := '{"version":5,"shape":"unknown"}'), []
    backup.of(use_everything(storage, warnings)[1])
    for n in range(32):
        open_game(storage, seed=str(n))
    assert (storage[key], warnings) == (newer, ["storage.newer"])


def test_with_storage_full_play_goes_on_in_memory_and_says_so_once():
    storage, warnings = Crowded({"black-peter:stats": "damaged"}), []
    storage.full = True
    _, profile = use_everything(storage, warnings)
    assert (profile.journal.played("peter"), profile.settings().speed) == (1, "slow")
    assert warnings.count("storage.unavailable") == 1
    assert storage == {"black-peter:stats": "damaged"}


@pytest.mark.parametrize(
    "content",
    [
        BACKUP.encode(),
        *(BACKUP.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        BACKUP.replace("\n", "\r\n").encode(),
        json.dumps(json.loads(BACKUP), sort_keys=True, ensure_ascii=False, indent="\t").encode(),
    ],
    ids=len,
)
def test_a_backup_reads_the_same_however_an_editor_saved_it(content):
    found = backup.read(content)
    assert (found.settings, found.choices) == (SETTINGS, {"peter": CHOICES})
    assert found.balance["peter"]["classic", "hard", 3] == Tally(12, 5, 3, 2, 4)
    assert backup.read(backup.write(found).encode()) == found


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("\x89PNG", "foreign"),
        ('{"version": 1}', "foreign"),
        (BACKUP + " " * backup.MAX_BYTES, "too-big"),
        (BACKUP[:-30], "damaged"),
        (BACKUP.replace("Zo\\u00eb", "Zoë"), "damaged"),
        (BACKUP + "[" * 10**5, "damaged"),
        (BACKUP.replace('"lost": 5', '"lost": 50'), "damaged"),
        (BACKUP.replace('"lost": 5', '"lost": true'), "damaged"),
        (BACKUP.replace('"version": 1', '"version": 5'), "newer"),
    ],
    ids=len,
)
def test_a_wrong_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(BackupError) as refusal:
        backup.read(content.encode("latin-1"))
    assert str(refusal.value) == f"import.{cause}"
    assert str(refusal.value) in CATALOGUES["en"]


@pytest.mark.parametrize("tail", ["", ".", ")", "!?", "%22", "…", "%E2%80%9D.", "_", "/"])
def test_a_version_1_link_opens_whatever_a_chat_app_adds(tail):
    assert watch_links.read(LINK + tail) == always_first(Setup("fixture", level="hard"))


@pytest.mark.parametrize("junk", [" ", "%20", "%0A", "%0D%0A%3E%20", "%250A", "\n", "%C2%AD"])
def test_a_link_opens_when_mail_has_wrapped_or_escaped_it(junk):
    wrapped = f"{LINK[:70]}{junk}{LINK[70:]}{junk}see you"
    for fragment in (wrapped, wrapped.replace("=", "%3D")):
        assert watch_links.read(fragment) == watch_links.read(LINK)


def test_every_truncation_and_alteration_of_a_link_is_noticed():
    start = len("#watch=1-")
    broken = [LINK[:end] for end in range(len("#watch"), len(LINK))]
    broken += [LINK[:i] + "ab"[LINK[i] == "a"] + LINK[i + 1 :] for i in range(start, len(LINK) - 9)]
    for fragment in broken:
        with pytest.raises(LinkError, match="damaged"):
            watch_links.read(fragment)


@pytest.mark.parametrize(
    ("fragment", "cause"), [(LINK + "a" * 20_000, "too-long"), ("#watch=2-abc", "newer")], ids=len
)
def test_other_refusals_of_a_link(fragment, cause):
    with pytest.raises(LinkError, match=cause):
        watch_links.read(fragment)


def test_a_classic_link_is_short():
    played = (games.finished(Setup(f"{n:016x}", level="hard")) for n in range(500))
    assert max(len(watch_links.write(game)) for game in played) < 1500


def test_a_deal_link_gives_the_same_deal_even_with_a_full_stop_after_it():
    game = game_of(open_game({}, variant="jack", first="left", level="hard"))
    *pairs, (name, value) = links.setup_options(game.setup).items()
    address = options.read([*pairs, (name, value + ").")], [])
    assert game_of(open_game({}, **address.options)).deal == game.deal


def test_what_could_not_be_saved_never_replaces_what_another_tab_saved_later():
    storage = Crowded()
    storage.full = True
    tab, _ = use_everything(storage, [])
    storage.full = False
    for level in ("easy", "hard"):
        finish(open_game(storage, level=level))
    tab.catch_up()
    finish(tab)
    assert played(storage) == 4
