"""All that is chosen before a game is dealt."""

import re
from functools import cache
from operator import add
from random import Random
from typing import NamedTuple

from ..games import GAMES, HOME, Listing
from .seats import CLOCKWISE, ORDERS, Order, Seat, circle_from

LEVELS = ("easy", "normal", "hard")
OWN = "own"  # the variant of a deck that a player typed
OWN_PAIRS = range(4, 27)
MAX_FACE = 200  # code points on one of its cards
OWN_CARD = re.compile(r"p\d+-[12]")  # the pair, and its column
OwnDeck = tuple[tuple[str, str], ...]  # the texts on the two cards of each pair


class PadRow(NamedTuple):
    """A finished deal of a match. Both tuples run over the seats in the order of play."""

    points: tuple[int, ...]
    marks: tuple[str, ...]  # a word of the game's own, such as "moon", or else empty

    @classmethod
    def unmarked(cls, points: tuple[int, ...]) -> "PadRow":
        return cls(points, ("",) * len(points))


class Setup(NamedTuple):
    """The defaults are those of a plain link."""

    seed: str
    variant: str = HOME.usual_variant
    level: str = "normal"
    first: Seat = "you"
    players: int = 1
    seats: int = HOME.usual_seats
    sitting: tuple[int, ...] = ()  # the people's places in the order, unless they are the first
    device: str = "pass"
    options: tuple[tuple[str, str], ...] = ()  # the game's own, where they are not the default
    own_deck: OwnDeck = ()
    game: str = HOME.name
    house: tuple[str, ...] = ()  # the house rules that are on, in the order of the listing
    size: int = 0  # how much of the deck is dealt; 0 leaves it to the game
    # A match has one record for each deal.
    deal_number: int = 0
    scores: tuple[int, ...] = ()  # before this deal, in the order of play
    pad: tuple[PadRow, ...] = ()  # the deals that led to them; an old record lacks the first ones
    deck_name: str = ""
    deck_languages: tuple[str, str] = ("", "")  # of an own deck's two columns, where it names them
    practice: tuple[str, ...] = ()  # only these cards and their partners are dealt

    @property
    def listing(self) -> Listing:
        return GAMES[self.game]

    @property
    def title_key(self) -> str:
        return self.listing.title_key(self.variant)

    @property
    def has_level(self) -> bool:
        """Whether the level matters: for computers, for a solitaire's deal or for a house rule."""
        by_rule = any(rule in self.house for rule in self.listing.house_rules_with_level)
        return self.players < self.seats or self.listing.seats[-1] == 1 or by_rule

    @property
    def has_open_hands(self) -> bool:
        return self.device == "open" and self.players > 1

    @property
    def order(self) -> Order:
        return order_of(self.game, self.seats)

    @property
    def people(self) -> Order:
        return _people(self.order, self.players, self.sitting)

    def option(self, name: str) -> str:
        """The value of one of the game's own options."""
        return dict(self.options).get(name, self.listing.options[name][0])

    def with_options(self, **chosen: str) -> "Setup":
        """The same setup with these of the game's own options. Other names are passed over."""
        values = ((name, chosen.get(name, self.option(name))) for name in self.listing.own_options)
        unusual = (pair for pair in values if pair[1] != self.listing.options[pair[0]][0])
        return self._replace(options=tuple(unusual))

    def language_of(self, card: str) -> str:
        """The language of an own deck's card, such as "p3-2". Empty for any other card."""
        return self.deck_languages[int(card[-1]) - 1] if OWN_CARD.fullmatch(card) else ""

    def circle_from(self, seat: Seat) -> Order:
        return circle_from(seat, self.order)

    def after(self, seat: Seat) -> Seat:
        return self.circle_from(seat)[1 % self.seats]

    def after_deal(self, row: PadRow) -> "Setup":
        """The setup of the match's next deal, with this one's points written down."""
        scores = tuple(map(add, self.scores, row.points)) if self.scores else row.points
        return self._replace(deal_number=self.deal_number + 1, scores=scores, pad=(*self.pad, row))

    def dice(self, purpose: object) -> Random:
        """The dice for this purpose. The same seed and purpose give the same, in every release.

        The computers use the tick as their purpose, so rules must use a word, such as "deal".
        """
        deal = f"/{self.deal_number}" if self.deal_number else ""
        return Random(f"{self.seed}{deal}/{purpose}")


@cache
def order_of(game: str, seats: int) -> Order:
    return (CLOCKWISE if GAMES[game].is_clockwise else ORDERS)[seats]


@cache
def _people(order: Order, players: int, sitting: tuple[int, ...]) -> Order:
    return tuple(order[place] for place in sitting or range(players))
