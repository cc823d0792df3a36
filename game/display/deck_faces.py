"""The faces of the teaching decks and of own decks. Sizes are in hundredths of a card's width."""

import re
from html import escape

from ..engine import cards
from ..engine.cards import Card
from ..engine.setup import OWN_CARD

# Around the middle of the card. A child who cannot tell two colours apart matches the shapes.
SHAPES = {
    "red": "M0 36C-12 22-38 10-38-12c0-24 31-29 38-6 7-23 38-18 38 6C38 10 12 22 0 36z",
    "orange": "M0-38 39 30h-78z",
    "yellow": "M0-39 12-14 40-10 20 9 25 37 0 24-25 37-20 9-40-10-12-14z",
    "green": "M-32-32h64v64h-64z",
    "blue": "M0-37a37 37 0 0 0 0 74 37 37 0 0 0 0-74z",
    "purple": "M0-50 34 0 0 50-34 0z",
    "pink": "M-13-17A15 15 0 1 1 13-17 15 15 0 1 1 21 8 15 15 0 1 1 0 23 15 15 0 1 1-21 8"
    " 15 15 0 1 1-13-17zM0-7a8 8 0 0 0 0 16A8 8 0 0 0 0-7z",
    "brown": "M8-40A40 40 0 1 0 37 20 34 34 0 0 1 8-40z",
}
CORNERS = ((-22, -26), (22, -26), (-22, 26), (22, 26))
DICE = {
    1: ((0, 0),),
    2: ((22, -26), (-22, 26)),
    3: ((25, -30), (0, 0), (-25, 30)),
    4: CORNERS,
    5: ((0, 0), *((x * 25 // 22, y * 30 // 26) for x, y in CORNERS)),
    6: tuple((x, y) for x in (-20, 20) for y in (-34, 0, 34)),
}
# Above six, the dots fill an upright ten-frame: a full column of five, and the rest beside it.
TEN_FRAME = tuple((x, y) for x in (-14, 14) for y in (48, 24, 0, -24, -48))
FRAME_LINES = "M-28-60h56v120h-56zM0-60v120M-28-36h56M-28-12h56M-28 12h56M-28 36h56"
UNDERLINED = ("6", "9")  # upside down, on the pile or across a table, each would be the other
# The typeface has the printer's "a". Children first learn the round one.
ROUND_A = '<path class="stroke" d="M14 9a14 15.5 0 1 0 0 .1M14.5-6v30"/>'

SUM = re.compile(r"\d[\d\W]{,10}")  # short enough to stay on one line
# These patterns are slow to compile, so that is left to their first use.
LONG_WORD = "([A-Za-zÀ-ÖØ-öø-ӿ]{9,})"  # in an alphabet that is hyphenated
VOWEL = "[aeiouyà-æè-ïò-öø-ýœаеёиоуыэюяіїєαεηιουωά-ίό-ώ]"
# A syllable begins with one consonant, or with a few that belong together.
ONSET = f"(?!(?<=[cpst])h|(?<=c)k)(?:sch[lrw]?|[cpst]h|ck|[bcfp][lr]|[dgt]r|(?!{VOWEL}).)"
SYLLABLE = f"(?i).*?{VOWEL}.*?(?={ONSET}{VOWEL}.)|.+"


def face(card: Card, writing: str, language: str = "") -> str | None:
    """A card's face, or None for another deck's. `writing` is the text of a word or own card."""
    subject, _, side = card.partition("-")
    if side == "word" or OWN_CARD.fullmatch(card):
        return written(writing, language)
    if subject in cards.PAINTS:
        return _drawing(f'<path class="paint" data-paint="{subject}" d="{SHAPES[subject]}"/>')
    if side == "dots":
        return _drawing(_dots(int(subject)))
    if side == "numeral":
        line = '<path class="stroke" d="M-22 44h44"/>' if subject in UNDERLINED else ""
        return _drawing(f'<text y="27">{subject}</text>{line}')
    if side in ("capital", "small"):
        letter = subject.upper() if side == "capital" else subject
        shape = ROUND_A if letter == "a" else f'<text y="28">{letter}</text>'
        return _drawing(f'<path class="ruling" d="M-42 29h84"/>{shape}')
    return None


def written(text: str, language: str = "") -> str:
    """The markup of a card with text. game/web/lettering.py finds the size at which it fits."""
    shown = "".join(
        _breakable(part) if place % 2 else escape(part)
        for place, part in enumerate(re.split(LONG_WORD, text))
    )
    if text in UNDERLINED:
        shown = f"<u>{text}</u>"
    elif SUM.fullmatch(text):
        shown = f'<span class="sum">{shown}</span>'
    marked = f' lang="{escape(language)}"' if language else ""
    return (
        f'<span class="writing"{marked} translate="no" aria-hidden="true">'
        f'<span dir="auto">{shown}</span></span>'
    )


def syllables(word: str) -> list[str]:
    """Split a word by a rule of thumb, since browsers have dictionaries for few languages.

    >>> syllables("Schmetterling"), syllables("grenouille"), syllables("Waschmaschine")
    (['Schmet', 'ter', 'ling'], ['gre', 'nouille'], ['Wasch', 'ma', 'schine'])
    """
    first, *others = re.findall(SYLLABLE, word)
    return [first + others[0], *others[1:]] if len(first) < 2 and others else [first, *others]


def _breakable(word: str) -> str:
    """The soft hyphens come from the style sheet, so that the text stays as it was typed."""
    return '<span class="word">' + '<span class="joint"></span>'.join(syllables(word)) + "</span>"


def _dots(number: int) -> str:
    places, radius = (DICE[number], 13) if number in DICE else (TEN_FRAME[:number], 9.5)
    frame = "" if number in DICE else f'<path class="ruling" d="{FRAME_LINES}"/>'
    return frame + "".join(f'<circle cx="{x}" cy="{y}" r="{radius}"/>' for x, y in places)


def _drawing(shapes: str) -> str:
    return f'<svg class="lesson" viewBox="-50 -70 100 140" aria-hidden="true">{shapes}</svg>'
