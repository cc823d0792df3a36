"""Finds the puzzles in blind games: `python -m bench.mine_puzzles` prints puzzle_list.py.

Millions of games are needed, so they are played here without the rules' checks and events.
The tests play each puzzle through the real rules, and prove its answer.
"""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, groupby, pairwise
from random import Random
from string import ascii_lowercase, digits
from textwrap import fill

from game.engine.cards import PETER, Card, Hand, picture
from game.engine.variants import VARIANTS
from game.games.peter.puzzles import KINDS, Stretch, setup_of
from game.games.peter.rules import deal
from tests.support.games import SEATS

Table = tuple[Hand, ...]  # the hands of you, right and left
YOU, RIGHT, LEFT = range(3)
MOST_DRAWS = 9
MOST_CARDS = {"pass": 5, "shift": 6, "round": 6, "lonely": 6, "detective": 6}  # in a hand
# How many are wanted with 0, 1 and 2 cards behind Peter. Nine draws cannot put more there.
WANTED = {
    "pass": (220, 380, 0),
    "shift": (220, 380, 0),
    "round": (160, 140, 300),
    "lonely": (200, 180, 220),
    "detective": (220, 240, 140),
}
DECK = VARIANTS["animals"].deck
PARTNER = {a: b for a in DECK for b in DECK if a != b and picture(a) == picture(b)}
BASE_36 = digits + ascii_lowercase


def tables(game: int) -> Iterator[tuple[int, Table]]:
    """Yield whose turn it is and the hands, before each draw, while all three hold cards."""
    setup, dice = setup_of(game), Random(game)
    dealt = deal(setup).hands
    hands = [tuple(c for c in dealt[seat] if PARTNER.get(c) not in dealt[seat]) for seat in SEATS]
    turn = SEATS.index(setup.first)
    while all(hands):
        yield turn, tuple(hands)
        backs, held = hands[turn - 1], hands[turn]
        slot = int(dice.random() * len(backs))
        hands[turn - 1] = backs[:slot] + backs[slot + 1 :]
        if (partner := PARTNER.get(backs[slot])) in held:
            hands[turn] = tuple(card for card in held if card != partner)
        else:
            hands[turn] = (*held, backs[slot])
        turn = (turn + 1) % 3


def followed_kind(shown: Sequence[Table]) -> str | None:
    """Return the kind of a stretch in which Peter passes through your hand."""
    holders = [next(seat for seat in range(3) if PETER in table[seat]) for table in shown]
    route = [seat for seat, _ in groupby(holders)]
    pairs = (sum(map(len, shown[0])) - sum(map(len, shown[-1]))) // 2
    if route == [LEFT, YOU, RIGHT, LEFT]:
        is_long = len(shown) > MOST_DRAWS and len(shown[-1][LEFT]) > 3
        return "round" if is_long and pairs else None
    if route != [YOU, RIGHT, LEFT]:
        return None
    if not pairs:
        return "pass" if len(shown) <= 6 else None
    for before, after in pairwise(shown[holders.index(LEFT) :]):
        left_drew = before[YOU] == after[YOU]
        if left_drew and after[LEFT].index(PETER) < before[LEFT].index(PETER):
            return "shift"
    return None


def inferred_kind(shown: Sequence[Table]) -> str | None:
    """Return the kind of a stretch in which you never see Peter."""
    met: set[Card] = {c for table in shown for hand in table if PETER in hand for c in hand}
    seen = {card for table in shown for card in table[YOU]}
    strangers = [card for hand in shown[-1] for card in hand if card not in met]
    if not strangers:
        return "lonely"
    return "detective" if all({card, PARTNER[card]} <= seen for card in strangers) else None


def candidates(game: int, follows: bool) -> Iterator[tuple[str, Stretch, Sequence[Table]]]:
    history: list[Table] = []
    for end, (turn, table) in enumerate(tables(game)):
        history.append(table)
        if turn != YOU or PETER not in table[LEFT] or len(table[LEFT]) < 3:
            continue
        is_solved = False
        for draws in range(2, min(end, MOST_DRAWS) + 1):
            shown = history[end - draws :]
            if any(PETER in one[YOU] for one in shown):
                kind = followed_kind(shown) if follows else None
            else:
                # An inference is shown from the latest start that allows it, so no move is idle.
                kind = None if is_solved else inferred_kind(shown)
                is_solved = is_solved or bool(kind)
            if kind and max(len(hand) for one in shown for hand in one) <= MOST_CARDS[kind]:
                yield kind, Stretch(game, end - draws, draws), shown


def shape(shown: Sequence[Table]) -> object:
    """Return a value that is equal for stretches that differ only in their animals."""
    numbers = {card: n for n, card in enumerate(sum(shown[0], ()))}
    moves = tuple(tuple(numbers[card] for card in hand) for table in shown for hand in table)
    return moves, numbers[PETER]


def mine() -> dict[str, list[Stretch]]:
    """Find the first stretches that fill the quotas: one from a game at most, no two alike."""
    missing = Counter({(kind, i): n for kind in KINDS for i, n in enumerate(WANTED[kind]) if n})
    found: dict[str, list[Stretch]] = {kind: [] for kind in KINDS}
    shapes, follows = set(), True
    for game in count():
        for kind, stretch, shown in candidates(game, follows):
            behind = shown[-1][LEFT][::-1].index(PETER)
            if missing[kind, behind] and shape(shown) not in shapes:
                shapes.add(shape(shown))
                found[kind].append(stretch)
                missing -= Counter([(kind, behind)])
                follows = any(kind in KINDS[:3] for kind, _ in missing)
                break
        if game % 100_000 == 0 or not missing:
            print(f"{game:,} games, missing {dict(missing)}", file=sys.stderr)
        if not missing:
            break
    return found


def word(stretch: Stretch) -> str:
    game, last = divmod(stretch.game, 36)
    if game:
        return word(stretch._replace(game=game))[:-2] + word(stretch._replace(game=last))
    return "".join(BASE_36[number] for number in stretch)


def main() -> None:
    print(
        '"""The stretches of each kind, from `python -m bench.mine_puzzles`. Never change them."""'
    )
    print("\nSTRETCHES = {")
    for kind, stretches in mine().items():
        dice = Random(kind)  # the rarest are found last, and must be spread over the calendar
        words = " ".join(map(word, sorted(stretches, key=lambda _: dice.random())))
        print(f'    "{kind}": """\n{fill(words, 100)}\n""",')
    print("}")


if __name__ == "__main__":
    main()
