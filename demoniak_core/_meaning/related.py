"""Ranks every everyday word as a hint for a theme. Only hints and bots need this, and NumPy.

The nearest vectors are a theme's siblings: other colours for Jaune. People would rather say a
concrete noun that goes with it, so the ranking counts definitions twice and holds siblings back.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from demoniak_core._lexicon.pack import shipped_pack
from demoniak_core._meaning import word_space
from demoniak_core._meaning.word_space import BLOCK_ROWS, BONUS_STEP, CURATED_BONUS, Point

_MOST_WORDS = 300
_SIBLING_HANDICAP = 0.18
_CURATED_LEAD = 0.3
# Below this merit, a word is offered only to a theme that is short of words.
_GOOD_MERIT = 0.27
_FEWEST_WORDS = 60


class _HintWords(NamedTuple):
    spellings: list[str]
    is_everyday: NDArray[np.bool_]
    vectors: NDArray[np.int8]
    scales: NDArray[np.float64]
    handicaps: NDArray[np.float64]
    genera: NDArray[np.uint16]


def best_hints(themes: Sequence[Point], weakest: float) -> list[tuple[str, float]]:
    """The words that score `weakest` or more for one of the points, with their merit."""
    if not themes:
        return []
    merits = np.max([_merits(theme, weakest) for theme in themes], axis=0)
    rows = np.flatnonzero(np.isfinite(merits))
    wanted = np.clip(np.count_nonzero(merits >= _GOOD_MERIT), _FEWEST_WORDS, _MOST_WORDS)
    best = rows[np.argsort(-merits[rows], kind="stable")][:wanted]
    spellings = _hint_words().spellings
    return [(spellings[row], float(merits[row])) for row in best]


def _merits(theme: Point, weakest: float) -> NDArray[np.float64]:
    words = _hint_words()
    count = len(words.spellings)
    bonuses = np.zeros(count)
    for row, bonus in word_space.bonuses(theme.row).items():
        if row < count:
            bonuses[row] = bonus
    # Sums of integers are exact, so the order is the same on every machine.
    products = np.einsum("ij,j->i", words.vectors, np.array(theme.vector, dtype=np.int32))
    scores = products * theme.scale * words.scales + bonuses
    merits = scores + bonuses - words.handicaps
    if theme.row != word_space.NO_ROW and words.genera[theme.row]:
        merits -= _SIBLING_HANDICAP * (words.genera[:count] == words.genera[theme.row])
    merits = np.where(words.is_everyday & (scores >= weakest), merits, -np.inf)
    return np.where(bonuses >= CURATED_BONUS, scores + _CURATED_LEAD, merits)


@cache
def _hint_words() -> _HintWords:
    pack = shipped_pack("links")
    everyday = str(pack.section("everyday"), "utf-8").splitlines()
    spellings = everyday + str(pack.section("special"), "utf-8").splitlines()
    count = len(spellings)
    blocks = b"".join(map(word_space.vector_block, range(-(-count // BLOCK_ROWS))))
    packed = np.frombuffer(blocks, np.uint8).reshape(-1, word_space.DIMENSIONS // 2)[:count]
    vectors = np.hstack([packed & 15, packed >> 4]).view(np.int8) * np.int8(2) - np.int8(15)
    return _HintWords(
        spellings,
        np.arange(count) < len(everyday),
        vectors,
        1 / np.sqrt(np.einsum("ij,ij->i", vectors, vectors, dtype=np.int32)),
        np.frombuffer(pack.section("handicaps"), np.uint8).astype(np.float64) * BONUS_STEP,
        np.frombuffer(pack.section("genera"), "<u2"),
    )
