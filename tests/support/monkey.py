"""A seeded monkey on the built site."""

import json
from collections import Counter
from pathlib import Path
from random import Random

from playwright.sync_api import Page

from game.engine.variants import VARIANTS
from game.games import GAMES, HOME
from game.player import save_format
from game.player.profile import Profile
from game.player.store import Store

from . import browser

SIZES = ((320, 568), (568, 320), (390, 844), (844, 390), (768, 1024), (1280, 720))
KEYS = ("Tab", "ArrowRight", "ArrowLeft", "End", "Enter", "Space", "Alt+r", "Escape")
DIALOGS = ("settings", "games", "players", "statistics")
CHOICES = "label:has(input), [data-do=variant], [data-do=go-on], #players button:enabled"
WATCH = (Path(__file__).parents[1] / "fixtures/watch-link-v1.txt").read_text().strip()
LINKS = (
    *("", WATCH, "?level=easy", "?seed=a&variant=animals-small"),
    *("?players=3&device=flat", "?puzzle=2026-12-24"),
    *(f"?game={name}" for name in GAMES),
    *("?game=memory&seats=1&size=3", "?game=hearts&players=2", "?game=heart-to-heart&day=today"),
    *("?game=mau-mau&variant=pesten&seats=5&players=2", "?game=last-card&house=match,stacking"),
)
STARTED = "#table:not([data-phase=loading])"
IS_COVERED = "!!document.querySelector('dialog[open], [data-phase=replay]')"
HURRY = """() => {
  const instant = document.querySelector("[name=speed][value=instant]");
  instant.checked = false;
  instant.click();
}"""
WEIGHTS = {
    "play": 110,
    "key": 30,
    "button": 22,
    "dialog": 14,
    "new game": 3,
    "resize": 8,
    "network": 3,
    "reload": 2,
    "link": 3,
    "tab": 1,
    "back": 6,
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
  if (key.includes(":save:")) setItem.call(this, `monkey:${JSON.parse(value).id}`, value);
  setItem.call(this, key, value);
};
"""
# All is read at one moment, since a game whose code is on its way may take the table at any time.
TABLE = """(atRest) => document.querySelector(atRest) && ({
  phase: document.querySelector("#table").dataset.phase,
  game: document.querySelector("#table").dataset.game,
  moves: document.querySelectorAll("#table button[data-move]:enabled").length,
  variant: document.querySelector("#variant-name").dataset.variant,
  cards: document.querySelectorAll("[data-seat] [data-slot], #center [data-card]").length,
  isPuzzle: document.querySelector("#puzzle-panel")?.checkVisibility(),
  backs: document.querySelectorAll("button[data-slot]:enabled").length,
})"""


class Monkey:
    def __init__(self, page: Page, url: str, seed: int) -> None:
        self.page, self.url, self.dice, self.offline = page, url, Random(seed), False
        self.moves = Counter[str]()  # by game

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
            page.locator(STARTED).wait_for()
        elif action == "link":
            self._visit(self.url + dice.choice(LINKS))
        elif action == "tab":
            self._deal_in_another_tab()
        elif action == "back":
            if page.evaluate(IS_COVERED):
                page.go_back()
        else:
            if page.locator("dialog[open]").count():
                page.keyboard.press("Escape")
            self._press(action)

    def _press(self, action: str) -> None:
        page, dice = self.page, self.dice
        page.evaluate("scrollTo(0, 0)")
        if page.locator("#grown-up").is_visible() and action != "play":
            page.locator("#grown-up").press("Enter")
        elif action == "new game":
            self._click("#bar [data-do=menu]")
            self._click("#menu [data-do=new-game]")
        elif action == "button":
            self._any("#screen button:not(.card, #skip):enabled")
        elif action == "dialog":
            name = dice.choice(DIALOGS)
            if name == "games":
                self._click("#bar [data-do=games]")
                self._any(dice.choice(("#ways-open", "#shelf button", "#home button")))
                self._any("#ways summary")
            else:
                self._click("#bar [data-do=menu]")
                self._any(f"#menu [data-do={name}]")  # the menu hides what is empty
            if page.locator("#language").is_visible() and dice.random() < 0.4:
                page.select_option("#language", index=dice.randrange(5))
            for _ in range(4 if name == "players" else 1):
                self._any(f"dialog[open] :is({CHOICES})")
        else:
            if page.locator("#table[data-phase=busy]").count():  # hurry, or it takes hours
                page.evaluate(HURRY)
            if self._check_table() == "pairing":
                cards = ", ".join(f"[data-card='{card}']" for card in browser.first_pair(page))
                self._any(f"[data-seat] :is({cards}):not([aria-pressed=true])")
            else:
                self._any("#table :is([data-move], [data-do=draw]:enabled, .primary)")

    def _click(self, selector: str) -> None:
        """Clicks the control, or else the lock: the small children's table may have come by now."""
        self.page.locator(f"{selector}, #grown-up >> visible=true").first.click()

    def _visit(self, address: str) -> None:
        self.page.goto(address)
        self.page.locator(STARTED).wait_for()

    def _deal_in_another_tab(self) -> None:
        tab = self.page.context.new_page()
        tab.add_init_script(SEEDED_CRYPTO % self.dice.randrange(1, 10**9))
        tab.goto(self.page.url.partition("#")[0])
        tab.locator(STARTED).wait_for()
        tab.evaluate("document.querySelector('#new-game').click()")
        tab.close()

    def _any(self, selector: str) -> None:
        """Clicks where the control is now. If it has moved on, the monkey hits something else."""
        self.page.evaluate("scrollTo(0, 0)")
        boxes = self.page.locator(f"{selector} >> visible=true").evaluate_all(
            "nodes => nodes.map((node) => node.getBoundingClientRect().toJSON())"
        )
        if boxes:
            box = self.dice.choice(boxes)
            self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def _check_table(self) -> str:
        table = self.page.wait_for_function(TABLE, arg=browser.AT_REST, polling=20).json_value()
        phase = str(table["phase"])
        assert phase != "error", "the table shows an error"
        self.moves[table["game"]] += 1
        if table["game"] != HOME.name:
            assert bool(table["moves"]) == (phase == "your-turn"), table
            return phase
        variant = VARIANTS[table["variant"]]
        if table["isPuzzle"]:  # some pairs of the deck, and Peter
            assert table["cards"] % 2, table
        else:
            assert len(variant.deck) - table["cards"] in {0, variant.sets_one_aside}, table
        assert bool(table["backs"]) == (phase in ("your-turn", "pairing")), table
        return phase


