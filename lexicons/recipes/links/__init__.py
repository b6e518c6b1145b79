"""links.pack: what `word_space` reads.

All arithmetic is in float64 and the result is rounded to four bits, so that rounding errors,
which differ between processors, almost never reach the pack.
"""

import struct
from collections.abc import Iterator
from itertools import accumulate

import numpy as np

from demoniak_core._lexicon.pack import encode_pack
from demoniak_core._meaning.table import encode_table
from demoniak_core._meaning.word_space import BLOCK_ROWS, DIMENSIONS
from lexicons import sources
from lexicons.progress import step
from lexicons.readers import wordnet
from lexicons.readers.wiktionnaire import glosses
from lexicons.recipes.links import definitions
from lexicons.recipes.links.blending import word_vectors
from lexicons.recipes.links.bonuses import bonuses
from lexicons.recipes.links.everyday import handicaps, hint_spellings
from lexicons.recipes.links.views import Matrix
from lexicons.recipes.links.vocabulary import vocabulary
from lexicons.recipes.translations.candidates import DICTIONARIES

_LEVEL_WIDTH = 0.38 / DIMENSIONS**0.5
_DEFINING_WORDS = 3


def build() -> dict[str, bytes]:
    step("choosing the vocabulary")
    words = vocabulary().words
    vectors = word_vectors()
    step("pairing words")
    pairs = bonuses(vectors)
    everyday, special = hint_spellings()
    # A word of which no source says anything has no vector.
    known = np.flatnonzero(np.linalg.norm(vectors, axis=1) > 0.5).tolist()
    order = sorted(known, key=lambda row: (row not in everyday, row not in special, row))
    stored = {row: place for place, row in enumerate(order)}
    names = {words[row].name: str(place) for row, place in stored.items()}
    rare = dict(_rare_words(stored))
    sections = encode_table("names", names | rare)
    for name, spellings in (("everyday", everyday), ("special", special)):
        sections[name] = "\n".join(spellings[row] for row in order if row in spellings).encode()
    hint_rows = [row for row in order if row in everyday or row in special]
    sections["handicaps"] = handicaps(vectors, hint_rows)
    genera = definitions.genera()
    sections["genera"] = struct.pack(f"<{len(order)}H", *(genera.get(row, 0) for row in order))
    for number, start in enumerate(range(0, len(order), BLOCK_ROWS)):
        rows = order[start : start + BLOCK_ROWS]
        lists = [{stored[at]: n for at, n in pairs[row].items() if at in stored} for row in rows]
        sections[f"vectors.{number}"] = encode_vectors(vectors[rows])
        sections[f"bonuses.{number}"] = encode_bonuses(lists)
    used = ["french-vectors", "english-vectors", "wiktionnaire", "wordfreq", "lexique", "wordnet"]
    about = {
        "licence": "CC-BY-SA-4.0 AND LicenseRef-WordNet",
        "sources": sources.credits([*used, *(f"wikdict-{pair}" for pair in DICTIONARIES)]),
        "notice": wordnet.licence(),
        "counts": {
            "words with a vector": len(order),
            "words known by their definition": len(rare),
            "words for hints": len(everyday) + len(special),
            "curated themes": len(vocabulary().fields),
        },
    }
    return {"links": encode_pack("links", sections, about)}


def encode_vectors(vectors: Matrix) -> bytes:
    levels = (np.clip(np.floor(vectors / _LEVEL_WIDTH), -8, 7) + 8).astype(np.uint8)
    return bytes((levels[:, : DIMENSIONS // 2] + 16 * levels[:, DIMENSIONS // 2 :]).tobytes())


def encode_bonuses(lists: list[dict[int, int]]) -> bytes:
    sizes = [*map(len, lists), *[0] * (BLOCK_ROWS - len(lists))]
    pairs = [pair for listed in lists for pair in sorted(listed.items())]
    return (
        struct.pack(f"<{BLOCK_ROWS + 1}I", 0, *accumulate(sizes))
        + struct.pack(f"<{len(pairs)}H", *(row for row, _ in pairs))
        + bytes(steps for _, steps in pairs)
    )


def _rare_words(stored: dict[int, int]) -> Iterator[tuple[str, str]]:
    """A word too rare for a vector borrows those of the most telling words of its definition."""
    rarity = definitions.rarity()
    for word in vocabulary().rarer:
        texts = (text for form in word.forms for text in glosses().get(form, ()))
        rows = next(filter(None, map(definitions.defining_rows, texts)), [])
        # The first words name the thing; the later ones only qualify it.
        worth = {row: rarity[row] * 0.9**place for place, row in enumerate(rows) if row in stored}
        best = sorted(worth, key=lambda row: -round(worth[row], 6))[:_DEFINING_WORDS]
        if best:
            yield word.name, "=" + " ".join(map(str, sorted(stored[row] for row in best)))
