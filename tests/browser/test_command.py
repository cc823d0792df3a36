"""The command, from the checkout and installed elsewhere."""

import re
import shutil
import subprocess
import sys
import venv
from contextlib import contextmanager

import pytest

from tests.support.browser import finish, settle
from tests.support.command import COMMAND, contents, copy_of_checkout, run
from tests.support.page import expect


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
    return copy_of_checkout(tmp_path)


def test_running_the_command_again_shows_an_edit_at_once(browser, checkout):
    page, catalogue = browser.new_page(), checkout / "game/games/peter/words/en.json"
    with serving(COMMAND, checkout) as address:
        page.goto(f"{address}?speed=instant")
        expect(page.locator("#offline")).not_to_have_attribute("hidden", "")
    catalogue.write_text(catalogue.read_text("utf-8").replace('"Black Peter"', '"Go!"'), "utf-8")
    with serving(COMMAND, checkout, port=int(address.split(":")[2].strip("/"))):
        page.goto(f"{address}?speed=instant&seed=golden")
        expect(page).to_have_title("Go!")
    page.close()


@pytest.mark.long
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
