"""The file that carries statistics and settings to another device."""

import json
from typing import NamedTuple

from .. import json_checks
from ..json_checks import MalformedError, NewerVersionError
from . import settings, stats
from .settings import Settings
from .stats import Stats

VERSION = 1
MAX_BYTES = 1_000_000
FORMAT = "black-peter-backup"


class BackupError(ValueError):
    """`cause` is the key of a sentence; `detail` is for whoever wants to mend the file."""

    def __init__(self, cause: str, detail: str = "") -> None:
        super().__init__(cause, detail)
        self.cause, self.detail = f"import.{cause}", detail


class Backup(NamedTuple):
    settings: Settings
    stats: Stats


def write(backup: Backup) -> str:
    parts = {"settings": settings.to_json(backup.settings), "stats": stats.to_json(backup.stats)}
    return json.dumps({"format": FORMAT, "version": VERSION, **parts}, indent=2) + "\n"


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BackupError("too-big")


def read(content: bytes) -> Backup:
    check_size(len(content))
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeError:
        text = content.decode("cp1252", errors="replace")  # "ANSI" in a Windows editor
    if f'"{FORMAT}"' not in text:
        raise BackupError("foreign" if text.strip() else "empty")
    try:
        data = json_checks.parse_json(text.strip("\ufeff\x00\x1a"))
        json_checks.choice(data, "format", [FORMAT], str)
        json_checks.check_version(data, VERSION)
        return Backup(
            settings.from_json(json_checks.field(data, "settings", dict)),
            stats.from_json(json_checks.field(data, "stats", dict)),
        )
    except NewerVersionError as error:
        raise BackupError("newer") from error
    except MalformedError as error:
        raise BackupError("damaged", str(error)) from error
