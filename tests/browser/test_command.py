"""The command, from the checkout and installed elsewhere."""

import os
import re
import shutil
import socket
import subprocess
import sys
import venv
from contextlib import contextmanager

import pytest

from black_peter import folder
from game.display.card_svg import face
from game.engine.variants import VARIANTS
from tests.support.browser import finish, settle
from tests.support.samples import ROOT

from .page import expect

COMMAND = [sys.executable, "-m", "black_peter"]


def run(*arguments, command=COMMAND, cwd=ROOT, **environment):
    return subprocess.run(
        [*command, *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, **environment},
        capture_output=True,
        text=True,
    )


def refusal(result):
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    return result.stderr.splitlines()[-1]


def contents(path):
    return {p.relative_to(path).as_posix(): p.read_bytes() for p in path.rglob("*") if p.is_file()}


@contextmanager
def serving(command, cwd, port=0):
    arguments = [*command, "--port", str(port), "--no-browser"]
    with subprocess.Popen(arguments, cwd=cwd, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.terminate()


@pytest.fixture
def checkout(tmp_path):
    ignored = shutil.ignore_patterns(".git", ".venv", "node_modules", "__pycache__", ".*_cache")
    return shutil.copytree(ROOT, tmp_path / "checkout", ignore=ignored)


def test_build_writes_the_site_and_replaces_only_its_own_files(tmp_path, files):
    folder.write(tmp_path, {"game-old/game.zip": b"old"})
    assert run("build", tmp_path).returncode == 0
    built = contents(tmp_path)
    assert built == {**files, folder.INVENTORY: built[folder.INVENTORY]}
    assert not (tmp_path / "game-old").exists()
    (tmp_path / "diary.txt").write_text("mine")
    assert "such as diary.txt. Name a new or empty folder." in refusal(run("build", tmp_path))
    assert contents(tmp_path) == {**built, "diary.txt": b"mine"}


def test_the_site_has_every_picture_its_licences_and_a_link_preview(tmp_path, files):
    art = next(name for name in files if name.startswith("art-")).partition("/")[0] + "/"
    markup = "".join(face(card, "", art) for variant in VARIANTS.values() for card in variant.deck)
    assert set(re.findall(rf'"({art}[^"]+)"', markup)) <= set(files)
    licences = next(content for name, content in files.items() if name.endswith("licences.txt"))
    for words in (
        b"Apache License",
        b"Mozilla Public",
        b"LESSER GENERAL",
        b"Python Software",
        b"Microsoft",
    ):
        assert words in licences
    assert files[".nojekyll"] == b""
    run("build", tmp_path, "--url", "https://example.org/peter")
    assert 'content="https://example.org/peter/preview.jpg"' in (tmp_path / "index.html").read_text(
        "utf-8"
    )


def test_a_missing_node_no_network_and_a_busy_port_each_get_one_line(tmp_path):
    assert "Install Node.js 20" in refusal(run("build", tmp_path / "site", PATH=""))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is not available" in refusal(run("--port", port))
    offline = {"npm_config_offline": "true", "npm_config_cache": str(tmp_path / "npm")}
    result = run("build", tmp_path / "site", BLACK_PETER_CACHE=str(tmp_path / "cache"), **offline)
    assert "Check your network connection" in refusal(result)
    assert not (tmp_path / "site").exists()


def test_running_the_command_again_shows_an_edit_at_once(browser, checkout):
    page, catalogue = browser.new_page(), checkout / "static/languages/en.json"
    with serving(COMMAND, checkout) as address:
        page.goto(f"{address}?speed=instant")
        expect(page.locator("#offline")).to_be_visible()
    catalogue.write_text(catalogue.read_text("utf-8").replace("Your turn!", "Go!"), "utf-8")
    with serving(COMMAND, checkout, port=int(address.split(":")[2].strip("/"))):
        page.goto(f"{address}?speed=instant&seed=golden")
        expect(page.locator("#status")).to_contain_text("Go!")
    page.close()


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_command_builds_and_serves(browser, checkout, files, tmp_path, source):
    pip, home = [sys.executable, "-m", "pip", "-q"], tmp_path / "venv"
    if source == "wheel":
        subprocess.run([*pip, "wheel", "-w", tmp_path, checkout], check=True)
        package = next(tmp_path.glob("*.whl"))
    else:
        git = ["git", "-C", checkout, "-c", "user.name=test", "-c", "user.email=test@example.org"]
        for arguments in (["init", "-q"], ["add", "."], ["commit", "-qm", "all"]):
            subprocess.run([*git, *arguments], check=True)
        package = f"git+{checkout.as_uri()}"
    venv.create(home)
    subprocess.run([*pip, "--python", home / "bin/python", "install", package], check=True)
    shutil.rmtree(checkout)
    command, installed = [home / "bin/black-peter"], contents(home)
    assert run("-c", "import game", command=[home / "bin/python"], cwd=tmp_path).returncode == 1
    assert run("build", "site", command=command, cwd=tmp_path).returncode == 0
    assert (tmp_path / "site/index.html").read_bytes() == files["index.html"]
    with serving(command, tmp_path) as address, browser.new_page() as page:
        page.goto(f"{address}?speed=instant")
        finish(page)
        assert settle(page) == "over"
    assert contents(home) == installed
