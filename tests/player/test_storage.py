"""Stored data, backup files and links: released samples stay readable, and damage does no harm."""

import json

import pytest

from game.engine.rules import Setup
from game.player import address as options
from game.player import backup, links
from game.player.backup import BackupError
from game.player.links import LinkError
from game.player.settings import Settings
from game.player.stats import Tally
from tests.support import games
from tests.support.samples import (
    BACKUP,
    CATALOGUES,
    LINK,
    STORED,
    Crowded,
    always_first,
    open_session,
    play_out,
)

SETTINGS = Settings("hard", "classic", "fast", "sv", True, True, ("Zoë", "太郎", ""))
PARTS = ["settings", "stats", "rotation", "game:"]


def use_everything(shelf, warnings):
    session = open_session(shelf, warnings)
    session.profile.choose(speed="slow")
    play_out(session)
    session.new_game()
    return session


def test_version_1_opens_whole():
    warnings = []
    session = open_session(dict(STORED), warnings)
    assert (session.game.id, len(session.game.state.drawers)) == ("0123456789abcdef", 6)
    assert session.profile.settings() == SETTINGS
    assert session.profile.stats().tally("classic", "hard") == Tally(12, 5, 3, 2, 4)
    assert session.profile.next_first() == "right"
    family = open_session(dict(STORED), warnings, players="2")
    assert (family.phase, family.game.state.reviewing) == ("handover", "you")
    assert warnings == []


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("junk", ["", "{", "null", '{"version":1}', "[" * 5000, "\ud800"], ids=len)
def test_a_damaged_part_is_set_aside_and_the_others_are_kept(part, junk):
    shelf, warnings = {**STORED, f"black-peter:{part}": junk}, []
    session = open_session(shelf, warnings)
    session.profile.settings(), session.profile.stats(), session.profile.next_first()
    assert warnings == [f"storage.damaged.{part.rstrip(':')}"]
    assert [value for key, value in shelf.items() if ":damaged:" in key] == [junk]
    for healthy in {"settings", "stats", "game:"} - {part}:
        assert shelf[f"black-peter:{healthy}"] == STORED[f"black-peter:{healthy}"]


@pytest.mark.parametrize("part", PARTS)
def test_data_from_a_newer_version_is_never_overwritten(part):
    newer = '{"version":3,"shape":"unknown"}'
    shelf, warnings = {**STORED, f"black-peter:{part}": newer}, []
    use_everything(shelf, warnings)
    for n in range(12):
        open_session(shelf, seed=str(n))
    assert (shelf[f"black-peter:{part}"], warnings) == (newer, ["storage.newer"])


def test_with_storage_full_play_goes_on_in_memory_and_says_so_once():
    shelf, warnings = Crowded({"black-peter:stats": "damaged"}), []
    shelf.full = True
    session = use_everything(shelf, warnings)
    assert (session.profile.stats().played, session.profile.settings().speed) == (1, "slow")
    assert warnings.count("storage.unavailable") == 1
    assert shelf == {"black-peter:stats": "damaged"}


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
    assert (found.settings, found.stats.tally("classic", "hard")) == (
        SETTINGS,
        Tally(12, 5, 3, 2, 4),
    )
    assert backup.read(backup.write(found).encode()) == found


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("\x89PNG", "foreign"),
        ('{"version": 1}', "foreign"),
        (BACKUP + " " * 1_000_000, "too-big"),
        (BACKUP[:-30], "damaged"),
        (BACKUP.replace('"lost": 5', '"lost": 50'), "damaged"),
        (BACKUP.replace('"lost": 5', '"lost": true'), "damaged"),
        (BACKUP.replace('"version": 1', '"version": 3'), "newer"),
    ],
    ids=len,
)
def test_a_wrong_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(BackupError) as refusal:
        backup.read(content.encode("latin-1"))
    assert refusal.value.cause == f"import.{cause}"
    assert refusal.value.cause in CATALOGUES["en"]


@pytest.mark.parametrize("tail", ["", ".", ")", "!?", "%22", "…", "%E2%80%9D.", "_", "/"])
def test_a_version_1_link_opens_whatever_a_chat_app_adds(tail):
    assert links.read_watch_fragment(LINK + tail) == always_first(Setup("fixture", level="hard"))


@pytest.mark.parametrize("junk", [" ", "%20", "%0A", "%0D%0A%3E%20", "%250A", "\n", "%C2%AD"])
def test_a_link_opens_when_mail_has_wrapped_or_escaped_it(junk):
    wrapped = f"{LINK[:70]}{junk}{LINK[70:]}{junk}see you"
    for fragment in (wrapped, wrapped.replace("=", "%3D")):
        assert links.read_watch_fragment(fragment) == links.read_watch_fragment(LINK)


def test_every_truncation_and_alteration_of_a_link_is_noticed():
    start = len("#watch=1-")
    broken = [LINK[:end] for end in range(len("#watch"), len(LINK))]
    broken += [LINK[:i] + "ab"[LINK[i] == "a"] + LINK[i + 1 :] for i in range(start, len(LINK) - 9)]
    for fragment in broken:
        with pytest.raises(LinkError, match="damaged"):
            links.read_watch_fragment(fragment)


@pytest.mark.parametrize(
    ("fragment", "cause"), [(LINK + "a" * 20_000, "too-long"), ("#watch=2-abc", "newer")], ids=len
)
def test_other_refusals_of_a_link(fragment, cause):
    with pytest.raises(LinkError, match=cause):
        links.read_watch_fragment(fragment)


def test_a_classic_link_is_short():
    played = (games.finished(Setup(f"{n:016x}", level="hard")) for n in range(500))
    assert max(len(links.watch_fragment(game)) for game in played) < 1500


def test_a_deal_link_gives_the_same_deal_even_with_a_full_stop_after_it():
    game = open_session({}, variant="jack", first="left", level="hard").game
    *pairs, (name, value) = links.deal_options(game).items()
    address = options.read([*pairs, (name, value + ").")], [])
    assert open_session({}, **address.options).game.deal == game.deal


def test_what_could_not_be_saved_never_replaces_what_another_tab_saved_later():
    shelf = Crowded()
    shelf.full = True
    session = use_everything(shelf, [])
    shelf.full = False
    for level in ("easy", "hard"):
        play_out(open_session(shelf, level=level))
    session.catch_up()
    play_out(session)
    assert open_session(shelf).profile.stats().played == 4
