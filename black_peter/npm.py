"""Fetches the pinned runtime and typeface into the user's cache."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path

from .console import CommandError, progress

PINS = Path(__file__).parent / "npm"
MIN_NODE = 20
WINDOWS = sys.platform == "win32"
CHECKSUMS = ".checksums.json"


def digest(*parts: bytes) -> str:
    digests = b"".join(hashlib.sha256(part).digest() for part in parts)
    return hashlib.sha256(digests).hexdigest()[:10]


def cached(name: str, fill: Callable[[Path], None]) -> Path:
    """Return a folder in the cache, filled again if a file in it is missing or has changed."""
    home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "black-peter"
    folder = Path(os.environ.get("BLACK_PETER_CACHE") or home).resolve() / name
    if not _is_whole(folder):
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            (draft := Path(scratch) / name).mkdir()
            fill(draft)
            names = [path.relative_to(draft).as_posix() for path in draft.rglob("*")]
            files = [name for name in names if (draft / name).is_file()]
            (draft / CHECKSUMS).write_text(json.dumps(_checksums(draft, files)))
            try:
                if folder.exists() and not _is_whole(folder):
                    folder.rename(Path(scratch) / "damaged")
                draft.rename(folder)
            except OSError:
                if not _is_whole(folder):  # else another build was quicker
                    raise
    return folder


def _checksums(folder: Path, names: Iterable[str]) -> dict[str, int]:
    return {name: zlib.crc32((folder / name).read_bytes()) for name in names}


def _is_whole(folder: Path) -> bool:
    try:
        noted = json.loads((folder / CHECKSUMS).read_bytes())
        return bool(noted == _checksums(folder, noted))
    except (OSError, ValueError):
        return False


def find_node() -> str:
    remedy = f"Install Node.js {MIN_NODE} or newer from nodejs.org."
    if not (node := shutil.which("node")):
        raise CommandError(f"Node.js was not found. {remedy}")
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
    major = re.match(r"v(\d+)", version)
    if not major or int(major[1]) < MIN_NODE:
        raise CommandError(f"Node.js {version} is too old. {remedy}")
    return node


def packages() -> Path:
    find_node()
    lock = (PINS / "package-lock.json").read_bytes()
    return cached(f"npm-{digest(lock)}", _install) / "node_modules"


def _install(folder: Path) -> None:
    # On Windows, the plain name can find the Unix script that lies beside npm.cmd.
    if not (npm := shutil.which("npm.cmd" if WINDOWS else "npm")):
        raise CommandError("npm was not found. Install it along with Node.js from nodejs.org.")
    progress("Fetching PyScript, Pyodide and the typeface (only this once)...")
    shutil.copytree(PINS, folder, dirs_exist_ok=True)
    patience = ["--fetch-retries=1", "--fetch-retry-mintimeout=1000", "--fetch-timeout=60000"]
    command = [npm, "ci", "--no-audit", "--no-fund", *patience]
    result = subprocess.run(command, cwd=folder, capture_output=True, errors="replace")
    if result.returncode:
        code = re.search(r"\bcode (\w+)", result.stderr)
        raise CommandError(
            f"npm could not download the runtime ({code[1] if code else 'no reason given'}). "
            "Check your network connection and try again."
        )
