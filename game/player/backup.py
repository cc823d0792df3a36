"""The file that carries all that a player has to another device. It needs no game's code."""

import json
from collections.abc import Callable, Iterable, Mapping
from itertools import filterfalse
from typing import NamedTuple

from .. import json_checks
from ..decks import keeping
from ..decks.keeping import Kept
from ..engine.setup_json import VERSION
from ..games import GAMES
from ..json_checks import MalformedError, NewerVersionError
from . import notes, people, results, save_format, saves, settings, stats
from .address import Options
from .migration import backups as older_backups
from .notes import Notes
from .people import People
from .profile import Profile
from .results import Line
from .save_format import Entry
from .settings import Settings

MAX_BYTES = 32_000_000  # more than a browser's whole storage comes to, in any alphabet
FORMAT = "black-peter-backup"


class BackupError(ValueError):
    """A file cannot be read. The message is the key of a sentence that says why."""


class Backup(NamedTuple):
    settings: Settings
    choices: Mapping[str, Options]  # for each game
    journal: tuple[Line, ...]
    balance: stats.Balance
    games: tuple[Entry, ...]
    decks: Kept
    notes: Notes
    people: People


class Additions(NamedTuple):
    """How many of each a backup would add. A game that has got further counts too."""

    results: int
    games: int
    decks: int
    notes: int
    people: int


def of(profile: Profile) -> Backup:
    games = profile.saves.entries(saves.GAME, saves.EVENING, saves.DAY)
    return Backup(
        profile.settings(),
        {name: profile.choices(listing) for name, listing in GAMES.items()},
        tuple(profile.journal.all_lines()),
        profile.journal.balance(),
        tuple(entry._replace(key="") for entry in games),
        _decks_and_draft(profile),
        profile.notes(),
        profile.people(),
    )


def _decks_and_draft(profile: Profile) -> Kept:
    """Return the kept decks, and what stands in the editor as a loose list if it is not kept."""
    from ..decks import editing, reading  # only now, since they are slow to import

    kept, draft = profile.kept_decks(), profile.draft()
    if not draft or editing.is_kept(kept, draft, reading.read(draft, {})):
        return kept
    return keeping.with_list(kept, draft)


def additions(backup: Backup, profile: Profile) -> Additions:
    def finished(lines: list[Line], balance: stats.Balance) -> int:
        return len(results.standing(lines)) + sum(map(stats.played, balance.values()))

    own, balance = profile.journal.all_lines(), profile.journal.balance()
    together = [*own, *backup.journal]
    games = filterfalse(_ended_in(together), backup.games)
    kept, merged = profile.notes(), notes.merged(profile.notes(), backup.notes)
    own_decks = profile.kept_decks()
    decks = keeping.merged(own_decks, backup.decks)
    everyone = people.merged(profile.people(), backup.people)
    return Additions(
        max(finished(together, stats.merged(balance, backup.balance)) - finished(own, balance), 0),
        sum(1 for entry in games if entry.is_unfinished and profile.saves.lacks(entry)),
        sum(decks.only(title) != own_decks.only(title) for title in decks.titles),
        sum(len(texts.items() - kept.get(topic, {}).items()) for topic, texts in merged.items()),
        max(len(people.present(everyone)) - len(people.present(profile.people())), 0),
    )


def restore(backup: Backup, profile: Profile) -> None:
    """Merge the backup with what is here, and take its settings."""
    profile.journal.merge(backup.journal, backup.balance)
    has_ended = _ended_in(profile.journal.all_lines())
    for entry in filterfalse(has_ended, backup.games):
        profile.saves.add(entry)
    for entry in filter(has_ended, profile.saves.waiting()):
        profile.saves.retire(entry)
    profile.keep_decks(keeping.merged(profile.kept_decks(), backup.decks))
    profile.keep_people(people.merged(profile.people(), backup.people))
    profile.keep_notes(notes.merged(profile.notes(), backup.notes))
    for name, choices in backup.choices.items():
        profile.choose_for(GAMES[name], choices)
    last_table = backup.settings.chairs or profile.settings().chairs
    profile.choose(**backup.settings._replace(chairs=last_table)._asdict())


def _ended_in(lines: Iterable[Line]) -> Callable[[Entry], bool]:
    """A test for whether an unfinished save has since been played to its end."""
    by_save: dict[str, list[Line]] = {}
    for line in lines:
        by_save.setdefault(line.save_id, []).append(line)
    return lambda entry: any(line.closes(entry) for line in by_save.get(entry.id, ()))


def write(backup: Backup) -> str:
    data = {
        "format": FORMAT,
        "version": VERSION,
        "settings": settings.to_json(backup.settings),
        "choices": {name: settings.choices_to_json(one) for name, one in backup.choices.items()},
        "decks": keeping.to_json(backup.decks),
        "notes": notes.to_json(backup.notes),
        "people": people.to_json(backup.people),
        "games": [entry.data for entry in backup.games],
        "balance": stats.to_json(backup.balance),
        "journal": backup.journal,
    }
    return json_checks.repaired(json.dumps(data, separators=(",", ":"), ensure_ascii=False)) + "\n"


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BackupError("import.too-big")


def read(content: bytes) -> Backup:
    check_size(len(content))
    # A file that is cut short still names its format. UTF-16 puts zero bytes between the letters.
    if f'"{FORMAT}"'.encode() not in content.replace(b"\0", b""):
        raise BackupError("import.foreign" if content.strip() else "import.empty")
    try:
        # Decoded as `json.loads` would do it, since the check for deep nesting needs the text.
        data = json_checks.parse_json(content.decode(json.detect_encoding(content)))
        json_checks.choice(data, "format", [FORMAT], str)
        json_checks.check_version(data, VERSION)
        return _from_json(older_backups.upgraded(data))
    except NewerVersionError as error:
        raise BackupError("import.newer") from error
    except (MalformedError, UnicodeError) as error:
        raise BackupError("import.damaged") from error


def _from_json(data: object) -> Backup:
    chosen = json_checks.field(data, "choices", dict)
    if not set(chosen) <= set(GAMES):
        raise NewerVersionError("an unknown game")
    rows = json_checks.field(data, "journal", list)
    return Backup(
        settings.from_json(json_checks.field(data, "settings", dict)),
        {name: settings.choices_from_json(GAMES[name], chosen[name]) for name in chosen},
        tuple(results.checked(results.read_line(row)) for row in rows),
        stats.from_json(json_checks.field(data, "balance", dict)),
        tuple(map(save_format.read_entry, json_checks.field(data, "games", list))),
        keeping.from_json(json_checks.field(data, "decks", dict)),
        notes.from_json(json_checks.field(data, "notes", dict)),
        people.from_json(json_checks.field(data, "people", dict)),
    )
