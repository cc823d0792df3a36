"""The end of a game: all the pairs side by side, with the hard ones first."""

from ....display.scene import Key, Look, Mood, Placing, Scene
from ....display.show import Moment
from ....display.spots import TRAVELLING, Boxes, Spot
from ....engine.cards import Card
from ....engine.moves import Move
from ....engine.protocol import Result
from ....engine.seats import Seat
from ....engine.setup import Setup
from ..computer import perfect_turns
from ..decks import SMALLEST_SIZE, Pair, pairs_of, teaches
from ..rules import hard_pairs, steps_left
from .narrator import Narrator
from .placing import side_by_side
from .scenes import View, plates

REVIEW = "review"


def scene(moment: Moment[View, Move], result: Result, narrator: Narrator) -> Scene:
    view, setup, text = moment.view, narrator.setup, narrator.text
    pairs, looks = reviewed(view, setup), dict[Key, Look]()
    if moment.is_for_small_children:  # nobody counts their mistakes
        pairs = dict.fromkeys(pairs, 0)
    for number, ((one, other), misses) in enumerate(pairs.items()):
        hard = {"data_hard": bool(misses)}
        looks["one", number] = Look(one, attributes=hard)
        looks["other", number] = Look(other, attributes=hard)
        if misses:
            label = text("review.missed", count=misses)
            looks["misses", number] = Look(label=label, drawing=f"{misses}×", thing="misses")

    def place(boxes: Boxes) -> Placing:
        spots: dict[Key, Spot] = {}
        couples = side_by_side(len(pairs), boxes["middle"], has_words=narrator.has_words)
        for number, (left, right) in enumerate(couples):
            spots["one", number], spots["other", number] = left, right
            x, y = (left.x + right.x) / 2, left.y - left.width * left.tall / 2
            spots["misses", number] = Spot(x, y, max(left.width * 0.36, 24), 0, TRAVELLING, 0.66)
        return Placing({key: spots[key] for key in looks})

    is_tricky, status = any(pairs.values()), _status(view, result, narrator)
    hint = text("end.hard" if is_tricky else "end.well-played")
    left = steps_left(setup, view.table)
    if left:
        hint = text("end.steps", count=left)
    elif left is None and setup.seats == 1:
        hint = _measures(len(pairs), moment, narrator)
    can_practise = teaches(setup) and is_tricky and setup.players == 1 and not moment.is_evening
    moods: dict[Seat, Mood] = dict.fromkeys(setup.order, "rueful")
    return Scene(
        view,
        {REVIEW: looks},
        place,
        "over",
        status,
        hint=hint,
        plates=plates(view.table, moods | dict.fromkeys(result.winners, "cheering"), narrator),
        attributes={
            "#table": {"data_steps_left": left},
            REVIEW: {"role": "region", "tabindex": 0, "aria_label": text("review.label")},
            "#practise": {"hidden": not can_practise},
            "#copy-result": {"hidden": not teaches(setup)},
            # A pupil hands in the result, and no link leads to a practice's deal.
            "#share-open": {"hidden": bool(setup.own_deck or setup.practice)},
        },
        winners=result.winners,
        bottom="you",
        outcome=status if setup.seats == 1 else "",
    )


def reviewed(view: View, setup: Setup) -> dict[Pair, int]:
    """The pairs of a finished game and their misses: hardest first, then in the deck's order."""
    hard, dealt = hard_pairs(setup, view.events), set(view.table.seen.values())
    return hard | {pair: 0 for pair in pairs_of(setup) if pair[0] in dealt and pair not in hard}


def to_practise(view: View, setup: Setup) -> tuple[Card, ...]:
    """A card of each hard pair, and of enough other pairs to make a game."""
    pairs = reviewed(view, setup)
    size = max(sum(map(bool, pairs.values())), SMALLEST_SIZE)
    return tuple(one for one, _ in pairs)[:size]


def _status(view: View, result: Result, narrator: Narrator) -> str:
    text, winners = narrator.text, result.winners
    if steps_left(narrator.setup, view.table) is not None:
        return text("end.saved" if winners else "told.cream")
    if narrator.setup.seats == 1:
        return text("end.alone", number=view.table.turns)
    if len(winners) > 1:
        return text("end.shared", names=text.listed(map(narrator.name, winners)))
    return narrator.about(winners[0], "told.won")


def _measures(size: int, moment: Moment[View, Move], narrator: Narrator) -> str:
    text, best = narrator.text, 0 if narrator.setup.practice else moment.best
    whole, tenths = f"{perfect_turns(size):.1f}".split(".")
    perfect = text("end.perfect", number=text("grid.decimal", whole=whole, tenths=tenths))
    return f"{text('end.best', number=best)} {perfect}" if best else perfect
