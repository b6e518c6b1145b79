"""The sections of links.pack, as `word_space` describes them."""

from array import array
from collections.abc import Iterable, Sequence
from itertools import accumulate

import numpy as np

from demoniak_core._core.meaning.nearness import VECTOR_LENGTH
from demoniak_core._core.meaning.network import LAYOUT
from demoniak_core._meaning.word_space import BACK, Relation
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


def encode_vectors(vectors: Matrix) -> bytes:
    """Rounding changes a vector's length, which is made up for: the core does not measure it."""
    wanted = VECTOR_LENGTH * np.linalg.norm(vectors, axis=1, keepdims=True)
    scaled = VECTOR_LENGTH * vectors
    for _ in range(3):
        scaled *= wanted / np.linalg.norm(_levels(scaled) - 7.5, axis=1, keepdims=True)
    levels = _levels(scaled).astype(np.uint8)
    return bytes((levels[:, :_HALF] + 16 * levels[:, _HALF:]).tobytes())


def decode_vectors(section: bytes | memoryview) -> Matrix:
    packed = np.frombuffer(section, np.uint8).reshape(-1, _HALF)
    return unit(np.hstack([packed & 15, packed >> 4]) - 7.5)


def _levels(scaled: Matrix) -> Matrix:
    return np.asarray(np.clip(np.floor(scaled), -8, 7) + 8)


def encode_edges(edges: Sequence[Edge], nodes: dict[int, int]) -> dict[str, bytes]:
    """Each edge is stored at both its ends. `nodes` gives the node of each row."""
    lists: list[list[int]] = [[] for _ in nodes]
    for head, item, relation in edges:
        lists[nodes[head]].append(relation << LAYOUT["node bits"] | nodes[item])
        lists[nodes[item]].append((relation + BACK) << LAYOUT["node bits"] | nodes[head])
    ordered = [edge for listed in lists for edge in sorted(listed, key=_order)]
    starts = array("I", (0, *accumulate(map(len, lists))))
    return {"edges": array("I", ordered).tobytes(), "starts": starts.tobytes()}


def _order(edge: int) -> int:
    """A list keeps its order. The other edges are sorted, which compresses better."""
    relation = edge >> LAYOUT["node bits"]
    return relation << LAYOUT["node bits"] if relation in _ORDERED else edge
