import re

import pytest

from game.engine.rules import Setup
from tests.support import browser as driver
from tests.support.browser import finish, from_corner, from_menu, settle
from tests.support.embedding import frame_of
from tests.support.page import choose, expect, snapshot
from tests.support.samples import ROOT, always_first
from tests.support.solitaire import PLAY_ON

INLINE_SCRIPT_RUNS = """() => {
  document.body.append(Object.assign(document.createElement("script"), { text: "ran = true" }));
  return "ran" in window;
}"""
BLOCK_SITE_DATA = '{"profile": {"default_content_setting_values": {"cookies": 2}}}'


@pytest.mark.cold
@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts"'], ids=["private", "sandboxed"])
def test_a_game_in_a_small_frame_of_another_site(new_page, host, embed, errors, sandbox):
    page = new_page(service_workers="allow")
    (frame,) = embed(page, frame_of(host, "seed=golden&level=hard", sandbox))
    assert page.evaluate("[scrollY, document.activeElement.tagName]") == [0, "INPUT"]
    entries = page.evaluate("history.length")
    assert frame.locator("html").evaluate("n => [n.scrollWidth, n.scrollHeight]") == [320, 320]
    expect(frame.locator("#rules")).to_be_hidden()
    from_menu(frame, "rules")
    expect(frame.locator("dialog[open] #rules")).to_contain_text("Whoever is left with him loses")
    frame.click("dialog[open] [data-do=close]")
    assert not sandbox or "can’t save" in frame.locator("#notice").inner_text()
    assert frame.evaluate(INLINE_SCRIPT_RUNS) is False
    errors[:] = [line for line in errors if "inline script violates" not in line]
    finish(frame)
    from_menu(frame, "new-game")
    settle(frame)
    from_corner(frame, "backup")
    frame.click("[data-do=export]")
    expect(frame.locator("#stats-message")).to_contain_text("forbids downloads")
    assert page.evaluate("history.length") == entries
    errors[:] = [line for line in errors if "Download is disallowed" not in line]
    game = always_first(Setup("golden", level="hard"))
    state = game.state
    result = {
        "game": "peter",
        "winners": list(game.result.winners),
        "scores": dict(game.result.scores),
        "loser": state.loser,
        "level": "hard",
        "variant": "classic",
        "draws": len(state.drawers),
        "seats": 3,
        "hints": 0,
        "take_backs": 0,
    }
    assert page.evaluate("messages") == [
        {"source": "black-peter", "type": "ready"},
        {"source": "black-peter", "type": "game-over", **result},
    ]


def test_a_game_in_a_frame_with_site_data_blocked(browser, host, embed, tmp_path):
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(BLOCK_SITE_DATA)
    with browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=driver.executable(), args=driver.QUIET
    ) as context:
        (frame,) = embed(context.new_page(), frame_of(host))
        expect(frame.locator("#notice")).to_contain_text("can’t save")
        finish(frame)


def test_the_offered_snippet_and_the_documented_one_work_side_by_side(visit, host, embed):
    page = visit(size=(1400, 900))
    choose(page, "variant", "jack")
    snippet = page.locator("#snippet").input_value()
    example = re.search(r"```html\n(.*?)```", (ROOT / "docs/hosting.md").read_text("utf-8"), re.S)[
        1
    ]
    example = example.replace("https://YOU.github.io/black-peter/", host.url)
    one, other = embed(page, snippet + example)
    expect(one.locator("#variant-name")).to_have_text("The old way")
    page.evaluate("postMessage(null, '*')")
    driver.step(one)
    assert [f.locator("[data-event=draw][data-by=you]").count() for f in (one, other)] == [1, 0]


def test_the_game_on_screen_is_back_when_the_page_round_the_frame_reloads(new_page, host, embed):
    page, markup = new_page(), frame_of(host, "variant=animals-small")
    (frame,) = embed(page, markup)
    choose(frame, "variant", "vieux-garcon")
    driver.step(frame)
    game = snapshot(frame)
    (frame,) = embed(page, markup)
    assert snapshot(frame) == game


def test_a_solitaire_that_is_taken_back_tells_each_of_its_endings(new_page, host, embed):
    page = new_page()
    (frame,) = embed(page, frame_of(host, "game=heart-to-heart&seed=soot&level=hard"))
    frame.evaluate(PLAY_ON, False)
    frame.click("#restart")
    frame.evaluate(PLAY_ON, True)
    page.wait_for_function("messages.length > 2")
    assert [one.get("winners") for one in page.evaluate("messages")] == [None, [], ["you"]]
