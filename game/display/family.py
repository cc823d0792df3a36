"""What the family book says of each person. All of it is drawn from the journal."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, reduce
from typing import NamedTuple

from ..games import GAMES
from ..player import chairs, people
from ..player.people import People, Person
from ..player.profile import Profile
from ..player.results import PRACTICE, Line
from ..player.stats import Tally
from .book import FIRST_WIN, Played, book_of

_chair = cache(chairs.from_line)


class Record(NamedTuple):
    """All that one person has played."""

    person: Person | None  # None for whoever plays here while nobody has given a name
    games: Mapping[str, list[Played]]  # by game, the oldest first
    earlier: Mapping[str, Tally] = {}  # by game, from before there was a journal

    def played(self, game: str) -> int:
        return len(self.games[game]) + self.earlier.get(game, Tally()).played

    def won(self, game: str) -> int:
        return sum(one.has_won for one in self.games[game]) + self.earlier.get(game, Tally()).won

    @property
    def crowns(self) -> int:
        return sum(one.seat in one.line.crowned for games in self.games.values() for one in games)

    def stickers(self) -> set[str]:
        """The stickers that have been earned, each as "GAME-NAME"."""
        earned = {sticker for games in self.games.values() for sticker in earned_by(games)}
        return earned | {f"{game}-{FIRST_WIN}" for game in self.earlier if self.earlier[game].won}


def records(profile: Profile, games: Iterable[str] = GAMES) -> list[Record]:
    """A record of these games for each person, or a single one while there is nobody."""
    everyone, balance = profile.people(), profile.journal.balance()
    members: Sequence[Person | None] = people.present(everyone) or (None,)
    played = {member: {game: list[Played]() for game in games} for member in members}
    owners = cache(lambda *lines: owners_of(lines, everyone))
    for game in games:
        for line in profile.journal.results(game):
            for seat, owner in owners(*line.chairs):
                played[owner][game].append(Played(line, seat))
    earlier = {game: reduce(Tally.then, balance.get(game, {}).values(), Tally()) for game in games}
    return [Record(one, played[one], earlier if one is members[0] else {}) for one in members]


def owners_of(seated: Sequence[str], everyone: People) -> list[tuple[int, Person | None]]:
    """The seats of a game that count for somebody. Games alone with no name are the first's."""
    sitting = {seat: chair for seat, chair in enumerate(map(_chair, seated)) if chair.person}
    known = {seat: people.in_chair(everyone, chair) for seat, chair in sitting.items()}
    if len(known) == 1 and not known.get(0):
        return [(0, next(iter(people.present(everyone)), None))]
    return [(seat, person) for seat, person in known.items() if person and not person.is_removed]


def album(*games: str) -> dict[str, str]:
    """These games' stickers as "GAME-NAME", each with the key of the sentence on what earns it."""
    names = ((game, name) for game in games for name in book_of(GAMES[game]).stickers)
    return {f"{game}-{name}": f"game.{game}.sticker.{name}" for game, name in names}


def earned_by(games: Sequence[Played]) -> set[str]:
    """The stickers that these games of one kind earn. Practice earns none."""
    real = [game for game in games if game.line.source != PRACTICE]
    if not real:
        return set()
    kind = real[0].line.game
    stickers = book_of(GAMES[kind]).stickers
    return {f"{kind}-{name}" for name, earns in stickers.items() if any(map(earns, real))}


def new_stickers(profile: Profile, game: str, game_id: str) -> list[tuple[Person | None, str]]:
    """The stickers that this game was the first to earn, each with the person who gets it."""
    found = []
    for record in records(profile, [game]):
        games = record.games[game]
        if at := next((n for n, one in enumerate(games, 1) if one.line.id == game_id), 0):
            before = record._replace(games={game: games[: at - 1]}).stickers()
            new = earned_by(games[at - 1 : at]) - before
            found += [(record.person, sticker) for sticker in album(game) if sticker in new]
    return found


def champions(everybody: Sequence[Record], game: str) -> tuple[list[Record], int]:
    """Who has won this game most often, and how often."""
    most = max(record.won(game) for record in everybody)
    return [record for record in everybody if most and record.won(game) == most], most


def latest(profile: Profile, count: int) -> list[Line]:
    """The latest finished games, the newest first."""
    lines = (line for game in GAMES for line in profile.journal.results(game)[-count:])
    return sorted(lines, key=lambda line: line.ended_at, reverse=True)[:count]
