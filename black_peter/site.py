"""Assembles the site: the page, and four folders that are named after their contents."""

import json
import re
import tomllib
from base64 import b64encode
from collections.abc import Iterable, Mapping
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template

from . import art, bundles, folder, licences, npm, runtime
from .console import progress
from .runtime import Files
from .server import content_type

HERE = Path(__file__).parent
SOURCES = HERE / "sources" if (HERE / "sources").exists() else HERE.parent  # installed, or checkout
FETCHED = (".xz", ".json")  # by the runtime, with fetch()
PACKED = (".wasm", ".zip")
APP_ICON = re.compile(r".*/icon-\d+\.png")  # only an installation needs one, so none is stored
UNPACKER = "xz-decompress/dist/package/xz-decompress.min.js"
QR_LIBRARY = "uqr/dist/index.mjs"
ALL_GAMES = "button.all-games"  # the sentence that counts the games
FIRST_WORDS = re.compile(r"title|language|error|loading.*|button\.retry")


def build(sources: Path = SOURCES, url: str = "") -> Files:
    def read(name: str) -> str:
        return (sources / name).read_text("utf-8")

    def listed(pattern: str) -> list[str]:
        return [path.relative_to(sources).as_posix() for path in folder.listed(sources, pattern)]

    def fill(name: str, **more: str) -> str:
        return Template(read(name)).substitute(values, **more)

    def publish(name: str, files: Files) -> None:
        sent = dict(_as_sent(path, content) for path, content in files.items())
        values[name] = f"{name}-{npm.digest(*map(str.encode, sent), *sent.values())}/"
        for (path, content), kept in zip(sent.items(), files.values(), strict=True):
            site[values[name] + path], stored[values[name] + path] = content, kept

    packages = npm.packages()
    modules = {path: read(path) for path in listed("game/**/*.py")}
    runtime_files, compiled = runtime.prepare(packages, modules)
    folders = bundles.folders(sources)
    homes = {name: f"{bundles.GAMES}/{name}" for name in folders.values()}
    game_zip, box = bundles.split(sources, compiled, homes)
    catalogues = bundles.shared_words(sources, homes)
    for words in catalogues.values():
        words[ALL_GAMES] = words[ALL_GAMES].replace("{{number}}", str(len(folders)))
    english = catalogues["en"]
    values = {key: escape(english[key]) for key in ("title", "description")}
    site: Files = {}
    stored: Files = {}  # the same files as the service worker keeps them: unpacked
    publish("runtime", runtime_files)
    progress("Assembling the site...")
    publish("art", art.pictures(sources, packages))
    unpacker = (packages / UNPACKER).read_text("utf-8") + "\n"
    texts = {
        "style.css": "".join(map(fill, listed("static/css/*.css"))),
        "no-script.css": read("static/no-script.css"),
        "loader.js": unpacker + read("static/loader.js"),  # one file saves a round trip
        "qr-code.js": (packages / QR_LIBRARY).read_text("utf-8"),
        "licences.txt": licences.notice(read("LICENSE"), packages),
    }
    for code, words in catalogues.items():
        names = {key: _json(words[key])[1:-1] for key in ("title", "description")}
        manifest = fill("static/manifest.webmanifest", language=code, **names)
        texts[f"manifest-{code}.webmanifest"] = manifest
        texts[f"words-{code}.js"] = _script(words)
    publish("game", {"game.zip": game_zip} | {name: text.encode() for name, text in texts.items()})
    at_start = [name for name in site if name.endswith(FETCHED)]
    for name, home in homes.items():
        styles = listed(f"{home}/**/*.css")
        page = "".join(map(fill, listed(f"{home}/page.html")))
        own_words = bundles.catalogues(sources / home / "words")
        box[f"{name}.css"] = "".join(map(fill, styles)).encode()
        box[f"{name}.js"] = _script({"words": own_words, "page": page}).encode()
    publish("box", box)
    places: dict[str, object] = {name: values[name] for name in ("art", "game", "box")}
    places["folders"] = list(folders.items())
    values["build"] = _json(_file_lists(site, stored, at_start) | places | _first_words(catalogues))
    values["config"] = escape(json.dumps(tomllib.loads(fill("pyscript.toml"))))
    values["start"] = read("static/start.js")
    values["start_hash"] = f"sha256-{b64encode(sha256(values['start'].encode()).digest()).decode()}"
    values["symbols"] = read("static/symbols.svg")
    values["url"] = escape(url.rstrip("/") + "/") if url else ""
    values["characters"] = art.symbols(sources / "static/characters")
    values["more_games"] = _game_links(folders)
    values["home_rules"] = _rules_without_script(sources / next(iter(homes.values())), english)
    values |= {Path(part).stem: fill(part) for part in listed("static/html/*.html")}
    return site | {
        "service-worker.js": (unpacker + read("static/service-worker.js")).encode(),
        "preview.jpg": (sources / "static/preview.jpg").read_bytes(),
        ".nojekyll": b"",
        "index.html": _in_english(fill("index.html"), english).encode(),
    }


