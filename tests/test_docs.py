"""Every link, anchor, path and `python -m` module that the manual names exists."""

import re
from fnmatch import filter as matching

import pytest

from tests.support.samples import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
FOLDERS = ("bench", "black_peter", "docs", "game", "static", "tests", "training")
PATHS = [
    f"/{path.relative_to(ROOT).as_posix()}"
    for folder in FOLDERS
    for path in (ROOT / folder, *(ROOT / folder).rglob("*"))
    if "node_modules" not in path.parts
]
PLACEHOLDER = re.compile(r"\b[A-Z]{2,}\b")  # as in game/games/NAME/


def prose_of(text):
    return re.sub(r"```.*?```", "", text, flags=re.S)


def anchors_of(page):
    """The anchors that GitHub gives the page's headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page.read_text("utf-8")), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def broken_links(text, page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose_of(text)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            yield link


def missing_paths(text):
    """A path from the root must exist there. A source file named by its end may be anywhere."""
    for word in " ".join(re.findall(r"`([^`]+)`", prose_of(text))).split():
        is_from_root = word.startswith(tuple(f"{folder}/" for folder in FOLDERS))
        pattern = ("/" if is_from_root else "*/") + PLACEHOLDER.sub("*", word).rstrip("/")
        if (is_from_root or re.search(r"\w\.(py|css)$", word)) and not matching(PATHS, pattern):
            yield word


def missing_modules(text):
    for module in re.findall(r"python3?\s+-m\s+([\w.]+)", text):
        path = "/" + module.replace(".", "/")
        if not {f"{path}.py", f"{path}/__main__.py"} & set(PATHS):
            yield module


def faults_in(text, page):
    return [*broken_links(text, page), *missing_paths(text), *missing_modules(text)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_all_that_a_page_names_exists(page):
    assert faults_in(page.read_text("utf-8"), page) == []


def test_the_readme_links_to_every_page():
    readme, *others = PAGES
    text = readme.read_text("utf-8")
    assert [page for page in others if f"({page.relative_to(ROOT).as_posix()})" not in text] == []


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("[a page](docs/gone.md)", "docs/gone.md"),
        ("[a section](docs/playing.md#gone)", "docs/playing.md#gone"),
        ("[this page](#gone)", "#gone"),
        ("`game/puzzles.py`", "game/puzzles.py"),
        ("`game/games/NAME/gone/`", "game/games/NAME/gone/"),
        ("`tests/run tests/gone`", "tests/gone"),
        ("`gone.py`", "gone.py"),
        ("`python -m\nbench.gone`", "bench.gone"),
    ],
)
def test_each_kind_of_fault_is_noticed(text, fault):
    assert faults_in(text, ROOT / "README.md") == [fault]
