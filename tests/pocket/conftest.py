"""These tests need a build: DEMONIAK_BUILT names the folder of its `site`, `wheels` and `npm`."""

import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def built():
    if not (folder := os.environ.get("DEMONIAK_BUILT")):
        pytest.skip("DEMONIAK_BUILT is not set: see docs/browser.md")
    return Path(folder).resolve()
