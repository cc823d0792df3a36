"""“Where is Peter?”: a stretch of a real game, after which he can be in only one place.

A date's puzzles are shared and stored, so nothing here may change what they are.
docs/puzzles.md has the kinds, and how they were found.
"""

from collections.abc import Mapping
from datetime import date
from itertools import groupby
from random import Random
from typing import NamedTuple

from ...engine import record
from ...engine.cards import ANIMALS, PETER, Card
from ...engine.events import Dealt, Event
from ...engine.rules import Deal, Draw, Setup, State
from ...engine.seats import ORDERS, Seat
from ...teaching.eye import Place
from .puzzle_list import STRETCHES
from .rules import Game, deal

KINDS = ("pass", "shift", "round", "lonely", "detective")
DAYS = 480  # so many of each kind's stretches are for the calendar, and the rest for practice


class Puzzle(NamedTuple):
    kind: str
    setup: Setup
    events: tuple[Event, ...]  # with every face; the first deals the position at the start
    giver: Seat
    answer: int
    trail: tuple[Place, ...]  # each place that Peter had, as the hands lay at that time
    why: tuple[str, Mapping[str, Seat | int]]  # a sentence's key, and its values


class Stretch(NamedTuple):
    game: int
    skipped: int  # draws before the puzzle begins
    shown: int

    @classmethod
    def read(cls, word: str) -> "Stretch":
        """Read a word of the list: three numbers in base 36, the last two of one digit each."""
        return cls(int(word[:-2], 36), int(word[-2], 36), int(word[-1], 36))


def daily(day: date) -> tuple[Puzzle, ...]:
    lap, index = divmod(day.toordinal(), DAYS)
    return tuple(puzzle(kind, Stretch.read(STRETCHES[kind].split()[index]), lap) for kind in KINDS)


def practice(step: int, number: int) -> Puzzle:
    words = STRETCHES[KINDS[step]].split()[DAYS:]
    lap, index = divmod(number, len(words))
    return puzzle(KINDS[step], Stretch.read(words[index]), lap)


def puzzle(kind: str, stretch: Stretch, lap: int = 0) -> Puzzle:
    shown = positions(stretch, lap)[stretch.skipped :]
    start, giver = shown[0].state, shown[-1].state.giver
    trail = tuple(place for place, _ in groupby(_peters_place(game.state) for game in shown))
    answer = trail[-1][1]
    last_stay = [list(stay) for _, stay in groupby(trail, key=lambda place: place[0])][-1]
    values: dict[str, Seat | int] = {
        "giver": giver,
        "other": start.setup.after("you"),
        "slot": answer + 1,
        "landed": last_stay[0][1] + 1,
    }
    events = (Dealt(start.hands), *shown[-1].events[len(shown[0].events) :])
    setup = start.setup._replace(seed="", first=start.turn)
    return Puzzle(kind, setup, events, giver, answer, trail, (f"puzzle.why.{kind}", values))


def setup_of(game: int) -> Setup:
    return Setup(f"puzzle {game}", "animals", "easy", ORDERS[3][game % 3])


def positions(stretch: Stretch, lap: int = 0) -> list[Game]:
    """The game after the opening and after each draw, to the end of the stretch. All draw blind."""
    setup, dice = setup_of(stretch.game), Random(stretch.game)
    dealt = deal(setup).hands
    hands = {seat: tuple(_repainted(card, lap) for card in dealt[seat]) for seat in dealt}
    games = [record.begin(setup, deal=Deal(hands))]
    for _ in range(stretch.skipped + stretch.shown):
        state = games[-1].state
        slot = int(dice.random() * len(state.hands[state.giver]))
        games.append(games[-1].then(Draw(state.turn, slot)))
    return games


def _repainted(card: Card, lap: int) -> Card:
    """The card with another animal, so that the list looks new when it comes round again."""
    if card == PETER:
        return card
    animal, side = card.split("-")
    return f"{ANIMALS[(ANIMALS.index(animal) + lap) % len(ANIMALS)]}-{side}"


def _peters_place(state: State) -> Place:
    return next((seat, hand.index(PETER)) for seat, hand in state.hands.items() if PETER in hand)
