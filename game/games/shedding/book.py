"""The stickers and facts of Mau-Mau and Last Card."""

from collections.abc import Sequence

from ...display.book import Book, Fact, Played, best, longest_streak

COMEBACK = 12  # cards


def facts(games: Sequence[Played]) -> list[Fact]:
    hands = (game.feat("most-cards") for game in games if game.has_won and game.can_be_best)
    return [*longest_streak(games), *best("comeback", filter(None, hands), lowest=False)]


def has_won_cousin(game: Played) -> bool:
    return game.has_won and game.line.kind != "mau-mau"


BOOKS = {
    "mau-mau": Book(
        stickers={
            "stack": lambda game: game.feat("stack") >= 3,
            "no-draw": lambda game: game.has_won and game.feat("never-drew"),
            "cousin": has_won_cousin,
        },
        facts=facts,
    ),
    "last-card": Book(
        stickers={
            "draw-four": lambda game: game.feat("draw-fours"),
            "comeback": lambda game: game.has_won and game.feat("most-cards") >= COMEBACK,
            "match": lambda game: game.has_won and "match" in game.line.house.split(),
        },
        facts=facts,
    ),
}
