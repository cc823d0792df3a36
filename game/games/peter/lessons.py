"""The draws of a game that could have been safer, going by what you could know at the time."""

from collections.abc import Iterator

from ...engine.events import Drew, Paired, Shuffled
from ...engine.rules import hand_sizes
from ...engine.seats import Seat
from ...engine.variants import ruleset
from ...engine.view import view_of
from ...teaching import eye, odds
from ...teaching.budget import Budget, LostTrackError
from .rules import Game

WORTH_A_WORD = 0.05  # by how much a safer card must have been safer
LIMIT = 25_000  # steps for a whole game


def lessons(game: Game) -> dict[int, tuple[Drew, tuple[float, ...]]]:
    """The draws that could have been safer, with each back's risk, by the replay's step."""
    setup = game.setup
    if setup.players > 1 or setup.device == "flat":
        return {}
    seen = view_of(game.events, ("you",)).events
    followed = list(eye.places(ruleset(setup).odd, seen))
    keeps_track, budget = odds.serves(setup), Budget(LIMIT)
    found = {}
    for step, index, draw, backs in _real_choices(game):
        place = followed[index - 1]
        risks = eye.risks_at(place, draw.giver, backs)
        if keeps_track and not place:
            try:
                risks = odds.odds_after(setup, seen[:index], draw.giver, budget)
            except LostTrackError:
                keeps_track = False
        if risks[draw.slot] - min(risks) >= WORTH_A_WORD:
            found[step] = draw, risks
    return found


def _real_choices(game: Game) -> Iterator[tuple[int, int, Drew, int]]:
    """Your draws from backs that may differ in risk: step, event index, draw, and their number."""
    sizes, step = hand_sizes(game.setup), 0
    owner = next((s for s, hand in game.deal.hands.items() if ruleset(game.setup).odd in hand), "")
    marked: set[Seat] = set()  # hands that have taken a card since the deal or their last shuffle
    for index, event in enumerate(game.events):
        match event:
            case Drew(by, giver):
                if by == "you" != owner and giver in marked and sizes[giver] > 1:
                    yield step, index, event, sizes[giver]
                owner = by if event.card == ruleset(game.setup).odd else owner
                sizes[giver] -= 1
                sizes[by] += 1
                marked.add(by)
                step += 1
            case Paired(by):
                sizes[by] -= 2
            case Shuffled(by):
                marked.discard(by)
                step += 1
