"""Applies curated/roots/families.txt, which has the last word and describes its own notation."""

from bisect import bisect_left
from itertools import takewhile

from demoniak_core._meaning.derivations import COMPOUND, PREFIX, SENSE_MARK, SUFFIX, WEAK, lemma_of
from lexicons import curated
from lexicons.recipes.roots.graph import Graph
from lexicons.recipes.roots.vocabulary import Vocabulary, holds, plain

_BEYOND_CHANCE = 5


def rules() -> list[tuple[str, str, str]]:
    """Each (base, mark, word), where the mark is "", "?" or "!". A later rule overrides."""
    found = [
        (line.head, item[0] if item[0] in "?!" else "", item.lstrip("?!"))
        for line in curated.read("roots/families")
        for item in line.items
    ]
    return sorted(found, key=lambda rule: (SENSE_MARK in rule[0], rule[1], rule[2][-1] != "-"))


def homographs() -> set[str]:
    """The lemmas that the lists split into several senses."""
    return {lemma_of(base) for base, _, _ in rules() if SENSE_MARK in base}


def doubt_homographs(graph: Graph) -> None:
    """Nothing tells which franc is in "coup franc"."""
    ambiguous = homographs()
    for bases in graph.bases.values():
        for base in ambiguous & bases.keys():
            if bases[base] == COMPOUND:
                bases[base] = WEAK


def correct(graph: Graph, vocabulary: Vocabulary) -> None:
    spellings = sorted(vocabulary.lemmas)
    listed: set[tuple[str, str]] = set()
    for base, mark, item in rules():
        if lemma_of(base) not in vocabulary.lemmas:
            continue
        if item.endswith("-"):
            for word in _starting_with(item[:-1], spellings):
                if base not in graph.lineage(word) and word not in graph.lineage(base):
                    graph.bases[word][base] = _kind(word, base)
                if base in graph.bases[word]:
                    listed.add((word, base))
        elif lemma_of(item) in vocabulary.lemmas and item != base:
            _apply(graph, base, mark, item, listed)


def cut_false_steps(graph: Graph) -> None:
    """Those that completing the chains has brought back."""
    for base, mark, word in rules():
        if mark == "!":
            graph.bases[word].pop(base, None)


def _starting_with(stem: str, spellings: list[str]) -> list[str]:
    following = (spellings[i] for i in range(bisect_left(spellings, stem), len(spellings)))
    return sorted(takewhile(lambda word: word.startswith(stem), following), key=len)


def _apply(graph: Graph, base: str, mark: str, word: str, listed: set[tuple[str, str]]) -> None:
    graph.bases[base].pop(word, None)
    bases = graph.bases[word]
    for other, kind in list(bases.items()):
        lineage = graph.lineage(other, weak=True)
        if (word, other) in listed and other != lemma_of(base):
            replaced = False
        elif mark or SENSE_MARK in base:
            replaced = base in lineage or lemma_of(base) in lineage
        else:
            replaced = base not in lineage and kind != COMPOUND
        if replaced:
            del bases[other]
            # The word may still be made from the other base, if that is there to be read.
            is_seen = holds(word, other) if mark else holds(word, other, _BEYOND_CHANCE)
            if is_seen and mark != "!" and SENSE_MARK not in base:
                bases[other] = WEAK
    if mark != "!":
        bases[base] = WEAK if mark else _kind(word, base)
        listed.add((word, base))


def _kind(word: str, base: str) -> str:
    if not lemma_of(word).isalpha():
        return COMPOUND
    return PREFIX if plain(lemma_of(word)).find(plain(lemma_of(base))[:3]) > 0 else SUFFIX
