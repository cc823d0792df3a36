"""The exact chance that each card is Peter, from your view alone. docs/coach.md has the reasoning.

A token is a card that you follow by eye. Tokens that you cannot tell apart form a group.
A world says how many pairs link each two groups, and which group holds Peter.
"""

from collections import Counter, defaultdict
from itertools import count
from math import comb
from typing import NamedTuple

from ..engine.events import Drew, Paired, Shuffled
from ..engine.rules import Setup
from ..engine.seats import SEATS, Seat
from ..engine.view import View, less_slot, view_of

Group = tuple[Seat, int]  # a hand, and in it one token or one of the two crowds:
UNMOVED, RESTING = -1, -2  # there since the deal or shuffle; moved, and never picked since
NOBODY: Group = ("", 0)  # Peter's partner
UNSEEN, SPENT = "", "-"  # a pair that you never held; one that you did, and never see again
Link = tuple[Group, Group, str]  # the lower group, the higher, and the pair's key
Worlds = dict[tuple[Link, ...], float]


class Step(NamedTuple):
    """Two tokens make a pair, one moves to `hand`, or none: `hand` is shuffled."""

    tokens: tuple[int, ...]
    hand: Seat
    key: str = UNSEEN


def serves(setup: Setup) -> bool:
    return setup.players == 1 and setup.ruleset.has_single_partners


def odds(setup: Setup, view: View, seat: Seat) -> tuple[float, ...]:
    """For each slot of an opponent's hand."""
    moves = (i for i, event in enumerate(view.events) if isinstance(event, Drew | Shuffled))
    opening = view_of(view.events[: next(moves, None)], view.eyes)
    steps, group, hands = _trace(setup, opening, view)
    worlds = _opening_worlds(setup, opening)
    seen = {_peters_key(setup)}
    for index, step in enumerate(steps):
        name = step.key if step.key in seen else UNSEEN
        seen.add(step.key)
        match step.tokens:
            case [one, other]:
                worlds = _lay(worlds, _link(group[one], group[other], name))
            case [token]:
                worlds = _move(worlds, group[token], name, step, later=steps[index + 1 :])
                group[token] = step.hand, token
            case _:
                worlds = _mix(worlds, step.hand)
    weight: dict[Group, float] = defaultdict(float)
    for world, share in worlds.items():
        weight[world[0][1]] += share  # Peter's link sorts first
    groups = [group[token] for token in hands[seat]]
    return tuple(weight[one] / sum(weight.values()) / groups.count(one) for one in groups)


def _trace(
    setup: Setup, opening: View, view: View
) -> tuple[list[Step], dict[int, Group], dict[Seat, list[int]]]:
    """Follow the tokens. A pair counts as laid at the last shuffle, so its moves drop out."""
    numbers, group = count(), dict[int, Group]()

    def fresh(seat: Seat, size: int) -> list[int]:
        tokens = [next(numbers) for _ in range(size)]
        group.update(dict.fromkeys(tokens, (seat, UNMOVED)))
        return tokens

    hands = {seat: fresh(seat, len(hand)) for seat, hand in opening.hands.items()}
    steps: list[Step] = []
    moves: list[Step] = []
    for event in view.events[len(opening.events) :]:
        match event:
            case Drew(by, giver, slot, card):
                hands[by].append(hands[giver].pop(slot))
                moves.append(Step((hands[by][-1],), by, setup.ruleset.pair_key(card or UNSEEN)))
            case Paired(by, cards, int(slot)):
                pair = hands[by].pop(), hands[by].pop(slot)
                moves = [move for move in moves if move.tokens[0] not in pair]
                steps.append(Step(pair, by, setup.ruleset.pair_key(cards[0])))
            case Shuffled(by):
                hands[by] = fresh(by, len(hands[by]))
                steps, moves = [*steps, *moves, Step((), by)], []
    return steps + moves, group, hands


def _opening_worlds(setup: Setup, opening: View) -> Worlds:
    """Once Peter's seat is assumed, the hand sizes fix how many pairs link each two hands."""
    you, right, left = ((seat, UNMOVED) for seat in SEATS)
    worlds: Worlds = {}
    for holder in SEATS[:1] if setup.ruleset.odd in opening.hands["you"] else SEATS[1:]:
        yours, rights, lefts = (len(opening.hands[seat]) - (seat == holder) for seat in SEATS)
        theirs = (rights + lefts - yours) // 2
        pairs = {(left, right): theirs, (left, you): lefts - theirs, (right, you): rights - theirs}
        if min(pairs.values()) >= 0:
            links = [(*ends, UNSEEN) for ends in Counter(pairs).elements()]
            world = ((NOBODY, (holder, UNMOVED), _peters_key(setup)), *links)
            worlds[world] = comb(yours, pairs[left, you]) / setup.hand_sizes[holder]
    return worlds


def _lay(worlds: Worlds, link: Link) -> Worlds:
    return {_less(w, link): weight * w.count(link) for w, weight in worlds.items() if link in w}


def _move(worlds: Worlds, source: Group, name: str, step: Step, later: list[Step]) -> Worlds:
    """The token made no pair, so it is Peter or its partner is in the third hand."""
    picked_again = any(step.tokens[0] in other.tokens for other in later)
    new_name = step.key if any(step.key == other.key for other in later) else SPENT
    moved: dict[Link, Link] = {}
    for link in set().union(*worlds):
        partner = link[1] if link[0] == source else link[0]
        if source in link and partner[0] != step.hand and (not step.key or link[2] == name):
            target = step.tokens[0] if picked_again or partner == NOBODY else RESTING
            moved[link] = _link((step.hand, target), partner, new_name if step.key else link[2])
    after: Worlds = defaultdict(float)
    for world, weight in worlds.items():
        for link in sorted(moved.keys() & world):
            after[tuple(sorted((*_less(world, link), moved[link])))] += weight * world.count(link)
    return after


def _mix(worlds: Worlds, seat: Seat) -> Worlds:
    def end(group: Group) -> Group:
        return (seat, UNMOVED) if group[0] == seat else group

    mixed = {link: _link(end(link[0]), end(link[1]), link[2]) for link in set().union(*worlds)}
    after: Worlds = defaultdict(float)
    for world, weight in worlds.items():
        after[tuple(sorted(map(mixed.__getitem__, world)))] += weight
    return after


def _peters_key(setup: Setup) -> str:
    return setup.ruleset.pair_key(setup.ruleset.odd or UNSEEN)


def _link(one: Group, other: Group, name: str) -> Link:
    return min(one, other), max(one, other), name


def _less(world: tuple[Link, ...], link: Link) -> tuple[Link, ...]:
    return less_slot(world, world.index(link))
