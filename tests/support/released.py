"""The first release, built from git's history by its own command."""

import shutil
import subprocess
import sys
from pathlib import Path

from black_peter import npm
from black_peter.runtime import Files

COMMIT = "7fa3099"
ROOT = Path(__file__).parents[2]


def _make(folder: Path) -> None:
    archive = folder / "sources.zip"
    if subprocess.run(["git", "archive", "-o", archive, COMMIT], cwd=ROOT).returncode:
        raise RuntimeError(f"This clone lacks commit {COMMIT}. Run `git fetch --unshallow`.")
    shutil.unpack_archive(archive, folder)
    subprocess.run(
        [sys.executable, "-B", "-m", "black_peter", "build", "site"], cwd=folder, check=True
    )


def site() -> Files:
    folder = npm.cached(f"release-{COMMIT}", _make) / "site"
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def packages() -> Path:
    """Its own pins: PyScript with Pyodide 314.0.8."""
    command = [sys.executable, "-B", "-c", "from black_peter import npm; print(npm.packages())"]
    folder = npm.cached(f"release-{COMMIT}", _make)
    return Path(subprocess.check_output(command, cwd=folder, text=True).strip())
