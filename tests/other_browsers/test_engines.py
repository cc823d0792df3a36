"""Each kind of table, played in Firefox and in WebKit. Start it with `run`."""

import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

from black_peter import site
from game.engine.rules import Setup
from game.games import GAMES
from tests.support.browser import AT_REST, BACKS, attempts
from tests.support.host import Host
from tests.support.page import PLAY_AT_RANDOM, SNAPSHOT
from tests.support.samples import ROOT, always_first

SCREENSHOTS = ROOT / "screenshots"
STILL = """const [done] = arguments;
let frames = 0;
(function look() {
  frames = document.getAnimations().length ? 0 : frames + 1;
  if (frames > 10) done(); else requestAnimationFrame(look);
})();"""


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with request.param() as browser:
        browser.set_window_size(1280, 800)
        yield browser


@pytest.fixture
def host():
    server = Host(site.build())
    yield server
    server.stop()


def wait_for(driver, selector):
    return WebDriverWait(driver, 90, 0.05).until(
        lambda d: d.find_element(By.CSS_SELECTOR, selector)
    )


def table(driver):
    wait_for(driver, AT_REST)
    return driver.execute_script(f"return ({SNAPSHOT})()")


def reload(driver):
    """Not `refresh()`: in Firefox that is a forced reload, which skips the service worker."""
    old = wait_for(driver, "#table")
    driver.execute_script("location.reload()")
    WebDriverWait(driver, 30).until(staleness_of(old))
    return table(driver)


def draw_last(driver):
    """The last back is never covered, so a click on its centre hits it."""
    driver.find_elements(By.CSS_SELECTOR, BACKS)[-1].click()
    return table(driver)


def photograph(driver, moment):
    driver.execute_async_script(STILL)
    SCREENSHOTS.mkdir(exist_ok=True)
    driver.save_screenshot(SCREENSHOTS / f"{driver.name}-{moment}.png")


def test_play_resume_and_play_offline(driver, host):
    print(driver.name, driver.capabilities["browserVersion"])
    driver.get(f"{host.url}?seed=golden&speed=fast&coach=1")
    dealt = always_first(Setup("golden")).deal.hands["you"]
    assert set(table(driver)["hands"]["you"]) <= set(dealt)
    wait_for(driver, "#offline:not([hidden])")
    photograph(driver, "deal")
    in_progress = draw_last(driver)
    assert reload(driver) == in_progress

    host.stop()
    assert reload(driver) == in_progress
    driver.set_window_size(450, 900)
    photograph(driver, "upright")
    while draw_last(driver)["phase"] == "your-turn":
        pass
    assert wait_for(driver, "#center [data-odd]").get_attribute("data-card") == "BP"
    photograph(driver, "end")


def test_every_game_is_opened_offline_resumed_and_played_to_its_end(driver, host):
    driver.get(host.url)
    wait_for(driver, "#offline:not([hidden])")
    host.stop()
    driver.set_window_size(450, 900)
    driver.set_script_timeout(300)
    for name in GAMES:
        driver.get(f"{host.url}?game={name}&seed=golden&speed=instant")
        dealt = table(driver)
        moves = f"#table[data-game={name}] :is([data-move], [data-do=draw]:enabled)"
        driver.find_elements(By.CSS_SELECTOR, moves)[-1].click()
        for _ in attempts("No move is made."):
            driver.execute_script(f"return ({PLAY_AT_RANDOM})(2)")
            if (in_progress := table(driver))["history"] != dealt["history"]:
                break
        photograph(driver, name)
        assert reload(driver)["history"] == in_progress["history"]
        assert driver.execute_script(f"return ({PLAY_AT_RANDOM})(10000)") == "over"
        photograph(driver, f"{name}-end")


def test_a_hand_on_a_flat_table_shows_only_while_it_is_held(driver, host):
    driver.get(f"{host.url}?seed=golden&speed=fast&players=4&seats=5&device=flat")
    hidden = table(driver)
    assert not any(card for hand in hidden["hands"].values() for card in hand)
    ActionChains(driver).click_and_hold(wait_for(driver, "[data-seat=you] [data-peek]")).perform()
    wait_for(driver, "[data-seat=you] [data-card]")
    assert all(table(driver)["hands"]["you"])
    photograph(driver, "peek")
    ActionChains(driver).release().perform()
    assert table(driver) == hidden
    assert len(draw_last(driver)["history"]) > len(hidden["history"])


def test_an_own_deck_is_typed_dealt_and_paired_by_hand(driver, host):
    driver.get(f"{host.url}?speed=fast&pairs=manual")
    table(driver)
    wait_for(driver, "#bar [data-do=menu]").click()
    wait_for(driver, "dialog[open] [data-do=settings]").click()
    wait_for(driver, "dialog[open] #deck-open").click()
    lines = [f"{number} + {number} = {2 * number}" for number in range(1, 27)]
    wait_for(driver, "dialog[open] #deck-text").send_keys(Keys.ENTER.join(lines))
    photograph(driver, "editor")
    wait_for(driver, "#deck-play").click()
    wait_for(driver, "[data-seat] [data-card^=p]")
    # The editor deals at random. The hand of this seed has pairs left after the first.
    driver.get(driver.current_url.replace("?", "?seed=golden&"))
    hand = table(driver)["hands"]["you"]
    photograph(driver, "pairing")
    first = next(card for card in hand if card.endswith("-1") and card[:-1] + "2" in hand)
    for card in (first, first[:-1] + "2"):
        wait_for(driver, f"[data-seat] [data-card={card}]").send_keys(Keys.ENTER)
    assert len(table(driver)["hands"]["you"]) == len(hand) - 2


def test_a_puzzle_is_answered(driver, host):
    driver.get(f"{host.url}?puzzle=2026-12-24&speed=fast")
    assert table(driver)["phase"] == "your-turn"
    hands = draw_last(driver)["hands"]
    solved = wait_for(driver, "#table[data-solved]").get_attribute("data-solved")
    assert solved == str(hands["left"][-1] == "BP").lower()
    photograph(driver, "puzzle")


def test_a_game_is_played_in_a_sandbox_on_another_site(driver, host):
    frame = f'<iframe sandbox="allow-scripts" src="{host.url}?embed=1&speed=instant&seed=golden"'
    parent = Host({"index.html": f"<!doctype html>{frame} width=640 height=480></iframe>".encode()})
    try:
        driver.get(parent.url.replace("127.0.0.1", "localhost"))
        driver.switch_to.frame(wait_for(driver, "iframe"))
        assert table(driver)["phase"] == "your-turn"
        assert len(table(driver)["history"]) < len(draw_last(driver)["history"])
        driver.switch_to.default_content()  # Firefox cannot photograph from inside a sandbox
        photograph(driver, "sandbox")
    finally:
        parent.stop()


def test_a_player_is_asked_before_being_sent_on_to_a_new_address(driver, host):
    driver.get(f"{host.url}?speed=instant")
    wait_for(driver, "#offline:not([hidden])")
    game, new_home = draw_last(driver), Host(host.files)
    try:
        host.moved_to = new_home.url
        assert reload(driver) == game
        wait_for(driver, "dialog[open] [data-do=take-along]")
        photograph(driver, "moved")
        wait_for(driver, "[data-do=move-on]").click()
        WebDriverWait(driver, 30).until(lambda d: d.current_url.startswith(new_home.url))
    finally:
        new_home.stop()
