"""The wait for Python, and each way in which it can end badly."""

import pytest

from tests.support import browser as driver
from tests.support.browser import settle, step
from tests.support.host import Link
from tests.support.page import expect
from tests.support.sample_size import long_case
from tests.support.samples import CATALOGUES

pytestmark = pytest.mark.cold

GERMAN = CATALOGUES["de"]
OPTIONS = {"speed": "fast", "lang": "sv", "embed": "1"}
PROGRESS = """
window.steps = new Set();
const read = () => document.querySelector(".tray").style.getPropertyValue("--progress");
new MutationObserver(() => steps.add(read()))
  .observe(document, { subtree: true, attributeFilter: ["style"] });
"""
# Counts the small modules that Pyodide makes with WebAssembly GC's instruction ref.test.
GC_MODULES = """
window.withGC = 0;
const note = (bytes) => { withGC += /,251,20,/.test(new Uint8Array(bytes).join()); };
const { compile, Module } = WebAssembly;
WebAssembly.compile = (bytes) => (note(bytes), compile(bytes));
WebAssembly.Module = new Proxy(Module, {
  construct: (_, [bytes]) => (note(bytes), new Module(bytes)),
});
"""
IPAD = """Object.defineProperties(navigator, {
  platform: { value: "MacIntel" }, maxTouchPoints: { value: 5 } });"""
OLD_PARSER = """window.Function = new Proxy(Function, { apply(real, self, parts) {
  if (/static *{/.test(parts)) throw new SyntaxError("Unexpected token '{'");
  return real(...parts);
} });"""


@pytest.fixture
def arrive(new_page, host, errors):
    """Opens the game in German and does not wait. The console may complain."""
    pages = []

    def open_game(page=None, **options):
        page = page or new_page(locale="de-AT", **options)
        pages.append(page)
        page.goto(f"{host.url}?speed=instant", wait_until="commit")
        return page

    yield open_game
    for page in pages:
        page.close()
    errors[:] = [error for error in errors if error.startswith("asked for")]


def expect_message(page, key):
    expect(page.locator("#trouble p")).to_have_text(GERMAN[key])
    expect(page.locator("#trouble")).to_be_visible()
    expect(page.locator("#table")).to_have_attribute("data-phase", "error")


def try_again(page):
    with page.expect_navigation():
        page.get_by_role("button", name=GERMAN["button.retry"]).click()
    return settle(page)


def test_a_link_to_another_game_has_its_title_before_python_starts(new_page, host):
    host.faults = {".wasm": "stall"}
    page = new_page(locale="de-AT")
    page.goto(f"{host.url}?game=memory", wait_until="commit")
    expect(page.locator("#heading h1")).to_have_text("Paare finden")
    expect(page.locator("#table")).to_have_attribute("data-phase", "loading")


@pytest.mark.parametrize(("query", "folder"), [("", "peter"), ("game=last-card", "shedding")])
def test_a_link_fetches_its_own_game_and_no_other_without_waiting_for_python(
    new_page, host, query, folder
):
    def of_games():
        return {hit.path.rpartition("/")[2] for hit in host.hits if "/box-" in hit.path}

    wanted = {f"{folder}.{kind}" for kind in ("js", "css", "zip.xz")}
    # With PyScript held back, Python cannot ask for anything.
    host.faults, page = {"core.js": "stall"}, new_page()
    with page.expect_response(f"**/{folder}.zip.xz"):
        page.goto(f"{host.url}?speed=instant&{query}", wait_until="commit")
    assert of_games() == wanted
    host.release.set()
    settle(page)
    assert of_games() == wanted
    assert sum("/box-" in hit.path and hit.path.endswith(".zip.xz") for hit in host.hits) == 1
    assert bool(page.locator("#hand-on").count()) == (folder == "peter")