def run(page: Page, url: str, actions: int, seed: int) -> Counter[str]:
    """Raises AssertionError on any error, stuck table, lost card, lost game or lost result."""
    errors: list[str] = []
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda line: errors.append(line.text) if line.type == "error" else None)
    page.add_init_script(SEEDED_CRYPTO % seed)
    page.goto(url)
    page.locator("#offline").wait_for()
    monkey = Monkey(page, url, seed)
    done, waiting = Counter[str](), set[str]()
    for action in monkey.dice.choices(list(WEIGHTS), list(WEIGHTS.values()), k=actions):
        monkey.act(action)
        done[action] += 1
        assert not errors, errors
        storage = page.evaluate("({ ...localStorage })")
        now = {entry.game_id for entry in _profile(storage).saves.waiting()}
        # One that has gone must have been finished, or be an evening's deal that nobody touched.
        for game_id in waiting - now:
            last = _save_in(storage[f"monkey:{game_id}"])
            assert last.game.result or not last.is_begun, f"{action} lost a game"
        waiting = now
    played = [_save_in(text).game for key, text in storage.items() if key.startswith("monkey:")]
    results = Counter(game.setup.game for game in played if game.result)
    counted = {name: _profile(storage).journal.played(name) for name in GAMES}
    assert results == +Counter(counted), (results, counted)
    return done + monkey.moves + Counter(results=results.total())


def _save_in(text: str) -> save_format.Save:
    return save_format.replayed(save_format.read_entry(json.loads(text)))


def _profile(storage: dict[str, str]) -> Profile:
    def refuse(warning: str) -> None:
        raise AssertionError(warning)

    return Profile(Store(storage, refuse))
