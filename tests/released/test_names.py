"""Every function and class of a release stays importable, and callable in the same way."""

import inspect
import json
from functools import reduce
from importlib import import_module

import pytest

from tests.support.samples import FIXTURES

# For each name, its parameters; a star marks a keyword. None is a property or an exception.
RELEASED = json.loads((FIXTURES / "python-names-v1.json").read_bytes())


@pytest.mark.parametrize("module", sorted(RELEASED.keys() - {"game.main"}))
def test_the_names_of_7fa3099_take_the_same_arguments(module):
    for name, parameters in RELEASED[module].items():
        found = reduce(getattr, name.split("."), import_module(module))
        if parameters is not None:
            names = ["self"] * ("." in name) + parameters.split()
            positional = [one for one in names if one[0] != "*"]
            keywords = {one[1:]: one[1:] for one in names if one[0] == "*"}
            bound = inspect.signature(found).bind(*positional, **keywords).arguments
            assert list(bound) == list(bound.values()), name


def test_an_old_path_gives_the_very_same_module():
    from game import rules
    from game.engine import rules as moved

    assert rules is moved
