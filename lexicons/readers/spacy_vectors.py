"""The word vectors of a spaCy pipeline, read without spaCy."""

import io
from functools import cache, cached_property

import msgpack
import numpy as np
from numpy.typing import NDArray

from lexicons import sources

_MASK = 2**64 - 1
_MULTIPLIER = 0xC6A4A7935BD1E995

# spaCy gives its own labels small ids instead of hashes, in runs that start at these numbers. Some
# labels are words too: agent, aux, mark, root, DATE.
_LABEL_RUNS = {
    64: """ID ORTH LOWER NORM SHAPE PREFIX SUFFIX LENGTH CLUSTER LEMMA POS TAG DEP ENT_IOB ENT_TYPE
        HEAD SENT_START SPACY PROB LANG ADJ ADP ADV AUX CONJ CCONJ DET INTJ NOUN NUM PART PRON PROPN
        PUNCT SCONJ SYM VERB X EOL SPACE""",
    380: """PERSON NORP FACILITY ORG GPE LOC PRODUCT EVENT WORK_OF_ART LANGUAGE LAW DATE TIME
        PERCENT MONEY QUANTITY ORDINAL CARDINAL acomp advcl advmod agent amod appos attr aux auxpass
        cc ccomp complm conj cop csubj csubjpass dep det dobj expl hmod hyph infmod intj iobj mark
        meta neg nmod nn npadvmod nsubj nsubjpass num number oprd obj obl parataxis partmod pcomp
        pobj poss possessive preconj prep prt punct quantmod relcl rcmod root xcomp acl ENT_KB_ID
        MORPH ENT_ID IDX _""",
}
_RESERVED_IDS = {
    label: number
    for first, labels in _LABEL_RUNS.items()
    for number, label in enumerate(labels.split(), first)
}


class WordVectors:
    """In a small pipeline, most words borrow the row of the nearest common word."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._rows: dict[int, int] = msgpack.unpackb(
            sources.read(source, "*/vocab/key2row"), strict_map_key=False
        )
        self._ranks = {name: rank for rank, name in enumerate(self._rows)}
        self._owners = {row: name for name, row in reversed(self._rows.items())}

    @cached_property
    def matrix(self) -> NDArray[np.float32]:
        return np.asarray(np.load(io.BytesIO(sources.read(self._source, "*/vocab/vectors"))))

    def rank(self, word: str) -> float:
        """The word's place in the table, which lists the commonest first; infinite if absent."""
        return self._ranks.get(string_id(word), float("inf"))

    def find(self, word: str) -> tuple[int, bool] | None:
        """The word's row, and whether that row is its own."""
        name = string_id(word)
        row = self._rows.get(name)
        return None if row is None else (row, self._owners[row] == name)


@cache
def word_vectors(source: str) -> WordVectors:
    return WordVectors(source)


def string_id(word: str) -> int:
    """The number by which spaCy names a string."""
    return _RESERVED_IDS.get(word) or _murmur_hash(word.encode())


def _murmur_hash(data: bytes) -> int:
    """MurmurHash64A with seed 1."""
    value = 1 ^ (len(data) * _MULTIPLIER & _MASK)
    whole = len(data) - len(data) % 8
    for start in range(0, whole, 8):
        block = int.from_bytes(data[start : start + 8], "little") * _MULTIPLIER & _MASK
        block = (block ^ block >> 47) * _MULTIPLIER & _MASK
        value = (value ^ block) * _MULTIPLIER & _MASK
    if whole < len(data):
        value = (value ^ int.from_bytes(data[whole:], "little")) * _MULTIPLIER & _MASK
    value = (value ^ value >> 47) * _MULTIPLIER & _MASK
    return value ^ value >> 47
