"""What the dictionaries say of a word and a possible base."""

import math
import re
from collections import Counter
from functools import cache

from lexicons.readers import littre, morphynet, wiktionnaire
from lexicons.recipes.roots.vocabulary import Vocabulary, split_words

_MAIN_SENSES = 2
_SENSES_COMPARED = 4
_ETYMOLOGY_WORDS = 7
# A definition that names a word as a word says nothing of its meaning.
_ABOUT_SPELLING = re.compile(r"Nom de famille|Prénom|Commune|confondre|À rapprocher|Anagramme")


class Evidence:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._main: dict[str, set[str]] = {}
        self._all: dict[str, set[str]] = {}
        self._compared: dict[str, set[str]] = {}
        glosses = wiktionnaire.glosses()
        for spelling in vocabulary.lemmas:
            senses = [
                vocabulary.lemmas_in(definition) - {spelling}
                for definition in glosses.get(spelling, ())
                if not _ABOUT_SPELLING.search(definition)
            ]
            self._main[spelling] = set().union(*senses[:_MAIN_SENSES])
            self._compared[spelling] = set().union(*senses[:_SENSES_COMPARED])
            self._all[spelling] = set().union(*senses)
        counts = Counter(lemma for lemmas in self._compared.values() for lemma in lemmas)
        total = len(self._compared)
        self._weights = {lemma: math.log(total / count) ** 2 for lemma, count in counts.items()}
        self._norms = {word: self._weigh(lemmas) for word, lemmas in self._compared.items()}

    def main_definitions(self, word: str) -> set[str]:
        """The lemmas in a word's first definitions."""
        return self._main[word]

    def definitions(self, word: str) -> set[str]:
        return self._all[word]

    def likeness(self, word: str, other: str) -> float:
        """The cosine of two words' definitions, in which rare words weigh more."""
        shared = self._weigh(self._compared[word] & self._compared[other])
        return shared and shared / math.sqrt(self._norms[word] * self._norms[other])

    def joins(self, word: str, base: str) -> bool:
        """Whether any dictionary names one of the words under the other."""
        return (
            base in self._all[word]
            or word in self._all[base]
            or base.lower() in morphynet_bases(word)
            or base in littre_bases(word)
        )

    def _weigh(self, lemmas: set[str]) -> float:
        # fsum does not depend on the order of a set, so the pack is the same at each build.
        return math.fsum(map(self._weights.__getitem__, lemmas))


def morphynet_bases(word: str) -> dict[str, str]:
    return morphynet.bases().get(word, {})


@cache
def littre_bases(word: str) -> frozenset[str]:
    """The words that open an etymology or close it, where Littré names a French base."""
    found: set[str] = set()
    for etymology in littre.etymologies().get(word, ()):
        clauses = etymology.lower().split(";")
        found.update(split_words(clauses[0])[:_ETYMOLOGY_WORDS])
        found.update(split_words(clauses[-1])[-_ETYMOLOGY_WORDS:])
    return frozenset(found)
