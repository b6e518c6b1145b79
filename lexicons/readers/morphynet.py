"""MorphyNet: pairs of a word and the word that an affix makes it from."""

import json

from lexicons import sources
from lexicons.cache import cached


@cached()
def bases() -> dict[str, dict[str, str]]:
    """For each lower-case word, its bases, each with "prefix" or "suffix"."""
    words = json.loads(sources.read("morphynet", "*/fra_derivations.json"))
    return {
        word: {base: link["affix_type"] for base, link in links["derived_from"].items()}
        for word, links in words.items()
        if links["derived_from"]
    }
