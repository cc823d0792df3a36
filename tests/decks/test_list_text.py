"""Lists as people type and paste them, and the pairs that they become."""

import csv
import io

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game import decks
from game.decks import Deck, editing
from game.decks.drafts import Draft, Format
from game.decks.keeping import Kept
from game.decks.pair_lines import SEPARATORS
from game.decks.reading import Remark
from game.decks.reading import read as read_draft
from game.typed_text import tidy
from tests.support.samples import ROOT

DECK = (("dog", "Hund"), ("ice cream", "Eis"), ("🍎", "apple"), ("猫", "قطة"))
BREAKFAST = (("le pain", "bread"), ("le lait", "milk"), ("la pomme", "apple"), ("l’œuf", "egg"))
THREE = "cat = Katze\ncow = Kuh\npig = Schwein\n"
NAMES = {"english": "en", "englisch": "en", "german": "de", "deutsch": "de", "french": "fr"}
LISTS = {  # with the lines that are left out
    "sheet-with-heading.tsv": [1],
    "sheet-with-title-and-four-columns.csv": [1, 3],
    "cell-with-a-line-break.csv": [1],
    "flashcard-export.txt": [1, 2, 3, 4],
    "table-from-a-chat.md": [1, 3, 5],
    "translations-in-brackets.txt": [1],
    "numbered-handout.txt": [1, 6],
    "one-card-on-each-line.txt": [],
}


def read(text, **chosen):
    return read_draft(Draft(text, Format(**chosen)), NAMES)


def pairs(text, **chosen):
    reading = read(text, **chosen)
    assert reading.problem is None
    return reading.deck.pairs


def remarks(text, **chosen):
    return {entry.row.line: entry.remark for entry in read(text, **chosen).entries if entry.remark}


def lines(form, deck=DECK, end="\n"):
    return end.join(form.format(*pair, n=n) for n, pair in enumerate(deck, 1))


@pytest.mark.parametrize(("name", "left_out"), LISTS.items())
def test_a_published_list_gives_its_pairs_also_after_a_correction(name, left_out):
    draft = Draft((ROOT / "tests/fixtures/word-lists" / name).read_text("utf-8"))
    assert (pairs(draft.text), list(remarks(draft.text))) == (BREAKFAST, left_out)

    before = read_draft(draft, NAMES)
    draft = editing.corrected(draft, before, len(before.entries) - 1, ("x = y", "- 3"))
    after = read_draft(draft, NAMES)
    assert after.deck == before.deck._replace(pairs=(*BREAKFAST[:3], ("x = y", "- 3")))
    assert [row.pair[0].lstrip("# ") for row in after.grid.rows[:-1]] == [
        row.pair[0].lstrip("# ") for row in before.grid.rows[:-1]
    ]


@pytest.mark.parametrize(
    "sign",
    [
        *(" = ", "=", " =", "= ", " == ", "\u00a0=\u202f", "\t=\t", "\t\t= ", "＝", "\t", "\t\t"),
        *(";", " ; ", ",", ", ", " - ", " -- ", " -", "- ", "–", " – ", " — ", ":", ": ", " : "),
        *("→", " → ", "->", " => ", " <-> ", "|", " | ", " / ", "/", "-", "    ", "，", "；"),
        *("\u3000", "\u3000\u3000", "\u3000：\u3000", "、", "｜", "／", "－"),
    ],
)
def test_every_usual_separator(sign):
    assert pairs(lines("{}" + sign + "{}")) == DECK


