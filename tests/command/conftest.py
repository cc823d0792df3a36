import pytest

from black_peter import site


@pytest.fixture(scope="session")
def files():
    return site.build()
