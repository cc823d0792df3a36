"""People who always take the same slot can go round for ever. One tap then shuffles every hand."""

from ....display.buttons import button
from ....display.presses import Roll
from ....display.scene import Layout, Scene
from ....display.show import Moment
from ....engine.dice import shuffled
from ....engine.events import Drew, Paired, Shuffled
from ....engine.rules import Action, Mix
from ....engine.view import View
from ..rules import Game
from .narrator import Narrator


def with_offer(scene: Scene, moment: Moment[View, Action], narrator: Narrator) -> Scene:
    if Mix not in map(type, moment.legal) or not has_repeated(moment.view):
        return scene
    offer = button(narrator.text("button.mix-all"), "cross-over", Roll(mixing), id="mix-all")
    looks: Layout = {**scene.looks, "buttons": {"mix-all": offer}}
    return scene._replace(looks=looks, hint=narrator.text("prompt.circling"))


def has_repeated(view: View) -> bool:
    """Whether the draws since the last pair or shuffle have repeated a position.

    It undoes them one by one. A card is known by its place now, so this needs no face.
    """
    hands = {seat: [(seat, slot) for slot in range(len(hand))] for seat, hand in view.hands.items()}
    positions = set()
    for event in reversed(view.events):
        if isinstance(event, Paired | Shuffled):
            break
        if isinstance(event, Drew):
            if (position := (event.by, *map(tuple, hands.values()))) in positions:
                return True
            positions.add(position)
            hands[event.giver].insert(event.slot, hands[event.by].pop())
    return False


def mixing(game: Game) -> Mix:
    dice, state = game.setup.dice(f"mix/{len(game.actions)}"), game.state
    hands = (state.hands[seat] for seat in game.setup.circle_from(game.actor))
    order = (slot for hand in hands for slot in shuffled(range(len(hand)), dice))
    return Mix(game.actor, tuple(order))
