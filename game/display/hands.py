"""The hand of cards that every game holds: its keys, its looks, and the fan that it lies in.

A hand is one row for as long as each card keeps a strip for a finger. Beyond that it has rows,
which break between suits. A card that can be played stands higher, and a gap opens beside it, so
that only another such card overlaps it. In a box too small for all this, the breaks between suits
go first. Then the hand is crowded: it has no gaps, and its rows may overlap. Strips get narrower
last of all, and every card's corner always stays whole.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, combinations, pairwise
from typing import NamedTuple

from ..engine.cards import Card
from .card_svg import CORNER
from .scene import Key, Look
from .spots import HAND, TALL, Box, Fan, Spot, curved_row, fan

FINGER = 40  # pixels
READABLE = 52  # pixels across a card; a hand gets another row before its cards get smaller
LARGEST = 132  # pixels across a card
TO_READ = 64  # pixels across a card at most, in a hand that waits for its turn
MOST_ROWS = 6
# In card widths: how far a playable card stands out, the step after it, and the widest other step.
LIFT, GAP, WIDEST = 0.22, 1.04, 0.86
CROWDED_LIFT = 0.12
BACKS = Fan(0.1, 0.5, 0.36, curve=1.6, largest=80)


class Style(NamedTuple):
    """How a game's faces are held."""

    # In card widths: how much of a face must stay uncovered, from the left and from the top.
    beside: float = CORNER[0] + 0.04
    below: float = CORNER[1] + 0.11
    curve: float = 0  # degrees from one card to the next, in a single row
    # Room is kept for this many gaps in a row, so that the cards keep their size when a turn comes.
    # It is 0 where no card ever stands higher.
    gaps: int = 0
    suit: Callable[[Card], str] = lambda card: ""


class Rows(NamedTuple):
    """One way to lay a hand out."""

    ends: tuple[int, ...]  # the slot after each row's last card
    width: float  # of a card
    drop: float  # from one row to the next
    lift: float  # of a playable card
    gaps: int  # that the longest row has room for
    is_crowded: bool


def keys(holder: str, cards: Iterable[Card | None]) -> tuple[Key, ...]:
    """The keys of a hand whose cards are all different: each face's card, and each back's slot."""
    return tuple(card or (holder, slot) for slot, card in enumerate(cards))


def looks(
    holder: str, cards: Sequence[Card | None], *, has_copies: bool = False
) -> dict[Key, Look]:
    """The looks of a hand from left to right. If the deck `has_copies`, keys number them."""
    names = [
        f"{holder} {card} {cards[:slot].count(card)}" if card and has_copies else card
        for slot, card in enumerate(cards)
    ]
    return {key: Look(cards[slot], slot=slot) for slot, key in enumerate(keys(holder, names))}


def place(hand: Mapping[Key, Look], box: Box, style: Style) -> dict[Key, Spot]:
    """The spots of a hand. A look with the attribute `data_fits="yes"` stands higher."""
    suits = tuple(style.suit(look.face) for look in hand.values() if look.face)
    if not suits:
        return dict(zip(hand, fan(box, len(hand), BACKS, HAND, most_rows=1), strict=True))
    fits = tuple(look.attributes.get("data_fits") == "yes" for look in hand.values())
    return dict(zip(hand, _spots(box, style, _best_rows(box, style, suits), fits), strict=True))


def place_to_read(hand: Mapping[Key, Look], box: Box, style: Style) -> dict[Key, Spot]:
    """The spots of another seat's hand. Nobody taps it, so only its corners need room."""
    if not any(look.face for look in hand.values()):
        return place(hand, box, style)
    spread = Fan(style.beside, style.below, WIDEST, largest=TO_READ)
    return dict(zip(hand, fan(box, len(hand), spread, HAND), strict=True))


