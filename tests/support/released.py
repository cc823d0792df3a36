"""Earlier releases, built from git's history by their own command."""

import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

from black_peter import npm
from black_peter.runtime import Files

FIRST, LATEST = "7fa3099", "ff7cfb1"
ROOT = Path(__file__).parents[2]


def _make(commit: str, folder: Path) -> None:
    archive = folder / "sources.zip"
    if subprocess.run(["git", "archive", "-o", archive, commit], cwd=ROOT).returncode:
        raise RuntimeError(f"This clone lacks commit {commit}. Run `git fetch --unshallow`.")
    shutil.unpack_archive(archive, folder)
    subprocess.run(
        [sys.executable, "-B", "-m", "black_peter", "build", "site"], cwd=folder, check=True
    )


def checkout(commit: str) -> Path:
    return npm.cached(f"release-{commit}", partial(_make, commit))


def site(commit: str = FIRST) -> Files:
    folder = checkout(commit) / "site"
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def packages() -> Path:
    """The first release's pins: PyScript with Pyodide 314.0.8."""
    command = [sys.executable, "-B", "-c", "from black_peter import npm; print(npm.packages())"]
    return Path(subprocess.check_output(command, cwd=checkout(FIRST), text=True).strip())