@pytest.mark.parametrize(
    "form",
    [
        *("  {}   =  {} ", "\t{} = {}\t", "\u200b{}\u200e = {}", "{}\t{}\t\t", "\t{}\t{}"),
        *("{};{};;", "{},{},", '"{}","{}",""', '"{}"\t"{}"', "| {} | {} |", "{} ({})", "{}（{}）"),
        *("- {} = {}", "* {} - {}", "•\t{} = {}", "•\t{}\t{}", "•{}: {}", "– {}: {}", "**{}:** {}"),
        *("{n}. {} = {}", "{n}.{} = {}", "{n})\t{}\t{}", "({n}) {}, {}", "{n};{};{}"),
    ],
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\n \n", "\n\t\t\n", "\n;;\n", "\n|---|--|\n"])
def test_lists_as_people_paste_them(form, end):
    assert pairs("\ufeff" + end + lines(form, end=end) + end) == DECK


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("{n} groß - big{n}; tall", ("1 groß", "big1; tall")),
        ("1{n} - 3;{n}0", ("11 - 3", "10")),
        ("Hund{n}, der: dog{n}", ("Hund1, der", "dog1")),
        ("dog{n} (der Hund{n}, -e)", ("dog1", "der Hund1, -e")),
        ("dog{n},Hund{n} (m)", ("dog1", "Hund1 (m)")),
        ("dog{n} - der Hund{n}, -e", ("dog1", "der Hund1, -e")),
        ("{n} + 1 = ?\t{n}!", ("1 + 1 = ?", "1!")),
        ("{n}.\tnumber {n}", ("1.", "number 1")),
        ("{n}. = number {n}", ("1.", "number 1")),
        ("{n}.5 = half past {n}", ("1.5", "half past 1")),
        ("山{n}\u3000a hill, {n} ft", ("山1", "a hill, 1 ft")),
        ("お\u3000はよう{n} - morning {n}", ("お はよう1", "morning 1")),
        ("{n}:30", ("1:30", "1:30")),
        ("der Hund{n}", ("der Hund1", "der Hund1")),
    ],
)
def test_a_sign_inside_the_cards_is_not_taken_for_the_separator(text, first):
    assert pairs(lines(text))[0] == first


@pytest.mark.parametrize(
    ("line", "pair"),
    [
        ("10 - 3=7", ("10 - 3", "7")),
        ("12:30 = half past twelve", ("12:30", "half past twelve")),
        ("go, went; gone = gehen", ("go, went; gone", "gehen")),
        ("x=2 = two", ("x=2", "two")),
        ("2 <= 3 = true", ("2 <= 3", "true")),
        ("= = equals", ("=", "equals")),
        ("# = hash", ("#", "hash")),
        ("right = →", ("right", "→")),
        ("- 3 = minus three", ("- 3", "minus three")),
        ("3. Mai = 3 May", ("3. Mai", "3 May")),
        ('"a = b" = c', ("a = b", "c")),
        ('5" = say "five"', ('5"', 'say "five"')),
        ("<b>A</b> = &amp;", ("<b>A</b>", "&amp;")),
        ("Cat = CAT", ("Cat", "CAT")),
        ("cafe\u0301 = Café", ("café", "Café")),
        *((word, (word, word)) for word in ("fox", "ice-cream", "12:30", "-5", "1/2", "to be")),
        ('"10 - 3"', ("10 - 3", "10 - 3")),
    ],
)
def test_a_line_among_others(line, pair):
    assert pairs(THREE + line)[-1] == pair


@pytest.mark.parametrize(
    ("line", "remark"),
    [
        ("a = b = c", Remark("several", "=")),
        ("dog = Hund, fox = Fuchs", Remark("several", "=")),
        *((line, Remark("empty")) for line in ("dog =", "= Hund", "a = \u200d")),
        ("x" * 201, Remark("long-card", number=200)),
        ("Kuh = vache", Remark("shared", "Kuh", 2)),
        ("cow\ufe0f = vache", Remark("shared", "cow\ufe0f", 2)),
    ],
)
def test_a_row_that_is_wrong_is_named_and_stops_the_deal(line, remark):
    text = f"{THREE}sun\r\n\n{line}"
    assert (remarks(text), read(text).problem) == ({6: remark}, Remark("rows", number=1))


@pytest.mark.parametrize("line", ["dog - Hund", "dog\tHund", "Verbs:", "\nVerbs", "cow = Kuh"])
def test_a_line_that_is_no_new_pair_is_shown_as_left_out(line):
    reading = read(f"{THREE}{line}\nfox = Fuchs")
    assert [entry.is_dealt for entry in reading.entries] == [True, True, True, None, True]
    assert reading.entries[3].remark


