"""Pairs of words that go together more than their vectors show."""

import numpy as np

from demoniak_core._meaning.word_space import BONUS_STEP, CURATED_BONUS
from lexicons.recipes.links import definitions
from lexicons.recipes.links.views import Matrix
from lexicons.recipes.links.vocabulary import vocabulary

_THEME_ROWS = 25_000
_MOST_PAIRS = 60
_PER_DEFINITION = 0.11
_PER_SURPRISE = 0.06
_LARGEST = 0.2
_SMALLEST = 0.05
# Outside these cosines a bonus joins the wrong senses of two words, or adds nothing.
_USEFUL_COSINES = (0.07, 0.6)
# The score of a theme's first curated word, and what each later one loses.
_CURATED_SCORE = 1.1
_CURATED_DECLINE = 0.005
_CURATED_BACKWARDS = 0.2


def bonuses(vectors: Matrix) -> list[dict[int, int]]:
    """For each row as a theme, the bonuses of other rows, in steps."""
    lists: list[dict[int, float]] = [{} for _ in vectors]
    counts = definitions.together()
    totals = np.asarray(counts.sum(axis=1)).ravel() + 1
    shares = totals / totals.sum()
    defined = definitions.defined_by().maximum(definitions.defined_by().T).tocsr()
    for row in range(min(_THEME_ROWS, len(vectors))):
        others = counts[row].indices
        surprise = np.log((counts[row].data + 2) / (totals[row] * shares[others] + 2))
        definition = np.minimum(1, defined[row].toarray()[0, others]) ** 0.5
        bonus = _PER_SURPRISE * np.maximum(0, surprise - 0.7) + _PER_DEFINITION * definition
        bonus = np.minimum(_LARGEST, bonus * (surprise > 0)).round(6)
        others, bonus = others[bonus >= _SMALLEST], bonus[bonus >= _SMALLEST]
        cosines = vectors[others] @ vectors[row]
        useful = (cosines > _USEFUL_COSINES[0]) & (cosines < _USEFUL_COSINES[1])
        pairs = zip(others[useful].tolist(), bonus[useful].tolist(), strict=True)
        # Rows go by frequency, so the commoner word wins between similar bonuses.
        ranked = sorted(pairs, key=lambda pair: (pair[0] / 200_000 - pair[1], pair[0]))
        lists[row] = dict(ranked[:_MOST_PAIRS])
    rows = vocabulary().rows
    curated = [
        (rows[theme], rows[word], _CURATED_SCORE - _CURATED_DECLINE * place)
        for theme, words in vocabulary().fields.items()
        for place, word in enumerate(words)
    ]
    for theme, word, _ in curated:
        lists[word][theme] = max(_CURATED_BACKWARDS, lists[word].get(theme, 0))
    for theme, word, score in curated:
        lists[theme][word] = max(CURATED_BONUS, score - vectors[theme] @ vectors[word])
    return [{row: round(bonus / BONUS_STEP) for row, bonus in pairs.items()} for pairs in lists]
