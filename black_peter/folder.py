"""Writes a site to a folder, and only ever replaces files that an earlier build put there."""

from collections.abc import Collection, Mapping
from pathlib import Path

from .console import CommandError

INVENTORY = ".black-peter-files"


def listed(folder: Path, *patterns: str) -> list[Path]:
    """Return the matching paths, without the hidden files that a Mac or an editor leaves."""
    paths = (path for pattern in patterns for path in folder.glob(pattern))
    return sorted(path for path in paths if not path.name.startswith("."))


def check(target: Path) -> None:
    """Refuse a first build among someone's files. A fresh clone for Pages is fine."""
    if target.exists() and not target.is_dir():
        raise CommandError(f"{target} is a file. Name a new or empty folder.")
    if not (target / INVENTORY).is_file():
        _refuse(target, [n for n in _present(target) if not n.startswith(".") and n != "CNAME"])


def write(target: Path, files: Mapping[str, bytes]) -> None:
    check(target)
    present = _present(target)
    old = present & _noted(target)
    # Hosts only look whether .nojekyll is there, so someone else's will do.
    files = {n: content for n, content in files.items() if content or n not in present - old}
    _refuse(target, (present - old) & {*files, *(name.partition("/")[0] for name in files)})
    target.mkdir(parents=True, exist_ok=True)
    _note(target, old | set(files))  # first, so that an interrupted build can be run again
    for name, content in files.items():
        (target / name).parent.mkdir(exist_ok=True)
        (target / name).unlink(missing_ok=True)  # never write through a link
        (target / name).write_bytes(content)
    for name in old - set(files):
        (target / name).unlink()
        if not any((target / name).parent.iterdir()):
            (target / name).parent.rmdir()
    _note(target, set(files))


def _refuse(target: Path, foreign: Collection[str]) -> None:
    if foreign:
        raise CommandError(
            f"{target} holds files that this command did not write, such as {min(foreign)}. "
            "Name a new or empty folder."
        )


def _note(target: Path, names: set[str]) -> None:
    (target / INVENTORY).write_text("\n".join(sorted(names)) + "\n")


def _noted(target: Path) -> set[str]:
    inventory = target / INVENTORY
    return set(inventory.read_text(errors="replace").splitlines() if inventory.is_file() else [])


def _present(target: Path) -> set[str]:
    paths = (path for path in target.rglob("*") if path.is_symlink() or not path.is_dir())
    return {path.relative_to(target).as_posix() for path in paths}
