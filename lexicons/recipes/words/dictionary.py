"""The words of Dicollecte, without its symbols, numerals and fragments."""

import unicodedata
from collections import defaultdict
from functools import cache
from itertools import product

from demoniak_core._core.base.fold import fold_or_none
from lexicons import curated
from lexicons.cache import cached
from lexicons.readers import dicollecte
from lexicons.readers.dicollecte import Headword
from lexicons.recipes.words.reading import Reading, is_numeral, kind_of

_SYMBOL_FLAG = "||"
_RARE_FLAG = "--"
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
    lemmas = _compound_lemmas()
    for line in curated.read("spelling/lemmas"):
        lemmas |= dict.fromkeys(line.items, line.head)
    found: set[Reading] = set()
    for listed in dicollecte.headwords():
        if _is_word(listed):
            for headword in dicollecte.with_multiples(listed):
                lemma = lemmas.get(headword.spelling) or headword.stem or headword.spelling
                kind, parts = kind_of(headword.spelling), _parts_of_speech(headword)
                for form in {form for form, _ in dicollecte.inflect(headword)}:
                    found.update(Reading(form, lemma, kind, part) for part in parts)
    apart = feminine_nouns("apart")
    return {
        word._replace(lemma=apart.get(word.spelling, word.lemma))
        if word.part_of_speech == "noun"
        else word
        for word in found
    }


@cache
def feminine_nouns(group: str) -> dict[str, str]:
    """The singular of each form in one group of the curated list."""
    nouns = curated.items("spelling/feminine_nouns", group)
    return {form: noun for noun in nouns for form in (noun, noun + "s")}


@cached()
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


def _compound_lemmas() -> dict[str, str]:
    """Dicollecte lists the plural and the feminine of most hyphenated words as words apart."""
    words = [headword for headword in dicollecte.headwords() if headword.spelling.islower()]
    bases = defaultdict(set)
    for headword in words:
        if headword.tags & {"po:nom", "po:adj"} and "-" not in headword.spelling:
            for form, _ in dicollecte.inflect(headword):
                bases[form].add(headword.spelling)
    compounds = [word for word in words if "-" in word.spelling and "po:nb" not in word.tags]
    singulars = {word.spelling for word in compounds if "is:pl" not in word.tags}
    lemmas = {}
    for word in compounds:
        choices = (bases[part] | {part} for part in word.spelling.split("-"))
        listed = singulars.intersection(map("-".join, product(*choices)))
        if listed:
            lemmas[word.spelling] = min(listed, key=lambda lemma: (len(lemma), lemma))
    return lemmas


def _is_word(headword: Headword) -> bool:
    spelling = headword.spelling
    if _SYMBOL_FLAG in headword.flags or headword.tags & _FRAGMENT_TAGS:
        return "-" in spelling[1:]  # pH-mètre
    if _RARE_FLAG in headword.flags and (spelling.isupper() or is_numeral(spelling)):
        return False  # currency codes, and ordinals in roman numerals
    is_short_title = "po:titr" in headword.tags and spelling[0].isupper()
    has_superscript = any(unicodedata.category(letter) == "Lm" for letter in spelling)
    return not (is_short_title or has_superscript or spelling.endswith("’"))


def _parts_of_speech(headword: Headword) -> set[str]:
    if any(tag[:5] in ("po:v0", "po:v1", "po:v2", "po:v3") for tag in headword.tags):
        return {"verb"}
    if "po:mg" in headword.tags and not headword.tags & {"po:adv", "po:negadv"}:
        return {"other"}
    return {_PARTS_OF_SPEECH[tag] for tag in headword.tags & _PARTS_OF_SPEECH.keys()} or {"other"}
