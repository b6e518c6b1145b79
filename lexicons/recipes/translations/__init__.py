"""translations.pack: for each French word, the foreign words that a theme forbids."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

import marisa_trie

from demoniak_core._core.base.fold import fold, fold_or_none
from demoniak_core._lexicon.pack import encode_pack
from demoniak_core._lexicon.records import entries, lemma_frequency
from demoniak_core._meaning.tokens import plain
from demoniak_core._meaning.translations import LANGUAGES, row_name, shelf_of
from lexicons import curated, sources
from lexicons.progress import step
from lexicons.readers import wordnet
from lexicons.recipes.translations import homographs
from lexicons.recipes.translations.candidates import (
    DICTIONARIES,
    WELL_ATTESTED,
    Reading,
    Scores,
    candidates,
    everyday_german,
)
from lexicons.recipes.translations.homographs import Severity
from lexicons.recipes.translations.inflection import inflect

# Loose evidence may name a word that is refused anyway, but refuses no French one.
_ENOUGH_AGAINST_FRENCH = 0.6
_ENOUGH_FOR_A_DOUBT = 0.45


def build() -> dict[str, bytes]:
    step("reading the dictionaries")
    readings = [reading for reading in candidates() if _is_listed(reading[0])]
    step(f"inflecting the translations of {len(readings):,} words")
    rows = {row_name(*reading): _row(reading) for reading in readings}
    dictionaries = [f"wikdict-{pair}" for pair in DICTIONARIES]
    about = {
        **sources.attribution(*sources.WORD_LIST, *dictionaries, "wordnet"),
        "lists": curated.digests("translations"),
        "notice": wordnet.licence(),
        "counts": {
            "French words": len(rows),
            "translations": sum(row.count(":") for row in rows.values()),
        },
    }
    return {"translations": encode_pack("translations", _shelves(rows), about)}


def _shelves(rows: dict[str, str]) -> dict[str, bytes]:
    shelves = defaultdict(list)
    for name, row in sorted(rows.items()):
        shelves[shelf_of(name)].append(f"{name}\t{row}")
    # One level of trie: a row is then read in one piece.
    return {
        shelf: marisa_trie.Trie(lines, num_tries=1, cache_size=marisa_trie.TINY_CACHE).tobytes()
        for shelf, lines in shelves.items()
    }


def _is_listed(french: str) -> bool:
    return any(plain(entry.spelling) == french for entry in entries(fold(french)))


def _row(reading: Reading) -> str:
    groups = [
        (LANGUAGES.index(language), -round(score, 6), f"{language}:{','.join(forms)}")
        for kind, words in _one_meaning(reading)
        for (language, word), score in words.items()
        if (forms := _abridged(list(_forms(reading[0], kind, language, word, score))))
    ]
    return ";".join(dict.fromkeys(group for _, _, group in sorted(groups)))


def _one_meaning(reading: Reading) -> Iterator[tuple[str, Scores]]:
    """The translations of a reading, and of the readings that mean the same."""
    french, kind = reading
    words = candidates()[reading]
    bases = [
        base
        for entry in entries(fold(french))
        if plain(entry.spelling) == french != plain(entry.lemma) and entry.part_of_speech == kind
        if (base := candidates().get((plain(entry.lemma), kind)))
    ]
    if bases and len({language for language, _ in _sure_keys(words)}) < 3:
        # Chiens has a few slang translations of its own, but means dogs.
        yield kind, bases[0]
        yield kind, {("de", word): words["de", word] for word in everyday_german().get(reading, ())}
        return
    yield kind, words
    if french.endswith(("s", "x")):
        yield from ((kind, base) for base in bases if _is_plain_plural(kind, words, base))
    for twin_kind in _twin_kinds(french, kind):
        # Two parts of speech are one meaning if they share a translation: froid, but not ferme.
        # And where the adjective is the commoner, nobody can tell which the table means.
        twin = candidates().get((french, twin_kind), {})
        commoner = lemma_frequency(french, twin_kind) > lemma_frequency(french, kind)
        if _sure_keys(words) & _sure_keys(twin) or (commoner and twin_kind == "adjective"):
            yield twin_kind, {word: score for word, score in twin.items() if score >= WELL_ATTESTED}


def _twin_kinds(french: str, kind: str) -> tuple[str, ...]:
    if kind != "noun":
        return ("noun",) if kind == "adjective" else ()
    # Whoever says Manger means the verb too, the noun being so much rarer.
    mostly_verb = lemma_frequency(french, "verb") >= lemma_frequency(french, "noun") + 1.5
    return ("adjective", "verb") if mostly_verb else ("adjective",)


def _is_plain_plural(kind: str, words: Scores, singular: Scores) -> bool:
    """Cheveux means hairs, but Échecs does not mean failures."""
    agreeing = {
        language
        for language, word in singular
        if any((language, form) in words for form in _inflect(language, word, kind))
    }
    return len(agreeing) >= len(LANGUAGES) - 1


def _sure_keys(words: Scores) -> set[tuple[str, str]]:
    return {(lang, fold(word)) for (lang, word), score in words.items() if score >= WELL_ATTESTED}


def _forms(french: str, kind: str, language: str, word: str, score: float) -> Iterator[str]:
    loose = score < _ENOUGH_AGAINST_FRENCH
    if score < _ENOUGH_FOR_A_DOUBT and any(not entry.is_name for entry in entries(fold(word))):
        return
    for form in _inflect(language, word, kind):
        if fold_or_none(form) in (None, fold(french)):
            continue
        ruling, entry = homographs.rule((french, kind), language, word, form)
        if entry is None or (ruling is Severity.FAULT and (entry.is_name or not loose)):
            yield form
        elif plain(entry.lemma).lower() == french.lower() and fold(word) == fold(french):
            continue  # sports for Sport is only its plural
        elif ruling is not Severity.STANDS:
            yield f"{form}?{entry.spelling}"


@cache
def _inflect(language: str, word: str, kind: str) -> list[str]:
    return inflect(language, word, kind, _headwords()[language, kind])


@cache
def _headwords() -> dict[tuple[str, str], set[str]]:
    """Foreign words that translate a French singular, and so are no plurals themselves."""
    headwords = defaultdict(set)
    for (french, kind), words in candidates().items():
        for (language, word), score in words.items():
            if score >= WELL_ATTESTED and not french.split()[0].endswith(("s", "x")):
                headwords[language, kind].add(word)
    return defaultdict(set, headwords)


def _abridged(forms: list[str]) -> list[str]:
    first = forms[0].partition("?")[0] if forms else ""
    return forms[:1] + [
        "+" + form.removeprefix(first) if form.startswith(first) else form for form in forms[1:]
    ]
