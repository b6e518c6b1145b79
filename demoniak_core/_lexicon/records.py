"""The shipped lexicon's spellings, lemmas, kinds and frequencies."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from demoniak_core._core.base.fold import fold_or_none
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._lexicon.entry import Entry, Kind
from demoniak_core._lexicon.inflection import Inflection, find_inflection
from demoniak_core._lexicon.pack import shipped_pack
from demoniak_core._lexicon.record_format import (
    INITIALS,
    RECORD_PACKS,
    STEPS_PER_ZIPF,
    decode_forms,
    decode_reading,
    lemma_prefix,
    total_frequency,
)

if TYPE_CHECKING:
    import marisa_trie

KEYS_KEPT = 16_384

__all__ = [
    "KEYS_KEPT",
    "Entry",
    "Kind",
    "all_entries",
    "commonest_first",
    "entries",
    "everyday_words",
    "forms",
    "french_keys",
    "inflection_evidence",
    "is_familiar_name",
    "is_offensive",
    "lemma_frequency",
    "offensive_keys",
    "ranked_keys",
]


@cache
def french_keys() -> Automaton:
    """Every key. The common words of two and three tiles are marked."""
    return Automaton(shipped_pack("automaton").section("words"))


@lru_cache(maxsize=KEYS_KEPT)
def entries(key: str) -> tuple[Entry, ...]:
    """The readings of a key, commonest first; none for a key that the lexicon lacks."""
    if not key or key[0] not in INITIALS:
        return ()
    found = []
    for trie, frequencies in _shelves("readings", key[0]):
        for record, number in trie.items(key + "\t"):
            found.append(decode_reading(record, frequencies[number]))
    return commonest_first(found) if len(found) > 1 else tuple(found)


def commonest_first(readings: list[Entry]) -> tuple[Entry, ...]:
    return tuple(sorted(readings, key=lambda entry: (-entry.frequency, entry.is_name, entry)))


def all_entries() -> Iterator[tuple[str, tuple[Entry, ...]]]:
    """Every key, in alphabetical order, with its readings."""
    for initial in INITIALS:
        by_key: dict[str, list[Entry]] = {}
        for record, frequency in _search("readings", initial, ""):
            key = record[: record.index("\t")]
            by_key.setdefault(key, []).append(decode_reading(record, frequency))
        for key in sorted(by_key):
            yield key, commonest_first(by_key[key])


def forms(lemma: str) -> tuple[str, ...]:
    """The spellings of all the entries that have this very lemma, in alphabetical order."""
    records = _lemma_records(lemma, None)
    return tuple(sorted({form for record, _ in records for form in decode_forms(record)}))


def lemma_frequency(lemma: str, part_of_speech: str | None = None) -> float:
    """The Zipf frequency of all a lemma's forms together; 0 for an unknown lemma."""
    records = _lemma_records(lemma, part_of_speech)
    return total_frequency(frequency / STEPS_PER_ZIPF for _, frequency in records)


def is_offensive(key: str) -> bool:
    """Whether hints and bots should avoid these tiles. They are a valid word all the same."""
    return offensive_keys().has_key(key)


def offensive_keys() -> Automaton:
    return _key_set("offensive")


def is_familiar_name(key: str) -> bool:
    """Whether the spelling dictionary or the curated list has this name, or definitions cite it."""
    return _key_set("familiar names").has_key(key)


def ranked_keys(length: int) -> list[str]:
    """All the keys of that length, commonest first. The pack ranks the scribe's length alone."""
    return str(shipped_pack("keys").section(f"ranked/{length}"), "ascii").split()


@lru_cache(maxsize=32)
def everyday_words(length: int | None = None, min_zipf: float = 3.5) -> tuple[str, ...]:
    """Inoffensive nouns, adjectives, verbs and adverbs in their base form, commonest first.

    `length` counts tiles. The list stops at Zipf 2.
    """
    words = []
    for line in str(shipped_pack("keys").section("everyday"), "utf-8").splitlines():
        spelling, tiles, frequency = line.split("\t")
        if float(frequency) < min_zipf:
            break
        if length is None or int(tiles) == length:
            words.append(spelling)
    return tuple(words)


def inflection_evidence(short_key: str, long_key: str) -> Inflection | None:
    """The spellings and the lemma that two keys share, or None if they share no lemma."""
    return find_inflection(entries(short_key), entries(long_key))


def _lemma_records(lemma: str, part_of_speech: str | None) -> list[tuple[str, int]]:
    key = fold_or_none(lemma)
    return _search("lemmas", key[0], lemma_prefix(lemma, part_of_speech)) if key else []


def _search(table: str, initial: str, prefix: str) -> list[tuple[str, int]]:
    return [
        (record, frequencies[number])
        for trie, frequencies in _shelves(table, initial)
        for record, number in trie.items(prefix)
    ]


@lru_cache(maxsize=2 * len(INITIALS))
def _shelves(table: str, initial: str) -> list[tuple["marisa_trie.Trie", memoryview]]:
    shelves = []
    for name in RECORD_PACKS:
        trie = shipped_pack(name).trie(f"{table}/{initial}")
        section = f"{name}/{table}/{initial}"
        frequencies = shipped_pack("frequencies").section(section)
        if len(frequencies) != len(trie):
            raise shipped_pack("frequencies").damaged(section)
        shelves.append((trie, frequencies))
    return shelves


@cache
def _key_set(section: str) -> Automaton:
    return Automaton(shipped_pack("keys").section(section))
