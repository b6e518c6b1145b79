"""Joins the views of a word into one short vector."""

import numpy as np

from demoniak_core._meaning.word_space import DIMENSIONS
from lexicons.progress import step
from lexicons.recipes.links import definitions, views
from lexicons.recipes.links.views import Matrix, unit

_COMMON_ROWS = 12_000
_TRUSTED = 0.8
_RIDGE = 10.0
_VIEW_WEIGHTS = (1.0, 0.9, 0.8)
_DEFINITION_WEIGHT = 0.12
# A curated field says what its theme means, and a little of what each of its words does.
_FIELD_ON_THEME = 2.0
_THEME_ON_FIELD = 0.15


def word_vectors() -> Matrix:
    """A vector of length 1 for each word of the vocabulary."""
    step("reading French and English vectors")
    french, english = _flatten(views.french_use(), 0.25), _flatten(views.english_use(), 0.25)
    step("reading the definitions")
    seen = [french, english, _flatten(views.company(), 0.1)]
    step("blending")
    defining = definitions.defined_by().multiply(definitions.rarity()[None, :] ** 2).tocsr()
    parts = []
    for view, weight in zip(seen, _VIEW_WEIGHTS, strict=True):
        defined = unit(defining @ view)
        defined = unit(defined - defined[:_COMMON_ROWS].mean(axis=0) * _trust(defined))
        filled = _fill(view, [*(other for other in seen if other is not view), defined])
        parts.append(weight * unit(filled + _DEFINITION_WEIGHT * defined))
    return _with_fields(_shorten(unit(np.hstack(parts))))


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
    main = slice(-1, -1 - DIMENSIONS, -1)
    short = unit(centred @ (axes[:, main] * variances[main] ** -0.1))
    # Each linear algebra library picks its own sign for an axis.
    return np.asarray(short * np.sign((short**3).sum(axis=0)))


def _with_fields(vectors: Matrix) -> Matrix:
    fields = definitions.fields()
    centres = unit(fields @ vectors)
    return unit(vectors + _FIELD_ON_THEME * centres + _THEME_ON_FIELD * unit(fields.T @ centres))
