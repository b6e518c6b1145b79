"""Links words written in several parts (porte-clés, pomme de terre) to those parts."""

from demoniak_core._lexicon.records import Entry
from demoniak_core._meaning.derivations import COMPOUND, WEAK
from lexicons.recipes.roots.affixes import affixes
from lexicons.recipes.roots.evidence import Evidence
from lexicons.recipes.roots.graph import Graph
from lexicons.recipes.roots.vocabulary import Lemma, Vocabulary, plain, split_words

_NOUN_BONUS = {"noun": 1.5, "adjective": 1.0}


def link_phrases(graph: Graph, vocabulary: Vocabulary, evidence: Evidence) -> None:
    for phrase in vocabulary.lemmas.values():
        if phrase.is_phrase:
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
    parts: dict[str, str] = {}
    for position, found in enumerate(readings):
        if not found or len(words[position]) < 2 or (position == 0 and _is_prefix(words[0])):
            continue
        if position == 0 and _is_verb_and_object(phrase, readings):
            # A player may still see the door in porte-clés.
            parts |= {entry.lemma: WEAK for entry in found if entry.part_of_speech == "noun"}
            found = [entry for entry in found if entry.part_of_speech == "verb"]
        entry = max(found, key=lambda e: e.frequency + _NOUN_BONUS.get(e.part_of_speech, 0))
        if entry.part_of_speech != "other":
            defines = entry.lemma in evidence.definitions(phrase.spelling)
            parts[entry.lemma] = WEAK if phrase.is_name or (foreign and not defines) else COMPOUND
    return parts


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


def _is_verb_and_object(phrase: Lemma, readings: list[list[Entry]]) -> bool:
    """Porte-clés holds the verb porter; "porte de sortie" and "pomme-cannelle" hold a noun."""
    first = split_words(phrase.spelling)[0]
    if not first.endswith("e") or not phrase.spelling.startswith(first + "-") or len(readings) > 2:
        return False
    verbs = [entry.frequency for entry in readings[0] if entry.part_of_speech == "verb"]
    return bool(verbs) and verbs[0] > readings[0][0].frequency - 1.5
