"""What the fuzzer feeds. A target is a reader: it takes any bytes, and may raise `InvalidInput`."""

import warnings

from demoniak_core import InvalidInput
from tests.fuzz import games, lexicons, referee, text_files

# Each target, with valid inputs to start from.
SEEDS = games.seeds() | lexicons.seeds() | referee.seeds() | text_files.seeds()
TARGETS = {reader.__name__: reader for reader in SEEDS}


def feed(reader, data):
    """Whether the input was accepted."""
    try:
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            reader(data)
    except InvalidInput as error:
        refusal = error
    else:
        return True
    assert refusal.message("fr")
    assert refusal.message("en")
    return False
