"""`visit` opens the game, `new_page` an empty tab, and `host` serves the built site.

A test borrows a warm window with empty storage. One that is marked `cold` is a first visit to a
host of its own, which it may break. See docs/testing.md.
"""

from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Locator, Page, sync_playwright

from black_peter import site
from tests.support import browser as driver
from tests.support import chance, warm
from tests.support.embedding import PARENT
from tests.support.host import Host, UnpackedHost

USUAL = {"service_workers": "block", "locale": "en-GB", "viewport": {"width": 390, "height": 844}}
WARM_OPTIONS = {"has_touch", "is_mobile", "locale"}  # any other is too rare to keep a window for
MEDIA = ("color_scheme", "forced_colors", "reduced_motion")  # a tab can have these by itself


def refuse_screenshot(*_, **__):
    pytest.fail("The picture would be blank. Mark the test `full_browser`.")


def pytest_itemcollected(item):
    item.add_marker("slow")  # every page takes a second or more to start


@pytest.fixture(scope="session")
def files():
    return site.build()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    # A private window lives for seconds, so optimising the interpreter would only add work.
    flags = [*driver.QUIET, "--js-flags=--liftoff-only"]
    with playwright.chromium.launch(executable_path=driver.executable(), args=flags) as chromium:
        yield chromium


@pytest.fixture(scope="session")
def shared_host(files):
    server = UnpackedHost(files)
    yield server
    server.stop()


@pytest.fixture(scope="session")
def warm_browser(playwright):
    with warm.launch(playwright.chromium) as chromium:
        yield chromium


@pytest.fixture(scope="session")
def warm_window(warm_browser, shared_host):
    windows = {}

    def window_with(options, number):
        kind = frozenset(options.items()), number
        if kind not in windows or not windows[kind].is_open:
            context = warm_browser.new_context(**USUAL | options)
            windows[kind] = warm.WarmWindow(context, shared_host)
        return windows[kind]

    return window_with


@pytest.fixture
def cold(request):
    """The test's mark, if it has a host of its own."""
    return request.node.get_closest_marker("cold")


@pytest.fixture
def host(files, shared_host, cold):
    """The built site in a nested folder."""
    if cold:
        server = UnpackedHost(files) if cold.kwargs.get("unpacked") else Host(files)
        yield server
        server.stop()
    else:
        shared_host.hits.clear()
        yield shared_host
        is_changed = shared_host.faults or shared_host.types or shared_host.files is not files
        assert not is_changed, "A test that changes the host must be marked `cold`."


@pytest.fixture
def errors():
    """What the console reported. A test that expects something there takes it out."""
    reported = []
    yield reported
    assert reported == []


@pytest.fixture
def new_page(request, host, errors, cold, monkeypatch):
    """A tab with storage of its own. Whatever its console reports is an error."""
    borrowed, seeds = [], chance.Seeds(request.node.name)

    if not (is_full := request.node.get_closest_marker("full_browser")):
        for kind in (Page, Locator):
            monkeypatch.setattr(kind, "screenshot", refuse_screenshot)

    def watch(asked):
        is_parent_page = (urlsplit(asked.url).hostname or "").endswith(".localhost")
        if not (asked.url.startswith((host.url, "blob:")) or is_parent_page):
            errors.append(f"asked for {asked.url}")

    listeners = {
        "console": lambda line: line.type == "error" and errors.append(line.text),
        "weberror": lambda error: errors.append(str(error.error)),
    }
    # The console reports a request that leaves the site, but a cold test may expect errors there.
    if cold:
        listeners["request"] = watch

    def window(private, options):
        assert cold or "service_workers" not in options, "Mark an offline test `cold`."
        if is_full or private or options.keys() - WARM_OPTIONS:
            chromium = request.getfixturevalue("browser" if is_full else "warm_browser")
            return closing(chromium.new_context(**USUAL | options))
        borrowed.append(options)
        return request.getfixturevalue("warm_window")(options, borrowed.count(options)).borrowed()

    def open_tab(size=(390, 844), script=None, private=False, permissions=(), **options):
        media = {name: options.pop(name) for name in MEDIA if name in options}
        context = afterwards.enter_context(window(private, options))
        if permissions:
            context.grant_permissions(permissions)
        for event, listener in listeners.items():
            context.on(event, listener)
            afterwards.callback(context.remove_listener, event, listener)
        afterwards.enter_context(context.expose_function("seedOfLoad", seeds.of_load))
        afterwards.enter_context(context.add_init_script(chance.SEEDED_CRYPTO))
        if isinstance(host, UnpackedHost):
            afterwards.enter_context(context.add_init_script(warm.NO_PICTURES_AHEAD))
        if script:
            afterwards.enter_context(context.add_init_script(script))
        page = context.new_page()
        page.set_viewport_size({"width": size[0], "height": size[1]})
        if media:
            page.emulate_media(**media)
        return page

    with ExitStack() as afterwards:
        yield open_tab


@pytest.fixture
def visit(new_page, host):
    def open_game(query="", page=None, speed="instant", **options):
        page = page or new_page(**options)
        page.goto(f"{host.url}?speed={speed}&{query}" if speed else f"{host.url}?{query}")
        driver.settle(page)
        return page

    return open_game


@pytest.fixture
def embed():
    """Opens a page that holds the given markup. Its site is new, so its frames have no storage."""
    parent = Host({})

    def open_parent(page, markup):
        parent.files = {"index.html": (PARENT % markup).encode()}
        page.goto(parent.url.replace("127.0.0.1", f"site{parent.server_port}.localhost"))
        frames = [node.content_frame() for node in page.query_selector_all("iframe")]
        for frame in frames:
            driver.settle(frame)
        return frames

    yield open_parent
    parent.stop()
