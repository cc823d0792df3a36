"""The two kinds of page in the family book: one person's, and the whole family's."""

from collections.abc import Sequence

from ...display import family
from ...display.book import Fact, book_of
from ...display.catalogue import Text
from ...display.family import Record
from ...display.score_sheet import number
from ...games import GAMES
from ...player import chairs, people
from ...player.chairs import Chair
from ...player.results import Line
from ...typed_text import isolated
from .. import dates
from ..app import App
from ..dialogs.covers import box_picture
from ..dom import Element, figure, make

LATEST = 5  # games


def of_person(record: Record, text: Text) -> list[Element]:
    """A panel for each game that they have played."""

    def panel(game: str) -> Element:
        games, title = record.games[game], make("h3").text(text(f"game.{game}"))
        facts = book_of(GAMES[game]).facts(games) if games else ()
        figures = [
            _figure(text("stats.played"), record.played(game)),
            _figure(text("stats.won"), record.won(game)),
            *(_fact(fact, game, text) for fact in facts),
        ]
        facts_list = make("dl").children(*figures)
        return make("section").children(box_picture(GAMES[game]), title, facts_list)

    panels = [panel(game) for game in GAMES if record.played(game)]
    return [make("div", "panels").children(*panels)] if panels else []


def of_family(app: App, records: Sequence[Record]) -> list[Element]:
    """Who has won most of what, and the latest games."""
    text, champions = app.text, []
    for game in GAMES:
        winners, most = family.champions(records, game)
        if seated := [record.person.chair for record in winners if record.person]:
            champions.append(_row(game, seated, text("book.wins", count=most), text))
    latest = [_latest(app, line) for line in family.latest(app.profile, LATEST)]
    lists = {"book.champions": champions, "book.latest": latest}
    return [
        make("section").children(make("h3").text(text(key)), make("ul").children(*rows))
        for key, rows in lists.items()
        if rows
    ]


def _latest(app: App, line: Line) -> Element:
    everyone, text = app.profile.people(), app.text
    seated = list(people.dressed(map(chairs.from_line, line.chairs), everyone))
    for seat, owner in family.owners_of(line.chairs, everyone):
        seated[seat] = owner.chair if owner else seated[seat]
    when = dates.with_time(line.ended_at, app.language)
    if not line.winners:
        return _row(line.game, [chair for chair in seated if chair.person], when, text)
    return _row(line.game, [seated[seat] for seat in line.winners], when, text, "book.winners")


def _row(game: str, seated: Sequence[Chair], note: str, text: Text, sentence: str = "") -> Element:
    def name(chair: Chair) -> str:
        usual = "book.guest" if chair.person else f"character.{chair.character}"
        return isolated(chair.name) or text(usual)

    names = text.listed(map(name, seated))
    words = make("span", "facts").children(
        make("strong").text(text(f"game.{game}")),
        make("span").text(text(sentence, names=names) if sentence else names),
        make("small").text(note),
    )
    faces = make("span", "faces").children(*(figure(chair.character) for chair in seated))
    return make("li").children(box_picture(GAMES[game]), words, faces)


def _fact(fact: Fact, game: str, text: Text) -> Element:
    label = text(f"game.{game}.fact.{fact.name}", **fact.values)
    return _figure(label, fact.value, fact.trend).attributes(data_best=fact.is_best)


def _figure(label: str, value: int, trend: Sequence[float] = ()) -> Element:
    drawn = [make("span", "trend").html(_line(trend))] if trend[1:] else []
    value_node = make("dd").children(make("b").text(number(value)), *drawn)
    return make("div").children(make("dt").text(label), value_node)


def _line(trend: Sequence[float]) -> str:
    """A small chart round a line at zero."""
    reach, step = max(*map(abs, trend), 1), 96 / (len(trend) - 1)
    points = " ".join(f"{2 + n * step:.0f},{15 - 13 * y / reach:.0f}" for n, y in enumerate(trend))
    shapes = f'<path d="M0 15H100"/><polyline points="{points}"/>'
    return f'<svg viewBox="0 0 100 30" aria-hidden="true">{shapes}</svg>'
