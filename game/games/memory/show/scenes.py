"""The table while cards are left: the grid, the piles and the characters."""

from collections.abc import Mapping, Sequence
from math import dist

from ....display.presses import Cue
from ....display.scene import Glimpse, Key, Look, Mood, Placing, Plate, Scene
from ....display.spots import Boxes
from ....engine.moves import TableView
from ....engine.seats import Seat
from ....engine.setup import Setup
from ..decks import size_of
from ..rules import GRID, Table, flip
from ..together import TOGETHER
from . import placing, walk
from .narrator import Narrator

View = TableView[Table]

PAIRS_ON_PILE = 2  # the others would be covered


def key_of(slot: int) -> Key:
    """A card's key. It is the same for both sides, so the card keeps its node and the focus."""
    return GRID, slot


def actor_in(view: View, setup: Setup) -> Seat:
    last = view.events[-1]
    return setup.after(last.by) if last.kind == "miss" else last.by or setup.first


def scene_of(
    view: View, narrator: Narrator, up: Sequence[int] = (), moods: Mapping[Seat, Mood] = {}
) -> Scene:
    """The table with the slots `up` face up, even if the view has turned or taken them."""
    setup, text, seen = narrator.setup, narrator.text, view.table.seen
    count, actor = 2 * size_of(setup), actor_in(view, setup)
    lying = sorted({*view.table.slots, *up})
    piles = {seat: _pile(view.table, seat, lying) for seat in setup.order}
    has_host = placing.has_free_middle(count) and TOGETHER not in setup.house  # else he walks
    felt: dict[Key, Look] = {placing.HOST: Look(thing="host")} if has_host else {}
    felt |= {("empty", n): Look(thing="empty-slot") for n in range(count) if n not in lying}
    looks = {"felt": felt, GRID: _grid(view, narrator, lying, up), **piles}

    def place(boxes: Boxes) -> Placing:
        keys = {seat: list(pile) for seat, pile in piles.items()}
        wanted = placing.FINGER if narrator.has_playing_cards else placing.ROOMY
        spots = placing.place(count, keys, boxes, wanted).cards
        return Placing({key: spots[key] for held in looks.values() for key in held})

    where = up and narrator.about(view.events[-1].by, "grid.flip", place=narrator.place(up[-1]))
    label = text("grid.label", count=len(view.table.slots) // 2)
    scene = Scene(
        view,
        looks,
        place,
        status=_prompt(view.table, actor, narrator),
        hint=text("grid.turns", number=view.table.turns) if setup.seats == 1 else "",
        mover=actor,
        plates=plates(view.table, moods, narrator),
        attributes={
            "#table": {"data_crowded": count >= placing.CROWDED},
            GRID: {"role": "group", "aria_label": label},
        },
        bottom="you",
        glimpse=Glimpse(seen[up[-1]], str(where)) if up else None,
        is_open=True,
    )
    return walk.added_to(scene, view.table, narrator)


def waiting(view: View, narrator: Narrator) -> Scene:
    """The scene before a card is turned, with the turn's first card up if there is one."""
    if view.table.up is None:
        return scene_of(view, narrator)
    return scene_of(view, narrator, [view.table.up], {view.events[-1].by: "hopeful"})


def plates(table: Table, moods: Mapping[Seat, Mood], narrator: Narrator) -> dict[Seat, Plate]:
    def plate(seat: Seat) -> Plate:
        text, score = narrator.text, table.score(seat)
        label = text("grid.score", name=narrator.name(seat), pairs=text("grid.pairs", count=score))
        return Plate(label, moods.get(seat, "calm"), score, str(score))

    return {seat: plate(seat) for seat in narrator.setup.order}


def _grid(
    view: View, narrator: Narrator, lying: Sequence[int], up: Sequence[int]
) -> dict[Key, Look]:
    setup, actor = narrator.setup, actor_in(view, narrator.setup)
    # The keyboard comes back to where a person last was, or as near to it as a card is left.
    cells = placing.cells(2 * size_of(setup))
    last = next((e.slots[-1] for e in reversed(view.events) if e.slots and e.by in setup.people), 0)
    nearest = min(lying, key=lambda slot: dist(cells[slot], cells[last]), default=None)

    def look(slot: int) -> Look:
        more: dict[str, str | bool] = {"data_focus": slot == nearest, "aria_disabled": True}
        card = Look(press=Cue.NOTHING, slot=slot, attributes=more, gesture="tap")
        if slot in up:
            where = {"aria_description": narrator.place(slot)}
            return card._replace(face=view.table.seen[slot], attributes=more | where)
        card = card._replace(label=narrator.place(slot))
        if actor in setup.people:
            more["aria_disabled"] = False
            return card._replace(press=flip(actor, slot), move="flip")
        return card._replace(press=Cue.HURRY) if view.events[-1].kind == "miss" and up else card

    return {key_of(slot): look(slot) for slot in lying}


def _pile(table: Table, seat: Seat, lying: Sequence[int]) -> dict[Key, Look]:
    taken = [slot for pair in table.found if pair.by == seat for slot in pair.slots]
    shown = [slot for slot in taken if slot not in lying][-2 * PAIRS_ON_PILE :]
    return {key_of(slot): Look(table.seen[slot]) for slot in shown}


def _prompt(table: Table, actor: Seat, narrator: Narrator) -> str:
    if actor not in narrator.setup.people:
        return narrator.text("ask.wait", name=narrator.name(actor))
    is_first = table.up is None
    return narrator.about(actor, "prompt.pair") if is_first else narrator.text("ask.partner")
