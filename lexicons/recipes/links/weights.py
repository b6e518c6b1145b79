"""What each edge is worth. Every list and source that has a pair casts votes for it, each way."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from demoniak_core._core.meaning.network import LAYOUT
from lexicons.recipes.links.definitions import Sparse
from lexicons.recipes.links.graph import Edge
from lexicons.recipes.links.views import Matrix
from lexicons.recipes.links.vocabulary import vocabulary

# A bonus, in thousandths of a cosine, grows as the logarithm of the votes. One vote tells more
# about a word of which the lists say little, and about a name or a phrase, whose vector is rough.
_PER_VOTES = 120
_WELL_KNOWN, _BARELY_KNOWN = 500, 10  # in votes
_LIKE_A_NAME = 25
_IF_LITTLE_KNOWN = 0.25


def vote_matrix(edges: Sequence[Edge], count: int) -> Sparse:
    """How surely each word (row) brings each other word (column) to mind."""
    heads, items, _, forwards, back = zip(*edges, strict=True)
    places = heads + items, items + heads
    return sparse.csr_matrix((forwards + back, places), (count, count), np.float64)


def bonuses(edges: Sequence[Edge], listed: Sparse) -> Matrix:
    """The bonus of each edge's pair, forwards and back, in steps. `listed` has the lists alone."""
    votes = vote_matrix(edges, listed.shape[0])
    heads, items = np.array([edge[:2] for edge in edges]).T
    cast = np.vstack([votes[heads, items], votes[items, heads]]).T
    is_rough = [[word.is_name or " " in word.name] for word in vocabulary().words]
    most = np.where(is_rough, _LIKE_A_NAME, _WELL_KNOWN)
    known = np.clip(np.asarray(listed.sum(axis=1)), _BARELY_KNOWN, most)
    gain = 1 + _IF_LITTLE_KNOWN * np.log(_WELL_KNOWN / np.minimum(known[heads], known[items]))
    steps = _PER_VOTES * gain * np.log1p(np.asarray(cast)) / LAYOUT["bonus step"]
    return np.asarray(np.clip(np.rint(steps), 1, 15))
