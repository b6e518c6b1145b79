"""Joins the views of a word into one short vector."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from demoniak_core._core.meaning.network import LAYOUT
from lexicons.cache import cached
from lexicons.progress import step
from lexicons.recipes.links import definitions, views
from lexicons.recipes.links.definitions import Sparse
from lexicons.recipes.links.views import Matrix, unit
from lexicons.recipes.links.vocabulary import fingerprint, vocabulary

_COMMON_ROWS = 12_000
_TRUSTED = 0.8
_RIDGE = 10.0
_VIEW_WEIGHTS = (1.0, 0.9, 0.8)
_DEFINITION_WEIGHT = 0.12
_ENOUGH_MEETINGS = 150
_WHITENING = 0.45  # at 0.5, every axis would count the same
# How far the curated neighbours pull a vector, and from how many of them they pull half as far.
_PULL = 0.6
_PULL_ON_A_NAME = 1.6
_FEW_STEPS = 22
# A word's company in the lists is a fourth view.
_ENOUGH_STEPS = 220
_LISTS_WEIGHT = 0.7


def word_vectors(steps: Sparse) -> Matrix:
    """A vector of length 1 for each word. `steps` is the weight of each curated neighbour."""
    pulled = _towards_neighbours(_long_vectors().astype(np.float64), steps)
    listed = _fill(views.company(steps + steps.T, _ENOUGH_STEPS), [pulled])
    return _shorten(unit(np.hstack([pulled, _LISTS_WEIGHT * unit(listed)])))


@cached(fingerprint)
def _long_vectors() -> NDArray[np.float32]:
    """What the sources say, without the curated lists."""
    step("reading French and English vectors")
    french, english = _flatten(views.french_use(), 0.25), _flatten(views.english_use(), 0.25)
    step("reading the definitions")
    company = views.company(definitions.together(), _ENOUGH_MEETINGS)
    seen = [french, english, _flatten(company, 0.1)]
    step("blending")
    defining = definitions.defined_by().multiply(definitions.rarity()[None, :] ** 2).tocsr()
    parts = []
    for view, weight in zip(seen, _VIEW_WEIGHTS, strict=True):
        defined = unit(defining @ view)
        defined = unit(defined - defined[:_COMMON_ROWS].mean(axis=0) * _trust(defined))
        filled = _fill(view, [*(other for other in seen if other is not view), defined])
        parts.append(weight * unit(filled + _DEFINITION_WEIGHT * defined))
    return _with_phrases(unit(np.hstack(parts))).astype(np.float32)


def _with_phrases(vectors: Matrix) -> Matrix:
    """A phrase of which no source knows anything is the mean of its words."""
    for row in np.flatnonzero(_trust(vectors) < 0.5):
        word = vocabulary().words[row]
        if not word.is_name and (parts := definitions.defining_rows(word.name)):
            vectors[row] = unit(vectors[parts].sum(axis=0))
    return vectors


def _trust(view: Matrix) -> Matrix:
    return np.asarray(np.linalg.norm(view, axis=1, keepdims=True))


def _flatten(view: Matrix, power: float) -> Matrix:
    """Weaken the main axes, which tell grammar and frequency more than meaning."""
    trust, directions = _trust(view), unit(view)
    common = directions[:_COMMON_ROWS][trust[:_COMMON_ROWS, 0] > 0.35]
    centre = common.mean(axis=0)
    variances, axes = np.linalg.eigh((common - centre).T @ (common - centre))
    variances = np.maximum(variances, variances[-1] / 100)
    return trust * unit((directions - centre) @ (axes * variances**-power))


def _fill(view: Matrix, others: list[Matrix]) -> Matrix:
    """Where a view is missing or borrowed, predict it from the others, by ridge regression."""
    trust, known = _trust(view), np.hstack(others)
    trusted = trust[:, 0] > _TRUSTED + 1e-6
    normal = known[trusted].T @ known[trusted] + _RIDGE * np.eye(known.shape[1])
    predicted = known @ np.linalg.solve(normal, known[trusted].T @ view[trusted])
    # Even a trusted row takes a little, against homonyms: rapide is fast, but not to go hungry.
    return view + (1 - _TRUSTED * trust) * unit(predicted)


def _shorten(vectors: Matrix) -> Matrix:
    centred = vectors - vectors[:_COMMON_ROWS].mean(axis=0) * _trust(vectors)
    common = centred[: 2 * _COMMON_ROWS]
    variances, axes = np.linalg.eigh(common.T @ common)
    main = slice(-1, -1 - LAYOUT["dimensions"], -1)
    short = unit(centred @ (axes[:, main] * variances[main] ** -_WHITENING))
    # Each linear algebra library picks its own sign for an axis.
    return np.asarray(short * np.sign((short**3).sum(axis=0)))


def _towards_neighbours(vectors: Matrix, steps: Sparse) -> Matrix:
    """The lists settle which sense of a word is meant, and say what a name is about."""
    degrees = np.asarray(steps.sum(axis=1)).ravel()
    is_name = np.array([word.is_name for word in vocabulary().words])
    pulls = (np.where(is_name, _PULL_ON_A_NAME, _PULL) * degrees / (degrees + _FEW_STEPS))[:, None]
    leaning = steps @ sparse.diags((degrees + _FEW_STEPS) ** -0.2)
    # Twice, since a neighbour may be a name that only its own neighbours explain.
    first = unit(vectors + pulls * unit(leaning @ vectors))
    return unit(vectors + pulls * unit(leaning @ np.where(is_name[:, None], first, vectors)))
