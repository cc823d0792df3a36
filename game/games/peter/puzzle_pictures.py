"""The pictures of a puzzle: its moves, its question and its answer."""

from collections.abc import Iterator

from ...display.scene import Key, Mood, Motion
from ...engine.variants import ruleset
from ...engine.view import view_of
from .puzzles import Puzzle
from .show.frames import pictures
from .show.narrator import Narrator
from .show.picture import Picture, keys

FIRST_LOOK, TURN = 1600, 600  # milliseconds
SLOWER = 1.5  # than in a game, since every move matters


def moves(puzzle: Puzzle, narrator: Narrator) -> Iterator[Picture]:
    start, text = view_of(puzzle.events[:1], ("you",)), narrator.text
    peter = tuple(card for card in start.hands["you"] if card and card == ruleset(puzzle.setup).odd)
    hint = text(f"puzzle.kind.{puzzle.kind}")
    first_look = Motion("look", FIRST_LOOK)
    yield Picture(start, "busy", text("puzzle.watch"), hint, marks=peter, motion=first_look)
    for picture in pictures(start, puzzle.events[1:], narrator, watching=True):
        longer = int(picture.motion.milliseconds * SLOWER)
        yield picture._replace(motion=picture.motion._replace(milliseconds=longer))


def starting_position(puzzle: Puzzle, narrator: Narrator) -> str:
    """The hands at the start in words, for a player who listens."""
    hands = view_of(puzzle.events[:1], ("you",)).hands
    cards = narrator.text.listed(narrator.card(card) for card in hands["you"] if card)
    sizes = (
        narrator.text("seat.label", name=narrator.name(s), count=len(hands[s]))
        for s in puzzle.setup.order[1:]
    )
    return narrator.text("puzzle.start", cards=cards, sizes=narrator.text.listed(sizes))


def question(puzzle: Puzzle, narrator: Narrator) -> Picture:
    return Picture(
        view_of(puzzle.events, ("you",)),
        "your-turn",
        narrator.text("puzzle.question"),
        narrator.text(f"puzzle.kind.{puzzle.kind}"),
        mover="you",
        giver=puzzle.giver,
        held_out=puzzle.giver,
        moods={puzzle.giver: "hopeful"},
    )


def answer(puzzle: Puzzle, narrator: Narrator, *, solved: bool, pick: int | None = None) -> Picture:
    view, (key, values) = view_of(puzzle.events, puzzle.setup.order), puzzle.why
    named = {name: narrator.name(v) if isinstance(v, str) else v for name, v in values.items()}
    moods: tuple[Mood, Mood] = ("cheering", "startled") if solved else ("rueful", "pleased")
    return Picture(
        view,
        "over",
        narrator.text("puzzle.solved" if solved else "puzzle.missed", slot=puzzle.answer + 1),
        narrator.text(key, **named),
        marks=() if pick is None else (keys(view, puzzle.giver)[pick],),
        spotlight=ruleset(puzzle.setup).odd,
        held_out=puzzle.giver,
        moods={"you": moods[0], puzzle.giver: moods[1]},
        solved=solved,
        trail=puzzle.trail,
        numbered=keys(view, puzzle.giver),
    )


def turning_over(answered: Picture) -> Picture:
    hands = {seat: hand for seat, hand in answered.view.hands.items() if seat != "you"}
    origins: dict[Key, Key] = {
        card: (seat, slot) for seat, hand in hands.items() for slot, card in enumerate(hand) if card
    }
    turning = answered._replace(phase="busy", spotlight=None, numbered=())
    return turning._replace(marks=(*origins,), motion=Motion("turn", TURN, origins, ((*origins,),)))
