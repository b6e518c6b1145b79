"""roots.pack: for each lemma, the words that it is made from. See docs/roots.md."""

from collections import Counter

from demoniak_core._lexicon.catalog import numbering
from demoniak_core._lexicon.pack import encode_pack
from demoniak_core._meaning.derivations import SENSE_MARK, WEAK
from lexicons import curated, sources
from lexicons.progress import step
from lexicons.readers import shipped
from lexicons.recipes.roots.corrections import correct
from lexicons.recipes.roots.derived import link_derived_words
from lexicons.recipes.roots.encoding import graph_sections
from lexicons.recipes.roots.evidence import Evidence
from lexicons.recipes.roots.graph import Graph
from lexicons.recipes.roots.names import link_names
from lexicons.recipes.roots.phrases import link_phrases
from lexicons.recipes.roots.vocabulary import Vocabulary


def build() -> dict[str, bytes]:
    step("reading the lemmas and their definitions")
    vocabulary = Vocabulary(entry for entries in shipped.entries().values() for entry in entries)
    evidence = Evidence(vocabulary)
    step("finding each word's bases")
    graph = Graph()
    link_derived_words(graph, vocabulary, evidence)
    link_phrases(graph, vocabulary, evidence)
    link_names(graph, vocabulary)
    correct(graph, vocabulary)
    return {"roots": encode(graph)}


def encode(graph: Graph) -> bytes:
    steps = graph.steps()
    senses = {node for word, base, _ in steps for node in (word, base) if SENSE_MARK in node}
    kinds = Counter(kind for _, _, kind in steps)
    about = {
        **sources.attribution(*sources.WORD_LIST, "morphynet", "littre"),
        "lists": curated.digests("roots", "names"),
        "numbering": numbering(),
        "counts": {
            "derivations": len(steps) - kinds[WEAK],
            "weak derivations": kinds[WEAK],
            "homographs": len(senses),
        },
    }
    return encode_pack("roots", graph_sections(steps), about)
