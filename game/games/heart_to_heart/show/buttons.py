"""Hint, Take back and Restart. The same three stand in the same order until the game is won."""

from typing import NamedTuple

from ....display.buttons import button, hint_button
from ....display.presses import Choose, Consult, Press, Redo, Rewind
from ....display.scene import Key, Look
from ....engine.moves import Move
from ..hints import Hint, hint
from ..rules import Game, Table, moves_in
from .narrator import Narrator
from .scenes import View

DEAD_END = Hint(moves_back=1, is_way_found=False)


class Draft(NamedTuple):
    """What the table remembers between two moves."""

    chosen: int | None = None  # the slot of a pair's first card
    hint: Hint | None = None
    is_after_loss: bool = False  # the move that was just taken back cannot win
    restarted: tuple[Move, ...] = ()  # the moves that Restart has just wiped


def buttons(view: View, draft: Draft, narrator: Narrator) -> dict[Key, Look]:
    text, table, moves = narrator.text, view.table, moves_in(view.events)

    def ask(game: Game) -> Choose:
        found = hint(game)
        return Choose(draft._replace(chosen=None, hint=found), narrator.spoken_advice(found, table))

    advice = advice_in(draft, table)
    is_lost = table.is_over or bool(advice and advice.moves_back)
    back: Press = None
    restart: Press = None
    if moves:
        earlier = Draft(hint=draft.hint and draft.hint.after_take_back(), is_after_loss=is_lost)
        back = Rewind(len(moves) - 1, _taken_back(earlier, narrator), earlier)
        wiped = f"{text('heart.restarted')} {text('heart.restart.undo')}"
        restart = Rewind(0, wiped, Draft(restarted=moves))
    elif draft.restarted:
        back = Redo(draft.restarted, text("heart.restart.undone"))
    row = button_row(narrator, Consult(ask), back, restart)
    look = row["take-back"].offering(back, data_focus=table.is_over)
    is_urged = is_lost and not table.is_over  # an ending has a gold button of its own
    return row | {"take-back": look._replace(thing="primary" if is_urged else "plain")}


def advice_in(draft: Draft, table: Table) -> Hint | None:
    """The hint that was asked for, or a warning if the only move is the one that has just lost."""
    is_dead_end = draft.is_after_loss and len(table.moves) == 1
    if is_dead_end and not (draft.hint and draft.hint.moves_back):
        return DEAD_END
    return draft.hint


def _taken_back(earlier: Draft, narrator: Narrator) -> str:
    """What a screen reader hears of a take-back, with the count of a hint."""
    advice = narrator.advice(earlier.hint) if earlier.hint else ()
    return " ".join((narrator.text("help.taken-back"), *[*filter(None, advice)][-1:]))


def button_row(
    narrator: Narrator, ask: Consult | None = None, back: Press = None, restart: Press = None
) -> dict[Key, Look]:
    text = narrator.text
    take_back = button(text("button.take-back"), "undo-arrow", back, id="take-back")
    return {
        "hint": hint_button(text, ask),
        "take-back": take_back._replace(gesture="tap"),
        "restart": button(text("heart.restart"), "skip-ahead", restart, id="restart"),
    }
