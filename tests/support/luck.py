"""How often blind play leaves the odd card with the seat that it was dealt to."""

from collections import Counter, defaultdict
from itertools import combinations
from random import Random

from game.engine import record
from game.engine.rules import Setup
from game.engine.seats import ORDERS
from game.engine.variants import ruleset
from game.games.peter.rules import deal
from tests.support.games import SEATS

# shared[i] counts the pairs split between the two seats other than i.
Position = tuple[tuple[int, ...], int, int, int]  # shared, holder, turn, first holder


def holder_loses(variant: str, deals: int) -> float:
    """At three seats, where only the deals need be sampled.

    A game is a Markov chain over how many pairs each two seats share, who holds the odd
    card, and whose turn it is.
    """
    starts = Counter(_start(Setup(f"luck {n}", variant, first=SEATS[n % 3])) for n in range(deals))
    mass = {position: count / deals for position, count in starts.items()}
    result = 0.0
    while sum(mass.values()) > 1e-5:
        after: dict[Position, float] = defaultdict(float)
        for (shared, holder, turn, first_holder), share in mass.items():
            sizes = [sum(shared) - shared[seat] + (seat == holder) for seat in range(3)]
            live = [seat % 3 for seat in range(turn, turn + 3) if sizes[seat % 3]]
            if len(live) == 1:
                result += share if holder == first_holder else 0
                continue
            taker, giver = live[0], live[-1]
            third, each = 3 - taker - giver, share / sizes[giver]
            paired = tuple(n - (i == third) for i, n in enumerate(shared))
            passed = tuple(n - (i == taker) + (i == giver) for i, n in enumerate(shared))
            for cards, now, held in (
                (shared[third], paired, holder),
                (shared[taker], passed, holder),
                (holder == giver, shared, taker),
            ):
                if cards and share > 1e-9:
                    after[now, held, (taker + 1) % 3, first_holder] += each * cards
        mass = after
    return result


def _start(setup: Setup) -> Position:
    hands = record.begin(setup).state.hands
    keys = [set(map(ruleset(setup).pair_key, hands[seat])) for seat in SEATS]
    shared = tuple(len(one & other) for one, other in combinations(keys, 2))[::-1]
    holder = next(i for i, seat in enumerate(SEATS) if ruleset(setup).odd in hands[seat])
    return shared, holder, SEATS.index(setup.first), holder


def simulated_holder_loses(variant: str, seats: int, deals: int) -> float:
    """At any table. With more seats the chain has too many positions, so games are played."""
    dice, order = Random(f"luck {seats}"), ORDERS[seats]
    setups = (
        Setup(f"luck {n}", variant, first=order[n % seats], seats=seats) for n in range(deals)
    )
    return sum(_does_holder_lose(setup, dice) for setup in setups) / deals


def _does_holder_lose(setup: Setup, dice: Random) -> bool:
    """Slots mean nothing to a blind player, so a hand is only the keys that lack a partner."""
    dealt, variant = deal(setup).hands, ruleset(setup)
    circle = []
    for seat in setup.circle_from(setup.first):
        keys = Counter(map(variant.pair_key, dealt[seat]))
        circle.append([key for key, count in keys.items() if count % 2])
        if variant.odd in dealt[seat]:
            holder = circle[-1]
    while len(circle := [hand for hand in circle if hand]) > 1:
        taker, giver = circle[0], circle[-1]
        key = giver.pop(int(dice.random() * len(giver)))
        (taker.remove if key in taker else taker.append)(key)
        circle.append(circle.pop(0))
    return bool(holder)
