"""The one fan, for every size of hand on every screen."""

from itertools import combinations, groupby, pairwise
from math import cos, radians, sin
from random import Random

import pytest

from game.display import hands
from game.display.card_svg import CORNER
from game.display.hands import FINGER
from game.display.spots import TALL, Box
from game.engine.cards import FULL_DECK, suit
from game.games.hearts.show import placing as hearts
from game.games.peter.show import placing as peter
from game.games.shedding.show import placing as shedding

# The box that the styles give your own hand, and how many cards have a finger's room in it.
HEARTS = {
    "320x568": (307, 162, 13),
    "360x480": (352, 134, 13),
    "390x844": (374, 222, 13),
    "844x390": (836, 105, 13),
    "1024x768": (649, 184, 13),
    "1280x800": (891, 192, 13),
    "360x360": (352, 80, 8),
}
SHEDDING = {
    "320x568": (307, 159, 14),
    "320x568, six seats": (307, 131, 14),
    "360x360": (352, 104, 8),
    "390x844": (374, 236, 27),
    "844x390": (643, 144, 30),
    "1024x768": (628, 200, 42),
    "1280x800": (871, 208, 50),
}
PETER = {
    "320x568": (307, 85, 7),
    "390x844": (374, 127, 18),
    "844x390": (735, 67, 18),
    "1024x768": (538, 169, 26),
    "1280x800": (686, 176, 27),
}
GAMES = {
    "hearts": (hearts.HELD, 13, HEARTS),
    "shedding": (shedding.HELD, 50, SHEDDING),
    "peter": (peter.SUITED, 27, PETER),
    "pictures": (peter.PICTURES, 27, PETER),
}
every_screen = pytest.mark.parametrize(
    ("style", "most", "box", "roomy"),
    [
        pytest.param(style, most, Box(0, 0, width, height), roomy, id=f"{name} {screen}")
        for name, (style, most, screens) in GAMES.items()
        for screen, (width, height, roomy) in screens.items()
    ],
)


def held(cards, box, style, playable=()):
    """The spots of these cards from left to right."""
    looks = hands.looks("you", cards, has_copies=True)
    for key, look in looks.items():
        if look.face in playable:
            looks[key] = look._replace(attributes={"data_fits": "yes"})
    return list(hands.place(looks, box, style).values())


def some_hands(style, most):
    """Three of each size, with no card playable, with one suit, and with cards here and there."""
    dice = Random(0)
    for count in range(1, most + 1):
        for share in (0, None, 0.4):
            cards = sorted(dice.sample(FULL_DECK, count), key=suit)
            of_suit = [card for card in cards if suit(card) == suit(cards[count // 2])]
            playable = of_suit if share is None else [c for c in cards if dice.random() < share]
            yield cards, playable if style.gaps else []


def outline(spot, across, down):
    """The corners of the top left part of a card, less half a pixel all round."""
    along, aside = cos(radians(spot.angle)), sin(radians(spot.angle))
    left, top = -spot.width / 2, -spot.width * TALL / 2
    return [
        (spot.x + x * along - y * aside, spot.y + x * aside + y * along)
        for x in (left + 0.5, left + across - 0.5)
        for y in (top + 0.5, top + down - 0.5)
    ]


def covers(upper, lower, across, down):
    """Whether a card lies on that part of another. Rectangles are apart if an edge parts them."""
    shapes = outline(upper, upper.width, upper.width * TALL), outline(lower, across, down)
    for angle in (upper.angle, upper.angle + 90, lower.angle, lower.angle + 90):
        along, aside = cos(radians(angle)), sin(radians(angle))
        one, other = ([x * along + y * aside for x, y in shape] for shape in shapes)
        if max(one) <= min(other) or max(other) <= min(one):
            return False
    return True


def rows_of(spots):
    """Each card's row, counted from 0."""
    rows = [0]
    for one, following in pairwise(spots):
        rows.append(rows[-1] + (following.x <= one.x))
    return rows


def check_corners(spots, box):
    for spot in spots:
        for x, y in outline(spot, spot.width, spot.width * TALL):
            assert abs(x) <= box.width / 2, (box, len(spots))
            assert abs(y) <= box.height / 2, (box, len(spots))
    for lower, upper in combinations(spots, 2):
        assert upper.layer > lower.layer
        assert not covers(upper, lower, *(side * lower.width for side in CORNER)), (box, len(spots))


@every_screen
def test_every_card_is_in_its_box_with_its_corner_whole(style, most, box, roomy):
    for cards, playable in some_hands(style, most):
        check_corners(held(cards, box, style, playable), box)


@pytest.mark.parametrize("name", GAMES)
def test_corners_stay_whole_in_a_box_of_any_other_size(name):
    dice, (style, most, _) = Random(0), GAMES[name]
    for cards, playable in some_hands(style, min(most, 20)):
        for _ in range(5):
            box = Box(0, 0, dice.randint(150, 1000), dice.randint(50, 260))
            check_corners(held(cards, box, style, playable), box)


@every_screen
def test_every_card_has_room_for_a_finger(style, most, box, roomy):
    for cards, playable in some_hands(style, roomy):
        spots = held(cards, box, style, playable)
        assert spots[0].width >= FINGER, cards
        for lower, upper in combinations(spots, 2):
            assert not covers(upper, lower, FINGER, FINGER), cards


@every_screen
def test_a_playable_card_stands_higher_and_only_another_covers_it(style, most, box, roomy):
    for cards, playable in some_hands(style, roomy):
        spots = held(cards, box, style, playable)
        rows = rows_of(spots)
        assert rows == rows_of(held(cards, box, style)), "a card changed its row for the turn"
        for low, high in combinations(range(len(cards)), 2):
            card, other = spots[low], spots[high]
            if cards[low] in playable and cards[high] not in playable:
                assert not covers(other, card, card.width, card.width * TALL), cards
                assert rows[low] != rows[high] or card.y < other.y - card.width / 10


def of_lengths(*lengths):
    by_suit = sorted(FULL_DECK, key=suit)
    return [card for n, length in enumerate(lengths) for card in by_suit[13 * n :][:length]]


@pytest.mark.parametrize(
    ("lengths", "rows"),
    [
        ((2, 2, 2, 2), [8]),
        ((3, 2, 2, 2), [5, 4]),
        ((4, 3, 3, 3), [7, 6]),
        ((4, 4, 4, 1), [8, 5]),
        ((4, 5, 4, 0), [4, 9]),
        ((3, 7, 3, 0), [3, 7, 3]),
        ((11, 1, 1, 0), [7, 6]),  # no row could hold this suit
    ],
)
def test_a_hand_on_a_phone_is_one_row_or_breaks_between_suits(lengths, rows):
    spots = held(of_lengths(*lengths), Box(0, 0, *HEARTS["390x844"][:2]), hearts.HELD)
    assert [len(list(row)) for _, row in groupby(rows_of(spots))] == rows


def test_two_copies_of_a_card_get_two_keys_and_a_back_is_known_by_its_slot():
    assert len(hands.looks("you", ("7H", "7H"), has_copies=True)) == 2
    assert list(hands.looks("left", ("7H", None))) == ["7H", ("left", 1)]
