"""Black Peter's stickers, facts and daily puzzles."""

from collections.abc import Sequence

from ...display.book import Book, Fact, Played, Today, longest_streak
from ...display.catalogue import Text
from ...player.profile import Profile

PUZZLES, A_DAY = "puzzles", 5  # the topic of their notes, and how many there are each day


def facts(games: Sequence[Played]) -> list[Fact]:
    return [*longest_streak(games), Fact("first-out", sum(map(is_out_first, games)))]


def is_out_first(game: Played) -> bool:
    return game.line.places[game.seat] == 1


def puzzles_outcome(profile: Profile, day: str, text: Text) -> str:
    marks = profile.notes().get(PUZZLES, {}).get(day, "")
    return text("game.peter.today.score", solved=marks.count("1")) if len(marks) == A_DAY else ""


BOOKS = {
    "peter": Book(
        stickers={
            "first-out": is_out_first,
            "last-draw": lambda game: game.feat("passed-at-last"),
            "never": lambda game: game.feat("never-held"),
        },
        facts=facts,
        today=Today(lambda day: {"puzzle": "today"}, puzzles_outcome),
    )
}
