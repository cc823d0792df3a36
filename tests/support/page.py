"""Reads the page through its public names, and works its dialogs."""

import json

from playwright.sync_api import Page, expect

from tests.support.browser import from_menu, open_ways, settle
from tests.support.samples import profile_of

expect.set_options(timeout=30_000)

SNAPSHOT = """() => ({
  phase: document.querySelector("#table").dataset.phase,
  hands: Object.fromEntries([...document.querySelectorAll("[data-seat]")].map((seat) => [
    seat.dataset.seat,
    [...seat.querySelectorAll("[data-slot]")].map((card) => card.dataset.card ?? null),
  ])),
  history: [...document.querySelectorAll("#history > li")].map((li) => ({ ...li.dataset })),
})"""
# Presses at random, by the page's public names, and returns the phase in which it stopped.
PLAY_AT_RANDOM = """async (presses) => {
  const table = document.querySelector("#table");
  const rested = () => new Promise(function look(done) {
    if (["loading", "busy"].includes(table.dataset.phase)) setTimeout(look, 2, done);
    else done();
  });
  for (await rested(); presses-- && table.dataset.phase !== "over"; await rested()) {
    const offers = table.querySelectorAll("[data-move], [data-do=draw]:enabled");
    window.dice = ((window.dice ?? presses) * 48271 + 11) % 2147483647;
    offers[dice % offers.length].click();
  }
  return table.dataset.phase;
}"""
# Python waits with `scheduler.postTask` where it can, and `page.clock` cannot wind that forward.
PLAIN_TIMERS = "window.scheduler = undefined;"
# Keeps each sentence that the live region is given.
LISTENER = """
window.heard = [];
new MutationObserver((changes) => changes.forEach(({ target, addedNodes }) => {
  if (target.id === "announcer") heard.push(...[...addedNodes].map((node) => node.textContent));
})).observe(document, { subtree: true, childList: true });
"""


def snapshot(page):
    return page.evaluate(SNAPSHOT)


def reload(page):
    page.reload()
    settle(page)
    return snapshot(page)


def stored(page, key):
    return json.loads(page.evaluate("key => localStorage[key] ?? 'null'", f"black-peter:{key}"))


def profile_in(page):
    """All that the page has stored, read from a copy."""
    return profile_of(page.evaluate("({ ...localStorage })"))


def saved_game(page):
    """The game that was saved last."""
    saves = profile_in(page).saves
    return saves.load(saves.last_played()).game


def games_counted(page, game="peter"):
    return profile_in(page).journal.played(game)


def choose(page, name, value):
    if name == "variant":
        open_ways(page)
        page.click(f"#ways [value={value}]")
    else:
        from_menu(page, "settings")
        if name == "lang":
            page.select_option("#language", value)
        else:
            page.click(f"#settings [name={name}][value={value}]")
        page.keyboard.press("Escape")
    expect(page.locator("dialog[open]")).to_have_count(0)


def press(page, selector):
    """As a script on the page would, wherever the button is."""
    page.locator(selector).first.evaluate("button => button.click()")


def middle(node):
    box = node.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def your_draws(page):
    """The slots that you have taken."""
    draws = page.locator("#history [data-event=draw][data-by=you]")
    return draws.evaluate_all("all => all.map((line) => Number(line.dataset.slot))")


def resize(page: Page, size: tuple[int, int]) -> None:
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


class Fingers:
    """Real touches, each with a name."""

    def __init__(self, page):
        self._devtools, self._down = page.context.new_cdp_session(page), {}

    def down(self, finger, x, y):
        self._down[finger] = {"id": finger, "x": x, "y": y}
        self._send("touchStart", self._down.values())

    def slide(self, finger, dx, dy):
        for _ in range(5):
            self._down[finger]["x"] += dx / 5
            self._down[finger]["y"] += dy / 5
            self._send("touchMove", self._down.values())

    def up(self, finger):
        self._send("touchEnd", [self._down.pop(finger)])

    def cancel(self):
        self._down.clear()
        self._send("touchCancel", [])

    def _send(self, kind, points):
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})


def announced(page):
    return page.evaluate("heard")
