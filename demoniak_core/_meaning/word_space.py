"""Reads links.pack: a vector for each word, and bonuses for some pairs.

    names      a table: a word's row or, after `=`, the rows of the words that define a rare one
    vectors.N  BLOCK_ROWS rows of DIMENSIONS numbers, two to a byte (low half first), offset by 7.5
    bonuses.N  for the same rows: where each row's list starts, the other words' rows, the bonuses
    everyday   the spellings of the first rows, which are the words fit for hints
    special    the spellings of the next rows: names and rarer words, offered only where curated
    handicaps  a byte for each of those rows: how poor a hint the word makes, in bonus steps
    genera     two bytes for each row: the same number for things of one kind, or 0

Numbers of two bytes are little-endian.
"""

import struct
from collections.abc import Sequence
from functools import cache, lru_cache
from math import sqrt
from operator import mul
from typing import NamedTuple

from demoniak_core._lexicon.pack import shipped_pack
from demoniak_core._meaning.table import Table, plain

DIMENSIONS = 160
BLOCK_ROWS = 1024
BONUS_STEP = 0.01
# Only a word curated for a theme has a bonus this large.
CURATED_BONUS = 0.25

_ROW_BYTES = DIMENSIONS // 2
_LOW = bytes((2 * (byte % 16) - 15) % 256 for byte in range(256))
_HIGH = bytes((2 * (byte // 16) - 15) % 256 for byte in range(256))
NO_ROW = -1
_BLEND_PRECISION = 10_000
_TRUST_IN_DEFINITION = 0.75


class Point(NamedTuple):
    """A meaning. `scale` brings `vector` to length 1, or less where it is trusted less."""

    vector: Sequence[int]
    scale: float
    row: int

    def weakened(self, factor: float) -> "Point":
        return self._replace(scale=self.scale * factor)


@lru_cache(maxsize=2048)
def find(spelling: str) -> Point | None:
    listed = _names().get(plain(spelling))
    if listed is None:
        return None
    if not listed.startswith("="):
        return _point(int(listed))
    return blend([_point(int(row)) for row in listed[1:].split()]).weakened(_TRUST_IN_DEFINITION)


def blend(points: Sequence[Point]) -> Point:
    weights = [round(point.scale * _BLEND_PRECISION) for point in points]
    columns = zip(*(point.vector for point in points), strict=True)
    return _normalised([sum(map(mul, column, weights)) for column in columns], NO_ROW)


@lru_cache(maxsize=256)
def bonuses(row: int) -> dict[int, float]:
    """What is added to the cosine of some words, by row, for the theme in this row."""
    if row == NO_ROW:
        return {}
    number, place = divmod(row, BLOCK_ROWS)
    block = shipped_pack("links").section(f"bonuses.{number}")
    start, end = struct.unpack_from("<2I", block, 4 * place)
    (total,) = struct.unpack_from("<I", block, 4 * BLOCK_ROWS)
    lists = block[4 * (BLOCK_ROWS + 1) :]
    rows = struct.unpack_from(f"<{end - start}H", lists, 2 * start)
    steps = lists[2 * total :][start:end]
    return {other: step * BONUS_STEP for other, step in zip(rows, steps, strict=True)}


def vector_block(number: int) -> memoryview:
    return shipped_pack("links").section(f"vectors.{number}")


@cache
def _names() -> Table:
    return Table(shipped_pack("links"), "names")


def _point(row: int) -> Point:
    number, place = divmod(row, BLOCK_ROWS)
    packed = bytes(vector_block(number)[place * _ROW_BYTES : (place + 1) * _ROW_BYTES])
    return _normalised(memoryview(packed.translate(_LOW) + packed.translate(_HIGH)).cast("b"), row)


def _normalised(vector: Sequence[int], row: int) -> Point:
    return Point(vector, 1 / (sqrt(sum(map(mul, vector, vector))) or 1), row)
