"""Edges between words that definitions join more than their vectors show."""

import re
from collections import Counter
from collections.abc import Iterator

import numpy as np

from demoniak_core._meaning.tokens import plain
from demoniak_core._meaning.word_space import Relation
from lexicons.readers.wiktionnaire import glosses
from lexicons.recipes.links import definitions
from lexicons.recipes.links.expressions import meetings, neighbours
from lexicons.recipes.links.graph import Edge
from lexicons.recipes.links.views import Matrix
from lexicons.recipes.links.vocabulary import vocabulary
from lexicons.recipes.links.weights import DEFINITION_BONUSES
from lexicons.recipes.translations.candidates import candidates

_ABOUT = re.compile(
    r"(?:Relati(?:f|ve)|Qui (?:a rapport|appartient|se rapporte|est relatif|concerne)|Originaire)\b"
)
_THEME_ROWS = 20_000
_PER_DEFINITION = 0.14
_PER_SURPRISE = 0.075
# Below this cosine a bonus joins the wrong senses of two words.
_LEAST_COSINE = 0.07
# A bonus is stored only where it decides something: it must bring the score this high...
_WORTH_KEEPING = 0.33
# ...and the cosine must be under this, or under the second where one word defines the other.
_OBVIOUS_ANYWAY = (0.37, 0.5)
_BATCH = 100_000
_IN_USE, _PER_LANGUAGE = 3, 2
# Two common words are a collocation if they meet this often, and this much more than by chance.
_FEWEST_MEETINGS, _SURPRISING = 2, 12
_COMMON_ROWS = 6_000


def adjective_edges() -> Iterator[Edge]:
    """From italien to Italie, and from volcanique to volcan."""
    words = vocabulary().words
    for row, word in enumerate(words):
        if word.part_of_speech in ("adjective", "noun") and not word.is_name:
            for text in glosses().get(word.spelling, ())[:1]:
                opening = _ABOUT.match(text)
                nouns = definitions.defining_rows("de " + text[opening.end() :]) if opening else []
                if nouns and nouns[0] != row and words[nouns[0]].part_of_speech == "noun":
                    yield Edge(row, nouns[0], Relation.ABOUT)


def definition_edges(vectors: Matrix) -> list[Edge]:
    counts = definitions.together().tocoo()
    totals = np.asarray(counts.sum(axis=1)).ravel() + 1
    wanted = (counts.row < counts.col) & (counts.row < _THEME_ROWS)
    heads, items, meetings = counts.row[wanted], counts.col[wanted], counts.data[wanted]
    surprise = np.log((meetings + 2) / (totals[heads] * totals[items] / totals.sum() + 2))
    defined = definitions.defined_by().maximum(definitions.defined_by().T).tocsr()
    definition = np.minimum(1, np.asarray(defined[heads, items]).ravel()) ** 0.5
    bonus = _PER_SURPRISE * np.maximum(0, surprise - 0.7) + _PER_DEFINITION * definition
    bonus = (bonus * (surprise > 0)).round(6)
    steps = np.array(DEFINITION_BONUSES) / 100
    strong = bonus >= steps[0]
    heads, items, bonus, definition = (each[strong] for each in (heads, items, bonus, definition))
    levels = np.abs(bonus[:, None] - steps).argmin(axis=1)
    cosines = np.concatenate(
        [
            np.einsum(
                "ij,ij->i", vectors[heads[at : at + _BATCH]], vectors[items[at : at + _BATCH]]
            )
            for at in range(0, len(heads), _BATCH)
        ]
    )
    useful = (
        (cosines > _LEAST_COSINE)
        & (cosines + steps[levels] >= _WORTH_KEEPING)
        & (cosines < np.where(definition > 0, _OBVIOUS_ANYWAY[1], _OBVIOUS_ANYWAY[0]))
    )
    found = zip(
        heads[useful].tolist(), items[useful].tolist(), levels[useful].tolist(), strict=True
    )
    return [Edge(head, item, Relation.DEFINITION + 2 * level) for head, item, level in found]


def expression_edges() -> Iterator[Edge]:
    """An expression is in use if dictionaries translate it, or if definitions employ it."""
    met, words = meetings(), vocabulary().words
    languages = {
        plain(spelling): len({language for language, _ in translations})
        for (spelling, _), translations in candidates().items()
    }
    for headword in glosses():
        pairs = [*neighbours(headword)] if headword.islower() and not headword.isalpha() else []
        if len(pairs) == 1:
            uses = met[pairs[0]] + min(2, languages.get(plain(headword), 0)) * _PER_LANGUAGE
            if uses >= _IN_USE:
                yield Edge(*pairs[0], Relation.EXPRESSION)
            elif max(pairs[0]) < _THEME_ROWS:
                yield Edge(*pairs[0], Relation.COLLOCATION)
    before, after, total = Counter[int](), Counter[int](), met.total()
    for (first, second), count in met.items():
        before[first] += count
        after[second] += count
    for (first, second), count in sorted(met.items()):
        by_chance = before[first] * after[second] / total
        if (
            count >= max(_FEWEST_MEETINGS, _SURPRISING * by_chance)
            and max(first, second) < _COMMON_ROWS
        ):
            is_noun = words[first].part_of_speech == "noun" and not words[second].is_name
            is_set = is_noun and count >= 2 * _FEWEST_MEETINGS
            yield Edge(first, second, Relation.COLLOCATION if is_set else Relation.DEFINITION)
