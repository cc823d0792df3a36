"""The stickers and facts of Find the Pairs."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ...display.book import Book, Fact, Played, best

LARGE = 12  # pairs
SIZES_SHOWN = 3


def size_of(game: Played) -> int:
    size = game.line.kind.rpartition("-")[2]
    return int(size) if size.isdecimal() else 0


def facts(games: Sequence[Played]) -> Iterator[Fact]:
    """The fewest turns alone, at the sizes played most, and the most pairs in a row."""
    fair = [game for game in games if game.can_be_best]
    turns: dict[int, list[int]] = defaultdict(list)
    for game in fair:
        if game.line.effort:
            turns[size_of(game)].append(game.line.effort)
    for size in sorted(sorted(turns, key=lambda size: -len(turns[size]))[:SIZES_SHOWN]):
        yield from best("turns", turns[size], lowest=True, pairs=size)
    yield from best("run", filter(None, (game.feat("run") for game in fair)), lowest=False)


BOOKS = {
    "memory": Book(
        stickers={
            "run": lambda game: game.feat("run") >= 3,
            "big": lambda game: game.has_won and size_of(game) >= LARGE,
            "team": lambda game: game.has_won and "together" in game.line.house.split(),
        },
        facts=facts,
    )
}
