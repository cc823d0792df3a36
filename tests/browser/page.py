"""Reads the page through its public names, and works its dialogs."""

import json

from playwright.sync_api import expect

from tests.support.browser import settle

expect.set_options(timeout=30_000)

SNAPSHOT = """() => ({
  phase: document.querySelector("#table").dataset.phase,
  hands: Object.fromEntries([...document.querySelectorAll("[data-seat]")].map((seat) => [
    seat.dataset.seat,
    [...seat.querySelectorAll("[data-slot]")].map((card) => card.dataset.card ?? null),
  ])),
  history: [...document.querySelectorAll("#history > li")].map((li) => ({ ...li.dataset })),
})"""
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


def games_counted(page):
    return sum(row["played"] for row in (stored(page, "stats") or {"tallies": []})["tallies"])


def choose(page, name, value):
    page.click("[data-do=games]" if name in ("variant", "players") else "[data-do=settings]")
    if name == "lang":
        page.select_option("#language", value)
    else:
        page.click(f"dialog[open] [value='{value}']:is([name={name}], [data-do={name}])")
    if name != "variant":
        page.keyboard.press("Escape")
    expect(page.locator("dialog[open]")).to_have_count(0)


def announced(page):
    return page.evaluate("heard")
