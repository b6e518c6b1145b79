"""The curated names and words, as readings."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache

from demoniak_core._core.base.fold import fold
from demoniak_core._lexicon.entry import Kind
from lexicons import curated
from lexicons.recipes.words import dictionary
from lexicons.recipes.words.cased_names import is_mostly_capitalised
from lexicons.recipes.words.further import REGULAR_VERB, conjugated
from lexicons.recipes.words.reading import Reading, as_name, as_token, kind_of

# The least count, per million words: no source counts phrases, and all of them predate some words.
_FAMOUS, _KNOWN = 1.0, 0.1
_BEHIND_ITS_HOMOGRAPH = 0.2
_ARTICLE = re.compile("^(Le |La |Les |L’|The )")
_NAME_KINDS = (Kind.PROPER, Kind.ACRONYM)


def readings(base: set[Reading], found: set[Reading]) -> set[Reading]:
    """`base` is Dicollecte, whose reading of a word is kept; `found` is from the other sources."""
    in_dictionary = {(word.spelling, word.part_of_speech) for word in base}
    words = {
        form
        for forms in _words()
        if (forms[0].lemma, forms[0].part_of_speech) not in in_dictionary
        for form in forms
    }
    names = {as_name(form) for record in curated.names() for form in record.forms}
    keys = {fold(reading.spelling) for group in (base, found, names, words) for reading in group}
    names |= {as_name(short) for short in _without_articles() if fold(short) not in keys}
    return names | words | _small_lists()


def not_replaced(found: set[Reading], listed: set[Reading]) -> set[Reading]:
    """A curated name or phrase replaces the one that a source gives for the same letters."""
    names = {word.spelling.lower() for word in listed if word.kind in _NAME_KINDS}
    words = {word.spelling for word in listed if word.kind not in _NAME_KINDS}

    def is_replaced(word: Reading) -> bool:
        if word.kind in _NAME_KINDS or not word.spelling.islower():
            return word.spelling.lower() in names
        return word.spelling in words and not word.part_of_speech

    return {word for word in found if not is_replaced(word)}


def main_readings(listed: set[Reading], others: set[Reading]) -> set[Reading]:
    """Those with a claim on their token's uses: the brand Signal has none on those of signal."""
    words = {as_token(word.spelling) for word in listed | others if word.kind is Kind.COMMON}
    return {
        reading
        for reading in listed
        if reading.kind not in _NAME_KINDS
        or as_token(reading.spelling) not in words
        or is_mostly_capitalised(reading.spelling)
    }


def raised_counts(listed: set[Reading], counts: Mapping[Reading, float]) -> dict[Reading, float]:
    """The least count of each curated entry. It never puts one ahead of a common homograph."""
    rivals: dict[str, float] = defaultdict(float)
    for reading, count in counts.items():
        if reading.kind is Kind.COMMON and reading not in listed:
            key = fold(reading.spelling)
            rivals[key] = max(rivals[key], count)
    raised = {}
    for reading in listed:
        least = _FAMOUS if reading.spelling in _famous() else _KNOWN
        if reading.spelling != reading.lemma:
            least /= 100 if reading.part_of_speech == "verb" else 3
        if (rival := rivals[fold(reading.spelling)]) >= _KNOWN:
            least = min(least, rival * _BEHIND_ITS_HOMOGRAPH)
        raised[reading] = max(counts[reading], least)
    return raised


@cache
def _famous() -> set[str]:
    records = (*curated.names(), *curated.words())
    return {record.forms[0] for record in records if record.famous}


def _without_articles() -> Iterator[str]:
    """People lay Roi Lion for Le Roi Lion."""
    for record in curated.names():
        for form in record.forms:
            short = _ARTICLE.sub("", form)
            if short != form and " " in short:
                yield short


def _words() -> Iterator[list[Reading]]:
    for record in curated.words():
        for lemma, inflections in zip(record.forms, record.inflections, strict=True):
            forms = _regular_forms(lemma, record.kind) if inflections is None else inflections
            kind = kind_of(lemma)
            yield [Reading(form, lemma, kind, record.kind) for form in (lemma, *forms)]


def _regular_forms(lemma: str, part_of_speech: str) -> tuple[str, ...]:
    if part_of_speech == "verb" and lemma.isalpha() and REGULAR_VERB.fullmatch(lemma):
        return tuple(conjugated(lemma))
    takes_s = " " not in lemma and lemma[-1].islower() and not lemma.endswith(("s", "x", "z"))
    return (lemma + "s",) if part_of_speech == "noun" and takes_s else ()


def _small_lists() -> set[Reading]:
    both = dictionary.feminine_nouns("both")
    found = {Reading(form, noun, Kind.COMMON, "noun") for form, noun in both.items()}
    for line in curated.read("spelling/short_words_and_loans"):
        forms = (line.head, *(line.inflections[0] or ()))
        found.update(Reading(form, line.head, kind_of(form), line.kind) for form in forms)
    return found
