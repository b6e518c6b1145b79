"""What the Wiktionnaire's definitions say of which words go together."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from math import log10
from typing import Any

import numpy as np
from scipy import sparse

from demoniak_core._meaning.tokens import plain
from demoniak_core._meaning.word_space import AS_VERB
from lexicons.cache import cached
from lexicons.readers.wiktionnaire import glosses
from lexicons.recipes.links.vocabulary import fingerprint, vocabulary

Sparse = Any  # scipy.sparse.csr_matrix, which has no types

_TOKEN = re.compile(r"[^\W\d_]{2,}(?:-[^\W\d_]+)*")
# These define nothing: all first names would look alike, and so would all villages.
_EMPTY = re.compile(r"(?:Nom de famille|Prénom|Commune|Habitante?|Variante|Ancienne commune)\b")
_NO_GENUS = frozenset(("genre", "espèce", "sorte", "nom", "type", "ensemble", "action", "fait"))
_LAST_GENUS = 2**16 - 1
_USUAL_LENGTH = 8
_LATER_SENSE_DECAY = 0.8
_DEFINITION_WEIGHT = 2


def defining_spellings(definition: str) -> list[tuple[str, str]]:
    """Each word of a definition, in the two cases that it may have, the likelier first."""
    if _EMPTY.match(definition):
        return []
    found = enumerate(_TOKEN.findall(plain(definition)))
    return [(word, word.lower()) if place else (word.lower(), word) for place, word in found]


def defining_rows(definition: str) -> list[int]:
    """The meaningful words of a definition, in order."""
    words, rows, name_of, _ = vocabulary()
    ways = defining_spellings(definition)
    found = (rows.get(name_of.get(first) or name_of.get(second, "")) for first, second in ways)
    return list(dict.fromkeys(r for r in found if r is not None and not words[r].is_grammar))


@cached(fingerprint)
def _definitions() -> list[tuple[int | None, int, list[int]]]:
    """Each definition's headword, rank among the senses, and words."""
    words, rows, name_of, _ = vocabulary()
    listed = []
    for headword, definitions in glosses().items():
        name = plain(headword)
        if name not in rows and name[0].isupper():
            name = name_of.get(name, name)
        senses: Counter[str] = Counter()
        for text in definitions:
            if found := defining_rows(text):
                head = name + AS_VERB * (name + AS_VERB in rows and _defines_a_verb(text))
                row = rows.get(head)
                is_kept = row is not None and senses[head] < _senses_kept(words[row].uses)
                listed.append((row if is_kept else None, senses[head], found))
                senses[head] += 1
    return listed


def _defines_a_verb(definition: str) -> bool:
    words, rows, _, _ = vocabulary()
    opening = defining_spellings(definition)[0][0]
    is_infinitive = opening in rows and words[rows[opening]].part_of_speech == "verb"
    return is_infinitive or opening == "se" or opening + AS_VERB in rows


@cached(fingerprint)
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
                genus.setdefault(head, min(telling[0], _LAST_GENUS))
    return genus


@cached(fingerprint)
def together() -> Sparse:
    """How often two words meet in a definition."""
    groups = list(dict.fromkeys(_groups()))
    members = matrix_of(
        [(number, row, 1.0) for number, group in enumerate(groups) for row in group], len(groups)
    )
    weights = sparse.diags([max(1, len(group) / 4) ** -0.5 for group in groups])
    counts = members.T @ weights @ members + _DEFINITION_WEIGHT * (defined_by() + defined_by().T)
    counts = (counts - sparse.diags(counts.diagonal())).tocsr()
    counts.eliminate_zeros()
    return counts


def _groups() -> Iterator[tuple[int, ...]]:
    for head, _, found in _definitions():
        yield tuple(sorted({*found, *([] if head is None else [head])}))


def _senses_kept(uses: float) -> float:
    """A rare word's late senses are rarer still: it keeps 2 at Zipf 3, and 8 at Zipf 5."""
    return max(2, 3 * log10(1 + uses) - 7.1)


def matrix_of(cells: list[tuple[int, int, float]], height: int) -> Sparse:
    """A matrix with a column for each word. Values given for the same cell add up."""
    table = np.array(cells, dtype=np.float64).reshape(-1, 3)
    places = table[:, 0].astype(np.int64), table[:, 1].astype(np.int64)
    return sparse.csr_matrix((table[:, 2], places), shape=(height, len(vocabulary().words)))
