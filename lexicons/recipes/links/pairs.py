"""Edges between words that the Wiktionnaire joins."""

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
from lexicons.recipes.links.vocabulary import vocabulary
from lexicons.recipes.translations.candidates import candidates

_ABOUT = re.compile(
    r"(?:Relati(?:f|ve)|Qui (?:a rapport|appartient|se rapporte|est relatif|concerne)|Originaire)\b"
)
_THEME_ROWS = 20_000
_ADJECTIVE_VOTES, _EXPRESSION_VOTES, _COLLOCATION_VOTES, _MEETING_VOTES = 9, 5, 1, 0.4
_DEFINITION_VOTES = 1.5  # for a word of a short first definition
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
                    yield Edge(row, nouns[0], Relation.ABOUT, _ADJECTIVE_VOTES, _ADJECTIVE_VOTES)


def definition_edges() -> Iterator[Edge]:
    """A word and those that define it, if they meet in definitions more than by chance."""
    defined, counts = definitions.defined_by().tocoo(), definitions.together()
    totals = np.asarray(counts.sum(axis=1)).ravel() + 1
    met = np.asarray(counts[defined.row, defined.col]).ravel()
    surprise = np.log((met + 2) / (totals[defined.row] * totals[defined.col] / totals.sum() + 2))
    votes = _DEFINITION_VOTES * np.minimum(1, defined.data) * np.clip(surprise, 0, 1.5)
    wanted = (votes >= _MEETING_VOTES) & (np.minimum(defined.row, defined.col) < _THEME_ROWS)
    for head, item, cast in zip(
        *(each[wanted].tolist() for each in (defined.row, defined.col, votes)), strict=True
    ):
        yield Edge(head, item, Relation.DEFINITION, cast, cast)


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
                yield Edge(*pairs[0], Relation.EXPRESSION, _EXPRESSION_VOTES, _EXPRESSION_VOTES)
            elif max(pairs[0]) < _THEME_ROWS:
                yield Edge(*pairs[0], Relation.EXPRESSION, _COLLOCATION_VOTES, _COLLOCATION_VOTES)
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
            votes = _COLLOCATION_VOTES if is_set else _MEETING_VOTES
            yield Edge(first, second, Relation.EXPRESSION, votes, votes)
