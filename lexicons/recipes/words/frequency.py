"""Shares out the counts of wordfreq and Lexique among readings.

wordfreq is large and recent but knows only lower-case tokens. Lexique is smaller and has no names,
but counts each lemma and part of speech apart. Counts here are per million words.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from math import log10

from demoniak_core._core.base.fold import fold
from demoniak_core._lexicon.entry import Kind
from demoniak_core._lexicon.record_format import STEPS_PER_ZIPF
from lexicons.readers import lexique, wordfreq
from lexicons.recipes.words.dictionary import feminine_nouns
from lexicons.recipes.words.prose import mentions
from lexicons.recipes.words.reading import Reading, as_token

_PARTS = {"NOM": "noun", "ADJ": "adjective", "VER": "verb", "AUX": "verb", "ADV": "adverb"}
_ENGLISH_LEAK = 0.02  # the share of English text in wordfreq's French
_UNSEEN = 0.01  # the count that stands for a word that Lexique never met
_MINOR_NAME = 0.03  # the most that a little-known name takes from a common homograph
_PER_MENTION = 0.05
_MOST_BY_MENTIONS = 3.0
_NAME_KINDS = (Kind.PROPER, Kind.ACRONYM)


def part_of_speech(row: lexique.Row) -> str:
    return _PARTS.get(row.category, "other")


def to_zipf(count: float) -> float:
    """The Zipf frequency, rounded as the packs store it."""
    steps = round((log10(count) + 3) * STEPS_PER_ZIPF) if count > 0 else 0
    return max(steps, 0) / STEPS_PER_ZIPF


def count_readings(readings: Iterable[Reading], trusted: set[Reading]) -> dict[Reading, float]:
    """A token's uses go first to its `trusted` readings, which a spelling dictionary lists."""
    by_token = defaultdict(list)
    for reading in sorted(readings):
        by_token[as_token(reading.spelling)].append(reading)
    common_keys = {fold(reading.spelling) for reading in trusted if reading.kind is Kind.COMMON}
    counts: dict[Reading, float] = {}
    for token, homographs in by_token.items():
        words = [reading for reading in homographs if reading.kind not in _NAME_KINDS]
        names = [reading for reading in homographs if reading.kind in _NAME_KINDS]
        written = _written(token) or max(_as_phrase(reading.spelling) for reading in homographs)
        is_name = any(name in trusted or trusted.isdisjoint(words) for name in names)
        as_word = _count_as_word(token, written, words, is_name) if words else 0.0
        counts |= _share(as_word, {word: _weight(word, words) for word in words})
        if names:
            as_name = max(written - 2 * as_word, written / 50)
            if trusted.isdisjoint(names) and fold(token) in common_keys:
                as_name = min(as_name, max(_MINOR_NAME, _as_mentioned(names[0].spelling)))
            counts |= _share(as_name, {name: 10 if name in trusted else 1 for name in names})
    return _with_unseen_forms(counts)


def _as_phrase(spelling: str) -> float:
    """wordfreq splits at hyphens and spaces, so count a phrase in the Wiktionnaire's own prose."""
    parts = re.split("[ -]", as_token(spelling))
    if len(parts) == 1:
        return 0.0
    return min(_as_mentioned(spelling), *(_written(part) / 3 or _UNSEEN for part in parts))


def _as_mentioned(spelling: str) -> float:
    return min(mentions(spelling) * _PER_MENTION, _MOST_BY_MENTIONS)


def _written(token: str) -> float:
    french, english = (wordfreq.zipf(language).get(token) for language in ("fr", "en"))
    if french is None:
        return 0.0
    count = 10 ** (french - 3)
    return max(count - _ENGLISH_LEAK * 10 ** (english - 3), count / 10) if english else count


def _count_as_word(token: str, written: float, words: list[Reading], is_name: bool) -> float:
    tagged = sum(row.frequency for row in _rows_by_spelling().get(token, ()))
    if is_name:
        written = min(written, 2 * tagged + written / 50)
    elif all(word.part_of_speech == "verb" and word.spelling != word.lemma for word in words):
        # A rare verb form is often a name, a foreign word or a lost accent as well.
        infinitives = sum(_written(as_token(word.lemma)) for word in words)
        written = min(written, 5 * tagged + 10 * infinitives + _UNSEEN)
    return (written + tagged) / 2 if tagged and written else written or tagged


def _weight(word: Reading, homographs: list[Reading]) -> float:
    """Lexique's count for this reading, or else a small part of its count for the lemma."""
    if len(homographs) == 1:
        return 1.0
    lemma, part = as_token(word.lemma), word.part_of_speech
    claimed = {as_token(other.lemma) for other in homographs if other.part_of_speech == part}
    if word.spelling in feminine_nouns("both"):
        claimed.clear()  # Lexique does not tell the woman from the thing
    count = sum(
        row.frequency
        for row in _rows_by_spelling().get(as_token(word.spelling), ())
        if part_of_speech(row) == part and (row.lemma == lemma or row.lemma not in claimed)
    )
    prior = _lemma_counts().get((lemma, part), 0.0) * (0.02 if part == "verb" else 0.2)
    return count + min(prior, 1.0) / 10 + _UNSEEN / (20 if part == "verb" else 1)


def _share(count: float, weights: Mapping[Reading, float]) -> dict[Reading, float]:
    total = sum(weights.values())
    return {reading: count * weight / total for reading, weight in weights.items()}


def _with_unseen_forms(counts: dict[Reading, float]) -> dict[Reading, float]:
    """An unseen form of a common lemma is likelier than one of a rare lemma."""
    totals = count_lemmas(counts)
    return {
        reading: count or min(totals[reading.lemma, reading.part_of_speech] / 500, _UNSEEN)
        for reading, count in counts.items()
    }


def count_lemmas(counts: Mapping[Reading, float]) -> dict[tuple[str, str], float]:
    totals: dict[tuple[str, str], float] = defaultdict(float)
    for reading, count in counts.items():
        totals[reading.lemma, reading.part_of_speech] += count
    return totals


@cache
def _rows_by_spelling() -> dict[str, list[lexique.Row]]:
    rows = defaultdict(list)
    for row in lexique.rows():
        rows[row.spelling].append(row)
    return rows


@cache
def _lemma_counts() -> dict[tuple[str, str], float]:
    return {(row.lemma, part_of_speech(row)): row.lemma_frequency for row in lexique.rows()}
