"""Measures weights in compiled code: `python -m training.contests` does so for the game's own."""

from pathlib import Path

import numpy as np

from game.games.hearts import network
from tests.support.hearts.earlier import EARLIER_WEIGHTS

from . import deals, playing
from .check import check
from .deals import DUCKER, EARLIER, LEARNER
from .playing import Chooser

WEIGHTS = Path(network.__file__).with_name(network.WEIGHTS)
UNSEEN = 2026  # the seed of the published figures, which no training or choice of weights uses
BATCH = 1000

Networks = tuple[Chooser, Chooser]


def leads(networks: Networks, other: int, pairs: int, seed: int) -> np.ndarray:
    """Returns the lead in each pair of deals, as `duels.duel` of the tests plays them."""
    dice, result = np.random.default_rng(seed), []
    for _ in range(pairs // BATCH):
        dealt = deals.shuffled(np.tile((LEARNER, other), (BATCH, 2)), dice).repeat(2)
        dealt["players"][1::2] = other, LEARNER, other, LEARNER
        playing.play(dealt, networks)
        signs = np.where(dealt["players"] == LEARNER, -1, 1)
        result.append((signs * deals.results(dealt)[0]).reshape(BATCH, 8).sum(1) / 4)
    return np.concatenate(result)


def matches(networks: Networks, other: int, count: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Plays one learner against three others. Returns who lost, and who shot a moon last."""
    dice, rooms = np.random.default_rng(seed), np.full((count, 4), 100)
    shooters, deal_number = np.zeros((count, 4), bool), 0
    while len(going := np.flatnonzero(~deals.losers(rooms).any(1))):
        dealt = deals.shuffled(np.tile((LEARNER, other, other, other), (len(going), 1)), dice)
        dealt["rooms"], dealt["direction"] = rooms[going], (1, 3, 2, 0)[deal_number % 4]
        playing.play(dealt, networks)
        rooms[going] -= deals.results(dealt)[0]
        shooters[going], deal_number = deals.shooters(dealt), deal_number + 1
    return deals.losers(rooms), shooters


def figure(samples: np.ndarray, form: str) -> str:
    """Returns the mean, with half of its 95% interval."""
    return f"{samples.mean():{form}} ± {1.96 * samples.std() / len(samples) ** 0.5:{form}}"


def report(networks: Networks, count: int, seed: int) -> None:
    for name, other in (("the earlier weights", EARLIER), ("the baseline", DUCKER)):
        lead = figure(leads(networks, other, 2 * count, seed), ".2f")
        print(f"Lead over {name} in {2 * count:,} pairs of deals: {lead}")
    losers, _ = matches(networks, EARLIER, count, seed)
    print(f"Wins in {count:,} matches against three earlier: {figure(~losers[:, 0], '.1%')}")
    losers, shooters = matches(networks, LEARNER, count, seed)
    fatal = figure((losers & shooters).any(1), ".2%")
    print(f"Of {count:,} matches among its own kind, ended by a loser's moon: {fatal}", flush=True)


if __name__ == "__main__":
    check(WEIGHTS.read_bytes(), 100)
    now, earlier = (
        playing.as_in_the_page(file.read_bytes()) for file in (WEIGHTS, EARLIER_WEIGHTS)
    )
    report((now, earlier), 2000, UNSEEN)
