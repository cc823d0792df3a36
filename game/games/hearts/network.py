"""Hard's network, which gives each card a score. docs/hearts-computers.md describes it.

It reckons in whole numbers, so every browser and CPython choose alike. The page has no numpy, so
all the weights of one input are packed into one long integer, 32 bits for each output. A single
multiplication then does the work of a whole column of the matrix.
"""

import pkgutil
import struct
from collections.abc import Iterable, Sequence
from functools import cache
from io import BytesIO
from itertools import compress
from operator import mul
from typing import Any, NamedTuple

from .inputs import card_inputs, position_inputs
from .position import Position, distinct_options

WEIGHTS = "weights.bin"
SHIFT = 12  # a weight of 1 is stored as 1 << SHIFT
ONE = 64  # stands for an output of 1
HALF = 1 << 31  # is added to each sum, so that a negative one does not borrow from its neighbour


class Layer(NamedTuple):
    width: int
    biases: int
    columns: Sequence[int]

    def sums(self, inputs: Sequence[int], start: int) -> int:
        """Add the weighted inputs to `start`. Most inputs are 0, and are skipped."""
        return sum(map(mul, filter(None, inputs), compress(self.columns, inputs)), start)

    def unpacked(self, sums: int) -> tuple[int, ...]:
        return struct.unpack(f"<{self.width}I", sums.to_bytes(4 * self.width, "little"))

    def outputs(self, inputs: Sequence[int], start: int = 0) -> list[int]:
        """Return the layer's outputs. A negative sum gives 0."""
        sums = self.unpacked(self.sums(inputs, start or self.biases))
        return [total - HALF >> SHIFT if total > HALF else 0 for total in sums]


class Network(NamedTuple):
    position: Layer
    context: Layer  # the position's share of the card's layer, which is the same for every card
    card: Layer
    hidden: Layer
    score: Layer

    def scores(self, position: Sequence[int], cards: Iterable[Sequence[int]]) -> list[int]:
        context = self.context.sums(self.position.outputs(position), self.context.biases)
        hidden = (self.hidden.outputs(self.card.outputs(card, context)) for card in cards)
        return [self.score.sums(outputs, 0) for outputs in hidden]

    def scores_at(self, at: Position) -> dict[int, float]:
        """Return the score of each card that is worth weighing."""
        cards = distinct_options(at)
        if len(cards) == 1:
            return {cards[0]: 0}
        scores = self.scores(position_inputs(at), (card_inputs(at, card) for card in cards))
        return {card: score / (ONE << SHIFT) for card, score in zip(cards, scores, strict=True)}

    def best_card(self, at: Position) -> int:
        scores = self.scores_at(at)
        return max(scores, key=scores.__getitem__)


def read(data: bytes) -> Network:
    """Read a network from its file.

    Each layer is its two sizes, its biases, and then for each input a scale and its weights.
    """
    file = BytesIO(data)

    def numbers(form: str) -> tuple[Any, ...]:
        return struct.unpack(form, file.read(struct.calcsize(form)))

    def layer() -> Layer:
        inputs, width = numbers("<2H")
        biases = sum(bias + HALF << 32 * n for n, bias in enumerate(numbers(f"<{width}i")))
        signs = _packed(b"\x80" * width)
        rows = (numbers(f"<H{width}s") for _ in range(inputs))
        # The bytes are signed: flipping the top bit and taking it off again makes it count -128.
        columns = [scale * ((_packed(weights) ^ signs) - signs) for scale, weights in rows]
        return Layer(width, biases, columns)

    return Network(*(layer() for _ in Network._fields))


def _packed(weights: bytes) -> int:
    """Return one integer in which each byte has 32 bits of its own."""
    spread = bytearray(4 * len(weights))
    spread[::4] = weights
    return int.from_bytes(spread, "little")


@cache
def trained() -> Network:
    return read(pkgutil.get_data(__name__, WEIGHTS) or b"")
