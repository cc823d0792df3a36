"""mypy checks a game's parts against each other."""

import subprocess
import sys

from tests.support.samples import ROOT


def test_mypy_rejects_each_planted_mistake_and_accepts_its_correct_version():
    command = [sys.executable, "-m", "mypy", "tests/games/mistakes.py"]
    checked = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert checked.stdout == "Success: no issues found in 1 source file\n"
