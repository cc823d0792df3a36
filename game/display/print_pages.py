"""A deck on paper: pages of cards to cut out, and then one page of rules."""

from html import escape

from . import card_svg
from .narrator import Narrator

# In millimetres. Three rows with their marks are the most that Letter paper holds.
CARD_WIDTH, CARD_HEIGHT, MARK = 63, 88, 3
COLUMNS = ROWS = 3


def pages(narrator: Narrator, name: str, art: str) -> str:
    """The markup of all pages. `name` heads the rules, and `art` is the folder of pictures."""
    cards = narrator.on_paper().cards
    language_of = narrator.setup.language_of
    faces = [card_svg.face(card, narrator.writing(card), art, language_of(card)) for card in cards]
    step = COLUMNS * ROWS
    sheets = (_sheet(faces[start : start + step]) for start in range(0, len(faces), step))
    return "".join(sheets) + _rules(narrator, name)


def _sheet(faces: list[str]) -> str:
    cards = "".join(f'<div class="card face">{face}</div>' for face in faces)
    return f'<section class="paper-cards">{_cut_marks(len(faces))}{cards}</section>'


def _cut_marks(cards: int) -> str:
    """A short line at both ends of each cut, outside the cards."""
    width, height = min(cards, COLUMNS) * CARD_WIDTH, -(-cards // COLUMNS) * CARD_HEIGHT
    marks = [f"M{x} 0v-{MARK}M{x} {height}v{MARK}" for x in range(0, width + 1, CARD_WIDTH)]
    marks += [f"M0 {y}h-{MARK}M{width} {y}h{MARK}" for y in range(0, height + 1, CARD_HEIGHT)]
    across, down = COLUMNS * CARD_WIDTH + 2 * MARK, ROWS * CARD_HEIGHT + 2 * MARK
    return (
        f'<svg class="cut-marks" viewBox="-{MARK} -{MARK} {across} {down}">'
        f'<path d="{"".join(marks)}"/></svg>'
    )


def _rules(narrator: Narrator, name: str) -> str:
    text, (cards, rules) = narrator.text, narrator.on_paper()
    seats = narrator.setup.listing.seats
    contents = text("print.contents", cards=len(cards), fewest=seats[0], most=seats[-1])
    # A sheet may have rules alone, for a deck that the family owns.
    about_cards = f"<p>{escape(contents)}</p>" if cards else ""
    how_to_cut = f"<small>{escape(text('print.size'))}</small>" if cards else ""
    return (
        f'<section class="paper-rules"><h1><bdi>{escape(name)}</bdi></h1>'
        f"{about_cards}<h2>{escape(text('rules.title'))}</h2>"
        f"<ol>{''.join(f'<li>{escape(rule)}</li>' for rule in rules)}</ol>"
        f'{how_to_cut}<figure class="paper-code"></figure></section>'
    )
