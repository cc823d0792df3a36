import json
import shutil
from collections import Counter
from urllib.parse import urljoin

import pytest

from black_peter import site
from tests.support.browser import finish, settle, step
from tests.support.host import FOLDER
from tests.support.samples import LINK, ROOT

from .page import choose, expect, reload, snapshot

STORED_FILES = """async () => (await Promise.all((await caches.keys()).map(
  async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url)))).flat()"""


@pytest.fixture(scope="module")
def next_build(tmp_path_factory):
    """The site after an edit to its Python and its words."""
    sources = tmp_path_factory.mktemp("sources")
    for name in ("game", "static"):
        shutil.copytree(ROOT / name, sources / name)
    for name in ("index.html", "pyscript.toml", "LICENSE"):
        shutil.copy(ROOT / name, sources)
    for name, old, new in (
        ("game/web/table.py", '"card back"', '"card back build-b"'),
        ("static/languages/en.json", '"title": "Black Peter"', '"title": "Build B"'),
    ):
        (sources / name).write_text((sources / name).read_text("utf-8").replace(old, new), "utf-8")
    return site.build(sources)


def installed(visit, **options):
    page = visit(service_workers="allow", **options)
    expect(page.locator("#offline")).to_be_visible()
    return page


def build_of(page):
    """Both the words and the Python must come from the same build."""
    python = "B" if page.locator(".build-b").count() else "A"
    assert page.title() == {"A": "Black Peter", "B": "Build B"}[python]
    return python


def test_one_visit_downloads_each_file_once_and_is_enough_for_everything(visit, host, files):
    page = installed(visit)
    downloads = Counter(hit.path for hit in host.hits if hit.status == 200)
    assert set(downloads.values()) == {1}
    assert {FOLDER + name for name in files if "/" in name} <= set(downloads)
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    visit("variant=animals&lang=sv&coach=1", page)
    finish(page)
    assert page.locator("#center img").evaluate_all("all => all.every((img) => img.naturalWidth)")
    choose(page, "lang", "fr")
    expect(page).to_have_title("Vieux Garçon")
    page.goto(f"{host.url}index.html{LINK}")
    assert settle(page) == "replay"


def test_an_update_is_whole_keeps_the_save_and_cleans_up_only_after_itself(visit, host, next_build):
    page = installed(visit)
    page.evaluate("caches.open('neighbour').then((cache) => cache.put('/other', new Response()))")
    step(page)
    game, old_files = snapshot(page), set(page.evaluate(STORED_FILES))
    host.files, host.hits = next_build, []
    second = page.context.new_page()
    for _ in range(2):
        visit(page=second)
        expect(second.locator("#offline")).to_be_visible()
    assert (build_of(second), snapshot(second)) == ("B", game)
    assert not [hit for hit in host.hits if "runtime-" in hit.path]
    assert (build_of(page), old_files <= set(page.evaluate(STORED_FILES))) == ("A", True)
    page.close()
    reload(second)
    expect(second.locator("#offline")).to_be_visible()
    wanted = {
        host.url,
        urljoin(host.url, "/other"),
        *(host.url + n for n in next_build if "/" in n),
    }
    assert set(second.evaluate(STORED_FILES)) == wanted


def test_an_interrupted_update_leaves_the_old_build_working(visit, host, next_build):
    page = installed(visit)
    host.files, host.faults = next_build, {"game.zip": "cut"}
    reload(page)
    assert build_of(page) == "A"
    host.stopped = True
    reload(page)
    assert (build_of(page), step(page)) == ("A", "your-turn")
    host.stopped, host.faults = False, {}
    reload(page)
    reload(page)
    assert build_of(page) == "B"


def test_the_installed_app_starts_in_its_folder_with_real_icons(visit, host):
    page = installed(visit)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert found["errors"] == []
    assert {urljoin(found["url"], manifest[key]) for key in ("start_url", "scope")} == {host.url}
    assert "maskable" in [icon.get("purpose") for icon in manifest["icons"]]
    icons = {urljoin(found["url"], icon["src"]): icon["sizes"] for icon in manifest["icons"]}
    icons[page.locator("[rel=apple-touch-icon]").evaluate("link => link.href")] = "180x180"
    measure = """async (src) => { const image = Object.assign(new Image(), { src });
      await image.decode(); return `${image.width}x${image.height}`; }"""
    assert {src: page.evaluate(measure, src) for src in icons} == icons


def test_the_game_gives_way_when_another_site_takes_its_address(visit, host):
    page = installed(visit)
    host.files = {"index.html": b'<title>Another site</title><link rel="icon" href="data:,">'}
    page.reload()
    expect(page).to_have_title("Another site")
    assert page.evaluate(STORED_FILES) == []
