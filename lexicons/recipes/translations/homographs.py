"""Decides what a translation is worth when its tiles also spell a French word."""

from collections import defaultdict
from enum import Enum, auto
from functools import cache

from demoniak_core._core.base.fold import fold
from demoniak_core._lexicon.records import Entry, entries, lemma_frequency
from demoniak_core._meaning.tokens import plain
from lexicons import curated
from lexicons.readers import lexique, wordfreq
from lexicons.recipes.translations.candidates import WELL_ATTESTED, candidates

# Per million words in Lexique, whose films and novels quote little English.
_EVERYDAY = 2.0
_COMMONPLACE = 10.0
_EVERYDAY_ZIPF = 3.1
# In Zipf: how much commoner abroad than in French a word must be to sound foreign.
_FOREIGN_GAP = 0.8
_WELL_KNOWN_NAME = 3.5


class Severity(Enum):
    FAULT = auto()
    DOUBT = auto()
    STANDS = auto()


def rule(french: str, language: str, word: str, form: str) -> tuple[Severity, Entry | None]:
    """The ruling on a form of a word that translates `french`, and the French homograph."""
    readings = entries(fold(form))
    if not readings:
        return Severity.FAULT, None
    honest = [e for e in readings if _not_everyday().isdisjoint((e.lemma, e.spelling))]
    entry = max(honest or readings, key=_per_million)
    abroad = wordfreq.zipf(language).get(form.casefold(), 0)
    if honest and not entry.is_name:
        synonym = _are_synonyms(french, plain(entry.lemma), fold(form))
        if synonym and word.lower() == entry.lemma and _per_million(entry) >= _COMMONPLACE:
            return Severity.STANDS, entry  # film for Cinéma
        conjugated = entry.part_of_speech == "verb" and entry.spelling != entry.lemma
        if _per_million(entry) >= _EVERYDAY or (_is_written_often(entry) and not conjugated):
            return Severity.DOUBT, entry  # pain for Douleur
        if synonym and not conjugated and abroad - entry.frequency < _FOREIGN_GAP:
            return Severity.DOUBT, entry  # aéroplane for Avion: rare, but honest French
    for name in honest:
        if name.is_name and name.frequency >= max(_WELL_KNOWN_NAME, abroad):
            return Severity.DOUBT, name
    return Severity.FAULT, entry


def _are_synonyms(first: str, second: str, key: str) -> bool:
    """A loan translates to itself whatever it has come to mean, so `key` is no evidence."""
    shared = _translation_keys().get(first, set()) & _translation_keys().get(second, set())
    return any(not (other.startswith(key) or key.startswith(other)) for other in shared)


def _per_million(entry: Entry) -> float:
    return -1 if entry.is_name else _frequencies().get(plain(entry.spelling), 0)


def _is_written_often(entry: Entry) -> bool:
    """Lexique's novels and films miss recent and learned words: texto, azote."""
    lemma = lemma_frequency(entry.lemma, entry.part_of_speech)
    in_verb_tables_only = entry.part_of_speech == "verb" and _per_million(entry) < _EVERYDAY / 4
    usual_form = entry.frequency >= min(lemma - 1, _EVERYDAY_ZIPF)
    return lemma >= _EVERYDAY_ZIPF and usual_form and not in_verb_tables_only


@cache
def _not_everyday() -> frozenset[str]:
    return frozenset(curated.items("translations/not_everyday_french"))


@cache
def _frequencies() -> dict[str, float]:
    """A noun or adjective is as well known as its lemma; casa is not as well known as caser."""
    frequencies: dict[str, float] = defaultdict(float)
    for row in lexique.rows():
        whole_lemma = row.category in ("NOM", "ADJ")
        frequencies[row.spelling] += row.lemma_frequency if whole_lemma else row.frequency
    return frequencies


@cache
def _translation_keys() -> dict[str, set[str]]:
    keys: dict[str, set[str]] = defaultdict(set)
    for (french, _), words in candidates().items():
        keys[french].update(fold(word) for (_, word), n in words.items() if n >= WELL_ATTESTED)
    return keys
