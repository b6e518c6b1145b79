"""How strongly a word is linked to a theme.

The score is the cosine of two shipped vectors, plus a bonus where definitions join the two words.
"""

from collections.abc import Iterator
from math import exp
from operator import mul
from typing import NamedTuple

from demoniak_core._lexicon.records import Entry, entries
from demoniak_core._meaning import word_space
from demoniak_core._meaning.table import close_names, plain
from demoniak_core._meaning.theme import Theme, ThemeWord
from demoniak_core._meaning.word_space import Point

# The score whose strength is one half, and how fast strength rises around it.
_OBVIOUS_SCORE = 0.325
_STEEPNESS = 11.0

# A mean of vectors, such as a curated field or a theme of several words, is closer to everything.
_MEAN_OF_VECTORS = 0.86
# In "Animaux de la ferme", a word that suits only one part counts for less.
_PART_OF_THEME = 0.8
_RARER_READING_ZIPF = 2.0
_COMMON_READING_ZIPF = 2.75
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
        """Everyday, inoffensive words for the theme, best first, each an obvious link.

        The number, from 0 to 1, is the word's strength as a hint. The theme's family is among
        them: it is the referee that refuses words.
        """
        if self._related is None:
            from demoniak_core._meaning.related import best_hints

            hints = best_hints(self._points, _OBVIOUS_SCORE)
            self._related = tuple((spelling, _strength(merit)) for spelling, merit in hints)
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
    """Pomme de terre is about neither apples nor the earth. Fruits et légumes is about both."""
    words = [word for word in theme.words if " et " not in word.spelling]
    wholes = [word.key for word in words if not word.spelling.isalpha()]
    for word in words:
        if word.key in wholes or not any(word.key in whole for whole in wholes):
            yield word


def _theme_points(theme: Theme) -> list[Point]:
    whole = word_space.find(whole_name(theme))
    parts = [whole] if whole else _known(_main_words(theme)) or _known(iter(theme.words))
    parts = [part.weakened(_MEAN_OF_VECTORS) if _is_curated(part) else part for part in parts]
    if len(parts) < 2:
        return parts
    alone = (part.weakened(_PART_OF_THEME) for part in parts)
    return [word_space.blend(parts).weakened(_MEAN_OF_VECTORS), *alone]


def _is_curated(theme: Point) -> bool:
    return max(word_space.bonuses(theme.row).values(), default=0) >= word_space.CURATED_BONUS


def _known(words: Iterator[ThemeWord]) -> list[Point]:
    points = (_closest(word) for word in words)
    return [point for point in points if point][:_MOST_THEME_WORDS]


def _closest(word: ThemeWord | Entry) -> Point | None:
    is_noun = word.part_of_speech == "noun"
    names = close_names(word.spelling, word.lemma) if is_noun else (word.lemma,)
    return next(filter(None, map(word_space.find, names)), None)


def _word_points(key: str) -> list[Point]:
    """The player chooses the reading, so any will do but an obscure one beside a common one."""
    readings = entries(key) or _two_names(key)
    commonest = max((entry.frequency for entry in readings), default=0)
    rarest = min(commonest - _RARER_READING_ZIPF, _COMMON_READING_ZIPF)
    points = []
    for entry in readings:
        if entry.frequency >= rarest:
            points.append(_closest(entry))
            if entry.spelling.startswith(entry.lemma) and entry.spelling[-1] in "sx":
                points.append(word_space.find(entry.lemma))  # échecs is also a plain plural
    return [point for point in points if point]


def _two_names(key: str) -> tuple[Entry, ...]:
    """The parts of a first name and a surname, which the lexicon lists apart."""
    for cut in range(_SHORTEST_NAME, len(key) - _SHORTEST_NAME + 1):
        first = [entry for entry in entries(key[:cut]) if entry.is_name]
        if first and (second := [entry for entry in entries(key[cut:]) if entry.is_name]):
            return first[0], second[0]
    return ()
