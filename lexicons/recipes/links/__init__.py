"""links.pack: the graph of meanings that `word_space` reads. Build `senses` after it.

All arithmetic is in float64 and the vectors are rounded to four bits, so that rounding errors,
which differ between processors, almost never reach the pack.
"""

import zlib
from array import array

import numpy as np

from demoniak_core._lexicon.pack import encode_pack
from demoniak_core._meaning.phrases import phrase_key, tokens
from demoniak_core._meaning.word_space import Mark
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
_GUESSED = 0.8


def build() -> dict[str, bytes]:
    step("choosing the vocabulary")
    words = vocabulary().words
    listed = graph.curated_edges()
    answers = graph.answer_edges()
    strong = [*listed, *answers, *pairs.adjective_edges()]
    steps = weights.step_matrix(strong, len(words))
    vectors = blending.word_vectors(steps)
    step("pairing words")
    # A word of which no source says anything has no vector, and so no node.
    known = np.flatnonzero(np.linalg.norm(vectors, axis=1) > 0.5).tolist()
    rows = sorted(known, key=lambda row: words[row].name)
    nodes = {row: node for node, row in enumerate(rows)}
    weak = [*pairs.expression_edges(), *pairs.definition_edges(vectors)]
    edges = [*strong, *graph.unjoined(sorted(weak, key=weights.bonus_of, reverse=True), strong)]
    edges = [edge for edge in edges if edge.head in nodes and edge.item in nodes]
    genera = definitions.genera()
    by_row = {
        "telling": weights.telling(steps),
        "focus": weights.focus(steps),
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
    sections["bonuses"], sections["steps"] = weights.relation_tables()
    about = {
        **sources.attribution(*sources.WORD_LIST, *_SOURCES),
        "notice": wordnet.licence(),
        "lists": curated.digests(*_LISTS),
        "nodes": zlib.crc32(sections["names"] + sections["vectors"]),
        "counts": {
            "words with a vector": len(rows),
            "curated themes": len({line.head for line in associations()}),
            "curated links": len(listed) + len(answers),
            "links from definitions": len(edges) - len(listed) - len(answers),
        },
    }
    return {"links": encode_pack("links", sections, about)}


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
