"""Pieces of markup. Each is one text, because calls into the page are slow."""

from collections.abc import Iterable
from html import escape

from .narrator import Line, Section


def icon(symbol: str) -> str:
    """The icon that has this id in static/symbols.svg."""
    return f'<svg aria-hidden="true"><use href="#{symbol}"/></svg>'


def figure(character: str) -> str:
    return f'<svg class="figure" aria-hidden="true"><use href="#character-{character}"/></svg>'


def portrait(character: str) -> str:
    return f'<span class="portrait">{figure(character)}</span>'


def history(lines: Iterable[Line]) -> str:
    listed = (line for line in lines if line.facts)
    return "".join(f"<li{_attributes(line)}>{escape(line.sentence)}</li>" for line in listed)


def rules(sections: Iterable[Section]) -> str:
    return "".join(
        f"<section><h2>{escape(title)}</h2>"
        f"<ul>{''.join(f'<li>{escape(point)}</li>' for point in points)}</ul></section>"
        for title, points in sections
    )


def _attributes(line: Line) -> str:
    facts = ((name, value) for name, value in line.facts.items() if value is not None)
    return "".join(f' data-{name}="{escape(str(value))}"' for name, value in facts)
