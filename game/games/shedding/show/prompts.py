"""What the table says about the cards: what to do, why not, and what a special card does.

A sentence that names cards to play names all that can be played.
"""

from collections.abc import Sequence

from ....engine.cards import Card
from ....engine.moves import Event, Move, TableView
from ..cousins import UNTIL_FIT, rank
from ..table import Table
from .names import Names

DRAWING = {3: "table.draw.three", UNTIL_FIT: "table.draw.until"}


def prompt(table: Table, names: Names) -> str:
    """Return what the seat in turn has to do."""
    text, can_play = names.text, bool(table.playable())
    if table.must_wish:
        return text("ask.colour" if names.has_colours else "ask.suit")
    if table.step == "drawn":
        return text("ask.keep")
    if table.step != "start":
        return text(f"ask.{table.step}", cards=names.one(rank(table.top)))
    if table.penalty and table.can_draw:
        return text("ask.add" if can_play else "ask.take", number=table.penalty)
    if can_play:
        return names.about(table.turn, "ask.play")
    if not table.can_draw:
        return text("ask.pass")
    return text("ask.not-last" if _is_stranded(table) else "ask.draw")


def aside(view: TableView[Table], names: Names) -> str:
    """Return the small line: what is asked for, and why a forgotten call has cost cards."""
    table, text = view.table, names.text
    own = [event.kind for event in view.events if event.by == table.turn]
    moves = [kind for kind in own if kind in ("play", "draw", "pass", "forgot")]
    wish = text("table.wish", suit=names.suit(table.wish)) if table.wish else ""
    if moves[-1:] == ["forgot"]:
        return f"{wish} {names.about(table.turn, 'told.forgot', call=names.call)}".strip()
    if wish:
        return wish
    if table.penalty or table.must_wish or table.step == "adding":
        return text("table.top", card=names.card(table.top))
    if _is_stranded(table):
        return why_not(table, table.known_cards(table.turn)[0], names)
    if not table.asked_suit:
        return text("why.joker")
    # What fits is all that a first-timer needs to know.
    return text("table.top", card=names.card(table.top)) if moves else _what_fits(table, names)


def why_not(table: Table, card: Card, names: Names) -> str:
    """Return the answer to a press on a card that may not be played."""
    text, reason = names.text, table.objection(card)
    match reason:
        case "no-match" | "penalty" if table.penalty:
            if answers := [rank(answer) for answer in table.playable()]:
                return text("why.answer", cards=names.one_of(answers), number=table.penalty)
            return text("why.penalty", number=table.penalty)
        case "no-match":
            return _what_fits(table, names)
        case "not-last" if not table.cousin.special_finish and rank(card) in table.cousin.effects:
            return text("why.special-last")
        case "not-on-itself":
            return text(f"why.not-on-itself.{rank(card)}")
    return text(f"why.{reason}", suit=names.one(table.asked_suit), cards=names.one(rank(table.top)))


def why_not_draw(table: Table, names: Names) -> str:
    """Return the answer to a press on the stock when nothing may be drawn."""
    by_step = {"start": "no-stock", "adding": "played"}.get(table.step, "drawn")
    return names.text(f"why.{'wish-first' if table.must_wish else by_step}")


def draw_label(table: Table, names: Names) -> str:
    """Return what a press on the stock does."""
    if table.cousin.most_drawn in DRAWING and not table.penalty:
        return names.text(DRAWING[table.cousin.most_drawn])
    return names.text("table.draw", count=table.penalty or 1)


def tip(moves: Sequence[Move], table: Table, names: Names) -> str:
    """Return the words for a hint."""
    kind, what = moves[0].kind, moves[-1].what
    if kind in ("play", "call"):
        call = names.call if kind == "call" else ""
        return names.text(f"tip.{kind}", card=names.card(*what), call=call)
    if kind == "keep" and table.playable():
        return names.text("tip.hold")
    return names.text(f"tip.{kind}", suit=names.suit(*what) if what else "")


def explanation(event: Event, before: Table, table: Table, names: Names) -> str:
    """Return the small line under an event: the rule that makes it happen, or that allows it."""
    text, cousin = names.text, table.cousin
    if event.kind == "forgot":
        return text("why.forgot", call=names.call)
    if not (table.discard and all(table.hands.values())):
        return ""
    top = rank(table.top)
    is_taken_for_it = event.kind == "take" and (table.penalty or cousin.effect(top).others_draw)
    acts = is_taken_for_it or event.kind in ("play", "wish", "skip", "reverse", "again")
    if acts and top in cousin.effects:
        return names.about_rank(top, text(f"does.{cousin.effects[top]}"))
    if event.kind != "play":
        return ""
    if not before.asked_suit:
        return text("why.joker")
    allowed_by = {"adding": "how.same-rank", "after-penalty": "house.play-after-penalty"}
    return text(allowed_by[before.step]) if before.step in allowed_by else ""


def _is_stranded(table: Table) -> bool:
    """Whether the seat holds one card, which would fit if it were not the last."""
    hand = table.known_cards(table.turn)
    return len(hand) == 1 and table.objection(*hand) == "not-last" and not table.mismatch(*hand)


def _what_fits(table: Table, names: Names) -> str:
    asked = table.asked_suit
    wild = [rank(card) for card in table.playable() if table.cousin.is_wild(rank(card))]
    if not table.wish:
        top = [] if table.cousin.is_wild(rank(table.top)) else [rank(table.top)]
        return names.text("why.no-match", cards=names.one_of([asked, *top, *wild]))
    wished = names.text("why.wished", suit=names.one(asked))
    return f"{wished} {names.text('why.or-wild', cards=names.one_of(wild))}" if wild else wished
