"""What Hard advises, and the choices of a finished deal that are worth a second look."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from ...engine import record
from ...engine.cards import Hand
from ...engine.moves import Move
from . import bits, reasons
from .computer import position
from .network import trained
from .position import Position
from .reasons import Reason
from .rules import Game
from .table import Table

MOST_MARKS = 3
CLEARLY = 12.0  # a gap between two of the network's scores; docs/hearts-computers.md measures it


class Advice(NamedTuple):
    cards: Hand
    reason: Reason | None


class Mark(NamedTuple):
    """A person's choice, where Hard clearly preferred another."""

    action: int  # its place in the record
    move: Move
    advice: Advice
    gap: float


def advise(game: Game) -> Advice:
    """Return what Hard would do in the actor's place, and why."""
    cards, at = game.computer_action("hard").what, position(_seen(game), game.actor)
    if at.to_pass:
        return Advice(cards, reasons.to_pass(at, bits.set_of(cards)))
    return Advice(cards, reasons.to_play(at, bits.NUMBER[cards[0]]))


def history(game: Game) -> list[Game]:
    """Return the deal as it stood before each action, and after the last."""
    return [*accumulate(game.actions, Game.then, initial=record.begin(game.setup, deal=game.deal))]


def marks(history: Sequence[Game]) -> list[Mark]:
    """Return the people's clearest mistakes in the order of play, judged by what each knew."""
    choices = [
        (gap(game, move), len(game.actions), game, move)
        for game, move in zip(history, history[-1].actions, strict=False)
        if move.by in game.setup.people and game.state.has_points_in_play
    ]
    worst = sorted(choices, reverse=True)[:MOST_MARKS]
    return sorted(Mark(n, move, advise(at), size) for size, n, at, move in worst if size >= CLEARLY)


def gap(game: Game, move: Move) -> float:
    """Return how much higher Hard scores its own choice. For a pass, that is the worst card's."""
    table, rest, chosen, gaps = _seen(game), bits.set_of(move.what), list[int](), []
    while rest:
        scores = _scores(position(table, move.by, chosen))
        chosen.append(max((card for card in scores if rest >> card & 1), key=scores.__getitem__))
        gaps.append(max(scores.values()) - scores[chosen[-1]])
        rest ^= 1 << chosen[-1]
    return max(gaps)


def _scores(at: Position) -> dict[int, float]:
    """Return a score for every option. Neighbours share that of the highest among them."""
    known = trained().scores_at(at)
    options = (card for card in range(52) if at.options >> card & 1)
    return {card: known[min(other for other in known if other >= card)] for card in options}


def _seen(game: Game) -> Table:
    return game.view((game.actor,)).table
