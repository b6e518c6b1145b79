"""What each edge is worth, alone and in a path of two."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from scipy import sparse

from demoniak_core._core.meaning.nearness import SHARED_SCALE
from demoniak_core._core.meaning.network import LAYOUT
from demoniak_core._meaning.word_space import BACK, Relation
from lexicons.recipes.links.definitions import Sparse
from lexicons.recipes.links.graph import Edge
from lexicons.recipes.links.views import Matrix

# From the theme to the word: the bonus in hundredths, forwards and back; then the same for a step.
_CURATED = {
    Relation.HINT: (52, 46, 10, 8),
    Relation.WORD: (46, 42, 7, 6),
    Relation.MEMBER: (46, 44, 6, 10),
    Relation.FOUND: (46, 40, 7, 7),
    Relation.DOER: (46, 40, 7, 7),
    Relation.KIND: (44, 40, 10, 3),
    Relation.SECTION: (40, 38, 8, 3),
    Relation.TAG: (48, 40, 10, 5),
    Relation.ANSWER: (47, 42, 3, 3),
    Relation.ABOUT: (32, 32, 10, 6),
    Relation.COLLOCATION: (25, 25, 0, 0),
    Relation.EXPRESSION: (44, 44, 0, 0),
}
DEFINITION_BONUSES = (8, 13, 18, 24)

_FEW_NEIGHBOURS = 3
_LONELINESS = 25_000  # keeps a node with one neighbour from resembling all that share it
_SHARED_GAIN = 1000  # the bonus, in thousandths, if two nodes shared all their neighbours


@cache
def relation_tables() -> tuple[bytes, bytes]:
    """The bonus and the step of each relation."""
    bonuses, steps = bytearray(LAYOUT["relations"]), bytearray(LAYOUT["relations"])
    for relation, weights in _CURATED.items():
        bonuses[relation], bonuses[relation + BACK] = weights[:2]
        steps[relation], steps[relation + BACK] = weights[2:]
    for level, bonus in enumerate(DEFINITION_BONUSES):
        relation_of_level = Relation.DEFINITION + 2 * level
        bonuses[relation_of_level] = bonuses[relation_of_level + BACK] = bonus
    return bytes(bonuses), bytes(steps)


def bonus_of(edge: Edge) -> int:
    return relation_tables()[0][edge.relation]


def step_matrix(edges: Sequence[Edge], count: int) -> Sparse:
    """How much each word (row) leans on each other word (column)."""
    steps = np.frombuffer(relation_tables()[1], np.uint8).astype(np.float64)
    heads, items, relations = np.array(edges).T
    weights = np.concatenate([steps[relations], steps[relations + BACK]])
    places = np.concatenate([heads, items]), np.concatenate([items, heads])
    return sparse.csr_matrix((weights, places), shape=(count, count))


def telling(steps: Sparse) -> Matrix:
    """Sharing France says little, and sharing Moulinsart a lot."""
    degrees = np.asarray(steps.sum(axis=0)).ravel() / 10
    return np.asarray(np.floor(np.minimum(255, 510 * (degrees + _FEW_NEIGHBOURS) ** -0.5)))


def focus(steps: Sparse) -> Matrix:
    """Makes the sum over shared neighbours a cosine."""
    squares = steps.power(2) @ telling(steps) + _LONELINESS
    return np.asarray(np.floor(np.minimum(255, (_SHARED_GAIN * SHARED_SCALE / squares) ** 0.5)))
