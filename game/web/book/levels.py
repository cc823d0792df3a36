"""The figures by variant, level and seats, one step into the family book."""

from ...display.catalogue import Text
from ...display.show import show_of
from ...engine.setup import OWN, Setup
from ...games import GAMES, Listing
from ...player import results, stats
from ...player.stats import Tally
from ...typed_text import isolated
from ..app import App
from ..dom import Element, Js, find, listen, make


class Levels:
    def __init__(self, app: App) -> None:
        self._app = app
        self._folds = {name: _Fold(name) for name in GAMES}
        find("#tallies").children(*(fold.whole for fold in self._folds.values()))
        listen(find("#by-level").node, "toggle", self._toggled, first=True)

    def fold(self) -> None:
        """Close the figures. Inside, unfold the game on the table, or else the one played most."""
        played, here = self._played(), self._app.mode.setup.game
        unfolded = here if played[here] else max(played, key=played.__getitem__)
        find("#by-level").node.open = False
        for name, fold in self._folds.items():
            fold.whole.node.open = name == unfolded

    def _played(self) -> dict[str, int]:
        return {name: self._app.profile.journal.played(name) for name in GAMES}

    def draw(self) -> None:
        text, played = self._app.text, self._played()
        total = sum(played.values())
        find("#stats-total").text(text("stats.all", count=total) if total else text("stats.none"))
        find("#by-level").attributes(hidden=not total)
        for name, fold in self._folds.items():
            fold.whole.attributes(hidden=not played[name], data_played=played[name])
            fold.title.text(text(f"game.{name}"))
            fold.count.text(str(played[name]))
            if played[name] and fold.whole.node.open and find("#by-level").node.open:
                self._unfold(GAMES[name])

    def _toggled(self, event: Js) -> None:
        if event.target.open:
            self.draw()

    def _unfold(self, listing: Listing) -> None:
        """Show a game's figures. Only its own code knows them, so that may have to be fetched."""

        def draw() -> None:
            journal = self._app.profile.journal
            tallies = journal.tallies(listing.name)
            others = journal.played(listing.name) - stats.played(tallies)
            note = [make("p").text(self._app.text("stats.others", count=others))] if others else []
            panels = (
                _panel(self._app.text_for(setup), setup, self._title(kind, setup), tally)
                for kind, setup, tally in stats.to_show(listing, tallies)
            )
            self._folds[listing.name].panels.children(*panels, *note)

        self._app.arrivals.then([listing], draw)

    def _title(self, kind: str, setup: Setup) -> str:
        text, listing = self._app.text, setup.listing
        decks = self._app.profile.decks() if setup.variant == OWN and setup.size else {}
        deck_names = (
            isolated(name)
            for name, deck in decks.items()
            if results.kind_of(setup._replace(own_deck=deck.pairs)) == kind
        )
        parts = (
            len(listing.variants) > 1 and next(deck_names, text(f"variant.{setup.variant}")),
            setup.size and text("stats.pairs", pairs=setup.size),
            setup.has_level and text(f"level.{setup.level}"),
            len(listing.seats) > 1 and text("stats.seats", count=setup.seats),
        )
        return " · ".join(part for part in parts if isinstance(part, str))


class _Fold:
    """One game's part of the dialog."""

    def __init__(self, name: str) -> None:
        self.title, self.count, self.panels = make("span"), make("b"), make("div")
        summary = make("summary").children(self.title, self.count)
        self.whole = make("details", data_name=name).children(summary, self.panels)


def _panel(text: Text, setup: Setup, title: str, tally: Tally) -> Element:
    show = show_of(setup)
    labels = {name: text(key) for key, name in show.figures.items()}
    figures = (
        make("div").children(make("dt").text(label), make("dd").text(str(getattr(tally, name))))
        for name, label in labels.items()
        if {"best": tally.best and setup.seats == 1, "helped": tally.helped}.get(name, True)
    )
    bars = [_bar(text, "you", labels["won"], tally.won / tally.played)]
    if (luck := show.luck(setup)) is not None:
        bars.append(_bar(text, "luck", text("stats.luck"), luck))
    panel = make("section", data_level=setup.level)
    return panel.children(make("h3").text(title), *bars, make("dl").children(*figures))


def _bar(text: Text, kind: str, label: str, share: float) -> Element:
    bar, figure = make("i").style("--share", share), make("b").text(text.percent(share))
    return make("p", f"bar {kind}").children(make("span").text(label), bar, figure)
