"""Back, the rules, and the address."""

from game.player import links
from tests.support.browser import from_menu, settle, step
from tests.support.page import choose, expect, snapshot
from tests.support.samples import LINK
from tests.support.stand_ins import WAKE_LOCKS


def test_back_closes_a_dialog_the_rules_and_a_replay_and_only_then_leaves(new_page, visit, host):
    page = new_page()
    page.goto(host.url + "preview.jpg")
    visit("seed=golden", page)
    choose(page, "variant", "jack")
    step(page)
    game, address = snapshot(page), page.url
    from_menu(page, "settings")
    page.go_back()
    expect(page.locator("dialog[open]")).to_have_count(0)
    from_menu(page, "rules")
    expect(page.locator("#rules")).to_be_in_viewport()
    page.go_back()
    expect(page.locator("#bar")).to_be_in_viewport()
    from_menu(page, "moves")
    page.keyboard.press("Escape")
    page.goto(address + LINK)
    expect(page.locator("#table")).to_have_attribute("data-phase", "replay")
    page.go_back()
    expect(page.locator("#table")).to_have_attribute("data-phase", "your-turn")
    assert (snapshot(page), page.url) == (game, address)
    from_menu(page, "moves")
    page.keyboard.press("Escape")
    page.evaluate("history.back()")
    page.wait_for_url("**/preview.jpg")


def test_a_watch_link_keeps_its_fragment_and_the_screen_awake_and_back_leads_to_a_game(
    new_page, host
):
    page = new_page(script=WAKE_LOCKS)
    page.goto(f"{host.url}?speed=instant{LINK}")
    assert (settle(page), page.evaluate("localStorage.length")) == ("replay", 0)
    from_menu(page, "rules")
    page.get_by_role("button", name="Back to the game").click()
    expect(page.locator("#bar")).to_be_in_viewport()
    choose(page, "speed", "fast")
    assert page.url == host.url + LINK
    for locks in (1, 0):
        page.get_by_role("button", name="Play", exact=True).click()
        page.click("#sound")
        page.wait_for_function("(wanted) => locks === wanted", arg=locks)
    page.go_back()
    expect(page.locator("#table")).to_have_attribute("data-phase", "your-turn")
    assert page.url == host.url
    newer = LINK.replace(f"={links.VERSION}-", "=9-")
    page.goto(host.url + newer)
    expect(page.locator("#notice")).to_contain_text("newer version")
    assert page.url == host.url + newer
