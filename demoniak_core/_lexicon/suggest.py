"""Which word was meant: near keys, ranked by the cost of the slip against the word's frequency."""

import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

from demoniak_core._core.automaton import Automaton
from demoniak_core._core.fold import fold
from demoniak_core._lexicon.entry import Entry, Kind
from demoniak_core._lexicon.record_format import total_frequency
from demoniak_core._lexicon.records import is_familiar_name

EntriesOf = Callable[[str], Sequence[Entry]]

# Penalties are in the unit of slips.py.
# Each budget takes about five times as long as the one before, so it is tried only when there are
# too few candidates and none is as cheap as its second figure.
_BUDGETS = ((13, -1), (17, -1), (21, 10), (26, 21))
_LEAST_BUDGET, _BUDGET_PER_TILE = 13, 4
_SPARE_CANDIDATES = 12
_PER_ZIPF = 1.5
_OTHER_INITIAL = 2.0
_UNCAPITALISED_NAME = 2.0
_SEVERAL_WORDS = 2.0
_ACCENT_DROPPED = 1.5
_ACCENT_ADDED = 0.5
_FINAL_ACCENT = 2.0
_SAME_TILES_AGAIN = 3.0


class _Suspicion(NamedTuple):
    """When a name may hide a common word. Frequencies are Zipf."""

    shortest: int
    budget: int
    name_below: float
    word_ahead_by: float


# The longer the word and the likelier the slip, the less its frequencies have to show. A name's
# frequency includes the misspellings that it hides, so it can be high.
_SUSPICIONS = (
    _Suspicion(shortest=4, budget=2, name_below=3.3, word_ahead_by=0.0),
    _Suspicion(shortest=5, budget=5, name_below=3.0, word_ahead_by=0.5),
    _Suspicion(shortest=6, budget=10, name_below=2.5, word_ahead_by=1.5),
)


def suggest(text: str, automaton: Automaton, entries_of: EntriesOf, limit: int) -> list[str]:
    """Spellings, best first. A common word that is typed right comes first."""
    key = fold(text)
    typed = unicodedata.normalize("NFC", text.strip())
    ranked = []
    for near, cost in _candidates(key, automaton, limit):
        slip = cost + _OTHER_INITIAL * (near[0] != key[0])
        spellings = sorted(_weigh_spellings(typed, entries_of(near)))
        for rank, (penalty, spelling) in enumerate(spellings):
            ranked.append((slip + penalty + _SAME_TILES_AGAIN * rank, spelling))
    ranked.sort(key=lambda item: (item[1] != typed.lower(), item))
    return [spelling for _, spelling in ranked[:limit]]


def likely_slip(key: str, automaton: Automaton, entries_of: EntriesOf) -> str | None:
    """The common word that these tiles may stand for, when they spell only an obscure name."""
    readings = entries_of(key)
    if not readings or not all(entry.is_name for entry in readings) or is_familiar_name(key):
        return None
    fame = total_frequency(entry.frequency for entry in readings)
    tests = [test for test in _SUSPICIONS if len(key) >= test.shortest and fame < test.name_below]
    if not tests:
        return None
    found = [
        (cost - _PER_ZIPF * entry.frequency, entry.spelling)
        for near, cost in _search(key, automaton, tests[-1].budget).items()
        for entry in entries_of(near)
        if entry.kind is Kind.COMMON
        and any(
            cost <= test.budget and entry.frequency >= fame + test.word_ahead_by for test in tests
        )
    ]
    return min(found)[1] if found else None


def _search(key: str, automaton: Automaton, budget: int) -> dict[str, int]:
    from demoniak_core._lexicon.slips import FRENCH_SLIPS  # most checks never need it

    return FRENCH_SLIPS.search(automaton, key, budget)


def _candidates(key: str, automaton: Automaton, limit: int) -> list[tuple[str, int]]:
    most = max(_LEAST_BUDGET, _BUDGET_PER_TILE * len(key))
    found: dict[str, int] = {}
    for budget, cheap_enough in _BUDGETS:
        if len(found) >= limit or any(cost <= cheap_enough for cost in found.values()):
            break
        found = _search(key, automaton, min(budget, most))
    return sorted(found.items(), key=lambda item: item[::-1])[: limit + _SPARE_CANDIDATES]


def _weigh_spellings(typed: str, readings: Sequence[Entry]) -> list[tuple[float, str]]:
    """A penalty for each spelling; those that differ only in case count as one."""
    best: dict[str, tuple[float, str]] = {}
    for entry in readings:
        penalty = _accent_penalty(typed, entry.spelling)
        penalty -= _PER_ZIPF * entry.frequency
        penalty += _UNCAPITALISED_NAME * (entry.is_name and not typed[0].isupper())
        penalty += _SEVERAL_WORDS * (" " in entry.spelling and " " not in typed)
        weighed = (penalty, entry.spelling)
        best[entry.spelling.lower()] = min(best.get(entry.spelling.lower(), weighed), weighed)
    return list(best.values())


def _accent_penalty(typed: str, spelling: str) -> float:
    """People leave accents out far more often than they invent one, but they sound a final é."""
    extra = _count_accents(spelling) - _count_accents(typed)
    penalty = _ACCENT_ADDED * extra if extra > 0 else _ACCENT_DROPPED * -extra
    return penalty + _FINAL_ACCENT * (_ends_in_accent(typed) != _ends_in_accent(spelling))


def _count_accents(text: str) -> int:
    return 0 if text.isascii() else len(unicodedata.normalize("NFD", text)) - len(text)


def _ends_in_accent(text: str) -> bool:
    return text.lower().endswith(("é", "és", "ée", "ées"))
