"""Tells a row that names the columns from a pair of cards."""

from collections.abc import Mapping, Sequence

LanguageNames = Mapping[str, str]  # from a language's name in lower case to its code

FRONTS = {
    *("front", "term", "word", "words", "question", "vocabulary", "phrase", "side 1"),
    *("vorderseite", "begriff", "wort", "frage", "vokabel", "recto", "terme", "mot"),
    *("voorkant", "begrip", "woord", "vraag", "framsida", "begrepp", "ord", "fråga", "glosa"),
}
BACKS = {
    *("back", "definition", "meaning", "translation", "answer", "side 2"),
    *("rückseite", "bedeutung", "übersetzung", "antwort"),
    *("verso", "définition", "sens", "traduction", "réponse"),
    *("achterkant", "definitie", "betekenis", "vertaling", "antwoord"),
    *("baksida", "betydelse", "översättning", "svar"),
}
DEPTH = 3  # rows in which a heading is looked for, since a title may stand above it


def find(rows: Sequence[Sequence[str]], names: LanguageNames) -> int | None:
    """Return the place of the row that is plainly a heading, if there is one.

    >>> names = {"english": "en", "german": "de", "deutsch": "de"}
    >>> find([("English", "German"), ("owl", "Eule")], names), find([("German", "Deutsch")], names)
    (0, None)
    """
    found = [place for place, cells in enumerate(rows) if _names_columns(cells, names)]
    # Where several rows look like one, such words are what the list teaches.
    kinds = {tuple(rows[place]) for place in found}
    return found[0] if len(kinds) == 1 and found[0] < DEPTH else None


def language(cell: str, names: LanguageNames) -> str:
    """Return the code of the language that a cell such as "French word" names, or ""."""
    words = [word for word in _plain(cell).split() if word not in FRONTS and word not in BACKS]
    return names.get(" ".join(words), "")


def _names_columns(cells: Sequence[str], names: LanguageNames) -> bool:
    kinds = {
        language(cell, names) or ("front" if word in FRONTS else "back" if word in BACKS else "")
        for cell in cells
        for word in [_plain(cell)]
    }
    return len(kinds - {""}) > 1


def _plain(cell: str) -> str:
    return cell.lower().partition("(")[0].strip(" :*")
