"""Links a name to its parts, particles and numerals aside.

A part that is a name is a sure step: Gustave Eiffel holds Eiffel. So is a common word that keeps
its meaning, as in Le Roi Lion. One that is there by chance is weak: Jean Moulin is no mill.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache

from demoniak_core._lexicon.records import Entry
from demoniak_core._meaning.derivations import COMPOUND, SUFFIX, WEAK
from demoniak_core._meaning.tokens import DETERMINERS, Token, is_particle, split
from lexicons import curated
from lexicons.curated import Record
from lexicons.readers import dicollecte, wordfreq
from lexicons.recipes.roots.affixes import affixes, is_tail
from lexicons.recipes.roots.corrections import homographs
from lexicons.recipes.roots.graph import Graph
from lexicons.recipes.roots.phrases import likeliest
from lexicons.recipes.roots.vocabulary import Lemma, Vocabulary

_BEFORE_A_TRUE_NOUN = frozenset(("le", "la", "les", "l", "des", "aux", "et", "en", "à"))
_PLAIN_ENGLISH = 3.5
_PARTICLES = ("l", "le", "la", "les", "du")
_COMMON_ENGLISH = 4.3
_EVERYDAY = 3.5
_KNOWN = 3.0
_LONG_NOUN = 5
_SHORTEST_PART = 3


def link_names(graph: Graph, vocabulary: Vocabulary) -> None:
    ambiguous = homographs()
    records = {form: record for record in curated.names() for form in record.forms}
    for name in vocabulary.lemmas.values():
        if name.is_name and name.is_phrase:
            record = records.get(name.spelling) or _with_article(name.spelling, records)
            parts = dict(_parts(name.spelling, record, vocabulary))
            parts |= dict.fromkeys((ambiguous & parts.keys()) - _tags(record), WEAK)
            # A short form is as sure a part as a single name: La Fontaine, in Jean de La Fontaine.
            for form in record.forms if record else ():
                if form in name.spelling and form in vocabulary.lemmas and not form.isalpha():
                    parts[form] = SUFFIX
            parts.pop(name.spelling, None)
            graph.bases[name.spelling] = parts
    parts_by_letters = _parts_by_letters(vocabulary, records)
    for name in vocabulary.lemmas.values():
        record = records.get(name.spelling)
        is_likely = record or name.frequency >= _KNOWN or name.letters.startswith(_PARTICLES)
        if name.is_name and not name.is_phrase and is_likely:
            for part in _welded_parts(name, parts_by_letters):
                is_sure = part.spelling not in ambiguous and _is_told(part, record, records)
                if is_sure or len(part.letters) > _SHORTEST_PART:
                    graph.bases[name.spelling][part.spelling] = COMPOUND if is_sure else WEAK


def _parts_by_letters(vocabulary: Vocabulary, records: dict[str, Record]) -> dict[str, list[Lemma]]:
    found = defaultdict(list)
    for lemma in vocabulary.lemmas.values():
        if lemma.is_name:
            is_known = lemma.spelling in records and len(lemma.letters) > _SHORTEST_PART
        else:
            is_thing = not lemma.parts_of_speech.isdisjoint(("noun", "adjective"))
            is_known = is_thing and lemma.frequency >= _EVERYDAY
        if is_known and not lemma.is_phrase and len(lemma.letters) >= _SHORTEST_PART:
            found[lemma.letters].append(lemma)
    return found


def _welded_parts(name: Lemma, parts: dict[str, list[Lemma]]) -> Iterator[Lemma]:
    """The words in a name of one word, if the rest is a word or an affix: Disneyland, Algérie."""

    def is_word(letters: str) -> bool:
        is_english = len(letters) > 2 and wordfreq.zipf("en").get(letters, 0) >= _COMMON_ENGLISH
        return is_english or any(not part.is_name for part in parts.get(letters, ()))

    for cut in range(1, len(name.letters) - 1):
        head, tail = name.letters[:cut], name.letters[cut:]
        is_ending = cut >= _LONG_NOUN and (is_tail(tail, 0) or tail in ("rama", "orama"))
        if is_word(tail) or is_ending:
            yield from parts.get(head, ())
        if is_word(head) or head in affixes("plain prefix") or head in _PARTICLES:
            yield from parts.get(tail, ())


def _is_told(part: Lemma, record: Record | None, records: dict[str, Record]) -> bool:
    """Whether the lists tie the name to its part, or tie both to a third name."""
    if record is None or not part.is_name:
        return record is not None and part.spelling in record.own_tags
    ties = {part.spelling, *_tags(records[part.spelling])} & records.keys()
    return not ties.isdisjoint((*record.forms, *record.own_tags))


def _with_article(name: str, records: dict[str, Record]) -> Record | None:
    wholes = (article + name for article in ("Le ", "La ", "Les ", "L’", "The "))
    return next((records[whole] for whole in wholes if whole in records), None)


def _parts(name: str, record: Record | None, vocabulary: Vocabulary) -> Iterator[tuple[str, str]]:
    tokens = split(name)
    is_personal = _starts_with_first_name(name) or (record is not None and record.kind in _people())
    is_english = any(map(_is_english, tokens))
    for before, token in zip(["", *(token.typed for token in tokens)], tokens, strict=False):
        if is_particle(token):
            continue
        names = [entry for entry in vocabulary.readings.get(token.typed, ()) if entry.is_name]
        # As close as a suffix, so that the theme Marie Curie reaches Curie however it reads it.
        yield from ((entry.lemma, SUFFIX) for entry in names)
        words = [e for e in vocabulary.readings.get(token.typed.lower(), ()) if not e.is_name]
        if not words or (word := likeliest(words, before)).part_of_speech == "other":
            continue
        if word.lemma in _tags(record) or (token.typed.islower() and not is_english):
            is_meant = True
        elif _is_no_word_here(word, names, before):
            continue
        elif record is None or (token.typed in _first_names() and not _is_article(before)):
            is_meant = False
        elif is_personal:
            is_meant = before in _BEFORE_A_TRUE_NOUN or (
                not before and not names and _is_long(word)
            )
        else:
            is_rather_a_name = any(name.frequency > word.frequency + 0.3 for name in names)
            is_meant = not is_rather_a_name and (not is_english or _is_long(word))
        yield word.lemma, COMPOUND if is_meant else WEAK


def _tags(record: Record | None) -> set[str]:
    return {*record.section_tags, *record.own_tags} if record else set()


def _is_article(word: str) -> bool:
    return word.lower() in DETERMINERS and word.lower() not in ("de", "d")


def _is_no_word_here(word: Entry, names: list[Entry], before: str) -> bool:
    """Nobody sees renaître in René, a bet in Paris, or caser in La Casa de Papel."""
    if word.spelling == word.lemma:
        return False
    if word.part_of_speech == "verb":
        return bool(names or before)
    return any(name.frequency > word.frequency - 0.3 for name in names) and not _is_article(before)


def _is_english(token: Token) -> bool:
    french, english = (wordfreq.zipf(lang).get(token.typed.lower(), 0) for lang in ("fr", "en"))
    return len(token.key) > 2 and english >= max(_PLAIN_ENGLISH, french + 0.9)


def _is_long(word: Entry) -> bool:
    """A long noun is seldom there by chance: Dragon Ball, Comtesse de Ségur; but Dire Straits."""
    return word.part_of_speech == "noun" and len(word.spelling) >= _LONG_NOUN


def _starts_with_first_name(name: str) -> bool:
    return split(name)[0].typed in _first_names()


@cache
def _first_names() -> frozenset[str]:
    return frozenset(word.spelling for word in dicollecte.headwords() if "po:prn" in word.tags)


@cache
def _people() -> frozenset[str]:
    """The kinds whose names mostly start with a first name: painters, singers, kings."""
    votes: Counter[str] = Counter()
    for record in curated.names():
        if " " in record.forms[0]:
            votes[record.kind] += 1 if _starts_with_first_name(record.forms[0]) else -1
    return frozenset(kind for kind, lead in votes.items() if lead > 0)
