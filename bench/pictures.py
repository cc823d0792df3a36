"""Makes the committed pictures from the site itself: `python -m bench.pictures`."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import Browser

from black_peter import site
from black_peter.bundles import GAMES
from tests.support import browser
from tests.support.host import Host

ROOT = site.SOURCES
# Peter stays inside the circle that every mask of an app icon leaves visible.
ICON = """<body style="margin: 0; background: #ffd25e; overflow: hidden">
<img src="%s" style="position: absolute; width: 76vw; left: 12vw; top: 14vw">"""
COLOURS = 48  # of a back. More would only add bytes.
SCENE = "?seed=5031&level=easy&speed=instant"


def icons(chromium: Browser, peter: str) -> None:
    for size in (180, 192, 512):
        page = chromium.new_page(viewport={"width": size, "height": size})
        page.set_content(ICON % peter)
        page.screenshot(path=ROOT / f"static/art/icon-{size}.png")


def backs(chromium: Browser) -> None:
    """Turn each back into pixels. The browser would lay a drawing out for every size of card."""
    page = chromium.new_page(viewport={"width": 400, "height": 560})
    for drawing in (
        *ROOT.glob("static/art/parts/back.svg"),
        *ROOT.glob(f"{GAMES}/*/art/parts/*-back.svg"),
    ):
        page.goto(drawing.as_uri())
        pixels = Image.open(BytesIO(page.screenshot())).quantize(COLOURS, Image.Quantize.FASTOCTREE)
        pixels.save(drawing.parent.parent / f"{drawing.stem}.png", optimize=True)


def table(chromium: Browser, url: str) -> None:
    page = chromium.new_page(viewport={"width": 1200, "height": 630}, has_touch=True)
    page.goto(url + SCENE)
    browser.settle(page)
    page.locator("#offline").wait_for()  # by now every picture has loaded
    page.screenshot(path=ROOT / "static/preview.jpg", quality=88, animations="disabled")


def shelf(chromium: Browser, url: str) -> None:
    page = chromium.new_page(viewport={"width": 1000, "height": 800}, has_touch=True)
    page.goto(url + SCENE)
    browser.settle(page)
    page.locator("#offline").wait_for()
    page.tap("#bar [data-do=games]")
    page.locator("#shelf img").evaluate_all("all => Promise.all(all.map((img) => img.decode()))")
    page.locator("#shelf").evaluate("shelf => { shelf.style.padding = '14px'; }")
    page.locator("#shelf").screenshot(path=ROOT / "docs/box.jpg", quality=80)


if __name__ == "__main__":
    with browser.chromium() as chromium:
        backs(chromium)
        host = Host(site.build())
        icons(chromium, host.url + next(name for name in host.files if name.endswith("/peter.svg")))
        table(chromium, host.url)
        shelf(chromium, host.url)
