import json
import re
from collections import Counter
from itertools import cycle
from urllib.parse import urljoin

import pytest

from black_peter import site
from game.decks import Deck
from game.games import GAMES
from game.player import links
from game.player.preferences import LANGUAGES
from tests.support import released
from tests.support.browser import finish, from_corner, from_home, from_shelf, settle, step
from tests.support.command import copy_of_checkout
from tests.support.host import ERROR_PAGE, FOLDER, Host
from tests.support.offline import installed, unplug, wait_until_stored
from tests.support.page import PLAY_AT_RANDOM, choose, expect, reload, saved_game, snapshot, stored
from tests.support.samples import LINK

pytestmark = pytest.mark.cold

STORED_FILES = """async () => (await Promise.all((await caches.keys()).map(
  async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url)))).flat()"""
# Resolves once the stored page is the one that names the given file.
PAGE_STORED = """async (name) => {
  const page = () => caches.match(new URL("./", location)).then((found) => found.text());
  for (const end = Date.now() + 60000; !(await page()).includes(name); ) {
    if (Date.now() > end) throw new Error("The update never came.");
    await new Promise(requestAnimationFrame);
  }
}"""
FILE_STORED = """async (address) => {
  for (const end = Date.now() + 60000; !(await caches.match(address)); ) {
    if (Date.now() > end) throw new Error("The file was never stored.");
    await new Promise(requestAnimationFrame);
  }
}"""
# The last cards may only just have turned over. A picture that fails gives its address.
PICTURES_LOADED = """(all) => Promise.all(
  all.map((img) => img.decode().then(() => "loaded", () => img.src)))"""
SPOIL = """async (address) => {
  const cache = await caches.open((await caches.keys())[0]), good = await cache.match(address);
  const bytes = await good.arrayBuffer();
  await cache.put(address, new Response(bytes.slice(0, bytes.byteLength / 2), good));
}"""
MARK = '\nimport js\njs.document.documentElement.setAttribute("data-build", "B")\n'


@pytest.fixture(scope="module")
def next_build(tmp_path_factory):
    """The site after an edit to its Python and its words, and with one more speed."""
    sources = copy_of_checkout(tmp_path_factory.mktemp("sources"))
    main, words = sources / "game/main.py", sources / "game/games/peter/words/en.json"
    main.write_text(main.read_text("utf-8") + MARK, "utf-8")
    options = sources / "game/player/address.py"
    options.write_text(options.read_text("utf-8") + 'SPEEDS["brisk"] = 0.1\n', "utf-8")
    words.write_text(json.dumps(json.loads(words.read_bytes()) | {"game.peter": "Build B"}))
    return site.build(sources)


@pytest.fixture
def new_home(files, errors):
    """The site on another origin. Name it before `visit`, so that it outlasts the tabs."""
    server = Host(files)
    yield server
    server.stop()
    errors.clear()  # the game asks for that origin here, and the old one's files are refused


def needed_offline(files):
    return [name for name in files if "/" in name and not re.search(r"icon-\d+.png", name)]


def game_zip(files):
    return next(name for name in files if name.endswith("game.zip.xz"))


def build_of(page):
    """Both the words and the Python must come from the same build."""
    python = page.locator("html").get_attribute("data-build") or "A"
    assert page.title() == {"A": "Black Peter", "B": "Build B"}[python]
    return python


def test_one_visit_downloads_each_file_once_and_is_enough_for_everything(visit, host, files):
    page = installed(visit)
    downloads = Counter(hit.path for hit in host.hits if hit.status == 200)
    assert set(downloads.values()) == {1}
    assert {FOLDER + name for name in needed_offline(files)} <= set(downloads)
    unplug(page, host)
    visit("variant=animals&lang=fr&coach=1", page)
    finish(page)
    assert set(page.locator("#center img").evaluate_all(PICTURES_LOADED)) == {"loaded"}
    expect(page).to_have_title("Vieux Garçon")
    page.goto(f"{host.url}index.html{LINK}")
    assert settle(page) == "replay"
    visit(f"game={[*GAMES][-1]}&seed=offline", page)
    for name, language in zip(GAMES, cycle(LANGUAGES)):
        from_shelf(page, name)
        choose(page, "lang", language)
        assert page.evaluate(PLAY_AT_RANDOM, 3) == "your-turn"
        expect(page.locator(f"html[lang={language}] #table[data-game={name}]")).to_be_visible()