def _spots(box: Box, style: Style, rows: Rows, fits: tuple[bool, ...]) -> Iterator[Spot]:
    spans = list(pairwise((0, *rows.ends)))
    opens = [one and not other and not rows.is_crowded for one, other in pairwise(fits)]
    gaps = [opens[start : end - 1] for start, end in spans]
    # With more gaps than room was kept for, the cards have to shrink.
    width = min(rows.width, *(_widest(box, style, len(row) + 1, sum(row)) for row in gaps))
    steps = [_step(box.width, width, len(row) + 1, sum(row)) for row in gaps]
    enough = max(WIDEST * width, (style.beside + 0.05) * width, min(FINGER, GAP * width))
    step, curve = min(*steps, enough), 0.0
    if len(spans) == 1 and style.curve:
        # The corners of tilted cards stick out, so only a row with room to spare can bend.
        tilted = min(step, _step(box.width - 0.16 * width, width, len(fits), sum(gaps[0])))
        if tilted >= max(FINGER + 2, style.beside * width):
            step, curve = tilted, style.curve
    for number, ((start, _), row) in enumerate(zip(spans, gaps, strict=True)):
        xs = [0, *accumulate(GAP * width if is_gap else step for is_gap in row)]
        y = (number - (len(spans) - 1) / 2) * rows.drop + rows.lift / 2
        y -= 0.022 * width if curve else 0  # the tilted ends reach further down than the middle up
        for slot, (x, dy, tilt) in enumerate(curved_row(xs, width, curve), start):
            lift = rows.lift if fits[slot] else 0
            yield box.spot(x, y + dy - lift, width, tilt, HAND + slot)


@lru_cache(maxsize=32)
def _best_rows(box: Box, style: Style, suits: tuple[str, ...]) -> Rows:
    """Choose the rows. They do not depend on which cards fit, so no card changes row for a turn."""
    count = len(suits)
    breaks = {slot for slot in range(1, count) if suits[slot - 1] != suits[slot]}

    def merit(rows: Rows) -> tuple[float, ...]:
        is_single = len(rows.ends) == 1
        strip = _step(box.width, rows.width, _longest(rows.ends), rows.gaps)
        top = rows.width * TALL if is_single else rows.drop - rows.lift
        touch = round(min(strip, top, rows.width), 1)
        # Short of a finger's room, a wider strip is not worth tiny cards or many rows.
        cramped = touch * min(rows.width / READABLE, 1) * 0.9 ** len(rows.ends)
        return (
            FINGER if touch >= FINGER else cramped,
            not (style.gaps and rows.is_crowded),
            not breaks or breaks.issuperset(rows.ends[:-1]),
            is_single and rows.width >= READABLE,
            rows.width * 0.96 ** len(rows.ends),
        )

    ways = []
    for number in range(1, min(count, MOST_ROWS) + 1):
        even = tuple(-(-count * row // number) for row in range(1, number + 1))
        by_suit = ((*ends, count) for ends in combinations(sorted(breaks), number - 1))
        for ends in {even, min(by_suit, key=_longest, default=even)}:
            ways += [_sized(box, style, ends, is_crowded) for is_crowded in (False, True)]
    return max(ways, key=merit)


def _sized(box: Box, style: Style, ends: tuple[int, ...], is_crowded: bool) -> Rows:
    """These rows with the largest cards that fit."""
    longest, covered = _longest(ends), len(ends) - 1
    if is_crowded:
        shown, gaps, lift = style.below, 0, CROWDED_LIFT
    else:
        shown, gaps, lift = TALL + 0.02, min(style.gaps, longest - 1), LIFT
    lift = lift if style.gaps else 0
    # In card widths: the height of all but the rows that are `shown` only in part.
    fixed = TALL + lift * len(ends) + (0.15 if style.curve and not covered else 0)
    by_corner = box.height / (fixed + covered * shown)
    down = _for_fingers(by_corner, (box.height - covered * FINGER) / fixed)
    across = _widest(box, style, longest, gaps)
    width = max(min(down, across, LARGEST, max(box.width / 3.8, READABLE)), 1)
    if width > 60:  # in steps, since each new size has every face drawn again
        width -= width % 6
    spare = (box.height - fixed * width) / max(covered, 1)
    drop = lift * width + min(spare, (TALL + 0.1) * width)
    return Rows(ends, width, drop, lift * width, gaps, is_crowded)


def _widest(box: Box, style: Style, count: int, gaps: int) -> float:
    """The width of the largest cards of which a row can hold `count`, with so many `gaps`."""
    whole, covered = 1 + gaps * GAP, count - 1 - gaps
    by_corner = box.width / (whole + covered * style.beside)
    return _for_fingers(by_corner, (box.width - covered * FINGER) / whole)


def _for_fingers(by_corner: float, by_finger: float) -> float:
    """The width that suits corners and fingers, or a readable one if no card suits a finger."""
    return min(by_corner, by_finger if by_finger >= FINGER else READABLE)


def _step(room: float, width: float, count: int, gaps: int) -> float:
    """The widest strip that each covered card of a row can keep."""
    covered = count - 1 - gaps
    return (room - width * (1 + gaps * GAP)) / covered if covered else room


def _longest(ends: tuple[int, ...]) -> int:
    return max(end - start for start, end in pairwise((0, *ends)))
