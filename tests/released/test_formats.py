"""What we store, read by the real parsers of 7fa3099 as an older tab would, and our samples."""

import json
import shutil
import subprocess
import sys

import pytest

from game.engine.seats import TABLES
from game.engine.variants import LEVELS, VARIANTS
from game.player import backup, links
from game.player.chairs import Chair
from game.player.stats import Stats, Tally
from tests.support.samples import (
    BACKUP,
    BACKUP_2,
    FIXTURES,
    ROOT,
    STORED,
    STORED_2,
    advance,
    open_game,
    play_out,
    profile_of,
)

# Plays a game at each address, and reports what it made of everything.
OLDER_TAB = """
import json, sys
from game import backup, links
from game.profile import Profile
from game.session import Session
from game.store import Store

job, warnings = json.load(sys.stdin), []
profile = Profile(Store(job["storage"], warnings.append))
report = {"played": profile.stats().played, "level": profile.settings().level, "ids": []}
for options in job["addresses"]:
    session = Session(profile, options)
    session.open()
    report["ids"].append(session.game.id)
    while session.phase != "over":
        session.draw(0)
    profile.choose(speed="slow")
for name, read, given in (
    ("backup", backup.read, job["backup"].encode()),
    ("link", links.read_watch_fragment, job["link"]),
):
    try:
        report[name] = bool(read(given))
    except ValueError as error:
        report[name] = error.cause
json.dump({**report, "warnings": warnings, "storage": job["storage"]}, sys.stdout)
"""
LINKS_2 = (FIXTURES / "links-v2.txt").read_text().split()


@pytest.fixture(scope="module")
def older_tab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("7fa3099")
    subprocess.run(
        ["git", "archive", "-o", folder / "game.zip", "7fa3099", "game"], cwd=ROOT, check=True
    )
    shutil.unpack_archive(folder / "game.zip", folder)

    def run(storage, addresses=({},), link=""):
        content = backup.write(backup.of(profile_of(dict(storage))))
        job = json.dumps(
            {"storage": storage, "addresses": addresses, "backup": content, "link": link}
        )
        command = [sys.executable, "-c", OLDER_TAB]
        return json.loads(subprocess.check_output(command, cwd=folder, input=job, text=True))

    return run


def test_an_older_tab_reads_all_of_a_classic_players_data(older_tab):
    tab = open_game(storage := dict(STORED))
    advance(tab.session)
    tab.change_setting("level", "easy")
    play_out(tab.session)
    report = older_tab(storage, link=links.watch_fragment(tab.session.game))
    assert (report["played"], report["level"], report["ids"]) == (14, "easy", [tab.session.game.id])
    assert (report["warnings"], report["link"]) == ([], True)


def test_an_older_tab_leaves_all_that_is_new_alone_and_still_counts_its_own_games(older_tab):
    profile = profile_of(storage := dict(STORED_2))
    rows = [(v, lv, n)[: 2 + (n != 3)] for v in VARIANTS for lv in LEVELS for n in TABLES]
    profile.replace_stats(Stats(dict.fromkeys(rows, Tally(2, 1, 1, 1, 1))))
    profile.choose(variant="words")
    for number in range(8):
        advance(open_game(storage, seed=str(number), seats="4").session)
    open_game(storage)
    report = older_tab(storage, [{"seed": str(n)} for n in range(12)] + [{}], LINKS_2[0])
    assert (report["played"], report["warnings"]) == (8 * 3 * 2, ["storage.newer"])
    assert (report["backup"], report["link"]) == ("import.newer", "link.newer")
    assert {key for key in storage if report["storage"].get(key) != storage[key]} <= {
        "black-peter:stats",
        "black-peter:rotation",
    }
    assert profile_of(report["storage"]).stats().played == len(rows) * 2 + 1


def test_a_backup_of_version_1_data_is_written_as_it_was():
    assert json.loads(backup.write(backup.read(BACKUP.encode()))) == json.loads(BACKUP)


def check_sample_2(profile):
    settings = profile.settings()
    assert settings.chairs[:2] == (Chair(True, "fox", "Zoë 🇸🇪"), Chair(False, "owl", ""))
    assert (settings.tap_twice, settings.device, settings.variant) == (True, "flat", "colours")
    assert (profile.stats().played, profile.stats().tally("colours", "hard", 5).played) == (14, 1)
    saves = {save.game.setup.variant: save for save in profile.saves.unfinished()}
    assert saves["own"].game.setup.own_deck == profile.decks()["German"]
    assert saves["own"].game.setup.pairs == "manual"
    assert len(saves["colours"].evening.losers) == 1
    assert saves["colours"].game.setup.people == ("you", "across-1")
    assert (len(profile.saves.unfinished()), profile.puzzle_results()) == (
        4,
        {"2026-12-24": "11011"},
    )


def test_version_2_opens_whole_from_storage_and_from_a_file():
    check_sample_2(profile_of(storage := dict(STORED_2)))
    assert storage == STORED_2
    backup.restore(backup.read(BACKUP_2.encode()), profile_of(storage := {}))
    check_sample_2(profile_of(storage))
    assert links.read_watch_fragment(LINKS_2[0]).setup.seats == 5
    assert links.read_deck_fragment(LINKS_2[1])[0] == ("dog", "Hund")


def test_an_import_adds_games_and_decks_and_replaces_none():
    tab, profile = open_game(storage := {}, first="you"), profile_of(storage)
    tab.session.draw(0)
    profile.keep_decks({"German": tuple((str(n), str(n)) for n in range(4))})
    profile.add_puzzle_results({"2026-12-24": "00"})
    for _ in range(2):
        backup.restore(backup.read(BACKUP_2.encode()), profile)
    assert open_game(storage, first="you").session.game == tab.session.game
    assert (len(profile.saves.unfinished()), list(profile.decks())) == (5, ["German", "German 2"])
    assert profile.puzzle_results() == {"2026-12-24": "00011"}
