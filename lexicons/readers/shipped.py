"""The word list as `words` last built it, which the other recipes start from."""

from functools import cache

from demoniak_core._lexicon.entry import Entry
from demoniak_core._lexicon.records import all_entries


@cache
def entries() -> dict[str, tuple[Entry, ...]]:
    """Every key, in alphabetical order, with its readings. Decoding them takes seconds."""
    return dict(all_entries())
