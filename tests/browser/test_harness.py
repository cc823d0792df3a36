"""No test depends on those before it, or on luck."""

from random import Random

import pytest

from tests.support import chance
from tests.support.host import Host
from tests.support.page import snapshot
from tests.support.warm import WarmWindow

LEAVE_TRACES = """async () => {
  localStorage.trace = document.cookie = "trace=1";
  await caches.open("trace");
  await navigator.storage.persist();
}"""
TRACES = """async () =>
  [localStorage.length, document.cookie, await caches.keys(), await navigator.storage.persisted()]"""
ADD_FRAME = """(src) => new Promise((onload) =>
  document.body.append(Object.assign(document.createElement("iframe"), { src, onload }))).then(() => {})"""


def test_a_well_used_warm_window_is_as_good_as_new(browser, shared_host):
    """In the full browser, which comes to trust a site after some eight visits."""
    window = WarmWindow(context := browser.new_context(), shared_host)
    for number in range(10):
        with window.borrowed():
            tab = context.new_page()
            tab.goto(f"{shared_host.url}preview.jpg?{number}")
            assert tab.evaluate(TRACES) == [0, "", [], False]
            tab.mouse.click(5, 5)
            tab.evaluate(LEAVE_TRACES)
        assert window.is_open
    context.close()


def test_a_request_that_leaves_the_site_is_an_error(new_page, host, errors):
    page, other = new_page(), Host({"icon.svg": b""})
    page.goto(host.url)
    for address in ("/icon.svg", f"{other.url}icon.svg"):
        with page.expect_console_message(lambda line: line.type == "error"):
            page.evaluate("address => void fetch(address).catch(() => {})", address)
    other.stop()
    assert ("404" in errors[0], "Content Security Policy" in errors[1]) == (True, True)
    page.close()
    errors.clear()


@pytest.mark.parametrize("visitor", ["first", "second"])
def test_a_frame_finds_nothing_that_an_earlier_test_stored(new_page, host, embed, visitor):
    page = new_page()
    embed(page, "")
    page.evaluate(ADD_FRAME, f"{host.url}preview.jpg")
    assert page.frames[1].evaluate("localStorage.length") == 0
    page.frames[1].evaluate("localStorage.trace = 1")


def test_each_load_has_a_deal_of_its_own_that_follows_from_its_seed(visit, host, monkeypatch):
    def dealt_afresh():
        page.goto(f"{host.url}preview.jpg")
        page.evaluate("localStorage.clear()")
        return snapshot(visit(page=page))

    first = snapshot(page := visit())
    assert dealt_afresh() != first
    monkeypatch.setattr(chance, "Random", lambda name: Random(name.removesuffix("3") + "1"))
    assert dealt_afresh() == first
