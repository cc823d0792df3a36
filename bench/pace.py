"""How long a person waits in each game: `python -m bench.pace`, or with `--browser` for Hearts."""

import sys
from collections.abc import Iterator
from random import Random
from statistics import median

from black_peter import site
from game.display import staging
from game.display.scene import Scene
from game.display.show import Moment, show_of
from game.engine import record
from game.engine.protocol import Action, View
from game.engine.setup import Setup
from game.games import GAMES
from tests.support import browser
from tests.support.host import Host
from tests.support.scenes import narrator_of

DEALS, DEALS_IN_THE_BROWSER = 100, 3
EYES = ("you",)
# Deals anew, answers at once, and gives the seconds until the score sheet lies on the table.
A_DEAL = """async () => {
  const find = (one) => document.querySelector(one), began = performance.now();
  find("#new-game").click();
  for (;;) {
    await new Promise((done) => setTimeout(done, 10));
    if (find("#table").dataset.phase === "busy") continue;
    if (find("[data-move=next]")) return (performance.now() - began) / 1000;
    find("[data-move=pass], [data-move=play]")?.click();
    find("[data-move=choose][aria-pressed=false]")?.click();
  }
}"""


def scenes_of_a_deal(setup: Setup) -> Iterator[Scene]:
    """All frames that a person sees who plays as Normal does, or at random in a solitaire."""
    game, known, dice = record.begin(setup), 0, Random(setup.seed)
    narrator, show = narrator_of(game), show_of(setup)
    while True:
        game = game.after_computers()
        yield from staging.frames(game, known, EYES, narrator)
        if game.result or game.rules.sequel(game.state):
            return
        legal, known = game.legal_actions(), len(game.events)
        moment = Moment[View, Action](game.view(EYES), "your-turn", game.actor, legal)
        yield from show.lead_in(show.at_rest(moment, narrator))
        game = game.then(game.computer_action() if setup.seats > 1 else dice.choice(legal))


def waiting(setup: Setup) -> float:
    """The seconds of all frames of one deal in which the person can make no move."""
    return sum(
        scene.motion.milliseconds / 1000
        for scene in scenes_of_a_deal(setup)
        if not any(look.move for held in scene.looks.values() for look in held.values())
    )


def main() -> None:
    for name, listing in GAMES.items():
        usual = Setup("", listing.usual_variant, seats=listing.usual_seats, game=name)
        seconds = [waiting(usual._replace(seed=str(seed))) for seed in range(DEALS)]
        print(f"{name}: median {median(seconds):.1f} s, most {max(seconds):.1f} s", flush=True)


def in_the_browser() -> None:
    host = Host(site.build())
    with browser.chromium() as chromium:
        page = chromium.new_page(viewport={"width": 390, "height": 844}, service_workers="block")
        page.goto(f"{host.url}?game=hearts")
        browser.settle(page)
        for _ in range(DEALS_IN_THE_BROWSER):
            print(f"A deal of Hearts: {page.evaluate(A_DEAL):.1f} s", flush=True)


if __name__ == "__main__":
    (in_the_browser if "--browser" in sys.argv else main)()
