"""What skill is worth, and whether the coach is calibrated: `python -m bench.skill [GAMES]`."""

import sys
from collections import defaultdict
from collections.abc import Callable
from random import Random

from game.engine import record
from game.engine.rules import Draw, Setup
from game.engine.seats import Seat
from game.engine.variants import LEVELS, ruleset
from game.engine.view import View
from game.teaching import odds as coach
from tests.support.games import SEATS, risks_by_eye

Risks = Callable[[Setup, View, Seat], tuple[float, ...]]
# For each band of odds: how many backs, the sum of their odds, and how many were Peter.
Calibration = dict[int, list[float]]
BANDS = ("0", "under 10%", *(f"{n}% to {n + 10}%" for n in range(10, 100, 10)), "1")
STRATEGIES: dict[str, Risks] = {
    "Blind": lambda _, view, giver: (0.0,) * len(view.hands[giver]),
    "By eye": risks_by_eye,
    "Coach": coach.odds,
}


def loses(setup: Setup, risks_of: Risks, calibration: Calibration) -> bool:
    """Return whether you lose a game in which you always draw a back with the least risk."""
    game, view, dice = record.begin(setup).after_computers(), View(("you",)), Random(setup.seed)
    while not game.state.loser:
        for event in game.events[len(view.events) :]:
            view = view.after(event)
        risks = risks_of(setup, view, game.state.giver)
        for risk, card in zip(risks, game.state.hands[game.state.giver], strict=True):
            band = calibration[0 if risk == 0 else 11 if risk == 1 else 1 + int(risk * 10)]
            band[:] = band[0] + 1, band[1] + risk, band[2] + (card == ruleset(setup).odd)
        least = min(risks) + coach.ROUNDING
        slot = dice.choice([slot for slot, risk in enumerate(risks) if risk <= least])
        game = game.then(Draw("you", slot)).after_computers()
    return bool(game.state.loser == "you")


def main(count: int = 100_000) -> None:
    calibrations: dict[str, Calibration] = defaultdict(lambda: defaultdict(lambda: [0, 0, 0]))
    print(f"| Level | {' | '.join(STRATEGIES)} |\n|---|---|---|---|")
    for level in LEVELS:
        setups = [Setup(f"skill {n}", level=level, first=SEATS[n % 3]) for n in range(count)]
        rates = (
            sum(loses(setup, risks_of, calibrations[name]) for setup in setups) / count
            for name, risks_of in STRATEGIES.items()
        )
        print(f"| {level.title()} | {' | '.join(f'{rate:.1%}' for rate in rates)} |", flush=True)
    print("\n| The coach said | Backs | Mean odds | Were Peter |\n|---|---|---|---|")
    for band, (backs, odds, peters) in sorted(calibrations["Coach"].items()):
        print(f"| {BANDS[band]} | {backs:,} | {odds / backs:.2%} | {peters / backs:.2%} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
