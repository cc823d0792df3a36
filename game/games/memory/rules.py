"""Turn up two cards. A pair is yours and you play again; otherwise the turn passes."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from ...engine.cards import Card, Hand, picture
from ...engine.dice import shuffled
from ...engine.moves import Event, Move, TableView, after_all, read_move
from ...engine.protocol import Deal, IllegalActionError, Result, Rules, ranked
from ...engine.seats import Seat
from ...engine.setup import Setup
from .decks import Pair, on_offer, pairs_of, size_of, teaches
from .together import TOGETHER, steps_in

GRID = "grid"
LARGEST_FOR_SMALL_CHILDREN = 12


class Table(NamedTuple):
    """What everyone has seen. A card is known by its slot, counted in reading order from 0."""

    slots: tuple[int, ...] = ()  # of the cards that are left
    up: int | None = None  # the first card of this turn
    seen: Mapping[int, Card] = {}  # every card that was ever up; the latest comes last
    found: tuple[Event, ...] = ()  # the `pair` events
    turns: int = 0

    def after(self, event: Event) -> "Table":
        match event:
            case Event("deal", number=cards):
                return Table(tuple(range(cards)))
            case Event("flip", cards=(str(card),), slots=(slot,)):
                seen = dict(self.seen)
                seen.pop(slot, None)
                return self._replace(up=slot, seen=seen | {slot: card})
            case Event("miss"):
                return self._replace(up=None, turns=self.turns + 1)
            case Event("pair"):
                left = tuple(slot for slot in self.slots if slot not in event.slots)
                return Table(left, None, self.seen, (*self.found, event), self.turns + 1)
            case Event("cream", cards=cards_left, slots=slots):
                shown = {slot: str(card) for slot, card in zip(slots, cards_left, strict=True)}
                return self._replace(slots=(), seen={**self.seen, **shown})
        return self

    def score(self, seat: Seat) -> int:
        return sum(pair.by == seat for pair in self.found)


class State(NamedTuple):
    setup: Setup
    grid: Hand
    actor: Seat
    table: Table = Table()
    tick: int = 0


def belong_together(one: Card, other: Card) -> bool:
    """Whether two cards make a pair.

    >>> belong_together("3-numeral", "3-dots"), belong_together("7C", "7S")
    (True, False)
    """
    return picture(one) == picture(other)


def steps_left(setup: Setup, table: Table) -> int | None:
    """The misses that it takes for Peter to get the cream, or None if he does not play."""
    steps = steps_in(setup)
    return steps and steps - (table.turns - len(table.found))


def deal(setup: Setup) -> Deal:
    """Choose the pairs and shuffle them. Shared links depend on every step here."""
    pairs = shuffled(on_offer(setup), setup.dice("pairs"))[: size_of(setup)]
    return Deal({GRID: shuffled((card for pair in pairs for card in pair), setup.dice("deal"))})


def start(setup: Setup, deal: Deal) -> tuple[State, tuple[Event, ...]]:
    grid = deal.hands.get(GRID, ())
    whole_pairs = [card for pair in on_offer(setup) if pair[0] in grid for card in pair]
    deal.check({GRID: 2 * size_of(setup)}, whole_pairs)
    dealt = Event("deal", number=len(grid))
    return State(setup, grid, setup.first, Table().after(dealt)), (dealt,)


def legal_actions(state: State, seat: Seat) -> list[Move]:
    slots = state.table.slots if seat == state.actor else ()
    return [flip(seat, slot) for slot in slots if slot != state.table.up]


def flip(seat: Seat, slot: int) -> Move:
    return Move(seat, "flip", (str(slot),))


def apply(state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
    by, first = state.actor, state.table.up
    slot = next((slot for slot in state.table.slots if (str(slot),) == move.what), None)
    if slot is None or slot == first or move != flip(by, slot):
        raise IllegalActionError(f"{move.written()[:40]!r} is not possible now.")
    events = [Event("flip", by, (state.grid[slot],), (slot,))]
    if first is not None and belong_together(state.grid[first], state.grid[slot]):
        events.append(Event("pair", by, (state.grid[first], state.grid[slot]), (first, slot)))
    elif first is not None:
        events.append(Event("miss", by, slots=(first, slot)))
    actor = state.setup.after(by) if events[-1].kind == "miss" else by
    table = after_all(state.table, events)
    if steps_left(state.setup, table) == 0:
        events.append(Event("cream", by, tuple(state.grid[n] for n in table.slots), table.slots))
        table = table.after(events[-1])
    if not table.slots:
        events += [Event("won", seat) for seat in _ranking(state.setup, table).winners]
    return State(state.setup, state.grid, actor, table, state.tick + 1), tuple(events)


def result(state: State, events: Sequence[Event]) -> Result | None:
    setup, table = state.setup, state.table
    if table.slots:
        return None
    texts = dict(zip(pairs_of(setup), setup.own_deck, strict=False))
    hard = hard_pairs(setup, events)
    missed = [list(texts.get(pair, pair)) for pair in hard]
    facts = {"turns": table.turns, "missed": missed, "practice": bool(setup.practice)}
    if teaches(setup):  # as text, so that the journal keeps it for the report
        facts["misses"] = " ".join(f"{one}:{count}" for (one, _), count in hard.items())
    ranking, size = _ranking(setup, table), size_of(setup)
    # With no opponent, every game is won, so there it takes few turns.
    has_opponent = setup.seats > 1 or TOGETHER in setup.house
    went_well = "you" in ranking.winners and (has_opponent or table.turns <= 2.5 * size)
    can_grow = size < min(len(pairs_of(setup)), LARGEST_FOR_SMALL_CHILDREN)
    return ranking._replace(
        effort=0 if has_opponent else table.turns,
        facts=facts,
        feats={seat: {"run": longest_run(seat, events)} for seat in setup.order},
        next_size=size + 1 if went_well and can_grow else 0,
    )


def longest_run(seat: Seat, events: Iterable[Event]) -> int:
    """The most pairs that the seat found in a row."""
    turns = (event.kind for event in events if event.by == seat and event.kind in ("pair", "miss"))
    return max((len(list(run)) for kind, run in groupby(turns) if kind == "pair"), default=0)


def hard_pairs(setup: Setup, events: Iterable[Event]) -> dict[Pair, int]:
    """How often a person missed each pair although they had seen the partner. Hardest first.

    Only a turn's first card counts: nobody can be blamed for what the second turns out to be.
    """
    pair_of = {card: pair for pair in pairs_of(setup) for card in pair}
    seen: dict[int, Pair] = {}
    misses: Counter[Pair] = Counter()
    for event in events:
        match event:
            case Event("flip", cards=(str(card),), slots=(slot,)):
                seen[slot] = pair_of[card]
            case Event("miss", by, slots=(first, _)) if by in setup.people:
                if any(seen[slot] == seen[first] for slot in seen if slot != first):
                    misses[seen[first]] += 1
    return dict(misses.most_common())


def cards(state: State, events: Sequence[Event]) -> list[Card]:
    taken = [card for pair in state.table.found for card in pair.cards if card]
    gone = {slot for pair in state.table.found for slot in pair.slots}
    return [card for slot, card in enumerate(state.grid) if slot not in gone] + taken


def _ranking(setup: Setup, table: Table) -> Result:
    scores = {seat: table.score(seat) for seat in setup.order}
    if TOGETHER not in setup.house:
        return ranked(scores)
    return Result(setup.order if steps_left(setup, table) else (), dict.fromkeys(scores, 1), scores)


RULES = Rules(
    deal=deal,
    start=start,
    apply=apply,
    legal_actions=legal_actions,
    result=result,
    blank_view=lambda setup, eyes: TableView(eyes, Table()),
    cards=cards,
    write_action=Move.written,
    read_action=read_move,
)
