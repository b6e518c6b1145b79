import pytest

from demoniak_core import Referee


@pytest.fixture(scope="session")
def referee():
    return Referee()
