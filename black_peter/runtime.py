"""The parts of PyScript and Pyodide that the page uses, and the game compiled for them."""

import json
import lzma
import subprocess
from collections.abc import Mapping
from pathlib import Path

from . import npm
from .console import CommandError, progress

Files = dict[str, bytes]

# PyScript imports its small plugins even when they are switched off.
PLUGINS = ("deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal")
PYSCRIPT_MODULES = ("core.js", "core-*.js", *(f"{name}-*.js" for name in PLUGINS))
# Our name for each, and the package's. Some hosts know no type for .mjs.
PYODIDE_FILES = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
SLOW_TO_COMPRESS = 4_000_000  # bytes
PRECOMPILER = Path(__file__).with_name("precompile.py")
IMPORTER = Path(__file__).with_name("importer.py")
# Bytecode has to come from the runtime's own Python, so Node runs precompile.py inside Pyodide.
LAUNCHER = """
import fs from "node:fs";
import { loadPyodide } from "pyodide";
import pyscript from "./@pyscript/core/src/stdlib/pyscript.js";
const job = JSON.parse(fs.readFileSync(0, "utf8"));
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // lines, but no columns
python.runPython(job.script);
python.globals.get("pack")(JSON.stringify({ ...job, ...pyscript }));
for (const name of ["python_stdlib.zip", "game.zip"])
  fs.writeFileSync(`${job.target}/${name}`, python.FS.readFile(name));
"""


def prepare(packages: Path, game: Mapping[str, str]) -> tuple[Files, bytes]:
    """Return the runtime's files and game.zip. `game` maps each module's path to its source."""
    dist, pyodide = packages / "@pyscript/core/dist", packages / "pyodide"
    paths = [path for pattern in PYSCRIPT_MODULES for path in sorted(dist.glob(pattern))]
    files = {path.name: path.read_bytes() for path in paths}
    files |= {name: (pyodide / source).read_bytes() for name, source in PYODIDE_FILES.items()}
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    files["pyodide-lock.json"] = json.dumps({**lock, "packages": {}}).encode()
    compiled = _compile(packages, game)
    files["python_stdlib.zip"] = (compiled / "python_stdlib.zip").read_bytes()
    return files, (compiled / "game.zip").read_bytes()


def xz(content: bytes) -> bytes:
    """Compress with xz, which is over a quarter smaller than the gzip of a static host."""

    def run(target: Path) -> None:
        if len(content) > SLOW_TO_COMPRESS:
            progress("Compressing the runtime...")
        (target / "xz").write_bytes(lzma.compress(content, check=lzma.CHECK_CRC32))

    return (npm.cached(f"xz-{npm.digest(content)}", run) / "xz").read_bytes()


def _compile(packages: Path, game: Mapping[str, str]) -> Path:
    script, importer = (path.read_text("utf-8") for path in (PRECOMPILER, IMPORTER))
    job = {"script": script, "importer": importer, "game": game}

    def run(target: Path) -> None:
        progress("Compiling the game for the browser...")
        result = subprocess.run(
            [npm.find_node(), "--input-type=module", "--eval", LAUNCHER],
            input=json.dumps({**job, "target": str(target)}),
            cwd=packages,
            capture_output=True,
            encoding="utf-8",
        )
        if result.returncode:
            raise CommandError(f"Pyodide could not compile the game:\n{result.stderr[-2000:]}")

    key = npm.digest(json.dumps([job, LAUNCHER, packages.parent.name]).encode())
    return npm.cached(f"compiled-{key}", run)
