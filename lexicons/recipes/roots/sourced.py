"""The slow half of the recipe, which an edit of the families or of a name's tags does not redo."""

from functools import cache

from lexicons import curated
from lexicons.cache import cached
from lexicons.progress import step
from lexicons.readers import shipped
from lexicons.recipes.roots.derived import link_derived_words
from lexicons.recipes.roots.evidence import Evidence
from lexicons.recipes.roots.graph import Graph
from lexicons.recipes.roots.phrases import link_phrases
from lexicons.recipes.roots.vocabulary import Vocabulary


@cache
def shipped_vocabulary() -> Vocabulary:
    return Vocabulary(entry for entries in shipped.entries().values() for entry in entries)


@cached(shipped.digest, lambda: curated.digests("roots/affixes"))
def sourced_graph() -> Graph:
    """The steps of words and expressions."""
    step("reading the definitions")
    vocabulary, graph = shipped_vocabulary(), Graph()
    evidence = Evidence(vocabulary)
    step("finding each word's bases")
    link_derived_words(graph, vocabulary, evidence)
    link_phrases(graph, vocabulary, evidence)
    return graph
