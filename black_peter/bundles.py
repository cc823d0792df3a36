"""Gathers what each game's folder holds. The page fetches that when the game is first chosen."""

import io
import json
import re
import subprocess
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

from . import folder
from .console import CommandError
from .runtime import Files

Catalogues = dict[str, dict[str, str]]  # by language

GAMES = "game/games"
# The shelf shows every game before its code has come, so these travel with the shared files.
SHELF_MODULES = ("book.pyc", "__init__.pyc", "listing.pyc")
SHELF_WORDS = re.compile(r"game\..+|variant\.[^.]+")
LIST_GAMES = "from game.games import GAMES\nfor one in GAMES.values(): print(one.name, one.folder)"


def folders(sources: Path) -> dict[str, str]:
    """Return each game's folder by the game's name, in the order of the shelf."""
    # In a process of its own, because this one may have imported another copy of `game`.
    command = [sys.executable, "-B", "-c", LIST_GAMES]
    result = subprocess.run(command, cwd=sources, capture_output=True, encoding="utf-8")
    if result.returncode:
        raise CommandError(f"The list of games could not be read:\n{result.stderr[-2000:]}")
    return dict(line.split() for line in result.stdout.splitlines())


def catalogues(words: Path) -> Catalogues:
    """Read each LANGUAGE.json in a folder."""
    found = {}
    for path in folder.listed(words, "*.json"):
        try:
            found[path.stem] = json.loads(path.read_bytes())
        except ValueError as error:
            raise CommandError(f"{path} is not valid JSON ({error}). Correct it.") from error
    return found


def shared_words(sources: Path, names: Iterable[str]) -> Catalogues:
    """Return the shared catalogues, with what the shelf says of the games in these folders."""
    shared = catalogues(sources / "static/languages")
    for name in names:
        for code, words in catalogues(sources / GAMES / name / "words").items():
            shared[code] |= {key: words[key] for key in words if SHELF_WORDS.fullmatch(key)}
    return shared


def split(sources: Path, compiled: bytes, names: Iterable[str]) -> tuple[bytes, Files]:
    """Return game.zip, and a zip with the code and the .bin files of each of these folders."""
    with zipfile.ZipFile(io.BytesIO(compiled)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    for path in folder.listed(sources, f"{GAMES}/*/**/*.bin"):
        files[path.relative_to(sources).as_posix()] = path.read_bytes()
    zips = {}
    for name in names:
        inside = f"{GAMES}/{name}/"
        own = [path for path in files if path.startswith(inside)]
        later = [path for path in own if path.removeprefix(inside) not in SHELF_MODULES]
        zips[f"{name}.zip"] = _zip({path: files.pop(path) for path in later})
    return _zip(files), zips


def _zip(files: Files) -> bytes:
    """Return a plain zip. xz does better with it whole, and an import need not inflate."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path in sorted(files):
            # A ZipInfo has a fixed date, so the same sources give the same bytes.
            archive.writestr(zipfile.ZipInfo(path), files[path])
    return content.getvalue()
