"""The device lies flat: each seat faces its owner, and has buttons to peek and to shuffle."""

from ....display.markup import icon
from ....display.scene import Key, Look
from ....engine.seats import Seat
from ....engine.setup import Setup
from ....engine.view import View
from .narrator import Narrator

ANGLES = {"you": 0, "right": -90, "left": 90}
ACROSS = 180


def angle(setup: Setup, seat: Seat) -> int:
    return ACROSS if setup.seats == 2 and seat != "you" else ANGLES.get(seat, ACROSS)


def buttons(view: View, narrator: Narrator) -> dict[str, dict[Key, Look]]:
    def button(seat: Seat, gesture: str, symbol: str, key: str) -> dict[Key, Look]:
        label = narrator.text(key, name=narrator.name(seat))
        look = Look(None, label, drawing=icon(symbol), thing="plain", gesture=gesture)
        look = look.offering(None, title=label, value=seat, disabled=False, data_person=seat)
        look = look.offering(None, data_peek=gesture == "peek")._replace(stays_button=True)
        return {f"{gesture} {seat}": look}

    holders = {}
    for seat in narrator.setup.people:
        if seat not in view.out:
            holders[f"tray {seat}"] = button(seat, "peek", "eye", "button.peek")
            holders[f"tools {seat}"] = button(seat, "shuffle", "cross-over", "button.shuffle-for")
    return holders
