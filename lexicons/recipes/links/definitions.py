"""What the Wiktionnaire's definitions say of which words go together."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np
from scipy import sparse

from demoniak_core._meaning.table import plain
from lexicons.readers.wiktionnaire import glosses
from lexicons.recipes.links.vocabulary import vocabulary

Sparse = Any  # scipy.sparse.csr_matrix, which has no types

_TOKEN = re.compile(r"[^\W\d_]{2,}(?:-[^\W\d_]+)*")
# These define nothing: all first names would look alike, and so would all villages.
_EMPTY = re.compile(r"(?:Nom de famille|Prénom|Commune|Habitante?|Variante|Ancienne commune)\b")
_NO_GENUS = frozenset(("genre", "espèce", "sorte", "nom", "type", "ensemble", "action", "fait"))
_USUAL_LENGTH = 8
_LATER_SENSE_DECAY = 0.8
_DEFINITION_WEIGHT = 2
_FIELD_WEIGHT = 0.5


def defining_rows(definition: str) -> list[int]:
    """The meaningful words of a definition, in order."""
    if _EMPTY.match(definition):
        return []
    words, rows, _, name_of, _ = vocabulary()
    found = []
    for place, token in enumerate(_TOKEN.findall(plain(definition))):
        first, second = (token, token.lower()) if place else (token.lower(), token)
        row = rows.get(name_of.get(first) or name_of.get(second, ""))
        if row is not None and not words[row].is_grammar:
            found.append(row)
    return list(dict.fromkeys(found))


@cache
def _definitions() -> list[tuple[int | None, int, list[int]]]:
    """Each definition's headword, rank among the senses, and words."""
    rows = vocabulary().rows
    return [
        (rows.get(plain(headword)), rank, found)
        for headword, definitions in glosses().items()
        for rank, found in enumerate(filter(None, map(defining_rows, definitions)))
    ]


@cache
def defined_by() -> Sparse:
    """How much each word (row) is defined by each other word (column)."""
    cells = [
        (head, row, (1 + rank) ** -_LATER_SENSE_DECAY * max(1, len(found) / _USUAL_LENGTH) ** -0.5)
        for head, rank, found in _definitions()
        if head is not None
        for row in found
        if row != head
    ]
    return matrix_of(cells, len(vocabulary().words))


@cache
def rarity() -> Any:
    """How much a word tells by being in a definition: genre tells nothing, volcan a lot."""
    uses = np.asarray((defined_by() > 0).sum(axis=0)).ravel()
    return np.log(len(uses) / (uses + 5))


def genera() -> dict[int, int]:
    """The noun that opens each noun's first definition: fête for Pâques and for Pentecôte."""
    words = vocabulary().words
    genus: dict[int, int] = {}
    for head, rank, found in _definitions():
        if head is not None and rank == 0 and words[head].part_of_speech == "noun":
            nouns = (row for row in found[:3] if words[row].part_of_speech == "noun")
            if telling := [row for row in nouns if words[row].name not in _NO_GENUS]:
                genus.setdefault(head, telling[0])
    return genus


@cache
def together() -> Sparse:
    """How often two words meet in a definition, or in a theme's curated field."""
    groups = list(dict.fromkeys(_groups()))
    members = matrix_of(
        [(number, row, 1.0) for number, group in enumerate(groups) for row in group], len(groups)
    )
    weights = sparse.diags([max(1, len(group) / 4) ** -0.5 for group in groups])
    counts = members.T @ weights @ members + _DEFINITION_WEIGHT * (defined_by() + defined_by().T)
    counts = counts + _FIELD_WEIGHT * fields().T @ fields()
    counts = (counts - sparse.diags(counts.diagonal())).tocsr()
    counts.eliminate_zeros()
    return counts


def _groups() -> Iterator[tuple[int, ...]]:
    for head, _, found in _definitions():
        yield tuple(sorted({*found, *([] if head is None else [head])}))


@cache
def fields() -> Sparse:
    """The curated words (columns) of each theme (row)."""
    rows = vocabulary().rows
    cells = [
        (rows[theme], rows[member], 1.0)
        for theme, members in vocabulary().fields.items()
        for member in members
    ]
    return matrix_of(cells, len(rows))


def matrix_of(cells: list[tuple[int, int, float]], height: int) -> Sparse:
    """A matrix with a column for each word. Values given for the same cell add up."""
    table = np.array(cells, dtype=np.float64).reshape(-1, 3)
    places = table[:, 0].astype(np.int64), table[:, 1].astype(np.int64)
    return sparse.csr_matrix((table[:, 2], places), shape=(height, len(vocabulary().words)))
