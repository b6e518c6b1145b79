"""Which word was meant: near keys, ranked by the cost of the slip against the word's frequency."""

import unicodedata
from collections.abc import Callable, Sequence

from demoniak_core._core.automaton import Automaton
from demoniak_core._core.fold import fold
from demoniak_core._lexicon.entry import Entry, Kind
from demoniak_core._lexicon.record_format import total_frequency

EntriesOf = Callable[[str], Sequence[Entry]]

# Penalties are in the unit of slips.py.
_BUDGETS = (13, 20, 26)  # tried in turn, until there are enough candidates
_BUDGET_PER_TILE = 4
_SPARE_CANDIDATES = 12
_PER_ZIPF = 1.5
_OTHER_INITIAL = 2.0
_UNCAPITALISED_NAME = 2.0
_SEVERAL_WORDS = 2.0
_ACCENT_DROPPED = 1.5
_ACCENT_ADDED = 0.5
_FINAL_ACCENT = 2.0
_SAME_TILES_AGAIN = 3.0

# A name is doubted when it is rarer than the first figure, and a common word within that cost is
# commoner by the second. Spelling by ear needs less proof than a stray letter.
_BY_EAR, _ANY_LETTER = (7, 3.0, 0.3), (10, 2.5, 1.5)
_SHORTEST_SLIP = 5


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
    if not readings or not all(entry.is_name for entry in readings):
        return None
    fame = total_frequency(entry.frequency for entry in readings)
    tests = (_BY_EAR, _ANY_LETTER) if len(key) >= _SHORTEST_SLIP else (_BY_EAR,)
    tests_left = [(budget, fame + gap) for budget, famous, gap in tests if fame < famous]
    if not tests_left:
        return None
    found = [
        (cost - _PER_ZIPF * entry.frequency, entry.spelling)
        for near, cost in _search(key, automaton, max(tests_left)[0]).items()
        for entry in entries_of(near)
        if entry.kind is Kind.COMMON
        and any(cost <= budget and entry.frequency >= least for budget, least in tests_left)
    ]
    return min(found)[1] if found else None


def _search(key: str, automaton: Automaton, budget: int) -> dict[str, int]:
    from demoniak_core._lexicon.slips import FRENCH_SLIPS  # most checks never need it

    return FRENCH_SLIPS.search(automaton, key, budget)


def _candidates(key: str, automaton: Automaton, limit: int) -> list[tuple[str, int]]:
    most = max(_BUDGETS[0], _BUDGET_PER_TILE * len(key))
    for budget in _BUDGETS:
        found = _search(key, automaton, min(budget, most))
        # Three slips are worth their time only when two find nothing.
        if len(found) >= (limit if budget == _BUDGETS[0] else 1):
            break
    return sorted(found.items(), key=lambda item: item[::-1])[: limit + _SPARE_CANDIDATES]


def _weigh_spellings(typed: str, readings: Sequence[Entry]) -> list[tuple[float, str]]:
    """A penalty for each spelling; those that differ only in case count as one."""
    best: dict[str, tuple[float, str]] = {}
    for entry in readings:
        penalty = _accent_penalty(typed.lower(), entry.spelling.lower())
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
    return len(unicodedata.normalize("NFD", text)) - len(text)


def _ends_in_accent(text: str) -> bool:
    return text.endswith(("é", "és", "ée", "ées"))
