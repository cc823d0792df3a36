"""How the shedding games are shown: the table at rest, and a scene for each event."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from ...display import paths
from ...display.game_words import words_of
from ...display.scene import Key, Layout, Look, Mood, Motion, Plate, Scene
from ...display.score_sheet import next_deal, score_sheet
from ...display.show import Moment, Show
from ...engine.moves import Event, Move, TableView
from ...engine.protocol import ranked
from ...engine.seats import Seat
from . import captions
from .looks import STOCK, Looks, discards_of, hand_of
from .narrator import Narrator
from .placing import place, place_ending
from .rules import RULES
from .table import Table

View = TableView[Table]
# At normal speed.
MILLISECONDS = {
    **{"deal": 700, "open": 450, "turn": 140, "play": 800, "draw": 700, "take": 900},
    **{"wish": 800, "call": 800, "forgot": 1700, "skip": 750, "reverse": 700, "pass": 700},
    **{"reshuffle": 800, "show": 1100},
}
OWN_PLAY, LAST_PLAY, EACH_TAKEN = 420, 1200, 90
SOUNDS = {
    **{"play": "pick", "draw": "tap", "take": "wrong", "wish": "found", "call": "out"},
    **{"forgot": "hop", "skip": "poke", "reverse": "poke", "reshuffle": "shuffle"},
}
# Of the seat that an event is about, and of the seat that did it to them.
MOODS: dict[str, tuple[Mood, Mood]] = {
    "take": ("startled", "pleased"),
    "skip": ("rueful", "pleased"),
    "forgot": ("startled", "calm"),
    "wish": ("pleased", "calm"),
}


def at_rest(moment: Moment[View, Move], narrator: Narrator) -> Scene:
    view = moment.view
    table, hinted = view.table, moment.draft_or(tuple[Move, ...]())
    legal = moment.legal if moment.phase == "your-turn" else ()
    looks = Looks(view, narrator, legal=legal, hinted=hinted).layout()
    scene = _scene(view, narrator, looks)._replace(phase=moment.phase)
    if table.winners:
        return _ending(scene, moment, narrator)
    if not legal:
        return scene
    scene = scene._replace(hint=captions.aside(view, narrator))
    if hinted:
        advised = next(
            key for held in looks.values() for key in held if held[key].press == hinted[-1]
        )
        return scene.pointing_at(advised)._replace(status=captions.tip(hinted, narrator))
    sound = SOUNDS["call"] if view.events[-1].kind == "call" else ""
    return scene._replace(status=captions.prompt(table, narrator), sound=sound)


def _ending(scene: Scene, moment: Moment[View, Move], narrator: Narrator) -> Scene:
    """A single deal ends with Peter, and each deal of a match with the score sheet."""
    view = moment.view
    table, result = view.table, moment.result
    status, hint = captions.ending(view, result, narrator)
    scene = scene._replace(
        status=status,
        hint=hint,
        winners=result.winners if result else None,
        mover=None if result else moment.actor,
    )
    if not table.cousin.goal:
        return scene._replace(place=partial(place_ending, scene.looks, narrator.setup.order))
    gained = {event.by: event.number for event in view.events if event.kind == "won"}
    leaders = ranked(table.scores).winners
    sheet = score_sheet(narrator, gained, table.scores, table.cousin.goal, leaders)
    buttons: dict[Key, Look] = {move.kind: next_deal(narrator.text, move) for move in moment.legal}
    marks = {**scene.attributes["#table"], "data_sheet": True}
    return scene._replace(
        looks={**scene.looks, "sheet": {"sheet": sheet}, "buttons": buttons},
        attributes={**scene.attributes, "#table": marks},
    )


def frames(view: View, events: Sequence[Event], narrator: Narrator) -> Iterator[Scene]:
    for event, following in zip(events, (*events[1:], Event("")), strict=False):
        before, view = view.table, view.after_all([event])
        kind, is_own = event.kind, event.by in view.eyes
        if kind in ("stock", "won") or (kind in ("deal", "show") and following.kind == kind):
            continue
        # A person's own call holds nothing up, since the card is about to follow.
        if (kind == "turn" and not is_own) or (kind == "call" and is_own):
            continue
        scene = _scene(view, narrator, Looks(view, narrator, event).layout(), event)
        told = narrator.line(following if kind == "show" else event)
        status = (
            captions.prompt(view.table, narrator)
            if kind == "turn"
            else told.sentence
            if told
            else ""
        )
        yield scene._replace(
            status=status,
            hint=narrator.text("why.forgot", call=narrator.call) if kind == "forgot" else "",
            motion=_motion(event, before, view),
            sound=SOUNDS.get(kind, ""),
            spoken=narrator.call if kind == "call" else "",
        )


def after_loading(scenes: Iterable[Scene]) -> Iterator[Scene]:
    """The hands were dealt while Python loaded."""
    return (s._replace(motion=Motion()) if s.motion.kind == "deal" else s for s in scenes)


def _scene(view: View, narrator: Narrator, looks: Layout, news: Event | None = None) -> Scene:
    table, seats = view.table, narrator.setup.order
    return Scene(
        view,
        "busy",
        "",
        looks,
        partial(place, looks, seats),
        mover=table.turn or None,
        plates={seat: _plate(table, seat, news, narrator) for seat in seats},
        attributes={
            "#table": {
                "data_shedding": True,
                "data_wish": table.wish or None,
                "data_wishing": "wishes" in looks,
                "data_played_out": bool(table.winners),
            },
            STOCK: {"data_count": len(table.stock)},
            "discard": {"role": "group", "aria_label": narrator.text("table.discard")},
        },
    )


def _plate(table: Table, seat: Seat, news: Event | None, narrator: Narrator) -> Plate:
    text, score, held = narrator.text, table.scores[seat], len(table.hands[seat])
    label = text("seat.label", name=narrator.name(seat), count=held)
    if table.cousin.goal:
        label = f"{label}, {text('table.points', count=score)}"
    badge = str(score) if table.cousin.goal else ""
    plate = Plate(label, _mood(table, seat, news), score if table.cousin.points else held, badge)
    return plate._replace(wears_crown=0 < table.cousin.goal <= score)


def _mood(table: Table, seat: Seat, news: Event | None) -> Mood:
    """Only from what everybody has seen."""
    held = len(table.hands[seat])
    if table.winners or not all(table.hands.values()):
        return "cheering" if seat in table.winners or not held else "rueful"
    if news and news.kind in MOODS and seat in (news.by, table.turn):
        return MOODS[news.kind][seat != news.by]
    if table.penalty and seat == table.turn:
        return "pleased" if table.must_wish or (news and news.kind == "play") else "startled"
    return "hopeful" if held == 1 else "calm"


def _motion(event: Event, before: Table, view: View) -> Motion:
    kind, seat, table = event.kind, event.by, view.table
    motion = Motion(kind, MILLISECONDS[kind])
    top: Key = next(reversed(discards_of(table)), "")
    origins: dict[Key, Key] = {}
    route = paths.take
    match kind:
        case "deal":
            hands = [hand_of(table, seat) for seat in table.order]
            origins = {key: "the deck" for keys in zip(*hands, strict=True) for key in keys}
            route = paths.deal
        case "open":
            origins = {top: STOCK}
        case "play":
            left = hand_of(table, seat)
            origins = {top: next(key for key in hand_of(before, seat) if key not in left)}
            if not left:
                motion, route = motion._replace(milliseconds=LAST_PLAY), paths.cross
            elif seat in view.eyes:
                motion, route = motion._replace(milliseconds=OWN_PLAY), paths.lay
        case "draw" | "take":
            held = hand_of(before, seat)
            origins = {key: STOCK for key in hand_of(table, seat) if key not in held}
            if len(origins) > 1:
                more = EACH_TAKEN * min(len(origins), 10)
                motion, route = motion._replace(milliseconds=motion.milliseconds + more), paths.deal
        case "wish" if seat in view.eyes:
            origins, route = {"wish": f"wish {event.suit}"}, paths.lay
            motion = motion._replace(milliseconds=OWN_PLAY)
        case "reshuffle":
            origins, route = {STOCK: top}, paths.lay
    return motion._replace(origins=origins, groups=(tuple(origins),), route=route)


SHOW = Show(RULES, Narrator, at_rest, frames, words_of(__package__), after_loading=after_loading)
