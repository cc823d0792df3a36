"""The stickers, facts and daily deal of Hearts."""

from collections.abc import Iterator, Sequence

from ...display.book import Book, Fact, Played, best, days_deal, total
from ...display.catalogue import Text

TREND = 20  # games


def facts(games: Sequence[Played]) -> Iterator[Fact]:
    matches = (game for game in games if game.can_be_best and not game.line.house)
    yield from best("points", (game.score for game in matches), lowest=True)
    yield total("moons", games)
    yield total("queens", games)
    if judged := [game for game in games if game.feat("par_deals")][-TREND:]:
        over, deals = (total(name, judged).value for name in ("over_par", "par_deals"))
        trend = [game.feat("over_par") / game.feat("par_deals") for game in judged]
        yield Fact("par", round(over / deals), trend=trend)


def outcome(game: Played, text: Text) -> str:
    words = text("game.hearts.today.points", count=game.score)
    if game.feat("par_deals"):
        words += " · " + text("game.hearts.today.par", par=game.score - game.feat("over_par"))
    return words


BOOKS = {
    "hearts": Book(
        stickers={
            "moon": lambda game: game.feat("moons"),
            "clean": lambda game: game.feat("clean"),
            "par": lambda game: game.feat("beat_par"),
        },
        facts=facts,
        today=days_deal("hearts", outcome),
    )
}
