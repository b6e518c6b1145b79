"""The sections of links.pack, as `word_space` describes them."""

from array import array
from collections.abc import Iterable
from itertools import accumulate

import numpy as np

from demoniak_core._core.meaning.nearness import VECTOR_LENGTH
from demoniak_core._core.meaning.network import LAYOUT
from demoniak_core._meaning.word_space import Relation
from lexicons.recipes.links.graph import Edge
from lexicons.recipes.links.views import Matrix, unit

_HALF = LAYOUT["dimensions"] // 2
_ORDERED = (
    Relation.HINT,
    Relation.WORD,
    Relation.MEMBER,
    Relation.FOUND,
    Relation.DOER,
    Relation.KIND,
    Relation.TAG,
)


def encode_lines(name: str, lines: Iterable[str]) -> dict[str, bytes]:
    encoded = [f"{line}\n".encode() for line in lines]
    starts = array("I", (0, *accumulate(map(len, encoded))))
    return {f"{name}s": b"".join(encoded), f"{name} starts": starts.tobytes()}


def encode_vectors(vectors: Matrix, steps: Matrix) -> bytes:
    """Rounding changes a vector's length, which is made up for: the core does not measure it.

    A row whose step is 2 takes every other level, and so compresses by a third more.
    """
    wanted = VECTOR_LENGTH * np.linalg.norm(vectors, axis=1, keepdims=True)
    scaled = VECTOR_LENGTH * vectors
    for _ in range(3):
        scaled *= wanted / np.linalg.norm(_levels(scaled, steps) - 7.5, axis=1, keepdims=True)
    levels = _levels(scaled, steps).astype(np.uint8)
    return bytes((levels[:, :_HALF] + 16 * levels[:, _HALF:]).tobytes())


def decode_vectors(section: bytes | memoryview) -> Matrix:
    packed = np.frombuffer(section, np.uint8).reshape(-1, _HALF)
    return unit(np.hstack([packed & 15, packed >> 4]) - 7.5)


def _levels(scaled: Matrix, steps: Matrix) -> Matrix:
    return np.asarray(np.clip(steps * np.floor((scaled + 7.5) / steps + 0.5), 0, 15))


def encode_edges(edges: Iterable[tuple[Edge, int]], nodes: dict[int, int]) -> dict[str, bytes]:
    """Each edge comes with its byte of bonuses, and `nodes` gives the node of each row.

    A list keeps its order; sorting the rest saves bytes.
    """
    lists: list[list[tuple[int, int, int]]] = [[] for _ in nodes]
    for (head, item, relation, _, _), bonus in edges:
        lists[nodes[head]].append((relation, bonus, nodes[item]))
    ordered = [
        edge
        for listed in lists
        for edge in sorted(listed, key=lambda edge: edge[:1] if edge[0] in _ORDERED else edge)
    ]
    return {
        "edge counts": array("H", map(len, lists)).tobytes(),
        "edge ends": array("H", (node & 0xFFFF for _, _, node in ordered)).tobytes(),
        "edge kinds": bytes(relation // 2 << 4 | node >> 16 for relation, _, node in ordered),
        "edge bonuses": bytes(bonus for _, bonus, _ in ordered),
    }
