import pytest

from tests.desk.helpers import Page


@pytest.fixture
def ask(tmp_path):
    return Page(tmp_path)
