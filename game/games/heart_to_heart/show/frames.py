"""The scenes of each event."""

from collections.abc import Iterator, Sequence

from ....display.frames import steps
from ....display.paths import Stop, leap
from ....display.scene import Key, Motion, Placing, Scene, Spots
from ....display.show import Moment
from ....display.spots import Spot
from ....engine.moves import Event
from .buttons import button_row
from .narrator import Narrator
from .placing import in_file, meet
from .rest import at_rest
from .scenes import STOCK, Keys, View, keys_after, scene_of


def frames(start: View, events: Sequence[Event], narrator: Narrator) -> Iterator[Scene]:
    for earlier, event, view, _ in steps(start, events):
        before, now = keys_after(earlier.events), keys_after(view.events)
        match event.kind:
            case "deal":
                status, motion = "caption.deal", _filing(before, now)
            case "close-up":
                status, motion = "heart.closing", _filing(before, now)
            case "pair" if view.table.is_won:
                status = "heart.last"
                motion = Motion("out", 1500, {}, (now.gone[-2:],), meet, _peter_leaps)
            case "pair":
                status, motion = "heart.find", Motion("found", 420, {}, (now.gone[-2:],), meet)
            case _:
                continue
        scene = scene_of(view, narrator)
        looks = {**scene.looks, "buttons": button_row(narrator)}
        scene = scene._replace(looks=looks).locked()
        if event.kind == "pair" and not view.table.is_over:  # quick fingers need not wait for it
            offered = at_rest(Moment(view, "your-turn", event.by, ()), narrator).looks
            scene = scene._replace(looks={**offered, "buttons": looks["buttons"]}, is_open=True)
        yield scene._replace(status=narrator.text(status), motion=motion)


def _filing(before: Keys, now: Keys) -> Motion:
    """The motion of the cards that move up, followed by those that come from the stock."""
    old = {key: slot for slot, key in enumerate(before.grid)}
    moved = tuple(key for slot, key in enumerate(now.grid) if key and old.get(key) != slot)
    origins: dict[Key, Key] = {key: STOCK for key in moved if key not in old}
    route = in_file([key in origins for key in moved])
    return Motion("shuffle", 450 + 22 * len(moved), origins, (moved,), route)


def _peter_leaps(before: Spots, placing: Placing, deck: Spot) -> dict[str, list[Stop]]:
    end = placing.props["peter"]
    return {"peter": leap(end._replace(y=end.y + end.width), end, 0.55)}