def test_progress_and_rules_show_before_python_and_nothing_jumps(new_page, host):
    host.link, host.faults = Link(100e6, 0.02), {".wasm": "stall"}
    page = new_page(locale="de-AT", script=PROGRESS)
    page.goto(f"{host.url}?speed=instant", wait_until="commit")
    expect(page.locator("#loading")).to_have_text(GERMAN["loading"])
    expect(page.locator("#rules")).to_contain_text("So wird gespielt")
    expect(page.locator("#loading progress")).not_to_have_js_property("value", 0)
    assert 0 < page.locator("#loading progress").evaluate("bar => bar.position") < 1
    dealt = page.locator("[data-seat=left] .tray i").first
    expect(dealt).to_have_css("opacity", "1")
    expect(page.locator("[data-seat=left] .tray i").last).to_have_css("opacity", "0")
    expect(page.locator("[data-seat] .figure:visible")).to_have_count(3)
    fixed = page.locator("#table, #rules, #bar > *")
    boxes = "nodes => nodes.map((node) => node.getBoundingClientRect()).map((b) => [b.x, b.y])"
    before = fixed.evaluate_all(boxes)
    host.release.set()
    settle(page)
    assert fixed.evaluate_all(boxes) == before
    steps = [float(step) for step in page.evaluate("[...steps]") if step]
    assert (steps, steps[-1]) == (sorted(steps), 1)
    assert 2 <= len(steps) <= 11


@pytest.mark.parametrize(
    ("name", "fault", "key"),
    [
        (".wasm", "cut", "loading.failed"),
        long_case("asm.js", "cut", "loading.failed"),
        (".wasm", "html", "loading.damaged"),
        ("stdlib.zip", "missing", "loading.damaged"),
        ("game.zip", "half", "loading.damaged"),
        ("pyodide-lock.json", "half", "loading.damaged"),
        long_case("py-game", "missing", "loading.damaged"),
        ("style.css", "half", "loading.damaged"),
        ("peter.zip", "half", "loading.damaged"),
        long_case("peter.css", "half", "loading.damaged"),
        long_case("peter.js", "html", "loading.no-loader"),
        ("loader.js", "missing", "loading.no-loader"),
        ("loader.js", "cut", "loading.no-loader"),
        ("words-de.js", "html", "loading.no-loader"),
    ],
)
def test_a_bad_download_gets_the_message_that_fits(arrive, host, name, fault, key):
    host.faults = {name: fault}
    expect_message(arrive(), key)


@pytest.mark.parametrize(
    ("name", "key"),
    [
        (".wasm", "loading.damaged"),
        long_case("asm.js", "loading.damaged"),
        long_case("loader.js", "loading.no-loader"),
    ],
)
def test_try_again_gets_past_half_a_file_in_the_http_cache(arrive, host, name, key):
    host.faults = {name: "half"}
    page = arrive()
    expect_message(page, key)
    host.faults = {}
    assert try_again(page) == "your-turn"


@pytest.mark.parametrize("name", [".js", ".css", ".svg"])
def test_a_wrong_type_is_named(arrive, host, name):
    host.types = {name: "text/plain"}
    expect_message(arrive(), "loading.wrong-type")


def test_the_types_of_all_other_files_do_not_matter(visit, host, files):
    others = [name for name in files if not name.endswith((".html", ".js", ".css", ".svg"))]
    host.types = dict.fromkeys(others, "application/octet-stream")
    assert settle(visit()) == "your-turn"


@pytest.mark.parametrize(
    ("name", "key"), [(".wasm", "loading.stalled"), ("loader.js", "loading.no-loader")]
)
def test_a_stalled_download_says_so_and_recovers_by_itself(arrive, new_page, host, name, key):
    host.faults = {name: "stall"}
    page = new_page(locale="de", private=True)
    page.clock.install()
    arrive(page)
    for _ in range(300):  # each sign of life from the other files sets the alarm anew
        page.clock.fast_forward(16_000)
        if page.locator("#trouble p").all_text_contents() == [GERMAN[key]]:
            break
    else:
        pytest.fail("The page said nothing.")
    host.release.set()
    expect(page.locator("#table")).to_have_attribute("data-phase", "your-turn")


