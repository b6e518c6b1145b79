import warnings

import pytest

from demoniak_core._errors import FileWarning
from demoniak_core._lexicon.wordlist import read_word_list


@pytest.fixture
def read(tmp_path):
    """Save a list and read it: its spellings, and its warnings without the path."""

    def read(content, name="liste.txt", **settings):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            spellings = [spelling for _, spelling in read_word_list(path, **settings)]
        assert all(warning.category is FileWarning for warning in caught)
        return spellings, [str(w.message).removeprefix(str(path)).lstrip(",: ") for w in caught]

    return read
