"""One deal of Hearts as it lies on the table. Only events change it.

| Event     | Says |
|-----------|------|
| `deal`    | `by` is dealt `cards`, which only that seat sees |
| `pass`    | `by` lays three `cards` aside for the seat `to`, which does not see them yet |
| `receive` | `to` picks up the `cards` of `by`, once all four have chosen |
| `lead`    | `by` holds the two of clubs, and begins |
| `play`    | `by` plays the one card in `cards` |
| `trick`   | `by` takes the four `cards`, which are worth `number` points |
| `finish`  | `by` skips the tricks that are left, as they hold no point |
| `moon`    | `by` has taken every heart and the queen |
| `reveal`  | the deal is over, and `by` had been dealt `cards` and passed those at `slots` |
| `won`     | `by` wins the match, or a single deal, which several seats may win |
"""

from collections.abc import Mapping
from typing import NamedTuple

from ...engine.cards import Card, Hand
from ...engine.moves import Event, Faces
from ...engine.seats import Seat
from ...engine.setup import PadRow, Setup
from . import bits, standing

SHORT, JACK_COUNTS, QUEEN_BREAKS_NOTHING = "short", "jack-of-diamonds", "only-hearts-break"
SINGLE, MOON_SUBTRACTS = "single", "moon-subtracts"
# Where the cards go, deal after deal, and how many seats further on that is.
DIRECTIONS = {"left": 1, "right": 3, "across": 2, "none": 0}


class Trick(NamedTuple):
    leader: Seat
    cards: Hand  # in the order of play
    taker: Seat
    points: int


