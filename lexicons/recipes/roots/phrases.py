"""Links words written in several parts (porte-clés, pomme de terre) to those parts."""

import re

from demoniak_core._lexicon.records import Entry
from demoniak_core._meaning.derivations import COMPOUND, WEAK
from lexicons.recipes.roots.affixes import affixes
from lexicons.recipes.roots.evidence import Evidence
from lexicons.recipes.roots.graph import Graph
from lexicons.recipes.roots.vocabulary import Lemma, Vocabulary, plain, split_words

_NOUN_BONUS = {"noun": 1.5, "adjective": 1.0}
_BEFORE_NOUN = re.compile(r"l|le|la|les|une?|des?|d|du|aux?|en")
_ARTICLE = re.compile(r"le|la|les|une?|des|du|aux?")
_OPENS_AN_IDIOM = ("verb", "adverb", "other")
_EVERYDAY_ZIPF = 3.5


def link_phrases(graph: Graph, vocabulary: Vocabulary, evidence: Evidence) -> None:
    for phrase in vocabulary.lemmas.values():
        if phrase.is_phrase and not phrase.is_name:
            graph.bases[phrase.spelling] = _parts(phrase, vocabulary, evidence)
            # The 1990 spelling: portemonnaie.
            solid = "".join(split_words(phrase.spelling))
            if "-" in phrase.spelling and len(solid) > 6 and solid in vocabulary.lemmas:
                graph.bases[solid] |= graph.bases[phrase.spelling]


def _parts(phrase: Lemma, vocabulary: Vocabulary, evidence: Evidence) -> dict[str, str]:
    words = split_words(phrase.spelling)
    readings = [
        vocabulary.readings.get(word) or vocabulary.readings.get(word.lower(), []) for word in words
    ]
    # In a name or a borrowing, a French word may be there by chance: pin-up.
    foreign = any(
        not found and len(word) > 1 and not word.endswith(("o", "qu")) and not _is_prefix(word)
        for word, found in zip(words, readings, strict=True)
    )
    is_idiom = _is_idiom(phrase, words, readings)
    parts: dict[str, str] = {}
    for before, word, found in zip(["", *words], words, readings, strict=False):
        if not found or len(word) < 2 or (not before and _is_prefix(word)):
            continue
        if _takes_an_object(word, found, phrase):
            # A player may still see the door in porte-clés.
            parts |= {entry.lemma: WEAK for entry in found if entry.part_of_speech == "noun"}
            found = [entry for entry in found if entry.part_of_speech == "verb"]
        entry = likeliest(found, before)
        if entry.part_of_speech != "other":
            is_meant = entry.is_name or entry.lemma in evidence.definitions(phrase.spelling)
            doubtful = ((foreign or is_idiom) and not is_meant) or _has_rival(entry, found, before)
            parts[entry.lemma] = WEAK if doubtful else COMPOUND
    return parts


def likeliest(readings: list[Entry], before: str) -> Entry:
    """A part is a noun or an adjective if it well may be, and surely so after an article."""
    if _ARTICLE.fullmatch(before.lower()):
        readings = [entry for entry in readings if entry.part_of_speech in _NOUN_BONUS] or readings
    return max(readings, key=lambda e: e.frequency + _NOUN_BONUS.get(e.part_of_speech, 0))


def _is_idiom(phrase: Lemma, words: list[str], readings: list[list[Entry]]) -> bool:
    """Whether it is grammar or a figure of speech rather than a thing: à peine, faire la tête."""
    if phrase.parts_of_speech <= {"adverb", "other"}:
        return True
    if " " not in phrase.spelling or "noun" in phrase.parts_of_speech:
        return False
    first = readings[0][0] if readings[0] else None
    return len(words[0]) == 1 or (first is not None and first.part_of_speech in _OPENS_AN_IDIOM)


def _is_prefix(word: str) -> bool:
    return plain(word) in affixes("plain prefix") | {
        "mi",
        "ex",
        "pre",
        "pro",
        "vice",
        "contre",
        "sous",
    }


def _takes_an_object(word: str, readings: list[Entry], phrase: Lemma) -> bool:
    """Porte-clés holds the verb porter; "porte de sortie" and "porte-à-porte" hold a noun."""
    verbs = [entry.frequency for entry in readings if entry.part_of_speech == "verb"]
    if not word.endswith("e") or not verbs or verbs[0] <= readings[0].frequency - 1.5:
        return False
    return re.search(rf"\b{word}-(?!(à|de|du|des|en|d)\b)", phrase.spelling) is not None


def _has_rival(entry: Entry, readings: list[Entry], before: str) -> bool:
    """Whether the part may as well be a word of grammar ("or donc"), or another everyday noun."""
    return any(
        other.frequency >= _EVERYDAY_ZIPF
        and other.frequency >= entry.frequency - 1
        and (
            not _BEFORE_NOUN.fullmatch(before)
            if other.part_of_speech == "other"
            else other.part_of_speech == "noun" and not other.lemma.startswith(entry.lemma[:-2])
        )
        for other in readings
        if not other.is_name and other is not entry
    )
