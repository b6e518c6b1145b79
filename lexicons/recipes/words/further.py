"""Common words that Dicollecte lacks: slang, loans, new and technical words.

The Wiktionnaire also lists misspellings, and its rare words are often frequent only as names or as
English. So a headword needs a second witness, and must not sound like a word of the dictionary.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher

from demoniak_core._core.base.fold import fold, fold_or_none
from demoniak_core._lexicon.entry import Kind
from lexicons.readers import dicollecte, lexique, wordfreq
from lexicons.readers.wiktionnaire import glosses
from lexicons.recipes.words.dictionary import non_words
from lexicons.recipes.words.frequency import part_of_speech
from lexicons.recipes.words.prose import is_standard, mentions
from lexicons.recipes.words.reading import Reading, as_token

_SHORTEST = 4  # shorter words decide cross words, so each one is curated
_SAME_SOUNDS = [
    (re.compile(pattern, re.MULTILINE), sound)
    for pattern, sound in (
        (r"(.)\1", r"\1"),
        ("PH", "F"),
        ("[AE]?MENT$", "MENT"),
        ("(?<![CS])H", ""),
        ("Y", "I"),
        ("S?C(?=[EI])|T(?=IO)|Z", "S"),
        ("C?QU|C?K|C(?!H)", "K"),
        ("E?AU", "O"),
        ("[AE][MN](?![AEIOU])", "AN"),
        (r"(.)\1", r"\1"),
        ("E?[SX]?$", ""),
    )
]
_INTERJECTION = re.compile(
    r"\W*(Interjection|Exclamation|Onomatopée|Exprime|Cri (pour|d[e’])|Salutation"
    r"|((Variante|Synonyme|Autre orthographe)[\w ]* d(e |’))?(oui|ouais|OK|d’accord|hé)\b)",
    re.IGNORECASE,
)
_FEMININES = (
    ("eur", "euse"),
    ("teur", "trice"),
    ("if", "ive"),
    ("er", "ère"),
    ("el", "elle"),
    ("en", "enne"),
    ("on", "onne"),
    ("eux", "euse"),
    ("", "e"),
)
REGULAR_VERB = re.compile(r".*(?<![eéè][^aeiouy])(?<![eéè][^aeiouy][lrhnu])er")


def readings(dictionary: set[Reading]) -> set[Reading]:
    keys = {fold(reading.spelling) for reading in dictionary}
    common = {fold(word.spelling) for word in dictionary if word.kind is Kind.COMMON}
    sounds = sounds_of(common)
    verbs = {reading.lemma for reading in dictionary if reading.part_of_speech == "verb"}
    tagged = defaultdict(list)
    for row in lexique.rows():
        tagged[row.lemma].append(row)
    found = set(_participle_adjectives(dictionary))
    for headword in glosses():
        if not (headword.isalpha() and headword.islower()):
            continue
        key, rows = fold_or_none(headword), tagged.get(as_token(headword), [])
        if key is None or key in keys or key in non_words():
            continue
        if _is_common_interjection(headword):
            found.add(Reading(headword, headword, Kind.COMMON, "other"))
        elif len(key) < _SHORTEST:
            continue
        elif _is_in_use(headword, bool(rows)) and not _is_misspelling(headword, key, sounds):
            parts = {part_of_speech(row) for row in rows} or {guess_part(headword, verbs)}
            found.update(
                Reading(form, headword, Kind.COMMON, part)
                for part in parts
                for form in forms(headword, part, rows)
                if len(form) >= _SHORTEST and _sound(fold(form)) not in sounds
            )
    return found


def _participle_adjectives(dictionary: set[Reading]) -> Iterator[Reading]:
    """Dicollecte has sucré under sucrer only, and souriant without its feminine."""
    verb_forms = {word.spelling for word in dictionary if word.part_of_speech == "verb"}
    adjectives = {word.spelling for word in dictionary if word.part_of_speech == "adjective"}
    for row in lexique.rows():
        is_missing = (
            row.category == "ADJ" and row.lemma in verb_forms and row.lemma not in adjectives
        )
        if is_missing and row.lemma in glosses():
            endings = ("", "s", "e", "es") if row.lemma[-1] != "s" else ("", "e", "es")
            for form in (row.lemma + ending for ending in endings):
                is_used = form in verb_forms and row.lemma_frequency >= 0.5
                if is_used or (row.lemma.endswith("ant") and row.lemma_frequency >= 0.1):
                    yield Reading(form, row.lemma, Kind.COMMON, "adjective")


def _is_common_interjection(headword: str) -> bool:
    """These have no fixed spelling and are much alike in English, so the other tests fail them."""
    is_written = len(headword) > 2 and wordfreq.zipf().get(headword, 0) >= 3
    return is_written and _INTERJECTION.match(glosses()[headword][0]) is not None


def _is_in_use(headword: str, in_lexique: bool) -> bool:
    french, english = (wordfreq.zipf(lang).get(as_token(headword), 0) for lang in ("fr", "en"))
    used = mentions(headword)
    if english >= max(3, french + 0.5):
        return used >= 3 and french >= 2 and english < french + 1
    if in_lexique:
        return True
    if headword.capitalize() in glosses() and not headword.endswith(("ais", "ois", "en")):
        return used >= 5
    has_plural = as_token(headword) + "s" in wordfreq.zipf()
    return french > 0 and (used >= 2 or (french >= 1.3 and (has_plural or len(headword) >= 8)))


def _is_misspelling(headword: str, key: str, sounds: set[str]) -> bool:
    if not is_standard(headword) or _sound(key) in sounds:
        return True
    # Some are defined by their right spelling alone.
    words = re.findall(r"\w+", glosses()[headword][0].lower())
    return len(words) <= 3 and any(SequenceMatcher(a=headword, b=w).ratio() > 0.8 for w in words)


def sounds_of(keys: Iterable[str]) -> set[str]:
    return set(_sound("\n".join(keys)).split("\n"))


def _sound(keys: str) -> str:
    """A rough spelling by ear of each line."""
    for pattern, sound in _SAME_SOUNDS:
        keys = pattern.sub(sound, keys)
    return keys


def guess_part(headword: str, verbs: set[str]) -> str:
    definition = glosses()[headword][0].lower()
    opening = re.split(r"\W", definition)[0]
    if headword.endswith(("er", "ir", "re")) and (opening in verbs or opening in ("se", "s")):
        return "verb"
    if headword.endswith("ment") and opening in ("de", "d", "en", "par", "avec", "du"):
        return "adverb"
    return "adjective" if opening in ("qui", "relatif", "se", "dont") else "noun"


def conjugated(infinitive: str) -> set[str]:
    """The forms of a regular verb in -er."""
    verb = dicollecte.Headword(infinitive, ("a0", "p+"), frozenset(), None)
    return {form for form, _ in dicollecte.inflect(verb)}


def forms(lemma: str, part: str, rows: Iterable[lexique.Row] = ()) -> set[str]:
    if part == "verb" and REGULAR_VERB.fullmatch(lemma) and lemma in wordfreq.zipf():
        return conjugated(lemma)
    found = {lemma, *(row.spelling for row in rows if part_of_speech(row) == part)}
    if part in ("noun", "adjective"):
        feminines = {
            lemma.removesuffix(old) + new for old, new in _FEMININES if lemma.endswith(old)
        }
        if part == "adjective":
            found.update(word for word in feminines if as_token(word) in wordfreq.zipf())
        regular = [form for form in found if not form.endswith(("s", "x", "z", "al", "au", "eu"))]
        found.update(form + "s" for form in regular)
    return {form for form in found if form.isalpha()}
