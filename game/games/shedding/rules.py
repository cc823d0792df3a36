"""The deal, the legal moves, what each one does, and the result."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ...engine import record
from ...engine.cards import Card
from ...engine.dice import shuffled
from ...engine.moves import Event, Move, TableView, read_move
from ...engine.protocol import Deal, IllegalActionError, Result, Rules, ranked
from ...engine.seats import Seat, circle_from
from ...engine.setup import Setup
from .cousins import FORGOTTEN_CALL, rank
from .feats import feats
from .house import cousin_of, settle
from .table import Table, empty_table

SLOW_DEAL = 500  # moves


class State(NamedTuple):
    setup: Setup
    table: Table
    tick: int = 0  # the moves so far

    @property
    def actor(self) -> Seat:
        return self.table.turn


Game = record.Game[State, Move, Event, TableView[Table]]


def hand_size(setup: Setup) -> int:
    cousin = cousin_of(setup)
    return cousin.each_of_two_gets if setup.seats == 2 else cousin.each_gets


def most_moves(setup: Setup) -> int:
    """Return the number of moves after which the fewest cards win.

    People can draw and play the same cards for ever, but a record has an end. And house rules can
    hand cards out so fast, or leave so few to finish on, that even good play would take hours.
    """
    cousin = cousin_of(setup)
    effects = [cousin.effect(rank(card)) for card in cousin.deck]
    handed_out = sum(one.penalty + one.others_draw * (setup.seats - 1) for one in effects)
    finishers = sum(map(cousin.may_finish, cousin.deck))
    is_brisk = handed_out <= len(cousin.deck) / 3 <= finishers
    return setup.listing.most_actions if is_brisk else SLOW_DEAL


def deal(setup: Setup) -> Deal:
    """Shuffle and deal. Shared links depend on every step here."""
    cousin, dice, size = cousin_of(setup), setup.dice("deal"), hand_size(setup)
    pack = iter(shuffled(cousin.deck, dice))
    hands = {seat: tuple(islice(pack, size)) for seat in setup.order}
    rest = list(pack)
    # House rules can make so many cards wild that no other is left.
    opening = next(filter(cousin.may_open, rest), rest[0])
    rest.remove(opening)
    # Without a second shuffle, a wild card that was passed over would be the first one drawn.
    return Deal({**hands, "discard": (opening,), "stock": shuffled(rest, dice)})


def start(setup: Setup, dealt: Deal) -> tuple[State, tuple[Event, ...]]:
    table, size = empty_table(setup), hand_size(setup)
    cousin, piles = table.cousin, dealt.hands
    stock = len(cousin.deck) - size * setup.seats - 1
    dealt.check({**dict.fromkeys(setup.order, size), "discard": 1, "stock": stock}, cousin.deck)
    if not cousin.may_open(piles["discard"][0]) and any(map(cousin.may_open, piles["stock"])):
        raise IllegalActionError("This card cannot open the discard pile.")
    referee = Referee(State(setup, table))
    referee.tell(Event("stock", cards=piles["stock"], known_to=()))
    for seat in setup.order:
        referee.tell(Event("deal", seat, piles[seat], known_to=(seat,)))
    referee.tell(Event("open", cards=piles["discard"]))
    effect = cousin.effect(rank(referee.table.top))
    if cousin.opening_acts and rank(referee.table.top) in cousin.effects and not effect.wishes:
        # It acts as if the dealer had played it, except that a reverse lets the dealer begin.
        dealer = setup.circle_from(setup.first)[-1]
        referee.let_top_card_act(setup.first if effect.reverses else dealer)
    else:
        referee.tell(Event("turn", setup.first))
    return State(setup, referee.table), tuple(referee.events)


def legal_actions(state: State, seat: Seat) -> Iterator[Move]:
    return _moves(state.table, seat, state.table.known_cards(seat))


def _moves(table: Table, seat: Seat, cards: Iterable[Card]) -> Iterator[Move]:
    """The legal moves, of which those that play a card are limited to these cards."""
    if table.winners or seat != table.turn:
        return
    if table.must_wish:
        yield from (Move(seat, "wish", (suit,)) for suit in table.cousin.suits)
        return
    hand = table.hands[seat]
    yield Move(seat, "draw" if table.can_draw and table.step == "start" else "keep")
    if len(hand) == 2 and table.cousin.call == "yourself" and not table.has_called:
        yield Move(seat, "call")
    for card in dict.fromkeys(cards):
        if card in hand and not table.objection(card):
            yield Move(seat, "play", (card,))


def forgettable(state: State, move: Move) -> list[Move]:
    """The call, if this move needs it."""
    moves = _moves(state.table, move.by, ()) if move.kind == "play" else ()
    return [one for one in moves if one.kind == "call"]


def apply(state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
    if move not in _moves(state.table, move.by, move.what):
        raise IllegalActionError(f"{move.written()[:40]!r} is not allowed now.")
    referee = Referee(state)
    match move.kind:
        case "play":
            referee.play(move.by, *move.what)
        case "wish":
            referee.wish(move.by, *move.what)
        case "draw":
            referee.draw(move.by)
        case "keep":
            referee.keep(move.by)
        case "call":
            referee.tell(Event("call", move.by))
    moves = state.tick + 1
    if moves >= SLOW_DEAL and moves == most_moves(state.setup) and not referee.table.winners:
        referee.finish()
    return State(state.setup, referee.table, moves), tuple(referee.events)


class Referee:
    """Carries out one move, and collects the events that follow from it."""

    def __init__(self, state: State) -> None:
        self.setup, self.table, self.tick = state
        self.cousin = self.table.cousin
        self.events: list[Event] = []

    def tell(self, event: Event) -> None:
        self.events.append(event)
        self.table = self.table.after(event)

    def play(self, seat: Seat, card: Card) -> None:
        left, penalty = len(self.table.hands[seat]) - 1, self.table.penalty
        if left == 1 and self.cousin.call == "automatic":
            self.tell(Event("call", seat))
        # The number is 1 for a card that is added to another of its rank in the same turn.
        self.tell(Event("play", seat, (card,), number=int(self.table.step == "adding")))
        if not left:
            # Where the cards left are scored, a last penalty card still counts.
            if self.cousin.points and (more := self.cousin.effect(rank(card)).penalty):
                self.take(self.table.next_to(seat), penalty + more)
            self.finish()
            return
        if left == 1 and self.cousin.call and not self.table.has_called:
            self.tell(Event("forgot", seat))
            self.take(seat, FORGOTTEN_CALL)
        if self.table.step == "adding":
            self.end_turn_unless_playable(seat)
        elif not self.table.must_wish:
            self.let_top_card_act(seat)

    def wish(self, seat: Seat, suit: str) -> None:
        self.tell(Event("wish", seat, suit=suit))
        if self.tick:  # whoever names the colour of the opening card then plays
            self.let_top_card_act(seat)

    def let_top_card_act(self, played_by: Seat) -> None:
        effect, penalty = self.cousin.effect(rank(self.table.top)), self.table.penalty
        if effect.reverses:
            self.tell(Event("reverse", played_by))
        if effect.others_draw:
            for seat in circle_from(played_by, self.table.order)[1:]:
                self.take(seat, effect.others_draw)
        following = self.table.next_to(played_by)
        if effect.skips:
            self.tell(Event("skip", following))
            self.end_turn(following)
        elif effect.again:
            self.tell(Event("again", played_by))
            self.tell(Event("turn", played_by))
        elif penalty and not self.cousin.penalties_add_up:
            self.take_penalty(following)
        else:
            self.tell(Event("turn", following, number=penalty))

    def take_penalty(self, seat: Seat) -> None:
        self.take(seat, self.table.penalty)
        if self.cousin.plays_after_penalty:
            self.tell(Event("may-play", seat))
            self.end_turn_unless_playable(seat)
        else:
            self.end_turn(seat)

    def draw(self, seat: Seat) -> None:
        if self.table.penalty:
            self.take_penalty(seat)
            return
        most = self.cousin.most_drawn
        if len(self.table.stock) < most and not self.depth_of_fit():
            self.reshuffle(seat)
        self.take(seat, min(self.depth_of_fit() or most, most, len(self.table.stock)), "draw")
        self.end_turn_unless_playable(seat)

    def keep(self, seat: Seat) -> None:
        if self.table.step == "start":
            self.tell(Event("pass", seat))
        if self.table.passes == self.setup.seats:
            self.finish()
        else:
            self.end_turn(seat)

    def end_turn_unless_playable(self, seat: Seat) -> None:
        """End a turn that has no card to play. To the others, that looks like keeping a card."""
        if not self.table.playable():
            self.end_turn(seat)

    def end_turn(self, seat: Seat) -> None:
        self.tell(Event("turn", self.table.next_to(seat)))

    def depth_of_fit(self) -> int:
        """How many cards must be drawn to reach one that fits, or 0 if the stock has none."""
        stock = enumerate(filter(None, self.table.stock), start=1)
        return next((depth for depth, card in stock if not self.table.mismatch(card)), 0)

    def take(self, seat: Seat, count: int, kind: str = "take") -> None:
        if count > len(self.table.stock):
            self.reshuffle(seat)
        if cards := self.table.stock[:count]:
            asked = self.table.asked_suit if kind == "draw" else ""
            self.tell(Event(kind, seat, cards, suit=asked, known_to=(seat,)))

    def reshuffle(self, seat: Seat) -> None:
        """Shuffle the discards, and put them under what is left of the stock."""
        if discards := self.table.discard[:-1]:
            cards = shuffled(discards, self.setup.dice(f"reshuffle {self.tick}"))
            self.tell(Event("reshuffle", seat, cards, known_to=()))

    def finish(self) -> None:
        hands = {seat: self.table.known_cards(seat) for seat in self.setup.order}
        winners = ranked({seat: len(hands[seat]) for seat in hands}, lowest_wins=True).winners
        left = [card for seat in hands if seat not in winners for card in hands[seat]]
        for seat, hand in hands.items():
            if hand:
                self.tell(Event("show", seat, hand))
        for seat in winners:
            self.tell(Event("won", seat, number=sum(map(self.cousin.points_of, left))))


def sequel(state: State) -> Setup | None:
    setup, table, _ = state
    if not table.winners or max(table.scores.values()) >= table.cousin.goal:
        return None
    return setup.after_deal(table.pad_row(setup))._replace(first=setup.after(setup.first))


def result(state: State, events: Sequence[Event]) -> Result | None:
    """The result, if there is one. A single deal is placed by the cards that are left."""
    table = state.table
    if not table.winners or sequel(state):
        return None
    done = feats(state.setup, events)
    if table.cousin.goal:
        return ranked(table.scores)._replace(feats=done)
    by_cards = ranked({seat: len(hand) for seat, hand in table.hands.items()}, lowest_wins=True)
    scores = table.scores if table.cousin.points else by_cards.scores
    return by_cards._replace(scores=scores, feats=done)


def cards(state: State, events: Sequence[Event]) -> Iterator[Card]:
    table = state.table
    piles = (*table.hands.values(), table.stock, table.discard)
    return (card for pile in piles for card in pile if card)


RULES = Rules(
    deal=deal,
    start=start,
    apply=apply,
    legal_actions=legal_actions,
    result=result,
    blank_view=lambda setup, eyes: TableView(eyes, empty_table(setup)),
    cards=cards,
    write_action=Move.written,
    read_action=read_move,
    keepers=lambda state: state.setup.people,
    forgettable=forgettable,
    sequel=sequel,
    settle_house=settle,
)
