"""The result that a pupil hands in: a whole game and each practice after it, as plain text."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date

from .... import decks
from ....player import chairs, results
from ....player.results import PRACTICE, Line
from ....player.save_format import Save
from ....typed_text import bare
from ..decks import pairs_of
from .narrator import Narrator


def report(
    save: Save, journal: Sequence[Line], narrator: Narrator, write_day: Callable[[date], str]
) -> str:
    """Write the report of a finished save. The journal has the games before it, oldest first."""
    text, setup = narrator.text, narrator.setup
    lines = _since_whole_game(save, journal)
    deck = decks.of(setup).title if setup.own_deck else text.variant_of(setup)
    days = dict.fromkeys(write_day(date.fromisoformat(line.day)) for line in lines)
    head = f"{text(f'game.{setup.game}')} · {deck}\n{' – '.join(days)}"
    return bare("\n\n".join((head, *("\n".join(_told(line, narrator)) for line in lines))))


def _since_whole_game(save: Save, journal: Sequence[Line]) -> list[Line]:
    """Return the save's line, after those of the game and the practices that led to it."""
    own = results.line_of(save)
    alike = [line for line in journal if line.kind == own.kind and "misses" in line.facts]
    place = next((n for n, line in enumerate(alike) if line.id == own.id), len(alike))
    earlier, lines = alike[:place], alike[place : place + 1] or [own]
    while earlier and lines[0].source == PRACTICE:
        lines.insert(0, earlier.pop())
    return lines


def _told(line: Line, narrator: Narrator) -> Iterator[str]:
    text = narrator.text
    title = text("review.practice" if line.source == PRACTICE else "review.whole")
    turns = text("grid.turns", number=line.facts["turns"])
    yield " · ".join((title, text("grid.pairs", count=sum(line.scores)), turns))
    if len(line.scores) > 1:
        for name, score in zip(_names(line, narrator), line.scores, strict=True):
            yield text("grid.score", name=name, pairs=text("grid.pairs", count=score))
    misses = dict(miss.partition(":")[::2] for miss in str(line.facts["misses"]).split())
    yield text("review.hard" if misses else "review.none")
    partner = dict(pairs_of(narrator.setup))
    for one, count in misses.items():
        if one in partner and count.isdecimal():  # a line may come from an edited backup
            cards = " = ".join(dict.fromkeys(map(narrator.card, (one, partner[one]))))
            yield f"{cards} ({text('review.missed', count=int(count))})"


def _names(line: Line, narrator: Narrator) -> list[str]:
    """Return who sat at the line's table. A practice has only one seat, and its game had more."""
    if narrator.setup.practice:
        setup = narrator.setup._replace(seats=len(line.chairs))
        narrator = narrator._replace(setup=setup).seating([*map(chairs.from_line, line.chairs)])
    return [narrator.name(seat) for seat in narrator.setup.order]
