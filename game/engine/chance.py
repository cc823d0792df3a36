"""Deals, shuffles and the computers' picks, all derived from the seed.

Shared links depend on every step here. Python keeps only `random()` the same from
version to version, so nothing else of the `random` module is used.
"""

from collections.abc import Iterable
from itertools import islice
from random import Random
from typing import TypeVar

from .cards import without
from .rules import Action, Arrange, Deal, Draw, Setup, Shuffle, State
from .seats import Seat
from .variants import LEVELS

T = TypeVar("T")


def deal(setup: Setup) -> Deal:
    dice = Random(f"{setup.seed}/deal")
    variant, sizes, order = setup.ruleset, setup.hand_sizes, setup.order
    cards = _shuffled(variant.deck, dice)
    if variant.odd and setup.players == 1:
        to_you = dice.random() < LEVELS[setup.level].odd_to_you_at(setup.seats)
        holder = 0 if to_you else 1 + _below(setup.seats - 1, dice)
        place = sum(sizes[seat] for seat in order[:holder]) + _below(sizes[order[holder]], dice)
        others = without(cards, variant.odd)
        cards = (*others[:place], variant.odd, *others[place:])
    stack = iter(cards)
    return Deal({seat: tuple(islice(stack, sizes[seat])) for seat in order}, next(stack, None))


def shuffle(state: State, action_number: int) -> Shuffle:
    slots = range(len(state.hands[state.actor]))
    return Shuffle(state.actor, _shuffled(slots, Random(f"{state.setup.seed}/{action_number}")))


def rearrangement(state: State, seat: Seat, action_number: int) -> Arrange:
    """A person's shuffle on a flat table. It has dice of its own, so it moves no other chance."""
    dice = Random(f"{state.setup.seed}/arrange/{action_number}")
    return Arrange(seat, _shuffled(range(len(state.hands[seat])), dice))


def computer_action(state: State, action_number: int) -> Action:
    if state.must_shuffle:
        return shuffle(state, action_number)
    dice = Random(f"{state.setup.seed}/{action_number}")
    return Draw(state.turn, _below(len(state.hands[state.giver]), dice))


def _below(limit: int, dice: Random) -> int:
    return int(dice.random() * limit)


def _shuffled(items: Iterable[T], dice: Random) -> tuple[T, ...]:
    return tuple(sorted(items, key=lambda _: dice.random()))
