"""The policy that becomes Hard's network, and the critic that helps to train it."""

import numpy as np
import torch
from torch import Tensor, from_numpy, nn
from torch.nn.functional import pad

from . import weights
from .deals import Choices

POINTS = 8  # the critic reckons in units of this many points
NO_CARD = -1e4  # the score of a place in a row that holds no card
BLOCK = 128  # PyTorch compiles a product anew for each size, so rows come in blocks
HALF_PRECISION = torch.autocast("cpu", torch.bfloat16)


def _in_blocks(rows: Tensor) -> Tensor:
    return pad(rows, (0, 0) * (rows.dim() - 1) + (0, -len(rows) % BLOCK))


def in_rows(scores: Tensor, counts: Tensor) -> Tensor:
    """Returns the scores of each choice's cards in a row of 13."""
    has_card = torch.arange(13) < counts[:, None]
    return torch.full(has_card.shape, NO_CARD, dtype=scores.dtype).masked_scatter(has_card, scores)


class Standardised(nn.Linear):
    """A first layer. It learns as if all its inputs had a mean of 0 and about the same spread."""

    def __init__(self, sample: np.ndarray, width: int) -> None:
        super().__init__(sample.shape[1], width)
        self.mean = from_numpy(sample).float().mean(0).round().bfloat16()
        self.scale = (1 / from_numpy(sample).float().std(0).clamp(min=0.4)).bfloat16()

    def forward(self, inputs: Tensor) -> Tensor:
        return super().forward(_in_blocks(inputs).bfloat16().sub_(self.mean).mul_(self.scale))


class Policy(nn.Module):
    """The same layers as `Network` in the game. It never sees another hand."""

    def __init__(self, sample: Choices, widths: tuple[int, int, int]) -> None:
        super().__init__()
        self.position = Standardised(sample.position, widths[0])
        self.context = nn.Linear(widths[0], widths[1], bias=False)
        self.card = Standardised(sample.card_inputs, widths[1])
        self.hidden = nn.Linear(widths[1], widths[2])
        self.score = nn.Linear(widths[2], 1, bias=False)

    def forward(self, positions: np.ndarray, counts: np.ndarray, cards: np.ndarray) -> Tensor:
        """Returns the logarithms of the chances of each choice's cards, in a row of 13."""
        owners = _in_blocks(from_numpy(np.arange(len(counts)).repeat(counts)))
        with HALF_PRECISION:
            context = self.context(self.position(from_numpy(positions)).relu_())
            both = self.card(from_numpy(cards)).add_(context.index_select(0, owners))
            hidden = self.hidden(both.relu_()).relu_()
        scores = hidden.float() @ self.score.weight[0]
        return in_rows(scores[: len(cards)], from_numpy(counts)).log_softmax(1)

    @torch.no_grad()
    def take_over(self, data: bytes) -> None:
        """Makes this policy play as a file of weights, which may have fewer inputs and units."""
        for layer, (weight, bias) in zip(self.children(), weights.real(data), strict=True):
            width, inputs = weight.shape
            layer.weight[:width] = 0
            layer.weight[:width, :inputs] = from_numpy(weight)
            if layer.bias is not None:
                layer.bias[:width] = from_numpy(bias)
            if isinstance(layer, Standardised):
                layer.bias[:width] += layer.weight[:width] @ layer.mean.float()
                layer.weight[:width] /= layer.scale

    @torch.no_grad()
    def exported(self) -> bytes:
        """Returns the file that `network.read` reads."""
        layers = []
        for layer in self.children():
            weight, mean = layer.weight, torch.zeros(layer.in_features)
            bias = torch.zeros(len(weight)) if layer.bias is None else layer.bias
            if isinstance(layer, Standardised):
                weight, mean = weight * layer.scale, layer.mean.float()
            layers.append([part.detach().double().numpy() for part in (weight, bias, mean)])
        return weights.written(layers)


class Critic(nn.Module):
    """Sees all four hands, and guesses what the deal will be worth to a seat."""

    def __init__(self, sample: Choices) -> None:
        super().__init__()
        self.first = Standardised(np.hstack((sample.position, sample.secrets)), 256)
        self.hidden = nn.Sequential(nn.Linear(256, 128), nn.ReLU(), nn.Linear(128, 64), nn.ReLU())
        self.value = nn.Linear(64, 1)

    def forward(self, choices: Choices, some: np.ndarray) -> Tensor:
        seen = from_numpy(np.hstack((choices.position[some], choices.secrets[some])))
        with HALF_PRECISION:
            hidden = self.hidden(self.first(seen).relu_())
        return from_numpy(choices.worth[some]) + POINTS * self.value(hidden.float())[: len(some), 0]
