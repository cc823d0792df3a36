"""Runs the command as its user does."""

import os
import shutil
import subprocess
import sys

from .samples import ROOT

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
