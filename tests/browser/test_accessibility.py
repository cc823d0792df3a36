import re

import pytest

from tests.support.audits import AUDIT, AXE
from tests.support.browser import BACKS, finish, from_menu, open_ways, settle, step, turns
from tests.support.page import LISTENER, announced, expect, press, saved_game, your_draws
from tests.support.sample_size import long_case


@pytest.mark.parametrize(
    ("scheme", "size"), [("light", (390, 844)), long_case("dark", (1280, 720))]
)
@pytest.mark.cold(unpacked=True)
def test_axe_finds_nothing_in_any_phase_or_dialog(new_page, visit, host, scheme, size):
    page, audited = new_page(size, AXE.read_text("utf-8"), color_scheme=scheme), set()

    def audit(name):
        if name not in audited:
            audited.add(name)
            assert page.evaluate(AUDIT) == [], name

    def audit_dialog(name):
        press(page, f"[data-do={name}]")
        audit(name)
        page.keyboard.press("Escape")

    host.faults = {".wasm": "stall"}
    page.goto(
        f"{host.url}?speed=instant&seed=c&level=easy&coach=1&first=nobody", wait_until="commit"
    )
    expect(page.locator("#loading")).to_be_visible()
    audit("loading")
    host.release.set()
    audit(settle(page))
    finish(page)
    audit("over")
    for name in ("menu", "settings", "statistics", "moves", "share", "players"):
        audit_dialog(name)
    page.click("#replay-open")
    page.click("[data-do=replay-lesson]")
    audit(settle(page))
    visit("players=3&seed=c&variant=animals&pairs=manual", page)
    for phase in turns(page):
        audit(phase)
        step(page)
        if phase == "review":
            break
    for name in ("games", "ways", "kept", "backup"):
        audit_dialog(name)
    visit("players=4&seed=c&device=flat", page)
    audit("flat")
    page.goto(f"{host.url}?speed=slow&variant=old-maid")
    expect(page.locator("#table")).to_have_attribute("data-phase", "busy")
    audit("busy")
    page.evaluate("blackPeter.fail('error')")
    audit("error")
    assert audited >= {"your-turn", "replay", "handover", "review", "pairing"}


def test_a_game_by_roles_names_and_keys_alone(visit):
    page = visit("seed=golden", script=LISTENER)
    backs = page.get_by_role("button", name=re.compile(r"^card \d+ of \d+$"), disabled=False)
    new_game = page.get_by_role("button", name="Play again")
    expect(page.get_by_role("group", name=re.compile(r"^Leo: \d+ cards$"))).to_be_visible()
    expect(backs.first).to_be_focused()
    for turn in range(100):
        page.keyboard.press("ArrowLeft")
        expect(backs.last).to_be_focused()
        page.keyboard.press("Space" if turn % 2 else "Enter")
        expect(backs.first.or_(new_game).and_(page.locator(":focus"))).to_have_count(1)
        if not backs.count():
            break
    expect(new_game).to_be_focused()
    history = page.locator("#history > li").all_text_contents()
    assert [line for line in announced(page) if line in history] == history
    page.keyboard.press("Alt+r")
    last_draw = max(i for i, line in enumerate(history) if line.startswith("You took"))
    assert announced(page)[-1] == " ".join(history[last_draw:])
    page.keyboard.press("Enter")
    expect(backs.first).to_be_focused()


def test_the_repeat_key_says_nothing_of_the_last_game_once_the_next_begins(visit):
    page = visit(script=LISTENER)
    finish(page)
    page.keyboard.press("Alt+r")
    page.evaluate(
        "document.body.dispatchEvent(new Event('keydown', { bubbles: true }))"
    )  # autofill
    open_ways(page)
    heard_before = len(announced(page))
    page.locator("#ways [value=old-maid]").evaluate("""(variant) => {
      variant.click();
      const keys = { key: "r", code: "KeyR", altKey: true, bubbles: true };
      document.body.dispatchEvent(new KeyboardEvent("keydown", keys));
    }""")
    assert settle(page) == "your-turn"
    assert "Black Peter" not in " ".join(announced(page)[heard_before:])


def test_moves_are_announced_once_when_they_are_animated_too(visit):
    page = visit("seed=golden&variant=animals-small&level=hard", script=LISTENER, speed="fast")
    step(page)
    history = page.locator("#history > li").all_text_contents()
    assert [line for line in announced(page) if line in history] == history
    assert re.search(r"Leo took card \d from Rosa\. It landed as card \d\.", " ".join(history))


def test_cards_and_the_turn_stay_visible_in_forced_colours(visit):
    page = visit("seed=golden", forced_colors="active", color_scheme="dark")
    expect(page.locator("[data-seat=you] .card").first).to_have_css(
        "background-color", "rgb(255, 250, 240)"
    )
    expect(page.locator("[data-seat=you] h2")).to_have_css("outline-style", "solid")
    expect(page.locator("#table")).to_have_css("background-image", "none")
    expect(page.locator(".hand .back").first).to_have_css(
        "background-image", re.compile("back.png")
    )


def test_keys_work_at_once_after_a_dialog_and_arrows_deal_no_game_on_their_way(visit):
    page = visit("variant=vieux-garcon", size=(1280, 720))
    page.click("[data-do=games]")
    page.keyboard.press("Escape")
    expect(page.locator(BACKS).first).to_be_focused()
    expect(page.locator(BACKS).first).to_have_css("outline-style", "solid")
    page.click("#sound")
    for key in ("ArrowRight", "ArrowRight", "Space"):
        page.keyboard.press(key)
    assert (settle(page), your_draws(page), page.evaluate("scrollY")) == ("your-turn", [1], 0)
    save = saved_game(page)
    from_menu(page, "settings")
    page.locator("[name=level]:checked").focus()
    for _ in range(2):
        page.keyboard.press("ArrowRight")
    assert saved_game(page) == save
    page.keyboard.press("Enter")
    expect(page.locator("#level-name")).to_have_text("Easy")
    expect(page.locator(BACKS).first).to_be_focused()
