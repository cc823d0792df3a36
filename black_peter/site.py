"""Assembles the site: the page, and three folders that are named after their contents."""

import json
import re
from html import escape
from pathlib import Path
from string import Template

from . import art, licences, npm, runtime
from .console import CommandError, progress
from .runtime import Files

HERE = Path(__file__).parent
SOURCES = HERE / "sources" if (HERE / "sources").exists() else HERE.parent  # installed, or checkout
FETCHED = (".wasm", ".zip", ".json", ".toml")  # by the runtime, with fetch()


def build(sources: Path = SOURCES, url: str = "") -> Files:
    def read(name: str) -> str:
        return (sources / name).read_text("utf-8")

    def listed(pattern: str) -> list[str]:
        return sorted(path.relative_to(sources).as_posix() for path in sources.glob(pattern))

    def fill(name: str) -> str:
        return Template(read(name)).substitute(values)

    def publish(name: str, files: Files) -> None:
        values[name] = f"{name}-{npm.digest(*map(str.encode, files), *files.values())}/"
        site.update({values[name] + path: content for path, content in files.items()})

    packages = npm.packages()
    modules = {path: read(path) for path in listed("game/**/*.py")}
    runtime_files, game_zip = runtime.prepare(packages, modules)
    progress("Assembling the site...")
    catalogues = _catalogues(sources / "static/languages")
    english = catalogues["en"]
    values = {key: escape(english[key]) for key in ("title", "description")}
    site: Files = {}
    publish("runtime", runtime_files)
    publish("art", art.pictures(sources / "static/art", packages))
    words = f"const catalogues = {json.dumps(catalogues, ensure_ascii=False)};\n"
    texts = {
        "style.css": "".join(map(fill, listed("static/css/*.css"))),
        "loader.js": words + read("static/loader.js"),  # one file saves a round trip
        "pyscript.toml": fill("pyscript.toml"),
        "manifest.webmanifest": fill("static/manifest.webmanifest"),
        "licences.txt": licences.notice(read("LICENSE"), packages),
    }
    publish("game", {"game.zip": game_zip} | {name: text.encode() for name, text in texts.items()})
    values["build"] = json.dumps(_file_lists(site, values["art"]), separators=(",", ":"))
    values["symbols"] = read("static/symbols.svg")
    values["url"] = escape(url.rstrip("/") + "/") if url else ""
    values["characters"] = art.symbols(sources / "static/characters")
    values |= {Path(part).stem: fill(part) for part in listed("static/html/*.html")}
    return site | {
        "service-worker.js": read("static/service-worker.js").encode(),
        "preview.jpg": (sources / "static/preview.jpg").read_bytes(),
        ".nojekyll": b"",
        "index.html": _in_english(fill("index.html"), english).encode(),
    }


def _catalogues(folder: Path) -> dict[str, dict[str, str]]:
    catalogues = {}
    for path in sorted(folder.glob("*.json")):
        try:
            catalogues[path.stem] = json.loads(path.read_bytes())
        except ValueError as error:
            raise CommandError(f"{path} is not valid JSON ({error}). Correct it.") from error
    return catalogues


def _file_lists(site: Files, art_folder: str) -> dict[str, object]:
    """What the loader preloads and the service worker stores."""
    runtime_modules = [n for n in site if n.startswith("runtime") and n.endswith((".js", ".mjs"))]
    return {
        "id": npm.digest(*map(str.encode, site)),
        "art": art_folder,
        "files": list(site),
        "modules": runtime_modules,  # PyScript's entry comes first
        "fetched": {name: len(content) for name, content in site.items() if name.endswith(FETCHED)},
    }


def _in_english(page: str, english: dict[str, str]) -> str:
    """For search engines, and for a browser that runs no script."""
    page = re.sub(r'data-text="(.*?)"[^>]*>', lambda tag: tag[0] + escape(english[tag[1]]), page)
    return re.sub(
        r'data-label="(.*?)"', lambda tag: f'{tag[0]} aria-label="{escape(english[tag[1]])}"', page
    )
