"""The stickers, facts and daily deal of Heart to Heart."""

from collections.abc import Sequence

from ...display.book import Book, Fact, Played, best, days_deal, longest_streak
from ...display.catalogue import Text
from ...player.address import DAY, day_of

GAME = "heart-to-heart"


def facts(games: Sequence[Played]) -> list[Fact]:
    close_ups = (game.line.effort for game in games if game.has_won and game.can_be_best)
    return [*best("close-ups", close_ups, lowest=True), *longest_streak(games)]


def outcome(game: Played, text: Text) -> str:
    key = f"game.{GAME}.today.{'won' if game.has_won else 'pairs'}"
    return text(key, count=game.line.effort if game.has_won else game.score)


BOOKS = {
    GAME: Book(
        stickers={
            "unaided": lambda game: game.has_won and game.is_unaided,
            "hard": lambda game: game.has_won and game.line.level == "hard",
            "day": lambda game: game.has_won and day_of(DAY + game.line.source),
        },
        facts=facts,
        today=days_deal(GAME, outcome),
    )
}
