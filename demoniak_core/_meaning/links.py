"""How strongly a word is linked to a theme.

The score is the cosine of two shipped vectors, plus a bonus where definitions join the two words.
"""

from collections.abc import Iterator
from math import exp
from operator import mul
from typing import NamedTuple

from demoniak_core._lexicon.records import entries
from demoniak_core._meaning import word_space
from demoniak_core._meaning.table import plain
from demoniak_core._meaning.theme import Theme, ThemeWord
from demoniak_core._meaning.word_space import Point

# The score whose strength is one half, and how fast strength rises around it.
_OBVIOUS_SCORE = 0.31
_STEEPNESS = 12.0
_WEAKEST_RELATED = 0.31

# In "Animaux de la ferme", a word that suits only one part counts for less.
_PART_OF_THEME = 0.8
_RARER_READING_ZIPF = 2.0
_SHORTEST_NAME = 3
_MOST_THEME_WORDS = 8


class Link(NamedTuple):
    """`strength` runs from 0 to 1. A link is `obvious` from 0.5, and then needs no vote."""

    strength: float
    obvious: bool


class Links:
    """The links to one theme. A theme or a word of which nothing is known has strength 0."""

    __slots__ = ("_own_keys", "_points", "_related")

    def __init__(self, theme: Theme) -> None:
        self._own_keys = frozenset(word.key for word in theme.words)
        self._points = _theme_points(theme)
        self._related: tuple[tuple[str, float], ...] | None = None

    def link(self, key: str) -> Link:
        if key in self._own_keys:
            return Link(1.0, True)
        scores = [_score(theme, word) for theme in self._points for word in _word_points(key)]
        strength = _strength(max(scores)) if scores else 0.0
        return Link(strength, strength >= 0.5)

    def related(self) -> tuple[tuple[str, float], ...]:
        """Everyday, inoffensive words for the theme, with their strengths, best first.

        The theme's family is among them: it is the referee that refuses words.
        """
        if self._related is None:
            from demoniak_core._meaning.related import closest_words

            closest = closest_words(self._points, _WEAKEST_RELATED)
            self._related = tuple((spelling, _strength(score)) for spelling, score in closest)
        return self._related


def whole_name(theme: Theme) -> str:
    """What the pack calls a theme that it knows as a whole."""
    return " ".join(plain(word.spelling) for word in _main_words(theme))


def _strength(score: float) -> float:
    return round(1 / (1 + exp(_STEEPNESS * (_OBVIOUS_SCORE - score))), 4)


def _score(theme: Point, word: Point) -> float:
    cosine: float = sum(map(mul, theme.vector, word.vector)) * theme.scale * word.scale
    return cosine + word_space.bonuses(theme.row).get(word.row, 0)


def _main_words(theme: Theme) -> Iterator[ThemeWord]:
    """Pomme de terre is about neither apples nor the earth."""
    wholes = [word.key for word in theme.words if not word.spelling.isalpha()]
    for word in theme.words:
        if word.key in wholes or not any(word.key in whole for whole in wholes):
            yield word


def _theme_points(theme: Theme) -> list[Point]:
    if whole := word_space.find(whole_name(theme)):
        return [whole]
    parts = _known(_main_words(theme)) or _known(iter(theme.words))
    if len(parts) < 2:
        return parts
    alone = (part._replace(scale=part.scale * _PART_OF_THEME) for part in parts)
    return [word_space.blend(parts), *alone]


def _known(words: Iterator[ThemeWord]) -> list[Point]:
    points = (word_space.find(word.spelling) or word_space.find(word.lemma) for word in words)
    return [point for point in points if point][:_MOST_THEME_WORDS]


def _word_points(key: str) -> Iterator[Point]:
    """The player chooses the reading, so any will do that is not far rarer than the main one."""
    readings = entries(key)
    names = [
        name
        for entry in readings
        if entry.frequency >= readings[0].frequency - _RARER_READING_ZIPF
        for name in (entry.lemma, entry.spelling if entry.part_of_speech == "noun" else entry.lemma)
    ]
    for name in dict.fromkeys(names or _two_names(key)):
        if point := word_space.find(name):
            yield point


def _two_names(key: str) -> list[str]:
    """The parts of a first name and a surname, which the lexicon lists apart."""
    for cut in range(_SHORTEST_NAME, len(key) - _SHORTEST_NAME + 1):
        first = [entry.lemma for entry in entries(key[:cut]) if entry.is_name]
        if first and (second := [entry.lemma for entry in entries(key[cut:]) if entry.is_name]):
            return [first[0], second[0]]
    return []
