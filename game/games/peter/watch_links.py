"""A finished game in a link's fragment, for somebody else to watch."""

from ...engine import record, setup_json
from ...json_checks import MalformedError
from ...player import links
from .listing import LISTINGS
from .rules import Game


def write(game: Game) -> str:
    return links.write_fragment("watch", record.to_json(game._replace(id="")))


def read(fragment: str) -> Game:
    return links.read_fragment("watch", fragment, _finished_game)


def fits(game: Game) -> bool:
    """Whether the game is short enough for a link that can be read again."""
    is_short = len(game.actions) <= game.setup.listing.most_actions
    return is_short and len(write(game)) <= links.MAX_LENGTH


def _finished_game(data: object) -> Game:
    from ...player.migration import records  # only now, so that a game starts sooner

    data = records.upgraded(data)
    if setup_json.read(data).listing in LISTINGS and (game := record.from_json(data)).result:
        return game
    raise MalformedError("no finished game of Black Peter")
