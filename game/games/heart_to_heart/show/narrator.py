"""Heart to Heart in words."""

from collections.abc import Sequence

from ....display import narrator
from ....display.narrator import Line, Section
from ....engine.moves import Event
from ..heart import PLACES
from ..hints import Hint
from ..rules import Table


class Narrator(narrator.Narrator):
    def line(self, event: Event) -> Line | None:
        facts: dict[str, object] = {"event": event.kind, "by": event.by}
        cards = list(filter(None, event.cards))
        match event.kind:
            case "pair":
                sentence = self.text("heart.event.pair", card=self.card(cards[0]))
                return Line(sentence, facts | {"cards": " ".join(cards)})
            case "close-up" if cards:
                names = self.text.listed(map(self.card, cards))
                return Line(self.text("heart.event.refill", cards=names), facts)
            case "close-up":
                return Line(self.text("heart.event.close-up"), facts)
            case "won":
                return Line(self.text("heart.won"), facts)
        return None

    def rules(self) -> Sequence[Section]:
        rules = (f"heart.rules.{key}" for key in ("pair", "stock", "end", "keys"))
        return (
            self.section("rules.title", *rules),
            self.section("tips.title", "heart.tips.fair", "heart.tips.wait", "heart.tips.daily"),
            self.section("story.title", "heart.story"),
        )

    def card_at(self, slot: int, table: Table) -> str:
        row, column = PLACES[slot]
        card = self.card(table.grid[slot])
        return self.text("heart.card", card=card, row=row + 1, column=column + 1)

    def advice(self, hint: Hint) -> tuple[str, str]:
        """A hint as a status and a smaller line. They claim no more than the solver found."""
        if hint.moves_back:
            how_far = "heart.hint.back" if hint.is_way_found else "heart.hint.back-at-least"
            return self.text("heart.hint.lost"), self.text(how_far, count=hint.moves_back)
        if not hint.is_way_found:
            return self.text("heart.hint.unknown"), self.text("heart.hint.maybe")
        return self.text("heart.hint.pair" if hint.step else "heart.hint.close-up"), ""

    def spoken_advice(self, hint: Hint, table: Table) -> str:
        """A hint that names its cards, for a player who cannot see them marked."""
        if hint.step and not hint.moves_back:
            first, second = (self.card_at(slot, table) for slot in hint.step)
            return self.text("heart.hint.both", first=first, second=second)
        return ". ".join(filter(None, self.advice(hint)))
