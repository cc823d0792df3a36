"""What the box needs besides `game.engine.rules`: the deal, the result and actions as text."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from ...engine import record, rules
from ...engine.cards import Card, without
from ...engine.dice import below, shuffled
from ...engine.events import Dealt, Drew, Event, Paired, WentOut
from ...engine.protocol import Deal, IllegalActionError, Result, Rules
from ...engine.rules import Action, Arrange, Bait, Draw, HandOn, Lay, Mix, Shuffle, State
from ...engine.seats import Seat
from ...engine.setup import Setup
from ...engine.variants import LEVELS, ruleset
from ...engine.view import View

Game = record.Game[State, Action, Event, View]

ACTION = re.compile(r"\S+ (lay \S+ \S+|[a-z-]+( [0-9]{1,2})*)")


def deal(setup: Setup) -> Deal:
    """Shuffle and deal. Shared links and the puzzles depend on every step here."""
    dice = setup.dice("deal")
    variant, sizes, order = ruleset(setup), rules.hand_sizes(setup), setup.order
    cards = shuffled(variant.deck, dice)
    if variant.odd and setup.players == 1:
        to_you = dice.random() < LEVELS[setup.level].odd_to_you_at(setup.seats)
        owner = 0 if to_you else 1 + below(setup.seats - 1, dice)
        place = sum(sizes[seat] for seat in order[:owner]) + below(sizes[order[owner]], dice)
        others = without(cards, variant.odd)
        cards = (*others[:place], variant.odd, *others[place:])
    stack = iter(cards)
    return Deal({seat: tuple(islice(stack, sizes[seat])) for seat in order}, next(stack, None))


def result(state: State, events: Sequence[Event]) -> Result | None:
    """The result: all but the loser win, placed as they went out, and scored by their pairs."""
    if not (loser := state.loser):
        return None
    out = [event.by for event in events if isinstance(event, WentOut)]
    pairs = [event.by for event in events if isinstance(event, Paired)]
    return Result(
        winners=without(state.setup.order, loser),
        places={seat: place for place, seat in enumerate([*out, loser], start=1)},
        scores={seat: pairs.count(seat) for seat in state.setup.order},
        facts={"loser": loser, "draws": len(state.drawers)},
        feats=_feats(events, loser, state.hands[loser][0]),
    )


def _feats(events: Sequence[Event], loser: Seat, odd: Card) -> dict[Seat, dict[str, int]]:
    """Who never held the losing card, and who lost it to the last draw from their hand."""
    hands = next(event.hands for event in events if isinstance(event, Dealt))
    draws = [event for event in events if isinstance(event, Drew)]
    takers = {draw.by for draw in draws if draw.card == odd}
    feats = {
        seat: {} if odd in hands[seat] or seat in takers else {"never-held": 1} for seat in hands
    }
    for giver, card in {draw.giver: draw.card for draw in draws}.items():
        if card == odd and giver != loser:
            feats[giver]["passed-at-last"] = 1
    return feats


def cards(state: State, events: Sequence[Event]) -> Iterator[Card]:
    yield from (card for hand in state.hands.values() for card in hand)
    yield from (card for event in events if isinstance(event, Paired) for card in event.cards)
    yield from filter(None, [state.aside])


def write_action(action: Action) -> str:
    match action:
        case Draw(_, slot) | Bait(_, slot):
            what: Sequence[object] = (slot,)
        case Shuffle(_, what) | Arrange(_, what) | Mix(_, what) | Lay(_, what):
            pass
        case HandOn():
            what = ()
    return " ".join((action.by, action.kind, *map(str, what)))


def read_action(line: str) -> Action:
    match line.split() if ACTION.fullmatch(line) else []:
        case [by, "draw", slot]:
            return Draw(by, int(slot))
        case [by, "shuffle", *order]:
            return Shuffle(by, tuple(map(int, order)))
        case [by, "hand-on"]:
            return HandOn(by)
        case [by, "lay", one, other]:
            return Lay(by, (one, other))
        case [by, "arrange", *order]:
            return Arrange(by, tuple(map(int, order)))
        case [by, "mix", *order]:
            return Mix(by, tuple(map(int, order)))
        case [by, "bait", slot]:
            return Bait(by, int(slot))
    raise IllegalActionError(f"There is no action {line[:40]!r}.")


RULES = Rules(
    deal=deal,
    start=rules.start,
    apply=rules.apply,
    legal_actions=rules.legal_actions,
    result=result,
    blank_view=lambda setup, eyes: View(eyes, dict.fromkeys(setup.order, ())),
    cards=cards,
    keepers=lambda state: state.live_people,
    is_blind=lambda action: isinstance(action, Draw),
    write_action=write_action,
    read_action=read_action,
)
