"""The words of Dicollecte, without its symbols, numerals and fragments."""

import unicodedata
from functools import cache

from demoniak_core._core.fold import fold_or_none
from lexicons import curated_lists
from lexicons.readers import dicollecte
from lexicons.readers.dicollecte import Headword
from lexicons.recipes.words.reading import Reading, kind_of

_SYMBOL_FLAG = "||"
_FRAGMENT_TAGS = {"po:nbro", "po:pfx", "po:sfx", "po:err", "po:sign", "po:ponc", "po:div"}
_PARTS_OF_SPEECH = {
    "po:nom": "noun",
    "po:npr": "noun",
    "po:prn": "noun",
    "po:patr": "noun",
    "po:titr": "noun",
    "po:adj": "adjective",
    "po:adv": "adverb",
    "po:negadv": "adverb",
    "po:loc.adv": "adverb",
}


def readings() -> set[Reading]:
    lemmas = dict(line.split(" > ") for line in curated_lists.items("lemmas.txt"))
    found = set()
    for listed in dicollecte.headwords():
        if _is_word(listed):
            for headword in dicollecte.with_multiples(listed):
                lemma = lemmas.get(headword.spelling) or headword.stem or headword.spelling
                kind, parts = kind_of(headword.spelling), _parts_of_speech(headword)
                for form in {form for form, _ in dicollecte.inflect(headword)}:
                    found.update(Reading(form, lemma, kind, part) for part in parts)
    return found


@cache
def non_words() -> frozenset[str]:
    """The keys of the symbols, numerals, abbreviations and fragments that Dicollecte lists."""
    return frozenset(
        key
        for listed in dicollecte.headwords()
        if not _is_word(listed)
        for headword in dicollecte.with_multiples(listed)
        for form, _ in dicollecte.inflect(headword)
        if (key := fold_or_none(form))
    )


def _is_word(headword: Headword) -> bool:
    spelling = headword.spelling
    if _SYMBOL_FLAG in headword.flags or headword.tags & _FRAGMENT_TAGS:
        return "-" in spelling[1:]  # pH-mètre
    if "--" in headword.flags and not spelling[1:].islower():
        return False  # currency codes and ordinals in roman numerals
    if "--" in headword.flags and spelling.rstrip("s").endswith(("e", "er", "nd")):
        return False
    is_short_title = "po:titr" in headword.tags and spelling[0].isupper()
    has_superscript = any(unicodedata.category(letter) == "Lm" for letter in spelling)
    return not (is_short_title or has_superscript or spelling.endswith("’"))


def _parts_of_speech(headword: Headword) -> set[str]:
    if any(tag[:5] in ("po:v0", "po:v1", "po:v2", "po:v3") for tag in headword.tags):
        return {"verb"}
    if "po:mg" in headword.tags and not headword.tags & {"po:adv", "po:negadv"}:
        return {"other"}
    return {_PARTS_OF_SPEECH[tag] for tag in headword.tags & _PARTS_OF_SPEECH.keys()} or {"other"}
