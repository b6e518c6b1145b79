"""links.pack: the graph of meanings that `word_space` reads. Build `senses` after it.

All arithmetic is in float64 and the vectors are rounded to four bits, so that rounding errors,
which differ between processors, almost never reach the pack.
"""

import zlib
from array import array
from collections.abc import Iterator

import numpy as np

from demoniak_core._core.meaning.nearness import OBVIOUS_SCORE
from demoniak_core._core.meaning.network import LAYOUT
from demoniak_core._lexicon.pack import encode_pack
from demoniak_core._meaning.phrases import phrase_key, tokens
from demoniak_core._meaning.word_space import Mark, Relation
from lexicons import curated, sources
from lexicons.curated import associations
from lexicons.progress import step
from lexicons.readers import wordnet
from lexicons.recipes.links import blending, definitions, encoding, everyday, graph, pairs, weights
from lexicons.recipes.links.views import Matrix
from lexicons.recipes.links.vocabulary import vocabulary
from lexicons.recipes.translations.candidates import DICTIONARIES

_SOURCES = ("wordnet", *(f"wikdict-{pair}" for pair in DICTIONARIES))
_LISTS = (
    "associations",
    "kinds",
    "names",
    "words",
    "not_hints",
    "translations/not_everyday_french",
)
_RARE_VERB = 10**2.8  # uses
_GUESSED = 0.7
# Scores. Under the first cosine, the Wiktionnaire has joined the wrong senses of two words.
_LEAST_COSINE = 40
_NEARLY_OBVIOUS, _OBVIOUS_ANYWAY = OBVIOUS_SCORE - 80, OBVIOUS_SCORE + 80


def build() -> dict[str, bytes]:
    step("choosing the vocabulary")
    words = vocabulary().words
    listed = [*graph.curated_edges(), *pairs.adjective_edges(), *graph.answer_edges()]
    steps = weights.vote_matrix(listed, len(words))
    vectors = blending.word_vectors(steps)
    step("pairing words")
    # A word of which no source says anything has no vector, and so no node.
    known = np.flatnonzero(np.linalg.norm(vectors, axis=1) > 0.5).tolist()
    rows = sorted(known, key=lambda row: words[row].name)
    nodes = {row: node for node, row in enumerate(rows)}
    voters = [*listed, *pairs.expression_edges(), *pairs.definition_edges()]
    voters = [edge for edge in voters if edge.head in nodes and edge.item in nodes]
    edges = [*_stored(voters, weights.bonuses(voters, steps), vectors)]
    genera = definitions.genera()
    by_row = {
        "handicaps": everyday.handicaps(vectors),
        "marks": _marks(),
        "rarity": np.clip(16 * definitions.rarity(), 0, 255),
    }
    sections = {
        **encoding.encode_lines("name", (words[row].spelling for row in rows)),
        **encoding.encode_lines("phrase", _phrases(nodes)),
        **encoding.encode_edges(edges, nodes),
        **{
            name: np.array(table)[rows].astype(np.uint8).tobytes() for name, table in by_row.items()
        },
        "vectors": encoding.encode_vectors(vectors[rows] * _trust(rows), _steps(rows)),
        "genera": array("H", (genera.get(row, 0) for row in rows)).tobytes(),
    }
    about = {
        **sources.attribution(*sources.WORD_LIST, *_SOURCES),
        "notice": wordnet.licence(),
        "lists": curated.digests(*_LISTS),
        "nodes": zlib.crc32(sections["names"] + sections["vectors"]),
        "counts": {
            "words with a vector": len(rows),
            "curated themes": len({line.head for line in associations()}),
            "curated links": sum(edge.relation <= Relation.ANSWER for edge, _ in edges),
            "links from definitions": sum(edge.relation > Relation.ANSWER for edge, _ in edges),
        },
    }
    return {"links": encode_pack("links", sections, about)}


def _stored(
    edges: list[graph.Edge], bonuses: Matrix, vectors: Matrix
) -> Iterator[tuple[graph.Edge, int]]:
    """A pair's first edge carries its bonuses. Hints need the lists whole, but no other edge."""
    seen = set()
    for edge, (forwards, back) in zip(edges, bonuses.astype(int).tolist(), strict=True):
        bonus = forwards + 16 * back
        is_first = (pair := frozenset(edge[:2])) not in seen
        seen.add(pair)
        if edge.relation < Relation.ANSWER or edge.relation == Relation.ABOUT:
            yield edge, bonus * is_first
        elif is_first:
            cosine = round(1000 * vectors[edge.head] @ vectors[edge.item])
            least = max(_LEAST_COSINE, _NEARLY_OBVIOUS - LAYOUT["bonus step"] * forwards)
            if edge.relation == Relation.ANSWER or least <= cosine < _OBVIOUS_ANYWAY:
                yield edge, bonus


def _trust(rows: list[int]) -> Matrix:
    """A rare verb's vector is mostly a guess, which put gercer next to été."""
    words = [vocabulary().words[row] for row in rows]
    is_guess = [word.part_of_speech == "verb" and word.uses < _RARE_VERB for word in words]
    return np.where(is_guess, _GUESSED, 1.0)[:, None]


def _steps(rows: list[int]) -> Matrix:
    """A name is known by its tags and its kind, so a rough vector will do."""
    words = [vocabulary().words[row] for row in rows]
    return np.array([[2.0 if word.is_name else 1.0] for word in words])


def _marks() -> list[int]:
    words, _, _, labels = vocabulary()
    marks = [
        Mark.NAME * word.is_name
        + Mark.GRAMMAR * word.is_grammar
        + Mark.NOUN * (word.part_of_speech == "noun")
        for word in words
    ]
    for line in associations():
        marks[labels[line.head]] |= Mark.LISTS
    for edge in graph.curated_edges():
        marks[edge.head] |= Mark.HEAD
    for record in (*curated.names(), *curated.words()):
        marks[labels[record.forms[0]]] |= Mark.FAMOUS * record.famous
    return marks


def _phrases(nodes: dict[int, int]) -> list[str]:
    """Where two things have one key, a head wins, then a common phrase, then a famous name."""
    labels = vocabulary().labels
    records = sorted(curated.names(), key=lambda record: not record.famous)
    ways = [
        *((line.head, line.head) for line in associations()),
        *((label, label) for label in labels if label.islower()),
        *((form, record.forms[0]) for record in records for form in record.forms),
        *((label, label) for label in labels),
    ]
    found: dict[str, int] = {}
    for spelling, label in ways:
        key = phrase_key(tokens(spelling))
        if (" " in key or not key.isalpha()) and labels[label] in nodes:
            found.setdefault(key, nodes[labels[label]])
    return sorted(f"{key}\t{node}" for key, node in found.items())
