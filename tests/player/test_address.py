from urllib.parse import parse_qsl, quote, urlencode

import pytest

from game.engine.rules import Setup
from game.player import address as options
from game.player import embedding
from game.player.settings import Settings
from tests.support.samples import CATALOGUES


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [
        ("LEVEL ", " Hard ", "hard"),
        ("lang", "de-AT", "de"),
        ("lang", "SV_se", "sv"),
        ("coach", "TRUE", "1"),
        ("embed", "on", "1"),
        ("coach", "off", "0"),
        ("variant", "Vieux Garçon", "vieux-garcon"),
        ("seed", " Soot & <b>. ", "Soot & <b>."),
        ("seed", "x" * 100, "x" * 100),
    ],
)
def test_options_are_read_as_people_type_them(name, typed, value):
    assert options.read([(name, typed)], CATALOGUES) == ({name.strip().lower(): value}, {})


@pytest.mark.parametrize(
    ("name", "typed"),
    [("level", "extreme"), ("players", "7"), ("lang", "xx"), ("seed", "x" * 101), ("speed", "")],
)
def test_a_wrong_value_is_reported_and_an_unknown_option_is_not(name, typed):
    assert options.read([(name, typed), ("utm", "1")], CATALOGUES) == ({}, {name: typed})


def test_only_game_options_name_a_save_in_whatever_order():
    assert options.save_name({"seed": "a", "speed": "fast", "level": "easy"}) == "level=easy&seed=a"


CLEAN = "seed=a%20b&variant=animals-small&level=easy&first=you"


@pytest.mark.parametrize(
    "query",
    [
        *(
            CLEAN.replace("&", escaped)
            for escaped in ("&amp;", "&amp;amp;", "&amp%3B", "%26", "%26amp%3B")
        ),
        CLEAN.replace("=", "%3D"),
        quote(CLEAN),
    ],
)
def test_an_extra_layer_of_escaping_gives_the_same_options(query):
    read = options.read(parse_qsl(query, keep_blank_values=True), CATALOGUES)
    assert read == (dict(parse_qsl(CLEAN)), {})


@pytest.mark.parametrize(
    ("query", "seats", "people", "rejected"),
    [
        ("", 3, (0,), []),
        ("players=5", 5, (0, 1, 2, 3, 4), []),
        ("seats=2&players=2", 2, (0, 1), []),
        ("seats=2&players=4", 4, (0, 1, 2, 3), ["seats"]),
        ("seats=5&people=1,4", 5, (0, 3), []),
        ("players=3&people=1-4", 3, (0, 1, 2), ["people"]),
        ("seats=2&first=right", 2, (0,), ["first"]),
        ("first=across-1", 3, (0,), ["first"]),
        ("seats=6&first=Across 3", 6, (0,), []),
    ],
)
def test_options_that_do_not_fit_the_table_are_reported(query, seats, people, rejected):
    read = options.read(parse_qsl(query), CATALOGUES)
    assert (options.seats_and_people(read.options), list(read.rejected)) == (
        (seats, people),
        rejected,
    )


def test_the_embed_code_names_what_is_chosen_and_no_more():
    def code(setup, **settings):
        return embedding.snippet(setup, {}, Settings(**settings), urlencode, "Cœur & Co")

    assert 'src="embed=1" title="Cœur &amp; Co"' in code(Setup("x", first="left"))
    chosen = code(Setup("x", "words", "easy", seats=2).with_options(pairs="manual"), lang="de")
    assert (
        'src="embed=1&amp;variant=words&amp;level=easy&amp;seats=2&amp;pairs=manual&amp;lang=de"'
        in chosen
    )
    assert 'src="embed=1&amp;puzzle=today"' in embedding.snippet(
        Setup("", "animals"), {"puzzle": "today"}, Settings(), urlencode, ""
    )
    assert 'allow="web-share; clipboard-write; screen-wake-lock"' in chosen


@pytest.mark.parametrize("sign", ["&#38;", "&#038;", "&#x26;", "&#X0026;", "&amp;#038;", "&%2338;"])
@pytest.mark.parametrize("deck", ["", "#deck=1-abc"])
def test_a_link_out_of_a_blogs_source_keeps_its_options(sign, deck):
    query, hash_sign, rest = f"?game=memory{sign}seats=1{sign}size=4{deck}".partition("#")
    assert options.parts(query, hash_sign + rest) == ("game=memory&seats=1&size=4", deck)
