"""Find the Pairs in words. No line of the history names a card that was turned back."""

from collections.abc import Sequence

from ....display import narrator
from ....display.narrator import Line, Paper, Section
from ....engine.moves import Event
from ....engine.variants import ruleset
from ..computer import REMEMBERS
from ..decks import pairs_of, size_of
from .placing import cells


class Narrator(narrator.Narrator):
    @property
    def has_playing_cards(self) -> bool:
        return self.setup.variant == "cards"

    @property
    def has_words(self) -> bool:
        return not self.has_playing_cards and ruleset(self.setup).has_words

    @property
    def reads_aloud(self) -> bool:
        return any(self.setup.deck_languages)

    def place(self, slot: int) -> str:
        row, column = cells(2 * size_of(self.setup))[slot]
        return self.text("grid.place", row=row + 1, column=column + 1)

    def pair_rule(self) -> str:
        rule = "copy" if self.has_playing_cards else ruleset(self.setup).pair_rule
        return self.text(f"rules.pair.{rule}")

    def line(self, event: Event) -> Line | None:
        facts: dict[str, object] = {"event": event.kind, "by": event.by}
        match event.kind:
            case "pair":
                first, second = (self.card(str(card)) for card in event.cards)
                facts["cards"] = " ".join(sorted(map(str, event.cards)))
            case "miss":
                first, second = map(self.place, event.slots)
                facts["slots"] = " ".join(map(str, event.slots))
            case "cream":
                return Line(self.text("told.cream"), facts)
            case "won":
                return Line(self.about(event.by, "told.won"), facts)
            case _:
                return None
        return Line(self.about(event.by, f"told.{event.kind}", first=first, second=second), facts)

    def rules(self) -> Sequence[Section]:
        text, more = self.text, ("how.name", "how.size", "how.hard", "how.keys")
        computers = text("computers.fair"), text("computers.levels", **REMEMBERS)
        together = self.section("walk.title", "walk.team", "walk.steps", "walk.level")
        return (
            Section(text("rules.title"), [*self._how_to_play(), *(text(key) for key in more)]),
            together,
            Section(text("computers.title"), computers),
        )

    def on_paper(self) -> Paper:
        """The deck to print. Of the 52 pairs of playing cards, it has only enough for this game."""
        pairs = pairs_of(self.setup)
        pairs = pairs[-size_of(self.setup) :] if self.has_playing_cards else pairs
        return Paper(sum(pairs, ()), (self.text("how.lay"), *self._how_to_play()))

    def _how_to_play(self) -> Sequence[str]:
        return self.text("how.turn"), self.pair_rule(), self.text("how.pair"), self.text("how.win")
