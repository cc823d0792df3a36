import pytest

from black_peter import site
from tests.support import browser as driver
from tests.support.host import Host


def pytest_itemcollected(item):
    item.add_marker("slow")  # every page takes seconds to start


@pytest.fixture(scope="session")
def files():
    return site.build()


@pytest.fixture(scope="session")
def browser():
    # A page lives for seconds, so optimising the interpreter would only add half as much work again.
    with driver.chromium("--js-flags=--liftoff-only") as chromium:
        yield chromium


@pytest.fixture
def host(files):
    """The built site in a nested folder, on an origin of its own."""
    server = Host(files)
    yield server
    server.stop()


@pytest.fixture
def errors():
    """What the console reported. A test that expects something there takes it out."""
    reported = []
    yield reported
    assert reported == []


@pytest.fixture
def new_page(browser, host, errors):
    """A tab in a new private window. Any request that leaves the site's folder is an error."""
    contexts = []

    def watch(request):
        is_parent_page = request.url.startswith("http://localhost:")
        if not (request.url.startswith((host.url, "blob:")) or is_parent_page):
            errors.append(f"asked for {request.url}")

    def open_tab(size=(390, 844), script=None, **options):
        options = {"service_workers": "block", "locale": "en-GB", **options}
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        contexts.append(context)
        context.on("request", watch)
        context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        context.on("weberror", lambda error: errors.append(str(error.error)))
        if script:
            context.add_init_script(script)
        return context.new_page()

    yield open_tab
    for context in contexts:
        context.close()


@pytest.fixture
def visit(new_page, host):
    def open_game(query="", page=None, speed="instant", **options):
        page = page or new_page(**options)
        page.goto(f"{host.url}?speed={speed}&{query}" if speed else f"{host.url}?{query}")
        driver.settle(page)
        return page

    return open_game
