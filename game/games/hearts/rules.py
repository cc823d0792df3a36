"""The rules of Hearts. A move is to `pass` three cards, to `play` one, or to `finish` the deal."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from ...engine import record
from ...engine.cards import Card, Hand
from ...engine.dice import shuffled
from ...engine.moves import Event, Move, TableView, after_all, read_move
from ...engine.protocol import Deal, IllegalActionError, Result, Rules, ranked
from ...engine.seats import Seat
from ...engine.setup import Setup
from . import bits
from .table import Table, in_order

HAND_SIZE = 13
PASS_SIZE = 3

Game = record.Game[Table, Move, Event, TableView[Table]]
Step = tuple[Table, tuple[Event, ...]]


def deal(setup: Setup) -> Deal:
    cards = shuffled(bits.DECK, setup.dice("deal"))
    return Deal({seat: in_order(cards[place::4]) for place, seat in enumerate(setup.order)})


def start(setup: Setup, deal: Deal) -> Step:
    deal.check(dict.fromkeys(setup.order, HAND_SIZE), bits.DECK)
    hands = [Event("deal", seat, deal.hands[seat], known_to=(seat,)) for seat in setup.order]
    step = _then((Table(setup), ()), *hands)
    return step if step[0].is_passing else _then(step, _first_lead(step[0]))


def playable(table: Table, seat: Seat) -> Hand:
    """The cards that this seat could play to the trick as it lies. It works on a view too."""
    hand = table.hands[seat]
    allowed = bits.playable(bits.set_of(hand), table.led, table.gone, table.breakers)
    return tuple(card for card in in_order(hand) if allowed >> bits.NUMBER[card] & 1)


def why_not(table: Table, seat: Seat, card: Card) -> str:
    """The rule that keeps a card in this seat's hand on its turn. Empty if it may be played."""
    if card in playable(table, seat):
        return ""
    if not table.trick:
        return "hearts-not-broken" if table.tricks else "two-of-clubs-leads"
    can_follow = bits.set_of(table.hands[seat]) & bits.SUIT_SETS[table.led]
    return "follow-suit" if can_follow else "no-points-on-first-trick"


def legal_actions(table: Table, seat: Seat) -> list[Move]:
    """The seat's moves. Each pass is listed once, sorted, but `apply` takes any order."""
    if seat != table.actor or table.is_played_out:
        return []
    if table.is_passing:
        choices = combinations(in_order(table.hands[seat]), PASS_SIZE)
        return [Move(seat, "pass", cards) for cards in choices]
    plays = [Move(seat, "play", (card,)) for card in playable(table, seat)]
    may_finish = seat in table.setup.people and not table.has_points_in_play
    return [*plays, Move(seat, "finish")] if may_finish else plays


def apply(table: Table, move: Move) -> Step:
    if table.is_passing and _is_a_pass(table, move):
        return _pass(table, move)
    if table.is_passing or move not in legal_actions(table, move.by):
        raise IllegalActionError(f"Not now: {move.written()}")
    if move.kind == "finish":
        return _end(_then((table, ()), Event("finish", move.by)))
    return _play(table, move)


def _then(step: Step, *events: Event) -> Step:
    table, earlier = step
    return after_all(table, events), earlier + events


def _is_a_pass(table: Table, move: Move) -> bool:
    held = set(move.what) & set(table.hands[table.actor])
    return move[:2] == (table.actor, "pass") and len(held) == len(move.what) == PASS_SIZE


def _pass(table: Table, move: Move) -> Step:
    laid = Event("pass", move.by, move.what, to=table.receiver(move.by), known_to=(move.by,))
    step = _then((table, ()), laid)
    if len(step[0].passed) < len(table.hands):
        return step
    for giver, cards in step[0].passed.items():
        to = table.receiver(giver)
        step = _then(step, Event("receive", giver, cards, to=to, known_to=(giver, to)))
    return _then(step, _first_lead(step[0]))


def _first_lead(table: Table) -> Event:
    return Event("lead", next(seat for seat, hand in table.hands.items() if "2C" in hand))


def _play(table: Table, move: Move) -> Step:
    step = _then((table, ()), Event("play", move.by, move.what))
    trick = step[0].trick
    if len(trick) < len(table.hands):
        return step
    cards = bits.set_of(trick)
    best = bits.DECK[bits.winning_card(cards, table.led)]
    taker = table.setup.circle_from(table.leader)[trick.index(best)]
    step = _then(step, Event("trick", taker, trick, number=bits.points(cards, table.jack)))
    return _end(step) if len(step[0].tricks) == HAND_SIZE else step


def _end(step: Step) -> Step:
    table = step[0]
    moon = [Event("moon", table.shooter)] if table.shooter else []
    step = _then(step, *moon, *(_reveal(table, seat) for seat in table.setup.order))
    ending = result(*step)
    return _then(step, *(Event("won", seat) for seat in ending.winners)) if ending else step


def _reveal(table: Table, seat: Seat) -> Event:
    passed = table.passed.get(seat, ())
    cards = [*table.hands[seat], *passed]
    for leader, trick in [*(done[:2] for done in table.tricks), (table.leader, table.trick)]:
        place = table.setup.circle_from(leader).index(seat)
        cards += trick[place : place + 1]
    dealt = in_order(tuple(card for card in cards if card not in table.received.get(seat, ())))
    return Event("reveal", seat, dealt, tuple(n for n, card in enumerate(dealt) if card in passed))


def result(table: Table, events: Sequence[Event]) -> Result | None:
    if not table.is_match_over:
        return None
    rows = (*table.setup.pad, table.pad_row)
    feats = {
        seat: {
            "moons": sum(row.marks[place] == "moon" for row in rows),
            "queens": sum(row.marks[place] == "queen" for row in rows),
            "clean": sum(row.points[place] <= 0 and not row.marks[place] for row in rows),
        }
        for place, seat in enumerate(table.setup.order)
    }
    return ranked(table.totals, lowest_wins=True)._replace(feats=feats)


def sequel(table: Table) -> Setup | None:
    if not table.is_played_out or table.is_match_over:
        return None
    return table.setup.after_deal(table.pad_row)


def cards(table: Table, events: Sequence[Event]) -> Iterator[Card]:
    on_their_way = () if table.received else table.passed.values()
    for pile in (*table.hands.values(), *on_their_way, table.trick):
        yield from filter(None, pile)
    for trick in table.tricks:
        yield from trick.cards


RULES = Rules(
    deal,
    start,
    apply,
    legal_actions,
    result,
    blank_view=lambda setup, eyes: TableView(eyes, Table(setup)),
    cards=cards,
    write_action=Move.written,
    read_action=read_move,
    keepers=lambda table: () if table.is_played_out else table.setup.people,
    plays_itself=lambda table: len(table.tricks) == HAND_SIZE - 1 and not table.is_played_out,
    sequel=sequel,
)
