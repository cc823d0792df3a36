"""Runs inside Pyodide at build time, and packs as bytecode just the modules that the page uses."""

import ast
import importlib
import importlib.util
import json
import marshal
import sys
import traceback
import zipfile
from collections.abc import Iterable, Mapping
from importlib.machinery import FrozenImporter
from types import CodeType

# Loaded only on demand: by a backup that an editor has saved.
WIDE = [f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")]
ENCODINGS = ("utf-8-sig", *WIDE)
# The library tries to import these at start, and does without them.
OPTIONAL = ("ssl", "_ssl", "bz2", "lzma", "compression")
# The library imports these for networks, processes and packages, which the page never uses.
# Each is replaced by a stand-in, unless the game itself imports it.
UNUSED = (
    *("socket", "selectors", "subprocess", "tempfile", "zipfile", "importlib.resources"),
    "ipaddress",
    *("asyncio.base_subprocess", "asyncio.selector_events", "asyncio.sslproto"),
    *("asyncio.staggered", "asyncio.streams", "asyncio.subprocess", "asyncio.trsock"),
)
# PyScript imports these too. The game needs only its `context` and `ffi`.
UNUSED_PYSCRIPT = ("display", "events", "fetch", "storage", "websocket", "workers")
STAND_IN = """
__all__ = ()
class LeftOut:
    def __init__(self, *args, **keywords):
        raise NotImplementedError(f"{__name__} is left out of this build: see precompile.py")
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    return LeftOut
"""
SAME_LINE = b"\xef\0"  # in a table of lines: the next 16 bytes of code are on the same line
UNCHECKED_HASH = 0b01  # PEP 552: use the bytecode without looking at the source


def pack(job_json: str) -> None:
    job = json.loads(job_json)
    sources = job["game"] | {
        f"pyscript/{name}": STAND_IN if name.removesuffix(".py") in UNUSED_PYSCRIPT else text
        for name, text in job["pyscript"].items()
    }
    imported = _imports(sources.values())
    _load(sorted(imported))
    library = _library(unused=set(UNUSED) - imported)
    library["sitecustomize.pyc"] = _bytecode("sitecustomize.py", _untyped(job["importer"]))
    _write("python_stdlib.zip", library)
    game = {f"{path}c": _bytecode(path, _untyped(source)) for path, source in sources.items()}
    _write("game.zip", game)


def _imports(sources: Iterable[str]) -> set[str]:
    """Return the names that the sources import at their top from the standard library."""
    names: set[str] = set()
    for node in (node for source in sources for node in ast.parse(source).body):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
    return {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}


def _load(modules: Iterable[str]) -> None:
    for name in modules:
        parent, _, last = name.rpartition(".")
        if not (parent and hasattr(importlib.import_module(parent), last)):
            importlib.import_module(name)
    for encoding in ENCODINGS:
        "".encode(encoding)
    try:
        sys.misspelt  # type: ignore[attr-defined]  # noqa: B018
    except AttributeError:
        traceback.format_exc()  # reporting an error imports more


def _library(unused: set[str]) -> dict[str, bytes]:
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stock:
        used, inside = {}, tuple(f"{package}." for package in unused)
        for path in stock.namelist():
            module = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            if module in unused:
                used[f"{path}c"] = _bytecode(path, STAND_IN)
            elif path.endswith(".py") and _is_needed(module) and not module.startswith(inside):
                used[f"{path}c"] = _bytecode(path, stock.read(path).decode(), has_lines=False)
        return used


def _is_needed(module: str) -> bool:
    built_in = FrozenImporter.find_spec(module) or module.startswith("importlib._bootstrap")
    return module in sys.modules and not built_in and module.split(".")[0] not in OPTIONAL


def _untyped(source: str) -> ast.Module:
    """Return the source without annotations, which cost time on import and are never read."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.AnnAssign):  # it may declare a field, so it has to stay
            node.annotation = ast.Name("object", ast.Load())
    return ast.fix_missing_locations(tree)


def _bytecode(path: str, source: str | ast.Module, *, has_lines: bool = True) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    code = code if has_lines else _without_lines(code)
    return importlib.util.MAGIC_NUMBER + UNCHECKED_HASH.to_bytes(12, "little") + marshal.dumps(code)


def _without_lines(code: CodeType) -> CodeType:
    """Return code whose tracebacks name only the line where each function begins."""
    parts = (_without_lines(one) if isinstance(one, CodeType) else one for one in code.co_consts)
    table = SAME_LINE * (len(code.co_code) // 16 + 1)
    return code.replace(co_consts=tuple(parts), co_linetable=table)


def _write(name: str, files: Mapping[str, bytes]) -> None:
    """Write a plain zip: xz does better with the library whole, and the game is split first."""
    with zipfile.ZipFile(name, "w") as archive:
        for path in sorted(files):
            # A ZipInfo has a fixed date, so the same sources give the same bytes.
            archive.writestr(zipfile.ZipInfo(path), files[path])