class Table(NamedTuple):
    setup: Setup
    actor: Seat = "you"
    tick: int = 0  # how many moves have been made
    hands: Mapping[Seat, Faces] = {}  # in no order: see `in_order`
    passed: Mapping[Seat, Faces] = {}  # by the seat that gave them
    received: Mapping[Seat, Faces] = {}  # by the seat that got them
    leader: Seat = ""  # of the trick on the table; nobody while cards are passed
    trick: Hand = ()  # in the order of play
    tricks: tuple[Trick, ...] = ()
    taken: Mapping[Seat, int] = {}  # the cards of each seat's tricks, as bits
    dealt: Mapping[Seat, Faces] = {}  # shown when the deal is over
    passed_on: Mapping[Seat, Hand] = {}  # and so are those of its cards that it passed

    def after(self, event: Event) -> "Table":
        by, cards = event.by, event.cards
        match event.kind:
            case "deal":
                return self._replace(hands={**self.hands, by: cards}, taken={**self.taken, by: 0})
            case "pass":
                return self._giving(by, cards)._replace(passed={**self.passed, by: cards})
            case "receive":
                # The giver knows these cards, but not where they go in a hand of backs.
                hand = self.hands[event.to]
                added = (None,) * len(cards) if None in hand else cards
                return self._replace(
                    hands={**self.hands, event.to: hand + added},
                    received={**self.received, event.to: cards},
                )
            case "lead":
                return self._replace(actor=by, leader=by)
            case "play":
                return self._giving(by, cards)._replace(trick=(*self.trick, str(cards[0])))
            case "trick":
                return self._replace(
                    actor=by,
                    leader=by,
                    trick=(),
                    tricks=(*self.tricks, Trick(self.leader, self.trick, by, event.number)),
                    taken={**self.taken, by: self.taken[by] | bits.set_of(cards)},
                )
            case "reveal":
                passed = {by: in_order(tuple(cards[slot] for slot in event.slots))}
                dealt = {**self.dealt, by: cards}
                return self._replace(dealt=dealt, passed_on={**self.passed_on, **passed})
        return self

    def _giving(self, seat: Seat, cards: Faces) -> "Table":
        hand = self.hands[seat]
        rest = hand[len(cards) :] if None in hand else tuple(c for c in hand if c not in cards)
        hands = {**self.hands, seat: rest}
        return self._replace(hands=hands, actor=self.setup.after(seat), tick=self.tick + 1)

    @property
    def direction(self) -> str:
        return tuple(DIRECTIONS)[self.setup.deal_number % len(DIRECTIONS)]

    def receiver(self, giver: Seat) -> Seat:
        return self.setup.circle_from(giver)[DIRECTIONS[self.direction]]

    @property
    def is_first_deal(self) -> bool:
        return not self.setup.scores

    @property
    def is_passing(self) -> bool:
        return not self.leader and self.direction != "none"

    @property
    def is_played_out(self) -> bool:
        return bool(self.dealt)

    @property
    def gone(self) -> int:
        """The cards of finished tricks, as bits."""
        return sum(self.taken.values())

    @property
    def led(self) -> int:
        return bits.NUMBER[self.trick[0]] // 13 if self.trick else bits.NOTHING

    @property
    def breakers(self) -> int:
        return bits.HEARTS if QUEEN_BREAKS_NOTHING in self.setup.house else bits.PENALTIES

    @property
    def jack(self) -> int:
        return bits.JACK if JACK_COUNTS in self.setup.house else 0

    @property
    def moon_subtracts(self) -> bool:
        return MOON_SUBTRACTS in self.setup.house

    @property
    def is_single(self) -> bool:
        return SINGLE in self.setup.house

    @property
    def hearts_are_broken(self) -> bool:
        return bool((self.gone | bits.set_of(self.trick)) & self.breakers)

    @property
    def has_points_in_play(self) -> bool:
        return bool((bits.PENALTIES | self.jack) & ~self.gone)

    @property
    def shooter(self) -> Seat:
        """Who has shot the moon, if anyone."""
        return next((s for s, cards in self.taken.items() if bits.penalty(cards) == bits.MOON), "")

    @property
    def points(self) -> dict[Seat, int]:
        """What each seat has taken so far in this deal."""
        return {seat: bits.points(self.taken.get(seat, 0), self.jack) for seat in self.setup.order}

    @property
    def deal_scores(self) -> dict[Seat, int]:
        """What each seat writes down for this deal: the points, unless the moon was shot."""
        first, second, third, fourth = (self.taken.get(seat, 0) for seat in self.setup.order)
        scores = standing.scores_of((first, second, third, fourth), self.jack, self.moon_subtracts)
        return dict(zip(self.setup.order, scores, strict=True))

    @property
    def pad_row(self) -> PadRow:
        """This deal on the scorepad, with a mark for the seat that took the queen or the moon."""
        mark = "moon" if self.shooter else "queen"
        marks = (mark if self.taken[seat] & bits.QUEEN else "" for seat in self.setup.order)
        return PadRow(tuple(self.deal_scores.values()), tuple(marks))

    @property
    def totals(self) -> dict[Seat, int]:
        """The scores of the match. This deal counts once it is played out."""
        before = zip(self.setup.order, self.setup.scores or (0, 0, 0, 0), strict=True)
        added = self.deal_scores if self.is_played_out else {}
        return {seat: score + added.get(seat, 0) for seat, score in before}

    @property
    def goal(self) -> int:
        """The points that end the match. Hard plays a single deal as the first of a long match."""
        return 50 if SHORT in self.setup.house and not self.is_single else 100

    @property
    def is_match_over(self) -> bool:
        """Whether a seat has reached the goal, and one seat alone has the lowest score."""
        if self.is_single or not self.is_played_out:
            return self.is_played_out
        best, second, _, worst = sorted(self.totals.values())
        return worst >= self.goal and best < second


def in_order(cards: Faces) -> tuple[Card, ...]:
    """The faces among these cards, by suit and then by rank.

    >>> in_order(("2H", "AC", None, "10C", "QS"))
    ('10C', 'AC', 'QS', '2H')
    """
    return tuple(sorted(filter(None, cards), key=bits.NUMBER.__getitem__))
