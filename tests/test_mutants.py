"""`bench.mutants` is run rarely, so this notices when the code has moved away from under it."""

import pytest

from tests.support.mutants import MUTANTS
from tests.support.samples import ROOT


@pytest.mark.parametrize(("module", "old"), [mutant[1:3] for mutant in MUTANTS])
def test_each_planted_fault_has_its_one_place(module, old):
    assert (ROOT / f"game/{module}.py").read_text("utf-8").count(old) == 1
