"""The Wiktionnaire's headwords, with their definitions. Inflected forms are not among them."""

import gzip
from functools import cache

from lexicons import sources


@cache
def glosses() -> dict[str, tuple[str, ...]]:
    """Each headword's definitions in page order, its parts of speech run together."""
    text = gzip.decompress(sources.read("wiktionnaire", "*/glosses.txt.gz")).decode()
    rows = (line.partition("\t") for line in text.split("\n") if line)
    return {headword: tuple(definitions.split(" | ")) for headword, _, definitions in rows}
