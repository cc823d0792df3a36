"""Breaks one rule at a time, to see the engine's tests catch it: `python -m bench.mutants`."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from black_peter.site import SOURCES
from tests.support.mutants import MUTANTS

TESTS = (
    "games/peter/test_rules",
    "player/test_session",
    "games/peter/test_whole_games",
    "games/peter/test_tables",
    "games/peter/test_chance",
)


def catcher(module: str, old: str, new: str) -> str:
    """Return the first test that fails, leaving out the golden games: any change fails those."""
    with tempfile.TemporaryDirectory() as scratch:
        ignored = shutil.ignore_patterns(".*", "node_modules", "__pycache__")
        copy = shutil.copytree(SOURCES, Path(scratch) / "copy", ignore=ignored)
        path = copy / f"game/{module}.py"
        source = path.read_text("utf-8")
        if source.count(old) != 1:
            sys.exit(f"{old!r} must stand exactly once in game/{module}.py.")
        path.write_text(source.replace(old, new), "utf-8")
        tests = [f"tests/{name}.py" for name in TESTS]
        command = [sys.executable, "-m", "pytest", "-xq", "-k", "not released_seeds", *tests]
        report = subprocess.run(command, cwd=copy, capture_output=True, text=True).stdout
    return report.partition("FAILED ")[2].partition("::")[2].partition("\n")[0].split(" - ")[0]


if __name__ == "__main__":
    survivors = 0
    for fault, *change in MUTANTS:
        test = catcher(*change)
        survivors += not test
        print(f"{fault}: {test or 'NOT CAUGHT'}", flush=True)
    sys.exit(survivors)
