"""Trains Hard and writes its weights into the game: `python -m training [ROUNDS] [COOLING]`.

With no arguments it makes the weights that are committed.
"""

import sys

import torch

from . import contests
from .check import check
from .learning import DEALS_A_ROUND, Learner
from .playing import best_of

SEED = 1


def main(rounds: int = 900, cooling: int = 600) -> None:
    """The rate of learning falls to nothing over the last `cooling` rounds."""
    torch.set_num_threads(1)  # with more, sums come out differently from run to run
    torch.set_flush_denormal(True)
    learner = Learner(SEED)
    for left in range(rounds, 0, -1):
        learner.learn(heat=min(1, left / cooling))
        if left % 200 == 1:
            print(f"After {learner.rounds * DEALS_A_ROUND:,} deals:")
            contests.report((best_of(learner.policy), best_of(learner.earlier)), 1000, SEED)
    data = learner.policy.exported()
    check(data, 200)
    contests.WEIGHTS.write_bytes(data)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
