"""Find the Pairs between computers."""

from collections import deque
from random import Random

from game.engine import record
from game.engine.protocol import Result
from game.engine.setup import Setup
from game.games.memory.together import TOGETHER


def play(seed: str, size: int, levels: tuple[str, ...], first: str = "you", **more) -> Result:
    """One game with playing cards, with a computer of each level."""
    setup = Setup(seed, "cards", first=first, seats=len(levels), game="memory", size=size, **more)
    game, level_of = record.begin(setup), dict(zip(setup.order, levels, strict=True))
    while not (result := game.result):
        game = game.then(game.computer_action(level_of[game.actor]))
    return result


def won(size: int, level: str, memory: str, games: int) -> float:
    """Return the share of games at this level that are won with the memory of another."""
    results = (
        play(f"rate {n}", size, (memory,), level=level, house=(TOGETHER,)) for n in range(games)
    )
    return sum(bool(result.winners) for result in results) / games


def misses(size: int, remembers: int, dice: Random) -> int:
    """Return the misses in one game. It plays as the computer does, but far faster.

    Cards 2n and 2n + 1 are a pair.
    """
    lying, latest, count = list(range(2 * size)), deque[int](maxlen=remembers), 0

    taken: set[int] = set()

    def unknown(known: set[int]) -> int:
        while (card := dice.choice(lying)) in known:
            pass
        return card

    while lying:
        known = set(latest) - taken
        sure = [card for card in known if card ^ 1 in known]
        first = sure[0] if sure else unknown(known)
        second = first ^ 1 if first ^ 1 in known else unknown({first, *known})
        for card in (first, second):
            if card in latest:
                latest.remove(card)
            latest.append(card)
        if first ^ 1 == second:
            taken |= {first, second}
            lying = [card for card in lying if card not in taken]
        else:
            count += 1
    return count
