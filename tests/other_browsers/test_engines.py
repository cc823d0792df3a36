"""A whole game, a resumed one and an offline one, in Firefox and in WebKit. Start it with `run`."""

import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

from black_peter import site
from game.engine.rules import Setup
from tests.browser.page import SNAPSHOT
from tests.support.browser import AT_REST, BACKS
from tests.support.host import Host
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


def test_play_resume_and_play_offline(driver, host):
    def photograph(moment):
        driver.execute_async_script(STILL)
        SCREENSHOTS.mkdir(exist_ok=True)
        driver.save_screenshot(SCREENSHOTS / f"{driver.name}-{moment}.png")

    print(driver.name, driver.capabilities["browserVersion"])
    driver.get(f"{host.url}?seed=golden&speed=fast&coach=1")
    dealt = always_first(Setup("golden")).deal.hands["you"]
    assert set(table(driver)["hands"]["you"]) <= set(dealt)
    wait_for(driver, "#offline:not([hidden])")
    photograph("deal")
    in_progress = draw_last(driver)
    assert reload(driver) == in_progress

    host.stop()
    assert reload(driver) == in_progress
    driver.set_window_size(450, 900)
    photograph("upright")
    while draw_last(driver)["phase"] == "your-turn":
        pass
    assert wait_for(driver, "#center [data-odd]").get_attribute("data-card") == "BP"
    photograph("end")
