"""Lets networks play a batch of deals to their ends."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import from_numpy

from game.games.hearts.network import SHIFT

from . import deals, weights
from .deals import Choices
from .model import Policy, in_rows

Chooser = Callable[[Choices], np.ndarray]  # gives the place of a card among each choice's cards


class Turn(NamedTuple):
    choices: Choices
    picks: np.ndarray
    log_chances: np.ndarray  # of the cards that were picked


@torch.no_grad()
def play(dealt: np.ndarray, choosers: Sequence[Chooser]) -> None:
    """Plays the deals until no point is left. The choosers are `LEARNER` and `EARLIER`."""
    deals.begin(dealt)
    while not deals.are_over(dealt):
        for network, chooser in enumerate(choosers):
            choices = deals.next_choices(dealt, network)
            if len(choices.deal):
                cards = choices.card[starts(choices.count) + chooser(choices)]
                deals.choose(dealt, choices.deal, cards)


def starts(counts: np.ndarray) -> np.ndarray:
    return counts.cumsum() - counts


def best_of(policy: Policy) -> Chooser:
    return lambda c: policy(c.position, c.count, c.card_inputs).numpy().argmax(1)


def exploring(policy: Policy, dice: np.random.Generator, turns: list[Turn]) -> Chooser:
    """Returns a chooser that picks by the policy's chances, and notes each turn in `turns`."""

    def choose(choices: Choices) -> np.ndarray:
        logs = policy(choices.position, choices.count, choices.card_inputs)
        totals = logs.clamp(min=-60).exp().cumsum(1).numpy()
        picks = (totals < dice.random((len(logs), 1)) * totals[:, -1:]).sum(1)
        turns.append(Turn(choices, picks, logs.numpy()[np.arange(len(picks)), picks]))
        return picks

    return choose


def as_in_the_page(data: bytes) -> Chooser:
    """Returns a chooser that reckons with a file of weights exactly as the game does."""
    position, context, card, hidden, score = weights.whole(data)

    def sums(layer: weights.Layer, inputs: np.ndarray) -> np.ndarray:
        return inputs[:, : layer[0].shape[1]].astype(float) @ layer[0].T + layer[1]

    def outputs(totals: np.ndarray) -> np.ndarray:
        return np.floor(totals.clip(min=0) / (1 << SHIFT))

    def choose(choices: Choices) -> np.ndarray:
        shared = sums(context, outputs(sums(position, choices.position)))
        both = outputs(sums(card, choices.card_inputs) + shared.repeat(choices.count, axis=0))
        scores = sums(score, outputs(sums(hidden, both)))[:, 0]
        return (
            in_rows(from_numpy(scores - scores.min()), from_numpy(choices.count)).numpy().argmax(1)
        )

    return choose
