"""What a plain link imports before its first turn. Each module delays every visit."""

import ast
from importlib.util import resolve_name

from game.games import FOLDERS, HOME
from tests.support.samples import ROOT

# Before you add one: can `AT_LEISURE` in game/main.py, or the handler that needs it, import it?
ALLOWED = {
    "game": "decks display engine games json_checks main player teaching typed_text web",
    "game.decks": "drafts keeping",
    "game.display": """
        buttons card_svg catalogue company deck_faces evening flights frames hands markup narrator
        paths presses scene show spots staging
    """,
    "game.engine": """
        cards dice events moves protocol record rules seats setup setup_json variants view
    """,
    "game.games.peter": "computer hands listing luck rules show web",
    "game.games.peter.show": """
        circling coach_words flat_table frames looks narrator picture placing rest routes scenes
    """,
    "game.games.peter.web": "arranging drawing page pairing peeking",
    "game.player": """
        address chairs copies dealing embedding evening journal links migration notes par people
        preferences profile results save_format saves session settings small_table starts stats
        store switcher trails
    """,
    "game.teaching": "budget eye odds worlds",
    "game.web": """
        animator announcer app arrivals bundles card_presses cards dates dialogs dom focus
        headings history idle_work keyboard language leisure lettering live_game local_storage mode
        navigation notices offers page parent_page persistence playing pointers presses renderer
        repeats seats small_children sound stage voice wake_lock
    """,
}
MODULES = set(ROOT.glob("game/**/*.py"))
LISTINGS = [f"game.games.{folder}.listing" for folder in FOLDERS]
PARTS = [f"game.games.{HOME.folder}.{part}" for part in ("rules", "computer", "show", "web")]


def imported_by(*names):
    """These modules, their packages, and all that they import at the top of their files."""
    found, waiting = set(), list(names)
    while waiting:
        name = waiting.pop()
        stem = ROOT / name.replace(".", "/")
        path = stem / "__init__.py" if stem.is_dir() else stem.with_suffix(".py")
        if name in found or not name.startswith("game.") or path not in MODULES:
            continue
        found.add(name)
        parent = name.rpartition(".")[0]
        waiting.append(parent)
        for node in ast.parse(path.read_bytes()).body:
            if isinstance(node, ast.ImportFrom):
                relative = "." * node.level + (node.module or "")
                module = resolve_name(relative, name if stem.is_dir() else parent)
                waiting += [module, *(f"{module}.{alias.name}" for alias in node.names)]
    return found


def test_the_first_turn_imports_only_what_is_named_here():
    named = {f"{package}.{name}" for package in ALLOWED for name in ALLOWED[package].split()}
    assert imported_by("game.main", *LISTINGS, *PARTS) == named | imported_by(*LISTINGS)
