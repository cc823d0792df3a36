"""What the built site holds."""

import io
import json
import lzma
import re
import subprocess
import zipfile
from collections import Counter

import pytest

from black_peter import npm, runtime, site
from game.display.card_svg import face
from game.engine.variants import VARIANTS
from game.games import FOLDERS
from tests.support.samples import CATALOGUES, ROOT

PARSE = "require('acorn').parse(fs.readFileSync(0, 'utf8'), { ecmaVersion: 2017 })"


def named(files, name):
    (content,) = (content for path, content in files.items() if path.endswith(f"/{name}"))
    return content


def parses_on_ios_12(script):
    return not subprocess.run(["node", "-e", PARSE], input=script, cwd=ROOT / "tests").returncode


def test_ios_12_can_parse_what_tells_it_that_it_is_too_old(files):
    (start,) = re.findall(rb"<script>(.*?)</script>", files["index.html"], re.S)
    assert b"loading.old-browser" in start
    assert parses_on_ios_12(start)
    assert parses_on_ios_12(named(files, "words-de.js"))
    assert parses_on_ios_12(named(files, "peter.js"))
    assert not parses_on_ios_12(named(files, "loader.js"))


def test_the_page_itself_holds_every_message_of_the_start(files):
    scripts = "".join((ROOT / f"static/{n}.js").read_text("utf-8") for n in ("start", "loader"))
    keys = {"error", "button.retry", *re.findall(r'"(loading\.[a-z-]+)"', scripts)}
    build = json.loads(re.search(rb'id="build">(.*?)</script>', files["index.html"])[1])
    for code, catalogue in CATALOGUES.items():
        assert {key: build["words"][code][key] for key in keys} == {k: catalogue[k] for k in keys}


def test_each_language_names_the_installed_app(files):
    for code, words in CATALOGUES.items():
        manifest = json.loads(named(files, f"manifest-{code}.webmanifest"))
        found = [manifest[key] for key in ("lang", "name", "short_name", "description")]
        assert found == [code, words["title"], words["title"], words["description"]]


def test_the_interpreter_is_the_packages_own(files):
    original = (npm.packages() / "pyodide/pyodide.asm.wasm").read_bytes()
    assert lzma.decompress(named(files, "pyodide.asm.wasm.xz")) == original


@pytest.mark.long
def test_a_standard_module_is_whole_once_the_game_imports_it():
    source = "import csv, datetime, tempfile, unicodedata\nfrom urllib import parse"
    runtime_files, _ = runtime.prepare(npm.packages(), {"game/main.py": source})
    library = zipfile.ZipFile(io.BytesIO(runtime_files["python_stdlib.zip"]))
    assert {"csv.pyc", "datetime.pyc", "urllib/parse.pyc"} < set(library.namelist())
    assert b"left out" in library.read("socket.pyc")
    assert b"left out" not in library.read("tempfile.pyc")


@pytest.mark.parametrize(
    "words",
    [
        *("Apache License", "Mozilla Public", "Python Software", "SIL OPEN FONT"),
        *("libffi", "Expat", "libmpdec", "HACL*", "zlib", "bzip2", "xz-decompress"),
        "Redistributions in binary form",
    ],
)
def test_the_licence_page_names(files, words):
    assert words.encode() in named(files, "licences.txt")


def test_the_site_is_ready_for_pages_and_for_a_link_preview():
    files = site.build(url="https://example.org/peter")
    assert files[".nojekyll"] == b""
    assert b'content="https://example.org/peter/preview.jpg"' in files["index.html"]


def test_the_site_has_every_picture_that_its_cards_page_and_styles_name(files):
    art = next(name for name in files if name.startswith("art-")).partition("/")[0] + "/"
    markup = "".join(face(card, "", art) for variant in VARIANTS.values() for card in variant.deck)
    texts = [name for name in files if name.endswith((".html", ".css")) or name.startswith("box")]
    markup += "".join(files[name].decode() for name in texts if not name.endswith(".xz"))
    assert set(re.findall(rf"{art}[\w.-]+", markup)) <= set(files)


def test_no_two_elements_share_an_id_with_every_game_in_the_page(files):
    pages = [path.read_bytes() for path in ROOT.glob("game/games/*/page.html")]
    ids = Counter(re.findall(rb' id="(.*?)"', b"".join([files["index.html"], *pages])))
    assert ids[b"table"] == max(ids.values()), ids.most_common(3)


@pytest.mark.parametrize("folder", FOLDERS)
def test_the_shared_files_hold_nothing_of_a_game_but_what_the_shelf_shows(files, folder):
    modules = zipfile.ZipFile(io.BytesIO(lzma.decompress(named(files, "game.zip.xz")))).namelist()
    own = {name.rpartition("/")[2] for name in modules if name.startswith(f"game/games/{folder}/")}
    assert own == {"__init__.pyc", "listing.pyc", "book.pyc"}
    page = (ROOT / "game/games" / folder).glob("page.html")
    ids = re.findall(r' id="(.*?)"', "".join(path.read_text("utf-8") for path in page))
    shared = (files["index.html"] + named(files, "style.css")).decode()
    assert [name for name in ids if re.search(rf'(id="|#){name}(?![\w-])', shared)] == []
    assert "data-for" not in shared
