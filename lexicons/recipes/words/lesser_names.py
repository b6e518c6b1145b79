"""Surnames and places that no list has, but that French writes often enough, with a capital.

Each is also a part that lets a whole name stand: Alexeï Rodtchenko.
"""

from demoniak_core._core.base.fold import fold, fold_or_none
from lexicons.readers import registers, wordfreq
from lexicons.readers.spacy_vectors import word_vectors
from lexicons.recipes.words.lookalikes import Lookalikes
from lexicons.recipes.words.rarer import RARE_INITIALS
from lexicons.recipes.words.reading import Reading, as_name, is_numeral

_SHORTEST = 5
_LEAST_ZIPF, _WITH_A_RARE_INITIAL = 1.7, 1.3
_CAPITAL_LEAD = 3  # how many times better the capitalised form must rank
_EVERYDAY_ENGLISH = 3.7  # Spain, Syrian


def readings(known: set[Reading], lookalikes: Lookalikes) -> set[Reading]:
    keys = {fold(reading.spelling) for reading in known}
    villages = sorted(name for name in registers.communes(0) if name[0] in RARE_INITIALS)
    found = set()
    for name in (*villages, *(token.capitalize() for token in filter(_is_name, wordfreq.zipf()))):
        key = fold_or_none(name) or ""
        is_new = len(key) >= _SHORTEST and key not in keys and not is_numeral(key)
        if is_new and not lookalikes.hides(name):
            keys.add(key)
            found.add(as_name(name.replace("'", "’")))
    return found


def _is_name(token: str) -> bool:
    name = token.capitalize()
    least = _WITH_A_RARE_INITIAL if name[0] in RARE_INITIALS else _LEAST_ZIPF
    if wordfreq.zipf()[token] < least or not token.isalpha():
        return False
    french, english = word_vectors("french-vectors"), word_vectors("english-vectors")
    return (
        french.rank(name) < min(french.rank(token) / _CAPITAL_LEAD, french.rank(token.upper()))
        and english.rank(name) <= english.rank(token)
        and wordfreq.zipf("en").get(token, 0) < _EVERYDAY_ENGLISH
    )
