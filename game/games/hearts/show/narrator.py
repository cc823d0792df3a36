"""Hearts in words: its events, its rules, and why a card may not be played."""

from collections.abc import Sequence
from html import escape

from ....display import narrator
from ....display.card_svg import SUIT_SHAPES
from ....display.narrator import Line, PadStyle, Section
from ....engine.cards import Card, suit
from ....engine.moves import Event, Faces, TableView
from ....engine.seats import Seat
from .. import bits, rules
from ..reasons import Reason
from ..table import JACK_COUNTS, QUEEN_BREAKS_NOTHING, Table, in_order

MOVES = ("pass", "play")
PAD_MARKS = {
    "queen": f"M0 0{SUIT_SHAPES['S']}",
    "moon": "M2-10a10 10 0 1 0 8 13a8.5 8.5 0 0 1-8-13",
}


class Narrator(narrator.Narrator):
    def line(self, event: Event) -> Line | None:
        kind, by, cards = event.kind, event.by, self.cards(event.cards)
        facts: dict[str, object] = {"event": kind, "by": by}
        match kind:
            case "pass" if cards:
                return Line(self.about(by, "log.pass", cards=cards), facts)
            case "pass":
                return Line(self.text("log.pass-unseen", name=self.name(by)), facts)
            case "receive" if cards and self.listener in (None, event.to):
                words = self.about(event.to, "log.receive", giver=self.name(by), cards=cards)
                return Line(words, facts | {"by": event.to})
            case "play":
                words = self.about(by, "log.play", card=cards)
                return Line(words, facts | {"cards": event.cards[0]})
            case "trick":
                return Line(self.trick(by, event.number), facts | {"points": event.number})
            case "finish" | "moon" | "won":
                return Line(self.about(by, f"log.{kind}"), facts)
        return None

    @property
    def pad_style(self) -> PadStyle:
        table = Table(self.setup)
        marks = {
            mark: f'<svg viewBox="-11 -11 22 22" role="img" data-pad-mark="{mark}" '
            f'aria-label="{escape(self.text(f"mark.{mark}"))}"><path d="{path}"/></svg>'
            for mark, path in PAD_MARKS.items()
        }
        return PadStyle(0 if table.is_single else table.goal, lowest_wins=True, marks=marks)

    def recent(self, view: TableView[Table], seat: Seat | None) -> Sequence[Event]:
        """The events from the seat's last pass or play on."""
        moves = (at for at, one in enumerate(view.events) if one.by == seat and one.kind in MOVES)
        return view.events[max(moves, default=0) :]

    def missed(self, view: TableView[Table], seat: Seat) -> Sequence[Event]:
        """Who took the last trick, and the cards of this one. The passing needs no telling."""
        events = [event for event in view.events if event.kind in ("play", "trick")]
        tricks = (at for at, event in enumerate(events) if event.kind == "trick")
        return events[max(tricks, default=0) :]

    def cards(self, cards: Faces) -> str:
        return self.text.listed(map(self.card, in_order(cards)))

    def points(self, points: int) -> str:
        return ("−" if points < 0 else "") + self.text("points", count=abs(points))

    def trick(self, taker: Seat, points: int) -> str:
        key = "log.costly-trick" if points else "log.trick"
        return self.about(taker, key, points=self.points(points))

    def suit_of(self, card: Card) -> str:
        return self.text(f"suit.{suit(card)}")

    def reason(self, reason: Reason | None, seat: Seat) -> str:
        """The reason for a hint to this seat, if there is one."""
        if not reason:
            return ""
        return self.text(
            f"reason.{reason.name}",
            suit=self.text(f"suit.{bits.SUITS[reason.suit]}"),
            name=self.name(self.setup.circle_from(seat)[reason.seat]),
            number=reason.number,
        )

    def task(self, table: Table) -> str:
        """What the seat on turn has to do."""
        if not table.trick:
            return self.text("task.lead" if table.tricks else "why.two-of-clubs-leads")
        led = suit(table.trick[0])
        can_follow = any(suit(card) == led for card in in_order(table.hands[table.actor]))
        key = "task.follow" if can_follow else "task.discard"
        return self.text(key, suit=self.text(f"suit.{led}"))

    def why_not(self, table: Table, card: Card) -> str:
        led = self.suit_of(table.trick[0]) if table.trick else ""
        return self.text(f"why.{rules.why_not(table, table.actor, card)}", suit=led)

    def rules(self) -> list[Section]:
        house, table = self.setup.house, Table(self.setup)
        breaking = "only-hearts-break" if QUEEN_BREAKS_NOTHING in house else "break"
        jack = ["jack"] if JACK_COUNTS in house else []
        moon = "moon-subtracts" if table.moon_subtracts else "moon"
        sections = {
            "rules.title": ("aim", "pass", "trick", "first-trick", breaking, "keys"),
            "how.scoring": ("points", *jack, moon, "single" if table.is_single else "end", "par"),
            "fair.title": ("fair", "hint"),
            "tips.title": ("tip-pass", "tip-duck", "tip-moon"),
        }
        return [
            self.section(title, *(f"how.{key}" for key in keys), goal=table.goal)
            for title, keys in sections.items()
        ]
