"""Littré's dictionary, in StarDict's format: the plain text of its etymologies."""

import gzip
import re
import struct
from functools import cache

from lexicons import sources
from lexicons.archives import read_members

_INDEX_ENTRY = re.compile(rb"([^\0]+)\0(.{8})", re.DOTALL)
_ETYMOLOGY = re.compile(r"ÉTYMOLOGIE</big></b>\s*([^\n]+)")
_TAG = re.compile(r"<[^>]*>")


@cache
def etymologies() -> dict[str, list[str]]:
    """For each lower-case headword, the first paragraph of each of its etymologies."""
    members = read_members(sources.fetch("littre"), "*.idx", "*.dict.dz")
    files = {path.rpartition(".")[2]: content for path, content in members}
    articles = gzip.decompress(files["dz"])
    found: dict[str, list[str]] = {}
    for headword, place in _INDEX_ENTRY.findall(files["idx"]):
        start, size = struct.unpack(">II", place)
        for paragraph in _ETYMOLOGY.findall(articles[start : start + size].decode()):
            word = headword.decode().lower().partition(",")[0]
            found.setdefault(word, []).append(_TAG.sub("", paragraph))
    return found
