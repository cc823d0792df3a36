"""Learning by self-play: proximal policy optimisation, with a critic that sees all hands."""

import numpy as np
import torch
from pytorch_optimizer import SOAP
from torch import Tensor, from_numpy

from tests.support.hearts.earlier import EARLIER_WEIGHTS

from . import deals, playing
from .deals import CARELESS, DUCKER, EARLIER, LEARNER, SHOOTER, Choices
from .model import POINTS, Critic, Policy
from .playing import Turn, starts

# Who sits at a table, and how often. The seats are shuffled for each deal.
ORDERS = {
    (LEARNER, LEARNER, LEARNER, LEARNER): 0.42,
    (LEARNER, LEARNER, EARLIER, EARLIER): 0.24,
    (LEARNER, EARLIER, EARLIER, EARLIER): 0.06,
    (LEARNER, LEARNER, DUCKER, DUCKER): 0.13,
    (LEARNER, LEARNER, LEARNER, SHOOTER): 0.04,
    (LEARNER, LEARNER, DUCKER, SHOOTER): 0.02,
    (LEARNER, LEARNER, LEARNER, CARELESS): 0.04,
    (LEARNER, LEARNER, DUCKER, CARELESS): 0.05,
}
WIDTHS, EARLIER_WIDTHS = (192, 128, 64), (112, 72, 48)
HOUSE_RULES = 0.1  # the share of deals in which each is on
DEALS_A_ROUND = 2048
STEPS_A_ROUND = 8
CERTAIN = np.log(0.98)  # a card that was picked with a higher chance teaches next to nothing
CLIP = 0.2
TRACE = 0.8  # the λ of generalised advantage estimation
RATE = 0.0005
CRITIC_RATE = 0.002
CURIOSITY = 0.01  # the weight of the policy's entropy
CRITIC_ROUNDS = 40  # the critic begins with no knowledge, so at first it learns alone
FATAL_MOON = 25  # the fine, in points, for a moon that ends the match with its shooter behind


class Learner:
    def __init__(self, seed: int) -> None:
        torch.manual_seed(seed)
        self.dice = np.random.default_rng(seed)
        self.rounds = 0
        # A match goes on at each table. The first ones are joined at any score.
        self.rooms = self.dice.integers(1, 60, (DEALS_A_ROUND, 1)) + self.dice.integers(
            40, size=(DEALS_A_ROUND, 4)
        )
        sample = self._sample()
        self.policy, self.earlier = Policy(sample, WIDTHS), Policy(sample, EARLIER_WIDTHS)
        for policy in (self.policy, self.earlier):
            policy.take_over(EARLIER_WEIGHTS.read_bytes())
        self.critic = Critic(sample)
        groups = [{"params": [*model.parameters()]} for model in (self.policy, self.critic)]
        self.optimiser = SOAP(
            groups, betas=(0.9, 0.99), shampoo_beta=0.99, precondition_frequency=80
        )

    def _sample(self) -> Choices:
        """Returns some choices of the earlier weights, which show how far each input ranges."""
        earlier, seen = playing.as_in_the_page(EARLIER_WEIGHTS.read_bytes()), []

        def choose(choices: Choices) -> np.ndarray:
            seen.append(choices)
            return earlier(choices)

        playing.play(self._next_deals(), (choose, earlier))
        return Choices(*map(np.concatenate, zip(*seen, strict=True)))

    def _next_deals(self) -> np.ndarray:
        players = self.dice.choice(list(ORDERS), DEALS_A_ROUND, p=list(ORDERS.values()))
        dealt = deals.shuffled(self.dice.permuted(players, axis=1), self.dice)
        deals.add_house_rules(dealt, HOUSE_RULES, self.dice)
        dealt["rooms"] = self.rooms
        return dealt

    def _play(self) -> tuple[list[Turn], np.ndarray]:
        """Plays a deal at each table. Returns the learner's turns, and each seat's reward."""
        dealt, turns = self._next_deals(), []
        learner = playing.exploring(self.policy, self.dice, turns)
        playing.play(dealt, (learner, playing.best_of(self.earlier)))
        scores, rewards = deals.results(dealt)
        self.rooms -= scores
        losers = deals.losers(self.rooms)
        rewards[deals.shooters(dealt) & losers] -= FATAL_MOON
        is_over = losers.any(1)
        self.rooms[is_over] = self.dice.choice((100, 100, 50), (is_over.sum(), 1))
        return turns, rewards

    def learn(self, heat: float) -> None:
        """Plays one round and learns from it. `heat` is 1, and falls to 0 in the last rounds."""
        of_policy, of_critic = self.optimiser.param_groups
        of_policy["lr"] = RATE * heat * np.clip(self.rounds / CRITIC_ROUNDS - 1, 0, 1)
        of_critic["lr"] = CRITIC_RATE * max(heat, 0.1)
        curiosity = CURIOSITY * (0.3 + 0.7 * heat)
        turns, rewards = self._play()
        values, targets = self._values_and_targets(turns, rewards)
        advantages = (targets - values) / (targets - values).std()
        choices, *picked = zip(*turns, strict=True)
        every = Choices(*map(np.concatenate, zip(*choices, strict=True)))
        played = Turn(every, *map(np.concatenate, picked))
        in_doubt = self.dice.permutation(np.flatnonzero(played.log_chances < CERTAIN))
        half = self.dice.permutation(len(values))[::2]  # a deal's positions are much alike
        for step in range(STEPS_A_ROUND):
            some = half[step::STEPS_A_ROUND]
            ((self.critic(every, some) - targets[some]) / POINTS).square().mean().backward()
            if of_policy["lr"]:
                some = in_doubt[step::STEPS_A_ROUND]
                gain, entropy = self._gain_and_entropy(played, some, advantages[some])
                (-gain - curiosity * entropy).mean().backward()
            self.optimiser.step()
            self.optimiser.zero_grad()
        self.rounds += 1

    def _gain_and_entropy(
        self, played: Turn, some: np.ndarray, advantages: Tensor
    ) -> tuple[Tensor, Tensor]:
        choices = played.choices
        counts, firsts = choices.count[some], starts(choices.count)[some]
        rows = np.repeat(firsts - starts(counts), counts) + np.arange(counts.sum())
        logs = self.policy(choices.position[some], counts, choices.card_inputs.take(rows, axis=0))
        now = logs.gather(1, from_numpy(played.picks[some, None]))[:, 0]
        ratio = (now - from_numpy(played.log_chances[some])).exp()
        gain = torch.min(ratio * advantages, ratio.clamp(1 - CLIP, 1 + CLIP) * advantages)
        return gain, -(logs.clamp(min=-30).exp() * logs).sum(1)

    @torch.no_grad()
    def _values_and_targets(self, turns: list[Turn], ahead: np.ndarray) -> tuple[Tensor, Tensor]:
        """Each choice's target mixes the reward with the values of its seat's later choices."""
        values, targets = [], []
        for choices, _, _ in reversed(turns):
            seats = choices.deal, choices.seat
            values.append(self.critic(choices, np.arange(len(choices.deal))).numpy())
            targets.append(ahead[seats])
            ahead[seats] = TRACE * targets[-1] + (1 - TRACE) * values[-1]
        return from_numpy(np.concatenate(values[::-1])), from_numpy(np.concatenate(targets[::-1]))
