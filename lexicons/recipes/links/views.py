"""Three views of a word's meaning: its French use, its English translations, its definitions.

Each is a matrix with a row for each word. The row's length, at most 1, is the trust put in it.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from demoniak_core._meaning.tokens import plain
from demoniak_core._meaning.word_space import AS_VERB
from lexicons.readers.spacy_vectors import WordVectors, word_vectors
from lexicons.recipes.links.definitions import Sparse
from lexicons.recipes.links.vocabulary import Word, vocabulary
from lexicons.recipes.translations.candidates import candidates

Matrix = NDArray[np.float64]

_BORROWED = 0.4
_CAPITALISED = 0.3
_COMMON_ROWS = 20_000
_DIMENSIONS = 300
_POWER_STEPS = 3


def unit(matrix: Matrix) -> Matrix:
    return np.asarray(matrix / np.maximum(np.linalg.norm(matrix, axis=-1, keepdims=True), 1e-9))


def french_use() -> Matrix:
    vectors = word_vectors("french-vectors")
    words, _, name_of, _ = vocabulary()
    view = np.zeros((len(words), vectors.matrix.shape[1]))
    for row, word in enumerate(words):
        trust = 0.0
        for form, count in word.forms.items():
            if form != word.name and name_of.get(plain(form), word.name) != word.name:
                continue
            for text in dict.fromkeys((form, plain(form), form.capitalize())):
                if found := vectors.find(text):
                    weight = (1 if found[1] else _BORROWED) * (
                        1 if text[0] == form[0] else _CAPITALISED
                    )
                    view[row] += weight * count**0.5 * _centred(vectors, found[0])
                    trust = max(trust, weight)
        view[row] = trust * unit(view[row])
    return view


def english_use() -> Matrix:
    vectors = word_vectors("english-vectors")
    words = vocabulary().words
    view = np.zeros((len(words), vectors.matrix.shape[1]))
    for row, word in enumerate(words):
        trust = 0.0
        for english, score in _english(word).items():
            found = [place[0] for part in english.split() if (place := vectors.find(part))]
            if len(found) == len(english.split()):
                view[row] += score**2 * unit(np.sum([_centred(vectors, at) for at in found], 0))
                trust = max(trust, min(1, score))
        view[row] = trust * unit(view[row])
    return view


def _english(word: Word) -> dict[str, float]:
    name = word.name.removesuffix(AS_VERB)
    for kind in (word.part_of_speech, "noun", "adjective") if name == word.name else ("verb",):
        scores = candidates().get((name, kind), {})
        if english := {
            text: score for (language, text), score in scores.items() if language == "en"
        }:
            return english
    return {word.name: 0.8} if word.is_name else {}


def _centred(vectors: WordVectors, row: int) -> Matrix:
    return unit(unit(vectors.matrix[row].astype(np.float64)) - _centre(vectors))


@cache
def _centre(vectors: WordVectors) -> Matrix:
    return np.asarray(unit(vectors.matrix[:_COMMON_ROWS].astype(np.float64)).mean(axis=0))


def company(meetings: Sparse, enough: float) -> Matrix:
    """The main axes of the words' positive mutual information, by subspace iteration.

    A word is fully trusted once it has had `enough` meetings.
    """
    counts = meetings.tocoo()
    totals = np.asarray(counts.sum(axis=1)).ravel() + 1
    smoothed = totals**0.75
    surprise = np.log(counts.data * smoothed.sum() / totals[counts.row] / smoothed[counts.col])
    table = sparse.csr_matrix((np.maximum(surprise, 0), (counts.row, counts.col)), counts.shape)
    table.eliminate_zeros()
    table = sparse.diags((np.asarray(table.power(2).sum(axis=1)).ravel() + 1e-9) ** -0.25) @ table
    # RandomState, unlike Generator, promises the same numbers in every NumPy release.
    basis = np.random.RandomState(0).uniform(-1, 1, (len(totals), _DIMENSIONS))
    for _ in range(_POWER_STEPS):
        basis = table @ (table.T @ basis)
        basis = basis @ np.linalg.inv(np.linalg.cholesky(basis.T @ basis)).T
    image = table.T @ basis
    variances, axes = np.linalg.eigh(image.T @ image)
    trust = np.minimum(1, (totals - 1) / enough) ** 0.5
    return np.asarray(trust[:, None] * unit(basis @ axes * variances**0.25))
