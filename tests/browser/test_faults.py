import pytest

from tests.support import monkey
from tests.support.browser import BACKS, finish, settle
from tests.support.host import Link

from .page import expect, stored


def test_a_monkey_breaks_nothing(new_page, host):
    done = monkey.run(new_page(service_workers="allow"), host.url, actions=300, seed=7)
    assert set(done) >= set(monkey.WEIGHTS)


@pytest.mark.parametrize(
    ("broken", "drawn"),
    [("Element.prototype.append", True), ("HTMLElement.prototype.focus", False)],
    ids=["while a move is shown", "inside the click"],
)
def test_an_unexpected_error_is_friendly_and_keeps_the_save(visit, errors, broken, drawn):
    page = visit()
    page.evaluate(f"() => {{ {broken} = () => {{ throw new Error('on purpose'); }}; }}")
    page.locator(BACKS).first.click(position={"x": 10, "y": 12})
    expect(page.locator("#table")).to_have_attribute("data-phase", "error")
    expect(page.get_by_role("alert")).to_contain_text("Your saved game is safe")
    assert "Traceback (most recent call last)" in errors[0]
    assert "on purpose" in errors.pop()
    save = stored(page, "game:")
    assert ("you draw 0" in save["actions"]) == drawn
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    settle(page)
    assert stored(page, "game:") == save
    finish(page)


def test_progress_and_rules_show_before_python_and_nothing_jumps(new_page, host):
    host.link, host.faults = Link(100e6, 0.02), {".wasm": "stall"}
    page = new_page(locale="de-AT")
    page.goto(f"{host.url}?speed=instant", wait_until="commit")
    expect(page.locator("#loading")).to_have_text("Die Karten werden gemischt…")
    expect(page.locator("#rules")).to_contain_text("So wird gespielt")
    expect(page.locator("#loading progress")).not_to_have_js_property("value", 0)
    assert 0 < page.locator("#loading progress").evaluate("bar => bar.position") < 1
    fixed = page.locator("#bar > *, #table, [data-seat] h2, #tools, #about")
    boxes = "nodes => nodes.map((node) => node.getBoundingClientRect()).map((b) => [b.x, b.y])"
    before = fixed.evaluate_all(boxes)
    host.release.set()
    settle(page)
    assert fixed.evaluate_all(boxes) == before


@pytest.mark.parametrize(
    ("name", "fault"),
    [(".wasm", "cut"), ("stdlib.zip", "missing"), ("asm.mjs", "cut"), ("game.zip", "missing")],
)
def test_a_failed_download_offers_a_retry(new_page, host, errors, name, fault):
    host.faults = {name: fault}
    page = new_page()
    page.goto(f"{host.url}?speed=instant")
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    expect(page.locator("#table")).to_have_attribute("data-phase", "error")
    host.mends_on_reload = True  # any sooner, and the page may recover without the button
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    assert settle(page) == "your-turn"
    errors.clear()


def test_a_stalled_download_says_so_and_recovers_by_itself(new_page, host):
    host.faults = {".wasm": "stall"}
    page = new_page()
    page.goto(f"{host.url}?speed=instant", wait_until="commit")
    expect(page.get_by_role("alert")).to_contain_text("The download has stopped")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    host.release.set()
    expect(page.locator("#table")).to_have_attribute("data-phase", "your-turn")


def test_without_webassembly_or_javascript_the_page_says_so(new_page, host):
    page = new_page(script="delete window.WebAssembly")
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text("needs WebAssembly")
    expect(page.get_by_role("button", name="Try again")).to_have_count(0)
    page = new_page(java_script_enabled=False)
    page.goto(host.url)
    expect(page.locator("noscript p")).to_be_visible()
    expect(page.locator("#trouble")).to_be_hidden()
    expect(page.locator("#rules")).to_contain_text("Whoever is left with him loses")
