"""The heart-shaped cloth under the cards."""

import re
from math import dist

import pytest

from game.display.spots import Box
from game.games.heart_to_heart.show.placing import places
from game.games.heart_to_heart.show.scenes import CLOTH, OUTLINE


def edge(cloth):
    """Points along the outline, in the table's pixels."""
    left, top, across, down = map(int, re.search(r'viewBox="(.*?)"', CLOTH.drawing)[1].split())
    numbers = [float(number) for number in re.findall(r"-?[\d.]+", OUTLINE)]
    xs = [cloth.x + ((x - left) / across - 0.5) * cloth.width for x in numbers[::2]]
    ys = [cloth.y + ((y - top) / down - 0.5) * cloth.width * cloth.tall for y in numbers[1::2]]
    for start in range(0, len(xs) - 1, 3):
        for t in (step / 100 for step in range(100)):
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
            yield tuple(
                sum(w * v for w, v in zip(weights, axis[start:], strict=False)) for axis in (xs, ys)
            )


@pytest.mark.parametrize("size", [(308, 340), (378, 560), (480, 330), (760, 740)])
def test_no_card_comes_near_the_edge_of_the_cloth(size):
    heart = places(Box(0, 0, *size))
    for x, y in edge(heart.cloth):
        for card in heart.slots:
            beside = max(abs(x - card.x) - card.width / 2, 0)
            above = max(abs(y - card.y) - card.width * card.tall / 2, 0)
            assert dist((0, 0), (beside, above)) > card.width * 0.12
