"""How good the hints and the review are: `python -m bench.hearts.advice`.

A stand-in for a person plays against Normal, and asks for a hint at every turn. Then each of its
choices that Hard would not have made is played out both ways, with Hard's cards from there on.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random

from game.engine import record
from game.engine.moves import Move
from game.engine.record import AnyGame
from game.games.hearts import advice, computer
from tests.support.hearts.duels import PLAYERS, setups

from .strength import mean_and_margin

DEALS = 100
NO_CHOICE = ("only", "all-alike", "no-points-left")


def turns(player: str) -> Iterator[tuple[AnyGame, Move]]:
    """Yield each of the stand-in's turns, with its move."""
    dice = Random(player)
    for setup in setups(DEALS, f"advice {player}"):
        game = record.begin(setup).after_computers()
        while not game.state.is_played_out:
            move = computer.move_of(PLAYERS[player], game.state, game.actor, dice)
            yield game, move
            game = game.then(move).after_computers()


def lead_after(game: AnyGame, move: Move) -> float:
    """The others' mean points minus the stand-in's, if it follows every hint after this move."""
    game = game.then(move)
    while game.state.has_points_in_play:
        game = game.then(game.computer_action("hard" if game.actor == move.by else ""))
    own, *others = game.state.deal_scores.values()
    return float(sum(others) / 3 - own)


def reasons(player: str) -> None:
    found = (advice.advise(game).reason for game, _ in turns(player))
    names = Counter(reason.name if reason else "" for reason in found)
    hints = names.total()
    choices = hints - sum(names[name] for name in NO_CHOICE)
    shares = f"{1 - names[''] / hints:.1%} | {choices:,} | {1 - names[''] / choices:.1%}"
    print(f"| {player.title()} | {hints:,} | {shares} |", flush=True)


def costs() -> None:
    by_gap = defaultdict(list)
    for game, move in turns("beginner"):
        if game.state.has_points_in_play and (gap := advice.gap(game, move)):
            cost = lead_after(game, game.computer_action("hard")) - lead_after(game, move)
            by_gap["Clear" if gap >= advice.CLEARLY else "Not clear"].append(cost)
    for name, samples in by_gap.items():
        print(
            f"| {name} | {len(samples):,} | {{:.1f}} ± {{:.1f}} |".format(*mean_and_margin(samples))
        )


if __name__ == "__main__":
    reasons("beginner")
    costs()
