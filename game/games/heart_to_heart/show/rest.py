"""The table while it waits for the player: what each press means, and the ending."""

from ....display.presses import Choose, Press, Refuse
from ....display.scene import Key, Layout, Look, Scene
from ....display.show import Moment
from ....display.take_back import help_used
from ....engine.moves import Move
from .. import heart
from ..rules import CLOSE_UP, YOU, Table, take
from .buttons import Draft, advice_in, buttons
from .narrator import Narrator
from .scenes import STOCK, View, keys_after, scene_of


def at_rest(moment: Moment[View, Move], narrator: Narrator) -> Scene:
    return (_ending if moment.result else _turn)(scene_of(moment.view, narrator), moment, narrator)


def _turn(scene: Scene, moment: Moment[View, Move], narrator: Narrator) -> Scene:
    table, text, draft = moment.view.table, narrator.text, moment.draft_or(Draft())
    pairs, keys = heart.pairs(table.grid), keys_after(moment.view.events).grid
    hinted: list[Key] = []
    if draft.hint and draft.hint.is_way_found and not draft.hint.moves_back:
        hinted = [keys[slot] for slot in draft.hint.step] if draft.hint.step else [STOCK]
    focus = keys[_nearest_to_last_move(moment.view)] if pairs else STOCK
    kept = draft._replace(chosen=None)  # by a press that is refused

    def meaning(slot: int) -> Press:
        card, chosen = table.grid[slot], draft.chosen
        if slot == chosen:
            return Choose(draft._replace(chosen=None))
        if chosen is not None and (pair := (min(slot, chosen), max(slot, chosen))) in pairs:
            return take(pair)
        if any(slot in pair for pair in pairs):
            hint = draft.hint if keys[slot] in hinted else None
            return Choose(draft._replace(chosen=slot, hint=hint))
        if chosen is not None and table.grid[chosen] == card:
            return Refuse(text("heart.apart"), (keys[chosen], keys[slot]), kept)
        return Refuse(text("heart.lonely", card=narrator.card(card)), (keys[slot],), kept)

    def offered(key: Key, look: Look, press: Press, move: str, **more: bool) -> Look:
        move = "" if isinstance(press, Refuse) else move
        return look.offering(press, move, data_hint=key in hinted, data_focus=key == focus, **more)

    grid: dict[Key, Look] = {}
    for key, look in scene.looks["grid"].items():
        slot = look.slot or 0
        grid[key] = offered(key, look, meaning(slot), "choose", aria_pressed=slot == draft.chosen)
    why_not = Refuse(text("heart.no-gap" if table.stock else "heart.closed"), (STOCK,), kept)
    closing = CLOSE_UP if table.can_close_up else why_not
    looks: Layout = {
        **scene.looks,
        "grid": grid,
        "stock": {STOCK: offered(STOCK, scene.looks["stock"][STOCK], closing, "draw")},
        "buttons": buttons(moment.view, draft, narrator),
    }
    status, aside = _prompt(table, draft, narrator)
    return scene._replace(phase="your-turn", status=status, hint=aside, looks=looks)


def _nearest_to_last_move(view: View) -> int:
    """The slot for the keyboard's focus. It stays near the last move, so it betrays no pair."""
    near = min(view.events[-1].slots, default=0)
    slots = (slot for slot, card in enumerate(view.table.grid) if card)
    return min(slots, key=lambda slot: abs(slot - near))


def _prompt(table: Table, draft: Draft, narrator: Narrator) -> tuple[str, str]:
    text = narrator.text
    if draft.chosen is not None:
        return text("heart.partner"), ""
    if advice := advice_in(draft, table):
        return narrator.advice(advice)
    if draft.is_after_loss:
        return text("heart.other-way"), ""
    if draft.restarted:
        return text("heart.find"), text("heart.restart.undo")
    if not heart.pairs(table.grid):
        return text("heart.close-up"), ""
    return text("heart.find"), "" if table.gone else text("heart.touching")


def _ending(scene: Scene, moment: Moment[View, Move], narrator: Narrator) -> Scene:
    table, plate, text = moment.view.table, scene.plates[YOU], narrator.text
    draft = moment.draft_or(Draft())
    if table.is_won:
        status, offers = text("heart.won"), {}
        mark = "💡" if moment.hints else "❤️"
        figures = text("heart.cleared", count=table.close_ups)
    else:
        status, mark = text("heart.stuck"), "💔"
        figures, offers = plate.label, buttons(moment.view, draft, narrator)
    summary = " · ".join((figures, *help_used(text, moment.hints, moment.rewinds)))
    status, aside = narrator.advice(draft.hint) if draft.hint else (status, summary)
    return scene._replace(
        phase="over",
        status=status,
        hint=aside,
        outcome=f"{mark} {summary}",
        looks={**scene.looks, "buttons": offers},
        mover=None,
        plates={YOU: plate._replace(mood="cheering" if table.is_won else "rueful")},
        winners=(YOU,) if table.is_won else (),
    )
