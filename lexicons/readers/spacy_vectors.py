"""The word vectors of a spaCy pipeline, read without spaCy."""

import io
from functools import cache
from pathlib import PurePosixPath

import msgpack
import numpy as np
from numpy.typing import NDArray

from lexicons import sources
from lexicons.archives import read_members

_MASK = 2**64 - 1
_MULTIPLIER = 0xC6A4A7935BD1E995


class WordVectors:
    """In a small pipeline, most words borrow the row of the nearest common word."""

    def __init__(self, matrix: NDArray[np.float32], rows: dict[int, int]) -> None:
        self.matrix = matrix
        self._rows = rows
        self._ranks = {name: rank for rank, name in enumerate(rows)}
        self._owners = {row: name for name, row in reversed(rows.items())}

    def rank(self, word: str) -> float:
        """The word's place in the table, which lists the commonest first; infinite if absent."""
        return self._ranks.get(_murmur_hash(word.encode()), float("inf"))

    def find(self, word: str) -> tuple[int, bool] | None:
        """The word's row, and whether that row is its own."""
        name = _murmur_hash(word.encode())
        row = self._rows.get(name)
        return None if row is None else (row, self._owners[row] == name)


@cache
def word_vectors(source: str) -> WordVectors:
    members = read_members(sources.fetch(source), "*/vocab/vectors", "*/vocab/key2row")
    files = {PurePosixPath(path).name: content for path, content in members}
    rows = msgpack.unpackb(files["key2row"], strict_map_key=False)
    return WordVectors(np.load(io.BytesIO(files["vectors"])), rows)


def _murmur_hash(data: bytes) -> int:
    """MurmurHash64A with seed 1, by which spaCy names a string."""
    value = 1 ^ (len(data) * _MULTIPLIER & _MASK)
    whole = len(data) - len(data) % 8
    for start in range(0, whole, 8):
        block = int.from_bytes(data[start : start + 8], "little") * _MULTIPLIER & _MASK
        block = (block ^ block >> 47) * _MULTIPLIER & _MASK
        value = (value ^ block) * _MULTIPLIER & _MASK
    if whole < len(data):
        value = (value ^ int.from_bytes(data[whole:], "little")) * _MULTIPLIER & _MASK
    value = (value ^ value >> 47) * _MULTIPLIER & _MASK
    return value ^ value >> 47
