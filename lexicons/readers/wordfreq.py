"""wordfreq: how often each token is written, in lower case."""

import gzip
from math import log10

import msgpack

from lexicons import sources
from lexicons.cache import cached


@cached()
def zipf(language: str = "fr") -> dict[str, float]:
    """Zipf frequencies (3 is once per million words), down to 1.

    Tokens are case-folded, and split at hyphens, spaces and elisions. The source counts
    cœur and coeur apart: here both are under coeur.
    """
    packed = gzip.decompress(sources.read("wordfreq", f"*/large_{language}.msgpack.gz"))
    _header, *bands = msgpack.unpackb(packed)
    found = {token: (900 - rank) / 100 for rank, band in enumerate(bands) for token in band}
    for token in [token for token in found if "œ" in token or "æ" in token]:
        plain = token.replace("œ", "oe").replace("æ", "ae")
        uses = 10 ** found.pop(token) + (10 ** found[plain] if plain in found else 0)
        found[plain] = round(log10(uses), 2)
    return found