def _as_sent(name: str, content: bytes) -> tuple[str, bytes]:
    return (f"{name}.xz", runtime.xz(content)) if name.endswith(PACKED) else (name, content)


def _json(value: object) -> str:
    """Return JSON that is safe inside a script element."""
    return json.dumps(value, separators=(",", ":")).replace("<", r"\u003c")


def _script(value: object) -> str:
    """Return a script that hands this value to static/start.js."""
    return f"document.currentScript.deliver({_json(value)});\n"


def _game_links(games: Iterable[str]) -> str:
    """Return the items of the list below the table. A plain link opens the first game."""
    home, *others = games
    addresses = {home: "./"} | {name: f"?game={name}" for name in others}
    return "\n".join(
        f'<li data-name="{name}"{" hidden" if name == home else ""}>'
        f'<a href="{address}" data-text="game.{name}"></a> '
        f'<span data-text="game.{name}.note"></span></li>'
        for name, address in addresses.items()
    )


def _rules_without_script(home: Path, shared: Mapping[str, str]) -> str:
    """Return the rules in a game's page.html, for a browser or a crawler that runs no script."""
    english = {**shared, **bundles.catalogues(home / "words")["en"]}
    page = "".join(path.read_text("utf-8") for path in folder.listed(home, "page.html"))
    rules = "".join(re.findall(r'data-after="#game-rules">(.*?)</template>', page, re.S))
    return re.sub(r' data-text="(.*?)"[^>]*>', lambda tag: ">" + escape(english[tag[1]]), rules)


def _first_words(catalogues: Mapping[str, Mapping[str, str]]) -> dict[str, object]:
    """Return what the page must be able to say when no other file arrives."""
    words = {
        code: {key: sentence for key, sentence in catalogue.items() if FIRST_WORDS.fullmatch(key)}
        for code, catalogue in catalogues.items()
    }
    return {"words": words}


def _file_lists(site: Files, stored: Files, fetched: list[str]) -> dict[str, object]:
    """Return what the loader fetches and the service worker stores."""
    return {
        # The workers of all releases read `id` and `files` to update themselves.
        "id": npm.digest(*map(str.encode, site)),
        "files": list(site),
        # PyScript's entry comes first.
        "modules": [name for name in site if name.startswith("runtime") and name.endswith(".js")],
        # Files are unpacked in turn, so the short one must not wait for the long one.
        "fetched": sorted(
            fetched, key=lambda name: (name.endswith("game.zip.xz"), len(site[name]))
        ),
        "sizes": {name: len(content) for name, content in site.items()},
        "hashes": {
            name: sha256(content).hexdigest()[:16]
            for name, content in stored.items()
            if not APP_ICON.fullmatch(name)
        },
        "types": {name: content_type(name.removesuffix(".xz")) for name in site},
    }


def _in_english(page: str, english: dict[str, str]) -> str:
    """Fill in the English, for search engines and for a browser that runs no script."""
    page = re.sub(r'data-text="(.*?)"[^>]*>', lambda tag: tag[0] + escape(english[tag[1]]), page)
    return re.sub(
        r'data-label="(.*?)"', lambda tag: f'{tag[0]} aria-label="{escape(english[tag[1]])}"', page
    )
