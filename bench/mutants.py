"""Breaks one rule at a time, to see the engine's tests catch it: `python -m bench.mutants`."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from black_peter.site import SOURCES

# What goes wrong, in which file of game/, and the change that does it.
RULES, DEAL = "engine/rules", "games/peter/rules"
MUTANTS = (
    ("pairs ignore colour", "engine/variants", ' + cards.COLOURS.get(cards.suit(card), "")', ""),
    ("a drawn card goes to the front", RULES, "(*held, card)", "(card, *held)"),
    ("a seat draws from the next one", RULES, "self.live[-1]", "self.live[1]"),
    ("the mover moves again", RULES, "setup.after(mover) if", "mover if"),
    ("an emptied giver is not out", RULES, "may_go_out=(giver, taker)", "may_go_out=(taker,)"),
    ("Normal shuffles before odd turns", RULES, "(state.turn) + 1)", "(state.turn))"),
    ("a single card is not shuffled", RULES, "if state.hands[s])", "if state.hands[s][1:])"),
    ("any two cards may be laid", RULES, " or not _holds_pair(variant, cards)", ""),
    ("a flat table changes the dice", RULES, "state._replace(tick=state.tick + 1) if", "state if"),
    (
        "spare cards ignore the first mover",
        RULES,
        "setup.circle_from(setup.first)[:",
        "setup.order[:",
    ),
    ("Easy deals Peter fairly", "engine/variants", "Level(0, 1 / 6)", "Level(0, 1 / 3)"),
    (
        "Peter never goes to a fourth seat",
        DEAL,
        "below(setup.seats - 1,",
        "below(min(2, setup.seats - 1),",
    ),
    ("family games are dealt with bias", DEAL, " and setup.players == 1", ""),
    ("computers spare the last slot", "engine/dice", "random() * limit", "random() * (limit - 1)"),
    ("the first move does not rotate", "player/switcher", "setup.after(setup.first)", '"you"'),
    ("every draw is seen", "engine/view", "card if by in eyes or giver in eyes else None", "card"),
)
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
