"""Misspellings that are words all the same: an obscure name, verb form or word."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from demoniak_core._core.words.automaton import Automaton
from demoniak_core._lexicon import records
from demoniak_core._lexicon.entry import Entry, Kind
from demoniak_core._lexicon.own_entries import EntriesOf, HouseEntries
from demoniak_core._lexicon.record_format import total_frequency
from demoniak_core._lexicon.slips import keys_near

_PER_ZIPF = 1.5
_FAMOUS_NAME = 4.0
_LONG_NAME = 9
_CURATED = 2.0  # the least frequency of a curated entry


class _Suspicion(NamedTuple):
    """When rare tiles may hide a common word. Frequencies are Zipf."""

    shortest: int
    budget: int
    tiles_below: float
    word_ahead_by: float
    word_from: float = 0.0


# The longer the word and the likelier the slip, the less its frequencies have to show. The tiles'
# frequency includes the misspellings that they hide, so it can be high.
_OF_A_NAME = (
    _Suspicion(shortest=4, budget=2, tiles_below=3.3, word_ahead_by=0.0),
    _Suspicion(shortest=5, budget=5, tiles_below=3.0, word_ahead_by=0.5),
    _Suspicion(shortest=6, budget=7, tiles_below=2.7, word_ahead_by=1.0, word_from=3.0),
    _Suspicion(shortest=6, budget=10, tiles_below=2.5, word_ahead_by=1.5),
)
_OF_A_VERB_FORM = (
    _Suspicion(shortest=4, budget=2, tiles_below=2.6, word_ahead_by=1.0, word_from=3.0),
    _Suspicion(shortest=5, budget=5, tiles_below=2.3, word_ahead_by=1.4, word_from=3.0),
    _Suspicion(shortest=7, budget=7, tiles_below=2.0, word_ahead_by=1.4, word_from=3.0),
    _Suspicion(shortest=8, budget=10, tiles_below=1.5, word_ahead_by=2.5, word_from=4.0),
)
_OF_A_WORD = (
    _Suspicion(shortest=4, budget=2, tiles_below=2.55, word_ahead_by=1.9, word_from=3.0),
    _Suspicion(shortest=6, budget=5, tiles_below=2.0, word_ahead_by=1.9, word_from=3.0),
    _Suspicion(shortest=8, budget=7, tiles_below=2.0, word_ahead_by=2.3, word_from=3.5),
)


def likely_slip(key: str, automaton: Automaton, entries_of: EntriesOf) -> str | None:
    """The known word that these tiles may stand for: charrette for Charette, mettra for métra."""
    readings = entries_of(key)
    fame = total_frequency(entry.frequency for entry in readings)
    suspicions = _suspicions(key, fame, entries_of)
    tests = [test for test in suspicions if len(key) >= test.shortest and fame < test.tiles_below]
    if not tests:
        return None
    meant = _other_word if suspicions is _OF_A_WORD else _unrelated
    # Short names have many true variants: Russel, Hilary.
    least_fame = _FAMOUS_NAME if suspicions is _OF_A_WORD or len(key) >= _LONG_NAME else math.inf
    found = [
        (cost - _PER_ZIPF * entry.frequency, entry.spelling)
        for near, cost in keys_near(key, automaton).within(tests[-1].budget).items()
        if near != key and not records.is_offensive(near)
        for entry in meant(entries_of(near), readings)
        if entry.kind is Kind.COMMON or (entry.is_name and entry.frequency >= least_fame)
        if any(
            cost <= test.budget
            and entry.frequency >= max(fame + test.word_ahead_by, test.word_from)
            for test in tests
        )
    ]
    return min(found)[1] if found else None


def _unrelated(near: Sequence[Entry], readings: Sequence[Entry]) -> Sequence[Entry]:
    """One form of a verb is no slip for another."""
    return near if {e.lemma for e in near}.isdisjoint(e.lemma for e in readings) else ()


def _other_word(near: Sequence[Entry], readings: Sequence[Entry]) -> Sequence[Entry]:
    """A word of the same part of speech may be a lawful variant: charriot beside chariot."""
    is_alike = any(
        entry.lemma == near[0].lemma
        or (entry.part_of_speech == near[0].part_of_speech and not near[0].is_name)
        for entry in readings
    )
    return () if is_alike else near[:1]


def _suspicions(key: str, fame: float, entries_of: EntriesOf) -> Sequence[_Suspicion]:
    readings = entries_of(key)
    if not readings or (fame >= _CURATED and records.is_familiar_name(key)):
        return ()
    if not (words := [entry for entry in readings if not entry.is_name]):
        return _OF_A_NAME
    if not _is_shipped_only(key, entries_of):
        return ()
    if all(entry.part_of_speech == "verb" and entry.spelling != entry.lemma for entry in words):
        return _OF_A_VERB_FORM
    # An infinitive sounds like its noun, and is meant all the same: pocher, poche.
    is_plain = all(entry.spelling.isalpha() and entry.part_of_speech != "verb" for entry in words)
    return _OF_A_WORD if is_plain else ()


def _is_shipped_only(key: str, entries_of: EntriesOf) -> bool:
    """A word that a table listed itself is meant."""
    if isinstance(entries_of, HouseEntries):
        return not entries_of.added(key) and _is_shipped_only(key, entries_of.base)
    return entries_of is records.entries
