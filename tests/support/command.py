"""Runs the command as its user does."""

import os
import shutil
import subprocess
import sys

from .samples import FIXTURES, ROOT

COMMAND = [sys.executable, "-m", "black_peter"]


def run(*arguments, command=COMMAND, cwd=ROOT, **environment):
    return subprocess.run(
        [*command, *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, **environment},
        capture_output=True,
        text=True,
    )


def refusal(result):
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    return result.stderr.splitlines()[-1]


def contents(path):
    return {p.relative_to(path).as_posix(): p.read_bytes() for p in path.rglob("*") if p.is_file()}


def copy_of_checkout(folder):
    ignored = shutil.ignore_patterns(".git", ".venv", "node_modules", "__pycache__", ".*_cache")
    return shutil.copytree(ROOT, folder / "checkout", ignore=ignored)


def copy_with_go_fish(folder):
    """A copy of the project, in which the example game has its folder and its line in the list."""
    checkout = copy_of_checkout(folder)
    shutil.copytree(FIXTURES / "go_fish", checkout / "game/games/go_fish")
    games = checkout / "game/games/__init__.py"
    before, end, after = games.read_text("utf-8").partition("\n)\n")
    games.write_text(f'{before}\n    "go_fish",{end}{after}', "utf-8")
    return checkout