@pytest.mark.parametrize("delimiter", "\t;,")
def test_a_spreadsheets_cells_are_taken_as_they_are(delimiter):
    deck = (*DECK, ('say "a, b"; c', "1,5"), ("-", "minus"), ("1.", "**x**"), ("- 3", "a = b"))
    sheet = io.StringIO()
    csv.writer(sheet, delimiter=delimiter).writerows([("two\nlines", "x"), *deck])
    assert pairs(sheet.getvalue()) == (("two lines", "x"), *deck)
    assert read(sheet.getvalue()).grid.rows[1].line == 3


def test_a_stray_quotation_mark_swallows_no_line():
    assert pairs('"Hi" he said\thallo\n"5\tinch\n' + lines("{}\t{}"))[:2] == (
        ('"Hi" he said', "hallo"),
        ('"5', "inch"),
    )


@pytest.mark.parametrize(
    ("top", "languages"),
    [
        ("English - Deutsch", ("en", "de")),
        ("Words - week 3\nENGLISH WORD - German (formal)", ("en", "de")),
        ("Front - Back", ("", "")),
        ("Begriff - French", ("", "fr")),
    ],
)
def test_a_plain_heading_is_guessed_and_names_the_languages(top, languages):
    text = top + "\n" + lines("{} - {}")
    assert read(text).deck == Deck(DECK, "", languages)
    assert pairs(text, has_heading=False)[-5:] == (tuple(top.split("\n")[-1].split(" - ")), *DECK)


@pytest.mark.parametrize("top", ["German = Deutsch", "word = Wort", "front = vorne"])
def test_a_pair_that_only_resembles_a_heading_is_dealt(top):
    assert len(pairs(f"{top}\n{THREE}")) == 4


def test_of_several_columns_those_of_a_language_are_dealt():
    assert pairs("Page\tEnglish\tNote\tGerman\n" + lines("p. {n}\t{}\t({n}x)\t{}")) == DECK


def test_the_controls_overrule_the_guesses():
    assert pairs("Animal = Tier\n" + lines("{} = {}"), has_heading=True) == DECK
    assert pairs(lines("{}-{}"), separator="none")[0] == ("dog-Hund", "dog-Hund")
    assert pairs("a b\nc d\ne f\ng h", separator="spaces")[0] == ("a", "b")
    assert pairs(lines("{}\n{}"), separator="next-line") == DECK
    assert pairs(lines("{1}\t[{n}]\t{0}"), columns=(2, 0)) == DECK


signs = st.sampled_from([*'=＝;,:|-–→>"“”#`•*./()_ \t1a', " = ", " - ", "1. ", "---", "\u0338"])
noise = st.lists(signs | st.characters(), max_size=6).map("".join)
faces = noise.map(tidy).filter(lambda face: face.isprintable() and face.strip("\ufe0e\ufe0f"))


@given(st.lists(faces, min_size=8, max_size=12, unique=True), st.sets(st.integers(0, 5)))
@example([",", "=;", ";", "==", "a;", ";b", '"', "1."], {0})
@example(["Front", "Back", "sep", ";", "#html:true", "<b>", "**a**", "## b"], set())
def test_any_deck_opens_in_the_editor_with_its_cards(faces, equal):
    both = zip(faces[::2], faces[1::2], strict=False)
    deck = Deck(tuple((one, one if n in equal else other) for n, (one, other) in enumerate(both)))
    assert read_draft(editing.of(deck, Kept(), NAMES), NAMES).deck == deck


@given(st.lists(noise, max_size=9).map("\n".join), st.sampled_from([None, *SEPARATORS]))
def test_any_text_gives_a_problem_or_a_deck_that_can_be_stored(text, separator):
    reading = read(text, separator=separator)
    assert reading.problem or decks.from_option(decks.as_option(reading.deck)) == reading.deck
