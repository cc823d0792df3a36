"""The stickers, facts and daily deal of Heart to Heart."""

from collections.abc import Sequence

from ...display.book import (
    Book,
    Fact,
    Played,
    Today,
    best,
    days_result,
    longest_streak,
    with_help_used,
)
from ...display.catalogue import Text
from ...player.address import DAY, day_of
from ...player.profile import Profile

GAME = "heart-to-heart"


def facts(games: Sequence[Played]) -> list[Fact]:
    close_ups = (game.line.effort for game in games if game.has_won and game.can_be_best)
    return [*best("close-ups", close_ups, lowest=True), *longest_streak(games)]


def outcome(profile: Profile, day: str, text: Text) -> str:
    if not (game := days_result(profile, GAME, day)):
        return ""
    key = f"game.{GAME}.today.{'won' if game.has_won else 'pairs'}"
    return with_help_used(
        text(key, count=game.line.effort if game.has_won else game.score), game, text
    )


BOOKS = {
    GAME: Book(
        stickers={
            "unaided": lambda game: game.has_won and game.is_unaided,
            "hard": lambda game: game.has_won and game.line.level == "hard",
            "day": lambda game: game.has_won and day_of(DAY + game.line.source),
        },
        facts=facts,
        today=Today(lambda day: {"game": GAME, "seed": DAY + day}, outcome),
    )
}
