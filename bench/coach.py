"""How often the coach loses track, and how long it takes: `python -m bench.coach [GAMES]`."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from math import inf
from time import process_time
from timeit import repeat
from unittest.mock import patch

from game.engine.events import Drew
from game.engine.record import AnyGame
from game.engine.rules import Setup
from game.engine.variants import LEVELS
from game.engine.view import view_of
from game.games.peter import lessons
from game.teaching import odds
from tests.support import games
from tests.support.games import SEATS
from tests.support.long_games import drawn_out

DECKS = {
    "classic": Setup(""),
    "vieux-garcon": Setup("", "vieux-garcon"),
    "own, 26 pairs": Setup("", "own", own_deck=(("a", "b"),) * 26),
}


def milliseconds(work: Callable[[], object]) -> float:
    """Return the better of two runs, as other work on the machine only slows one down."""
    return min(repeat(work, number=1, repeat=2, timer=process_time)) * 1000


def questions(game: AnyGame) -> Iterator[Callable[[], tuple[float, ...] | None]]:
    """Yield what the coach is asked before each of your draws."""
    for index, event in enumerate(game.events):
        if isinstance(event, Drew) and event.by == "you":
            view = view_of(game.events[:index], ("you",))
            yield partial(odds.within_limit, game.setup, view, event.giver)


def ordinary(count: int) -> None:
    print("| Deck | Level | Turns | Lost track | Lessons | Lessons lost |\n" + "|---" * 6 + "|")
    for (name, deck), level in product(DECKS.items(), LEVELS):
        turns = lost = taught = missed = 0
        for n in range(count):
            game = games.finished(deck._replace(seed=f"coach {n}", level=level, first=SEATS[n % 3]))
            answers = [ask() for ask in questions(game)]
            with patch.object(lessons, "LIMIT", inf):
                every = lessons.lessons(game)
            turns, lost = turns + len(answers), lost + answers.count(None)
            taught += len(every)
            missed += len(every.items() - lessons.lessons(game).items())
        print(f"| {name} | {level} | {turns:,} | {lost} | {taught:,} | {missed} |", flush=True)


def long() -> None:
    print("| Actions | Slowest answer | Slowest lessons |\n|---|---|---|")
    for stall in (0, 400, 1900):
        played = [
            drawn_out(deck._replace(seed=str(n), level=level), stall)
            for deck, level, n in product(DECKS.values(), LEVELS, range(2))
        ]
        answer = max(milliseconds(ask) for game in played for ask in questions(game))
        whole = max(milliseconds(partial(lessons.lessons, game)) for game in played)
        actions = max(len(game.actions) for game in played)
        print(f"| up to {actions:,} | {answer:.0f} ms | {whole:.0f} ms |", flush=True)


if __name__ == "__main__":
    ordinary(int(sys.argv[1]) if sys.argv[1:] else 3000)
    print()
    long()