@pytest.mark.long
def test_a_link_to_something_new_waits_for_the_update_or_says_that_it_may_need_one(
    visit, host, next_build
):
    page = installed(visit)
    host.files, host.faults = next_build, {"game.zip": "missing"}
    visit("speed=brisk", page)
    assert build_of(page) == "A"
    expect(page.locator("#notice p")).to_contain_text("may need a newer version")
    host.faults = {}
    page.goto(f"{host.url}?speed=brisk", wait_until="commit")
    expect(page.locator("html[data-build=B] [data-phase=your-turn]")).to_have_count(1)
    expect(page.locator("#notice")).to_be_hidden()


def test_an_update_is_whole_keeps_the_save_and_cleans_up_only_after_itself(visit, host, next_build):
    page = installed(visit)
    page.evaluate("caches.open('neighbour').then((cache) => cache.put('/other', new Response()))")
    step(page)
    game, old_files = snapshot(page), set(page.evaluate(STORED_FILES))
    host.files, host.hits = next_build, []
    second = visit(page=page.context.new_page())
    second.evaluate(PAGE_STORED, game_zip(next_build))
    wait_until_stored(visit(page=second))
    assert (build_of(second), snapshot(second)) == ("B", game)
    assert not [hit for hit in host.hits if "runtime-" in hit.path]
    assert (build_of(page), old_files <= set(page.evaluate(STORED_FILES))) == ("A", True)
    page.close()
    reload(second)
    wait_until_stored(second)
    wanted = {host.url + name for name in needed_offline(next_build)}
    assert set(second.evaluate(STORED_FILES)) == {host.url, urljoin(host.url, "/other"), *wanted}


@pytest.mark.long
def test_a_bad_update_is_never_stored_and_the_good_one_follows(visit, host, next_build):
    page = installed(visit)
    host.files = next_build
    for fault in ("cut", "half", "html"):
        host.faults = {"game.zip": fault}
        reload(page)
        wait_until_stored(page)
        assert build_of(page) == "A"
        assert host.url + game_zip(next_build) not in page.evaluate(STORED_FILES)
    host.faults = {}  # the HTTP cache still holds the last bad answer
    page.reload(wait_until="commit")
    page.evaluate(PAGE_STORED, game_zip(next_build))
    unplug(page, host)
    reload(page)
    assert (build_of(page), step(page)) == ("B", "your-turn")


@pytest.mark.long
def test_try_again_heals_a_bad_stored_file(visit, host, files, errors):
    page = installed(visit)
    for part in ("game.zip", ".wasm", "stdlib"):
        page.evaluate(SPOIL, host.url + next(name for name in files if part in name))
        assert settle(visit(page=page)) == "error"
        with page.expect_navigation():
            page.click("#retry")
        assert settle(page) == "your-turn"
        wait_until_stored(page)
    errors.clear()


def test_a_first_visit_stores_the_interpreter_at_once_and_try_again_heals_that_too(
    new_page, host, files, errors
):
    interpreter = host.url + next(name for name in files if name.endswith(".wasm.xz"))
    host.files = {name: file for name, file in files.items() if name != game_zip(files)}
    page = new_page(service_workers="allow")
    page.goto(f"{host.url}?speed=instant")
    page.evaluate(FILE_STORED, interpreter)
    assert page.evaluate(STORED_FILES) == [interpreter]
    page.evaluate(SPOIL, interpreter)
    host.files = files
    page.reload()
    expect(page.locator("#trouble p")).to_have_attribute("data-text", "loading.damaged")
    page.click("#retry")
    expect(page.locator("#table")).to_have_attribute("data-phase", "your-turn")
    errors.clear()


@pytest.mark.long
def test_a_bad_page_from_the_host_costs_nothing(visit, host, files):
    page = installed(visit)
    kept = set(page.evaluate(STORED_FILES))
    for bad in (b"", ERROR_PAGE, files["index.html"][:-1000]):
        host.files = files | {"index.html": bad}
        assert reload(page)["phase"] == "your-turn"
    host.files = {"index.html": ERROR_PAGE}  # all of the site is gone: its successor is shown
    page.reload()
    expect(page).to_have_title("Back soon")
    assert set(page.evaluate(STORED_FILES)) == kept
    unplug(page, host)
    assert settle(visit(page=page)) == "your-turn"


