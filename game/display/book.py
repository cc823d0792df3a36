"""What a game's `book.py` gives to the family book and to the shelf's row for today.

The page has every game's book without its code, so that module imports no other of its game.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from ..games import Listing
from ..player.address import DAY, Options
from ..player.profile import Profile
from ..player.results import LINK, PRACTICE, Line
from .catalogue import Text
from .take_back import help_used

FIRST_WIN = "win"  # the sticker that every game has


class Played(NamedTuple):
    """One person's part in one finished game."""

    line: Line
    seat: int  # counted from 0, in the order of play

    @property
    def has_won(self) -> bool:
        return self.seat in self.line.winners

    @property
    def score(self) -> int:
        return self.line.scores[self.seat]

    @property
    def is_unaided(self) -> bool:
        return not self.line.had_help

    @property
    def can_be_best(self) -> bool:
        """Whether it was played without help, on a deal that was new to the player."""
        return self.is_unaided and self.line.source not in (LINK, PRACTICE)

    def feat(self, name: str) -> int:
        """How often the person did what the game's `Result.feats` calls this."""
        return self.line.feats[self.seat].get(name, 0) if self.line.feats else 0


class Fact(NamedTuple):
    """A figure about one person in one game. Its label is the sentence `game.GAME.fact.NAME`."""

    name: str
    value: int
    is_best: bool = False
    values: Mapping[str, object] = {}  # for the label
    trend: Sequence[float] = ()  # drawn as a line, the oldest first


class Today(NamedTuple):
    """What the game offers each day. Its name is the sentence `game.GAME.today`."""

    options: Callable[[str], Options]  # the address for a date
    outcome: Callable[[Profile, str, Text], str]  # the result for a date, or nothing so far


class Book(NamedTuple):
    """A game's entry in its folder's `BOOKS`."""

    # Whether a game earns each sticker. The sentence `game.GAME.sticker.NAME` says what does, and
    # its picture is `art/sticker-GAME-NAME.svg`.
    stickers: Mapping[str, Callable[[Played], object]] = {}
    facts: Callable[[Sequence[Played]], Iterable[Fact]] = lambda games: ()  # the oldest game first
    today: Today | None = None


def book_of(listing: Listing) -> Book:
    """The game's book, with the sticker for a first win before its own."""
    book: Book = listing.part("book").BOOKS[listing.name] if listing.has("book") else Book()
    return book._replace(stickers={FIRST_WIN: lambda game: game.has_won, **book.stickers})


def best(name: str, candidates: Iterable[int], *, lowest: bool, **values: object) -> list[Fact]:
    """The fact with the best of these figures, or no fact if there are none."""
    return [Fact(name, one, True, values) for one in sorted(candidates, reverse=not lowest)[:1]]


def total(name: str, games: Iterable[Played]) -> Fact:
    """The fact that adds up the feat of this name."""
    return Fact(name, sum(game.feat(name) for game in games))


def longest_streak(games: Iterable[Played]) -> list[Fact]:
    """The fact with the most wins in a row. A game with help ends a streak."""
    streaks = [0]
    for game in games:
        if game.line.source not in (LINK, PRACTICE):
            streaks.append(streaks[-1] + 1 if game.has_won and game.is_unaided else 0)
    return best("streak", filter(None, streaks), lowest=False)


def days_deal(game: str, in_words: Callable[[Played, Text], str]) -> Today:
    """The offer of a game's deal of the day. Its first result is told, with any help used."""

    def outcome(profile: Profile, day: str, text: Text) -> str:
        lines = profile.journal.results(game)
        if not (line := next((one for one in lines if one.source == day), None)):
            return ""
        helped = help_used(text, line.hints, line.take_backs)
        return " · ".join([in_words(Played(line, 0), text), *helped])

    return Today(lambda day: {"game": game, "seed": DAY + day}, outcome)
