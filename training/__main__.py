"""Trains Hard and writes its weights into the game: `python -m training [ROUNDS]`.

With no arguments it makes the weights that are committed.
"""

import sys

import numpy as np
import torch

from . import contests
from .check import check
from .learning import DEALS_A_ROUND, Learner
from .playing import best_of

SEED = 1
ROUNDS = 868
# The heat by round, in two falls. It changes evenly between these points.
HEAT = {0: 1, 300: 1, 534: 0.532, 673: 0.532 / 140, 674: 0.4, 694: 0.4, ROUNDS: 0}


def main(rounds: int = ROUNDS) -> None:
    """With more or fewer rounds, the fall of the heat is stretched to fit."""
    torch.set_num_threads(1)  # with more, sums come out differently from run to run
    torch.set_flush_denormal(True)
    learner = Learner(SEED)
    for done in range(rounds):
        learner.learn(float(np.interp(done * ROUNDS / rounds, [*HEAT], [*HEAT.values()])))
        if learner.rounds % 200 == 0:
            print(f"After {learner.rounds * DEALS_A_ROUND:,} deals:")
            contests.report((best_of(learner.policy), best_of(learner.earlier)), 1000, SEED)
    data = learner.policy.exported()
    check(data, 200)
    contests.WEIGHTS.write_bytes(data)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
