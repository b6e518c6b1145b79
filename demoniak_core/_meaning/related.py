"""Scores every everyday word against a theme at once. Only hints and bots need this, and NumPy."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from demoniak_core._lexicon.pack import shipped_pack
from demoniak_core._meaning.word_space import BLOCK_ROWS, DIMENSIONS, Point, bonuses, vector_block

_MOST_WORDS = 300


def closest_words(themes: Sequence[Point], weakest: float) -> list[tuple[str, float]]:
    """Spellings and their best scores against any of the points, best first."""
    if not themes:
        return []
    spellings, vectors, scales = _everyday()
    scores = np.full(len(spellings), -1.0)
    for theme in themes:
        # Sums of small integers are exact, so the order is the same on every machine.
        products = np.einsum("ij,j->i", vectors, np.array(theme.vector, dtype=np.int32))
        own = products * theme.scale * scales
        for row, bonus in bonuses(theme.row).items():
            if row < len(spellings):
                own[row] += bonus
        scores = np.maximum(scores, own)
    rows = np.flatnonzero(scores >= weakest)
    best = rows[np.argsort(-scores[rows], kind="stable")][:_MOST_WORDS]
    return [(spellings[row], float(scores[row])) for row in best]


@cache
def _everyday() -> tuple[list[str], NDArray[np.int8], NDArray[np.float64]]:
    spellings = str(shipped_pack("links").section("everyday"), "utf-8").split("\n")
    blocks = b"".join(map(vector_block, range(-(-len(spellings) // BLOCK_ROWS))))
    packed = np.frombuffer(blocks, np.uint8).reshape(-1, DIMENSIONS // 2)[: len(spellings)]
    vectors = np.hstack([packed & 15, packed >> 4]).view(np.int8) * np.int8(2) - np.int8(15)
    return spellings, vectors, 1 / np.sqrt(np.einsum("ij,ij->i", vectors, vectors, dtype=np.int32))
