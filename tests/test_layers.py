"""Each layer imports only from itself and from those before it, and each game keeps to itself."""

import ast
import re
import sys
from importlib.util import resolve_name

import pytest

from game.games import GAMES
from tests.support.samples import ROOT

# The list of games is data, which every layer may import.
LAYERS = [
    "games",
    "json_checks",
    "typed_text",
    "engine",
    "teaching",
    "decks",
    "player",
    "display",
    "web",
    "main",
]
BROWSER = {"js", "pyscript", "pyodide"}
FOLDERS = [f"game.games.{listing.folder}" for listing in GAMES.values()]
SHARED = ("game.decks", "game.player", "game.display", "game.web", "game.main")
PETERS_OWN = (
    "game.teaching",
    *(f"game.engine.{m}" for m in ("rules", "view", "events", "variants")),
)
# Here "peter" is the cat and not the game: his card's name, his portrait, his sound and his prop.
ABOUT_THE_CAT = (
    "game/engine/variants.py",
    "game/display/card_svg.py",
    "game/web/sound.py",
    "game/web/renderer.py",
)
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): path.read_text("utf-8")
    for path in sorted(set(ROOT.glob("game/**/*.py")) - {ROOT / "game/__init__.py"})
}


def imports(source, package):
    """The full name of everything that the source imports, at any depth."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def within(name, *packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


def folder_of(name):
    """The game that a module, or something in it, belongs to."""
    return next((folder for folder in FOLDERS if within(name, folder)), None)


def layer_of(module):
    """A game's modules count as the last layer that they may import."""
    if not (folder := folder_of(module)):
        return module.split(".")[1]
    part = module.removeprefix(f"{folder}.").split(".")[0]
    return {"rules": "teaching", "computer": "teaching", "web": "web"}.get(part, "display")


def may_import(module, name):
    layer = layer_of(module)
    if not within(name, "game"):
        outside = sys.stdlib_module_names | (BROWSER if layer in ("web", "main") else set())
        return name.split(".")[0] in outside
    if folder := folder_of(name):
        return folder == folder_of(module) and (layer == "web" or layer_of(name) != "web")
    if within(name, *PETERS_OWN) and within(module, *SHARED):
        return within(module, "game.player.migration")  # format 1 knew no other game
    return layer_of(name) in LAYERS[: LAYERS.index(layer) + 1]


def breaches(source, module):
    names = imports(source, module.rpartition(".")[0])
    return [name for name in names if not may_import(module, name)]


def reached_from(module):
    """It, and all modules of its game that it imports, directly or through others."""
    found = [module]
    for one in found:
        for name in imports(SOURCES[one], one.rpartition(".")[0]):
            owners = (other for other in SOURCES if folder_of(other) and within(name, other))
            found += [owner for owner in owners if owner not in found]
    return found


def test_the_game_keeps_its_layers():
    assert {"game.engine.rules", "game.games.peter.web.page"} <= set(SOURCES)
    assert [m for m in SOURCES if layer_of(m) == "games"] == ["game.games.__init__"]
    for module, source in SOURCES.items():
        assert breaches(source, module) == [], module


@pytest.mark.parametrize("folder", FOLDERS)
def test_rules_and_computers_reach_no_later_layer_through_their_games_other_modules(folder):
    for part in {f"{folder}.rules", f"{folder}.computer"} & set(SOURCES):
        for module in reached_from(part):
            names = imports(SOURCES[module], module.rpartition(".")[0])
            assert [name for name in names if within(name, *SHARED)] == [], module


def texts_outside_the_games():
    """Each string in the shared code and the build, with its file."""
    paths = [*ROOT.glob("game/**/*.py"), *ROOT.glob("black_peter/*.py")]
    return {
        (path.relative_to(ROOT).as_posix(), node.value)
        for path in paths
        if not path.is_relative_to(ROOT / "game/games")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }


def test_no_code_outside_the_games_names_an_option_of_one():
    declared = (
        (*one.own_options, *one.switches, *one.extras, *one.fragments) for one in GAMES.values()
    )
    names = {name for names in declared for name in names}
    assert {"pairs", "coach", "puzzle", "watch"} <= names
    naming = {path for path, text in texts_outside_the_games() if text in names}
    # The reference's example needs Black Peter's rules in `engine`, and old formats knew no others.
    assert {path for path in naming if "/migration/" not in path} == {"game/engine/rules.py"}


def test_no_shared_code_names_an_element_of_a_games_page():
    pages = "".join(path.read_text("utf-8") for path in ROOT.glob("game/games/*/page.html"))
    ids = set(re.findall(r' id="([\w-]+)"', pages))
    assert {"hand-on", "next-puzzle", "practise"} <= ids
    for path, text in texts_outside_the_games():
        assert ids.isdisjoint(re.findall(r"#([\w-]+)", text)), path


def test_no_code_outside_the_games_names_one():
    named = {(path, text) for path, text in texts_outside_the_games() if text in GAMES}
    # A backup is migrated without any game's code, so the step for two games lies outside them.
    migrated = {("game/player/migration/shedding.py", game) for game in ("mau-mau", "last-card")}
    assert named == {(path, "peter") for path in ABOUT_THE_CAT} | migrated


@pytest.mark.parametrize(
    ("source", "module"),
    [
        ("from . import web", "game.json_checks"),
        ("from .. import web", "game.display.scene"),
        ("from ..player.store import Store", "game.engine.rules"),
        ("def late():\n    import js", "game.player.store"),
        ("import game.web.dom", "game.teaching.odds"),
        ("from ..shapes import text", "game.web.app"),
        ("from ..engine import cards", "game.games.__init__"),
        ("from ..games import peter", "game.web.app"),
        ("from ..games.peter.rules import RULES", "game.engine.record"),
        ("import pyscript", "game.games.peter.show"),
        ("from ...web import dom", "game.games.peter.show"),
        ("from .web import page", "game.games.peter.show"),
        ("from ...display import scene", "game.games.peter.rules"),
        ("from ...player import store", "game.games.peter.computer"),
        ("from ..engine import rules", "game.player.session"),
        ("from ..engine.variants import VARIANTS", "game.display.scene"),
        ("from ..teaching import odds", "game.web.app"),
    ],
)
def test_each_way_to_break_a_layer_is_noticed(source, module):
    assert breaches(source, module)


def test_a_game_that_imports_another_is_noticed(monkeypatch):
    monkeypatch.setattr(f"{__name__}.FOLDERS", [*FOLDERS, "game.games.other"])
    assert breaches("from ..peter import hands", "game.games.other.show")
    assert not breaches("from ..other import hands", "game.games.other.show")


def is_barred_from_tests(name):
    """Whether this is a benchmark or a file of tests. What tests share is in `tests/support`."""
    return within(name, "bench") or (within(name, "tests") and ".test_" in name)


def test_the_tests_import_no_benchmark_and_no_other_test():
    for path in set(ROOT.glob("tests/**/*.py")) - set(ROOT.glob("tests/node_modules/**/*.py")):
        names = imports(path.read_text("utf-8"), ".".join(path.parent.relative_to(ROOT).parts))
        assert list(filter(is_barred_from_tests, names)) == [], path


@pytest.mark.parametrize(
    "source",
    ["from .test_play import GAME", "from . import test_play", "import tests.test_layers"],
)
def test_each_way_to_import_a_test_is_noticed(source):
    assert any(map(is_barred_from_tests, imports(source, "tests.browser")))
