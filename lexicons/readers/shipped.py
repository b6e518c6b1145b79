"""The word list as `words` last built it, which the other recipes start from."""

import hashlib
from functools import cache
from pathlib import Path

from demoniak_core._lexicon.entry import Entry
from demoniak_core._lexicon.pack import packs_folder
from demoniak_core._lexicon.record_format import RECORD_PACKS
from demoniak_core._lexicon.records import all_entries


def digest() -> list[str]:
    """It changes with any reading or frequency."""
    paths = (Path(packs_folder(), f"{name}.pack") for name in (*RECORD_PACKS, "frequencies"))
    return [hashlib.sha256(path.read_bytes()).hexdigest() for path in paths]


@cache
def entries() -> dict[str, tuple[Entry, ...]]:
    """Every key, in alphabetical order, with its readings. Decoding them takes seconds."""
    return dict(all_entries())
