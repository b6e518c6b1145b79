"""Reviews chains of two steps, which the steps alone would judge too mildly."""

from demoniak_core._meaning.derivations import PREFIX, SUFFIX, WEAK, lemma_of
from lexicons.recipes.roots.graph import Graph
from lexicons.recipes.roots.vocabulary import Vocabulary, holds

_UNDOING_OR_REDOING = ("in", "im", "il", "ir", "dés", "ré")
_BRIDGED = 5  # letters of the root


def link_both_parents(graph: Graph, vocabulary: Vocabulary) -> None:
    """Réorganisation is made from réorganiser as much as from organisation."""
    found = []
    for word, base, kind in graph.steps():
        for root, next_kind in graph.bases.get(base, {}).items():
            if (kind, next_kind) == (PREFIX, SUFFIX) and word.endswith(base):
                other, expected = word.removesuffix(base) + root, PREFIX
            elif (kind, next_kind) == (SUFFIX, PREFIX) and base.endswith(root):
                prefix = base.removesuffix(root)
                # Another prefix would turn the meaning: passage, repassage.
                if prefix not in _UNDOING_OR_REDOING:
                    continue
                other, expected = word.removeprefix(prefix), SUFFIX
            else:
                continue
            is_new = other in vocabulary.lemmas and other not in graph.lineage(word, weak=True)
            is_parallel = graph.bases.get(other, {}).get(root) == expected
            if is_new and is_parallel and word not in graph.lineage(other, weak=True):
                found.append((word, other, next_kind))
    for word, other, kind in found:
        graph.bases[word][other] = kind


def link_verbal_nouns(graph: Graph) -> None:
    """Reposer is listed under poser and under repos, which is therefore akin to poser too."""
    for verb, base, _ in graph.steps():
        for noun in graph.bases[verb]:
            is_verbal = noun != base and verb in (noun + "er", noun + "r") and verb.endswith(base)
            if is_verbal and graph.lineage(noun, weak=True).isdisjoint(graph.lineage(base)):
                graph.bases[noun][base] = WEAK


def bridge_weak_steps(graph: Graph, vocabulary: Vocabulary) -> None:
    """Two weak steps are no evidence, unless the root is there to be read: tract, attraction."""
    for word, base, kind in graph.steps():
        if kind == WEAK and lemma_of(word).isalpha() and not vocabulary.lemma(word).is_name:
            for root in sorted(graph.beyond_a_weak_step(base) - graph.lineage(word) - {base}):
                if holds(word, root, _BRIDGED):
                    graph.bases[word].setdefault(root, WEAK)