def test_a_slow_device_is_not_taken_for_a_slow_connection(arrive, new_page):
    stuck = "WebAssembly.compileStreaming = () => new Promise(() => {});"
    page = new_page(locale="de", script=stuck, private=True)
    page.clock.install()
    arrive(page).wait_for_load_state("networkidle")
    expect(page.locator("#loading progress")).to_have_js_property("value", 1)
    page.clock.fast_forward(16_000)
    expect_message(page, "loading.slow")


def test_too_little_memory_is_named(arrive, browser):
    small = [*driver.QUIET, "--js-flags=--wasm-max-mem-pages=256"]  # 16 MB; Python asks for 20
    with browser.browser_type.launch(executable_path=driver.executable(), args=small) as tight:
        expect_message(arrive(tight.new_page(locale="de")), "loading.memory")


@pytest.mark.parametrize(
    ("script", "key"),
    [(OLD_PARSER, "loading.old-browser"), ("delete window.WebAssembly", "loading.no-wasm")],
    ids=["old", "no WebAssembly"],
)
def test_an_unfit_browser_is_told_before_any_download(arrive, host, script, key):
    page = arrive(script=script)
    expect_message(page, key)
    expect(page.locator("#retry")).to_be_hidden()
    expect(page.locator("#rules")).to_contain_text("So wird gespielt")
    assert [hit for hit in host.hits if "runtime-" in hit.path or "game.zip" in hit.path] == []


def test_without_javascript_the_page_says_so(new_page, host):
    page = new_page(java_script_enabled=False)
    page.goto(host.url)
    expect(page.locator("#table noscript p")).to_be_visible()
    expect(page.locator("#trouble")).to_be_hidden()
    expect(page.locator("#rules li").last).to_contain_text("Whoever is left with him loses")
    expect(page.locator("#rules li").last).to_be_visible()


@pytest.mark.long
def test_an_ipad_plays_without_the_webassembly_gc_that_crashed_safari(visit):
    assert visit(script=GC_MODULES).evaluate("withGC") > 0
    ipad = visit(script=GC_MODULES + IPAD)
    assert (step(ipad), ipad.evaluate("withGC")) == ("your-turn", 0)


def test_options_survive_one_more_layer_of_escaping(visit):
    page = visit("%26amp%3B".join(f"{name}%3D{value}" for name, value in OPTIONS.items()))
    expect(page.locator("html.embedded")).to_have_attribute("lang", "sv")


def test_a_failure_closes_every_dialog(new_page, host):
    page = new_page(script="delete window.WebAssembly")
    page.goto(host.url)
    page.locator("dialog").evaluate_all("all => all.forEach((dialog) => dialog.showModal())")
    assert page.locator("dialog[open]").count() > 1
    page.evaluate("blackPeter.fail('error')")
    expect(page.locator("dialog[open]")).to_have_count(0)


@pytest.mark.long
def test_a_game_that_is_slow_to_come_says_so_and_never_takes_the_table_later(visit, errors):
    def pick(name):
        page.evaluate("document.querySelector('[data-do=games]').click()")
        page.click(f"#shelf [value={name}]")

    page, held = visit(), []
    notice, table = page.locator("#notice p"), page.locator("#table")
    page.route("**/hearts.zip.xz", lambda route: held.append(route))
    pick("hearts")
    expect(notice).to_have_text("Loading Hearts…")
    held.pop().abort()
    expect(notice).to_contain_text("Check your connection")
    errors[:] = [line for line in errors if "ERR_FAILED" not in line and "hearts.zip" not in line]
    pick("hearts")
    expect(notice).to_contain_text("Loading Hearts…")
    pick("memory")
    expect(table).to_have_attribute("data-game", "memory")
    expect(page.locator("#notice")).to_be_hidden()
    with page.expect_request_finished(lambda request: request.url.endswith("hearts.zip.xz")):
        held.pop().continue_()
    page.locator("[data-move=flip]").first.click()
    expect(page.locator("[data-zone] [data-card]")).to_have_count(1)
    expect(table).to_have_attribute("data-game", "memory")
    pick("hearts")
    expect(table).to_have_attribute("data-game", "hearts")
    assert not held  # it had arrived
