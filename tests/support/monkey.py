"""A seeded monkey on the built site."""

import json
from collections import Counter
from random import Random

from playwright.sync_api import Page

from game.engine import record
from game.engine.variants import VARIANTS
from game.player import stats

from . import browser

SIZES = ((320, 568), (568, 320), (390, 844), (844, 390), (768, 1024), (1280, 720))
KEYS = ("Tab", "ArrowRight", "ArrowLeft", "End", "Enter", "Space", "Alt+r", "Escape")
WEIGHTS = {
    "play": 110,
    "key": 30,
    "button": 22,
    "dialog": 14,
    "new game": 3,
    "resize": 8,
    "network": 3,
    "reload": 2,
}
# Crypto is the page's only source of chance, so with this a run can be repeated.
SEEDED_CRYPTO = """
crypto.getRandomValues = (bytes) => {
  let state = Number(sessionStorage.monkey ?? %d);
  bytes.forEach((_, i) => { state = (state * 48271) %% 2147483647; bytes[i] = state >> 8; });
  sessionStorage.monkey = state;
  return bytes;
};
// Keeps the last save of every game, to compare with the statistics.
const setItem = Storage.prototype.setItem;
Storage.prototype.setItem = function (key, value) {
  if (key.includes(":game:")) setItem.call(sessionStorage, JSON.parse(value).id, value);
  setItem.call(this, key, value);
};
"""
TABLE = """() => ({
  variant: document.querySelector("#variant-name").dataset.text.split(".")[1],
  cards: document.querySelectorAll("[data-seat] [data-slot], #center [data-card]").length,
  backs: document.querySelectorAll("button[data-slot]:enabled").length,
})"""


class Monkey:
    def __init__(self, page: Page, seed: int) -> None:
        self.page, self.dice, self.offline = page, Random(seed), False

    def act(self, action: str) -> None:
        page, dice = self.page, self.dice
        if action == "key":
            page.keyboard.press(dice.choice(KEYS))
        elif action == "resize":
            width, height = dice.choice(SIZES)
            page.set_viewport_size({"width": width, "height": height})
        elif action == "network":
            self.offline = not self.offline
            page.context.set_offline(self.offline)
        elif action == "reload":
            page.reload()
            page.locator("#table:not([data-phase=loading])").wait_for()
        else:
            if page.locator("dialog[open]").count():
                page.keyboard.press("Escape")
            self._press(action)

    def _press(self, action: str) -> None:
        if action == "new game":
            self.page.click("#new-game")
        elif action == "button":
            self._any("#screen button:not(.back, [data-do=new-game], #skip):enabled")
        elif action == "dialog":
            self._any("[data-do=settings], [data-do=games]")
            if self.page.locator("#settings[open]").count() and self.dice.random() < 0.4:
                self.page.select_option("#language", index=self.dice.randrange(5))
            else:
                self._any("dialog[open] :is([type=radio], [data-do=variant])")
        else:
            if self.page.locator("#table[data-phase=busy]").count():  # hurry, or it takes hours
                self.page.click("[data-do=settings]")
                self.page.click("[name=speed][value=instant]")
                self.page.keyboard.press("Escape")
            self._check_table()
            self._any(f"{browser.BACKS}, #actions .primary, #replay .primary")

    def _any(self, selector: str) -> None:
        """Clicks where the control is now. If it has moved on, the monkey hits something else."""
        self.page.evaluate("scrollTo(0, 0)")
        boxes = self.page.locator(f"{selector} >> visible=true").evaluate_all(
            "nodes => nodes.map((node) => node.getBoundingClientRect().toJSON())"
        )
        if boxes:
            box = self.dice.choice(boxes)
            self.page.mouse.click(box["x"] + 10, box["y"] + 10)

    def _check_table(self) -> None:
        phase = browser.settle(self.page)
        table = self.page.evaluate(TABLE)
        variant = VARIANTS[table["variant"]]
        assert phase != "error", "the table shows an error"
        assert len(variant.deck) - table["cards"] in {0, variant.sets_one_aside}, table
        assert bool(table["backs"]) == (phase == "your-turn"), table


def run(page: Page, url: str, actions: int, seed: int) -> Counter[str]:
    """Raises AssertionError on any error, stuck table, lost card or lost result."""
    errors: list[str] = []
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda line: errors.append(line.text) if line.type == "error" else None)
    page.add_init_script(SEEDED_CRYPTO % seed)
    page.goto(url)
    page.locator("#offline").wait_for()
    monkey = Monkey(page, seed)
    done = Counter[str]()
    for action in monkey.dice.choices(list(WEIGHTS), list(WEIGHTS.values()), k=actions):
        monkey.act(action)
        done[action] += 1
        assert not errors, errors
    saves = page.evaluate("Object.values(sessionStorage).filter((text) => text[0] === '{')")
    games = [record.from_json(json.loads(save)) for save in saves]
    done["results"] = sum(bool(game.state.loser) and game.setup.players == 1 for game in games)
    counted = page.evaluate("localStorage['black-peter:stats'] ?? null")
    assert done["results"] == (stats.from_json(json.loads(counted)).played if counted else 0)
    return done
