"""Littré's dictionary, in StarDict's format: the plain text of its etymologies."""

import gzip
import re
import struct

from lexicons import sources
from lexicons.cache import cached

_INDEX_ENTRY = re.compile(rb"([^\0]+)\0(.{8})", re.DOTALL)
_ETYMOLOGY = re.compile(r"ÉTYMOLOGIE</big></b>\s*([^\n]+)")
_TAG = re.compile(r"<[^>]*>")


@cached()
def etymologies() -> dict[str, list[str]]:
    """For each lower-case headword, the first paragraph of each of its etymologies."""
    members = sources.members("littre", "*.idx", "*.dict.dz").items()
    files = {path.rpartition(".")[2]: content for path, content in members}
    articles = gzip.decompress(files["dz"])
    found: dict[str, list[str]] = {}
    for headword, place in _INDEX_ENTRY.findall(files["idx"]):
        start, size = struct.unpack(">II", place)
        for paragraph in _ETYMOLOGY.findall(articles[start : start + size].decode()):
            word = headword.decode().lower().partition(",")[0]
            found.setdefault(word, []).append(_TAG.sub("", paragraph))
    return found