@pytest.mark.long
def test_a_returning_player_follows_the_site_to_its_new_address(new_home, visit, host):
    page = installed(visit)
    host.moved_to = new_home.url
    page.goto(f"{host.url}?speed=instant&seed=golden{LINK}", wait_until="commit")
    expect(page).to_have_url(f"{new_home.url}?speed=instant&seed=golden{LINK}")
    assert settle(page) == "replay"
    unplug(page, host)  # a redirect may be a passing one, so the copy stays
    assert settle(visit(page=page)) == "your-turn"


@pytest.mark.long
def test_a_player_takes_a_game_along_to_the_new_address(new_home, visit, host):
    page = installed(visit)
    step(page)
    game = snapshot(page)
    host.moved_to = new_home.url
    assert reload(page) == game
    with page.expect_download() as saved:
        page.click("#moved [data-do=take-along]")
    page.click("#moved [data-do=move-on]")
    expect(page).to_have_url(f"{new_home.url}?speed=instant&")
    settle(page)
    from_corner(page, "backup")
    page.set_input_files("#import-file", saved.value.path())
    page.click("[data-do=confirm]")
    page.keyboard.press("Escape")
    from_home(page, "[data-do=kept]")
    page.click("dialog[open] [data-do=go-on]")
    settle(page)
    assert snapshot(page) == game


@pytest.mark.long
def test_a_player_of_the_last_release_updates_and_goes_on(visit, host, files):
    host.files = released.site(released.LATEST)
    page = installed(visit)
    step(page)
    hands, game = snapshot(page)["hands"], saved_game(page)
    host.files = files
    visit(page=page).evaluate(PAGE_STORED, game_zip(files))
    wait_until_stored(visit(page=page))
    unplug(page, host)
    assert (reload(page)["hands"], saved_game(page), stored(page, "game:")) == (hands, game, None)
    wait_until_stored(page)
    wanted = {host.url + name for name in needed_offline(files)}
    assert set(page.evaluate(STORED_FILES)) == {host.url, *wanted}


def test_the_installed_app_has_its_folder_real_icons_and_the_pages_language(visit, host):
    page = visit(locale="sv", private=True)
    expect(page.locator("[rel=manifest][href*=manifest-sv]")).to_have_count(1)
    session = page.context.new_cdp_session(page)
    found = session.send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], manifest["name"]) == ([], "Svarte Petter")
    assert {urljoin(found["url"], manifest[key]) for key in ("start_url", "scope")} == {host.url}
    assert "maskable" in [icon.get("purpose") for icon in manifest["icons"]]
    icons = {urljoin(found["url"], icon["src"]): icon["sizes"] for icon in manifest["icons"]}
    icons[page.locator("[rel=apple-touch-icon]").evaluate("link => link.href")] = "180x180"
    measure = """async (src) => { const image = Object.assign(new Image(), { src });
      await image.decode(); return `${image.width}x${image.height}`; }"""
    assert {src: page.evaluate(measure, src) for src in icons} == icons
    choose(page, "lang", "en")
    expect(page.locator("[rel=manifest][href*=manifest-en]")).to_have_count(1)
    assert json.loads(session.send("Page.getAppManifest")["data"])["name"] == "Black Peter"


def test_an_app_that_is_installed_from_little_ones_or_a_deck_opens_there(visit, host):
    def start(kind="data:"):
        expect(page.locator(f"[rel=manifest][href^='{kind}']")).to_have_count(1)
        found = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert (found["errors"], found["manifest"]["scope"]) == ([], host.url)
        assert (found["manifest"]["id"] == host.url) == (kind != "data:")
        return found["manifest"]["startUrl"]

    deck = links.deck_fragment(Deck(tuple((f"{n} + {n}", str(2 * n)) for n in range(6))))
    page = visit(f"#{deck.removeprefix('#')}")
    assert start() == f"{host.url}?speed=instant{deck}"
    page.click("#small")
    assert ("small=1" in page.url, start()) == (True, page.url)
    page.locator("#grown-up").press("Enter")
    choose(page, "variant", "classic")
    assert start("game-") == host.url
