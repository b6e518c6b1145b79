"""roots.pack: for each lemma, the words that it is made from. See docs/roots.md."""

from collections import Counter

from demoniak_core._lexicon.catalog import numbering
from demoniak_core._lexicon.pack import encode_pack
from demoniak_core._meaning.derivations import SENSE_MARK, WEAK
from lexicons import curated, sources
from lexicons.progress import step
from lexicons.recipes.roots import chains
from lexicons.recipes.roots.corrections import correct, cut_false_steps, doubt_homographs
from lexicons.recipes.roots.encoding import graph_sections
from lexicons.recipes.roots.graph import Graph
from lexicons.recipes.roots.names import link_names
from lexicons.recipes.roots.sourced import shipped_vocabulary, sourced_graph


def build() -> dict[str, bytes]:
    vocabulary = shipped_vocabulary()
    graph = sourced_graph()
    step("applying the curated lists")
    doubt_homographs(graph)
    link_names(graph, vocabulary)
    correct(graph, vocabulary)
    chains.link_both_parents(graph, vocabulary)
    chains.link_verbal_nouns(graph)
    chains.bridge_weak_steps(graph, vocabulary)
    cut_false_steps(graph)
    step("encoding the graph")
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
