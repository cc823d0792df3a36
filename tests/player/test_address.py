import pytest

from game.player import address as options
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
