"""Par: what Hard scores with a lone person's cards, in that seat, against the same computers.

A computer's dice follow from the record, so whoever follows every hint scores exactly par.
"""

from collections.abc import Generator, Mapping

from ..engine import record
from ..engine.record import AnyGame
from ..engine.setup import Setup

Pars = Mapping[int, int]  # by the number of the deal


def applies(setup: Setup) -> bool:
    return setup.listing.has_par and setup.players == 1


def working_out(game: AnyGame) -> Generator[None, None, int]:
    """Play the game's current deal anew, with a pause after each move, and return its par."""
    game = record.begin(game.setup, deal=game.deal)
    while (points := points_of(game)) is None:
        game = game.then(game.computer_action("hard" if game.actor in game.setup.people else ""))
        yield
    return points


def points_of(game: AnyGame) -> int | None:
    """The first person's points in this deal, once it is played out."""
    if sequel := game.rules.sequel(game.state):
        return sequel.pad[-1].points[0]
    before = game.setup.scores[0] if game.setup.scores else 0
    return result.scores[game.setup.people[0]] - before if (result := game.result) else None


def figures(game: AnyGame, pars: Pars) -> dict[str, int]:
    """Sums over a finished game's deals that have a par. Empty while the last one's is unknown."""
    setup, last = game.setup, points_of(game)
    if last is None or setup.deal_number not in pars:
        return {}
    points = [*(row.points[0] for row in setup.pad), last]
    deals = enumerate(points, start=setup.deal_number - len(setup.pad))
    known = [(pars[number], own - pars[number]) for number, own in deals if number in pars]
    return {
        "par": sum(par for par, _ in known),
        "par_deals": len(known),
        "over_par": sum(over for _, over in known),
        "beat_par": sum(over < 0 for _, over in known),
    }
