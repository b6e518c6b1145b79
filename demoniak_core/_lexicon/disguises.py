"""Misspellings that are words all the same: an obscure name, or a verb form that nobody writes."""

from collections.abc import Sequence
from typing import NamedTuple

from demoniak_core._core.words.automaton import Automaton
from demoniak_core._lexicon import records
from demoniak_core._lexicon.entry import Entry, Kind
from demoniak_core._lexicon.own_entries import EntriesOf, HouseEntries
from demoniak_core._lexicon.record_format import total_frequency
from demoniak_core._lexicon.slips import keys_near

_PER_ZIPF = 1.5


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
    _Suspicion(shortest=6, budget=10, tiles_below=2.5, word_ahead_by=1.5),
)
_OF_A_VERB_FORM = (
    _Suspicion(shortest=4, budget=2, tiles_below=2.6, word_ahead_by=1.0, word_from=3.0),
    _Suspicion(shortest=5, budget=5, tiles_below=2.3, word_ahead_by=1.4, word_from=3.0),
)


def likely_slip(key: str, automaton: Automaton, entries_of: EntriesOf) -> str | None:
    """The common word that these tiles may stand for: charrette for Charette, mettra for métra."""
    readings = entries_of(key)
    suspicions = _suspicions(key, readings, entries_of)
    fame = total_frequency(entry.frequency for entry in readings) if suspicions else 0.0
    tests = [test for test in suspicions if len(key) >= test.shortest and fame < test.tiles_below]
    if not tests:
        return None
    lemmas = {entry.lemma for entry in readings}
    found = [
        (cost - _PER_ZIPF * entry.frequency, entry.spelling)
        for near, cost in keys_near(key, automaton).within(tests[-1].budget).items()
        if near != key and not records.is_offensive(near)
        if lemmas.isdisjoint(entry.lemma for entry in entries_of(near))
        for entry in entries_of(near)
        if entry.kind is Kind.COMMON
        and any(
            cost <= test.budget
            and entry.frequency >= max(fame + test.word_ahead_by, test.word_from)
            for test in tests
        )
    ]
    return min(found)[1] if found else None


def _suspicions(key: str, readings: Sequence[Entry], entries_of: EntriesOf) -> Sequence[_Suspicion]:
    words = [entry for entry in readings if not entry.is_name]
    is_conjugated = all(e.part_of_speech == "verb" and e.spelling != e.lemma for e in words)
    if not readings or not is_conjugated or records.is_familiar_name(key):
        return ()
    if not words:
        return _OF_A_NAME
    return _OF_A_VERB_FORM if _is_shipped_only(key, entries_of) else ()


def _is_shipped_only(key: str, entries_of: EntriesOf) -> bool:
    """A word that a table listed itself is meant."""
    if isinstance(entries_of, HouseEntries):
        return not entries_of.added(key) and _is_shipped_only(key, entries_of.base)
    return entries_of is records.entries
