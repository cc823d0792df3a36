"""What a move is worth to Hard: a weighted sum of things that a good player notices.

The weights were set by trial on simulated games. `python -m bench.shedding` measures the outcome.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import chain

from ...engine.cards import Card, Hand
from ...engine.moves import Event, Move, TableView
from ...engine.seats import Seat
from .cousins import Effect, rank, suit, suit_and_rank
from .table import Table

SPENDS_WILD = -42
SPENDS_WILD_PENALTY = -5
SPENDS_PENALTY = -2
SPENDS_LAST_DEFENCE = -3  # where penalties add up
SPENDS_COMMON_RANK = -68  # times its share of the unseen cards: it is easy to get rid of later
OWN_CARD_OF_SUIT = 2  # for each of up to three
WISHES_OWN_SUIT = 19
PLAYS_ON = 8  # gained if a card can follow at once, and lost if none can
OTHER_IS_STUCK = 6
# These are divided by the number of cards that the other seat holds.
LEADER_IS_STUCK = 10
LEADER_DRAWS = 17
LEADER_IS_NEXT = -9
LEADER_DRAWS_TOO = 5  # when all the others draw
SHEDS_ANOTHER = 10  # for each card of the same rank that is added
# Where not every card may be the last.
SPENDS_LAST_FINISHER = -20
SHEDS_NON_FINISHER = 10  # divided by the cards that are left
# In a match the winner scores what the others hold. These are for each point that is shed.
SHEDS_POINT = 0.1
SHEDS_POINT_IN_DANGER = {1: 1.5, 2: 0.3}  # by the cards of the seat that is nearest to going out

MEMORY = 300  # events, or about a hundred turns. An endless game must not slow a choice down.


def cards_since_miss(events: Sequence[Event], wild: Sequence[str]) -> dict[tuple[Seat, str], int]:
    """For each suit that a seat did not follow, how many of its cards may be of that suit now."""
    maybe: dict[tuple[Seat, str], int] = {}
    for event in events[-MEMORY:]:
        if event.kind in ("draw", "take"):
            for seat, lacking in maybe:
                if seat == event.by:
                    maybe[seat, lacking] += len(event.cards)
            if event.kind == "draw":
                maybe[event.by, event.suit] = 0
        elif event.kind == "play" and (card := event.cards[0]) and rank(card) not in wild:
            followed = event.by, suit(card)
            if maybe.get(followed):
                maybe[followed] -= 1
    return maybe


def _kinds(cards: Hand, wild: tuple[str, ...]) -> Counter[str]:
    """How many of these cards there are of each suit and of each rank, leaving out wild ones."""
    plain = [kinds for kinds in map(suit_and_rank, cards) if kinds[1] not in wild]
    return Counter(chain.from_iterable(plain))


_kinds_in_deck = cache(_kinds)


def _without(hand: Hand, gone: Sequence[Card]) -> list[Card]:
    return list((Counter(hand) - Counter(gone)).elements())


class Judgement:
    def __init__(self, view: TableView[Table]) -> None:
        self.table = table = view.table
        self.cousin, self.me = table.cousin, table.turn
        self.hand = table.known_cards(self.me)
        self.wild = wild = tuple(filter(self.cousin.is_wild, self.cousin.ranks))
        self.maybe = cards_since_miss(view.events, wild)
        deck, seen = self.cousin.deck, self.hand + table.discard
        self.fewest = min(len(hand) for seat, hand in table.hands.items() if seat != self.me)
        gone, unseen = _kinds(seen, wild), len(deck) - len(seen)
        # The share of each suit and of each rank among the cards that this seat cannot see.
        self.shares = {
            kind: (count - gone[kind]) / unseen
            for kind, count in _kinds_in_deck(deck, wild).items()
        }

    def worth(self, move: Move) -> float:
        (what,) = move.what
        if move.kind == "wish":
            return self._position(rank(self.table.top), what, self.hand)
        cousin, played = self.cousin, rank(what)
        laid = [what]
        if cousin.adds_same_rank and played not in cousin.effects:
            laid += [card for card in _without(self.hand, laid) if rank(card) == played]
        rest = _without(self.hand, laid)
        # Of several cards of a rank, the last one says which suit is asked for.
        suits = cousin.suits if cousin.effect(played).wishes else map(suit, laid[1:] or laid)
        best = max(self._position(played, asked, rest) for asked in suits)
        return best + SHEDS_ANOTHER * len(laid[1:]) + self._riddance(what, rest)

    def _riddance(self, card: Card, rest: Sequence[Card]) -> float:
        """What it is worth to be rid of this card. Below 0, the card is better kept."""
        cousin, played = self.cousin, rank(card)
        worth = SPENDS_COMMON_RANK * self.shares.get(played, 0)
        if played in self.wild:
            worth += SPENDS_WILD
        if cousin.effect(played).penalty:
            worth += SPENDS_WILD_PENALTY if played in self.wild else SPENDS_PENALTY
            has_another = any(cousin.effect(rank(other)).penalty for other in rest)
            if cousin.penalties_add_up and not has_another:
                worth += SPENDS_LAST_DEFENCE
        if rest and not cousin.may_finish(card):
            worth += SHEDS_NON_FINISHER / len(rest)
        elif rest and not any(map(cousin.may_finish, rest)):
            worth += SPENDS_LAST_FINISHER
        if cousin.goal:
            worth += SHEDS_POINT_IN_DANGER.get(self.fewest, SHEDS_POINT) * cousin.points_of(card)
        return worth

    def _position(self, played: str, asked: str, rest: Sequence[Card]) -> float:
        """How good things look once this rank is on top and this suit is asked for."""
        cousin, hands, effect = self.cousin, self.table.hands, self.cousin.effect(played)
        plain = [card for card in rest if rank(card) not in self.wild]
        of_suit = sum(suit(card) == asked for card in plain)
        worth: float = OWN_CARD_OF_SUIT * min(of_suit, 3)
        if effect.wishes and of_suit:
            worth += WISHES_OWN_SUIT
        neighbour, follower = self._who_is_next(effect)
        must_answer = effect.penalty and cousin.penalties_add_up
        if effect.penalty:
            worth += LEADER_DRAWS / len(hands[neighbour])
        if effect.others_draw:
            worth += LEADER_DRAWS_TOO / self.fewest
        if follower == self.me:
            can_follow = of_suit or not asked or played in map(rank, plain)
            worth += PLAYS_ON if can_follow else -PLAYS_ON
            if len(hands) == 2:
                return worth
        elif not must_answer:
            worth += LEADER_IS_NEXT / len(hands[follower])
        for seat, hand in hands.items():
            if asked and seat != self.me and not (must_answer and seat == follower):
                stuck = self._lacks(seat, asked)
                if seat == follower:
                    stuck *= (1 - self.shares.get(played, 0)) ** len(hand)
                worth += stuck * (OTHER_IS_STUCK + LEADER_IS_STUCK / len(hand))
        return worth

    def _who_is_next(self, effect: Effect) -> tuple[Seat, Seat]:
        """The seat that this effect acts on, and the seat whose turn it is after that."""
        table, cousin = self.table, self.cousin
        if effect.reverses:
            table = table.after(Event("reverse"))
        neighbour = table.next_to(self.me)
        loses_turn = not (cousin.penalties_add_up or cousin.plays_after_penalty)
        if effect.skips or (effect.penalty and loses_turn):
            return neighbour, table.next_to(neighbour)
        return neighbour, self.me if effect.again else neighbour

    def _lacks(self, seat: Seat, asked: str) -> float:
        """The chance that a seat holds no card of this suit."""
        held = len(self.table.hands[seat])
        return (1 - self.shares.get(asked, 0)) ** min(held, self.maybe.get((seat, asked), held))
