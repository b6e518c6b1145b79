"""wordfreq: how often each token is written, in lower case."""

import gzip
from functools import cache

import msgpack

from lexicons import sources


@cache
def zipf(language: str = "fr") -> dict[str, float]:
    """Zipf frequencies (3 is once per million words), commonest first, down to 1.

    Tokens are case-folded, and split at hyphens, spaces and elisions.
    """
    packed = gzip.decompress(sources.read("wordfreq", f"*/large_{language}.msgpack.gz"))
    _header, *bands = msgpack.unpackb(packed)
    return {token: (900 - rank) / 100 for rank, band in enumerate(bands) for token in band}
