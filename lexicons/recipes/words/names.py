"""The Wiktionnaire's proper nouns and acronyms, as far as people write them."""

import re

from demoniak_core._core.base.fold import fold, fold_or_none
from demoniak_core._lexicon.entry import Kind
from lexicons.readers import wordfreq
from lexicons.readers.wiktionnaire import glosses
from lexicons.recipes.words.cased_names import capitalised_tokens
from lexicons.recipes.words.dictionary import non_words
from lexicons.recipes.words.prose import is_correct, is_standard, mentions
from lexicons.recipes.words.reading import ONE_WORD, Reading, as_token, is_numeral, kind_of

_PERSON = re.compile(r"\b(Prénom|Nom de famille|Patronyme)", re.IGNORECASE)
_VILLAGE = re.compile(r"(Ancienne )?(Commune|Village|Hameau|Paroisse|Section|Municipalité)\b", re.I)
_INHABITANT = re.compile(r"Habitante?\b")
_SIGN = re.compile(r"\W*(Symbole|Code|Nombre|Chiffre)")
_ELIDED_ARTICLE = re.compile("[dl]’")
_LONGEST = 24


def readings(dictionary: set[Reading]) -> set[Reading]:
    common = {fold(reading.spelling) for reading in dictionary if reading.kind is Kind.COMMON}
    listed = {fold(reading.spelling) for reading in dictionary}
    found = set()
    for headword, definitions in glosses().items():
        kind, key = kind_of(headword), fold_or_none(headword)
        if kind not in (Kind.PROPER, Kind.ACRONYM) or key is None or "." in headword:
            continue
        if _ELIDED_ARTICLE.match(headword):
            continue
        if not 3 <= len(key) <= _LONGEST or is_numeral(headword):
            continue
        is_person = any(map(_PERSON.search, definitions))
        if key in non_words() and not (is_person and len(key) > 4):
            continue
        if kind is Kind.ACRONYM:
            wanted = key not in listed and _is_known_acronym(headword)
        elif key in common:
            # Its tiles are a word already, but it may be part of a full name: Jean Petit.
            is_place = mentions(headword) >= 20 and not _INHABITANT.match(definitions[0])
            wanted = (is_person or is_place) and _is_known_name(headword, key)
        else:
            wanted = _is_known_name(headword, key)
        if wanted:
            found.add(Reading(headword, headword, kind, "noun"))
    taken = listed | non_words() | {fold(reading.spelling) for reading in found}
    for name in capitalised_tokens():
        key = fold_or_none(name)
        if key and key not in taken and (name not in glosses() or is_correct(name)):
            taken.add(key)
            found.add(Reading(name, name, Kind.PROPER, "noun"))
    return found


def _is_known_acronym(headword: str) -> bool:
    french, english = (wordfreq.zipf(lang).get(as_token(headword), 0) for lang in ("fr", "en"))
    is_english_word = english >= 4 and english > french + 0.7
    is_sign = _SIGN.match(glosses()[headword][0])
    # CEST owes its frequency to a lost apostrophe.
    elided = re.fullmatch("[CDJLMNST]([AEIOU].+)", headword)
    is_elision = elided and wordfreq.zipf().get(elided[1].lower(), 0) >= 6
    is_written = french >= (2.5 if len(headword) == 3 else 2)
    return is_written and not (is_english_word or is_sign or is_elision)


def _is_known_name(headword: str, key: str) -> bool:
    first = glosses()[headword][0]
    if not re.search("[AEIOUY]", key) or _SIGN.match(first) or first.startswith(("Abré", "Mauv")):
        return False
    parts = re.split("[ ’-]", headword)
    rarest = min(wordfreq.zipf().get(as_token(part), 0) for part in parts)
    if len(parts) == 1:
        return rarest >= (3 if len(key) == 3 else 2) or (rarest >= 1.5 and mentions(headword) >= 3)
    if not is_standard(headword) or _INHABITANT.match(first):
        return False
    if _VILLAGE.match(first):
        return rarest >= 2 and mentions(headword) >= 3
    if rarest >= 2.8 and " " in headword and not ONE_WORD.fullmatch(headword):
        return not is_numeral(parts[-1])  # the moons of Saturn
    return rarest >= 2 and mentions(headword) >= (1 if rarest >= 3 else 2)
