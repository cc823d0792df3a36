"""Exports that say how they are to be read, with every header in Anki's manual."""

import csv
import io

import pytest

from game.decks import editing
from game.decks.drafts import Draft
from game.decks.reading import read

NAMES = {"german": "de", "english": "en"}
SIGNS = {"Comma": ",", "Semicolon": ";", "Tab": "\t", "Space": " ", "Pipe": "|", "Colon": ":"}
PAIRS = (("Baum", "tree"), ("1. a = b", "c; d, e"), ("2. f|g: h", "i - j"), ("3. k & l", "m"))
HTML = ('<span class="x">tree</span>', "c;&nbsp;d,<br>e", "<b>i</b> - j", "m[sound:m.mp3]")
PLAIN = "a|b\nc|d\ne|f\ng|h"


def written(rows, sign):
    csv.writer(file := io.StringIO(), delimiter=sign).writerows(rows)
    return file.getvalue()


def deck_of(text):
    reading = read(Draft(text), NAMES)
    assert reading.problem is None
    return reading.deck


@pytest.mark.parametrize("name", SIGNS)
@pytest.mark.parametrize("spelling", ["{name}", "{lower}", " {name} ", "{sign}", "{name},,"])
def test_every_separator_is_obeyed_by_name_or_sign_with_every_other_header(name, spelling):
    sign = SIGNS[name]
    headers = (
        "\ufeff#separator:" + spelling.format(name=name, lower=name.lower(), sign=sign),
        *("#html:true", "#tags:school week-1", "#a comment: it has = signs", "#notetype:Basic"),
        "#columns:" + sign.join(("Id", "Type", "Deck", "German", "English", "Tags")),
        *("#deck:German::Week 1", "#guid column:1", "#notetype column:2", "#deck column:3"),
        "#tags column:6\n",
    )
    rows = [
        (f"id={n}", f"Type {n}", f"Deck {n}", one, other, f"tag{n}")
        for n, ((one, _), other) in enumerate(zip(PAIRS, HTML, strict=True))
    ]
    assert deck_of("\n".join(headers) + written(rows, sign)) == (PAIRS, "Week 1", ("de", "en"))


@pytest.mark.parametrize("headers", ["#separator:pipe\n#html:true", "#html:true", "#HTML:True"])
def test_markup_is_never_cut(headers):
    deck = deck_of(f'{headers}\nBaum|<span class="x">tree</span>\n{PLAIN}')
    assert deck.pairs[:2] == (("Baum", "tree"), ("a", "b"))


def test_markup_is_text_where_the_file_says_so():
    assert deck_of(f"#separator:pipe\n#html:false\n<b>|bold\n{PLAIN}").pairs[0] == ("<b>", "bold")


def test_excel_declares_its_separator_too():
    assert deck_of("sep=;\n" + written(PAIRS, ";")).pairs == PAIRS


def test_an_unknown_separator_is_guessed_and_a_decks_id_is_no_name():
    assert deck_of(f"#separator:star\n#deck:1699\n{PLAIN}") == deck_of(PLAIN)


def test_a_correction_keeps_all_that_was_declared():
    draft = Draft(f"#separator:pipe\n#deck:Week\n#columns:German|English\n{PLAIN}")
    before = read(draft, NAMES)
    draft = editing.corrected(draft, before, 3, ("a", "b"))
    assert read(draft, NAMES).deck == before.deck


def test_headers_count_inside_a_chats_fence():
    assert deck_of(f"```text\n#html:true\n<b>i</b>|j\n{PLAIN}\n```").pairs[0] == ("i", "j")


def test_a_separator_that_no_line_has_is_not_believed():
    assert deck_of("#separator:pipe\n" + PLAIN.replace("|", ";")) == deck_of(PLAIN)
