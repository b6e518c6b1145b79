"""Decides what a translation is worth when its tiles also spell a French word."""

import re
from collections import defaultdict
from enum import Enum, auto
from functools import cache

from demoniak_core._core.base.fold import fold
from demoniak_core._lexicon.records import Entry, entries, lemma_frequency
from demoniak_core._meaning.tokens import plain
from lexicons import curated
from lexicons.readers import dicollecte, lexique, wiktionnaire, wordfreq
from lexicons.recipes.translations.candidates import WELL_ATTESTED, Reading, candidates

# Per million words in Lexique, whose films and novels quote little English.
_EVERYDAY = 2.0
_COMMONPLACE = 10.0
_EVERYDAY_ZIPF = 3.1
# In Zipf: how much commoner abroad than in French a word must be to sound foreign.
_FOREIGN_GAP, _PLAINLY_FOREIGN = 0.8, 1.4
_WELL_KNOWN_NAME = 3.5
# In letters: short words of two languages are often alike by chance, and long ones are one word.
_NO_COINCIDENCE, _COGNATE = 5, 7
_MAIN_SENSES = 2


class Severity(Enum):
    FAULT = auto()
    DOUBT = auto()
    STANDS = auto()


def rule(reading: Reading, language: str, word: str, form: str) -> tuple[Severity, Entry | None]:
    """The ruling on a form of a word that translates a French one, and its French homograph."""
    readings = entries(fold(form))
    if not readings:
        return Severity.FAULT, None
    honest = [e for e in readings if not {e.lemma, e.spelling} & _listed("not_everyday_french")]
    entry = max(honest or readings, key=_per_million)
    abroad = wordfreq.zipf(language).get(form.casefold(), 0)
    is_word = honest and not entry.is_name
    if is_word and (severity := _as_a_french_word(reading, word, entry, abroad - entry.frequency)):
        return severity, entry
    for name in honest:
        if name.is_name and name.frequency >= max(_WELL_KNOWN_NAME, abroad):
            return Severity.DOUBT, name
    return Severity.FAULT, entry


def _as_a_french_word(reading: Reading, word: str, entry: Entry, gap: float) -> Severity | None:
    """None if nobody would take it for one."""
    french, key, sounds_french = reading[0], fold(entry.spelling), gap < _FOREIGN_GAP
    if entry.part_of_speech == "verb" and entry.spelling != entry.lemma:
        return Severity.DOUBT if _per_million(entry) >= _EVERYDAY else None
    is_everyday = _per_million(entry) >= _EVERYDAY or _is_written_often(entry)
    in_dictionary = entry.lemma in _dictionary()
    synonym = _are_synonyms(french, plain(entry.lemma), key)
    if synonym and word.lower() == entry.lemma and _per_million(entry) >= _COMMONPLACE:
        return Severity.STANDS  # film for Cinéma
    # One that is built on the theme is refused either way: chocolate for Chocolat.
    if in_dictionary and not key.startswith(fold(french)) and _may_mean(reading, entry):
        if synonym and (is_everyday or sounds_french):
            return Severity.STANDS  # automobile for Voiture
        if sounds_french and (min(len(key), len(word)) >= _COGNATE or _defines(french, entry)):
            return Severity.STANDS  # mégaphone for Haut-parleur
    is_known = in_dictionary and _per_million(entry) > 0 and len(key) >= _NO_COINCIDENCE
    if is_everyday or (is_known and gap < _PLAINLY_FOREIGN) or (synonym and sounds_french):
        return Severity.DOUBT  # pain for Douleur, rapine for Braquage
    return None


def _may_mean(reading: Reading, entry: Entry) -> bool:
    return entry.part_of_speech == reading[1] and entry.lemma not in _listed("false_friends")


def _defines(french: str, entry: Entry) -> bool:
    is_cited = french in _defining_words(entry.lemma) or entry.lemma in _defining_words(french)
    return is_cited and len(entry.lemma) >= _NO_COINCIDENCE


def _are_synonyms(first: str, second: str, key: str) -> bool:
    """A loan translates to itself whatever it has come to mean, so `key` is no evidence."""
    shared = _translation_keys().get(first, set()) & _translation_keys().get(second, set())
    return any(not (other.startswith(key) or key.startswith(other)) for other in shared)


@cache
def _defining_words(lemma: str) -> frozenset[str]:
    definitions = " ".join(wiktionnaire.glosses().get(lemma, ())[:_MAIN_SENSES])
    return frozenset(re.findall(r"[\w-]+", definitions.lower()))


@cache
def _dictionary() -> frozenset[str]:
    return frozenset(headword.spelling for headword in dicollecte.headwords())


def _per_million(entry: Entry) -> float:
    return -1 if entry.is_name else _frequencies().get(plain(entry.spelling), 0)


def _is_written_often(entry: Entry) -> bool:
    """Lexique's novels and films miss recent and learned words: texto, azote."""
    lemma = lemma_frequency(entry.lemma, entry.part_of_speech)
    in_verb_tables_only = entry.part_of_speech == "verb" and _per_million(entry) < _EVERYDAY / 4
    usual_form = entry.frequency >= min(lemma - 1, _EVERYDAY_ZIPF)
    return lemma >= _EVERYDAY_ZIPF and usual_form and not in_verb_tables_only


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(curated.items(f"translations/{name}"))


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
