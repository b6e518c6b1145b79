"""The spellings that are one word: nénufar and nénuphar, cuiller and cuillère, clef and clé."""

import re
from collections import defaultdict

from demoniak_core._core.base.fold import fold
from demoniak_core._lexicon.catalog import numbering
from demoniak_core._lexicon.records import all_entries
from demoniak_core._meaning.tokens import plain
from lexicons.cache import cached
from lexicons.readers.wiktionnaire import glosses

_SAYS_SO = re.compile(
    r"(?:Variante(?: ortho\w+)?|(?:Autre |Ancienne )?(?:[Oo]rthographe|[Gg]raphie)(?: \w+)?)"
    r" (?:de |pour |d[’'])([\w’' -]+)\W*$"
)
_LONG_ENOUGH = 7  # for two words not to sound alike by chance, as math and mat do
# Each rule drops a difference that French spelling allows within one word.
_SAME_SOUND = (
    ("PH", "F"),
    ("Y|Ï", "I"),
    ("C?QU|CK|K", "C"),
    ("Z", "S"),
    ("OIGN", "OGN"),
    ("ILLI", "ILL"),
    ("EOIR", "OIR"),
    ("(?<![CS])H", ""),
    ("EF$", "E"),
    (r"(.)\1", r"\1"),
)


def standard(spelling: str) -> str:
    return _standard_spellings().get(spelling, spelling)


@cached(numbering)
def _standard_spellings() -> dict[str, str]:
    """For each lesser spelling of a lemma, the commonest one. Both are `plain`."""
    frequencies: dict[tuple[str, str], float] = {}
    for _, readings in all_entries():
        for entry in readings:
            if entry.spelling == entry.lemma and not entry.is_name:
                frequencies[entry.lemma, entry.part_of_speech] = entry.frequency
    alike: dict[tuple[str, str], list[str]] = defaultdict(list)
    commonest: dict[str, float] = {}
    for (lemma, part_of_speech), frequency in sorted(frequencies.items(), key=lambda p: -p[1]):
        alike[_sound(lemma), part_of_speech].append(lemma)
        commonest.setdefault(lemma, frequency)
    pairs = [
        (lemma, first)
        for first, *others in alike.values()
        for lemma in others
        if _are_defined_alike(lemma, first)
    ]
    for lemma in commonest:
        if (said := _SAYS_SO.match(_definition(lemma))) and said[1] in commonest:
            pairs.append((lemma, said[1]))
    found = {plain(a): plain(b) for a, b in pairs if commonest[a] <= commonest[b]}
    return {lesser: usual for lesser, usual in found.items() if usual not in found}


def _sound(lemma: str) -> str:
    key = fold(lemma)
    for pattern, replacement in _SAME_SOUND:
        key = re.sub(pattern, replacement, key)
    return key


def _definition(lemma: str) -> str:
    return glosses().get(lemma, ("",))[0]


def _are_defined_alike(lesser: str, usual: str) -> bool:
    """The extract has no definition for most pages that only point to another spelling."""
    if _definition(lesser):
        return _definition(lesser)[:40] == _definition(usual)[:40]
    is_chance = len(lesser) < _LONG_ENOUGH and fold(lesser) != fold(usual).replace("OIGN", "OGN")
    is_other_ending = lesser.endswith(("é", "ée")) != usual.endswith(("é", "ée"))
    is_clef = lesser.endswith("f") and usual.endswith("é")
    return bool(_definition(usual)) and (is_clef or not (is_chance or is_other_ending))
