"""Computes `holder_loses` for each variant: `python -m bench.luck`.

Under blind play, a game is a Markov chain over how many pairs each two seats share, who
holds the odd card, and whose turn it is. Only the deals are sampled.
"""

from collections import Counter, defaultdict
from itertools import combinations

from game.engine import record
from game.engine.rules import Setup
from game.engine.seats import SEATS
from game.engine.variants import VARIANTS

# shared[i] counts the pairs split between the two seats other than i.
Position = tuple[tuple[int, ...], int, int, int]  # shared, holder, turn, first holder


def holder_loses(variant: str, deals: int) -> float:
    starts = Counter(_start(Setup(f"luck {n}", variant, first=SEATS[n % 3])) for n in range(deals))
    mass = {position: count / deals for position, count in starts.items()}
    result = 0.0
    while sum(mass.values()) > 1e-9:
        after: dict[Position, float] = defaultdict(float)
        for (shared, holder, turn, first_holder), share in mass.items():
            sizes = [sum(shared) - shared[seat] + (seat == holder) for seat in range(3)]
            live = [seat % 3 for seat in range(turn, turn + 3) if sizes[seat % 3]]
            if len(live) == 1:
                result += share * (holder == first_holder)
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
                if cards:
                    after[now, held, (taker + 1) % 3, first_holder] += each * cards
        mass = after
    return result


def _start(setup: Setup) -> Position:
    hands = record.begin(setup).state.hands
    keys = [set(map(setup.ruleset.pair_key, hands[seat])) for seat in SEATS]
    shared = tuple(len(one & other) for one, other in combinations(keys, 2))[::-1]
    holder = next(i for i, seat in enumerate(SEATS) if setup.ruleset.odd in hands[seat])
    return shared, holder, SEATS.index(setup.first), holder


if __name__ == "__main__":
    for name, variant in VARIANTS.items():
        if variant.odd:
            print(f"{name}: {holder_loses(name, 60_000):.3f}")
