"""Which words hints and bots may offer, and which they prefer."""

from collections import defaultdict
from functools import cache

import numpy as np

from demoniak_core._core.fold import fold
from demoniak_core._lexicon.records import is_offensive
from demoniak_core._meaning.table import plain
from demoniak_core._meaning.word_space import BONUS_STEP
from lexicons import curated_lists
from lexicons.readers import lexique, wordfreq
from lexicons.recipes.links.views import Matrix
from lexicons.recipes.links.vocabulary import Word, vocabulary

_CATEGORIES = {"NOM": "noun", "ADJ": "adjective", "VER": "verb"}
# A word must be common both in Lexique (novels and films) and in wordfreq (the web and the press).
_PER_MILLION = 1.0
_RAREST_ZIPF = 2.9
# Words commoner than this, such as chose and mettre, suit every theme and so none.
_VAGUE = {"noun": 10**5.9, "adjective": 10**5.4, "verb": 10**5.3}


_ABSTRACT = 0.1
_HOMELY = 0.7
_NEVER_CURATED = 0.05
_NOT_A_NOUN = 0.13


def hint_spellings() -> tuple[dict[int, str], dict[int, str]]:
    """Spellings by row: of the words fit for any theme, and of those fit only where curated."""
    curated = {member for members in vocabulary().fields.values() for member in members}
    unfit = set(map(plain, curated_lists.items("not-hints.txt")))
    unfit.update(curated_lists.items("not-everyday-french.txt"))
    everyday, special = {}, {}
    for row, word in enumerate(vocabulary().words):
        spelling = next((form for form in word.forms if plain(form) == word.name), None)
        if spelling and not is_offensive(fold(spelling)):
            if _is_everyday(word) and word.name not in unfit:
                everyday[row] = spelling
            elif word.name in curated:
                special[row] = spelling
    return everyday, special


def handicaps(vectors: Matrix, rows: list[int]) -> bytes:
    """How far, in steps, each of these words falls behind a concrete, homely noun as a hint.

    Being concrete is learnt as the direction in which the words of the curated fields lie.
    """
    words = [vocabulary().words[row] for row in rows]
    curated = {member for members in vocabulary().fields.values() for member in members}
    chosen = np.array([word.name in curated for word in words], dtype=np.float64)
    known = vectors[rows]
    normal = known.T @ known + np.eye(known.shape[1])
    homely = known @ np.linalg.solve(normal, known.T @ (chosen - chosen.mean())) + chosen.mean()
    handicap = (
        _ABSTRACT * np.clip(1 - homely / _HOMELY, 0, 1)
        + _NEVER_CURATED * (1 - chosen)
        + [_NOT_A_NOUN * (word.part_of_speech != "noun") for word in words]
    )
    return bytes(np.floor(handicap / BONUS_STEP + 0.25).astype(np.uint8))


def _is_everyday(word: Word) -> bool:
    # The base form itself must be common: Martine does not make a verb of martiner.
    written = max(wordfreq.zipf("fr").get(word.name.replace("oe", oe), 0) for oe in ("oe", "œ"))
    return (
        not word.is_name
        and len(word.name) > 2
        and written >= _RAREST_ZIPF
        and word.uses < _VAGUE.get(word.part_of_speech, 0)
        and _lemma_frequencies().get((word.name, word.part_of_speech), 0) >= _PER_MILLION
    )


@cache
def _lemma_frequencies() -> dict[tuple[str, str], float]:
    frequencies: dict[tuple[str, str], float] = defaultdict(float)
    for row in lexique.rows():
        if row.category in _CATEGORIES:
            frequencies[row.lemma, _CATEGORIES[row.category]] += row.frequency
    return frequencies
