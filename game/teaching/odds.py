"""The exact chance that each card is Peter, from your view alone. docs/coach.md has the reasoning.

A token is a card that you follow by eye. Tokens that you cannot tell apart form a group.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, count
from math import comb, inf
from typing import NamedTuple

from ..engine.events import Drew, Event, Paired, Shuffled
from ..engine.rules import Setup, hand_sizes
from ..engine.seats import ORDERS, Seat
from ..engine.variants import ruleset
from ..engine.view import View, view_of
from . import eye
from .budget import Budget, LostTrackError
from .worlds import NOBODY, Group, Link, Worlds, link

MOST_SEATS = 3  # with more, the hand sizes no longer tell how many pairs link each two hands
LIMIT = 12_000  # steps for one answer
ROUNDING = 1e-9  # odds that differ by less are equal
STEPS_PER_EVENT = 6  # what it costs to read an event, however few the worlds are

# A group is a hand, and in it one token or one of these two crowds:
UNMOVED, RESTING = -1, -2  # there since the deal or shuffle; moved, and never picked since
UNSEEN, SPENT = "", "-"  # a pair that you never held; one that you did, and never see again


class Step(NamedTuple):
    """Two tokens make a pair, one moves to `hand`, or none: `hand` is shuffled."""

    tokens: tuple[int, ...]
    hand: Seat
    key: str = UNSEEN


def serves(setup: Setup) -> bool:
    is_alone = setup.players == 1 and setup.device == "pass"
    return is_alone and setup.seats <= MOST_SEATS and ruleset(setup).has_single_partners


def odds(setup: Setup, view: View, seat: Seat) -> tuple[float, ...]:
    """The chance that each slot of an opponent's hand is Peter, however long that takes."""
    if setup.seats > MOST_SEATS:
        raise ValueError(f"The coach knows the odds at up to {MOST_SEATS} seats.")
    return odds_after(setup, (*view.events, *_pairs_to_find(setup, view)), seat, Budget(inf))


def within_limit(setup: Setup, view: View, seat: Seat) -> tuple[float, ...] | None:
    """The `odds`, or None if the coach has lost track or does not serve this game."""
    if not serves(setup):
        return None
    if place := eye.follow(setup, view):
        return eye.risks_at(place, seat, len(view.hands[seat]))
    try:
        return odds_after(setup, (*view.events, *_pairs_to_find(setup, view)), seat, Budget(LIMIT))
    except LostTrackError:
        return None


def odds_after(
    setup: Setup, seen: Sequence[Event], seat: Seat, budget: Budget
) -> tuple[float, ...]:
    """The odds after the events as you saw them, with all pairs laid. Raises LostTrackError."""
    budget.spend(STEPS_PER_EVENT * len(seen))
    moves = (i for i, event in enumerate(seen) if isinstance(event, Drew | Shuffled))
    opening = view_of(seen[: next(moves, None)], ("you",))
    steps, group, hands = _trace(setup, opening, seen[len(opening.events) :])
    last_use = {one: i for i, step in enumerate(steps) for one in (*step.tokens, step.key)}
    worlds = Worlds(_opening_worlds(setup, opening), budget)
    named = {_peters_key(setup)}
    for index, step in enumerate(steps):
        name = step.key if step.key in named else UNSEEN
        named.add(step.key)
        match step.tokens:
            case [one, other]:
                worlds.remove(link(group[one], group[other], name))
            case [token]:
                rests, spent = last_use[token] == index, last_use[step.key] == index
                worlds.change_one(partial(_moved, step, group[token], name, rests, spent))
                group[token] = step.hand, token
            case _:
                worlds.change_all(partial(_mixed, step.hand))
    chances, groups = worlds.peters_chances(), [group[token] for token in hands[seat]]
    return tuple(chances.get(one, 0) / groups.count(one) for one in groups)


def _pairs_to_find(setup: Setup, view: View) -> Iterator[Paired]:
    """The events that would lay the pairs which you hold and have yet to find."""
    has_drawn, key = any(isinstance(event, Drew) for event in view.events), ruleset(setup).pair_key
    for (slot, one), (_, other) in combinations(enumerate(view.hands["you"]), 2):
        if one and other and key(one) == key(other):
            yield Paired("you", (one, other), slot if has_drawn else None)


def _trace(
    setup: Setup, opening: View, events: Sequence[Event]
) -> tuple[list[Step], dict[int, Group], dict[Seat, list[int]]]:
    """Follow the tokens. A pair counts as laid at the last shuffle, so its moves drop out."""
    numbers, group, key = count(), dict[int, Group](), ruleset(setup).pair_key

    def fresh(seat: Seat, size: int) -> list[int]:
        tokens = [next(numbers) for _ in range(size)]
        group.update(dict.fromkeys(tokens, (seat, UNMOVED)))
        return tokens

    hands = {seat: fresh(seat, len(hand)) for seat, hand in opening.hands.items()}
    steps: list[Step] = []
    moves: list[Step] = []
    for event in events:
        match event:
            case Drew(by, giver, slot, card):
                hands[by].append(hands[giver].pop(slot))
                moves.append(Step((hands[by][-1],), by, key(card or UNSEEN)))
            case Paired(by, cards, int(slot)):
                pair = hands[by].pop(), hands[by].pop(slot)
                moves = [move for move in moves if move.tokens[0] not in pair]
                steps.append(Step(pair, by, key(cards[0])))
            case Shuffled(by):
                hands[by] = fresh(by, len(hands[by]))
                steps += [*moves, Step((), by)]
                moves = []
    return steps + moves, group, hands


def _opening_worlds(setup: Setup, opening: View) -> Iterator[tuple[list[Link], float]]:
    """Each world and its weight. Given Peter's seat, hand sizes fix the links between hands."""
    you, right, left = ((seat, UNMOVED) for seat in ORDERS[3])
    sizes = Counter({seat: len(hand) for seat, hand in opening.hands.items()})  # 0 for no seat
    for owner in ("you",) if ruleset(setup).odd in opening.hands["you"] else setup.order[1:]:
        yours, rights, lefts = (sizes[seat] - (seat == owner) for seat in ORDERS[3])
        theirs = (rights + lefts - yours) // 2
        pairs = {(left, right): theirs, (left, you): lefts - theirs, (right, you): rights - theirs}
        if min(pairs.values()) >= 0:
            links = [link(*ends, UNSEEN) for ends in Counter(pairs).elements()]
            peters = link(NOBODY, (owner, UNMOVED), _peters_key(setup))
            yield [peters, *links], comb(yours, pairs[left, you]) / hand_sizes(setup)[owner]


def _moved(
    step: Step, source: Group, name: str, rests: bool, spent: bool, old: Link
) -> Link | None:
    """A link after its token moved and made no pair, or None if it cannot be the token's."""
    partner = old[1] if old[0] == source else old[0]
    if source not in old or partner[0] == step.hand or (step.key and old[2] != name):
        return None
    target = RESTING if rests and partner != NOBODY else step.tokens[0]
    new_name = SPENT if spent else step.key
    return link((step.hand, target), partner, new_name if step.key else old[2])


def _mixed(seat: Seat, old: Link) -> Link:
    one, other, name = old
    crowd = seat, UNMOVED
    return link(crowd if one[0] == seat else one, crowd if other[0] == seat else other, name)


def _peters_key(setup: Setup) -> str:
    return ruleset(setup).pair_key(ruleset(setup).odd or UNSEEN)
